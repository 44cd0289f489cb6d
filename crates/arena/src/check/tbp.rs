//! The rules of the Tetris Bot Protocol that front ends rely on.

use std::time::Duration;

use banmen_blocks::{Game, Spin};
use banmen_blocks_bot::route;
use banmen_blocks_bot::tbp::{Request, Start};

use super::{Probe, Rule, require, run};
use crate::engine::{BlocksEngine, Fault, NEVER, Wait};

const THINKING: Duration = Duration::from_millis(20);
const EMPTY: &str = "game blocks";

/// Runs `command` and tells how it does on each rule. It fails only if the bot does not start.
pub fn check_tbp(command: &str, patience: Duration, tell: impl FnMut(Probe)) -> Result<(), Fault> {
    run(command, patience, RULES, tell)
}

const RULES: &[Rule<BlocksEngine>] = &[
    ("it suggests a placement that can be reached", |it, time| plays(it, time, EMPTY, 1)),
    ("it follows `play` and `new_piece` through a game", |it, time| plays(it, time, EMPTY, 30)),
    ("row 0 of `board` is the bottom, and `G` is a filled cell", |it, time| {
        plays(it, time, "fen XXXX6/XXXXXXXXX1/1XXXXXXXXX", 5)
    }),
    ("it reads `hold`, `combo` and `back_to_back`", |it, time| {
        plays(it, time, "held I\ncombo 2\nback_to_back true", 5)
    }),
    ("it works without the `randomizer` extension", |it, time| {
        plays(it, time, "queue SSZZOOIITTJJLL", 5)
    }),
    ("it accepts a `play` that it did not suggest", |it, time| {
        let mut game = game("queue IOTSZJL");
        let placed = game.board().landing(game.piece().expect("the well is empty").moved(-2, 0));
        let start = Request::Start(Start::of(&game));
        plays(it, time, EMPTY, 1)?;
        route(&game, placed, Spin::None)
            .iter()
            .flat_map(|it| &it.actions)
            .for_each(|&action| game.play(action));
        let piece = game.previews().last().expect("there are previews");
        for request in
            [Request::Stop, start, Request::Play(placed, Spin::None), Request::NewPiece(piece)]
        {
            it.connection.send(&request.to_string(), Wait::new(time, &NEVER))?;
        }
        it.choice(&game, Wait::new(time, &NEVER)).map(drop)
    }),
    ("it ignores a message of an unknown type", |it, time| {
        survives(it, time, &Request::Unknown.to_string())
    }),
    ("it ignores an unknown attribute", |it, time| {
        survives(it, time, r#"{"type":"stop","banmen_unknown":1}"#)
    }),
    ("it ends after `quit`", |it, time| {
        it.connection.pause(false);
        it.connection.send(&Request::Quit.to_string(), Wait::new(time, &NEVER))?;
        require(it.connection.ends(Wait::new(time, &NEVER)), "is still running")
    }),
];

fn game(sheet: &str) -> Game {
    format!("mode watch\n{sheet}").parse().expect("the sheet is ours")
}

/// Plays `pieces`, or until the well is full, and leaves the bot awake.
fn plays(bot: &mut BlocksEngine, time: Duration, sheet: &str, pieces: u32) -> Result<(), Fault> {
    let mut game = game(sheet);
    bot.forget();
    while game.stats().pieces < pieces && game.ending().is_none() {
        bot.suggest(&game, THINKING, time, &NEVER)?
            .actions
            .iter()
            .for_each(|&action| game.play(action));
    }
    bot.connection.pause(false);
    Ok(())
}

fn survives(bot: &mut BlocksEngine, time: Duration, line: &str) -> Result<(), Fault> {
    bot.connection.send(line, Wait::new(time, &NEVER))?;
    plays(bot, time, EMPTY, 1)
}

//! Makes the README's pictures, by letting the built-in engines play the real app.

mod study;
mod terminal;

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use banmen_app::view::{Stage, View};
use banmen_app::{
    Answer, App, Code, Effect, Input, Key, Purpose, Question, Reply, Settings, Stroke,
};
use banmen_blocks_bot::{Bot, Level};
use banmen_go_bot::{Budget, Choice, Engine};
use banmen_paint::{Painter, picture};

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> Result<()> {
    let is_spin = |view: &View| matches!(&view.stage, Stage::Wells(wells) if wells[0].callouts.len() > 1 && wells[0].flashes.is_empty());
    let solo = play("seed 11\nlevel 2", 30_000, is_spin)?;
    std::fs::write("docs/pictures/terminal.svg", terminal::svg(&solo, (80, 24))?)?;
    let versus = play("mode versus\nseed 4\nbot_level 4", 14_000, is_spin)?;
    let go = play(
        &go_game()?,
        0,
        |view| matches!(&view.stage, Stage::Goban(goban) if !goban.counts.is_empty()),
    )?;
    for (name, view) in [("blocks", versus), ("go", go)] {
        std::fs::write(
            format!("docs/pictures/{name}.png"),
            picture::png(&mut Painter::default(), &view, (960, 680)),
        )?;
    }
    let study = study::view()?;
    std::fs::write(
        "docs/pictures/study.png",
        picture::png(&mut Painter::default(), &study, (1060, 680)),
    )?;
    Ok(std::fs::write("docs/pictures/study.svg", terminal::svg(&study, (120, 34))?)?)
}

/// The first view after `ms` that `is_wanted`. A bot presses the player's keys.
fn play(sheet: &str, ms: u64, is_wanted: impl Fn(&View) -> bool) -> Result<View> {
    let opened = Settings::default().opener().open("", sheet.as_bytes())?;
    let (mut app, mut bot) = (App::new(Settings::default(), 0), Bot::new(0));
    app.open(opened, Purpose::Play);
    let (mut inputs, mut log, mut pieces) = (Vec::new(), String::new(), None);
    for now in (0..600_000).step_by(25) {
        for effect in app.update(now, inputs.pop().unwrap_or(Input::Time)) {
            let answer = |id, answer| Input::Reply(Reply::Answer(id, Ok(answer)));
            match effect {
                Effect::Log(text) => log += &text,
                Effect::Ask(id, Question::DeadStones(game)) => {
                    inputs.push(answer(id, Answer::Dead(banmen_go_bot::dead_stones(&game))))
                }
                Effect::Ask(id, Question::BlockMove { game, .. }) => {
                    let best = bot.choose(&game, Level::new(3), &NEVER)?;
                    inputs.push(answer(
                        id,
                        Answer::Placement(best.map(|best| (best.placed, best.actions))),
                    ));
                }
                _ => {}
            }
        }
        if now >= ms && is_wanted(&app.view()) {
            return Ok(app.view());
        }
        let game =
            log.parse::<banmen_blocks::Game>().ok().filter(|_| inputs.is_empty() && now > 1600);
        if let Some(game) =
            game.filter(|game| pieces.replace(game.stats().pieces) != Some(game.stats().pieces))
        {
            let best = bot.choose(&game, Level::new(5), &NEVER)?.context("the bot has no move")?;
            inputs.extend(
                best.actions.into_iter().rev().map(|action| Input::Key(key(action), Stroke::Tap)),
            );
            inputs.extend([const { Input::Time }; 8]);
        }
    }
    anyhow::bail!("the moment never came")
}

fn key(action: banmen_blocks::Action) -> Key {
    let keys = [Code::Left, Code::Right, Code::Down, Code::Up]
        .into_iter()
        .chain("za c".chars().map(Code::Char));
    keys.map(Key::from).nth(action as usize).unwrap_or(Code::Up.into())
}

/// The sheet of a game that the engine has played against itself to two passes.
fn go_game() -> Result<String> {
    let mut game: banmen_go::Game =
        "boardSize 9\nplayer_black 黒 Kuro\nplayer_white 白 Shiro".parse()?;
    let mut engine = Engine::new(banmen_go_bot::Level::FULL, 5, 1);
    while !game.is_over() {
        let verdict = engine.think(&game, Budget::playouts(8000), &NEVER);
        game.play(if let Choice::Move(played) = verdict.choice { played } else { verdict.best })?;
    }
    Ok(game.to_sheet())
}

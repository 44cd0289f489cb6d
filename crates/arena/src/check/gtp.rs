//! The rules of GTP version 2 that controllers rely on.

use std::time::Duration;

use banmen_go::{Game, Size};

use super::{Probe, Rule, require, run};
use crate::engine::{Fault, GoEngine, GoReply, NEVER, Wait};

const REQUIRED: &str = "protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove";

/// Runs `command` and tells how it does on each rule. It fails only if the engine does not start.
pub fn check_gtp(command: &str, patience: Duration, tell: impl FnMut(Probe)) -> Result<(), Fault> {
    run(command, patience, RULES, tell)
}

const RULES: &[Rule<GoEngine>] = &[
    ("`protocol_version` is 2", |it, _| says(it, "protocol_version", "2")),
    ("`name` and `version` are answered", |it, _| accepts(it, &["name", "version"])),
    ("`list_commands` has the eleven required commands", |it, _| {
        let listed = answer(it, "list_commands")?;
        let missing: Vec<&str> = REQUIRED
            .split(' ')
            .filter(|name| !listed.lines().any(|it| it.trim() == *name))
            .collect();
        require(missing.is_empty(), format!("does not list {}", missing.join(", ")))
    }),
    ("`known_command` says true or false", |it, _| {
        says(it, "known_command play", "true")
            .and_then(|()| says(it, "known_command no-such-thing", "false"))
    }),
    ("an unknown command fails", |it, _| refuses(it, &[], "no-such-thing")),
    ("an answer repeats its command's id", |it, _| says(it, "17 protocol_version", "17 2")),
    ("comments and empty lines get no answer", |it, _| {
        says(it, "# a comment\n\nprotocol_version # and another", "2")
            .and_then(|()| says(it, "known_command play", "true"))
    }),
    ("tabs and CRLF are accepted", |it, _| says(it, "known_command\tplay\r", "true")),
    ("spaces before a command are accepted", |it, _| says(it, "  protocol_version", "2")),
    ("a board larger than 25 is refused", |it, _| refuses(it, &[], "boardsize 26")),
    ("any komi is accepted", |it, _| accepts(it, &["komi 6.5", "komi -3", "komi 0"])),
    ("colours and vertices are read in either case", |it, _| {
        on_empty(it, &["play B d4", "play White E5", "play w PASS"])
    }),
    ("a colour may play twice running", |it, _| on_empty(it, &["play black D4", "play black E5"])),
    ("`clear_board` empties the board", |it, _| {
        on_empty(it, &["play black D4", "clear_board", "play white D4"])
    }),
    ("a point that is taken is refused", |it, _| refuses(it, &["play black D4"], "play white D4")),
    ("a point off the board is refused", |it, _| {
        let beyond = empty_board(it)? + 1;
        fails(it, &format!("play black A{beyond}"))
    }),
    ("the columns skip I", |it, _| {
        if empty_board(it)? >= 9 {
            accepts(it, &["play black J9"])?;
        }
        fails(it, "play black I5")
    }),
    ("a `play` without a vertex is refused", |it, _| refuses(it, &[], "play black")),
    ("captured stones leave the board", |it, _| {
        on_empty(it, &["play w A1", "play b A2", "play b B1", "play b A1"])
    }),
    ("`genmove` plays the move that it names", |it, _| {
        on_empty(it, &[])?;
        let vertex = answer(it, "genmove black")?.to_lowercase();
        if ["pass", "resign"].contains(&&*vertex) {
            Ok(())
        } else {
            fails(it, &format!("play white {vertex}"))
        }
    }),
    ("`genmove` gives legal moves for both colours", |it, time| {
        let side = empty_board(it)?;
        let mut game = Game::new(Size::new(side, side).expect("it is a size"));
        while game.move_count() < 10 && !game.is_over() {
            match it.genmove(&game, time, &NEVER)? {
                GoReply::Play(mv) => game.play(mv).expect("the client checks each move"),
                GoReply::Resign => break,
            }
        }
        Ok(())
    }),
    ("`quit` is answered, and then it ends", |it, time| {
        accepts(it, &["quit"])?;
        require(it.connection.ends(Wait::new(time, &NEVER)), "is still running")
    }),
];

fn answer(engine: &mut GoEngine, command: &str) -> Result<String, Fault> {
    engine.demand(command, Wait::new(engine.patience, &NEVER))
}

fn says(engine: &mut GoEngine, command: &str, expected: &str) -> Result<(), Fault> {
    let answer = answer(engine, command)?;
    require(
        answer == expected,
        format!("answered `{}` with `{answer}`, not `{expected}`", command.trim()),
    )
}

fn accepts(engine: &mut GoEngine, commands: &[&str]) -> Result<(), Fault> {
    commands.iter().try_for_each(|command| answer(engine, command).map(drop))
}

/// Clears the board, and returns its side. GTP lets an engine refuse any size that it does not play.
fn empty_board(engine: &mut GoEngine) -> Result<usize, Fault> {
    for side in [9, 19, 13].into_iter().chain(5..=25) {
        if engine.ask(&format!("boardsize {side}"), Wait::new(engine.patience, &NEVER))?.is_ok() {
            return accepts(engine, &["clear_board"]).map(|()| side);
        }
    }
    Err(Fault::new("refused every `boardsize` from 5 to 25"))
}

fn on_empty(engine: &mut GoEngine, commands: &[&str]) -> Result<(), Fault> {
    empty_board(engine).and_then(|_| accepts(engine, commands))
}

fn fails(engine: &mut GoEngine, command: &str) -> Result<(), Fault> {
    require(
        engine.ask(command, Wait::new(engine.patience, &NEVER))?.is_err(),
        format!("accepted `{command}`"),
    )
}

fn refuses(engine: &mut GoEngine, before: &[&str], command: &str) -> Result<(), Fault> {
    on_empty(engine, before).and_then(|()| fails(engine, command))
}

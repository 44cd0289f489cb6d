//! From a game to a sheet.

use std::fmt::{self, Write};

use banmen_sheet::limits;
use banmen_sheet::write::{self, heading, line};

use crate::{Action, Board, Delay, Game, Handling, Mode, Piece, Setup, Step, Tile, Timing, Versus};

/// The whole sheet: settings, the starting board, the moves, then the final board.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.setup(), self.moves_since(0, 0), self.rival_moves_since(0, 0))?;
        if self.steps().is_empty() && self.now() == 0 { Ok(()) } else { self.board().fmt(f) }
    }
}

impl Game {
    /// The lines for what has happened after the first `steps` steps and `ms` milliseconds.
    pub fn moves_since(&self, steps: usize, mut ms: u64) -> String {
        // A setting that no move has come before would be read as part of the start.
        let is_first = steps == 0 && ms == 0;
        let opens_with_setting =
            matches!(self.steps().first(), Some((0, step)) if step.is_setting());
        let mut text = if is_first && opens_with_setting { line("wait", 0) } else { String::new() };
        let mut wait_until = |text: &mut String, at: u64| {
            if at > ms {
                *text += &line("wait", at - ms);
                ms = at;
            }
        };
        let is_run = |a: &(u64, Step), b: &(u64, Step)| {
            a == b && matches!(a.1, Step::Tap(it) if !matches!(it, Action::Drop | Action::Hold))
        };
        let runs = self.steps().get(steps..).unwrap_or_default().chunk_by(is_run);
        for run in runs.flat_map(|run| run.chunks(limits::REPEAT as usize)) {
            let (at, step) = &run[0];
            wait_until(&mut text, *at);
            text += &match step {
                Step::Tap(action) if run.len() > 1 => line(action.name(), run.len()),
                step => step.to_string(),
            };
        }
        wait_until(&mut text, self.now());
        text
    }

    /// The same for the [rival](Self::rival), by its own steps and time: a `rival` line for each piece.
    pub fn rival_moves_since(&self, steps: usize, ms: u64) -> String {
        self.rival().map(|it| Versus::rival_lines(&it.moves_since(steps, ms))).unwrap_or_default()
    }

    /// How the game stands, as a start with no history. The same pieces follow.
    pub fn position(&self) -> Setup {
        let (table, setup) = (self.table(), self.setup());
        let fresh = self.piece().map(|placed| placed.piece);
        let mut position = Setup {
            mode: if setup.mode == Mode::Dig { Mode::Marathon } else { setup.mode },
            board: self.board().clone(),
            queue: fresh.into_iter().chain(table.dealer.coming()).collect(),
            dealt: table.dealer.draws,
            held: self.held(),
            piece: None,
            level: self.level().min(*crate::setup::LEVELS.end()),
            gravity: self.gravity().filter(|&ms| Some(ms) != setup.mode.gravity(setup.rule)),
            warp: table.warp,
            handling: self.handling(),
            combo: self.stats().combo.min(limits::REPEAT),
            back_to_back: self.stats().back_to_back,
            charge: self.stats().charge.min(limits::REPEAT - 1),
            ..setup.clone()
        };
        if self.is_clearing() {
            position.board.clear_rows();
        }
        if Self::new(position.clone()).is_ok_and(|fresh| fresh.piece() != self.piece()) {
            position.piece = self.piece();
        }
        position
    }
}

/// The first lines of a sheet: its heading, the settings that matter, and the board.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::default();
        let lines = [
            Some(heading("blocks") + &line("rule", self.rule.name()) + &self.rules().to_string()),
            (self.mode != usual.mode).then(|| line("mode", self.mode.name())),
            Some(self.course().lines()),
            self.is_duel.then(|| line("duel", true)),
            (!self.against.is_empty()).then(|| line("against", &self.against)),
            (self.board.width() != 10).then(|| line("width", self.board.width())),
            (self.height != usual.height).then(|| line("height", self.height)),
            (self.level != usual.level).then(|| line("level", self.level)),
            self.gravity.map(|ms| line("gravity", ms)),
            self.warp.then(|| line("warp", true)),
            (self.handling != usual.handling).then(|| self.handling.to_string()),
            (self.seed != 0).then(|| line("seed", self.seed)),
            (self.dealt != 0).then(|| line("dealt", self.dealt)),
            (!self.queue.is_empty()).then(|| line("queue", letters(&self.queue))),
            self.held.map(|piece| line("held", piece)),
            self.piece.map(|placed| line("piece", placed)),
            (self.combo != 0).then(|| line("combo", self.combo)),
            self.back_to_back.then(|| match self.charge {
                0 => line("back_to_back", true),
                charge => line("back_to_back", charge + 1),
            }),
            self.goal.map(|goal| line("goal", goal.name())),
            (!self.comment.is_empty()).then(|| line("comment", &self.comment)),
            (!self.board.is_empty()).then(|| self.board.to_string()),
        ];
        lines.iter().flatten().try_for_each(|line| f.write_str(line))
    }
}

/// Its lines in a sheet.
impl fmt::Display for Handling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_shown = |&&it: &&Timing| it != Timing::DasCut || self.get(it) != Delay::default();
        Timing::ALL
            .iter()
            .filter(is_shown)
            .try_for_each(|&it| Step::Timing(it, self.get(it)).fmt(f))
    }
}

/// Its lines in a sheet, with their line ends.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap(action) => writeln!(f, "{}", action.name()),
            Self::Press(action) => writeln!(f, "press {}", action.name()),
            Self::Release(action) => writeln!(f, "release {}", action.name()),
            Self::Garbage(rows, hole) => writeln!(f, "garbage {rows} {hole}"),
            Self::Paint((x, y), tile) => {
                writeln!(f, "paint {x} {y} {}", tile.map_or('.', Tile::letter))
            }
            Self::Board(board) => board.fmt(f),
            Self::Queue(queue) => writeln!(f, "queue {}", letters(queue)),
            Self::Held(Some(piece)) => writeln!(f, "held {piece}"),
            Self::Held(None) => writeln!(f, "held none"),
            Self::Piece(placed) => writeln!(f, "piece {placed}"),
            Self::Gravity(Some(ms)) => writeln!(f, "gravity {ms}"),
            Self::Gravity(None) => writeln!(f, "gravity curve"),
            Self::Level(level) => writeln!(f, "level {level}"),
            Self::Warp(warp) => writeln!(f, "warp {warp}"),
            Self::Das(ms) => writeln!(f, "das {ms}"),
            Self::Arr(ms) => writeln!(f, "arr {ms}"),
            Self::SoftDrop(ms) => writeln!(f, "soft_drop {ms}"),
            Self::Timing(timing, delay) => writeln!(f, "{} {delay}", timing.name()),
            Self::Unranked => writeln!(f, "unranked"),
            Self::GiveUp => writeln!(f, "give_up"),
        }
    }
}

/// A `board` line and its rows.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("board")?;
        self.drawn_rows().iter().try_for_each(|row| write!(f, "\n|{row}|"))?;
        f.write_char('\n')
    }
}

impl Board {
    /// The board as a `fen` line, with its line end.
    pub fn fen(&self) -> String {
        line("fen", write::fen(&self.drawn_rows()))
    }

    /// An empty board is drawn as one empty row, which gives its width.
    fn drawn_rows(&self) -> Vec<String> {
        if self.is_empty() { vec![".".repeat(self.width())] } else { self.letters() }
    }
}

fn letters(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}

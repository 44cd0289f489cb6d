//! From a sheet to a game.

use std::str::FromStr;

use banmen_language::msg;
use banmen_sheet::text::{fold, same};
use banmen_sheet::{Entry, Error, Sheet, limits, word};

use super::{WORDS, changes_a_rule, values};
use crate::setup::{HEIGHTS, LEVELS, WIDTHS};
use crate::{
    Action, Board, Game, Goal, Holding, Impossible, Mode, Rule, Setup, Spins, Step, Timing, Versus,
    course,
};

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_sheet(&Sheet::parse("sheet", text)?)
    }
}

impl Game {
    /// The game that `sheet` sets up and plays.
    pub fn from_sheet(sheet: &Sheet) -> Result<Self, Error> {
        Self::from_entries(Setup::default(), sheet.entries())
    }

    /// The same, with `base` in place of the default settings.
    pub fn from_entries(mut base: Setup, entries: &[Entry]) -> Result<Self, Error> {
        let (settings, moves) = entries.split_at(entries.iter().take_while(is_setting).count());
        base.read(settings)?;
        let mut game = Self::new(base).map_err(|impossible| blame(impossible, settings))?;
        moves.iter().try_for_each(|entry| game.apply(entry))?;
        Ok(game)
    }

    /// Does what one line of a sheet says, in a game that has begun.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Error> {
        let step = match word::find(WORDS, entry)?.name {
            "game" | "engine" => return Ok(()),
            "wait" => return self.apply_wait(entry),
            "undo" => return entry.bare().map(|()| _ = self.undo()),
            "redo" => return entry.bare().map(|()| _ = self.redo()),
            "comment" => {
                self.set_comment(entry.text());
                return Ok(());
            }
            "drop" => entry.bare().map(|()| Step::Tap(Action::Drop))?,
            "hold" => entry.bare().map(|()| Step::Tap(Action::Hold))?,
            "unranked" => entry.bare().map(|()| Step::Unranked)?,
            "give_up" => entry.bare().map(|()| Step::GiveUp)?,
            "press" => Step::Press(values::key(entry)?),
            "release" => Step::Release(values::key(entry)?),
            "paint" => values::paint(entry)?,
            "garbage" => values::garbage(entry)?,
            "queue" => Step::Queue(values::queue(entry)?),
            "held" => Step::Held(values::held(entry)?),
            "piece" => Step::Piece(values::placed(entry)?),
            "level" => Step::Level(entry.whole(LEVELS)?),
            "gravity" => Step::Gravity(values::gravity(entry)?),
            "warp" => Step::Warp(entry.yes()?),
            name if let Some(timing) = Timing::named(name) => {
                Step::timing(timing, values::delay(entry)?)
            }
            "rival" => return self.apply_to_rival(entry),
            name => match (entry.diagram(), Action::ALL.into_iter().find(|it| it.name() == name)) {
                (Some(diagram), _) => match values::board(diagram, self.width())? {
                    board if board == *self.board() => return Ok(()),
                    board => Step::Board(board),
                },
                (None, Some(action)) => return self.apply_moves(entry, action),
                (None, None) => return Err(too_late(entry)),
            },
        };
        self.take(step).map_err(|impossible| entry.error(impossible.message()))
    }

    /// Carries out the moves of a `rival` line in the other well.
    fn apply_to_rival(&mut self, entry: &Entry) -> Result<(), Error> {
        if self.mode() != Mode::Versus {
            return Err(entry.error(msg!("rival-needs-versus")));
        }
        self.with_rival(|_, rival| {
            fold(entry.text()).split(';').try_for_each(|part| {
                let (name, value) = part.trim().split_once(' ').unwrap_or((part.trim(), ""));
                if !Versus::is_move(name) {
                    return Err(entry.needs(msg!("needs-rival-moves")));
                } else if rival.history.stored_steps() >= limits::MOVES {
                    return Err(entry.error(msg!("too-many-moves", most = limits::MOVES)));
                }
                let applied = rival.apply(&Entry::flag(name, value.trim())?);
                applied.map_err(|error| entry.error(error.message().clone()))
            })
        })
    }

    fn apply_wait(&mut self, entry: &Entry) -> Result<(), Error> {
        let ms = entry.whole(0..=limits::GAME_MS)?;
        if self.now() + ms > limits::GAME_MS {
            let hours = limits::GAME_MS / 3_600_000;
            return Err(entry.error(msg!("game-too-long", hours = hours)));
        }
        self.wait(ms);
        Ok(())
    }

    fn apply_moves(&mut self, entry: &Entry, action: Action) -> Result<(), Error> {
        let count = values::count(entry)?;
        if self.history.stored_steps() + count as usize > limits::MOVES {
            return Err(entry.error(msg!("too-many-moves", most = limits::MOVES)));
        }
        (0..count).for_each(|_| self.play(action));
        Ok(())
    }
}

impl Setup {
    /// Takes on `settings`, which may come in any order. A later line wins over an earlier one.
    pub fn read(&mut self, settings: &[Entry]) -> Result<(), Error> {
        let (mut width, mut diagram, rules) = (None, None, self.rules());
        for entry in settings {
            match word::find(WORDS, entry)?.name {
                "game" | "engine" => {}
                _ if changes_a_rule(entry) => {}
                "board" | "fen" => diagram = entry.diagram(),
                "width" => width = Some(entry.whole(WIDTHS)?),
                "height" => self.height = entry.whole(HEIGHTS)?,
                "rule" => self.rule = values::named(entry, Rule::ALL, Rule::name)?,
                "mode" if same(entry.text(), "cheese") => self.mode = Mode::Dig,
                "mode" => self.mode = values::named(entry, Mode::ALL, Mode::name)?,
                "goal" => self.goal = Some(values::named(entry, Goal::ALL, Goal::name)?),
                "queue" => self.queue = values::queue(entry)?,
                "seed" => self.seed = entry.whole(0..=u64::MAX)?,
                "dealt" => self.dealt = entry.whole(0..=limits::MOVES as u32)?,
                "held" => self.held = values::held(entry)?,
                "piece" => self.piece = Some(values::placed(entry)?),
                "level" => self.level = entry.whole(LEVELS)?,
                "gravity" => self.gravity = values::gravity(entry)?,
                "warp" => self.warp = entry.yes()?,
                name if let Some(timing) = Timing::named(name) => {
                    self.handling.set(timing, values::delay(entry)?)
                }
                "sprint_lines" => self.sizes.sprint_lines = entry.whole(course::LINES)?,
                "cheese_rows" => self.sizes.cheese_rows = entry.whole(course::LINES)?,
                "messiness" => self.sizes.messiness = entry.whole(course::MESSINESS)?,
                "survival_rate" => self.sizes.survival_rate = entry.whole(course::RATES)?,
                "against" => entry.text().clone_into(&mut self.against),
                "duel" => {
                    self.is_duel = entry.yes()?;
                    self.mode = if self.is_duel { Mode::Versus } else { self.mode };
                }
                "combo" => self.combo = entry.whole(0..=limits::REPEAT)?,
                "back_to_back" => {
                    let count =
                        entry.yes().map(u32::from).or_else(|_| entry.whole(0..=limits::REPEAT))?;
                    (self.back_to_back, self.charge) = (count > 0, count.saturating_sub(1));
                }
                "comment" => entry.text().clone_into(&mut self.comment),
                name => {
                    return Err(entry.place().error(msg!("move-not-setting", name = name)));
                }
            }
        }
        self.changed =
            Some(rules.changed(self.rule, settings)?).filter(|it| *it != self.rule.rules());
        self.check_sense(settings)?;
        if let Some(diagram) = diagram {
            let is_drawn =
                diagram.header.is_some() || !diagram.rows.iter().all(|row| row.is_blank());
            let drawn = if is_drawn { diagram.width() } else { self.board.width() };
            self.board = values::board(diagram, width.unwrap_or(drawn))?;
        } else if let Some(width) = width.filter(|&width| width != self.board.width()) {
            if !self.board.is_empty() {
                let (board, well) = (self.board.width(), width);
                return Err(blame(Impossible::BoardWidth { board, well }, settings));
            }
            self.board = Board::new(width);
        }
        Ok(())
    }

    /// Refuses a line of `settings` that its changed rules leave no use for.
    fn check_sense(&self, settings: &[Entry]) -> Result<(), Error> {
        let Some(rules) = &self.changed else { return Ok(()) };
        let wants_spin = self.goal.is_some_and(|it| !matches!(it, Goal::Quad | Goal::PerfectClear));
        let (names, message) = if wants_spin && rules.spins() == Spins::None {
            (["goal", "spins"], msg!("goal-without-spins"))
        } else if self.held.is_some() && rules.holding() == Holding::Never {
            (["held", "holding"], msg!("held-without-hold"))
        } else {
            return Ok(());
        };
        let line = settings.iter().rfind(|entry| names.iter().any(|name| entry.is(name)));
        line.map_or(Ok(()), |entry| Err(entry.error(message)))
    }
}

/// An unknown name counts as a setting, so that its error comes before those that it causes.
fn is_setting(entry: &&Entry) -> bool {
    !WORDS.iter().any(|word| !word.is_setting && entry.is(word.name))
}

fn too_late(entry: &Entry) -> Error {
    let error = entry.place().error(msg!("before-first-move", name = entry.name()));
    error.underline(entry.name()).help(msg!("before-first-move-help"))
}

/// The error, shown at the line that caused it.
fn blame(impossible: Impossible, settings: &[Entry]) -> Error {
    let names: &[&str] = match impossible {
        Impossible::Width { .. } | Impossible::BoardWidth { .. } => &["width", "board", "fen"],
        Impossible::Stack { .. } => &["board", "fen", "height"],
        Impossible::Piece(_) => &["piece"],
        _ => &["mode", "rule"],
    };
    match names.iter().find_map(|name| settings.iter().rfind(|entry| entry.is(name))) {
        Some(entry) => entry.error(impossible.message()),
        None => Error::new(impossible.message()),
    }
}

//! A record of Go while it is being studied. Nothing here moves unless it is asked to.
//!
//! `walk.rs` moves about the tree, `edits.rs` changes it, `opinions.rs` asks the analyst, and
//! `exercise.rs` sets questions.

mod edits;
mod exercise;
mod opinions;
mod show;
mod walk;

use banmen_go::{Color, Game, Move, Point, Step};
use banmen_language::msg;
use banmen_sheet::{Entry, Error};

use edits::History;
use exercise::Exercise;
use opinions::Opinions;

use super::only_for;
use crate::Kind;
use crate::command::{Play, Study};
use crate::event::{Event, Events};
use crate::view::Tool;

/// The steps from the start of a game to one of its ends, each with its move.
type Line = Vec<(Step, Option<(Color, Move)>)>;

pub(crate) struct StudySession {
    game: Game,
    /// The line that the present step is on. Going back and forward again keeps to it.
    line: Line,
    /// Reading them takes a walk along the whole main line, so they are kept.
    details: Vec<(&'static str, String)>,
    history: History,
    opinions: Opinions,
    exercise: Option<Exercise>,
    tool: Tool,
    /// The first end of a line or an arrow.
    anchor: Option<Point>,
    shows_numbers: bool,
    note_page: i32,
    sought: String,
    /// While the record runs by itself, the time of its last move.
    ran_at: Option<u64>,
    is_paused: bool,
}

impl StudySession {
    pub(crate) fn new(mut game: Game, continues: bool, events: &mut Events) -> Self {
        game.set_studied(true);
        let mut session = Self {
            line: game.line(),
            details: details(&game),
            history: History::begin(&game, continues, events),
            opinions: Opinions::default(),
            exercise: None,
            tool: Tool::Move,
            anchor: None,
            shows_numbers: false,
            note_page: 0,
            sought: String::new(),
            ran_at: None,
            is_paused: false,
            game,
        };
        if !continues && session.game.is_problem() {
            session.pose_problem();
        }
        session
    }

    /// Goes on in the manner of `earlier`, a study of another game of the same file.
    pub(crate) fn follow(&mut self, earlier: &Self) {
        self.history.has_unsaved = earlier.history.has_unsaved;
        (self.shows_numbers, self.sought) = (earlier.shows_numbers, earlier.sought.clone());
        self.opinions.shows_moves = earlier.opinions.shows_moves;
        if earlier.is_problem() && !self.is_problem() && self.line.len() > 1 {
            self.pose_problem();
        }
    }

    pub(crate) fn run(&mut self, play: Play, now: u64, events: &mut Events) -> Result<(), Error> {
        match play {
            Play::Pause | Play::Resume => {
                (self.is_paused, self.ran_at) = (play == Play::Pause, None);
                events.push(if self.is_paused { Event::Paused } else { Event::Resumed });
            }
            Play::Choose(name) => self.use_tool(self.point(&name)?, events)?,
            Play::Stone(name, stone) => self.set_stone(self.point(&name)?, stone, events)?,
            Play::Pass => self.play(Move::Pass, events)?,
            Play::Undo | Play::Redo if self.exercise.is_some() => self.step_back(),
            Play::Undo => self.undo(events)?,
            Play::Redo => self.redo(events)?,
            Play::Hint if self.exercise.is_some() => self.give_hint(),
            Play::Hint => self.opinions.shows_moves = true,
            Play::Chances => self.opinions.shows_owners ^= true,
            Play::Run => self.run_or_stop(now),
            Play::Ready => {}
            Play::Edit | Play::SwitchTurn | Play::CancelEdit => {
                return Err(Error::new(msg!("study-has-tools")));
            }
            Play::Genmove | Play::Exchange => return Err(Error::new(msg!("study-plays-nothing"))),
            play => return Err(only_for(Kind::Blocks, play)),
        }
        Ok(())
    }

    pub(crate) fn study(&mut self, study: Study, events: &mut Events) -> Result<(), Error> {
        match study {
            Study::Analyse => {
                self.opinions.shows_moves = !self.opinions.shows_moves || self.exercise.is_some();
                self.end_exercise();
            }
            Study::Review => {
                self.end_exercise();
                self.review_or_stop();
            }
            Study::NextMistake => self.go_to_mistake(true, events),
            Study::PreviousMistake => self.go_to_mistake(false, events),
            Study::TryAgain => self.try_again()?,
            Study::Guess => self.guess_or_stop(),
            Study::Problem if self.is_problem() => self.end_exercise(),
            Study::Problem => self.pose_problem(),
            Study::Numbers => self.shows_numbers ^= true,
            Study::Tool(tool) => {
                let next = Tool::ALL[(self.tool as usize + 1) % Tool::ALL.len()];
                (self.tool, self.anchor) = (tool.unwrap_or(next), None);
                self.end_exercise();
            }
            Study::Erase(name) => self.erase(self.point(&name)?, events)?,
            Study::Promote => self.change("promote\n", events)?,
            Study::Delete => {
                self.change("delete\n", events)?;
                events.push(Event::Said(msg!("deleted")));
            }
            Study::Find(wanted) => self.find(wanted)?,
            Study::Rewrite(text) => self.rewrite_comment(&text, events)?,
            Study::Scroll(pages) => self.note_page = self.note_page.wrapping_add(pages),
            Study::PreviousVariation => self.switch_variation(false),
            // These concern the file or the screens, and never come here.
            Study::Game(_) | Study::NextGame | Study::PreviousGame => {}
            Study::EditComment | Study::Restore | Study::Discard => {}
        }
        Ok(())
    }

    /// Carries out a line of a sheet.
    pub(crate) fn apply(&mut self, entry: &Entry, events: &mut Events) -> Result<(), Error> {
        if entry.is("variation") || entry.is("end") {
            Err(entry.error(msg!("study-makes-variations")))
        } else if entry.is("goto") {
            self.game.apply(entry)?;
            self.exercise = None;
            self.arrive();
            Ok(())
        } else if entry.is("play")
            && let Ok(played) = self.game.coordinates().parse_move(entry.text())
        {
            self.play(played, events)
        } else if entry.is("study") {
            Ok(())
        } else {
            self.change_by(std::slice::from_ref(entry), events)
        }
    }

    pub(super) fn close(&mut self, events: &mut Events) {
        self.opinions.cancel(events);
    }

    fn point(&self, name: &str) -> Result<Point, Error> {
        self.game.coordinates().point(name).map_err(|why| Error::new(why.message()))
    }
}

/// What scenes read.
impl StudySession {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn details(&self) -> &[(&'static str, String)] {
        &self.details
    }

    pub(crate) fn tool(&self) -> Tool {
        self.tool
    }

    pub(crate) fn is_running(&self) -> bool {
        self.ran_at.is_some()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }
}

/// The result comes last. What only the program that wrote the file cares about is left out.
fn details(game: &Game) -> Vec<(&'static str, String)> {
    let mut details = game.details();
    details.retain(|&(name, _)| name != "program");
    details.extend(game.recorded_result().map(|result| ("result", result)));
    details
}

//! Changes to a study. Each is lines of a sheet, which go to the game and to its record alike, so
//! the two cannot differ.

use banmen_go::{Applied, Color, Game, Mark, Move, Point, Step};
use banmen_language::msg;
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error, Sheet};

use super::{StudySession, details};
use crate::Kind;
use crate::event::{Event, Events};
use crate::view::Tool;

/// How many changes can be undone.
const UNDOS: usize = 100;
/// After an undo the whole sheet is written again. One larger than this gets a new record, so that
/// no record outgrows what can be opened.
const LARGEST_REWRITE: usize = 64 << 10;

pub(super) struct History {
    /// The game before each change, and after each that has been undone.
    earlier: Vec<Game>,
    later: Vec<Game>,
    /// The step at which the record stands.
    recorded_at: Step,
    pub(super) has_unsaved: bool,
}

fn sheet(game: &Game) -> String {
    game.to_sheet() + "study\n"
}

impl History {
    pub(super) fn begin(game: &Game, continues: bool, events: &mut Events) -> Self {
        events.push(Event::Began { kind: Kind::Go, sheet: sheet(game), continues });
        let (earlier, later) = (Vec::new(), Vec::new());
        Self { earlier, later, recorded_at: game.step(), has_unsaved: continues }
    }
}

impl StudySession {
    pub(crate) fn has_unsaved(&self) -> bool {
        self.history.has_unsaved
    }

    /// It is in a file now, so it is no longer offered to be continued.
    pub(crate) fn saved(&mut self, events: &mut Events) {
        self.history.has_unsaved = false;
        events.push(Event::Finished(true));
    }

    /// Takes on the study that an earlier run left unsaved.
    pub(crate) fn restore(&mut self, mut draft: Game, events: &mut Events) {
        draft.take_place_of(&self.game);
        // Its steps are another tree's, so nothing that is known of this one can be kept.
        (self.game, self.history.earlier, self.history.later) = (draft, Vec::new(), Vec::new());
        self.opinions.forget(events);
        self.changed(None, events);
    }

    pub(super) fn rewrite_comment(&mut self, text: &str, events: &mut Events) -> Result<(), Error> {
        if text.trim_end() == self.game.comment().trim_end() {
            return Ok(());
        }
        let lines = text.trim_end().lines();
        let lines: String = lines.map(|it| line("comment", it)).collect();
        self.change(&format!("no_comment\n{lines}"), events)
    }

    pub(super) fn use_tool(&mut self, point: Point, events: &mut Events) -> Result<(), Error> {
        let (markup, stone) = (self.game.markup(), self.game.board().get(point));
        let name = self.game.coordinates().name(point);
        let label = |labels: &mut dyn Iterator<Item = String>| {
            let mut free = labels.filter(|it| markup.labels.iter().all(|(_, used)| used != it));
            let is_there = markup.labels.iter().any(|it| it.0 == point);
            free.next().filter(|_| !is_there).map(|text| format!("label {name} {text}\n"))
        };
        let mark = |mark: Mark| {
            let is_there = markup.marks.contains(&(point, mark));
            (!is_there).then(|| format!("mark {} {name}\n", mark.word()))
        };
        let added = match self.tool {
            _ if self.exercise.is_some() => return self.play(Move::Play(point), events),
            Tool::Move => return self.play(Move::Play(point), events),
            Tool::Black => return self.set_stone(point, other_than(stone, Color::Black), events),
            Tool::White => return self.set_stone(point, other_than(stone, Color::White), events),
            Tool::Line | Tool::Arrow => return self.draw_to(point, events),
            Tool::Triangle => mark(Mark::Triangle),
            Tool::Square => mark(Mark::Square),
            Tool::Circle => mark(Mark::Circle),
            Tool::Cross => mark(Mark::Cross),
            Tool::Letter => label(&mut ('A'..='Z').chain('a'..='z').map(String::from)),
            Tool::Number => label(&mut (1..).map(|number: u32| number.to_string())),
            Tool::Erase => None,
        };
        let has_sign = markup.marks.iter().any(|it| it.0 == point)
            || markup.labels.iter().any(|it| it.0 == point);
        match added {
            Some(added) if has_sign => self.change(&format!("mark none {name}\n{added}"), events),
            Some(added) => self.change(&added, events),
            None => self.erase(point, events),
        }
    }

    pub(super) fn erase(&mut self, point: Point, events: &mut Events) -> Result<(), Error> {
        let markup = self.game.markup();
        let signs = markup.marks.iter().map(|it| it.0).chain(markup.labels.iter().map(|it| it.0));
        let ends = markup.lines.iter().chain(&markup.arrows).flatten().copied();
        match signs.chain(ends).any(|it| it == point) {
            true => {
                self.change(&format!("mark none {}\n", self.game.coordinates().name(point)), events)
            }
            false => Ok(()),
        }
    }

    fn draw_to(&mut self, point: Point, events: &mut Events) -> Result<(), Error> {
        match self.anchor.take() {
            None => self.anchor = Some(point),
            Some(first) if first == point => {}
            Some(first) => {
                let [from, to] = [first, point].map(|it| self.game.coordinates().name(it));
                self.change(&format!("{} {from} {to}\n", self.tool.name()), events)?;
            }
        }
        Ok(())
    }

    pub(super) fn set_stone(
        &mut self,
        point: Point,
        stone: Option<Color>,
        events: &mut Events,
    ) -> Result<(), Error> {
        let mut edited = self.game.line_only();
        edited.place(point, stone).map_err(|why| refusal(&edited, why))?;
        self.change(&edited.diagram(), events)
    }

    /// Follows the record if it has this move, and else adds it as a variation.
    pub(super) fn play(&mut self, played: Move, events: &mut Events) -> Result<(), Error> {
        self.ran_at = None;
        if !self.try_in_exercise(played, events)? && !self.follow_move(played) {
            // A resignation ends the game, but not the study of it.
            let (bare, turn) = (self.game.line_only(), self.game.turn());
            bare.check(turn, played).map_err(|why| refusal(&bare, why))?;
            let word = if self.game.check(turn, played).is_ok() { "play" } else { "force" };
            let name = self.game.coordinates().move_name(played);
            self.change(&format!("{word} {} {name}\n", turn.word()), events)?;
        }
        Ok(())
    }

    /// Says whether the record goes on with this move.
    pub(super) fn follow_move(&mut self, played: Move) -> bool {
        let ways = self.game.variations();
        let way = ways.iter().position(|way| way.is_some_and(|(_, known)| known == played));
        way.inspect(|&way| {
            self.game.forward(way);
            self.arrive();
        })
        .is_some()
    }

    pub(super) fn change(&mut self, lines: &str, events: &mut Events) -> Result<(), Error> {
        let outcome = self.change_by(Sheet::parse("", lines)?.entries(), events);
        outcome.map_err(|error| Error::new(error.message().clone()))
    }

    pub(super) fn change_by(
        &mut self,
        entries: &[Entry],
        events: &mut Events,
    ) -> Result<(), Error> {
        let mut game = self.game.clone();
        let mut lines = match game.step() == self.history.recorded_at {
            true => String::new(),
            false => line("goto", game.address_of(game.step())),
        };
        let mut is_restarted = false;
        for entry in entries {
            is_restarted |= game.apply(entry)? == Applied::Restarted;
            lines += &if entry.is("board") { game.diagram() } else { format!("{entry}\n") };
        }
        // What is kept stays in its order, and the next move played beside it comes after it.
        if game.move_count() > self.game.move_count() || is_restarted {
            game.set_studied(true);
            lines += "study\n";
        }
        let History { earlier, later, .. } = &mut self.history;
        later.clear();
        earlier.push(std::mem::replace(&mut self.game, game));
        earlier.drain(..earlier.len().saturating_sub(UNDOS));
        self.changed((!is_restarted).then_some(lines), events);
        Ok(())
    }

    pub(super) fn undo(&mut self, events: &mut Events) -> Result<(), Error> {
        let game = self.history.earlier.pop().ok_or_else(|| Error::new(msg!("nothing-to-undo")))?;
        self.history.later.push(std::mem::replace(&mut self.game, game));
        self.changed(None, events);
        Ok(())
    }

    pub(super) fn redo(&mut self, events: &mut Events) -> Result<(), Error> {
        let game = self.history.later.pop().ok_or_else(|| Error::new(msg!("nothing-to-redo")))?;
        self.history.earlier.push(std::mem::replace(&mut self.game, game));
        self.changed(None, events);
        Ok(())
    }

    /// The record gets `lines`, or with none the whole sheet.
    fn changed(&mut self, lines: Option<String>, events: &mut Events) {
        if lines.is_none() {
            self.game.set_studied(true);
        }
        let lines = lines.unwrap_or_else(|| match sheet(&self.game) {
            sheet if sheet.len() <= LARGEST_REWRITE => format!("new\n{sheet}"),
            sheet => {
                events.push(Event::Finished(true));
                events.push(Event::Closed);
                events.push(Event::Began { kind: Kind::Go, sheet, continues: false });
                String::new()
            }
        });
        events.push(Event::Wrote(lines));
        events.push(Event::Finished(false));
        (self.history.recorded_at, self.history.has_unsaved) = (self.game.step(), true);
        (self.line, self.details) = (self.game.line(), details(&self.game));
        self.exercise.take_if(|it| it.hides_the_record());
        self.arrive();
        self.opinions.keep_what_holds(&self.game, events);
    }
}

/// A click on a stone of the tool's own colour takes it off.
fn other_than(stone: Option<Color>, color: Color) -> Option<Color> {
    (stone != Some(color)).then_some(color)
}

fn refusal(game: &Game, why: banmen_go::Illegal) -> Error {
    Error::new(why.explanation(game.coordinates()))
}

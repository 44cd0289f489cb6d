//! A game of Go while it is being played.

mod show;

use banmen_go::{Applied, Color, Game, Move, Point, Score};
use banmen_sheet::write::{comment, line};
use banmen_sheet::{Entry, Error};

use super::Outbox;
use crate::{Answer, Effect, GoAdvice, Kind, Question};

/// What an engine has been asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Move,
    Study,
    /// The dead stones of a game that has ended.
    Ending,
    /// The dead stones for a count in the middle of the game.
    Count,
}

pub(crate) struct GoSession {
    pub(crate) game: Game,
    pub(crate) origin: Game,
    /// The game that its record opens as, if it opens.
    recorded: Option<Game>,
    pub(crate) cursor: Point,
    pub(crate) hover: Option<Point>,
    pub(crate) typed: String,
    /// While editing: the game before the edit began.
    unedited: Option<Game>,
    is_guess: bool,
    /// The computer waits for the user: an engine has failed, or two are being watched.
    pub(crate) is_halted: bool,
    pub(crate) shows_chances: bool,
    shows_hint: bool,
    level: u8,
    asked: Option<(u64, Wish)>,
    advice: Option<GoAdvice>,
    count: Option<Score>,
}

impl GoSession {
    pub(crate) fn new(
        game: Game,
        is_guess: bool,
        continues: bool,
        level: u8,
        out: &mut Outbox,
    ) -> Self {
        let sheet = game.to_sheet();
        let recorded = sheet.parse().ok();
        out.begin(Kind::Go, sheet, continues);
        Self {
            recorded,
            origin: game.clone(),
            cursor: Point::new(game.size().width() / 2, game.size().height() / 2),
            hover: None,
            typed: String::new(),
            unedited: is_guess.then(|| game.clone()),
            is_guess,
            is_halted: false,
            shows_chances: false,
            shows_hint: false,
            level,
            asked: None,
            advice: None,
            count: None,
            game,
        }
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.unedited.is_some()
    }

    /// Whether both have passed, so that stones can be marked dead.
    pub(crate) fn is_counting(&self) -> bool {
        self.game.is_over()
            && matches!(self.game.outcome(), None | Some(banmen_go::Outcome::Counted(_)))
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.game.settings.com[self.game.turn()] && !self.game.is_over()
    }

    /// Asks an engine for whatever the position calls for, unless one is already at work.
    pub(crate) fn prod(&mut self, level: u8, out: &mut Outbox) {
        self.level = level;
        if self.asked.is_some() || self.is_editing() {
            return;
        }
        if self.is_counting() && self.game.dead().is_none() {
            self.wish(Wish::Ending, out);
        } else if self.is_computers_turn() && !self.is_halted {
            self.wish(Wish::Move, out);
        } else if (self.shows_chances || self.shows_hint)
            && self.advice.is_none()
            && !self.game.is_over()
        {
            self.wish(Wish::Study, out);
        }
    }

    pub(crate) fn ask_for_move(&mut self, out: &mut Outbox) {
        if self.game.is_over() {
            out.warn("The game is over; `undo` goes back into it")
        } else {
            self.wish(Wish::Move, out)
        }
    }

    pub(crate) fn ask_for_hint(&mut self) {
        self.shows_hint = true;
    }

    pub(crate) fn ask_for_count(&mut self, out: &mut Outbox) {
        if self.game.dead().is_some() {
            out.say(self.game.score())
        } else {
            self.wish(Wish::Count, out)
        }
    }

    pub(crate) fn hear(&mut self, id: u64, answer: Result<Answer, String>, out: &mut Outbox) {
        let Some((_, wish)) = self.asked.take_if(|(asked, _)| *asked == id) else { return };
        match (answer, wish) {
            (Ok(Answer::Go(GoAdvice { choice: Some(played), .. })), Wish::Move) => {
                self.is_halted = !self.play(played, out);
            }
            (Ok(Answer::Go(_)), Wish::Move) => self.resign(self.game.turn(), out),
            (Ok(Answer::Go(advice)), _) => self.advice = Some(advice),
            (Ok(Answer::Dead(stones)), Wish::Ending) => {
                self.game.set_dead(&stones);
                self.changed(self.game.dead_line(), out);
            }
            (Ok(Answer::Dead(stones)), _) => {
                let score = Score::new(&self.game, &stones);
                out.say(&score);
                (self.count, out.notice) = (Some(score), None);
            }
            (fault, _) => {
                (self.is_halted, self.shows_chances, self.shows_hint) = (true, false, false);
                if wish == Wish::Ending {
                    self.game.set_dead(&[]);
                }
                out.warn(fault.err().unwrap_or_default());
            }
        }
    }

    /// Plays for the side whose turn it is, or says why that is illegal.
    pub(crate) fn play(&mut self, played: Move, out: &mut Outbox) -> bool {
        let color = self.game.turn();
        let result = self.game.play(played);
        match result {
            Ok(()) => self.changed(self.game.move_line(color, played), out),
            Err(illegal) => out.warn(illegal.explain(self.game.coordinates())),
        }
        result.is_ok()
    }

    pub(crate) fn resign(&mut self, color: Color, out: &mut Outbox) {
        self.game.resign(color);
        self.changed(line("resign", color.word()), out);
    }

    /// Takes back moves until it is a person's turn in a game that is going on.
    pub(crate) fn undo(&mut self, out: &mut Outbox) {
        let com = self.game.settings.com;
        let mut undone = usize::from(self.game.undo());
        while undone < 2 && self.is_computers_turn() && com.black != com.white && self.game.undo() {
            undone += 1;
        }
        if undone == 0 {
            return out.warn("There is no move to undo");
        }
        self.changed("undo\n".repeat(undone), out);
        self.is_halted = com.black && com.white;
    }

    pub(crate) fn toggle_dead(&mut self, point: Point, out: &mut Outbox) {
        if self.game.board().get(point).is_some() {
            self.game.toggle_dead(point);
            self.changed(self.game.dead_line(), out);
        }
    }

    pub(crate) fn begin_edit(&mut self, out: &mut Outbox) {
        self.forget(out);
        self.unedited = Some(self.game.clone());
    }

    /// Ends an edit. It goes through the lines that the record gets, so the two cannot differ.
    pub(crate) fn end_edit(&mut self, keeps: bool, out: &mut Outbox) {
        let Some(before) = self.unedited.take() else { return };
        let edited = std::mem::replace(&mut self.game, before);
        let board = (edited.board() != self.game.board()).then(|| edited.diagram());
        let is_turned = board.is_some() || edited.turn() != self.game.turn();
        let lines = board.into_iter().chain(is_turned.then(|| line("turn", edited.turn().word())));
        let sheet = banmen_sheet::Sheet::parse("", &lines.filter(|_| keeps).collect::<String>());
        if let Err(error) =
            sheet.and_then(|it| it.entries().iter().try_for_each(|it| self.apply(it, out)))
        {
            out.warn(error.brief());
        }
        self.is_guess = false;
    }

    /// Carries out a line from the console.
    pub(crate) fn apply(&mut self, entry: &Entry, out: &mut Outbox) -> Result<(), Error> {
        if entry.is("undo") {
            return entry.bare().map(|()| self.undo(out));
        }
        self.end_edit(true, out);
        let applied = self.game.apply(entry)?;
        let text = match self.game.last_move() {
            _ if entry.is("board") => self.game.diagram(),
            Some((color, played)) if entry.is("play") || entry.is("pass") => {
                self.game.move_line(color, played)
            }
            _ => format!("{entry}\n"),
        };
        // Settings may come in any order before the first move, so the sheet is begun afresh.
        let is_unplayed =
            self.game.move_count() + self.origin.move_count() + self.game.steps_ahead() == 0;
        if applied == Applied::Restarted || is_unplayed && !Kind::Go.is_move(entry) {
            out.set_finished(true);
            out.close_record();
            self.forget(out);
            *self = Self {
                shows_chances: self.shows_chances,
                ..Self::new(self.game.clone(), false, false, self.level, out)
            };
        } else if applied == Applied::Setting {
            self.forget(out);
            self.is_halted = false;
            self.record(text, out);
        } else {
            self.changed(text, out);
        }
        Ok(())
    }

    pub(crate) fn forget(&mut self, out: &mut Outbox) {
        out.cancel(self.asked.take().map(|(id, _)| id));
        (self.advice, self.count, self.shows_hint) = (None, None, false);
    }

    fn wish(&mut self, wish: Wish, out: &mut Outbox) {
        out.cancel(self.asked.take().map(|(id, _)| id));
        let game = Box::new(self.game.clone());
        let question = match wish {
            Wish::Move => {
                let engine = game.settings.engine[game.turn()].clone();
                Question::GoMove { game, engine, level: self.level }
            }
            Wish::Study => Question::GoStudy(game),
            Wish::Ending | Wish::Count => Question::DeadStones(game),
        };
        self.asked = Some((out.ask(question), wish));
    }

    /// Appends `lines` to the record. A file's game has steps that a sheet lacks, so an `undo` can
    /// mean something else there; the record then starts afresh.
    fn record(&mut self, mut lines: String, out: &mut Outbox) {
        let Some(recorded) = &mut self.recorded else { return out.write(lines) };
        let is_applied = banmen_sheet::Sheet::parse("", &lines)
            .is_ok_and(|sheet| sheet.entries().iter().all(|it| recorded.apply(it).is_ok()));
        let state = |game: &Game| (game.turn(), game.move_count(), game.captures(), game.is_over());
        if !is_applied
            || recorded.board() != self.game.board()
            || state(recorded) != state(&self.game)
        {
            lines = format!("new\n{}", self.game.to_sheet());
            self.recorded = lines.parse().ok();
        }
        out.write(lines);
    }

    /// The position has changed by `lines`. The log gets the board too, and the counts at the end.
    fn changed(&mut self, lines: String, out: &mut Outbox) {
        self.forget(out);
        (self.is_halted, out.notice) = (false, None);
        self.record(lines, out);
        out.set_finished(self.game.is_over());
        let report = match self.game.outcome() {
            _ if self.game.dead().is_some() => comment(&self.game.score().to_string()),
            Some(outcome) => comment(&outcome.describe()),
            None => self.game.diagram(),
        };
        out.effects.push(Effect::Log(report));
    }
}

//! A game of falling blocks while it is being played.

mod controls;
mod pilot;
mod practice;
mod rival;
mod show;

use banmen_blocks::{Game, Mode, Rule, Step};
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error};

pub(crate) use controls::Controls;
use pilot::Pilot;
use practice::Practice;
use rival::Rival;

use super::Outbox;
use crate::view::Well;
use crate::{Answer, Effect, Kind, Record, Score, Settings};

/// A countdown is three beats of this length.
const BEAT_MS: u64 = 500;
/// A clock that shows milliseconds is redrawn this often. It is prime, so that every digit runs.
const TICK_MS: u64 = 47;

/// What a game waits for before its clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Nothing,
    /// This many more milliseconds.
    Countdown(u64),
    Space,
}

pub(crate) struct BlocksSession {
    pub(crate) game: Game,
    /// What starting again starts from, and whether it then gets a new seed.
    pub(crate) origin: (Game, bool),
    pub(crate) start: Start,
    pub(crate) controls: Controls,
    pub(crate) practice: Practice,
    /// The app's time when the clock was last read; `None` while it is stopped.
    clock: Option<u64>,
    /// The steps, milliseconds and pieces that the record has.
    written: (usize, u64, u32),
    rival: Option<Rival>,
    pilot: Option<Pilot>,
    /// Why a bot stopped.
    bot_fault: Option<String>,
    /// The score that it earned, once it is over.
    score: Option<Score>,
}

impl BlocksSession {
    pub(crate) fn new(
        game: Game,
        is_seeded: bool,
        continues: bool,
        settings: &Settings,
        out: &mut Outbox,
    ) -> Self {
        let (mode, is_live) = (game.mode(), !out.is_line_console);
        let is_timed = mode.line_target().is_some() || mode.time_limit().is_some();
        let start = match game.rule() {
            _ if !is_live || game.ending().is_some() || mode == Mode::Watch => Start::Nothing,
            Rule::Classic => Start::Space,
            _ if is_timed || mode == Mode::Versus || continues && game.gravity() != Some(0) => {
                Start::Countdown(3 * BEAT_MS)
            }
            _ => Start::Nothing,
        };
        out.begin(Kind::Blocks, game.to_string(), continues);
        let starts_afresh = continues || game.ending().is_some();
        let origin = starts_afresh.then(|| Game::new(game.setup().clone()).ok()).flatten();
        let mut session = Self {
            origin: (origin.unwrap_or_else(|| game.clone()), !is_seeded || continues),
            start,
            controls: Controls::default(),
            practice: Practice::default(),
            clock: None,
            written: (game.steps().len(), game.now(), game.stats().pieces),
            rival: (is_live && mode == Mode::Versus).then(|| Rival::new(&game, settings)).flatten(),
            pilot: (is_live && mode == Mode::Watch)
                .then(|| Pilot::new(&settings.bot, settings.bot_level)),
            bot_fault: None,
            score: None,
            game,
        };
        if is_live
            && session.game.now() + session.game.steps().len() as u64 > 0
            && !session.is_over()
        {
            session.controls.release_all(&mut session.game);
            session.use_handling(settings);
            if !continues {
                session.unrank();
            }
        }
        session
    }

    pub(crate) fn use_handling(&mut self, settings: &Settings) {
        if !self.is_over() {
            self.game.set_handling(settings.handling);
        }
    }

    /// Keeps a game that has had help out of the best scores.
    pub(crate) fn unrank(&mut self) {
        if self.game.is_ranked() {
            _ = self.game.take(Step::Unranked);
        }
    }

    /// Runs the clock up to `now`, starting it if it was stopped.
    pub(crate) fn advance(&mut self, now: u64, out: &mut Outbox) {
        let mut ms = self.clock.replace(now).map_or(0, |last| now.saturating_sub(last));
        match self.start {
            Start::Space => return,
            Start::Countdown(left) if left > ms => return self.start = Start::Countdown(left - ms),
            Start::Countdown(left) => {
                (self.start, ms) = (Start::Nothing, ms - left);
                self.controls.press_again(&mut self.game);
            }
            Start::Nothing => {}
        }
        if self.is_over() || self.practice.cursor.is_some() {
            return;
        }
        self.game.wait(ms);
        if let Some(pilot) = &mut self.pilot {
            pilot.fly(&mut self.game, out);
        }
        if let Some(rival) = &mut self.rival {
            rival.advance(ms, &mut self.game, out);
        }
    }

    /// Stops the clock, lets go of every key, and brings the record up to date.
    pub(crate) fn stop(&mut self, out: &mut Outbox) {
        self.clock = None;
        self.controls.release_all(&mut self.game);
        if self.game.steps().len() > self.written.0 || out.is_recording {
            self.write(out);
        }
    }

    pub(crate) fn close(&mut self, out: &mut Outbox) {
        self.stop(out);
        self.forget_plans(out);
        self.rival.iter_mut().for_each(|rival| rival.pilot.forget(out));
    }

    /// Writes the record if a piece has locked, and ranks a game that has just ended.
    pub(crate) fn keep_up(&mut self, out: &mut Outbox) {
        let has_ended = self.is_over() && self.written.1 != self.game.now();
        if self.written.2 != self.game.stats().pieces || has_ended {
            self.write(out);
            self.practice.forget(out);
            if self.score.is_none()
                && let Some(score) = Score::of(&self.game)
            {
                self.score = Some(score.clone());
                out.effects.push(Effect::Record(Record::Rank(score)));
            }
        }
    }

    fn write(&mut self, out: &mut Outbox) {
        out.write(self.game.moves_since(self.written.0, self.written.1));
        self.caught_up(out);
    }

    /// Takes a piece back, or plays it again. The record keeps both the piece and this.
    pub(crate) fn undo_or_redo(&mut self, is_undo: bool, out: &mut Outbox) {
        self.write(out);
        if if is_undo { self.game.undo() } else { self.game.redo() } {
            out.write(if is_undo { "undo\n" } else { "redo\n" }.to_owned());
            self.caught_up(out);
            self.controls.release_all(&mut self.game);
            self.forget_plans(out);
        } else {
            out.say(if is_undo { "There is nothing to undo" } else { "There is nothing to redo" });
        }
    }

    /// Carries out a line from the console.
    pub(crate) fn apply(&mut self, entry: &Entry, out: &mut Outbox) -> Result<(), Error> {
        if entry.is("undo") || entry.is("redo") {
            return entry.bare().map(|()| self.undo_or_redo(entry.is("undo"), out));
        }
        self.write(out);
        self.game.apply(entry)?;
        if entry.is("comment") {
            out.write(line("comment", entry.text()));
        } else if Kind::Blocks.is_move(entry) && !out.is_line_console {
            self.unrank();
        } else if entry.is("queue") || entry.is("held") || entry.diagram().is_some() {
            self.retry_from_here();
        }
        self.write(out);
        self.forget_plans(out);
        Ok(())
    }

    pub(crate) fn hear(&mut self, id: u64, answer: Result<Answer, String>, out: &mut Outbox) {
        let flown = self.rival.as_mut().map(|rival| (&mut rival.pilot, &rival.game));
        let mut flown =
            flown.into_iter().chain(self.pilot.as_mut().map(|pilot| (pilot, &self.game)));
        match flown.find(|(pilot, _)| pilot.asked == Some(id)) {
            Some((pilot, game)) => self.bot_fault = pilot.hear(answer, game).err(),
            None => return self.hear_advice(id, answer, out),
        }
        self.bot_fault.iter().for_each(|fault| out.warn(fault));
    }

    pub(crate) fn is_over(&self) -> bool {
        let has_won = self.rival.as_ref().is_some_and(|rival| rival.game.ending().is_some());
        self.game.ending().is_some() || has_won || self.bot_fault.is_some()
    }

    /// Whether the keys move the piece.
    pub(crate) fn is_played_by_hand(&self) -> bool {
        self.pilot.is_none()
    }

    /// The app's time at which something next changes by itself.
    pub(crate) fn deadline(&self, is_smooth: bool) -> Option<u64> {
        let clock = self.clock.filter(|_| !self.is_over() && self.practice.cursor.is_none())?;
        let (game, now) = (&self.game, self.game.now());
        match self.start {
            Start::Space => return None,
            Start::Countdown(left) => return Some(clock + (left - 1) % BEAT_MS + 1),
            Start::Nothing => {}
        }
        let tick = match (game.mode().line_target(), game.mode().time_limit()) {
            (None, None) => {
                (game.rule() == Rule::Modern && game.gravity() != Some(0)).then_some(1000)
            }
            _ => Some(TICK_MS),
        };
        let times = [
            game.deadline(),
            Well::next_effect(game, is_smooth),
            tick.map(|tick| now + tick - now % tick),
            self.pilot.as_ref().and_then(Pilot::deadline),
            self.rival.as_ref().and_then(Rival::patience).map(|ms| now + ms),
        ];
        let is_out_of_time = now >= banmen_sheet::limits::GAME_MS;
        let next = times.into_iter().flatten().min().filter(|_| !is_out_of_time)?;
        Some(clock + next.saturating_sub(now))
    }

    fn caught_up(&mut self, out: &mut Outbox) {
        self.written = (self.game.steps().len(), self.game.now(), self.game.stats().pieces);
        out.set_finished(self.is_over() || self.rival.is_some() || self.pilot.is_some());
    }

    fn forget_plans(&mut self, out: &mut Outbox) {
        self.practice.forget(out);
        self.pilot.iter_mut().for_each(|pilot| pilot.forget(out));
    }
}

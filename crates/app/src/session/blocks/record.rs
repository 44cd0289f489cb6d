//! Keeping a block game's record up to date, and whether the game counts.

use banmen_blocks::{Game, Step};

use super::BlocksSession;
use crate::Score;
use crate::event::{Event, Events};
use crate::session::Seat;
use crate::training::Round;

/// How much of the game its record has.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub(super) own: Reached,
    rival: Reached,
    /// Whether there is a record at all.
    pub(super) is_begun: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Reached {
    pub(super) steps: usize,
    pub(super) ms: u64,
}

impl Reached {
    pub(super) fn by(well: &Game) -> Self {
        Self { steps: well.steps().len(), ms: well.now() }
    }
}

impl Written {
    pub(super) fn all_of(game: &Game, is_begun: bool) -> Self {
        let rival = game.rival().map(Reached::by).unwrap_or_default();
        Self { own: Reached::by(game), rival, is_begun }
    }
}

impl BlocksSession {
    /// Each lock goes into the record at once, and a game that has ended is ranked.
    pub(super) fn react(&mut self, happened: &[banmen_blocks::Event], events: &mut Events) {
        let rivals_steps = self.game.rival().map_or(0, |it| it.steps().len());
        let is_unwritten =
            self.written.own.ms != self.game.now() || self.written.rival.steps != rivals_steps;
        if !happened.is_empty() || self.is_over() && is_unwritten {
            self.write(events);
            self.follow_solution(happened, events);
        }
        if happened.iter().any(|event| matches!(event, banmen_blocks::Event::Ended(_))) {
            self.score = Score::of(&self.game);
            self.score.iter().for_each(|score| events.push(Event::Ranked(score.clone())));
        }
    }

    /// Keeps a round of training from counting.
    pub(super) fn mark_helped(&mut self) {
        self.round.iter_mut().for_each(Round::help);
    }

    /// Keeps a game that has had help out of the best scores.
    pub(super) fn unrank(&mut self) {
        if self.game.is_ranked() {
            _ = self.game.take(Step::Unranked);
        }
    }

    /// Time to think is help, in a game against the clock.
    pub(super) fn unrank_if_timed(&mut self) {
        if self.pause_costs_rank() {
            self.was_paused = true;
            self.unrank();
        }
    }

    pub(super) fn write(&mut self, events: &mut Events) {
        if self.is_in_room() {
            return;
        }
        let Written { own, rival, .. } = self.written;
        let lines = self.game.moves_since(own.steps, own.ms);
        self.record(lines + &self.game.rival_moves_since(rival.steps, rival.ms), events);
    }

    /// `lines` bring the record up to the game as it stands.
    pub(super) fn record(&mut self, lines: String, events: &mut Events) {
        let is_begun = self.written.is_begun || !lines.is_empty();
        self.written = Written::all_of(&self.game, is_begun);
        if !lines.is_empty() {
            events.push(Event::Wrote(lines));
        }
        let attempt = self.round.as_mut().and_then(|round| round.follow(&self.game));
        attempt.into_iter().for_each(|attempt| events.push(Event::Trained(attempt)));
        let is_watched = matches!(self.seat, Seat::Engine(_));
        events.push(Event::Finished(self.is_over() || is_watched || self.round.is_some()));
    }
}

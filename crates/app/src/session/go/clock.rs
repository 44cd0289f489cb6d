//! Time in a game of Go: the players' clocks, and the pace of two engines.

use banmen_go::{Color, TimeLeft};

use super::{GoSession, Wish};
use crate::command::entry;
use crate::event::{Event, Events};
use crate::view::{clock, is_on_time};

#[derive(Default)]
pub(super) struct Timer {
    now: Option<u64>,
    /// What the player whose turn it is has used of it.
    pub(super) used: u64,
    /// When the position last changed.
    moved_at: u64,
}

impl Timer {
    pub(super) fn begin_turn(&mut self) {
        (self.used, self.moved_at) = (0, self.now.unwrap_or(0));
    }
}

/// `4:59`, or in byo-yomi `0:27 x3`. A second that has begun still shows.
pub(in crate::session) fn clock_face(left: TimeLeft) -> String {
    let periods = left.periods.map(|periods| format!(" x{periods}")).unwrap_or_default();
    clock(left.ms.next_multiple_of(1000), false) + &periods
}

impl GoSession {
    pub(crate) fn advance(&mut self, now: u64, events: &mut Events) {
        let passed = now - self.timer.now.replace(now).unwrap_or(now);
        if !self.clock_runs() {
            return;
        }
        self.timer.used += passed;
        if self.time_left(self.game.turn()).is_none() && self.peer.is_none() {
            let winner = if self.game.turn() == Color::Black { 'W' } else { 'B' };
            if let Err(error) = self.apply(&entry("result", format!("{winner}+T")), events) {
                events.push(Event::Failed(error.message().clone()));
            }
        }
    }

    /// When a clock shows another second, or two engines may make their next move.
    pub(crate) fn deadline(&self, pace: u64) -> Option<u64> {
        let now = self.timer.now?;
        if self.clock_runs() {
            return Some(now + (self.time_left(self.game.turn())?.ms + 999) % 1000 + 1);
        }
        (self.is_too_soon(pace) && !self.is_held).then_some(self.timer.moved_at + pace)
    }

    /// Whether two engines should wait, for someone to see the last move.
    pub(super) fn is_too_soon(&self, pace: u64) -> bool {
        self.is_live
            && self.is_watched()
            && self.timer.now.is_some_and(|now| now < self.timer.moved_at + pace)
    }

    /// What the clock of `color` shows now, unless its flag has fallen.
    pub(super) fn time_left(&self, color: Color) -> Option<TimeLeft> {
        let used = if color == self.game.turn() { self.timer.used } else { 0 };
        self.game.settings.clock?.running(self.game.time_left(color)?, used)
    }

    /// The same as text. A flag that has fallen leaves nothing.
    pub(super) fn clock_of(&self, color: Color) -> String {
        match self.game.outcome() {
            Some(outcome) if is_on_time(&outcome) && outcome.winner() == Some(!color) => {
                clock(0, false)
            }
            _ => self.time_left(color).map(clock_face).unwrap_or_default(),
        }
    }

    /// What `mover` has left after the move that has just been made.
    pub(super) fn time_after_move(&self, mover: Color) -> Option<TimeLeft> {
        let clock = self.game.settings.clock.filter(|_| self.is_live)?;
        clock.after_move(self.game.time_left(mover)?, self.timer.used)
    }

    /// A person's waits for the first move, and stops under a menu. An engine's runs while it thinks.
    /// In a room it only shows the room's.
    fn clock_runs(&self) -> bool {
        let is_thinking = match self.is_computers_turn() {
            _ if self.peer.is_some() => {
                self.room_phase() == Some(banmen_room::wire::Phase::Playing)
            }
            true => matches!(self.asked, Some((_, Wish::Move))),
            false => !self.is_paused && !self.is_editing() && self.game.move_count() > 0,
        };
        self.is_live && self.game.settings.clock.is_some() && !self.game.is_over() && is_thinking
    }
}

//! A game at one moment, with no memory of how it came there.

use banmen_fsm::{Machine, Next};

use crate::active::Active;
use crate::phase::{Appearing, Clearing, Cue, Falling, Landed, Over, Phase};
use crate::table::Table;
use crate::{Action, Delay, Ending, MS, Micros, Placed, Setup, Step, Timing};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Play {
    pub(crate) table: Table,
    phase: Machine<Phase>,
}

impl Play {
    pub(crate) fn new(setup: &Setup) -> Self {
        let mut table = Table::new(setup);
        let first = match setup.piece {
            Some(placed) => {
                if setup.queue.first() == Some(&placed.piece) {
                    table.dealer.deal();
                }
                Phase::from(Falling(Active::new(setup.rule.respelled(placed))))
            }
            None => Phase::from(Appearing(None)),
        };
        let mut play = Self { phase: Machine::start_in(first, (), &mut table), table };
        play.settle();
        play
    }

    pub(crate) fn phase(&self) -> &Phase {
        self.phase.current()
    }

    pub(crate) fn piece(&self) -> Option<Placed> {
        self.phase().active().map(|active| active.placed)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if let Phase::Over(Over(ending)) = self.phase() { Some(*ending) } else { None }
    }

    /// When something next happens by itself.
    pub(crate) fn deadline(&self) -> Option<Micros> {
        let table = &self.table;
        let (fall, keys) = (table.gravity.next, table.keys.deadline(table.now));
        let times = match self.phase() {
            Phase::Falling(_) => [fall, keys, None],
            Phase::Landed(Landed(active)) => {
                [fall.filter(|_| !table.rules.is_guideline()), keys, active.lock_at]
            }
            Phase::Clearing(Clearing(until)) => [fall, Some(*until), None],
            Phase::Appearing(_) | Phase::Over(_) => return None,
        };
        let mode = [table.mode.time_limit().map(|ms| ms * MS), table.next_rain()];
        times.into_iter().chain(mode).flatten().min()
    }

    /// Runs the clock to `until`, or to the end of the game.
    pub(crate) fn advance(&mut self, until: Micros) {
        while let Some(at) = self.deadline().filter(|&at| at <= until) {
            self.table.now = at;
            if self.table.mode.time_limit().is_some_and(|ms| at >= ms * MS) {
                self.phase.apply(Next::reset(Over(Ending::Finished)), &mut self.table);
            } else if self.table.next_rain().is_some_and(|rain| at >= rain) && self.table.rain() {
                self.phase.apply(Next::reset(Over(Ending::ToppedOut)), &mut self.table);
            }
            self.settle();
        }
        if self.ending().is_none() {
            self.table.now = until;
        }
    }

    /// Takes a step that [`Game`](crate::Game) has found possible.
    pub(crate) fn take(&mut self, step: &Step) {
        let table = &mut self.table;
        match *step {
            Step::Tap(action) => self.act(action, true),
            Step::Press(action) if table.keys.press(action, table.now) => self.act(action, false),
            Step::Press(_) => {}
            Step::Release(action) => table.keys.release(action, table.now),
            Step::Garbage(rows, hole) => {
                let delay = Micros::from(table.rules.parts().garbage_delay) * MS;
                table.waiting.add(rows, hole, table.now + delay);
            }
            Step::Paint(cell, tile) => table.board.set(cell, tile),
            Step::Board(ref board) => table.board = board.clone(),
            Step::Queue(ref queue) => {
                table.dealer.give(queue);
                table.target = None;
                self.phase.apply(Next::reset(Appearing(None)), table);
            }
            Step::Held(piece) => (table.held, table.has_held) = (piece, false),
            Step::Piece(placed) => {
                table.restart_fall();
                let active = Active::new(table.rules.preset().respelled(placed));
                self.phase.apply(Next::reset(Falling(active)), table);
            }
            Step::Gravity(fixed) => {
                table.gravity.fixed = fixed;
                table.restart_fall();
            }
            Step::Level(level) => table.first_level = level,
            Step::Warp(warp) => table.warp = warp,
            Step::Das(ms) => table.keys.handling.set(Timing::Das, Delay::whole(ms)),
            Step::Arr(ms) => table.keys.handling.set(Timing::Arr, Delay::whole(ms)),
            Step::SoftDrop(ms) => table.keys.handling.set(Timing::SoftDrop, Delay::whole(ms)),
            Step::Timing(timing, delay) => table.keys.handling.set(timing, delay),
            Step::GiveUp if !matches!(self.phase.current(), Phase::Over(_)) => {
                self.phase.apply(Next::reset(Over(Ending::ToppedOut)), table)
            }
            Step::Unranked | Step::GiveUp => {}
        }
        if matches!(step, Step::Paint(..) | Step::Board(_)) {
            self.make_room();
        }
        self.settle();
    }

    fn act(&mut self, action: Action, is_tap: bool) {
        if !self.table.rules.allows(action) || self.ending().is_some() {
            return;
        }
        self.table.presses += 1;
        if let Some(active) = self.phase.current_mut().active_mut() {
            let beyond = active.placed.moved(if action == Action::Left { -2 } else { 2 }, 0);
            if is_tap {
                active.spent.tap(action, !self.table.board.fits(beyond));
            } else {
                active.spent.press(action);
            }
        }
        self.phase.update(&mut self.table, Cue::Act(action));
    }

    /// After the board has changed under it, a piece starts again and a lost game goes on.
    fn make_room(&mut self) {
        let piece = self.piece();
        let is_lost = self.ending() == Some(Ending::ToppedOut);
        if is_lost || piece.is_some_and(|placed| !self.table.fits(placed)) {
            self.table.restart_fall();
            self.phase.apply(Next::reset(Appearing(piece.map(|it| it.piece))), &mut self.table);
        }
    }

    /// Does what is due now, for the piece in play and for each one that follows it at once.
    fn settle(&mut self) {
        loop {
            let before = (self.table.stats.pieces, self.piece().is_some());
            self.phase.update(&mut self.table, Cue::Time);
            if before == (self.table.stats.pieces, self.piece().is_some()) {
                return;
            }
        }
    }
}

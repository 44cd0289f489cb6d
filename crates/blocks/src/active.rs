//! The piece in play: how it moves, falls and comes to lock.

use crate::finesse::Spent;
use crate::rule::Locking;
use crate::table::Table;
use crate::{Action, MS, Micros, Mode, Placed, Spin};

/// A blocked fall locks in the older rule sets, so a held key there may not be instant.
const SLOWEST_OLD_SOFT_DROP_MS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Active {
    pub(crate) placed: Placed,
    /// What the last successful move makes of a lock here.
    pub(crate) spin: Spin,
    pub(crate) spent: Spent,
    pub(crate) lock_at: Option<Micros>,
    pub(crate) dropped_rows: u32,
    /// Moves since it first landed at this depth.
    resets: Option<u8>,
    lowest: i32,
    /// The blocked sideways move that `warp` remembers.
    slip: i32,
}

/// What a move leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Blocked,
    Moved,
    Locks,
}

impl Active {
    pub(crate) fn new(placed: Placed) -> Self {
        let (spin, spent, lowest) = (Spin::None, Spent::default(), placed.bottom());
        Self { placed, spin, spent, lock_at: None, dropped_rows: 0, resets: None, lowest, slip: 0 }
    }

    pub(crate) fn is_resting(&self, table: &Table) -> bool {
        !table.fits(self.placed.moved(0, -1))
    }

    pub(crate) fn act(&mut self, action: Action, table: &mut Table) -> Outcome {
        let is_guideline = table.rules.is_guideline();
        match action {
            Action::Left => self.shift(-1, table),
            Action::Right => self.shift(1, table),
            Action::Cw => self.rotate(1, table),
            Action::Flip => self.rotate(2, table),
            Action::Ccw => self.rotate(3, table),
            Action::Down => {
                let outcome = self.fall(table);
                if is_guideline && outcome == Outcome::Moved {
                    table.stats.score += 1;
                    table.restart_fall();
                }
                outcome
            }
            Action::Drop => {
                while self.fall(table) == Outcome::Moved {
                    table.stats.score += 2;
                    self.dropped_rows += 1;
                }
                Outcome::Locks
            }
            Action::Hold => Outcome::Blocked,
        }
    }

    /// Does everything that is due at this moment: the lock, falls, and held keys.
    pub(crate) fn catch_up(&mut self, table: &mut Table) -> Outcome {
        loop {
            self.start_lock_if_landed(table);
            if self.lock_at.is_some_and(|at| at <= table.now) && self.is_resting(table) {
                return Outcome::Locks;
            }
            let steps = [Self::pull, Self::repeat_down, Self::repeat_shift];
            match steps.iter().map(|step| step(self, table)).find(|&it| it != Outcome::Blocked) {
                Some(Outcome::Moved) => {}
                outcome => return outcome.unwrap_or(Outcome::Blocked),
            }
        }
    }

    fn pull(&mut self, table: &mut Table) -> Outcome {
        if table.gravity.next.is_none_or(|at| at > table.now) {
            return Outcome::Blocked;
        }
        table.restart_fall();
        self.fall(table)
    }

    fn repeat_down(&mut self, table: &mut Table) -> Outcome {
        let is_guideline = table.rules.is_guideline();
        if !table.keys.is_down_due(table.now) || is_guideline && self.is_resting(table) {
            return Outcome::Blocked;
        }
        table.keys.dropped(table.now, if is_guideline { 0 } else { SLOWEST_OLD_SOFT_DROP_MS });
        self.act(Action::Down, table)
    }

    fn repeat_shift(&mut self, table: &mut Table) -> Outcome {
        let Some(action) = table.keys.due_shift(table.now) else { return Outcome::Blocked };
        let outcome = self.act(action, table);
        if outcome == Outcome::Moved {
            table.keys.shifted(table.now);
        }
        outcome
    }

    fn start_lock_if_landed(&mut self, table: &Table) {
        let waits_for_drop = matches!(table.mode, Mode::Practice | Mode::Finesse | Mode::Watch)
            && table.gravity.fixed == Some(0);
        let (traits, delay) = (table.traits(), Micros::from(table.rules.parts().lock_delay) * MS);
        if traits.locking == Locking::AfterLanding && !waits_for_drop && self.is_resting(table) {
            self.resets.get_or_insert(0);
            self.lock_at.get_or_insert(table.now + delay);
        }
    }

    fn shift(&mut self, right: i32, table: &mut Table) -> Outcome {
        let outcome = self.go(self.placed.moved(right, 0), table);
        if outcome == Outcome::Blocked && table.warp {
            self.slip = right;
        }
        outcome
    }

    fn rotate(&mut self, quarters: usize, table: &mut Table) -> Outcome {
        let outcome = self.turn(quarters, table);
        if outcome == Outcome::Moved {
            table.keys.cut(table.now);
        }
        outcome
    }

    fn turn(&mut self, quarters: usize, table: &mut Table) -> Outcome {
        if !table.rules.is_guideline() {
            let rule = table.rules.preset();
            return self.go_slipping(|placed| rule.turned(placed, quarters), table);
        }
        let Some((turned, spin)) = table.rules.turn(&table.board, self.placed, quarters) else {
            return Outcome::Blocked;
        };
        self.go(turned, table);
        self.spin = spin;
        Outcome::Moved
    }

    fn fall(&mut self, table: &mut Table) -> Outcome {
        let outcome = self.go_slipping(|placed| placed.moved(0, -1), table);
        let (traits, delay) = (table.traits(), Micros::from(table.rules.parts().lock_delay) * MS);
        match (outcome, traits.locking) {
            (Outcome::Blocked, Locking::AtOnce) => return Outcome::Locks,
            (Outcome::Blocked, Locking::AfterBlockedFall) => {
                self.lock_at.get_or_insert(table.now + delay);
            }
            _ => {}
        }
        outcome
    }

    /// Makes a move together with the remembered sideways one, and then by itself.
    fn go_slipping(&mut self, step: impl Fn(Placed) -> Placed, table: &mut Table) -> Outcome {
        if self.slip != 0 && !table.rules.is_guideline() {
            self.go(step(self.placed).moved(self.slip, 0), table);
        }
        self.go(step(self.placed), table)
    }

    fn go(&mut self, to: Placed, table: &mut Table) -> Outcome {
        if !table.fits(to) {
            return Outcome::Blocked;
        }
        let is_fall = to == self.placed.moved(0, -1);
        if table.rules.is_guideline() && self.is_resting(table) {
            table.restart_fall();
        }
        (self.placed, self.spin, self.slip) = (to, Spin::None, 0);
        if to.bottom() < self.lowest || !table.rules.is_guideline() {
            (self.lowest, self.resets, self.lock_at) = (to.bottom(), None, None);
        } else if !is_fall
            && let Some(resets) = self.resets.filter(|&it| it < table.rules.parts().lock_resets)
        {
            (self.resets, self.lock_at) = (Some(resets + 1), None);
        }
        Outcome::Moved
    }
}

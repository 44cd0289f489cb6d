//! Held keys. They repeat in game time, beside the rules, so that a record replays exactly.

use crate::{Action, MS, Micros};

/// How held keys repeat, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// From pressing left or right to the first repeat.
    pub das: u32,
    /// Between later repeats; 0 slides to the wall at once.
    pub arr: u32,
    /// Between rows while down is held; 0 reaches the floor at once.
    pub soft_drop: u32,
}

/// Sheets that name no handling depend on these figures.
impl Default for Handling {
    fn default() -> Self {
        Self { das: 140, arr: 20, soft_drop: 20 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeldKeys {
    pub(crate) handling: Handling,
    /// Left and right with the time at which each is charged, the one that counts last.
    sideways: Vec<(Action, Micros)>,
    /// From when the piece may shift again. A blocked shift waits here until it is free.
    shift_at: Micros,
    down_at: Option<Micros>,
}

impl HeldKeys {
    /// Whether the key was up, and so acts now.
    pub(crate) fn press(&mut self, action: Action, now: Micros) -> bool {
        if self.keys().any(|held| held == action) {
            return false;
        }
        match action {
            Action::Down => self.dropped(now, 0),
            Action::Left | Action::Right => {
                self.shift_at = now + Micros::from(self.handling.das) * MS;
                self.sideways.push((action, self.shift_at));
            }
            _ => {}
        }
        true
    }

    pub(crate) fn release(&mut self, action: Action, now: Micros) {
        let was_in_force = self.sideways.last().is_some_and(|&(held, _)| held == action);
        self.sideways.retain(|&(held, _)| held != action);
        if action == Action::Down {
            self.down_at = None;
        } else if was_in_force && let Some(&(_, charged)) = self.sideways.last() {
            self.shift_at = charged.max(now + Micros::from(self.handling.arr) * MS);
        }
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = Action> {
        self.sideways.iter().map(|&(action, _)| action).chain(self.down_at.map(|_| Action::Down))
    }

    pub(crate) fn due_shift(&self, now: Micros) -> Option<Action> {
        self.sideways.last().filter(|_| self.shift_at <= now).map(|&(action, _)| action)
    }

    pub(crate) fn is_down_due(&self, now: Micros) -> bool {
        self.down_at.is_some_and(|at| at <= now)
    }

    pub(crate) fn shifted(&mut self, now: Micros) {
        self.shift_at = now + Micros::from(self.handling.arr) * MS;
    }

    pub(crate) fn dropped(&mut self, now: Micros, at_least_ms: u32) {
        self.down_at = Some(now + Micros::from(self.handling.soft_drop.max(at_least_ms)) * MS);
    }

    /// The next time after `now` at which a key repeats.
    pub(crate) fn deadline(&self, now: Micros) -> Option<Micros> {
        let shift = self.sideways.last().map(|_| self.shift_at);
        [shift, self.down_at].into_iter().flatten().filter(|&at| at > now).min()
    }
}

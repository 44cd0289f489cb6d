//! Held keys. They repeat in game time, beside the rules, so that a record replays exactly.

use crate::{Action, Handling, MS, Micros, Timing};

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
                self.shift_at = now + self.handling.micros(Timing::Das);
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
            self.shift_at = charged.max(now + self.handling.micros(Timing::Arr));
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
        self.shift_at = now + self.handling.micros(Timing::Arr);
    }

    pub(crate) fn dropped(&mut self, now: Micros, at_least_ms: u32) {
        let least = Micros::from(at_least_ms) * MS;
        self.down_at = Some(now + self.handling.micros(Timing::SoftDrop).max(least));
    }

    /// A piece has turned or appeared, so a held left or right rests.
    pub(crate) fn cut(&mut self, now: Micros) {
        self.shift_at = self.shift_at.max(now + self.handling.micros(Timing::DasCut));
    }

    /// The next time after `now` at which a key repeats.
    pub(crate) fn deadline(&self, now: Micros) -> Option<Micros> {
        let shift = self.sideways.last().map(|_| self.shift_at);
        [shift, self.down_at].into_iter().flatten().filter(|&at| at > now).min()
    }
}

//! Notices a Go engine that thinks on its opponent's turn.

use std::time::{Duration, Instant};

/// Reading a CPU time costs more than refereeing a move, so it waits for turns as long as this.
const LONG_TURN: Duration = Duration::from_millis(2);
/// An engine may tidy up after its move. More than both of these in one game is thought.
const LEAST: Duration = Duration::from_millis(50);
const LEAST_SHARE: f64 = 0.05;

/// What one engine has done while it waited, in one game.
#[derive(Clone, Copy, Default)]
pub(super) struct Pondering {
    cpu: Duration,
    waited: Duration,
    was_last_turn_short: bool,
}

impl Pondering {
    /// Runs the opponent's `turn`. `cpu` reads the CPU time of the engine that waits.
    pub(super) fn during<T>(
        &mut self,
        cpu: impl Fn() -> Option<Duration>,
        turn: impl FnOnce() -> T,
    ) -> T {
        let before = if self.was_last_turn_short { None } else { cpu() };
        let since = Instant::now();
        let result = turn();
        let waited = since.elapsed();
        if let Some(used) = before.and_then(|before| cpu()?.checked_sub(before)) {
            (self.cpu, self.waited) = (self.cpu + used, self.waited + waited);
        }
        self.was_last_turn_short = waited < LONG_TURN;
        result
    }

    /// The milliseconds of CPU that it used, if they were more than tidying up.
    pub(super) fn ms(self) -> Option<u64> {
        (self.cpu >= LEAST.max(self.waited.mul_f64(LEAST_SHARE)))
            .then_some(self.cpu.as_millis() as u64)
    }
}

//! One player's time, and how much of it a move may take.

/// Seconds that are never planned with, for the pipe, the network and a busy machine.
const LAG: f64 = 0.15;
/// Seconds that even a hurried move is taken to cost.
const HURRIED_MOVE: f64 = 0.02;

/// Main time, then Canadian overtime. Japanese overtime is a period of one stone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Clock {
    /// The whole main time; `None` if there is no limit.
    main: Option<f64>,
    /// Seconds for so many stones.
    period: Option<(f64, u32)>,
    /// Whether `time_left` counts periods rather than stones.
    is_japanese: bool,
    /// Seconds left, and the stones to play in them: 0 in main time.
    left: Option<(f64, u32)>,
}

impl Clock {
    /// A clock as `time_settings` describes it.
    pub(super) fn new(main: f64, period: f64, stones: u32) -> Clock {
        if period > 0.0 && stones == 0 || main + period == 0.0 {
            return Clock::default();
        }
        let period = (period > 0.0).then_some((period, stones));
        Clock { main: Some(main), period, ..Clock::default() }.restarted()
    }

    pub(super) fn japanese(main: f64, period: f64, periods: u32) -> Clock {
        let period = if periods == 0 { 0.0 } else { period };
        Clock { is_japanese: true, ..Clock::new(main, period, 1) }
    }

    pub(super) fn restarted(self) -> Clock {
        let mut clock = Clock { left: self.main.map(|main| (main, 0)), ..self };
        clock.spend(0.0);
        clock
    }

    /// Takes the controller's word for what is left.
    pub(super) fn set_left(&mut self, seconds: f64, stones: u32) {
        // Some controllers report a time of zero when there is no limit.
        if self.main.is_some() || seconds > 0.0 {
            self.left = Some((seconds, if self.is_japanese { stones.min(1) } else { stones }));
        }
    }

    /// Counts a move, for controllers that never say what is left.
    pub(super) fn spend(&mut self, seconds: f64) {
        let Some((left, stones)) = self.left else { return };
        self.left = match (left - seconds, stones, self.period) {
            (left, 0, Some((period, stones))) if left <= 0.0 => Some((period + left, stones)),
            (_, 1, Some(period)) => Some(period),
            (left, stones, _) => Some((left, stones.saturating_sub(1))),
        };
    }

    /// The seconds to think for with so many empty points, if there is a limit.
    pub(super) fn allowance(&self, empty_points: usize) -> Option<f64> {
        let safe = |seconds: f64, moves: f64| (0.9 * seconds - LAG) / moves - HURRIED_MOVE;
        let (left, stones) = self.left?;
        let moves = 8.0 + empty_points as f64 / 4.0;
        let seconds = match (stones, self.period) {
            (0, None) => safe(left, moves) - HURRIED_MOVE,
            (0, Some((period, stones))) => left / moves + safe(period, stones.into()),
            _ => safe(left, stones.into()),
        };
        Some(seconds.max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_never_runs_out_of_time() {
        for (main, period, stones) in
            [(10.0, 0.0, 0), (600.0, 0.0, 0), (0.0, 1.0, 1), (30.0, 20.0, 25)]
        {
            let mut clock = Clock::new(main, period, stones);
            for played in 0..220_usize {
                let taken = clock.allowance(361_usize.saturating_sub(2 * played)).unwrap() + 0.01;
                let (left, stones) = clock.left.unwrap();
                assert!(taken < left + if stones == 0 { period } else { 0.0 }, "{clock:?}");
                clock.spend(taken);
            }
        }
    }

    #[test]
    fn a_period_without_stones_means_no_limit() {
        assert_eq!(Clock::new(0.0, 1.0, 0).allowance(81), None);
    }
}

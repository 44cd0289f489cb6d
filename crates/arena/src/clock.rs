//! How long a player in a match may think.

use std::time::Duration;

use banmen_go::{TimeControl, TimeLeft};

/// A block bot has no say in its time, so each move gets this share of what its clock holds.
const MOVES_TO_GO: u32 = 30;
/// With no time set, a block bot thinks for this long, and a Go engine for as long as it likes up to this.
const USUAL_THINKING: Duration = Duration::from_millis(100);
const UNTIMED: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    Untimed,
    PerMove(Duration),
    Running(TimeControl, TimeLeft),
}

impl Clock {
    pub(crate) fn control(self) -> Option<TimeControl> {
        if let Self::Running(control, _) = self { Some(control) } else { None }
    }

    pub(crate) fn left(self) -> Option<TimeLeft> {
        if let Self::Running(_, left) = self { Some(left) } else { None }
    }

    /// The time for each move. GTP has only whole seconds, so an engine is told, and allowed, the
    /// next whole one.
    pub(crate) fn seconds_a_move(self) -> Option<u64> {
        let Self::PerMove(time) = self else { return None };
        Some(time.as_millis().div_ceil(1000).max(1) as u64)
    }

    /// The longest that a Go engine may take over its next move, before any grace.
    pub(crate) fn limit(self) -> Duration {
        match self {
            Self::Running(control, left) => Duration::from_millis(control.until_flag(left)),
            _ => self.seconds_a_move().map_or(UNTIMED, Duration::from_secs),
        }
    }

    /// How long a block bot thinks about its next move.
    pub(crate) fn share(self) -> Duration {
        match self {
            Self::Untimed => USUAL_THINKING,
            Self::PerMove(time) => time,
            Self::Running(control, TimeLeft { ms, .. }) => {
                let [left, increment] = [ms, control.increment_ms()].map(Duration::from_millis);
                (left / MOVES_TO_GO + increment).min(left)
            }
        }
    }

    /// Charges a move. Returns by how much it overran what the clock held.
    pub(crate) fn charge(&mut self, taken: Duration) -> Duration {
        let overrun = taken.saturating_sub(self.limit());
        let Self::Running(control, left) = self else { return Duration::ZERO };
        // A move that is forgiven leaves what one at the last moment would.
        let last_moment = match control.periods() {
            0 => TimeLeft::new(control.increment_ms(), None),
            _ => TimeLeft::new(control.period_ms(), Some(1)),
        };
        let taken_ms = taken.as_micros().saturating_add(500) / 1000;
        *left = control.after_move(*left, taken_ms as u64).unwrap_or(last_moment);
        overrun
    }
}

#[test]
fn a_clock_runs_down_and_gains_its_increment() {
    let (seconds, control) = (Duration::from_secs, "10+1".parse().unwrap());
    let mut clock = Clock::Running(control, control.start());
    assert_eq!(clock.charge(seconds(4)), seconds(0));
    assert_eq!(clock.limit(), seconds(7));
    assert_eq!(clock.charge(seconds(9)), seconds(2));
    assert_eq!(clock.limit(), seconds(1));
}

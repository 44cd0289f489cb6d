//! How long a player may think.

use std::time::Duration;

/// A block bot has no say in its time, so each move gets this share of what its clock holds.
const MOVES_TO_GO: u32 = 30;
/// With no time set, a block bot thinks for this long, and a Go engine for as long as it likes up to this.
const USUAL_THINKING: Duration = Duration::from_millis(100);
const UNTIMED: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    Untimed,
    PerMove(Duration),
    /// The time left, and what each move adds.
    Running(Duration, Duration),
}

impl Clock {
    /// GTP has only whole seconds, so an engine is told, and allowed, the next whole one.
    pub(crate) fn gtp_settings(self) -> Option<String> {
        match self {
            Self::Untimed => None,
            Self::PerMove(time) => Some(format!("time_settings 0 {} 1", whole_seconds(time))),
            Self::Running(left, _) => Some(format!("time_settings {} 0 0", whole_seconds(left))),
        }
    }

    /// The arguments of `time_left` after the colour.
    pub(crate) fn gtp_left(self) -> Option<String> {
        match self {
            Self::Untimed => None,
            Self::PerMove(time) => Some(format!("{} 1", whole_seconds(time))),
            Self::Running(left, _) => Some(format!("{} 0", whole_seconds(left))),
        }
    }

    /// The longest that a Go engine may take over its next move, before any grace.
    pub(crate) fn limit(self) -> Duration {
        match self {
            Self::Untimed => UNTIMED,
            Self::PerMove(time) | Self::Running(time, _) => {
                Duration::from_secs(whole_seconds(time))
            }
        }
    }

    /// How long a block bot thinks about its next move.
    pub(crate) fn share(self) -> Duration {
        match self {
            Self::Untimed => USUAL_THINKING,
            Self::PerMove(time) => time,
            Self::Running(left, increment) => (left / MOVES_TO_GO + increment).min(left),
        }
    }

    /// Charges a move. Returns by how much it overran what the clock held.
    pub(crate) fn charge(&mut self, taken: Duration) -> Duration {
        let Self::Running(left, increment) = self else { return Duration::ZERO };
        let overrun = taken.saturating_sub(*left);
        *left = left.saturating_sub(taken) + *increment;
        overrun
    }
}

fn whole_seconds(time: Duration) -> u64 {
    time.as_millis().div_ceil(1000).max(1) as u64
}

#[test]
fn a_clock_runs_down_and_gains_its_increment() {
    let seconds = Duration::from_secs;
    let mut clock = Clock::Running(seconds(10), seconds(1));
    assert_eq!(clock.charge(seconds(4)), seconds(0));
    assert_eq!(clock.gtp_left().as_deref(), Some("7 0"));
    assert_eq!(clock.charge(seconds(9)), seconds(2));
    assert_eq!(clock.limit(), seconds(1));
}

//! How fast pieces fall. The curves use only multiplication, which gives the same bits everywhere.

use crate::rule::Curve;
use crate::{MS, Micros};

/// From this level a modern piece falls to the floor at once.
const INSTANT_LEVEL: u32 = 20;
/// `teteris` speeds up this often.
const SPEED_UP: Micros = 3000 * MS;
/// `league` speeds up after this long.
const MARGIN: Micros = 120_000 * MS;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gravity {
    /// The sheet's own milliseconds a row, in place of the curve.
    pub(crate) fixed: Option<u32>,
    /// When the piece next falls.
    pub(crate) next: Option<Micros>,
    /// The interval of `teteris`, and how many times it has been shortened.
    shrinking: (f64, u64),
}

impl Gravity {
    pub(crate) fn new(fixed: Option<u32>) -> Self {
        Self { fixed, next: None, shrinking: (1e6, 0) }
    }

    /// Schedules the next fall one interval from `now`.
    pub(crate) fn restart(&mut self, now: Micros, curve: Curve, level: u32) {
        self.next = self.interval(now, curve, level).map(|interval| now + interval);
    }

    /// The time that a row takes: `None` if nothing falls, and 0 if falling is instant.
    fn interval(&mut self, now: Micros, curve: Curve, level: u32) -> Option<Micros> {
        Some(match (self.fixed, curve) {
            (Some(0), _) => return None,
            (Some(ms), _) => Micros::from(ms) * MS,
            (None, Curve::Steady) => 250 * MS,
            (None, Curve::Levels) if level >= INSTANT_LEVEL => 0,
            (None, Curve::Levels) => {
                let base = 0.8 - 0.007 * f64::from(level - 1);
                (1..level).fold(1e6, |interval, _| interval * base).round() as Micros
            }
            (None, Curve::Margin) => {
                let rows_a_frame = 0.02 + 0.0035 * now.saturating_sub(MARGIN) as f64 / 1e6;
                (1e6 / 60.0 / rows_a_frame).round() as Micros
            }
            (None, Curve::Shrinking) => {
                let (interval, times) = &mut self.shrinking;
                while *times < now / SPEED_UP {
                    (*interval, *times) = (*interval * 0.99, *times + 1);
                }
                (interval.round() as Micros).max(MS)
            }
        })
    }
}

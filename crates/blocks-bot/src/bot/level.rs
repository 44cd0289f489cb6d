//! How well and how fast the bot plays.

use std::time::Duration;

/// A strength from 1, a beginner, to 6, which is merciless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How hard one search tries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Pieces looked at.
    pub depth: usize,
    /// Lines kept at each piece.
    pub width: usize,
    /// Its opinion of each first placement is off by up to this much attack.
    pub blur: f32,
}

/// Name, milliseconds a piece, and effort.
const LEVELS: [(&str, u64, Effort); 6] = [
    ("beginner", 3000, Effort { depth: 1, width: 1, blur: 3.0 }),
    ("casual", 2000, Effort { depth: 1, width: 1, blur: 1.0 }),
    ("steady", 1300, Effort { depth: 2, width: 4, blur: 0.5 }),
    ("strong", 850, Effort { depth: 4, width: 16, blur: 0.1 }),
    ("expert", 500, Effort { depth: usize::MAX, width: 100, blur: 0.0 }),
    ("merciless", 250, Effort { depth: usize::MAX, width: 1000, blur: 0.0 }),
];

impl Level {
    /// The strongest, which is also the one for a hint.
    pub const MERCILESS: Self = Self(6);

    /// The level with this number, or the nearest that there is.
    pub fn new(number: u32) -> Self {
        Self(number.clamp(1, LEVELS.len() as u32) as u8)
    }

    /// One word for it.
    pub fn name(self) -> &'static str {
        LEVELS[usize::from(self.0 - 1)].0
    }

    /// How long a piece should take it against a person. The bot itself never waits.
    pub fn pace(self) -> Duration {
        Duration::from_millis(LEVELS[usize::from(self.0 - 1)].1)
    }

    pub(super) fn effort(self) -> Effort {
        LEVELS[usize::from(self.0 - 1)].2
    }
}

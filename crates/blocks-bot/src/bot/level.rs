//! How well the bot plays. It never waits; the pace against a person is up to its caller.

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

const LEVELS: [Effort; 6] = [
    Effort { depth: 1, width: 1, blur: 3.0 },
    Effort { depth: 1, width: 1, blur: 1.0 },
    Effort { depth: 2, width: 4, blur: 0.5 },
    Effort { depth: 4, width: 16, blur: 0.1 },
    Effort { depth: usize::MAX, width: 100, blur: 0.0 },
    Effort { depth: usize::MAX, width: 1000, blur: 0.0 },
];

impl Level {
    /// The strongest, which is also the one for a hint.
    pub const MERCILESS: Self = Self(6);

    /// The level with this number, or the nearest that there is.
    pub fn new(number: u32) -> Self {
        Self(number.clamp(1, LEVELS.len() as u32) as u8)
    }

    pub(super) fn effort(self) -> Effort {
        LEVELS[usize::from(self.0 - 1)]
    }
}

//! Strengths to play at.

use std::fmt;
use std::str::FromStr;

/// How well the engine plays, from 1 for a beginner's opponent to 10 for its best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// A level that there is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from {} to {}", Level::BEGINNER, Level::FULL)]
pub struct BadLevel;

/// For each level: the most playouts a move, and the chance of a move played on a whim.
const LEVELS: [(u32, f32); 10] = [
    (16, 1.0),
    (24, 0.6),
    (48, 0.3),
    (100, 0.12),
    (200, 0.0),
    (500, 0.0),
    (1_200, 0.0),
    (3_000, 0.0),
    (8_000, 0.0),
    (u32::MAX, 0.0),
];

impl Level {
    /// Plays what looks natural, without reading.
    pub const BEGINNER: Level = Level(1);
    /// Uses all the time that it is given.
    pub const FULL: Level = Level(LEVELS.len() as u8);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level, BadLevel> {
        (Level::BEGINNER.0..=Level::FULL.0)
            .contains(&number)
            .then_some(Level(number))
            .ok_or(BadLevel)
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn most_playouts(self) -> u32 {
        LEVELS[usize::from(self.0) - 1].0
    }

    pub(crate) fn whimsy(self) -> f32 {
        LEVELS[usize::from(self.0) - 1].1
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::FULL
    }
}

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Level, BadLevel> {
        Level::new(text.parse().map_err(|_| BadLevel)?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

//! Strengths to play at.

use std::fmt;
use std::str::FromStr;

/// How well the engine plays, from 1 for a beginner's opponent to 10 for the best that
/// playouts can do. With a network they go on to 13; without one, those are all the same as 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// A level that there is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from {} to {}", Level::BEGINNER, Level::STRONGEST)]
pub struct BadLevel;

/// For each level: the most playouts a move, its whimsy and its taste.
const LEVELS: [(u32, f32, f32); 10] = [
    (16, 1.0, 0.45),
    (16, 1.0, 0.7),
    (24, 0.9, 1.0),
    (48, 0.4, 1.0),
    (120, 0.1, 1.0),
    (350, 0.0, 1.0),
    (1_000, 0.0, 1.0),
    (3_000, 0.0, 1.0),
    (9_000, 0.0, 1.0),
    (u32::MAX, 0.0, 1.0),
];

/// For each level with a network: the most visits a move, and the power to which priors are raised
/// if it draws its moves by them. Such a level searches only to know when the game is ending.
const NETWORK_LEVELS: [(u32, Option<f32>); 13] = [
    (4, Some(0.25)),
    (4, Some(0.36)),
    (4, Some(0.48)),
    (4, Some(0.64)),
    (4, Some(0.9)),
    (4, Some(1.6)),
    (4, None),
    (12, None),
    (36, None),
    (100, None),
    (300, None),
    (900, None),
    (u32::MAX, None),
];

impl Level {
    /// Plays without reading, and often misses the point.
    pub const BEGINNER: Level = Level(1);
    /// With no network, uses all the time that it is given.
    pub const FULL: Level = Level(LEVELS.len() as u8);
    /// Uses all the time that it is given, with a network or without.
    pub const STRONGEST: Level = Level(NETWORK_LEVELS.len() as u8);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level, BadLevel> {
        (Level::BEGINNER.0..=Level::STRONGEST.0)
            .contains(&number)
            .then_some(Level(number))
            .ok_or(BadLevel)
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    fn with_playouts(self) -> (u32, f32, f32) {
        LEVELS[usize::from(self.min(Level::FULL).0) - 1]
    }

    pub(crate) fn most_visits(self) -> u32 {
        NETWORK_LEVELS[usize::from(self.0) - 1].0
    }

    /// How closely it follows a network's priors, if it draws its moves by them.
    pub(crate) fn network_taste(self) -> Option<f32> {
        NETWORK_LEVELS[usize::from(self.0) - 1].1
    }

    pub(crate) fn most_playouts(self) -> u32 {
        self.with_playouts().0
    }

    /// The chance that a move is played on a whim, without reading.
    pub(crate) fn whimsy(self) -> f32 {
        self.with_playouts().1
    }

    /// How closely a whim follows the priors: 1 in proportion, and 0 not at all.
    pub(crate) fn taste(self) -> f32 {
        self.with_playouts().2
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

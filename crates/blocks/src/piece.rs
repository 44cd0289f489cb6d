//! The seven pieces, and the four ways that one can face.

use std::fmt;

/// One of the seven pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Piece {
    /// Every piece, in the order of `piece as usize`.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The piece with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// Its cells relative to its centre, with y up. The centres are those of the bot protocol.
    pub const fn cells(self, facing: Orientation) -> [(i32, i32); 4] {
        let [a, b, c] = match self {
            Self::I => [(-1, 0), (1, 0), (2, 0)],
            Self::O => [(1, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (1, 0), (0, 1)],
            Self::S => [(-1, 0), (0, 1), (1, 1)],
            Self::Z => [(1, 0), (0, 1), (-1, 1)],
            Self::J => [(-1, 0), (1, 0), (-1, 1)],
            Self::L => [(-1, 0), (1, 0), (1, 1)],
        };
        [(0, 0), facing.rotate(a), facing.rotate(b), facing.rotate(c)]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The way that a piece faces. A modern piece appears facing north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Orientation {
    North,
    East,
    South,
    West,
}

impl Orientation {
    /// Every orientation, clockwise, in the order of `orientation as usize`.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// After this many quarter turns clockwise.
    #[must_use]
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters % 4) % 4]
    }

    /// Its name in a sheet and in the bot protocol.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Where an offset of a piece that faces north lies when the piece faces this way.
    pub(crate) const fn rotate(self, (x, y): (i32, i32)) -> (i32, i32) {
        match self {
            Self::North => (x, y),
            Self::East => (y, -x),
            Self::South => (-x, -y),
            Self::West => (-y, x),
        }
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

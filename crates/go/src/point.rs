//! Places on the board, and moves.

/// An intersection, counted from the top left of the picture whatever its rows are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The row, 0 at the top. It comes first so that points sort in reading order.
    pub y: u8,
    /// The column, 0 at the left.
    pub x: u8,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Point {
        Point { x, y }
    }
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Puts a stone here.
    Play(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Move::Play(point) => Some(point),
            Move::Pass => None,
        }
    }
}

//! A piece somewhere in a well.

use std::fmt;

use crate::{Orientation, Piece};

/// A column and a row, from the bottom left.
pub type Cell = (i32, i32);

/// A piece with its centre at `x`, `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placed {
    /// Which piece.
    pub piece: Piece,
    /// The way that it faces.
    pub facing: Orientation,
    /// The column of its centre, from the left.
    pub x: i32,
    /// The row of its centre, from the bottom.
    pub y: i32,
}

impl Placed {
    /// The cells that it covers.
    pub fn cells(self) -> [Cell; 4] {
        self.piece.cells(self.facing).map(|(x, y)| (self.x + x, self.y + y))
    }

    /// The same piece, `right` columns and `up` rows away.
    #[must_use]
    pub const fn moved(self, right: i32, up: i32) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    /// Whether both cover the same cells, as an O does whichever way it faces.
    pub fn covers_same(self, other: Self) -> bool {
        self.sorted() == other.sorted()
    }

    /// The same cells, spelled as facing another way, if the piece's shape allows that.
    pub fn respelled(self, facing: Orientation) -> Option<Self> {
        let other = Self { facing, ..self };
        let ((x, y), (other_x, other_y)) = (self.sorted()[0], other.sorted()[0]);
        Some(other.moved(x - other_x, y - other_y)).filter(|other| other.covers_same(self))
    }

    /// The row of its lowest cell.
    pub(crate) fn bottom(self) -> i32 {
        self.cells().into_iter().fold(self.y, |lowest, (_, y)| lowest.min(y))
    }

    fn sorted(self) -> [Cell; 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }
}

/// As a sheet writes it: `T north 4 19`.
impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.piece, self.facing, self.x, self.y)
    }
}

//! Which turns are spins.

use super::kicks::Offset;
use crate::Orientation::{self, North, South};
use crate::{Board, Piece, Placed, Spin};

/// Which spins count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spins {
    /// None does.
    None,
    /// A T with three filled corners.
    T,
    /// That, and as a mini any piece that cannot shift.
    AllMini,
    /// The same, but any such piece other than a T is a full spin.
    All,
}

impl Spins {
    /// Whether a turn by this `kick` makes any T-spin a full one. In SRS it is the last kick; where
    /// every piece can spin, only the one that goes down from a flat T.
    pub fn is_deep(self, from: Orientation, to: Orientation, kick: (i32, i32)) -> bool {
        let is_quarter = (from as usize + to as usize) % 2 == 1;
        let is_down = kick.1 == -2 && matches!(from, North | South);
        is_quarter && kick.0.abs() == 1 && if self == Self::T { kick.1.abs() == 2 } else { is_down }
    }

    /// What a piece that has just turned to `placed` would lock as.
    pub(crate) fn judge(self, board: &Board, placed: Placed, is_deep: bool) -> Spin {
        let filled = |corners: [Offset; 2]| {
            let corners = corners.into_iter().map(|corner| placed.facing.rotate(corner));
            corners.filter(|(x, y)| !board.is_free((placed.x + x, placed.y + y))).count()
        };
        let (front, back) = (filled([(-1, 1), (1, 1)]), filled([(-1, -1), (1, -1)]));
        let is_stuck = || {
            [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .all(|it| !board.fits(placed.moved(it.0, it.1)))
        };
        match (self, placed.piece == Piece::T) {
            (Self::None, _) => Spin::None,
            (_, true) if front + back >= 3 && (front == 2 || is_deep) => Spin::Full,
            (_, true) if front + back >= 3 => Spin::Mini,
            (Self::All, false) if is_stuck() => Spin::Full,
            (Self::All | Self::AllMini, _) if is_stuck() => Spin::Mini,
            _ => Spin::None,
        }
    }
}

//! How modern pieces turn: the Super Rotation System, and a table for half turns.

use crate::Orientation::{self, East, North, South, West};
use crate::{Board, Piece, Placed, Spin};

type Offset = (i32, i32);

/// The test that makes any T-spin a full one, counted from 0.
const DEEP_KICK: usize = 4;

/// The moves of the centre that a turn from `from` to `to` tries, in order. The first is the
/// plain turn, which moves the centre of an I or an O because they turn about their box.
pub fn kicks(piece: Piece, from: Orientation, to: Orientation) -> impl Iterator<Item = Offset> {
    let centre = |facing: Orientation| match piece {
        Piece::I => [(0, 0), (1, 0), (1, -1), (0, -1)][facing as usize],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (0, 0),
    };
    let plain = (centre(to).0 - centre(from).0, centre(to).1 - centre(from).1);
    [(0, 0)].iter().chain(tests(piece, from, to)).map(move |(x, y)| (plain.0 + x, plain.1 + y))
}

/// `placed` after `quarters` quarter turns clockwise, with the spin that it would lock as.
pub fn turn(board: &Board, placed: Placed, quarters: usize) -> Option<(Placed, Spin)> {
    let facing = placed.facing.turned(quarters);
    let (test, turned) = kicks(placed.piece, placed.facing, facing)
        .map(|(right, up)| Placed { facing, ..placed }.moved(right, up))
        .enumerate()
        .find(|&(_, turned)| board.fits(turned))?;
    Some((turned, spin(board, turned, test == DEEP_KICK && quarters != 2)))
}

fn spin(board: &Board, placed: Placed, is_deep: bool) -> Spin {
    let filled = |corners: [Offset; 2]| {
        let corners = corners.into_iter().map(|corner| placed.facing.rotate(corner));
        corners.filter(|(x, y)| !board.is_free((placed.x + x, placed.y + y))).count()
    };
    let (front, back) = (filled([(-1, 1), (1, 1)]), filled([(-1, -1), (1, -1)]));
    if placed.piece != Piece::T || front + back < 3 {
        Spin::None
    } else if front == 2 || is_deep {
        Spin::Full
    } else {
        Spin::Mini
    }
}

/// The tests after the plain turn. Half turns take those that TETR.IO's players know.
fn tests(piece: Piece, from: Orientation, to: Orientation) -> &'static [Offset] {
    match (piece, from, to) {
        (Piece::O, ..) => &[],
        _ if from == to => &[],
        (_, North, South) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (_, South, North) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (_, East, West) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (_, West, East) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        (Piece::I, North, East) | (Piece::I, West, South) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Piece::I, East, North) | (Piece::I, South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Piece::I, East, South) | (Piece::I, North, West) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Piece::I, ..) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (_, _, East) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, East, _) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, _, West) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        _ => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    }
}

//! How modern pieces turn: the Super Rotation System, and a table for half turns.

use crate::Orientation::{self, East, North, South, West};
use crate::{Board, Piece, Placed, Rule, Spin};

type Offset = (i32, i32);

/// The moves of the centre that a turn from `from` to `to` tries, in order. The first is the
/// plain turn, which moves the centre of an I or an O because they turn about their box.
pub fn kicks(piece: Piece, from: Orientation, to: Orientation) -> impl Iterator<Item = Offset> {
    after_plain_turn(piece, from, to, tests(piece, from, to))
}

pub(crate) fn after_plain_turn(
    piece: Piece,
    from: Orientation,
    to: Orientation,
    kicks: &[Offset],
) -> impl Iterator<Item = Offset> {
    let centre = |facing: Orientation| match piece {
        Piece::I => [(0, 0), (1, 0), (1, -1), (0, -1)][facing as usize],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (0, 0),
    };
    let plain = (centre(to).0 - centre(from).0, centre(to).1 - centre(from).1);
    [(0, 0)].iter().chain(kicks).map(move |(x, y)| (plain.0 + x, plain.1 + y))
}

/// `placed` after `quarters` quarter turns clockwise, with the spin that it would lock as.
pub fn turn(board: &Board, placed: Placed, quarters: usize) -> Option<(Placed, Spin)> {
    Rule::Modern.rules().turn(board, placed, quarters)
}

/// The tests after the plain turn. Half turns take those that TETR.IO's players know.
pub(crate) fn tests(piece: Piece, from: Orientation, to: Orientation) -> &'static [Offset] {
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

//! The rules' pieces, measured from the bottom-left corner of each piece's bounding box.

use std::array;
use std::sync::LazyLock;

use banmen_blocks::{Orientation, Piece};

use super::WIDTH;

/// One orientation of a piece.
pub(crate) struct Shape {
    /// `(x, y)` from the corner.
    pub cells: [(usize, u32); 4],
    pub width: usize,
    pub height: u32,
    /// Where the rules' centre is, from the corner.
    pub centre: (i32, i32),
    /// Its cells in each column, resting on the floor, with a well's width of nothing on their left.
    pub columns: [u64; 2 * WIDTH],
    /// Its cells in each row, against the left wall.
    pub rows: [u16; 4],
}

/// A piece in its four orientations.
pub(crate) struct Shapes {
    pub all: [Shape; 4],
    /// How many orientations differ. Orientation `o` covers the same cells as `o % distinct`.
    pub distinct: usize,
}

static SHAPES: LazyLock<[Shapes; 7]> = LazyLock::new(|| Piece::ALL.map(Shapes::measure));

impl Shapes {
    pub(crate) fn of(piece: Piece) -> &'static Self {
        &SHAPES[piece as usize]
    }

    /// The orientations that differ.
    pub(crate) fn distinct(&self) -> &[Shape] {
        &self.all[..self.distinct]
    }

    /// How many orientations a search follows. The O never moves when it turns, so one is enough.
    #[inline(always)]
    pub(super) fn facings(&self) -> usize {
        if self.distinct == 1 { 1 } else { 4 }
    }

    fn measure(piece: Piece) -> Self {
        let all: [Shape; 4] = array::from_fn(|facing| Shape::measure(piece, facing));
        let distinct = (1..4).find(|&facing| all[facing].rows == all[0].rows).unwrap_or(4);
        Self { all, distinct }
    }
}

impl Shape {
    fn measure(piece: Piece, facing: usize) -> Self {
        let centre = centre(piece, facing);
        let cells = piece
            .cells(Orientation::ALL[facing])
            .map(|(x, y)| ((x + centre.0) as usize, (y + centre.1) as u32));
        let (mut columns, mut rows) = ([0; 2 * WIDTH], [0; 4]);
        for (x, y) in cells {
            columns[WIDTH + x] |= 1 << (63 - y);
            rows[y as usize] |= 1 << x;
        }
        let width = columns.iter().filter(|&&column| column != 0).count();
        let height = rows.iter().filter(|&&row| row != 0).count() as u32;
        Self { cells, width, height, centre, columns, rows }
    }
}

fn centre(piece: Piece, facing: usize) -> (i32, i32) {
    piece
        .cells(Orientation::ALL[facing])
        .into_iter()
        .fold((0, 0), |(left, under), (x, y)| (left.max(-x), under.max(-y)))
}

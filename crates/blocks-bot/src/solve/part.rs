//! The cells of a drawing, and a piece among them.

use std::array;

use banmen_blocks::{Board, Piece, Spin, Tile};
use banmen_sheet::limits::BUILD_ROWS;

use super::Error;
use crate::moves::{Field, Lanes, Shape, Shapes, Spot, WIDTH};
use crate::well;

/// Some cells of a drawing.
pub(super) type Cells = Field<u32>;

impl Cells {
    pub(super) fn with(self, other: Self) -> Self {
        Self(array::from_fn(|x| self.0[x] | other.0[x]))
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(array::from_fn(|x| self.0[x] & !other.0[x]))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |any, (one, other)| any | one & other) != 0
    }

    /// The lowest cell of the leftmost column that has any.
    pub(super) fn first(self) -> Option<(usize, u32)> {
        self.0.iter().position(|&it| it != 0).map(|x| (x, self.0[x].leading_zeros()))
    }

    /// The real board, from which the full rows have gone.
    pub(super) fn swept(mut self) -> Self {
        self.remove(self.full());
        self
    }

    /// The cells of `board` whose tile is `wanted`.
    pub(super) fn of(board: &Board, wanted: impl Fn(Tile) -> bool) -> Result<Self, Error> {
        if board.width() != WIDTH {
            return Err(well::Unsupported::Well(board.width(), well::HEIGHT).into());
        } else if board.stack_height() > BUILD_ROWS {
            return Err(Error::Rows(board.stack_height()));
        }
        let bits = |row: &[Option<Tile>]| {
            row.iter().rev().fold(0, |bits, it| bits << 1 | u16::from(it.is_some_and(&wanted)))
        };
        Ok(Self::from_rows(board.rows().map(bits)))
    }
}

/// One piece of a drawing. It may lie on both sides of rows that clear before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Part {
    pub piece: Piece,
    pub facing: u8,
    pub x: u8,
    /// The rows that it lies in, the floor being the highest bit.
    pub rows: u32,
}

impl Part {
    /// Where `spot` is in a drawing from which the rows of `gone` have cleared.
    pub(super) fn of(spot: Spot, gone: u32) -> Self {
        let left = each_row(!gone).skip(spot.y.into()).take(spot.shape().height as usize);
        Self { piece: spot.piece, facing: spot.facing, x: spot.x, rows: left.map(row).sum() }
    }

    /// Where it really is once the rows of `gone` have cleared, unless it straddles any other.
    pub(super) fn spot(self, gone: u32) -> Option<Spot> {
        let lowest = self.rows.leading_zeros();
        let under = !u32::MAX.up(lowest);
        let straddled = !(under | self.rows.above() | self.rows);
        let (Self { piece, facing, x, .. }, y) = (self, lowest - (gone & under).count_ones());
        (straddled & !gone == 0).then_some(Spot { piece, facing, x, y: y as u8, spin: Spin::None })
    }

    pub(super) fn cells(self) -> Cells {
        let (mut cells, mut rows) = (Cells::default(), [0; 4]);
        rows.iter_mut().zip(each_row(self.rows)).for_each(|(bit, y)| *bit = row(y));
        for (dx, dy) in self.shape().cells {
            cells.0[usize::from(self.x) + dx] |= rows[dy as usize];
        }
        cells
    }

    fn shape(self) -> &'static Shape {
        &Shapes::of(self.piece).all[usize::from(self.facing)]
    }

    /// Every part of `piece` that lies within `room`, and straddles only rows that can `clear`.
    pub(super) fn all(piece: Piece, room: Cells, clear: u32) -> Vec<Self> {
        let mut parts = Vec::new();
        for (facing, shape) in (0..).zip(Shapes::of(piece).distinct()) {
            for x in 0..=WIDTH - shape.width {
                let fitting = |dy: u32| {
                    let cells = shape.cells.iter().filter(|cell| cell.1 == dy);
                    cells.fold(u32::MAX, |rows, cell| rows & room.0[x + cell.0])
                };
                let mut sets: Vec<u32> = each_row(fitting(0)).map(row).collect();
                for fits in (1..shape.height).map(fitting) {
                    let higher = |rows: u32| {
                        let blocked = (rows.above() & !clear).leading_zeros();
                        let next = each_row(fits & rows.above()).take_while(move |&y| y <= blocked);
                        next.map(move |y| rows | row(y))
                    };
                    sets = sets.into_iter().flat_map(higher).collect();
                }
                parts.extend(sets.into_iter().map(|rows| Self { piece, facing, x: x as u8, rows }));
            }
        }
        parts
    }

    /// Where it is in a drawing that still has the rows of `gone`.
    pub(super) fn lifted(self, gone: u32) -> Self {
        let rows = each_row(self.rows).filter_map(|y| each_row(!gone).nth(y as usize));
        Self { rows: rows.map(row).sum(), ..self }
    }

    pub(super) fn mirrored(self) -> Self {
        let (piece, shape) = (mirror(self.piece), self.shape());
        let flipped = shape.rows.map(|bits| bits.reverse_bits() >> (16 - shape.width));
        let facing = Shapes::of(piece).distinct().iter().position(|it| it.rows == flipped);
        let facing = facing.expect("a piece's mirror image is a piece") as u8;
        Self { piece, facing, x: (WIDTH - shape.width) as u8 - self.x, rows: self.rows }
    }
}

fn mirror(piece: Piece) -> Piece {
    match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        other => other,
    }
}

fn row(y: u32) -> u32 {
    0.row(y)
}

/// The numbers of `rows`, from the floor up.
pub(super) fn each_row(mut rows: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let y = (rows != 0).then(|| rows.leading_zeros())?;
        rows ^= row(y);
        Some(y)
    })
}

//! Every place that a piece could take in a finished perfect clear, drawn as if no row had been removed.
//!
//! A piece that is played after a row has cleared may lie on both sides of that row.

use std::ops::Range;

use banmen_blocks::Piece;

use crate::moves::{Field, Shapes, WIDTH};

/// The tallest area that can be tiled: the order of its rows fits in one word.
pub(super) const MOST_ROWS: u32 = 8;
/// The most pieces in a tiling: the empty cells fit in one word.
pub(super) const MOST_PIECES: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// A bit for each empty cell that it covers. They are numbered up each column, from the left.
    pub cells: u64,
    /// Whether an odd number of them are [`Tiles::chequered`].
    pub is_chequered_odd: bool,
    /// Bit `8 * a + b` says that row `a` must clear before row `b`.
    pub needs: u64,
    /// The opposite orders.
    pub forbids: u64,
    /// The rows that it lies in.
    pub rows: u8,
    /// The rows that it straddles, which must clear before it is played.
    pub skipped: u8,
    /// Its cells on the floor, ten bits to a row.
    pub stamp: u64,
    pub piece: Piece,
    pub facing: u8,
    pub x: u8,
    /// Its lowest row.
    pub y: u8,
}

pub(super) struct Tiles {
    pub all: Vec<Tile>,
    /// The tiles by their first cell. Whole ones come before those that straddle.
    pub starting: Vec<Range<usize>>,
    /// The empty cells of each row.
    pub rows: Vec<u64>,
    /// The empty cells that are dark on a chessboard, and those of every other column.
    pub chequered: u64,
    pub striped: u64,
    /// The filled cells, ten bits to a row.
    pub board: u128,
}

impl Tiles {
    /// The tiles for the lowest `height` rows of `field`.
    pub(super) fn new(field: &Field<u64>, height: u32) -> Self {
        let board =
            (0..height).map(|y| u128::from(field.row(y)) << (WIDTH as u32 * y)).sum::<u128>();
        let mut bits = [[0u64; MOST_ROWS as usize]; WIDTH];
        let (mut rows, mut count) = (vec![0; height as usize], 0);
        let (mut chequered, mut striped) = (0, 0);
        for (x, column) in bits.iter_mut().enumerate() {
            for (y, row) in
                rows.iter_mut().enumerate().filter(|(y, _)| board >> (WIDTH * y + x) & 1 == 0)
            {
                column[y] = 1 << count;
                *row |= column[y];
                chequered |= column[y] * ((x + y) as u64 % 2);
                striped |= column[y] * (x as u64 % 2);
                count += 1;
            }
        }

        let mut found = Vec::with_capacity(1024);
        let mut row_sets: Vec<u8> = (1..1u16 << height).map(|set| set as u8).collect();
        row_sets.retain(|&set| set.count_ones() <= 4);
        row_sets.sort_by_key(|&set| skipped(set).count_ones());
        for set in row_sets {
            add_tiles(&bits, chequered, set, &mut found);
        }

        // A counting sort, which keeps the whole tiles first.
        let first = |tile: &Tile| tile.cells.trailing_zeros() as usize;
        let mut starting = vec![0..0; count];
        found.iter().for_each(|tile| starting[first(tile)].end += 1);
        let mut start = 0;
        for range in &mut starting {
            (*range, start) = (start..start, start + range.end);
        }
        let mut all = found.clone();
        for tile in found {
            all[starting[first(&tile)].end] = tile;
            starting[first(&tile)].end += 1;
        }
        Self { all, starting, rows, chequered, striped, board }
    }

    /// How many pieces fill the area.
    pub(super) fn pieces(&self) -> usize {
        self.starting.len() / 4
    }
}

/// The rows between those of `set` that are not in it.
fn skipped(set: u8) -> u8 {
    (u8::MAX >> set.leading_zeros()) & (u8::MAX << set.trailing_zeros()) & !set
}

/// Adds every tile that lies in exactly the rows of `set`.
fn add_tiles(
    bits: &[[u64; MOST_ROWS as usize]; WIDTH],
    chequered: u64,
    set: u8,
    found: &mut Vec<Tile>,
) {
    let members = |set: u8| (0..MOST_ROWS as usize).filter(move |row| set >> row & 1 == 1);
    let (rows, skipped): (Vec<usize>, u8) = (members(set).collect(), skipped(set));
    let needs = members(skipped).map(|first| u64::from(set) << (8 * first)).sum();
    let forbids = members(set).map(|first| u64::from(skipped) << (8 * first)).sum();
    // The awkward pieces come first, which leaves the easy ones for the last gaps.
    for piece in [Piece::T, Piece::S, Piece::Z, Piece::O, Piece::I, Piece::J, Piece::L] {
        let shapes = (0..).zip(Shapes::of(piece).distinct());
        for (facing, shape) in shapes.filter(|(_, shape)| shape.height as usize == rows.len()) {
            let stamp: u64 = shape.cells.iter().map(|&(x, y)| 1 << (WIDTH * y as usize + x)).sum();
            for x in 0..=WIDTH - shape.width {
                let cells: u64 =
                    shape.cells.iter().map(|&(dx, dy)| bits[x + dx][rows[dy as usize]]).sum();
                if cells.count_ones() == 4 {
                    let is_chequered_odd = (cells & chequered).count_ones() % 2 == 1;
                    let (stamp, x, y) = (stamp << x, x as u8, rows[0] as u8);
                    found.push(Tile {
                        cells,
                        is_chequered_odd,
                        needs,
                        forbids,
                        rows: set,
                        skipped,
                        stamp,
                        piece,
                        facing,
                        x,
                        y,
                    });
                }
            }
        }
    }
}

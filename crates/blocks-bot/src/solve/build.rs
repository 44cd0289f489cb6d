//! A set of placed pieces, drawn in the rows as they were before any clear.

use banmen_blocks::{Board, Piece, Placed, Spin, Tile};
use banmen_sheet::limits::{BUILD_PIECES, BUILD_ROWS};
use rustc_hash::FxHashSet;

use super::Error;
use super::part::{Cells, Part, each_row};
use super::queues::Counts;
use crate::moves::{Spot, WIDTH};

/// Pieces on a stack, in no order: an opener, or a solution.
///
/// ```
/// use banmen_blocks::Game;
/// use banmen_blocks_bot::solve::Build;
///
/// let game: Game = "fen L9/L9/LLXXIIII2".parse()?;
/// let mirror = Build::drawn(game.board())?.mirrored();
/// assert_eq!(mirror.drawing().letters(), [".........J", ".........J", "..IIIIXXJJ"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Build {
    pub(super) stack: Cells,
    /// Sorted. Where a drawing parts into pieces in several ways, those of every way are here.
    pub(super) parts: Vec<Part>,
}

impl Build {
    pub(super) fn new(stack: Cells, mut parts: Vec<Part>) -> Self {
        parts.sort_unstable();
        Self { stack, parts }
    }

    /// The coloured cells of `board` are its pieces, and the grey ones are already there.
    pub fn drawn(board: &Board) -> Result<Self, Error> {
        let whole = Cells::of(board, |_| true)?;
        let stack = Cells::of(board, |tile| tile == Tile::Grey)?;
        check_pieces(whole.without(stack).cells() as usize / 4)?;
        let mut parts = Vec::new();
        for piece in Piece::ALL {
            let cells = Cells::of(board, |tile| tile == Tile::Piece(piece))?;
            let own = Part::all(piece, cells, whole.full());
            let shapes: Vec<Cells> = own.iter().map(|part| part.cells()).collect();
            if !parts_into(cells, &shapes, &mut FxHashSet::default()) {
                let stray = shapes.iter().fold(cells, |left, &it| left.without(it)).first();
                let (x, y) = stray.or(cells.first()).unwrap_or_default();
                return Err(Error::Shapeless { piece, x, y });
            }
            parts.extend(own);
        }
        Ok(Self::new(stack, parts))
    }

    /// These `placements` on `board`, each given as it lies once the rows before it have cleared.
    pub fn played(board: &Board, placements: &[Placed]) -> Result<Self, Error> {
        check_pieces(placements.len())?;
        let stack = Cells::of(board, |_| true)?;
        let (mut filled, mut parts) = (stack, Vec::new());
        for (number, &placed) in (1..).zip(placements) {
            let (gone, misplaced) =
                (filled.full(), Error::Misplaced { number, piece: placed.piece });
            let spot = Spot::of(placed, Spin::None, BUILD_ROWS as u32).ok_or(misplaced)?;
            let rows = (u32::from(spot.y) + spot.shape().height + gone.count_ones()) as usize;
            if rows > BUILD_ROWS {
                return Err(Error::Rows(rows));
            }
            let part = Part::of(spot, gone);
            if filled.meets(part.cells()) {
                return Err(misplaced);
            }
            filled = filled.with(part.cells());
            parts.push(part);
        }
        Ok(Self::new(stack, parts))
    }

    /// With left and right swapped, and so S with Z and J with L.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut stack = self.stack;
        stack.0.reverse();
        Self::new(stack, self.parts.iter().map(|part| part.mirrored()).collect())
    }

    /// Its stack in grey, and its pieces in their colours.
    pub fn drawing(&self) -> Board {
        let mut board = Board::new(WIDTH);
        let pieces = self.parts.iter().map(|part| (part.cells(), Tile::Piece(part.piece)));
        for (cells, tile) in pieces.chain([(self.stack, Tile::Grey)]) {
            for (x, rows) in (0..).zip(cells.0) {
                each_row(rows).for_each(|y| board.set((x, y as i32), Some(tile)));
            }
        }
        board
    }

    /// Its pieces, in the order of [`Piece::ALL`].
    pub fn pieces(&self) -> Vec<Piece> {
        let counted = Piece::ALL.into_iter().zip(self.counts());
        counted.flat_map(|(piece, count)| std::iter::repeat_n(piece, count.into())).collect()
    }

    pub(super) fn counts(&self) -> Counts {
        let mut cells = [Cells::default(); 7];
        for part in &self.parts {
            cells[part.piece as usize] = cells[part.piece as usize].with(part.cells());
        }
        cells.map(|it| (it.cells() / 4) as u8)
    }

    /// Every cell that is filled once it is built.
    pub(super) fn whole(&self) -> Cells {
        self.parts.iter().fold(self.stack, |whole, part| whole.with(part.cells()))
    }
}

pub(super) fn check_pieces(pieces: usize) -> Result<(), Error> {
    if pieces > BUILD_PIECES { Err(Error::Pieces(pieces)) } else { Ok(()) }
}

/// Whether some of `shapes` cover exactly these `cells`.
fn parts_into(cells: Cells, shapes: &[Cells], tried: &mut FxHashSet<Cells>) -> bool {
    let Some(first) = cells.first() else { return true };
    let fits = |it: &&Cells| it.first() == Some(first) && it.without(cells) == Cells::default();
    tried.insert(cells)
        && shapes.iter().filter(fits).any(|&it| parts_into(cells.without(it), shapes, tried))
}

//! The locked cells of a well.

use crate::{Cell, Piece, Placed};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Tile {
    /// Part of a locked piece.
    Piece(Piece),
    /// Garbage, or a drawn cell of no piece.
    Grey,
}

impl Tile {
    /// Its letter in a diagram.
    pub const fn letter(self) -> char {
        match self {
            Self::Piece(piece) => piece.letter(),
            Self::Grey => 'X',
        }
    }

    /// The tile with this letter, in either case. Grey is `X` or `G`.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'X' | 'G' => Some(Self::Grey),
            letter => Piece::from_letter(letter).map(Self::Piece),
        }
    }
}

/// Rows of cells between two walls, on a floor, open at the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    width: usize,
    /// Whole rows, bottom first, ending with the highest one that holds a tile.
    cells: Vec<Option<Tile>>,
}

impl Board {
    /// An empty board, at least one column wide.
    pub fn new(width: usize) -> Self {
        Self { width: width.max(1), cells: Vec::new() }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows up to the highest tile.
    pub fn stack_height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The rows up to the highest tile, bottom first.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Option<Tile>]> + ExactSizeIterator {
        self.cells.chunks_exact(self.width)
    }

    /// The rows as letters and dots, top first.
    pub fn letters(&self) -> Vec<String> {
        let letter = |cell: &Option<Tile>| cell.map_or('.', Tile::letter);
        self.rows().rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    /// The tile in `cell`. There is none outside the board.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        *self.cells.get(self.index(cell)?)?
    }

    /// Fills or empties `cell`, unless it lies in a wall or the floor.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        let Some(index) = self.index(cell) else { return };
        self.cells.resize(self.cells.len().max((index + 1).next_multiple_of(self.width)), None);
        self.cells[index] = tile;
        self.trim();
    }

    /// Whether `cell` is empty, and no wall or floor.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.cells.get(index).is_none_or(Option::is_none))
    }

    /// Whether all the cells of `placed` are free.
    pub fn fits(&self, placed: Placed) -> bool {
        placed.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Where `placed` comes to rest if it falls straight down.
    pub fn landing(&self, mut placed: Placed) -> Placed {
        while self.fits(placed.moved(0, -1)) {
            // No cell is more than two rows under its centre, so the air above that is skipped.
            placed.y = (placed.y - 1).min(self.stack_height() as i32 + 2);
        }
        placed
    }

    /// Fills the cells of `placed`. Full rows stay until [`Board::clear_rows`].
    pub fn put(&mut self, placed: Placed) {
        for cell in placed.cells() {
            self.set(cell, Some(Tile::Piece(placed.piece)));
        }
    }

    /// The numbers of the full rows, lowest first.
    pub fn full_rows(&self) -> Vec<usize> {
        self.rows().enumerate().filter(|(_, row)| !row.contains(&None)).map(|(y, _)| y).collect()
    }

    /// Removes the full rows, and lets those above drop.
    pub fn clear_rows(&mut self) {
        for y in self.full_rows().into_iter().rev() {
            self.cells.drain(y * self.width..(y + 1) * self.width);
        }
        self.trim();
    }

    /// Lifts every row and puts `row` beneath them.
    pub(crate) fn rise(&mut self, row: impl Fn(usize) -> Option<Tile>) {
        self.cells.splice(..0, (0..self.width).map(row));
        self.trim();
    }

    /// Swaps left and right.
    pub(crate) fn mirror(&mut self) {
        self.cells.chunks_exact_mut(self.width).for_each(<[_]>::reverse);
    }

    /// Forgets all but the lowest `rows` rows.
    pub(crate) fn cut(&mut self, rows: usize) {
        self.cells.truncate(rows * self.width);
        self.trim();
    }

    fn index(&self, (x, y): Cell) -> Option<usize> {
        let x = usize::try_from(x).ok().filter(|&x| x < self.width)?;
        Some(usize::try_from(y).ok()? * self.width + x)
    }

    fn trim(&mut self) {
        let used = self.cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.cells.truncate(used.next_multiple_of(self.width));
    }
}

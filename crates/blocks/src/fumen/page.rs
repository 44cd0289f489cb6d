//! One page of a fumen.

use serde_json::Value;

use super::quiz::Quiz;
use crate::{Board, Game, Orientation, Piece, Placed, Setup, Tile};

pub(super) const WIDTH: usize = 10;
pub(super) const ROWS: usize = 23;

/// The tiles in the order of their numbers, from 1.
pub(super) const TILES: [Tile; 8] = {
    use Piece::*;
    let [i, l, o, z] = [Tile::Piece(I), Tile::Piece(L), Tile::Piece(O), Tile::Piece(Z)];
    [i, l, o, z, Tile::Piece(T), Tile::Piece(J), Tile::Piece(S), Tile::Grey]
};

/// The orientations in the order of their numbers.
pub(super) const FACINGS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];

/// A board, and a piece that has not locked on it yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The cells.
    pub board: Board,
    /// The piece.
    pub piece: Option<Placed>,
    /// The comment. A quiz keeps its queue here, as `#Q=[hold](current)next`.
    pub comment: String,
    /// The row beneath the floor.
    pub(super) garbage: [Option<Tile>; WIDTH],
    /// Whether the piece locks and rows clear before the next page; and then, whether the
    /// garbage rises and the board is mirrored.
    pub(super) locks: bool,
    pub(super) rises: bool,
    pub(super) mirrors: bool,
    /// Whether a viewer should use today's colours.
    pub(super) is_coloured: bool,
}

impl Page {
    pub(super) fn new(board: Board, piece: Option<Placed>) -> Self {
        let (comment, garbage) = (String::new(), [None; WIDTH]);
        let (locks, rises, mirrors, is_coloured) = (true, false, false, true);
        Self { board, piece, comment, garbage, locks, rises, mirrors, is_coloured }
    }

    /// The page as the start of a modern game, with a quiz's pieces as its queue. A piece that
    /// overlaps the stack appears at the top instead.
    pub fn setup(&self) -> Setup {
        let (board, comment) = (self.board.clone(), self.comment.clone());
        let mut setup = Setup { board, comment, ..Setup::default() };
        let mut quiz = Quiz::read(&self.comment).unwrap_or_default();
        if let Some(placed) = self.piece {
            if !quiz.bring_forward(placed.piece) {
                quiz.queue.insert(0, placed.piece);
            }
            setup.piece = setup.check_piece(&self.board, placed).ok().map(|()| placed);
        }
        Setup { held: quiz.held, queue: quiz.queue, ..setup }
    }

    /// The piece, if it becomes part of the board when the page is turned.
    pub fn locking_piece(&self) -> Option<Placed> {
        self.piece.filter(|_| self.locks)
    }

    /// The JSON of `game`, which starts from this page, with the page's own piece.
    pub fn to_json(&self, game: &Game, pages: usize) -> Value {
        let mut json = game.to_json();
        json["pages"] = pages.into();
        if let Some(placed) = self.piece.filter(|_| game.setup().piece.is_none()) {
            json["piece"] = placed.to_json();
        }
        json
    }

    pub(super) fn fits(&self) -> bool {
        let is_inside = |(x, y)| (0..WIDTH as i32).contains(&x) && (0..ROWS as i32).contains(&y);
        self.board.stack_height() <= ROWS
            && self.piece.is_none_or(|placed| placed.cells().into_iter().all(is_inside))
    }

    /// What the next page holds unless it says otherwise.
    pub(super) fn following(&self) -> Self {
        let mut next = Self::new(self.board.clone(), None);
        (next.garbage, next.comment) = (self.garbage, self.comment.clone());
        if !self.locks {
            return next;
        }
        if let Some(placed) = self.piece {
            next.board.put(placed);
            next.comment = Quiz::after(&self.comment, placed.piece).unwrap_or(next.comment);
        }
        next.board.clear_rows();
        if self.rises {
            next.board.rise(|x| self.garbage[x]);
            next.garbage = [None; WIDTH];
        }
        next.board.cut(ROWS);
        if self.mirrors {
            next.board.mirror();
        }
        next
    }

    /// The number of the tile at `index`, counted along the rows from the top left of a field of
    /// `rows` rows, with the garbage row last.
    pub(super) fn number_at(&self, index: usize, rows: usize) -> usize {
        let tile = match cell_at(index, rows) {
            (x, -1) => self.garbage[x as usize],
            cell => self.board.get(cell),
        };
        tile.map_or(0, number_of)
    }

    pub(super) fn set_at(&mut self, index: usize, rows: usize, tile: Option<Tile>) {
        match cell_at(index, rows) {
            (x, -1) => self.garbage[x as usize] = tile,
            cell => self.board.set(cell, tile),
        }
    }
}

pub(super) fn number_of(tile: Tile) -> usize {
    TILES.iter().position(|&it| it == tile).map_or(0, |index| index + 1)
}

pub(super) fn cell_at(index: usize, rows: usize) -> (i32, i32) {
    ((index % WIDTH) as i32, rows as i32 - 1 - (index / WIDTH) as i32)
}

/// From the cell by which a fumen places a piece to our centre.
pub(super) fn to_centre(piece: Piece, facing: Orientation) -> (i32, i32) {
    use {Orientation::*, Piece::*};
    match (piece, facing) {
        (O, West) => (1, -1),
        (O | I, South) | (Z, West) => (1, 0),
        (O | S | Z, North) | (I, West) => (0, -1),
        (S, East) => (-1, 0),
        _ => (0, 0),
    }
}

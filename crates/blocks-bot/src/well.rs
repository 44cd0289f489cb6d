//! The door between the rules' games and the engine's boards.

use banmen_blocks::{Board, Game, Piece, Rule, Tile};
use banmen_sheet::limits;

use crate::moves::{Field, WIDTH, Word};

/// Why the engine cannot work on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// It is under one of the older rule sets.
    #[error("the block engine knows only `rule modern`")]
    Rule,
    /// Its well has this width and height.
    #[error("the block engine knows only the well of 10 by 20, and this one is {0} by {1}")]
    Well(usize, usize),
    /// Its queue has this many pieces, which is more than [`perft`](crate::perft) counts.
    #[error("the queue has {0} pieces, and perft counts at most {most}; shorten it", most = limits::PERFT_PIECES)]
    Queue(usize),
}

/// Checks that `game` is one that the engine knows.
pub fn supports(game: &Game) -> Result<(), Unsupported> {
    match (game.rule(), game.width(), game.height()) {
        (Rule::Modern, WIDTH, 20) => Ok(()),
        (Rule::Modern, width, height) => Err(Unsupported::Well(width, height)),
        _ => Err(Unsupported::Rule),
    }
}

pub(crate) fn field<W: Word>(board: &Board) -> Field<W> {
    Field::from_rows(
        board.rows().map(|row| {
            row.iter().rev().fold(0, |bits, tile| bits << 1 | u16::from(tile.is_some()))
        }),
    )
}

pub(crate) fn has_garbage(board: &Board) -> bool {
    board.rows().flatten().any(|&tile| tile == Some(Tile::Grey))
}

/// The piece in play, then the previews.
pub(crate) fn visible(game: &Game) -> Vec<Piece> {
    game.piece().map(|placed| placed.piece).into_iter().chain(game.previews()).collect()
}

//! The door between the rules' games and the engine's boards.

use std::sync::LazyLock;

use banmen_blocks::{Board, Game, Orientation, Piece, Rule, Tile};
use banmen_language::{Message, msg};
use banmen_sheet::limits;

use crate::moves::{Field, MoveSet, Moves, TALLEST_KICK, WIDTH, Word};

/// Rows in the only well that the engine knows.
pub(crate) const HEIGHT: usize = 20;

/// Why the engine cannot work on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// It is under one of the older rule sets.
    Rule,
    /// Its well has this width and height.
    Well(usize, usize),
    /// Its queue has this many pieces, which is more than [`perft`](crate::perft) counts.
    Queue(usize),
    /// A kick of this piece, turning from the one orientation to the other, goes too far up or down.
    Kick(Piece, Orientation, Orientation),
}

impl Unsupported {
    /// What is wrong, in any language.
    pub fn message(self) -> Message {
        match self {
            Self::Rule => msg!("bot-rule"),
            Self::Well(width, height) => msg!("bot-well", width = width, height = height),
            Self::Queue(count) => msg!("bot-queue", count = count, most = limits::PERFT_PIECES),
            Self::Kick(piece, from, to) => {
                msg!("bot-kick", kick = format!("kick {piece} {from} {to}"), most = TALLEST_KICK)
            }
        }
    }
}

impl std::fmt::Display for Unsupported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

/// Checks that `game` is one that the engine knows.
pub fn supports(game: &Game) -> Result<(), Unsupported> {
    moves(game, MoveSet::ALL).map(drop)
}

/// How pieces move in `game`, if the move generator knows its well and can take its rules.
pub(crate) fn moves(game: &Game, set: MoveSet) -> Result<Moves, Unsupported> {
    let moves = Moves::new(game.rules(), set)?;
    match (game.width(), game.height()) {
        (WIDTH, HEIGHT) => Ok(moves),
        (width, height) => Err(Unsupported::Well(width, height)),
    }
}

/// Unchanged `modern`, with no half turns.
pub(crate) fn modern() -> &'static Moves {
    static MODERN: LazyLock<Moves> = LazyLock::new(|| {
        Moves::new(&Rule::Modern.rules(), MoveSet::default()).expect("its kicks are short")
    });
    &MODERN
}

pub(crate) fn field<W: Word>(board: &Board) -> Field<W> {
    Field::from_rows(
        board.rows().map(|row| {
            row.iter().rev().fold(0, |bits, tile| bits << 1 | u16::from(tile.is_some()))
        }),
    )
}

/// The rows that hold garbage, in the form of a column.
pub(crate) fn garbage(board: &Board) -> u32 {
    let rows = board.rows().map(|row| u16::from(row.contains(&Some(Tile::Grey))));
    Field::from_rows(rows).0[0]
}

/// The piece in play, then the previews.
pub(crate) fn visible(game: &Game) -> Vec<Piece> {
    game.piece().map(|placed| placed.piece).into_iter().chain(game.previews()).collect()
}

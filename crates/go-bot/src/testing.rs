//! Helpers for the unit tests.

use banmen_go::Game;

use crate::board::{Board, Vertex};

/// The board that `fen` draws, and a way to name its points.
pub(crate) fn position(fen: &str) -> (Board, impl Fn(&str) -> Vertex) {
    let game: Game = format!("fen {fen}").parse().expect("a test draws a possible board");
    let names = game.coordinates();
    let at = move |name: &str| Vertex::at(names.point(name).expect("a test names a point"));
    (Board::of(&game, game.turn().into()), at)
}

//! One set of weights against another.

use std::sync::atomic::AtomicBool;

use banmen_go::Size;

use super::Weights;
use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::search::{Limits, Node, Search};

const KOMI: f32 = 7.0;
/// A game is called when the playouts of both players give one side this chance.
const DECIDED: f32 = 0.82;

/// Plays a game with `playouts` a move for each player, and says whether Black won.
pub fn duel(players: [(&Weights, u32); 2], size: Size, seed: u64) -> bool {
    let players = players.map(|(weights, playouts)| (weights.knowledge(), playouts));
    let (mut board, mut dice, stop) = (Board::new(size), Dice::new(seed), AtomicBool::new(false));
    let (mut roots, mut chances) = ([Node::default(), Node::default()], [0.5; 2]);
    for number in 0..size.area() {
        let (knowledge, playouts) = &players[number % 2];
        let limits = Limits { playouts: *playouts, deadline: None, stop: &stop, is_thrifty: true };
        let root = &mut roots[number % 2];
        let findings =
            Search::new(&board, KOMI, knowledge, limits).run(root, |_| true, 1, &mut dice);
        chances[number % 2] = findings.black_wins(KOMI);
        if chances.iter().all(|&chance| chance > DECIDED)
            || chances.iter().all(|&chance| chance < 1.0 - DECIDED)
        {
            break;
        }
        let vertex = root.favourite().map_or(Vertex::NONE, |child| child.vertex);
        board.play(vertex);
        roots = roots.map(|mut root| root.take_child(vertex).unwrap_or_default());
    }
    chances[0] + chances[1] > 1.0
}

//! The work that the speed benchmarks time.

use std::sync::atomic::AtomicBool;

use banmen_go::Size;

use crate::board::Board;
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::playout::light;
use crate::search::{Limits, Node, Search};

/// What a run of light playouts came to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// Moves in the average playout, passes included.
    pub moves: f64,
    /// The share that Black won, with 6.5 komi.
    pub black_wins: f64,
}

/// Plays `count` games of random moves that fill no eye, from the empty board, and counts them.
pub fn light_playouts(size: Size, count: u32, seed: u64) -> Light {
    let (empty, mut board, mut dice) = (Board::new(size), Board::new(size), Dice::new(seed));
    let (mut moves, mut wins) = (0, 0);
    for _ in 0..count {
        board.copy_from(&empty);
        moves += light::play_out(&mut board, &mut dice);
        wins += u32::from(board.area_lead() > 6);
    }
    Light { moves: moves as f64 / f64::from(count), black_wins: f64::from(wins) / f64::from(count) }
}

/// Searches the empty board for all of `count` playouts, and returns how many were run.
pub fn search(size: Size, count: u32, threads: usize, seed: u64) -> u32 {
    let (board, knowledge, stop) =
        (Board::new(size), Knowledge::built_in(), AtomicBool::new(false));
    let limits = Limits { playouts: count, deadline: None, stop: &stop, is_thrifty: false };
    let search = Search::new(&board, 7.5, &knowledge, limits);
    search.run(&mut Node::default(), |_| true, threads, &mut Dice::new(seed)).playouts
}

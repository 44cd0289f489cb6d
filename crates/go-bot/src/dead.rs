//! Which stones of a finished game are dead.

use banmen_go::{Game, Point};

use crate::board::{Board, Side, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::prior::features::Ownership;
use crate::search::Findings;

const ROUNDS: u32 = 4;
const PLAYOUTS: u32 = 256;
/// A chain is dead if its points belong to the opponent by more than this, on a scale where 1 is
/// always and 0 is half the time.
const DOOM: f32 = 0.25;

/// The dead stones of the present position, in reading order. Stones in seki are alive.
///
/// The answer depends on nothing but the stones on the board, and is the same on every run.
pub fn dead_stones(game: &Game) -> Vec<Point> {
    let (knowledge, mut dice) = (Knowledge::built_in(), Dice::new(0));
    let mut findings = Findings::new(game.size());
    for turn in [Side::Black, Side::White] {
        let board = Board::with_stones(game.board(), turn);
        for _ in 0..ROUNDS {
            findings.merge(&Findings::of_playouts(&board, PLAYOUTS, &knowledge.policy, &mut dice));
        }
    }
    doomed(game.board(), &findings.ownership())
}

/// The stones whose chains end up as the opponent's, in reading order.
pub(crate) fn doomed(board: &banmen_go::Board, ownership: &Ownership) -> Vec<Point> {
    let is_doomed = |chain: &Vec<Point>| {
        let sign = board.get(chain[0]).map_or(0, |color| Side::from(color).sign()) as f32;
        let kept: f32 = chain.iter().map(|&stone| sign * ownership[Vertex::at(stone)]).sum();
        kept < -DOOM * chain.len() as f32
    };
    let mut dead: Vec<Point> = board.chains().into_iter().filter(is_doomed).flatten().collect();
    dead.sort_unstable();
    dead
}

//! Which stones of a finished game are dead.

use banmen_go::{Game, Point};

use crate::board::{Board, Side, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::prior::features::Ownership;
use crate::search::Findings;

/// With each side moving first.
const PLAYOUTS: u32 = 1024;
/// A chain is dead if its owner's hold on it is below this, on a scale from -1 for never keeping
/// it to 1 for always.
const LOST: f32 = -0.5;
/// It is also dead below this, if the chains that touch it are firmly held. When both sides are in
/// doubt it is more likely a seki.
const FAILING: f32 = -0.15;
const FIRM: f32 = 0.55;

/// The dead stones of the present position, in reading order. Stones in seki are alive.
///
/// The answer depends on nothing but the stones on the board, and is the same on every run.
pub fn dead_stones(game: &Game) -> Vec<Point> {
    let (knowledge, mut dice) = (Knowledge::built_in(), Dice::new(0));
    let mut findings = Findings::new(game.size());
    for turn in [Side::Black, Side::White] {
        let board = Board::with_stones(game.board(), turn);
        findings.merge(&Findings::of_playouts(&board, PLAYOUTS, &knowledge.policy, &mut dice));
    }
    doomed(game.board(), &findings.ownership())
}

/// The stones whose chains end up as the opponent's, in reading order.
pub(crate) fn doomed(board: &banmen_go::Board, ownership: &Ownership) -> Vec<Point> {
    let hold = |stone: Point| {
        let sign = board.get(stone).map_or(0, |color| Side::from(color).sign());
        sign as f32 * ownership[Vertex::at(stone)]
    };
    let is_doomed = |chain: &Vec<Point>| {
        let kept = chain.iter().map(|&stone| hold(stone)).sum::<f32>() / chain.len() as f32;
        let around = chain.iter().flat_map(|&stone| board.size().neighbors(stone));
        let mut hunters =
            around.filter(|&next| board.get(next) == board.get(chain[0]).map(|own| !own));
        kept < LOST || kept < FAILING && hunters.all(|hunter| hold(hunter) > FIRM)
    };
    let mut dead: Vec<Point> = board.chains().into_iter().filter(is_doomed).flatten().collect();
    dead.sort_unstable();
    dead
}

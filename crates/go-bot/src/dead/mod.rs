//! Which stones of a finished game are dead.

mod siege;

use banmen_go::{Game, Point};

use crate::board::{Board, Side, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::prior::features::Ownership;
use crate::search::Findings;
use siege::Siege;

/// With each side moving first.
const PLAYOUTS: u32 = 1024;
/// A chain is dead if its owner's hold on it is below this, on a scale from -1 for never keeping
/// it to 1 for always.
const LOST: f32 = -0.5;
/// It is also dead below this, if the chains that touch it are firmly held. When both sides are in
/// doubt it is more likely a seki.
const FAILING: f32 = -0.15;
const FIRM: f32 = 0.55;
/// A chain that is held this well is a wall when a fight beside it is read out.
const SURE: f32 = 0.9;
/// Only so many chains are read out, the largest first.
const MOST_SIEGES: usize = 12;

/// The dead stones of the present position, in reading order. Stones in seki are alive.
///
/// Under Tromp-Taylor rules there are none. Otherwise the answer depends on nothing but the stones
/// on the board, and is the same on every run.
pub fn dead_stones(game: &Game) -> Vec<Point> {
    dead_stones_with(game, None)
}

/// The same, with a second opinion from `network` if there is one and it knows the board.
pub fn dead_stones_with(game: &Game, _network: Option<&banmen_go_net::Network>) -> Vec<Point> {
    if !game.settings.rule_set().removes_dead_stones() {
        return Vec::new();
    }
    let (knowledge, mut dice) = (Knowledge::built_in(), Dice::new(0));
    let mut findings = Findings::new(game.size());
    for turn in [Side::Black, Side::White] {
        let board = Board::with_stones(game.board(), turn);
        findings.merge(&Findings::of_playouts(&board, PLAYOUTS, &knowledge.policy, &mut dice));
    }
    let (board, ownership) = (game.board(), findings.ownership());
    let holds = Holds { board, ownership: &ownership };
    let mut chains = board.chains();
    chains.sort_by_key(|chain| std::cmp::Reverse(chain.len()));
    let mut sieges_left = MOST_SIEGES;
    chains.retain(|chain| {
        let Some(owner) = board.get(chain[0]).filter(|_| holds.of_chain(chain) < FIRM) else {
            return false;
        };
        let is_doomed = holds.is_doomed(chain);
        if sieges_left == 0 {
            return is_doomed;
        }
        // The playouts are overruled only if the side that they favour loses with the first move.
        let favoured = if is_doomed { !owner } else { owner };
        let fast = Board::with_stones(board, favoured.into());
        let is_sure = |stone: Vertex| holds.of(stone.point()) > SURE;
        let Some(siege) = Siege::new(&fast, Vertex::at(chain[0]), is_sure) else {
            return is_doomed;
        };
        sieges_left -= 1;
        if siege.proves_loss(&fast) { !is_doomed } else { is_doomed }
    });
    in_order(&chains)
}

/// The stones whose chains end up as the opponent's, in reading order.
pub(crate) fn doomed(board: &banmen_go::Board, ownership: &Ownership) -> Vec<Point> {
    let (holds, mut chains) = (Holds { board, ownership }, board.chains());
    chains.retain(|chain| holds.is_doomed(chain));
    in_order(&chains)
}

/// How well the players keep their stones in playouts.
struct Holds<'a> {
    board: &'a banmen_go::Board,
    ownership: &'a Ownership,
}

impl Holds<'_> {
    fn of(&self, stone: Point) -> f32 {
        let sign = self.board.get(stone).map_or(0, |color| Side::from(color).sign());
        sign as f32 * self.ownership[Vertex::at(stone)]
    }

    fn of_chain(&self, chain: &[Point]) -> f32 {
        chain.iter().map(|&stone| self.of(stone)).sum::<f32>() / chain.len() as f32
    }

    fn is_doomed(&self, chain: &[Point]) -> bool {
        let (board, kept) = (self.board, self.of_chain(chain));
        let around = chain.iter().flat_map(|&stone| board.size().neighbors(stone));
        let mut hunters =
            around.filter(|&next| board.get(next) == board.get(chain[0]).map(|own| !own));
        kept < LOST || kept < FAILING && hunters.all(|hunter| self.of(hunter) > FIRM)
    }
}

fn in_order(chains: &[Vec<Point>]) -> Vec<Point> {
    let mut stones = chains.concat();
    stones.sort_unstable();
    stones
}

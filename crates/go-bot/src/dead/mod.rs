//! Which stones of a finished game are dead.

mod siege;

use std::ops::Range;

use banmen_go::{Color, Game, Grid, Point};
use banmen_go_net::Network;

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
/// An empty point that the attacker holds this well is outside a fight.
const FENCE: f32 = 0.8;
/// A network's opinion of a chain counts if it is this strong.
const CONVINCED: f32 = 0.7;
/// The playouts leave the decision to a network for holds in this range.
const DOUBT: Range<f32> = -0.7..0.15;
/// How many positions a reading may open: for a chain that the playouts have given up, for one in
/// doubt, and for all of a game's chains together.
const PATIENCE: u32 = 6_000;
const PATIENCE_IN_DOUBT: u32 = 25_000;
const ALL_PATIENCE: u32 = 100_000;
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
pub fn dead_stones_with(game: &Game, network: Option<&Network>) -> Vec<Point> {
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
    let opinion = network.and_then(|network| opinion(network, game));
    let opinion = opinion.as_ref().map(|ownership| Holds { board, ownership });
    let mut reader = Reader { holds, sieges_left: MOST_SIEGES, patience_left: ALL_PATIENCE };
    chains.retain(|chain| {
        let (hold, is_doomed) = (holds.of_chain(chain), holds.is_doomed(chain));
        let second = opinion.map(|it| it.of_chain(chain)).filter(|it| it.abs() > CONVINCED);
        let is_dead_to_network = second.map(|hold| hold < 0.0);
        if hold >= FIRM || is_doomed && is_dead_to_network == Some(true) {
            return is_doomed;
        }
        // A network also sees kills that both players have missed, so it only settles doubts.
        let by_network = is_dead_to_network.filter(|_| DOUBT.contains(&hold));
        reader.overrules(chain, is_doomed).or(by_network).unwrap_or(is_doomed)
    });
    in_order(&chains)
}

/// Reads out fights, within one game's allowance.
struct Reader<'a> {
    holds: Holds<'a>,
    sieges_left: usize,
    patience_left: u32,
}

impl Reader<'_> {
    /// Whether `chain` is dead, if reading shows the playouts to be wrong about that.
    fn overrules(&mut self, chain: &[Point], is_doomed: bool) -> Option<bool> {
        let (holds, hold) = (self.holds, self.holds.of_chain(chain));
        let owner = Side::from(holds.board.get(chain[0])?);
        let is_sure = |stone: Vertex| holds.of(stone.point()) > SURE;
        let is_fence = |empty: Vertex| (!owner).sign() as f32 * holds.ownership[empty] > FENCE;
        // The playouts are overruled only if the side that they favour loses with the first move.
        let board = Board::with_stones(holds.board, if is_doomed { !owner } else { owner });
        let mut siege = Siege::new(&board, Vertex::at(chain[0]), is_sure, is_fence)?;
        self.sieges_left = self.sieges_left.checked_sub(1)?;
        let usual = if hold > -FIRM { PATIENCE_IN_DOUBT } else { PATIENCE };
        let mut patience = usual.min(self.patience_left);
        self.patience_left -= patience;
        let is_won = siege.is_won(&board, &mut patience);
        self.patience_left += patience;
        (is_won == Some(false)).then_some(!is_doomed)
    }
}

/// Who will own each point by `network`, given nothing but the stones.
fn opinion(network: &Network, game: &Game) -> Option<Ownership> {
    let bare = Game::from_board(game.board(), 0).ok()?;
    let [black, white] = Color::ALL.map(|turn| network.evaluate(&bare, turn, &[0, 7]));
    let views = [black?, white?].concat();
    let sum = |point| views.iter().map(|view| view.ownership[point]).sum::<f32>();
    Some(by_vertex(&Grid::from_fn(game.size(), |point| sum(point) / views.len() as f32)))
}

/// The stones whose chains end up as the opponent's, in reading order.
pub(crate) fn doomed(board: &banmen_go::Board, ownership: &Ownership) -> Vec<Point> {
    let (holds, mut chains) = (Holds { board, ownership }, board.chains());
    chains.retain(|chain| holds.is_doomed(chain));
    in_order(&chains)
}

/// How well the players keep their stones, in playouts or by a network.
#[derive(Clone, Copy)]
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

pub(crate) fn by_vertex(ownership: &Grid<f32>) -> Ownership {
    let mut by_vertex = Ownership::filled(0.0);
    ownership.size().points().for_each(|point| by_vertex[Vertex::at(point)] = ownership[point]);
    by_vertex
}

fn in_order(chains: &[Vec<Point>]) -> Vec<Point> {
    let mut stones = chains.concat();
    stones.sort_unstable();
    stones
}

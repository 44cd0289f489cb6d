//! When to pass, with a network.
//!
//! A network is trained to play on until nothing can be disputed, and sees no difference between a
//! pass and a needless move. People stop as soon as the borders are closed, and not before.

use banmen_go::{Color, Game, Grid, Move, Rule};
use banmen_go_net::{Branch, Search};

use super::Limits;
use crate::board::{Board, Vertex};
use crate::dead::by_vertex;
use crate::ending::Ending;

/// Filling a neutral point may seem to cost this many points, which is noise.
const NEUTRAL_NOISE: f32 = 0.7;
/// The same for a pass. A search that has nothing to do finds the move that it most overrates.
const PASS_NOISE: f32 = 2.0;
/// Either may seem to cost this much of a win.
const CHANCE_NOISE: f32 = 0.05;

pub(super) struct Turn<'a> {
    pub game: &'a Game,
    pub color: Color,
    /// For a second, short search.
    pub limits: Limits<'a>,
    pub must_capture: bool,
}

impl Turn<'_> {
    /// The move, if the game is near its end or the search would pass. Otherwise any will do.
    pub(super) fn ending_move(
        &self,
        search: &mut Search,
        branches: &[Branch],
        ownership: &Grid<f32>,
    ) -> Option<Move> {
        let (game, best) = (self.game, branches.first()?);
        let mv = best.candidate.mv;
        let mut moves = branches.iter().map(|branch| branch.candidate.mv);
        let best_stone = moves.find(|&it| it != Move::Pass).unwrap_or(Move::Pass);
        let (board, ownership) = (Board::of(game, self.color.into()), by_vertex(ownership));
        let is_bare = 4 * board.empties().len() > 3 * game.size().area();
        if is_bare || !Ending::is_near(&board, &ownership) {
            let is_offered = game.last_move() == Some((!self.color, Move::Pass));
            return (mv == Move::Pass).then_some(if is_offered && !is_bare {
                mv
            } else {
                best_stone
            });
        }
        let ending = Ending::new(game, &ownership);
        let rules = game.settings.rule_set();
        if !rules.removes_dead_stones() {
            // The search counts such a game exactly.
            return Some(mv);
        }
        // In a count of area it costs nothing to go on until the dead stones are beyond dispute.
        let is_disputable =
            rules.counting() == Rule::Chinese && ending.has_doubtful_dead(!self.color);
        if is_disputable || self.must_capture && ending.has_dead(!self.color) {
            return Some(best_stone);
        }
        let open = ending.open_points(&board);
        if mv == Move::Pass && !open.is_empty() {
            let is_open = |mv| open.contains(&Vertex::of(mv));
            return Some(self.as_good_as(best, NEUTRAL_NOISE, search, is_open).unwrap_or(mv));
        }
        if mv != Move::Pass && open.is_empty() && ending.is_settled(Vertex::of(mv)) {
            let pass = self.as_good_as(best, PASS_NOISE, search, |mv| mv == Move::Pass);
            let threats = by_vertex(&search.ownership(Some(Move::Pass)));
            let is_quiet = Color::ALL.into_iter().all(|color| ending.holds_for(color, &threats));
            return Some(pass.filter(|_| is_quiet).unwrap_or(mv));
        }
        Some(mv)
    }

    /// Searches the moves that `fit`, and gives the best if it is about as good as `best`.
    fn as_good_as(
        &self,
        best: &Branch,
        noise: f32,
        search: &mut Search,
        fits: impl Fn(Move) -> bool,
    ) -> Option<Move> {
        search.allow(|mv| fits(mv) && self.game.check(self.color, mv).is_ok());
        Limits { is_thrifty: false, ..self.limits }.run(search);
        let other = search.branches().into_iter().next()?.candidate;
        let (usual, sign) =
            (best.candidate.outlook, if self.color == Color::Black { 1.0 } else { -1.0 });
        let is_as_good = usual.loss(other.outlook, self.color) < noise
            && sign * (usual.winrate - other.outlook.winrate) < CHANCE_NOISE;
        (other.visits > 0 && is_as_good).then_some(other.mv)
    }
}

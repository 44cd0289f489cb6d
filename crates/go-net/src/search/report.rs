//! What a search has found.

use banmen_go::{Candidate, Color, Grid, Move, Outlook};

use super::Search;
use super::tree::Node;
use crate::position::sign;

const LONGEST_LINE: usize = 16;

/// A move at the root of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Branch {
    /// Its visits, its line of play and how Black then stands. With no visits, that is the root's.
    pub candidate: Candidate,
    /// How likely the network thought it, before any search.
    pub prior: f32,
    /// What it is worth to its player: from -1 for a loss to 1 for a win, and a little for points.
    pub worth: f32,
    /// A lower confidence bound on that.
    pub least_worth: f32,
    /// The standard deviation of the final score.
    pub spread: f32,
}

impl Node {
    fn outlook(&self) -> Outlook {
        let standing = self.means.standing;
        Outlook::new((0.5 + 0.5 * standing.result).clamp(0.0, 1.0), Some(standing.lead))
    }

    /// The move that leads here, which is `mover`'s, and the best play after it.
    fn line(&self, mover: Color) -> Vec<Move> {
        let nodes = std::iter::successors(Some((self, mover)), |&(node, mover)| {
            let reply = node.ranked(!mover, &|_| true).into_iter().find(|it| it.visits > 0);
            Some((reply?, !mover))
        });
        let spots = nodes.take(LONGEST_LINE).map(|(node, _)| node.prior.spot);
        spots.map(|spot| spot.map_or(Move::Pass, |spot| Move::Play(spot.point()))).collect()
    }
}

/// Before the first [`run`](Search::run) in a position, these know nothing of it.
impl Search {
    /// The visits in the tree, including those kept from earlier positions.
    pub fn visits(&self) -> u32 {
        self.tree.root.visits
    }

    /// How Black stands.
    pub fn outlook(&self) -> Outlook {
        self.tree.root.outlook()
    }

    /// Every move that is legal and allowed, best first.
    pub fn branches(&self) -> Vec<Branch> {
        let (root, turn) = (&self.tree.root, self.tree.position.turn());
        let branch = |child: &Node| {
            let known = if child.visits > 0 { child } else { root };
            Branch {
                candidate: Candidate::new(child.line(turn), child.visits.into(), known.outlook()),
                prior: child.prior.chance,
                worth: sign(turn) * known.means.worth,
                least_worth: child.least_worth(turn),
                spread: known.means.standing.spread,
            }
        };
        root.ranked(turn, &self.tree.is_allowed()).into_iter().map(branch).collect()
    }

    /// Who will own each point, from -1 for White to 1 for Black: over the whole tree, or over the
    /// part that comes `after` a move that has been visited.
    pub fn ownership(&self, after: Option<Move>) -> Grid<f32> {
        let (root, size) = (&self.tree.root, self.tree.position.size());
        let is_it = |child: &&Node| {
            child.visits > 0
                && after.map(Move::point) == Some(child.prior.spot.map(|it| it.point()))
        };
        let mut sums = vec![0.0; size.area()];
        root.children.iter().find(is_it).unwrap_or(root).add_ownership(1.0, &mut sums);
        let mut sums = sums.into_iter();
        Grid::from_fn(size, |_| sums.next().unwrap_or(0.0).clamp(-1.0, 1.0))
    }
}

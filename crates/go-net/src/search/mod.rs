//! A tree search that the network guides.

mod opinion;
mod report;
#[cfg(test)]
mod tests;
mod tree;
mod worker;
mod worth;

use std::sync::{Arc, Mutex};

use banmen_go::{Color, Game, Move};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Network;
use crate::position::{Bits, Position, Spot, Symmetry};
use opinion::{Cache, Opinion, Prior};
pub use report::Branch;
use tree::Node;
use worker::{Shared, Worker};
use worth::Scale;

/// A node of a 19x19 game takes about 1 kB. At this many the tree is pruned to half.
const MOST_NODES: usize = 200_000;
/// Counts of visits stay well inside 32 bits.
const MOST_VISITS: u32 = 1 << 30;

/// Given the visits of this run so far, how many more it may make.
type Allowance<'a> = &'a (dyn Fn(u32) -> u32 + Sync);

/// A search of one position. Moved on to a later one, it keeps what it knows.
pub struct Search {
    network: Network,
    tree: Tree,
    workers: Vec<Worker>,
}

struct Tree {
    position: Position,
    root: Node,
    /// Whether the root has been evaluated as the root.
    is_crowned: bool,
    /// The points at the root that may be searched, and whether the pass may.
    allowed: (Bits, bool),
    scale: Scale,
    cache: Cache,
    dice: Xoshiro256PlusPlus,
    /// No fewer than there are.
    nodes: usize,
    most_nodes: usize,
    /// The visits that this run has begun.
    begun: u32,
    is_thrifty: bool,
}

impl Search {
    /// For `turn` to play in `game`, if the network [knows](Network::knows) its board. With one
    /// thread, the same seed and the same numbers of visits give the same tree.
    pub fn new(network: &Network, game: &Game, turn: Color, seed: u64) -> Option<Search> {
        let position = network.knows(game.size()).then(|| Position::new(game, turn))?;
        let tree = Tree {
            position,
            root: Tree::seedling(),
            is_crowned: false,
            allowed: (Bits::NONE, false),
            scale: Scale::default(),
            cache: Cache::default(),
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
            nodes: 1,
            most_nodes: MOST_NODES,
            begun: 0,
            is_thrifty: false,
        };
        let mut search = Search { network: network.clone(), tree, workers: Vec::new() };
        search.allow(|_| true);
        Some(search)
    }

    /// Moves to another position, and allows all its moves. If the game `must_capture`, stones
    /// count as alive until they are taken, whatever its rules.
    pub fn move_to(mut self, game: &Game, turn: Color, must_capture: bool) -> Option<Search> {
        let position = self.network.knows(game.size()).then(|| Position::new(game, turn))?;
        let position = if must_capture { position.without_agreement() } else { position };
        let tree = &mut self.tree;
        if position != tree.position {
            let child =
                |node: Node, spot| node.children.into_iter().find(|it| it.prior.spot == spot);
            let old = std::mem::replace(&mut tree.root, Tree::seedling());
            let moves = position.moves_since(&tree.position);
            let kept = moves.and_then(|moves| moves.into_iter().try_fold(old, child));
            tree.root = kept.unwrap_or_else(Tree::seedling);
            (tree.position, tree.is_crowned) = (position, false);
        }
        self.workers.retain(|worker| worker.size == game.size());
        self.allow(|_| true);
        Some(self)
    }

    /// Drops the tree, but not the cache of evaluations.
    pub fn clear(&mut self) {
        (self.tree.root, self.tree.is_crowned) = (Tree::seedling(), false);
    }

    /// From now on only these moves are searched and reported. If none is legal, the pass is.
    pub fn allow(&mut self, is_allowed: impl Fn(Move) -> bool) {
        let position = &self.tree.position;
        let legal = position.legal(position.bans()).spots();
        let points: Bits = legal.filter(|spot| is_allowed(Move::Play(spot.point()))).collect();
        self.tree.allowed = (points, points.is_empty() || is_allowed(Move::Pass));
    }

    /// Searches, and returns the number of visits that it made: at least one in a new position.
    ///
    /// `allowance` is asked before each visit. It is told how many this run has made, and answers
    /// how many more there is time for. If the run `is_thrifty`, it ends once those could not
    /// change the most visited move.
    pub fn run(
        &mut self,
        threads: usize,
        is_thrifty: bool,
        allowance: impl Fn(u32) -> u32 + Sync,
    ) -> u32 {
        let (threads, size) = (threads.max(1), self.tree.position.size());
        while self.workers.len() < threads {
            self.workers.push(Worker::new(&self.network, size));
        }
        let (first, others) = self.workers[..threads].split_first_mut().expect("there is one");
        let tree = &mut self.tree;
        (tree.begun, tree.is_thrifty) = (0, is_thrifty);
        if !tree.is_crowned {
            tree.crown(first);
        }
        loop {
            let position = tree.position.clone();
            let shared = Shared { tree: Mutex::new(&mut *tree), allowance: &allowance };
            std::thread::scope(|scope| {
                for worker in others.iter_mut() {
                    // If the system has no thread to give, the others do the work.
                    let work = || worker.work(&shared, position.clone());
                    _ = std::thread::Builder::new().spawn_scoped(scope, work);
                }
                first.work(&shared, position.clone());
            });
            if tree.nodes < tree.most_nodes {
                return tree.begun;
            }
            tree.prune();
        }
    }
}

impl Tree {
    fn seedling() -> Node {
        Node::new(Prior { spot: None, chance: 1.0 })
    }

    fn any_view(&mut self) -> Symmetry {
        Symmetry((self.dice.next_u32() % 8) as u8)
    }

    fn is_allowed(&self) -> impl Fn(Prior) -> bool + use<> {
        let (points, pass) = self.allowed;
        move |prior| prior.spot.map_or(pass, |spot: Spot| points.has(spot))
    }

    fn crown(&mut self, worker: &mut Worker) {
        let view = self.any_view();
        let evaluation = worker.evaluate(&self.position, view);
        let is_known = self.root.visits > 1 && !self.root.children.is_empty();
        let expected = if is_known { self.root.means.standing.score } else { evaluation.score };
        self.scale = Scale::new(self.position.size(), expected);
        self.root.crown(Arc::new(Opinion::new(&evaluation, usize::MAX)), self.scale);
        self.nodes = self.root.rescale(self.position.turn(), self.scale);
        (self.is_crowned, self.begun) = (true, 1);
    }

    fn has_work(&self, allowance: Allowance<'_>) -> bool {
        let (left, is_allowed) = (allowance(self.begun), self.is_allowed());
        let is_decided = || {
            let children = self.root.children.iter().filter(|child| is_allowed(child.prior));
            let (most, second) = children.fold((0, 0), |(most, second), child| {
                (child.visits.max(most), child.visits.min(most).max(second))
            });
            most - second > left
        };
        let has_room = self.nodes < self.most_nodes && self.root.visits < MOST_VISITS;
        left > 0 && has_room && !(self.is_thrifty && is_decided())
    }

    /// The way to the next leaf, and how to show it to the network.
    fn next_leaf(&mut self, allowance: Allowance<'_>) -> Option<(Vec<(usize, Prior)>, Symmetry)> {
        let (mut path, is_allowed) = (Vec::new(), self.is_allowed());
        let turn = self.position.turn();
        (self.has_work(allowance) && self.root.descend(turn, &is_allowed, &mut path)).then(|| {
            self.begun += 1;
            self.nodes += 1;
            (path, self.any_view())
        })
    }

    /// Frees half of the room, from the lines that have been visited least.
    fn prune(&mut self) {
        for few in (0..u32::BITS).map(|power| 1 << power) {
            self.nodes = self.root.prune(few);
            if self.nodes <= self.most_nodes / 2 {
                break;
            }
        }
    }
}

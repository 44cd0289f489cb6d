//! The search: play each known piece in every way, and keep only the most promising positions for the next.

use std::thread;

use banmen_blocks::Piece;
use fearless_simd::{Level, dispatch};

use super::features::Outlook;
use super::net::Net;
use super::position::Position;
use super::sieve::{Layer, Sieve};
use crate::moves::{Moves, Spot};

/// What an attack is worth for each piece that it has to wait.
pub(super) const PATIENCE: f32 = 0.97;

/// What a lost game is worth.
pub(super) const LOSS: f32 = -25.0;

/// Fewer lines than this are not worth a thread.
const LINES_PER_THREAD: usize = 64;

/// One piece of the queue, and how things look once it has been dealt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub piece: Piece,
    pub outlook: Outlook,
    /// Whether the spare piece may be played instead.
    pub may_swap: bool,
}

/// The end of one line of play.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    /// The line's first placement, once it has one.
    pub first: Option<Spot>,
    /// Its attack so far.
    pub earned: f32,
    /// That, and what the net expects after it.
    pub score: f32,
}

/// The search's memory, which is kept from move to move.
pub(crate) struct Beam {
    nodes: Vec<Node>,
    next: Vec<Node>,
    /// One for each thread.
    sieves: Vec<Sieve>,
    /// What an attack is worth at the current depth.
    worth: f32,
}

impl Beam {
    pub(crate) fn new(threads: usize) -> Self {
        let sieves = (0..threads.max(1)).map(|_| Sieve::new()).collect();
        Self { nodes: Vec::new(), next: Vec::new(), sieves, worth: 1.0 }
    }

    pub(crate) fn start(&mut self, position: Position) {
        self.nodes.clear();
        self.nodes.push(Node { position, first: None, earned: 0.0, score: 0.0 });
        self.worth = 1.0;
    }

    /// Starts with the one line that plays `spot`, and says whether that survives.
    pub(super) fn start_with(
        &mut self,
        moves: &Moves,
        net: &Net,
        mut position: Position,
        step: Step,
        spot: Spot,
    ) -> bool {
        let Some(attack) = position.play(moves.rules(), spot, step.piece) else { return false };
        let value = dispatch!(Level::new(), simd => net.value(simd, &position, step.outlook));
        let (earned, score) = (attack as f32, attack as f32 + PATIENCE * value);
        self.nodes = vec![Node { position, first: Some(spot), earned, score }];
        self.worth = PATIENCE;
        true
    }

    /// The lines that have been kept, best first.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// How many positions it has ever judged.
    pub(crate) fn judged(&self) -> u64 {
        self.sieves.iter().map(|sieve| sieve.judged).sum()
    }

    /// Whether every line begins with the same placement, so that looking further cannot change it.
    pub(crate) fn is_decided(&self) -> bool {
        self.nodes.iter().all(|node| node.first.is_some() && node.first == self.nodes[0].first)
    }

    /// Gives each line a bonus for its first placement, or drops it if there is none, and keeps `width` lines.
    pub(crate) fn favour(&mut self, width: usize, mut bonus: impl FnMut(Spot) -> Option<f32>) {
        self.nodes.retain_mut(|node| {
            let bonus = node.first.and_then(&mut bonus);
            bonus
                .inspect(|bonus| {
                    (node.earned, node.score) = (node.earned + bonus, node.score + bonus)
                })
                .is_some()
        });
        self.nodes.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.nodes.truncate(width);
    }

    /// Makes the lines one piece longer, best first until `enough` says so, and keeps `width` of them.
    ///
    /// If every placement loses, it keeps the lines as they were and returns `false`.
    pub(crate) fn deepen(
        &mut self,
        moves: &Moves,
        net: &Net,
        step: Step,
        width: usize,
        enough: &(dyn Fn() -> bool + Sync),
    ) -> bool {
        let shares = (self.nodes.len() / LINES_PER_THREAD).clamp(1, self.sieves.len());
        let layer = &Layer {
            parents: &self.nodes,
            shares,
            moves,
            net,
            step,
            worth: self.worth,
            width,
            enough,
        };
        let (first, others) = self.sieves[..shares].split_first_mut().expect("there is a sieve");
        if others.is_empty() {
            first.sift(layer, 0);
        } else {
            thread::scope(|scope| {
                for (share, sieve) in (1..).zip(&mut *others) {
                    scope.spawn(move || sieve.sift(layer, share));
                }
                first.sift(layer, 0);
            });
        }
        self.next.clear();
        for child in first.best(others, width) {
            let mut node = self.nodes[child.parent as usize];
            node.earned += self.worth
                * node.position.play(moves.rules(), child.spot, step.piece).unwrap_or(0) as f32;
            node.first = node.first.or(Some(child.spot));
            node.score = child.score;
            self.next.push(node);
        }
        if self.next.is_empty() {
            return false;
        }
        std::mem::swap(&mut self.nodes, &mut self.next);
        self.worth *= PATIENCE;
        true
    }
}

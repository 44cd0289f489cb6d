//! Monte Carlo tree search with RAVE and learned priors. `worker.rs` has the algorithm.

mod field;
mod findings;
mod judge;
mod luck;
mod tree;
mod tuning;
mod worker;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};

pub(crate) use findings::Findings;
pub(crate) use judge::chance;
pub(crate) use tree::Node;
pub(crate) use tuning::Tuning;

use web_time::Instant;

use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::knowledge::Knowledge;
use crate::prior::features::Ownership;
use worker::Worker;

/// The tree stops growing at 320 MB.
const MOST_NODES: usize = 320_000_000 / size_of::<Node>();
/// The further visits that a leaf needs when the tree is nearly full.
const CROWDING: f32 = 100.0;
/// Playouts that estimate ownership before the root's moves get their priors.
const SURVEY: u32 = 48;
/// Each thread looks at the clock after this many playouts.
const BATCH: u32 = 8;

/// When to stop.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    pub playouts: u32,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
    /// Stop as soon as no other move could overtake the best.
    pub is_thrifty: bool,
}

impl Limits<'_> {
    fn is_due(&self) -> bool {
        self.stop.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

pub(crate) struct Search<'a> {
    board: &'a Board,
    /// The lead in area at which the game is drawn.
    komi: f32,
    knowledge: &'a Knowledge,
    limits: Limits<'a>,
    started: Instant,
    playouts: AtomicU32,
    nodes: AtomicUsize,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        board: &'a Board,
        komi: f32,
        knowledge: &'a Knowledge,
        limits: Limits<'a>,
    ) -> Self {
        let limits = Limits { playouts: limits.playouts.min(tree::MOST_VISITS), ..limits };
        let (playouts, nodes) = Default::default();
        Search { board, komi, knowledge, limits, started: Instant::now(), playouts, nodes }
    }

    /// Grows the tree at `root`, which may be left from an earlier search, and whose moves will be
    /// those that are `allowed`.
    pub(crate) fn run(
        &self,
        root: &mut Node,
        allowed: impl Fn(Vertex) -> bool,
        threads: usize,
        dice: &mut Dice,
    ) -> Findings {
        let mut worker = Worker::new(self, dice.bits());
        let ownership = self.survey(&mut worker);
        let mut children = worker.root_children(&ownership, allowed);
        for child in &mut children {
            if let Some(mut known) = root.take_child(child.vertex) {
                (known.prior, known.log_prior) = (child.prior, child.log_prior);
                *child = known;
            }
        }
        root.children = children.into();
        self.nodes.store(root.descendants(), Relaxed);
        let (root, ownership) = (&*root, &ownership);
        std::thread::scope(|scope| {
            // If the system has no thread to spare, fewer will do.
            let helpers = (1..threads).map(|_| dice.bits()).filter_map(|seed| {
                let work = move || self.work(Worker::new(self, seed), root, ownership);
                std::thread::Builder::new().spawn_scoped(scope, work).ok()
            });
            let helpers: Vec<_> = helpers.collect();
            let mut findings = self.work(worker, root, ownership);
            for helper in helpers {
                findings.merge(&helper.join().unwrap_or_else(|why| std::panic::resume_unwind(why)));
            }
            findings
        })
    }

    fn survey(&self, worker: &mut Worker) -> Ownership {
        let (leaf, mut path, unknown) = (Node::default(), Vec::new(), Ownership::filled(0.0));
        for done in 1..=SURVEY {
            worker.simulate(&leaf, &mut path, &unknown);
            if done.is_multiple_of(BATCH) && self.limits.is_due() {
                break;
            }
        }
        worker.findings.ownership()
    }

    fn work(&self, mut worker: Worker, root: &Node, ownership: &Ownership) -> Findings {
        let mut path = Vec::new();
        loop {
            let begun = self.playouts.fetch_add(BATCH, Relaxed);
            for _ in begun..self.limits.playouts.min(begun + BATCH) {
                worker.simulate(root, &mut path, ownership);
            }
            let done = begun + BATCH;
            let is_full = done >= self.limits.playouts || root.visits() >= tree::MOST_VISITS;
            let may_end = self.limits.is_thrifty && done.is_multiple_of(8 * BATCH);
            if is_full || self.limits.is_due() {
                return worker.findings;
            }
            if may_end && self.is_decided(root, done) {
                self.playouts.store(self.limits.playouts, Relaxed);
                return worker.findings;
            }
        }
    }

    /// Whether the second move would not catch up with the first even if it got most of the
    /// playouts that are left.
    fn is_decided(&self, root: &Node, done: u32) -> bool {
        let mut left = (self.limits.playouts - done) as f32;
        if let Some(deadline) = self.limits.deadline {
            let now = Instant::now();
            left = left.min(done as f32 * (deadline - now).div_duration_f32(now - self.started));
        }
        let visits = root.children().iter().map(Node::visits);
        let (first, second) = visits.fold((0, 0), |(a, b), next| (a.max(next), b.max(a.min(next))));
        (first - second) as f32 > 0.7 * left
    }

    /// Whether `leaf` has had the visits to get children. It needs more as the tree fills, so that
    /// the room lasts through a long search.
    #[inline(always)]
    fn has_room_for(&self, leaf: &Node) -> bool {
        let full = self.nodes.load(Relaxed) as f32 / MOST_NODES as f32;
        let needed = self.knowledge.tuning.ripeness + (CROWDING * full * full).floor();
        full < 1.0 && leaf.visits() as f32 > needed
    }

    /// A playout is given up when one side has this many more stones.
    fn rout(&self) -> i32 {
        let area = self.board.size.area() as i32;
        (area / 5 + self.komi.abs() as i32)
            .max(self.board.status.stone_lead.abs() + area / 5)
            .max(20)
    }
}

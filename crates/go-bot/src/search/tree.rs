//! The search tree, which all threads share without a lock.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::Tuning;
use crate::board::Vertex;

/// A win, in the units that rewards are summed in.
const WIN: f32 = 1023.0;
/// A tally keeps its visits in this many low bits, and its rewards above them.
const VISIT_BITS: u32 = 27;
/// A search stops here, before a tally overflows.
pub(super) const MOST_VISITS: u32 = (1 << VISIT_BITS) - (1 << 20);

/// Priors count for half when the square root of the parent's visits has reached this.
const TRUST: f32 = 80.0;

/// A move, what has come of it, and the replies to it.
#[derive(Default)]
pub(crate) struct Node {
    pub vertex: Vertex,
    pub prior: f32,
    /// The log of `prior`, less that of the best prior among its siblings.
    pub log_prior: f32,
    /// A visit is counted on the way down and rewarded on the way up. Until then it looks like a
    /// loss, which steers other threads elsewhere.
    tally: AtomicU64,
    /// The playouts in which this move came later on, and their rewards: two `f32`. Threads may
    /// overwrite each other's updates, which loses a playout now and then.
    rave: [AtomicU32; 2],
    /// Likeliest first.
    pub children: OnceLock<Box<[Node]>>,
}

impl Node {
    pub(super) fn new(vertex: Vertex, prior: f32, log_prior: f32) -> Node {
        Node { vertex, prior, log_prior, ..Node::default() }
    }

    pub(crate) fn children(&self) -> &[Node] {
        self.children.get().map_or(&[], |children| children)
    }

    pub(crate) fn take_child(&mut self, vertex: Vertex) -> Option<Node> {
        self.children.get_mut()?.iter_mut().find(|child| child.vertex == vertex).map(std::mem::take)
    }

    /// The most visited child. Among equals it is the one with the best prior.
    pub(crate) fn favourite(&self) -> Option<&Node> {
        self.children().iter().rev().max_by_key(|child| child.visits())
    }

    /// How many nodes there are below this one.
    pub(super) fn descendants(&self) -> usize {
        self.children().iter().map(|child| 1 + child.descendants()).sum()
    }

    #[inline(always)]
    fn counts(&self) -> (u32, f32) {
        let tally = self.tally.load(Relaxed);
        (tally as u32 % (1 << VISIT_BITS), (tally >> VISIT_BITS) as i64 as f32 * (1.0 / WIN))
    }

    pub(crate) fn visits(&self) -> u32 {
        self.counts().0
    }

    /// The average reward of the player who made this move, from 0 to 1.
    pub(crate) fn value(&self) -> f32 {
        let (visits, rewards) = self.counts();
        (rewards + 0.5) / (visits as f32 + 1.0)
    }

    pub(super) fn visit(&self) {
        self.tally.fetch_add(1, Relaxed);
    }

    pub(super) fn reward(&self, reward: f32) {
        self.tally.fetch_add(u64::from((reward * WIN + 0.5) as u32) << VISIT_BITS, Relaxed);
    }

    #[inline(always)]
    fn rave(&self) -> [f32; 2] {
        [f32::from_bits(self.rave[0].load(Relaxed)), f32::from_bits(self.rave[1].load(Relaxed))]
    }

    #[inline(always)]
    pub(super) fn reward_rave(&self, weight: f32, reward: f32) {
        // The slight decay keeps the sums where an `f32` can still add one to them.
        const KEPT: f32 = 1.0 - 1.0 / (1 << 18) as f32;
        let [count, rewards] = self.rave();
        self.rave[0].store(((count + 1e-9) * KEPT + weight).to_bits(), Relaxed);
        self.rave[1].store(((rewards + 1e-9) * KEPT + weight * reward).to_bits(), Relaxed);
    }

    /// How many of its children are considered so far.
    #[inline(always)]
    pub(super) fn width(&self, tuning: &Tuning) -> usize {
        (tuning.width * (4.0 + (self.visits() as f32).sqrt())) as usize
    }

    /// The reply that is most worth another playout.
    #[inline(always)]
    pub(super) fn most_urgent(&self, tuning: &Tuning, prior_scale: f32) -> &Node {
        let children = self.children();
        let root_of_visits = (self.visits() as f32).sqrt();
        let (start, worth) = (tuning.rave_start, tuning.rave_worth);
        let start_rewards = start * (1.0 - self.value() + tuning.hope);
        let exploration = prior_scale * tuning.exploration * root_of_visits;
        let bias = prior_scale * tuning.bias * tuning.bias_life / (1.0 + root_of_visits / TRUST);
        let mut best = 0;
        for (place, child) in children.iter().take(self.width(tuning)).enumerate() {
            let (visits, rewards) = child.counts();
            let (visits, [count, rave_rewards]) = (visits as i32 as f32, child.rave());
            // The RAVE record counts as `count * worth / (count + worth)` visits.
            let (count, scale) = (count + start, count + start + worth);
            let value = (rewards * scale + worth * (rave_rewards + start_rewards))
                / (visits * scale + worth * count);
            let urgency = value
                + exploration * child.prior / (1.0 + visits)
                + bias * child.log_prior / (tuning.bias_life + visits);
            // Positive floats sort as their bits do, and the earlier child wins a tie.
            best =
                best.max(u64::from((urgency + 8.0).to_bits()) << 32 | u64::from(!(place as u32)));
        }
        &children[!(best as u32) as usize]
    }
}

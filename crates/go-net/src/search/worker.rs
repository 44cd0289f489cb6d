//! One thread of the search: gather some leaves, evaluate them together, and credit the tree.
//!
//! The threads share the tree under one lock. They hold it for a hundredth of their time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use banmen_go::Size;

use super::opinion::{MOVES_KEPT, Opinion, Prior};
use super::{Allowance, Tree};
use crate::Network;
use crate::evaluation::{Evaluation, LEAF_OPTIMISM, Question, ROOT_OPTIMISM};
use crate::forward::{Inputs, Runner, Shape};
use crate::position::{LadderMemory, Position, Symmetry};

/// A batch is full at about this many Winograd tiles. Fewer leave the CPU waiting for weights, and
/// more overflow its second-level cache.
const TILES: usize = 32;
/// A batch has at most one leaf for so many visits so far. Each is chosen blind to the others'
/// results, which a small tree cannot afford.
const VISITS_A_LEAF: u32 = 12;

type Path = Vec<(usize, Prior)>;

pub(super) struct Worker {
    network: Network,
    pub size: Size,
    runner: Runner,
    ladders: LadderMemory,
}

/// What the threads of one run share.
pub(super) struct Shared<'a> {
    pub tree: Mutex<&'a mut Tree>,
    pub allowance: Allowance<'a>,
}

struct Leaf {
    path: Path,
    key: u64,
    question: Question,
}

impl<'a> Shared<'a> {
    fn tree(&self) -> MutexGuard<'_, &'a mut Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Worker {
    pub(super) fn new(network: &Network, size: Size) -> Worker {
        let (runner, ladders) = (network.runner(size), LadderMemory::default());
        Worker { network: network.clone(), size, runner, ladders }
    }

    pub(super) fn evaluate(&mut self, position: &Position, view: Symmetry) -> Evaluation {
        let (model, bans) = (&self.network.model, position.bans());
        let outputs = self.runner.run(model, &[position.inputs(bans, view, &mut self.ladders)]);
        Question::new(position, bans, view).answer(model, &outputs[0], ROOT_OPTIMISM)
    }

    /// Visits leaves until the allowance is spent or the tree is full.
    pub(super) fn work(&mut self, shared: &Shared<'_>, mut position: Position) {
        loop {
            let (leaves, batch) = self.gather(shared, &mut position);
            if leaves.is_empty() {
                if !shared.tree().has_work(shared.allowance) {
                    return;
                }
                // Every leaf that is worth a visit is with another thread.
                std::thread::yield_now();
                continue;
            }
            let outputs = self.runner.run(&self.network.model, &batch);
            for (leaf, outputs) in leaves.into_iter().zip(outputs) {
                let evaluation = leaf.question.answer(&self.network.model, &outputs, LEAF_OPTIMISM);
                let opinion = Arc::new(Opinion::new(&evaluation, MOVES_KEPT));
                shared.tree().cache.insert(leaf.key, opinion.clone());
                leaf.path.iter().for_each(|(_, prior)| position.play(prior.spot));
                credit(shared, &position, &leaf.path, opinion);
                position.take_back(leaf.path.len());
            }
        }
    }

    /// The next leaves that need the network. Those that the cache knows are credited at once.
    fn gather(&mut self, shared: &Shared<'_>, position: &mut Position) -> (Vec<Leaf>, Vec<Inputs>) {
        let full = (TILES / Shape::of(self.size).tiles()).max(1);
        let wanted = full.min(1 + (shared.tree().root.visits / VISITS_A_LEAF) as usize);
        let (mut leaves, mut batch) = (Vec::new(), Vec::new());
        // A run of known leaves must not keep the pending ones waiting for long.
        for _ in 0..16 * wanted {
            let Some((path, view)) = shared.tree().next_leaf(shared.allowance) else { break };
            path.iter().for_each(|(_, prior)| position.play(prior.spot));
            let (bans, depth) = (position.bans(), path.len());
            let key = position.key(bans);
            let known = shared.tree().cache.get(key);
            if let Some(opinion) = known {
                credit(shared, position, &path, opinion);
            } else {
                batch.push(position.inputs(bans, view, &mut self.ladders));
                leaves.push(Leaf { path, key, question: Question::new(position, bans, view) });
            }
            position.take_back(depth);
            if leaves.len() == wanted {
                break;
            }
        }
        (leaves, batch)
    }
}

/// After two passes the count is what matters, and the network only says which stones are dead.
fn credit(shared: &Shared<'_>, leaf: &Position, path: &Path, mut opinion: Arc<Opinion>) {
    if leaf.is_over() {
        let lead = leaf.final_lead(|spot| opinion.black_owns(leaf.size(), spot));
        opinion = Arc::new(opinion.settled(lead));
    }
    let tree = &mut **shared.tree();
    tree.root.credit(path, tree.position.turn(), (opinion, tree.scale));
}

//! One thread's walk through the boards that lead to a goal.

use std::sync::Arc;

use banmen_blocks::Goal;
use rustc_hash::{FxHashMap, FxHashSet};

use super::hands::Hands;
use super::targets::{Rows, Targets};
use super::{Quest, Ways};
use crate::moves::Reach;
use crate::solve::forward::has_odd_pocket;
use crate::solve::listing::Tally;
use crate::solve::orders::meets;
use crate::solve::part::{Cells, Part};
use crate::solve::queues::{both, is_empty};
use crate::solve::{Build, Error, Search};

/// What is known of boards is forgotten once it takes this many bytes.
const MEMORY: usize = 200 << 20;
/// With more pieces to go, it is quicker to look for a way than to work out all of them.
const WORKED_OUT_FROM: usize = 3;

/// A set of queues, unless it is empty.
type Finishers = Option<Arc<[u64]>>;

/// How things stand on the way.
#[derive(Clone, Copy)]
struct Node {
    /// The drawing so far, full rows and all.
    filled: Cells,
    hand: usize,
    left: usize,
    /// The fewest cells that must come before the last piece.
    need: u32,
    /// Whether its rows have moved since the node before.
    has_cleared: bool,
}

/// The first pieces of a way.
pub(super) struct Start {
    node: Node,
    parts: Vec<Part>,
}

/// What a thread keeps from job to job.
#[derive(Default)]
pub(super) struct Memory {
    /// By the real board and the hand. It is right for the queues that were open, and so for those that still are.
    known: FxHashMap<(Cells, usize), Finishers>,
    sets: FxHashSet<Arc<[u64]>>,
    /// The sets of parts that have been gone through, when all ways are wanted.
    walked: FxHashSet<Build>,
}

/// One job's walk, and what it has found.
pub(super) struct Walker<'a> {
    pub quest: &'a Quest<'a>,
    pub hands: &'a Hands<'a>,
    pub targets: &'a Targets,
    pub search: &'a Search<'a>,
    pub tally: &'a Tally,
    pub memory: Memory,
    pub found: Vec<Build>,
    /// The queues that are still worth a search.
    pub open: Vec<u64>,
}

impl Walker<'_> {
    /// Every hopeful way to begin, the likeliest first.
    pub(super) fn starts(&self, pieces: usize) -> Vec<Start> {
        let node =
            Node { filled: self.quest.stack, hand: 0, left: pieces, need: 0, has_cleared: false };
        let mut starts = vec![Start { node, parts: Vec::new() }];
        for _ in 0..(pieces / 2).min(2) {
            let onward = |Start { node, parts }: Start| {
                let (steps, _) = self.steps(node, self.targets);
                steps
                    .into_iter()
                    .map(move |(part, node)| Start { node, parts: [&parts[..], &[part]].concat() })
            };
            starts = starts.into_iter().flat_map(onward).collect();
        }
        starts.sort_by_key(|it| (it.node.need, it.node.filled.height()));
        starts
    }

    pub(super) fn walk(&mut self, start: &Start) -> Result<(), Error> {
        let (mut here, mut hand, queues) = (self.open.clone(), 0, self.hands.queues);
        for part in &start.parts {
            hand += queues.strides[part.piece as usize];
            here = both(&here, queues.allowing(hand));
        }
        self.gather(start.node, self.targets, &mut start.parts.clone(), &here)
    }

    /// Finds ways on from `node`, to which `parts` have brought the queues that are `here`.
    fn gather(
        &mut self,
        node: Node,
        targets: &Targets,
        parts: &mut Vec<Part>,
        here: &[u64],
    ) -> Result<(), Error> {
        let (mut here, wants_all) = (both(here, &self.open), self.quest.ways == Ways::All);
        if !is_empty(&here) && (wants_all || node.left <= WORKED_OUT_FROM) {
            let Some(finishers) = self.finishers(node, targets)? else { return Ok(()) };
            // Other orders bring other queues to the same parts, so for all ways none is dropped.
            here = if wants_all { self.open.clone() } else { both(&here, &finishers) };
        }
        let build = || Build::new(self.quest.stack, parts.clone());
        if is_empty(&here) || wants_all && !self.memory.walked.insert(build()) {
            return self.search.go_on();
        } else if node.left == 0 {
            if !wants_all {
                self.open.iter_mut().zip(here).for_each(|(open, here)| *open &= !here);
            }
            self.found.push(build());
            return self.tally.add(1, 0);
        }
        let (mut steps, targets) = self.steps(node, targets);
        steps.sort_by_key(|(_, next)| next.need);
        for (part, next) in steps {
            parts.push(part);
            self.gather(
                next,
                &targets,
                parts,
                &both(&here, self.hands.queues.allowing(next.hand)),
            )?;
            parts.pop();
        }
        Ok(())
    }

    /// The queues that can go on from `node` to the goal.
    fn finishers(&mut self, node: Node, targets: &Targets) -> Result<Finishers, Error> {
        let (key, queues) = ((node.filled.swept(), node.hand), self.hands.queues);
        if let Some(known) = self.memory.known.get(&key) {
            return Ok(known.clone());
        }
        self.search.go_on()?;
        let mut set = if node.left == 0 { vec![u64::MAX; queues.words] } else { Vec::new() };
        let (steps, targets) = self.steps(node, targets);
        for (_, next) in steps {
            let Some(onward) = self.finishers(next, &targets)? else { continue };
            set.resize(queues.words, 0);
            let onward = onward.iter().zip(queues.allowing(next.hand));
            set.iter_mut()
                .zip(onward)
                .for_each(|(set, (there, allowing))| *set |= there & allowing);
        }
        if self.memory.known.len() * 128 + self.memory.sets.len() * 8 * queues.words > MEMORY {
            self.memory = Memory::default();
        }
        let Memory { known, sets, .. } = &mut self.memory;
        let finishers = (!is_empty(&set)).then(|| {
            let set: Arc<[u64]> = sets.get(&set[..]).cloned().unwrap_or_else(|| set.into());
            sets.insert(set.clone());
            set
        });
        known.insert(key, finishers.clone());
        Ok(finishers)
    }

    /// The placements from `node` that leave the goal within reach, or that meet it with the last
    /// piece; and which of the `targets` of the node before are still worth aiming at.
    fn steps(&self, node: Node, targets: &Targets) -> (Vec<(Part, Node)>, Targets) {
        let (&Quest { goal, ceiling, terms, .. }, gone) = (self.quest, node.filled.full());
        let (field, ceiling) = (node.filled.swept(), ceiling.saturating_sub(gone.count_ones()));
        let cells = 4 * (node.left as u32).saturating_sub(1);
        let rows = Rows::of(field);
        let targets = if node.has_cleared { self.targets } else { targets }.within(&rows, cells);
        let may_clear = targets.need_with_a_clear(&rows, cells).is_some();
        let (mut reach, mut spots, mut steps) = (Reach::new(0), Vec::new(), Vec::new());
        for (piece, hand) in self.hands.after(node.hand, node.left) {
            spots.clear();
            reach.spots(&terms.moves, &field, piece, false, &mut spots);
            for &spot in spots.iter().filter(|it| u32::from(it.y) + it.shape().height <= ceiling) {
                let (mut after, left) = (field, node.left - 1);
                let lines = after.lock(spot.shape(), spot.x.into(), spot.y.into()).count_ones();
                let need = match (left, goal) {
                    (0, _) => meets(goal, field, spot).then_some(0),
                    (_, Goal::PerfectClear) => {
                        (!has_odd_pocket(&after, ceiling - lines)).then_some(0)
                    }
                    _ => {
                        let (rows, targets) = match lines {
                            0 => (rows.with(spot), &targets),
                            _ => (Rows::of(after), self.targets),
                        };
                        let by_a_clear = || targets.need_with_a_clear(&rows, cells - 4);
                        targets.need(&rows, cells - 4).or_else(|| may_clear.then(by_a_clear)?)
                    }
                };
                if let Some(need) = need {
                    let (part, has_cleared) = (Part::of(spot, gone), lines > 0);
                    steps.push((
                        part,
                        Node {
                            filled: node.filled.with(part.cells()),
                            hand,
                            left,
                            need,
                            has_cleared,
                        },
                    ));
                }
            }
        }
        (steps, targets)
    }
}

//! Every order in which a build can be played, whatever its size.
//!
//! A *stage* is the cells that are filled so far, and whether the goal has been met on the way.

use std::cmp::Reverse;

use banmen_blocks::{Clear, Goal, Piece, Spin};
use rustc_hash::FxHashMap;

use super::part::{Cells, Part};
use super::queues::{Queues, both, strides};
use super::{Build, Error, Search};
use crate::moves::{Lanes, Moves, Reach, Spot};

const MOST_STAGES: usize = 500_000;

/// Says whether a part can be played.
pub(super) struct Builder<'a> {
    moves: &'a Moves,
    reach: Reach<u32>,
    spots: Vec<Spot>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(moves: &'a Moves) -> Self {
        Self { moves, reach: Reach::new(0), spots: Vec::new() }
    }

    /// Where `part` rests on the real board of `filled`, if it can get there. Its spin is looked
    /// for only if that is wanted.
    pub(super) fn spot(&mut self, filled: Cells, part: Part, wants_spin: bool) -> Option<Spot> {
        let (spot, field) = (part.spot(filled.full())?, filled.swept());
        let cells = Part::of(spot, 0).cells();
        let columns = || cells.0.into_iter().zip(field.0);
        let rests = spot.y == 0 || columns().any(|(piece, stack)| (piece.down(1) & stack).any());
        if !rests {
            return None;
        }
        let is_open = columns().all(|(piece, stack)| piece & !stack.above() == 0);
        if is_open && !wants_spin && Some(field.height()) <= self.moves.low_stack(u32::BITS) {
            return Some(spot);
        }
        self.spots.clear();
        self.reach.spots(self.moves, &field, part.piece, false, &mut self.spots);
        self.spots.iter().copied().find(|&it| Spot { spin: Spin::None, ..it } == spot)
    }
}

/// Whether locking `spot` on the real board `field` meets `goal`.
pub(super) fn meets(goal: Goal, mut field: Cells, spot: Spot) -> bool {
    let lines = field.lock(spot.shape(), spot.x.into(), spot.y.into()).count_ones();
    let clear = Clear { lines, spin: spot.spin, perfect: field.used() == 0, ..Clear::default() };
    goal.is_met_by(spot.piece, clear)
}

#[derive(Clone, Copy)]
struct Step {
    from: usize,
    to: usize,
    /// The pieces played once it is made, as [`Queues`] numbers them.
    hand: usize,
    spot: Spot,
}

pub(super) struct Orders {
    /// Only those that lead on to the end, the earlier stages first.
    steps: Vec<Step>,
    stages: usize,
    /// The stage at which it is all built, if there is any way there.
    end: Option<usize>,
}

impl Orders {
    pub(super) fn new(
        build: &Build,
        goal: Option<Goal>,
        builder: &mut Builder,
        search: &Search,
    ) -> Result<Self, Error> {
        let (strides, _) = strides(build.counts());
        let parts: Vec<(Part, Cells)> = build.parts.iter().map(|&it| (it, it.cells())).collect();
        let mut stages = vec![((build.stack, goal.is_none()), 0)];
        let (mut numbers, mut steps) = (FxHashMap::from_iter([(stages[0].0, 0)]), Vec::new());
        let mut from = 0;
        while let Some(&((filled, is_met), hand)) = stages.get(from) {
            for &(part, cells) in parts.iter().filter(|(_, cells)| !filled.meets(*cells)) {
                let wants_spin = !is_met && part.piece == Piece::T;
                let Some(spot) = builder.spot(filled, part, wants_spin) else { continue };
                let is_met = is_met || goal.is_some_and(|goal| meets(goal, filled.swept(), spot));
                let (stage, hand) =
                    ((filled.with(cells), is_met), hand + strides[part.piece as usize]);
                let to = *numbers.entry(stage).or_insert_with(|| {
                    stages.push((stage, hand));
                    stages.len() - 1
                });
                steps.push(Step { from, to, hand, spot });
            }
            from += 1;
            if stages.len() > MOST_STAGES {
                return Err(Error::TooMany { most: MOST_STAGES, of: "half-built stages" });
            } else if from % 1024 == 0 {
                search.go_on()?;
            }
        }
        let end = numbers.get(&(build.whole(), true)).copied();
        let mut leads_on: Vec<bool> = (0..stages.len()).map(|stage| Some(stage) == end).collect();
        steps.iter().rev().for_each(|step| leads_on[step.from] |= leads_on[step.to]);
        steps.retain(|step| leads_on[step.to]);
        Ok(Self { steps, stages: stages.len(), end })
    }

    pub(super) fn has_any(&self) -> bool {
        self.end.is_some()
    }

    /// For each stage in turn, those of `size` queues that can go on from there to the end. So it
    /// begins with the queues that can play the build.
    pub(super) fn finishers(&self, queues: &Queues, size: usize) -> Vec<u64> {
        let words = queues.words;
        let mut sets = vec![0; self.stages * words];
        if let Some(end) = self.end {
            sets[end * words..][..words].copy_from_slice(&Queues::all(size));
        }
        for step in self.steps.iter().rev() {
            let (earlier, later) = sets.split_at_mut(step.to * words);
            let onward = later.iter().zip(queues.allowing(step.hand));
            for (here, (there, allowing)) in earlier[step.from * words..].iter_mut().zip(onward) {
                *here |= there & allowing;
            }
        }
        sets
    }

    /// An order in which each step keeps as many of the queues as it can, if any can play the build.
    pub(super) fn best(&self, queues: &Queues, size: usize) -> Option<Vec<Spot>> {
        let sets = self.finishers(queues, size);
        let finishers = |stage: usize| &sets[stage * queues.words..][..queues.words];
        let count = |set: &[u64]| set.iter().map(|bits| bits.count_ones()).sum::<u32>();
        let (mut stage, mut kept, mut order) = (0, finishers(0).to_vec(), Vec::new());
        while Some(stage) != self.end {
            let keeps =
                |step: &Step| both(&both(&kept, finishers(step.to)), queues.allowing(step.hand));
            let steps = self.steps.iter().filter(|step| step.from == stage);
            let (step, left) = (steps.map(|step| (step, keeps(step))))
                .filter(|(_, left)| count(left) > 0)
                .min_by_key(|(_, left)| Reverse(count(left)))?;
            (stage, kept) = (step.to, left);
            order.push(step.spot);
        }
        Some(order)
    }
}

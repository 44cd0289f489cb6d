//! One thread's walk through the boards that lead to a goal.

use std::sync::Arc;

use banmen_blocks::{Goal, Piece};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Quest, Ways, last_piece};
use crate::moves::{Reach, WIDTH};
use crate::solve::forward::has_odd_pocket;
use crate::solve::listing::Tally;
use crate::solve::orders::meets;
use crate::solve::part::{Cells, Part};
use crate::solve::queues::{Queues, both, is_empty};
use crate::solve::{Build, Error, Search};

/// What is known of boards is forgotten once it takes this many bytes.
const MEMORY: usize = 200 << 20;

/// A set of queues, unless it is empty.
type Finishers = Option<Arc<[u64]>>;

/// The hands from which some queue can go on, to play the goal's piece last.
pub(super) struct Hands(FxHashMap<usize, bool>);

impl Hands {
    pub(super) fn new(queues: &Queues, goal: Goal, pieces: usize) -> Self {
        let mut hands = Self(FxHashMap::default());
        hands.explore(queues, goal, 0, pieces);
        hands
    }

    fn explore(&mut self, queues: &Queues, goal: Goal, hand: usize, left: usize) -> bool {
        if let Some(&known) = self.0.get(&hand) {
            return known;
        }
        let mut leads_on = left == 0;
        for piece in playable(goal, left) {
            let next = queues.with(hand, piece).filter(|&it| !is_empty(queues.allowing(it)));
            leads_on |= next.is_some_and(|next| self.explore(queues, goal, next, left - 1));
        }
        self.0.insert(hand, leads_on);
        leads_on
    }
}

/// The pieces that can be played when so many are `left`.
fn playable(goal: Goal, left: usize) -> impl Iterator<Item = Piece> {
    let fits = move |&piece: &Piece| {
        left > 1 || left == 1 && last_piece(goal).is_none_or(|it| it == piece)
    };
    Piece::ALL.into_iter().filter(fits)
}

/// How things stand on the way.
#[derive(Clone, Copy)]
struct Node {
    /// The drawing so far, full rows and all.
    filled: Cells,
    hand: usize,
    left: usize,
}

/// The first pieces of a way.
#[derive(Clone)]
pub(super) struct Start {
    node: Node,
    parts: Vec<Part>,
}

pub(super) struct Walker<'a> {
    quest: &'a Quest<'a>,
    queues: &'a Queues,
    hands: &'a Hands,
    pieces: usize,
    search: &'a Search<'a>,
    tally: &'a Tally,
    reach: Reach<u32>,
    /// By the real board and the hand.
    known: FxHashMap<(Cells, usize), Finishers>,
    sets: FxHashSet<Arc<[u64]>>,
    /// The sets of parts that have been gone through, when all ways are wanted.
    walked: FxHashSet<Build>,
}

impl<'a> Walker<'a> {
    pub(super) fn new(
        quest: &'a Quest,
        queues: &'a Queues,
        hands: &'a Hands,
        pieces: usize,
        search: &'a Search,
        tally: &'a Tally,
    ) -> Self {
        let (known, sets, walked) = Default::default();
        Self {
            quest,
            queues,
            hands,
            pieces,
            search,
            tally,
            reach: Reach::new(0),
            known,
            sets,
            walked,
        }
    }

    /// Every hopeful way to play the first `depth` pieces.
    pub(super) fn starts(&mut self, depth: usize) -> Vec<Start> {
        let node = Node { filled: self.quest.stack, hand: 0, left: self.pieces };
        let mut starts = vec![Start { node, parts: Vec::new() }];
        for _ in 0..depth {
            let onward = |start: &Start| {
                let steps = self.steps(start.node).into_iter();
                Vec::from_iter(steps.map(|(part, node)| Start {
                    node,
                    parts: [&start.parts[..], &[part]].concat(),
                }))
            };
            starts = starts.iter().flat_map(onward).collect();
        }
        // Ways that waste least are the likeliest, and each one found saves work.
        starts.sort_by_cached_key(|it| {
            (missing(it.node.filled.swept(), self.quest.goal), it.node.filled.height())
        });
        starts
    }

    /// The ways that begin with `start`, and which of the `open` queues are still worth a search.
    pub(super) fn walk(
        &mut self,
        start: &Start,
        open: &[u64],
    ) -> Result<(Vec<Build>, Vec<u64>), Error> {
        let (mut here, mut hand) = (open.to_vec(), 0);
        for part in &start.parts {
            hand += self.queues.strides[part.piece as usize];
            here = both(&here, self.queues.allowing(hand));
        }
        let (mut found, mut open) = (Vec::new(), open.to_vec());
        self.gather(start.node, &mut start.parts.clone(), &here, &mut open, &mut found)?;
        Ok((found, open))
    }

    fn gather(
        &mut self,
        node: Node,
        parts: &mut Vec<Part>,
        here: &[u64],
        open: &mut [u64],
        found: &mut Vec<Build>,
    ) -> Result<(), Error> {
        let (build, wants_all) =
            (Build::new(self.quest.stack, parts.clone()), self.quest.ways == Ways::All);
        let here = both(here, open);
        if is_empty(&here) || wants_all && !self.walked.insert(build.clone()) {
            return Ok(());
        } else if node.left == 0 {
            if !wants_all {
                open.iter_mut().zip(here).for_each(|(open, here)| *open &= !here);
            }
            found.push(build);
            return self.tally.add(1, 0);
        }
        for (part, next) in self.steps(node) {
            let there = both(&here, self.queues.allowing(next.hand));
            if is_empty(&both(&there, open)) && !wants_all {
                continue;
            }
            let Some(finishers) = self.finishers(next)? else { continue };
            parts.push(part);
            // Other orders reach the same parts with other queues, so for all ways none is dropped.
            let there = if wants_all { open.to_vec() } else { both(&there, &finishers) };
            self.gather(next, parts, &there, open, found)?;
            parts.pop();
        }
        Ok(())
    }

    /// The queues that can go on from `node` to the goal.
    fn finishers(&mut self, node: Node) -> Result<Finishers, Error> {
        let key = (node.filled.swept(), node.hand);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        self.search.go_on()?;
        let mut set = if node.left == 0 { vec![u64::MAX; self.queues.words] } else { Vec::new() };
        for (_, next) in self.steps(node) {
            let Some(onward) = self.finishers(next)? else { continue };
            set.resize(self.queues.words, 0);
            let onward = onward.iter().zip(self.queues.allowing(next.hand));
            set.iter_mut()
                .zip(onward)
                .for_each(|(set, (there, allowing))| *set |= there & allowing);
        }
        if self.known.len() * 128 + self.sets.len() * 8 * self.queues.words > MEMORY {
            (self.known, self.sets, self.walked) = Default::default();
        }
        let finishers = (!is_empty(&set)).then(|| {
            let set: Arc<[u64]> = self.sets.get(&set[..]).cloned().unwrap_or_else(|| set.into());
            self.sets.insert(set.clone());
            set
        });
        self.known.insert(key, finishers.clone());
        Ok(finishers)
    }

    /// The placements from `node` that leave the goal within reach, or that meet it with the last piece.
    fn steps(&mut self, node: Node) -> Vec<(Part, Node)> {
        let (&Quest { goal, ceiling, terms, .. }, gone) = (self.quest, node.filled.full());
        let (field, ceiling) = (node.filled.swept(), ceiling.saturating_sub(gone.count_ones()));
        let (mut spots, mut steps) = (Vec::new(), Vec::new());
        for piece in playable(goal, node.left) {
            let hand = self.queues.with(node.hand, piece);
            let Some(hand) = hand.filter(|it| self.hands.0.get(it) == Some(&true)) else {
                continue;
            };
            spots.clear();
            self.reach.spots(&terms.moves, &field, piece, false, &mut spots);
            for &spot in spots.iter().filter(|it| u32::from(it.y) + it.shape().height <= ceiling) {
                let (mut after, left) = (field, node.left - 1);
                let lines = after.lock(spot.shape(), spot.x.into(), spot.y.into()).count_ones();
                let is_hopeful = match (left, goal) {
                    (0, _) => meets(goal, field, spot),
                    (_, Goal::PerfectClear) => !has_odd_pocket(&after, ceiling - lines),
                    _ => missing(after, goal) <= 4 * (left as u32 - 1),
                };
                if is_hopeful {
                    let part = Part::of(spot, gone);
                    steps.push((part, Node { filled: node.filled.with(part.cells()), hand, left }));
                }
            }
        }
        steps
    }
}

/// At least so many cells must be filled before the last piece can meet `goal`.
fn missing(field: Cells, goal: Goal) -> u32 {
    let mut empty = [WIDTH as u32; u32::BITS as usize];
    let height = field.height() as usize;
    (0..).zip(&mut empty[..height]).for_each(|(y, empty)| *empty -= field.row(y).count_ones());
    let empty = &mut empty[..(height + 4).min(u32::BITS as usize)];
    let adjoining =
        |rows: usize| empty.windows(rows).map(|it| it.iter().sum::<u32>()).min().unwrap_or(0);
    match goal {
        Goal::TSpinSingle => adjoining(1).saturating_sub(3),
        Goal::TSpinDouble => {
            // An upright T can also clear the rows of its two ends, with one cell in each.
            let adjoining = adjoining(2).saturating_sub(4);
            empty.select_nth_unstable(1);
            adjoining.min(empty[0] + empty[1] - 2)
        }
        Goal::TSpinTriple => adjoining(3).saturating_sub(4),
        Goal::Quad => adjoining(4).saturating_sub(4),
        _ => 0,
    }
}

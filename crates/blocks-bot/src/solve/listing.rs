//! Solutions with the queues that each serves, and what can be learned from them.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use banmen_blocks::Piece;
use banmen_sheet::limits::{SERVED_QUEUES, SOLUTIONS};

use super::queues::{Counts, counts};
use super::{Build, Error, Pattern, Save, Search, Terms, fewest};

/// A build that answers a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Its pieces.
    pub build: Build,
    /// The queues that can play it, in order, by their numbers for [`Pattern::queue`].
    pub queues: Vec<u32>,
}

/// The solutions for a pattern.
#[derive(Clone, Debug)]
pub struct Listing {
    terms: Terms,
    pattern: Pattern,
    solutions: Vec<Solution>,
}

/// What one queue has left after one solution.
#[derive(Clone, Copy, Default)]
struct Left {
    /// The piece that ends in hold, or next to be played.
    spare: Option<Piece>,
    /// All its unplayed pieces, and those that its last bag has not dealt.
    saved: Counts,
}

/// Counts what a search keeps, so that it is refused before the memory is full.
#[derive(Default)]
pub(super) struct Tally {
    solutions: AtomicUsize,
    queues: AtomicUsize,
}

impl Tally {
    pub(super) fn add(&self, solutions: usize, queues: usize) -> Result<(), Error> {
        if self.solutions.fetch_add(solutions, Relaxed) + solutions > SOLUTIONS {
            Err(Error::TooMany { most: SOLUTIONS, of: "solutions" })
        } else if self.queues.fetch_add(queues, Relaxed) + queues > SERVED_QUEUES {
            Err(Error::TooMany { most: SERVED_QUEUES, of: "pairs of a solution and a queue" })
        } else {
            Ok(())
        }
    }
}

impl Listing {
    pub(super) fn new(terms: &Terms, pattern: &Pattern, solutions: Vec<Solution>) -> Self {
        let mut listing = Self { terms: terms.clone(), pattern: pattern.clone(), solutions };
        listing.sort();
        listing
    }

    fn sort(&mut self) {
        fn rank(it: &Solution) -> impl Ord {
            (Reverse(it.queues.len()), it.build.parts.len(), &it.build.parts)
        }
        self.solutions.sort_unstable_by(|one, other| rank(one).cmp(&rank(other)));
    }

    /// Those that serve the most queues come first.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// The numbers of the queues that no solution serves.
    pub fn failing(&self) -> Vec<usize> {
        let mut is_solved = vec![false; self.pattern.size()];
        let served = self.solutions.iter().flat_map(|it| &it.queues);
        served.for_each(|&number| is_solved[number as usize] = true);
        (0..is_solved.len()).filter(|&number| !is_solved[number]).collect()
    }

    /// For each queue, and each of [`Piece::ALL`], whether some solution leaves that piece unplayed.
    pub fn leaves(&self) -> Vec<[bool; 7]> {
        let mut leaves = vec![[false; 7]; self.pattern.size()];
        self.visit(|_, number, left| {
            left.spare.into_iter().for_each(|it| leaves[number as usize][it as usize] = true);
        });
        leaves
    }

    /// The same for saves, among which are the pieces that the last bag has not dealt.
    pub fn saves(&self) -> Vec<[bool; 7]> {
        let mut saves = vec![[false; 7]; self.pattern.size()];
        self.visit(|_, number, left| {
            let pieces = saves[number as usize].iter_mut().zip(left.saved);
            pieces.for_each(|(is_saved, count)| *is_saved |= count > 0);
        });
        saves
    }

    /// From now on a solution serves a queue only if it leaves what is `wanted`.
    pub fn keep_saving(&mut self, wanted: &Save) {
        let mut kept = vec![Vec::new(); self.solutions.len()];
        self.visit(|index, number, left| {
            kept[index].extend(wanted.is_in(left.saved).then_some(number))
        });
        self.solutions.iter_mut().zip(kept).for_each(|(solution, kept)| solution.queues = kept);
        self.solutions.retain(|solution| !solution.queues.is_empty());
        self.sort();
    }

    /// Keeps the fewest solutions that between them serve the same queues.
    ///
    /// It returns a number that no such choice goes under. That is how many it kept, unless
    /// `search` was stopped before it could prove its best.
    pub fn keep_fewest(&mut self, search: &Search) -> usize {
        let mut servers = vec![Vec::new(); self.pattern.size()];
        for (index, solution) in (0..).zip(&self.solutions) {
            solution.queues.iter().for_each(|&number| servers[number as usize].push(index));
        }
        servers.retain(|it| !it.is_empty());
        let (mut chosen, bound) = fewest::cover(servers, self.solutions.len(), search);
        chosen.sort_unstable();
        let mut indices = 0..;
        self.solutions
            .retain(|_| indices.next().is_some_and(|it| chosen.binary_search(&it).is_ok()));
        bound
    }

    /// Shows `see` the index of each solution, the number of each of its queues, and what that has left.
    fn visit(&self, mut see: impl FnMut(usize, u32, Left)) {
        // What is left depends only on which pieces were played, so alike solutions share the work.
        let mut order = Vec::from_iter(self.solutions.iter().map(|it| it.build.counts()).zip(0..));
        order.sort_unstable();
        let (mut known, mut queue) = (vec![None; self.pattern.size()], Vec::new());
        for (played, index) in order {
            for &number in &self.solutions[index].queues {
                let known: &mut Option<(Counts, Left)> = &mut known[number as usize];
                known.take_if(|(after, _)| *after != played);
                let (_, left) =
                    known.get_or_insert_with(|| (played, self.left(number, played, &mut queue)));
                see(index, number, *left);
            }
        }
    }

    fn left(&self, number: u32, played: Counts, queue: &mut Vec<Piece>) -> Left {
        self.terms.whole_queue(&self.pattern, number, queue);
        let at_hand = usize::from(played.iter().sum::<u8>()) + 1;
        let (seen, dealt) = (counts(&queue[..at_hand.min(queue.len())]), counts(queue));
        let undealt = self.pattern.undealt(queue);
        Left {
            spare: Piece::ALL.into_iter().find(|&it| seen[it as usize] > played[it as usize]),
            saved: std::array::from_fn(|piece| dealt[piece] + undealt[piece] - played[piece]),
        }
    }
}

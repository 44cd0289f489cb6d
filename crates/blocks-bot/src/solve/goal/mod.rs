//! The queues that can reach a given clear, and the shortest ways in which they do.
//!
//! It plays forward with one piece, then two, and so on, each time for the queues that are still
//! open. So it misses nothing, not even a way that must first put a piece aside or clear a row.

mod hands;
mod targets;
mod walk;

use std::sync::Mutex;

use banmen_blocks::{Board, Goal, Piece};
use banmen_sheet::limits::BUILD_PIECES;
use rustc_hash::FxHashSet;

use self::hands::Hands;
use self::targets::Targets;
use self::walk::{Memory, Walker};
use super::listing::Tally;
use super::part::Cells;
use super::queues::{Counts, Queues, both, counts, is_empty, strides};
use super::{Build, Error, Listing, MOST_LINES, Pattern, Search, Solution, Terms};

/// The most words in the table of which queues allow which hands.
const MOST_WORDS: usize = 1 << 26;
/// The threads meet after this many jobs, to strike off the queues that have been solved.
const ROUND: usize = 16;

/// Which ways to a goal are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ways {
    /// Enough that each queue has one of its shortest.
    Enough,
    /// Each that is a shortest one for some queue.
    All,
}

impl Terms {
    /// Ways for the queues of `pattern` to meet `goal` on `board`, with no piece above `lines` rows.
    pub fn reach(
        &self,
        board: &Board,
        (goal, lines): (Goal, Option<u32>),
        pattern: &Pattern,
        ways: Ways,
        search: &Search,
    ) -> Result<Listing, Error> {
        let (stack, ceiling) = (Cells::of(board, |_| true)?.swept(), lines.unwrap_or(MOST_LINES));
        if !(1..=MOST_LINES).contains(&ceiling) {
            return Err(Error::Lines(ceiling));
        }
        let quest = Quest { terms: self, pattern, stack, goal, ceiling, ways };
        let (mut is_open, mut solutions) = (vec![true; pattern.size()], Vec::new());
        for pieces in 1..=self.given(pattern) {
            if !is_open.contains(&true) {
                break;
            } else if pieces > BUILD_PIECES {
                return Err(Error::Pieces(pieces));
            }
            let found = quest.solutions(pieces, &is_open, search)?;
            found.iter().flat_map(|it| &it.queues).for_each(|&it| is_open[it as usize] = false);
            solutions.extend(found);
        }
        Ok(Listing::new(self, pattern, solutions))
    }
}

pub(super) struct Quest<'a> {
    pub terms: &'a Terms,
    pub pattern: &'a Pattern,
    pub stack: Cells,
    pub goal: Goal,
    pub ceiling: u32,
    pub ways: Ways,
}

impl Quest<'_> {
    /// The ways of exactly so many `pieces`, each with the open queues that can play it.
    pub(super) fn solutions(
        &self,
        pieces: usize,
        is_open: &[bool],
        search: &Search,
    ) -> Result<Vec<Solution>, Error> {
        let builds = self.builds(pieces, is_open, search)?;
        let each = self.terms.cover(&builds, Some(self.goal), self.pattern, search)?;
        let solution = |(build, mut queues): (Build, Vec<u32>)| {
            queues.retain(|&number| is_open[number as usize]);
            (!queues.is_empty()).then_some(Solution { build, queues })
        };
        Ok(builds.into_iter().zip(each).filter_map(solution).collect())
    }

    fn builds(
        &self,
        pieces: usize,
        is_open: &[bool],
        search: &Search,
    ) -> Result<Vec<Build>, Error> {
        let (queues, size) = self.queues(pieces, is_open)?;
        let (targets, tally) = (&Targets::new(self.goal, self.ceiling), &Tally::default());
        let (mut open, mut starts, mut done) = (Queues::all(size), None, 0);
        let (mut seen, mut builds) = (FxHashSet::default(), Vec::new());
        // What the threads have learned is kept from one round to the next.
        let memories = Mutex::new(Vec::new());
        let memories = || memories.lock().expect("no thread panics");
        let mut hands = Hands::new(&queues, &open, self.goal, pieces);
        while !is_empty(&open) {
            let walker = |memory: Memory| {
                let (hands, found, open) = (&hands, Vec::new(), open.clone());
                Walker { quest: self, hands, targets, search, tally, memory, found, open }
            };
            let starts: &Vec<_> =
                starts.get_or_insert_with(|| walker(Memory::default()).starts(pieces));
            let round = if self.ways == Ways::All { usize::MAX } else { ROUND.max(search.threads) };
            let jobs @ 1.. = round.min(starts.len() - done) else { break };
            let progress = |part: f64| {
                (search.progress)((done as f64 + part * jobs as f64) / starts.len() as f64)
            };
            let walk = |(): &mut (), job: usize| {
                let memory = memories().pop().unwrap_or_default();
                let mut walker = walker(memory);
                walker.walk(&starts[done + job])?;
                memories().push(walker.memory);
                Ok((walker.found, walker.open))
            };
            let before = open.clone();
            for (found, still_open) in
                (Search { progress: &progress, ..*search }).share(jobs, || (), walk)?
            {
                builds.extend(found.into_iter().filter(|build| seen.insert(build.clone())));
                open = both(&open, &still_open);
            }
            if open != before {
                hands = Hands::new(&queues, &open, self.goal, pieces);
            }
            done += jobs;
        }
        Ok(builds)
    }

    /// The different beginnings of the open queues that hold the goal's piece, and how many there are.
    fn queues(&self, pieces: usize, is_open: &[bool]) -> Result<(Queues, usize), Error> {
        let (mut beginnings, mut queue) = (FxHashSet::default(), Vec::new());
        let mut most = Counts::default();
        for number in (0..is_open.len() as u32).filter(|&number| is_open[number as usize]) {
            self.terms.queue(self.pattern, number, pieces, &mut queue);
            let has_last = last_piece(self.goal).is_none_or(|piece| queue.contains(&piece));
            if has_last && !beginnings.contains(&queue) {
                let own = counts(&queue);
                most = std::array::from_fn(|piece| most[piece].max(own[piece]));
                beginnings.insert(queue.clone());
            }
        }
        if strides(most).1.saturating_mul(beginnings.len().div_ceil(64)) > MOST_WORDS {
            return Err(Error::TooMany {
                most: MOST_WORDS.saturating_mul(64),
                of: "pairs of a queue and a choice of pieces",
            });
        }
        let mut queues = Queues::new(most, beginnings.len());
        beginnings
            .iter()
            .enumerate()
            .for_each(|(index, it)| queues.add(index, it, self.terms.hold));
        Ok((queues, beginnings.len()))
    }
}

/// The only piece that can meet `goal`.
fn last_piece(goal: Goal) -> Option<Piece> {
    match goal {
        Goal::TSpinSingle | Goal::TSpinDouble | Goal::TSpinTriple => Some(Piece::T),
        Goal::Quad => Some(Piece::I),
        _ => None,
    }
}

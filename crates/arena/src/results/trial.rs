//! An SPRT as it runs. It takes pairs in the order of the schedule, so its verdict does not depend
//! on which job or shard was quickest, or on which folder was read first.

use std::collections::BTreeMap;
use std::ops::Bound;

use super::Sprt;
use super::pairs::{Evidence, Pair};

/// Where the ratio first crossed a bound. Later pairs do not change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub hypothesis: usize,
    /// Its number in the schedule.
    pub game: u32,
    /// How many games had been taken by then, and their ratio.
    pub games: u32,
    pub ratio: f64,
}

#[derive(Default)]
pub(crate) struct Trial {
    evidence: Evidence,
    /// The number of the last pair that it has taken.
    last: Option<u32>,
    verdict: Option<Verdict>,
}

impl Trial {
    /// Takes the pairs that it has not yet seen, as far as the game numbered `end`.
    pub(super) fn advance(
        &mut self,
        sprt: Sprt,
        pairs: &BTreeMap<u32, Vec<Pair>>,
        end: u32,
    ) -> Option<Verdict> {
        let unseen = (self.last.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded);
        for (&game, runs) in pairs.range(unseen) {
            if game > end || self.verdict.is_some() {
                break;
            }
            // Separate runs each have a pair of this number, and none of them is the earlier.
            runs.iter().for_each(|pair| self.evidence.add(pair, 0));
            self.last = Some(game);
            let (pairs, games) = (self.evidence.weighed(), self.evidence.games());
            let verdict =
                |hypothesis| Verdict { hypothesis, game, games, ratio: sprt.ratio(pairs) };
            self.verdict = sprt.accepts(pairs).map(verdict);
        }
        self.verdict
    }
}

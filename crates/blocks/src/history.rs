//! The steps of a game, and the moments that it can go back to.

use crate::play::Play;
use crate::{MS, Step};

/// The latest marks keep a copy of the game, and so does one in every so many before them.
/// Others are reached by playing forward, which keeps a long game small.
const LATEST: usize = 32;
const EVERY: usize = 128;

/// A moment in a history: after this many steps, at this many milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub(crate) steps: usize,
    pub(crate) ms: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    pub(crate) play: Play,
    /// Each step with its time in milliseconds.
    pub(crate) steps: Vec<(u64, Step)>,
    /// Where each piece, and each change by hand, left the game. The first is the start.
    marks: Vec<(Moment, Option<Box<Play>>)>,
    /// The pieces that had been swept away at the last mark.
    marked_pieces: u32,
}

impl History {
    pub(crate) fn new(play: Play) -> Self {
        let mut history = Self { play, steps: Vec::new(), marks: Vec::new(), marked_pieces: 0 };
        history.mark();
        history
    }

    pub(crate) fn now(&self) -> Moment {
        Moment { steps: self.steps.len(), ms: self.play.table.now.div_ceil(MS) }
    }

    pub(crate) fn marks(&self) -> impl DoubleEndedIterator<Item = Moment> {
        self.marks.iter().map(|&(moment, _)| moment)
    }

    pub(crate) fn mark_count(&self) -> usize {
        self.marks.len()
    }

    pub(crate) fn take(&mut self, step: Step) {
        let ms = self.now().ms;
        self.play.take(&step);
        let is_edit = step.is_edit();
        self.steps.push((ms, step));
        if is_edit || self.has_new_piece() {
            self.mark();
        }
    }

    pub(crate) fn advance(&mut self, ms: u64) {
        while self.now().ms < ms && self.play.ending().is_none() {
            let next = self.play.deadline().map_or(ms, |at| at.div_ceil(MS).min(ms));
            self.play.advance(next * MS);
            if self.has_new_piece() {
                self.mark();
            }
        }
    }

    /// Takes `steps`, each at its time, and then waits until `ms`.
    pub(crate) fn follow(&mut self, steps: impl IntoIterator<Item = (u64, Step)>, ms: u64) {
        for (at, step) in steps {
            self.advance(at);
            self.take(step);
        }
        self.advance(ms);
    }

    /// Goes back to an earlier moment, and returns the steps that came after it.
    pub(crate) fn rewind(&mut self, to: Moment) -> Vec<(u64, Step)> {
        let later = self.steps.split_off(to.steps);
        while self.marks.last().is_some_and(|(at, copy)| *at > to || copy.is_none()) {
            self.marks.pop();
        }
        let Some((from, Some(copy))) = self.marks.last() else {
            unreachable!("the first mark is the earliest moment, and keeps its copy")
        };
        self.play.clone_from(copy);
        self.marked_pieces = self.play.table.stats.pieces;
        let between = self.steps.split_off(from.steps);
        self.follow(between, to.ms);
        later
    }

    fn has_new_piece(&self) -> bool {
        self.play.table.stats.pieces != self.marked_pieces
            && (self.play.piece().is_some() || self.play.ending().is_some())
    }

    fn mark(&mut self) {
        self.marked_pieces = self.play.table.stats.pieces;
        self.marks.push((self.now(), Some(Box::new(self.play.clone()))));
        if let Some(old) = self.marks.len().checked_sub(LATEST).filter(|old| old % EVERY != 0) {
            self.marks[old].1 = None;
        }
    }
}

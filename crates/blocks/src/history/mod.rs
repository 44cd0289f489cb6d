//! The steps of a game, and the moments that it can go back to.
//!
//! Undo and redo move two cursors, over the steps and over the marks. Neither copies a piece's
//! steps, and neither plays more than a bounded part of them again.

use crate::play::Play;
use crate::{Event, MS, Step};

/// The marks near the present keep a copy of the game. Most others are reached by playing
/// forward, which keeps a long game small.
const NEAR: usize = 32;
/// A mark keeps its copy for good if reaching it from the last such would take this much work.
const MOST_WORK: usize = 1024;
/// The work of a mark. A step, or a deadline of the clock, is 1.
const MARK_WORK: usize = 8;

/// A moment in a history: after this many steps, at this many milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub(crate) steps: usize,
    pub(crate) ms: u64,
}

#[derive(Clone, Debug)]
struct Mark {
    at: Moment,
    copy: Option<Box<Play>>,
    /// The work since the last copy that is kept for good; 0 if this is one.
    work: usize,
}

/// What one undo took back.
#[derive(Clone, Debug)]
struct Undone {
    /// Where it had got to, if that was short of the first lock and so is no mark.
    unmarked: Option<Mark>,
    /// The steps that have been overwritten since, from the mark that it went back to.
    displaced: Vec<(u64, Step)>,
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    pub(crate) play: Play,
    /// What has happened, while someone listens.
    pub(crate) events: Option<Vec<Event>>,
    /// Each step with its time in milliseconds. Those beyond `taken` wait for a redo.
    steps: Vec<(u64, Step)>,
    taken: usize,
    /// Where each piece, and each change by hand, left the game. The first is the start, and
    /// those beyond `latest` wait for a redo.
    marks: Vec<Mark>,
    latest: usize,
    /// The pieces that had been swept away at the latest mark.
    marked_pieces: u32,
    /// The work since the last copy that is kept for good.
    work: usize,
    /// Latest last. A new mark empties it.
    undone: Vec<Undone>,
    /// The displaced steps in all of `undone`.
    displaced: usize,
}

impl History {
    pub(crate) fn new(mut play: Play) -> Self {
        play.table.events.clear();
        let at = Moment { steps: 0, ms: 0 };
        Self {
            marks: vec![Mark { at, copy: Some(Box::new(play.clone())), work: 0 }],
            marked_pieces: play.table.stats.pieces,
            play,
            events: None,
            steps: Vec::new(),
            taken: 0,
            latest: 0,
            work: 0,
            undone: Vec::new(),
            displaced: 0,
        }
    }

    pub(crate) fn now(&self) -> Moment {
        Moment { steps: self.taken, ms: self.play.table.now.div_ceil(MS) }
    }

    pub(crate) fn steps(&self) -> &[(u64, Step)] {
        &self.steps[..self.taken]
    }

    /// The steps that are taken, and those that have been set aside for a redo.
    pub(crate) fn stored_steps(&self) -> usize {
        self.taken + self.displaced
    }

    /// The last moment at this time.
    pub(crate) fn moment_at(&self, ms: u64) -> Moment {
        Moment { steps: self.steps().partition_point(|&(at, _)| at <= ms), ms }
    }

    pub(crate) fn mark_after(&self, moment: Moment) -> Option<Moment> {
        let marks = &self.marks[..=self.latest];
        marks.get(marks.partition_point(|mark| mark.at <= moment)).map(|mark| mark.at)
    }

    pub(crate) fn mark_before(&self, moment: Moment) -> Option<Moment> {
        let marks = &self.marks[..=self.latest];
        marks[..marks.partition_point(|mark| mark.at < moment)].last().map(|mark| mark.at)
    }

    pub(crate) fn take(&mut self, step: Step) {
        let ms = self.now().ms;
        self.play.take(&step);
        self.report();
        let is_edit = step.is_edit();
        self.work += if let Step::Queue(queue) = &step { 1 + queue.len() } else { 1 };
        self.store((ms, step));
        if is_edit || self.has_new_piece() {
            self.mark();
        }
    }

    pub(crate) fn advance(&mut self, ms: u64) {
        while self.now().ms < ms && self.play.ending().is_none() {
            let next = self.play.deadline().map_or(ms, |at| at.div_ceil(MS).min(ms));
            self.play.advance(next * MS);
            self.report();
            self.work += 1;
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

    /// Goes back to an earlier moment, and forgets what came after it.
    pub(crate) fn rewind(&mut self, to: Moment) {
        let index = self.marks[..=self.latest].partition_point(|mark| mark.at <= to) - 1;
        self.visit(index);
        let between = self.steps[self.taken..to.steps].to_vec();
        self.forget_undone();
        self.follow(between, to.ms);
    }

    /// Goes back to the mark before the latest, or to the start. Says whether anything changed.
    pub(crate) fn undo(&mut self) -> bool {
        if self.now() == self.marks[0].at {
            return false;
        }
        let unmarked = (self.latest == 0).then(|| Mark {
            at: self.now(),
            copy: (self.work >= MOST_WORK).then(|| Box::new(self.play.clone())),
            work: self.work,
        });
        self.undone.push(Undone { unmarked, displaced: Vec::new() });
        self.visit(self.latest.saturating_sub(1));
        true
    }

    /// Takes back the latest undo, unless there has been a new mark since.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(Undone { unmarked, displaced }) = self.undone.pop() else { return false };
        let from = self.marks[self.latest].at.steps;
        self.displaced -= displaced.len();
        self.steps[from..].iter_mut().zip(displaced).for_each(|(slot, step)| *slot = step);
        let Some(Mark { at, copy, work }) = unmarked else {
            self.visit(self.latest + 1);
            return true;
        };
        self.visit(0);
        match copy {
            Some(copy) => self.play = *copy,
            None => run(&mut self.play, &self.steps[..at.steps], at.ms),
        }
        (self.taken, self.work) = (at.steps, work);
        true
    }

    /// Writes the next step, and sets aside any that a redo would want in its place.
    fn store(&mut self, step: (u64, Step)) {
        if let Some(slot) = self.steps.get_mut(self.taken) {
            let old = std::mem::replace(slot, step);
            let since_mark = self.taken - self.marks[self.latest].at.steps;
            if let Some(undone) = self.undone.last_mut()
                && undone.displaced.len() == since_mark
            {
                undone.displaced.push(old);
                self.displaced += 1;
            }
        } else {
            self.steps.push(step);
        }
        self.taken += 1;
    }

    /// Makes the game as it was at a mark, from the nearest copy that is no later.
    fn visit(&mut self, index: usize) {
        let copied = |at: usize| Some((at, self.marks[at].copy.as_deref()?));
        let (first, copy) = (0..=index).rev().find_map(copied).expect("the start keeps its copy");
        self.play.clone_from(copy);
        for next in first + 1..=index {
            let (from, to) = (self.marks[next - 1].at, self.marks[next].at);
            run(&mut self.play, &self.steps[from.steps..to.steps], to.ms);
            if index - next < NEAR {
                self.marks[next].copy = Some(Box::new(self.play.clone()));
            }
        }
        self.stand_at(index);
    }

    fn report(&mut self) {
        match &mut self.events {
            Some(events) => events.append(&mut self.play.table.events),
            None => self.play.table.events.clear(),
        }
    }

    fn has_new_piece(&self) -> bool {
        self.play.table.stats.pieces != self.marked_pieces
            && (self.play.piece().is_some() || self.play.ending().is_some())
    }

    fn mark(&mut self) {
        self.forget_undone();
        let work = Some(self.work + MARK_WORK).filter(|&work| work < MOST_WORK).unwrap_or(0);
        self.marks.push(Mark { at: self.now(), copy: Some(Box::new(self.play.clone())), work });
        self.stand_at(self.latest + 1);
    }

    /// Moves the cursors to the mark that `play` is at, and drops the copies that are no longer near.
    fn stand_at(&mut self, index: usize) {
        let Mark { at, work, .. } = self.marks[index];
        (self.latest, self.taken, self.work) = (index, at.steps, work);
        self.marked_pieces = self.play.table.stats.pieces;
        for far in [index.saturating_sub(NEAR), index + NEAR] {
            if let Some(mark) = self.marks.get_mut(far).filter(|mark| mark.work > 0) {
                mark.copy = None;
            }
        }
    }

    fn forget_undone(&mut self) {
        self.steps.truncate(self.taken);
        self.marks.truncate(self.latest + 1);
        self.undone.clear();
        self.displaced = 0;
    }
}

/// Plays `steps` again, each at its time, and then waits until `ms`.
fn run(play: &mut Play, steps: &[(u64, Step)], ms: u64) {
    let wait = |play: &mut Play, ms: u64| {
        if play.table.now.div_ceil(MS) < ms {
            play.advance(ms * MS);
        }
    };
    for (at, step) in steps {
        wait(play, *at);
        play.take(step);
    }
    wait(play, ms);
    play.table.events.clear();
}

#[cfg(test)]
mod tests;

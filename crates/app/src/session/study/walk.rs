//! Moving about the tree.

use banmen_go::Step;
use banmen_language::msg;
use banmen_sheet::Error;
use banmen_sheet::text::shorten;

use super::StudySession;
use crate::command::Watch;

const FAR: usize = 10;

impl StudySession {
    pub(crate) fn watch(&mut self, watch: &Watch) {
        self.ran_at = None;
        if self.watch_in_exercise(watch) {
            return;
        }
        let depth = self.game.depth();
        match *watch {
            Watch::Back => self.seek(depth.saturating_sub(1)),
            Watch::Forward => self.seek(depth + 1),
            Watch::FarBack => self.seek(depth.saturating_sub(FAR)),
            Watch::FarForward => self.seek(depth + FAR),
            Watch::End => self.seek(usize::MAX),
            Watch::Start => {
                self.seek(0);
                self.line = self.game.line();
            }
            Watch::Seek(percent) => {
                let line = self.charted_line();
                self.go_to(line[(percent / 100.0 * (line.len() - 1) as f64).round() as usize].0);
            }
            Watch::OtherVariation => self.switch_variation(true),
            Watch::Branch(index) => {
                self.game.forward(index);
                self.arrive();
            }
            Watch::Faster | Watch::Slower | Watch::TakeOver => {}
        }
    }

    /// Makes the next move of a record that is running, if it is due.
    pub(crate) fn advance(&mut self, now: u64, pace: u64) {
        if self.deadline(pace).is_some_and(|due| due <= now) {
            self.seek(self.game.depth() + 1);
            self.ran_at = (self.game.depth() + 1 < self.line.len()).then_some(now);
        }
    }

    pub(crate) fn deadline(&self, pace: u64) -> Option<u64> {
        self.ran_at.map(|at| at + pace.max(1))
    }

    /// At its end it runs again from the start.
    pub(super) fn run_or_stop(&mut self, now: u64) {
        self.ran_at = (self.ran_at.is_none() && self.exercise.is_none()).then_some(now);
        if self.is_running() && self.game.depth() + 1 == self.line.len() {
            self.seek(0);
        }
    }

    /// Goes along the line, as far as there is any.
    pub(super) fn seek(&mut self, depth: usize) {
        let (step, _) = self.line[depth.min(self.line.len() - 1)];
        self.game.seek(depth);
        if self.game.step() != step {
            self.game.go_to(step);
        }
        self.arrive();
    }

    pub(super) fn go_to(&mut self, step: Step) {
        self.game.go_to(step);
        self.arrive();
    }

    /// What follows any change of step.
    pub(super) fn arrive(&mut self) {
        (self.note_page, self.anchor) = (0, None);
        if self.line.get(self.game.depth()).map(|it| it.0) != Some(self.game.step()) {
            self.line = self.game.line();
        }
    }

    /// Takes another way from the nearest fork: in place of this step, after it, or before it.
    pub(super) fn switch_variation(&mut self, is_onward: bool) {
        let (here, is_at_fork) = (self.game.step(), self.game.variations().len() > 1);
        if self.exercise.is_some() {
            return;
        } else if self.game.variation().1 < 2 && is_at_fork {
            self.seek(self.game.depth() + 1);
        }
        while self.game.variation().1 < 2 && self.game.back() {}
        match self.game.variation() {
            (index, count @ 2..) => {
                self.game.back();
                self.game.forward((index + if is_onward { 1 } else { count - 1 }) % count);
            }
            _ => _ = self.game.go_to(here),
        }
        self.arrive();
    }

    pub(super) fn find(&mut self, wanted: String) -> Result<(), Error> {
        if !wanted.trim().is_empty() {
            wanted.trim().clone_into(&mut self.sought);
        } else if self.sought.is_empty() {
            return Err(Error::new(msg!("nothing-sought")));
        }
        let missing = || Error::new(msg!("not-found", text = shorten(&self.sought, 40)));
        let step = self.game.find(&self.sought).ok_or_else(missing)?;
        self.exercise = None;
        self.go_to(step);
        Ok(())
    }
}

//! Two wells, and the garbage that passes between them.

use crate::{Game, Mode, Setup, Step};

impl Game {
    /// The other well, in a game of versus that has one.
    pub fn rival(&self) -> Option<&Game> {
        self.rival.as_deref()
    }

    /// Makes a `change` to this well and its rival's. A new rival has the same pieces, and no gravity.
    pub fn with_rival<T>(&mut self, change: impl FnOnce(&mut Game, &mut Game) -> T) -> T {
        let mut rival = self.rival.take().unwrap_or_else(|| {
            let setup = Setup { mode: Mode::Watch, gravity: None, ..self.setup().clone() };
            let is_guideline = self.rules().is_guideline();
            let setup = if is_guideline { setup } else { Setup { mode: Mode::Practice, ..setup } };
            Game::new(setup).expect("only the mode differs").into()
        });
        let outcome = change(self, &mut rival);
        self.rival = Some(rival);
        outcome
    }

    /// Takes the rival back to this well's time.
    pub(crate) fn rewind_rival(&mut self) {
        let now = self.now();
        if let Some(rival) = self.rival.as_mut().filter(|rival| rival.now() > now) {
            rival.history.rewind(rival.history.moment_at(now));
        }
    }
}

/// Carries each well's attack to the other, once.
///
/// ```
/// use banmen_blocks::{Action, Game, Versus};
///
/// let mut ours: Game = "queue I\nfen XXX4XXX".parse()?;
/// let mut theirs = ours.clone();
/// let mut versus = Versus::new([&ours, &theirs]);
/// ours.play(Action::Drop);
/// versus.exchange([&mut ours, &mut theirs], |_| 3);
/// versus.exchange([&mut ours, &mut theirs], |_| 3);
/// assert_eq!((ours.waiting_garbage(), theirs.waiting_garbage()), (0, 10));
/// # Ok::<(), banmen_sheet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Versus {
    /// The rows that each well has sent so far.
    delivered: [u32; 2],
}

impl Versus {
    /// Between these wells. What they have sent before now counts for nothing.
    pub fn new(wells: [&Game; 2]) -> Self {
        Self { delivered: wells.map(|well| well.stats().sent) }
    }

    /// Delivers what has been sent since the last exchange. `dice` is given the index of the well
    /// that an attack falls on, and its number chooses the hole.
    pub fn exchange(&mut self, wells: [&mut Game; 2], mut dice: impl FnMut(usize) -> u32) {
        for (from, to) in [(0, 1), (1, 0)] {
            let sent = wells[from].stats().sent;
            let mut due = sent.saturating_sub(std::mem::replace(&mut self.delivered[from], sent));
            let mut packets = Vec::new();
            for &rows in wells[from].table().sent.iter().rev() {
                packets.push(rows.min(due));
                due -= rows.min(due);
            }
            for rows in packets.into_iter().chain([due]).rev().filter(|&rows| rows > 0) {
                let hole = dice(to) as usize % wells[to].width();
                // A well with as many waiting attacks as it may have takes no more.
                _ = wells[to].take(Step::Garbage(rows, hole));
            }
        }
    }
}

//! Watching a game that has been played.

use crate::Game;
use crate::history::Moment;

/// The milliseconds that each step is shown for when a sheet has no `wait`.
const PACE: u64 = 90;

/// A game, and a moment of it that is on show. Positions are milliseconds of viewing.
#[derive(Clone, Debug)]
pub struct Replay {
    whole: Game,
    shown: Game,
    position: u64,
}

impl Replay {
    /// Shows the start of `game`.
    pub fn new(game: Game) -> Self {
        let mut shown = Game::new(game.setup().clone()).expect("the setup has made a game before");
        if game.rival().is_some() {
            shown.with_rival(|_, _| ());
        }
        Self { whole: game, shown, position: 0 }
    }

    /// The game as far as it is shown. A copy of it plays on from here.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// The game to its end.
    pub fn whole(&self) -> &Game {
        &self.whole
    }

    /// How far it has run.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// How long it runs.
    pub fn length(&self) -> u64 {
        self.position_of(self.whole.history.now())
    }

    /// Shows the moment at `position`, or the end.
    pub fn seek(&mut self, position: u64) {
        let position = position.min(self.length());
        self.show(if self.is_timeless() {
            Moment { steps: (position / PACE) as usize, ms: 0 }
        } else {
            self.whole.history.moment_at(position)
        });
        self.position = position;
    }

    /// Shows where the next piece appears, or the end.
    pub fn next_piece(&mut self) {
        let now = self.shown.history.now();
        let next = self.whole.history.mark_after(now);
        self.show(next.unwrap_or(self.whole.history.now()));
    }

    /// Shows where this piece appeared or, from there, where the one before did.
    pub fn previous_piece(&mut self) {
        let now = self.shown.history.now();
        let previous = self.whole.history.mark_before(now);
        self.show(previous.unwrap_or(now));
    }

    /// The next position at which the picture changes.
    pub fn next_change(&self) -> Option<u64> {
        let steps = self.shown.steps().len();
        let step = self.whole.steps().get(steps);
        let step = step.map(|&(ms, _)| self.position_of(Moment { steps: steps + 1, ms }));
        let rules = self.shown.deadline().filter(|_| !self.is_timeless());
        let rivals = self.whole.rival().zip(self.shown.rival()).filter(|_| !self.is_timeless());
        let rival =
            rivals.and_then(|(whole, shown)| Some(whole.steps().get(shown.steps().len())?.0));
        let end = self.length();
        let next = step.into_iter().chain(rules).chain(rival).fold(end, u64::min);
        (self.shown.history.now() < self.whole.history.now()).then_some(next)
    }

    fn show(&mut self, to: Moment) {
        follow(&mut self.shown, &self.whole, to);
        if let Some((shown, whole)) = self.shown.rival.as_deref_mut().zip(self.whole.rival()) {
            // The last moment shows all that the rival did, even if its clock ran on.
            let is_end = to == self.whole.history.now();
            let ms = if is_end { whole.now() } else { to.ms.min(whole.now()) };
            follow(shown, whole, whole.history.moment_at(ms));
        }
        self.position = self.position_of(to);
    }

    fn is_timeless(&self) -> bool {
        self.whole.now() == 0
    }

    fn position_of(&self, moment: Moment) -> u64 {
        if self.is_timeless() { moment.steps as u64 * PACE } else { moment.ms }
    }
}

/// Brings `shown` to a moment of `whole`.
fn follow(shown: &mut Game, whole: &Game, to: Moment) {
    let now = shown.history.now();
    if to < now {
        shown.history.rewind(to);
    } else {
        shown.history.follow(whole.steps()[now.steps..to.steps].iter().cloned(), to.ms);
    }
}

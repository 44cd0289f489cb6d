//! What the rules report.

use crate::{Ending, Game, Lock};

/// Something that has happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece has locked.
    Locked(Lock),
    /// The game is over.
    Ended(Ending),
}

impl Game {
    /// Makes a `change`, and returns what it brought about, in order. An undo or a redo reports
    /// none of the pieces that it plays again.
    ///
    /// ```
    /// use banmen_blocks::{Action, Event, Game};
    ///
    /// let mut game: Game = "queue I\nfen XXX4XXX".parse()?;
    /// let events = game.events_of(|game| game.play(Action::Drop));
    /// assert!(matches!(&events[..], [Event::Locked(lock)] if lock.clear.perfect));
    /// # Ok::<(), banmen_sheet::Error>(())
    /// ```
    pub fn events_of(&mut self, change: impl FnOnce(&mut Game)) -> Vec<Event> {
        let was_over = self.ending().is_some();
        self.history.events = Some(Vec::new());
        change(self);
        let mut events = self.history.events.take().unwrap_or_default();
        events.extend(self.ending().filter(|_| !was_over).map(Event::Ended));
        events
    }
}

//! What the rules report.

use crate::{Color, Game, Move};

/// Something that has happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A stone or a pass.
    Played(Color, Move),
    /// This player has given up.
    Resigned(Color),
    /// A move, an edit or a resignation has been taken back.
    Undone,
    /// The dead stones have been marked.
    DeadMarked,
}

impl Game {
    /// Makes a `change`, and returns what it brought about, in order.
    ///
    /// ```
    /// use banmen_go::{Color, Event, Game, Move, Size};
    ///
    /// let events = Game::new(Size::default()).events_of(|game| _ = game.play(Move::Pass));
    /// assert_eq!(events, [Event::Played(Color::Black, Move::Pass)]);
    /// ```
    pub fn events_of(&mut self, change: impl FnOnce(&mut Game)) -> Vec<Event> {
        self.events = Some(Vec::new());
        change(self);
        self.events.take().unwrap_or_default()
    }

    pub(super) fn report(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }
}

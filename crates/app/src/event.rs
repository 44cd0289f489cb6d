//! The one way out of a session.

use banmen_language::Message;
use banmen_sound::Cue;

use crate::{Attempt, Kind, Question, Score};

/// What a session reports. The record, the messages and the screens each take what concerns them.
pub(crate) enum Event {
    /// A game starts from this sheet, in a record of its own unless it `continues` one.
    Began {
        kind: Kind,
        sheet: String,
        continues: bool,
    },
    /// More lines of its sheet.
    Wrote(String),
    /// The board of a game of Go has changed. This is the new one, or its counts, for the log.
    Changed(String),
    /// Whether the game is over, or given up for another.
    Finished(bool),
    Ranked(Score),
    Trained(Attempt),
    /// A problem has been answered rightly.
    Solved,
    /// Nothing more will be written.
    Closed,
    /// Something that can be heard.
    Cued(Cue),
    /// A message for the room.
    Sent(String),
    Paused,
    Resumed,
    Asked(u64, Question),
    Cancelled(u64),
    Said(Message),
    /// For the console alone: a screen shows it beside the board.
    Reported(Message),
    Failed(Message),
}

#[derive(Default)]
pub(crate) struct Events {
    list: Vec<Event>,
    last_question: u64,
}

impl Events {
    pub(crate) fn push(&mut self, event: Event) {
        self.list.push(event);
    }

    pub(crate) fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.list)
    }

    /// Returns the id that the answer will have.
    pub(crate) fn ask(&mut self, question: Question) -> u64 {
        self.last_question += 1;
        self.push(Event::Asked(self.last_question, question));
        self.last_question
    }

    pub(crate) fn cancel(&mut self, id: Option<u64>) {
        self.list.extend(id.map(Event::Cancelled));
    }
}

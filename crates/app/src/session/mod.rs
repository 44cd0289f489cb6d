//! A game while it is being played or watched. A session owns its seats and its clock, takes
//! commands, and reports events.

mod blocks;
mod go;
mod listener;
mod replay;
mod study;

use banmen_language::{Message, msg};
use banmen_sheet::Error;

pub(crate) use blocks::{BlocksSession, Controls};
pub(crate) use go::GoSession;
use go::clock_face;
pub(crate) use listener::Listener;
pub(crate) use replay::ReplaySession;
pub(crate) use study::StudySession;

use crate::command::{Command, Play};
use crate::event::Events;
use crate::{Answer, Game, Kind, Opened};

pub(crate) enum Session {
    Blocks(Box<BlocksSession>),
    Go(Box<GoSession>),
    Study(Box<StudySession>),
}

/// Who plays a side.
enum Seat<Engine> {
    Person,
    Engine(Engine),
    /// Someone elsewhere in a room.
    Peer,
}

/// How a session begins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Manner {
    /// It goes on in the record that it came from.
    pub(crate) continues: bool,
    /// Starting again keeps its seed.
    pub(crate) is_seeded: bool,
    /// Its board is a guess that the user has yet to accept.
    pub(crate) is_guess: bool,
    /// It is on a screen, where time passes by itself.
    pub(crate) is_live: bool,
}

impl Session {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Blocks(_) => Kind::Blocks,
            Self::Go(_) | Self::Study(_) => Kind::Go,
        }
    }

    pub(crate) fn game(&self) -> Game {
        match self {
            Self::Blocks(session) => session.game().clone().into(),
            Self::Go(session) => session.game().clone().into(),
            Self::Study(session) => session.game().clone().into(),
        }
    }

    /// What starting again starts from. A study only goes back to its first step.
    pub(crate) fn start(&self) -> Option<Opened> {
        match self {
            Self::Blocks(session) => Some(session.start()),
            Self::Go(session) => Some(session.start()),
            Self::Study(_) => None,
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        match self {
            Self::Blocks(session) => session.is_paused(),
            Self::Go(session) => session.is_paused(),
            Self::Study(session) => session.is_paused(),
        }
    }

    pub(crate) fn is_in_room(&self) -> bool {
        match self {
            Self::Blocks(session) => session.is_in_room(),
            Self::Go(session) => session.room_phase().is_some(),
            Self::Study(_) => false,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Blocks(session) => session.is_over(),
            Self::Go(session) => session.game().is_over(),
            Self::Study(session) => !session.has_unsaved(),
        }
    }

    /// Whether a piece has been placed or a move made.
    pub(crate) fn has_begun(&self) -> bool {
        match self {
            Self::Blocks(session) => session.game().stats().pieces > 0,
            Self::Go(session) => session.game().move_count() > 0,
            Self::Study(session) => session.has_unsaved(),
        }
    }

    /// Whether it has moves or notes that its file lacks.
    pub(crate) fn has_unsaved(&self) -> bool {
        match self {
            Self::Blocks(_) => self.has_begun(),
            Self::Go(session) => session.has_unsaved(),
            Self::Study(session) => session.has_unsaved(),
        }
    }

    pub(crate) fn hear(&mut self, id: u64, answer: Result<Answer, Message>, events: &mut Events) {
        match self {
            Self::Blocks(session) => session.hear(id, answer, events),
            Self::Go(session) => session.hear(id, answer, events),
            Self::Study(session) => session.hear(id, answer, events),
        }
    }

    /// Brings the record up to date, and wants no more answers.
    pub(crate) fn close(&mut self, events: &mut Events) {
        match self {
            Self::Blocks(session) => session.close(events),
            Self::Go(session) => session.close(events),
            Self::Study(session) => session.close(events),
        }
    }
}

/// The refusal of a command that only the `other` game has.
fn only_for(other: Kind, play: Play) -> Error {
    let line = Command::Play(play).to_string();
    Error::new(msg!("word-is-for", name = line, game = other.title()))
}

/// The SplitMix64 step: each number gives an unrelated one.
pub(crate) fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

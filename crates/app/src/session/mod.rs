//! A game while it is being played: its clock, its engines and its record.

mod blocks;
mod go;
mod outbox;

pub(crate) use blocks::{BlocksSession, Controls, Start};
pub(crate) use go::GoSession;
pub(crate) use outbox::Outbox;

use crate::{Game, Kind};

#[derive(Default)]
pub(crate) enum Session {
    #[default]
    None,
    Blocks(Box<BlocksSession>),
    Go(Box<GoSession>),
}

impl Session {
    pub(crate) fn kind(&self) -> Option<Kind> {
        match self {
            Self::None => None,
            Self::Blocks(_) => Some(Kind::Blocks),
            Self::Go(_) => Some(Kind::Go),
        }
    }

    pub(crate) fn game(&self) -> Option<Game> {
        match self {
            Self::None => None,
            Self::Blocks(session) => Some(session.game.clone().into()),
            Self::Go(session) => Some(session.game.clone().into()),
        }
    }
}

//! A stay in a room: the connection, which mends itself, and what the room has said of its people.

use std::collections::VecDeque;

use banmen_language::{Message, msg};
use banmen_room::Address;
use banmen_room::wire::{self, Call, Hello, Seat, Status};
use banmen_sheet::text::shorten;

use crate::view::Invitation;
use crate::{Dial, Settings};

/// How long a connection may take to bring the game, and a ping to be answered.
const PATIENCE_MS: u64 = 15_000;
/// The time between pings.
const PING_MS: u64 = 5000;
/// While wells run, the room drops a player after five seconds, so this side notices first.
const RUNNING_PING_MS: u64 = 1000;
const RUNNING_PATIENCE_MS: u64 = 4500;
/// The wait before each new try, and how long trying goes on.
const RETRY_MS: u64 = 1000;
const TRYING_MS: u64 = 10 * 60_000;
const CHAT_LINES: usize = 6;

pub(crate) struct Visit {
    address: Address,
    pub(crate) invitation: Invitation,
    /// The game that it sets up, if it comes first.
    sheet: String,
    /// Who can reach the room, if it is on this program's own server.
    pub(crate) reach: Option<Message>,
    line: Line,
    /// The id of the latest connection, and when the last good one ended.
    id: u64,
    lost_at: Option<u64>,
    /// The name that the room knows.
    name: String,
    /// There is none until the room has answered.
    pub(crate) status: Option<Status>,
    /// The milliseconds there and back.
    pub(crate) delay: Option<u64>,
    pub(crate) chat: VecDeque<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    /// It is to be dialled at this time.
    Due(u64),
    /// It was dialled at this time, and has not brought the game yet.
    Dialled(u64),
    Open {
        pinged_at: u64,
        is_answered: bool,
    },
    /// For good.
    Shut,
}

impl Visit {
    /// Its connections have ids after `id`.
    pub(crate) fn new(address: Address, sheet: String, reach: Option<Message>, id: u64) -> Self {
        Self {
            invitation: Invitation::to(&address.to_string()),
            address,
            sheet,
            reach,
            line: Line::Due(0),
            id,
            lost_at: None,
            name: String::new(),
            status: None,
            delay: None,
            chat: VecDeque::new(),
        }
    }

    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    /// Whether the connection of this `id` is the one in use.
    pub(crate) fn listens_to(&self, id: u64) -> bool {
        id == self.id && matches!(self.line, Line::Dialled(_) | Line::Open { .. })
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.line, Line::Open { .. })
    }

    pub(crate) fn is_shut(&self) -> bool {
        self.line == Line::Shut
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        self.status.as_ref()?.seat
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.status.as_ref().is_some_and(Status::is_playing)
    }

    /// Whether nothing has been played yet.
    pub(crate) fn is_waiting(&self) -> bool {
        self.status.as_ref().is_none_or(|it| it.games == 0)
    }

    /// Whether the wells run.
    pub(crate) fn is_running(&self) -> bool {
        let is_on = |it: &Status| it.first_to > 0 && it.is_playing() && it.has_both();
        self.is_open() && self.status.as_ref().is_some_and(is_on)
    }

    pub(crate) fn name_in(&self, seat: Seat) -> String {
        let player = self.status.as_ref().and_then(|it| it.players[seat.index()].as_ref());
        player.map(|it| shorten(&it.name, 21)).unwrap_or_default()
    }

    pub(crate) fn hello(&mut self, secret: &str, settings: &Settings) -> Dial {
        let mut hello = Hello::new(secret);
        self.name.clone_from(&settings.nickname);
        (hello.name, hello.language) = (self.name.clone(), settings.language().code().to_owned());
        hello.first_to = settings.first_to;
        hello.is_back = self.status.as_ref().is_some_and(|it| it.games > 0 || it.seat.is_none());
        Dial::Send(wire::write(&Call::Hello(hello), &self.sheet))
    }

    /// The room has said how it stands. The first time on a connection, that opens it.
    pub(crate) fn hear(&mut self, status: Status, now: u64) {
        let was_running = self.is_running();
        (self.status, self.lost_at) = (Some(status), None);
        match &mut self.line {
            Line::Open { pinged_at, is_answered: true } if !was_running => {
                *pinged_at = (*pinged_at).max(now.saturating_sub(RUNNING_PING_MS))
            }
            Line::Open { .. } => {}
            line => {
                *line =
                    Line::Open { pinged_at: now.saturating_sub(RUNNING_PING_MS), is_answered: true }
            }
        }
    }

    pub(crate) fn hear_pong(&mut self, now: u64) {
        if let Line::Open { pinged_at, is_answered: is_answered @ false } = &mut self.line {
            (self.delay, *is_answered) = (Some(now - *pinged_at), true);
        }
    }

    pub(crate) fn hear_chat(&mut self, name: &str, text: &str) -> String {
        let line =
            format!("{}: {}", shorten(name, 24), shorten(text, banmen_sheet::limits::CHAT_CHARS));
        self.chat.push_back(line.clone());
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES));
        line
    }

    /// The connection has ended. One that never worked is not tried again.
    pub(crate) fn lose(&mut self, now: u64) {
        let wait = if self.is_open() { 0 } else { RETRY_MS };
        let is_worth_it =
            self.status.is_some() && now < *self.lost_at.get_or_insert(now) + TRYING_MS;
        (self.line, self.delay) =
            (if is_worth_it { Line::Due(now + wait) } else { Line::Shut }, None);
    }

    pub(crate) fn shut(&mut self) {
        (self.line, self.delay) = (Line::Shut, None);
    }

    /// Whether the room has been silent for too long; or this program was stopped for that long.
    pub(crate) fn is_overdue(&self, now: u64) -> bool {
        self.overdue_at().is_some_and(|at| now >= at)
    }

    /// What is due now: to dial, to ping, or to tell of a new name.
    pub(crate) fn chore(&mut self, now: u64, nickname: &str) -> Option<Dial> {
        let call = match self.line {
            Line::Due(at) if now >= at => {
                (self.id, self.line) = (self.id + 1, Line::Dialled(now));
                return Some(Dial::Open(self.id, self.address.to_string()));
            }
            Line::Open { .. } if self.name != nickname => {
                nickname.clone_into(&mut self.name);
                Call::Name(self.name.clone())
            }
            _ if self.ping_at().is_some_and(|at| now >= at) => {
                self.line = Line::Open { pinged_at: now, is_answered: false };
                Call::Ping
            }
            _ => return None,
        };
        Some(Dial::Send(wire::write(&call, "")))
    }

    pub(crate) fn deadline(&self) -> Option<u64> {
        if let Line::Due(at) = self.line { Some(at) } else { self.ping_at().or(self.overdue_at()) }
    }

    /// What the user must know for as long as it lasts.
    pub(crate) fn alert(&self) -> Option<Message> {
        let status = self.status.as_ref()?;
        let is_away = |it: &Seat| status.players[it.index()].as_ref().is_some_and(|it| !it.is_here);
        match self.line {
            Line::Shut => Some(msg!("room-closed")),
            Line::Open { .. } => {
                let away = Seat::ALL.into_iter().find(is_away).filter(|_| status.is_playing())?;
                Some(msg!("friend-dropped", name = self.name_in(away)))
            }
            _ => Some(msg!("reconnecting")),
        }
    }

    fn ping_at(&self) -> Option<u64> {
        let Line::Open { pinged_at, is_answered: true } = self.line else { return None };
        Some(
            pinged_at
                + if self.is_running() || self.delay.is_none() { RUNNING_PING_MS } else { PING_MS },
        )
    }

    fn overdue_at(&self) -> Option<u64> {
        match self.line {
            Line::Open { pinged_at, .. } if self.is_running() && self.seat().is_some() => {
                Some(pinged_at + RUNNING_PATIENCE_MS)
            }
            Line::Open { pinged_at: at, is_answered: false } | Line::Dialled(at) => {
                Some(at + PATIENCE_MS)
            }
            _ => None,
        }
    }
}

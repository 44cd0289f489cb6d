//! A room: who is in it, and what each is told.

mod door;
mod play;
mod stored;

use std::collections::BTreeMap;

use banmen_blocks::Versus;
use banmen_language::{Language, Message, msg};
use banmen_sheet::limits;
use banmen_sheet::text::shorten;
use sha2::{Digest, Sha256};

use crate::blocks::Match;
use crate::go::Table;
use crate::wire::{self, Call, News, Phase, Player, Seat, Status};

/// A guest's messages may run this far ahead of [`limits::ROOM_RATE`].
const BURST_MS: u64 = 4000;
const LEAST_COST: usize = 256;
/// The least time between two lines of chat, or two names, from one guest.
const CHAT_MS: u64 = 250;

/// One connection's number, which is never used again.
pub type Guest = u64;

/// Something to send.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Post {
    /// Whom to.
    pub to: Guest,
    /// The message, or else the connection is to be closed.
    pub text: Option<String>,
}

/// One game and its guests. Times are milliseconds from any fixed moment.
pub struct Room {
    /// There is none until someone has come.
    game: Option<Game>,
    /// How many rounds or games have begun.
    games: u32,
    seats: [Option<Holder>; 2],
    members: BTreeMap<Guest, Member>,
    /// When it last had a guest.
    used_at: u64,
    dice: (u64, u64),
    post: Vec<Post>,
    /// Whether what is stored of it is out of date.
    is_unstored: bool,
}

enum Game {
    Blocks(Box<Match>),
    Go(Box<Table>),
}

struct Member {
    name: String,
    language: Language,
    heard_at: u64,
    /// When their messages so far will have been paid for, at the rate that is allowed.
    paid_at: u64,
    chats_from: u64,
}

/// Whose a seat is.
#[derive(Default)]
struct Holder {
    /// A hash of their secret.
    key: String,
    name: String,
    guest: Option<Guest>,
    /// From when their minute counts, while they are away.
    away_since: u64,
    /// How often they have dropped out of this round.
    drops: u32,
    is_ready: bool,
    has_missed_end: bool,
}

/// Why a call is not carried out.
enum Fault {
    Refused(Message),
    /// The guest must go.
    Shut(Message),
}

impl From<Message> for Fault {
    fn from(reason: Message) -> Self {
        Self::Refused(reason)
    }
}

impl Room {
    /// An empty one. Pieces and holes are drawn from `entropy`.
    pub fn new(entropy: u64) -> Self {
        let (seats, members, post) = Default::default();
        Self {
            game: None,
            games: 0,
            seats,
            members,
            used_at: 0,
            dice: (entropy, 0),
            post,
            is_unstored: false,
        }
    }

    /// Takes a message. A guest's first must be a [`Call::Hello`].
    pub fn hear(&mut self, guest: Guest, text: &str, now: u64) {
        let was_in = self.members.contains_key(&guest);
        self.tick(now);
        let outcome = match self.members.get_mut(&guest) {
            Some(member) => member.pay(text, now).and_then(|()| self.obey(guest, text, now)),
            None if was_in => return,
            None => return self.greet(guest, text, now),
        };
        match outcome {
            Ok(()) => {}
            Err(Fault::Refused(reason)) => self.refuse(guest, &reason),
            Err(Fault::Shut(reason)) => self.shut(guest, &reason, now),
        }
    }

    /// What is to be sent, in order.
    pub fn take_post(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.post)
    }

    fn obey(&mut self, guest: Guest, text: &str, now: u64) -> Result<(), Fault> {
        let (call, lines) = wire::read(text).map_err(|_| Fault::Shut(msg!("shut-garbled")))?;
        let seat = self.seat_of(guest).ok_or_else(|| msg!("refused-watcher"));
        match call {
            Some(Call::Hello(_)) => return Err(Fault::Shut(msg!("shut-garbled"))),
            Some(Call::Ping) => self.tell(guest, &News::Pong, ""),
            Some(Call::Say(text)) => self.chat(guest, &text, now)?,
            Some(Call::Name(name)) => self.rename(guest, &name, now)?,
            Some(Call::Leave) => self.leave(guest, now),
            Some(Call::Ready) => self.ready(seat?, now),
            Some(Call::Swap) => seat.and_then(|_| self.swap())?,
            Some(call) => self.play_go(seat?, &call, lines, now)?,
            None => self.play_blocks(seat?, lines, now)?,
        }
        Ok(())
    }

    fn chat(&mut self, guest: Guest, text: &str, now: u64) -> Result<(), Message> {
        if text.chars().count() > limits::CHAT_CHARS {
            return Err(msg!("refused-long-chat", most = limits::CHAT_CHARS));
        }
        let name = self.speaker(guest, now)?.name.clone();
        let name = match self.seat_of(guest) {
            Some(seat) => self.name_of(seat),
            None if name.is_empty() => "(watcher)".to_owned(),
            // No watcher can pass for a player.
            None => format!("({name})"),
        };
        let said = News::Said { name, text: shorten(text, limits::CHAT_CHARS) };
        self.guests().into_iter().for_each(|guest| self.tell(guest, &said, ""));
        Ok(())
    }

    fn rename(&mut self, guest: Guest, name: &str, now: u64) -> Result<(), Message> {
        self.speaker(guest, now)?.name = door::tidy(name);
        self.seats
            .iter_mut()
            .flatten()
            .filter(|it| it.guest == Some(guest))
            .for_each(|it| it.name = door::tidy(name));
        self.tell_status("", now);
        Ok(())
    }

    fn speaker(&mut self, guest: Guest, now: u64) -> Result<&mut Member, Message> {
        let member = self.members.get_mut(&guest).filter(|it| it.chats_from <= now);
        let member = member.ok_or_else(|| msg!("refused-quick-chat"))?;
        member.chats_from = now + CHAT_MS;
        Ok(member)
    }

    fn guests(&self) -> Vec<Guest> {
        self.members.keys().copied().collect()
    }

    fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.seats[seat.index()].as_ref()
    }

    fn guest_in(&self, seat: Seat) -> Option<Guest> {
        self.holder(seat)?.guest
    }

    fn seat_of(&self, guest: Guest) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.guest_in(seat) == Some(guest))
    }

    /// It goes into records, so it is the same in every language.
    fn name_of(&self, seat: Seat) -> String {
        self.holder(seat).map(|it| it.name.clone()).filter(|it| !it.is_empty()).unwrap_or_else(
            || match self.game {
                Some(Game::Go(_)) => seat.color().title().to_string(),
                _ => format!("Player {}", seat.index() + 1),
            },
        )
    }

    fn phase(&self) -> Phase {
        match &self.game {
            Some(Game::Go(table)) if self.games > 0 => table.phase(),
            Some(Game::Blocks(it)) if it.loser().is_some() => Phase::Over,
            Some(Game::Blocks(_)) if self.games > 0 => Phase::Playing,
            _ => Phase::Waiting,
        }
    }

    fn is_playing(&self) -> bool {
        matches!(self.phase(), Phase::Playing | Phase::Counting)
    }

    fn status(&self, guest: Guest, now: u64) -> Status {
        let player = |seat| {
            let holder = self.holder(seat)?;
            Some(Player {
                name: self.name_of(seat),
                is_here: holder.guest.is_some(),
                is_ready: holder.is_ready,
            })
        };
        let mut status = Status {
            seat: self.seat_of(guest),
            players: Seat::ALL.map(player),
            watchers: self.members.len()
                - Seat::ALL.into_iter().filter_map(|it| self.guest_in(it)).count(),
            phase: self.phase(),
            games: self.games,
            ..Status::default()
        };
        match &self.game {
            Some(Game::Blocks(it)) => (status.first_to, status.won) = (it.first_to, it.won),
            Some(Game::Go(table)) => table.describe(&mut status, now),
            None => {}
        }
        status
    }

    /// A number that tells nothing of those to come.
    fn roll(dice: &mut (u64, u64)) -> u64 {
        dice.1 += 1;
        let hash =
            Sha256::new().chain_update(dice.0.to_le_bytes()).chain_update(dice.1.to_le_bytes());
        hash.finalize().iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    fn tell(&mut self, to: Guest, news: &News, lines: &str) {
        self.post.push(Post { to, text: Some(wire::write(news, lines)) });
    }

    fn words_for(&self, guest: Guest, reason: &Message) -> String {
        reason.text(self.members.get(&guest).map(|it| it.language).unwrap_or_default())
    }

    fn refuse(&mut self, guest: Guest, reason: &Message) {
        self.tell(guest, &News::Refused(self.words_for(guest, reason)), "");
    }

    /// Tells everyone how the room stands, and the latest `lines` of its game of Go.
    fn tell_status(&mut self, lines: &str, now: u64) {
        for guest in self.guests() {
            self.tell(guest, &News::Status(self.status(guest, now)), lines);
        }
    }

    /// A watcher sees the wells as the first player does.
    fn tell_game(&mut self, guest: Guest, is_missed: bool, now: u64) {
        let seat = self.seat_of(guest).unwrap_or(Seat::First);
        let sheet = match &self.game {
            Some(Game::Blocks(it)) => it.sheet(seat, &self.name_of(!seat)),
            Some(Game::Go(table)) => table.game.to_sheet(),
            None => return,
        };
        let news = News::Game { status: self.status(guest, now), is_missed };
        self.tell(guest, &news, &format!("new\n{sheet}"));
    }

    fn tell_all_the_game(&mut self, now: u64) {
        self.guests().into_iter().for_each(|guest| self.tell_game(guest, false, now));
    }

    fn relay(&mut self, from: Seat, lines: &str) {
        let as_rival = Versus::rival_lines(lines);
        for &to in self.members.keys() {
            let text = match (self.seat_of(to), from) {
                (Some(seat), _) if seat == from => continue,
                (None, Seat::First) => lines.to_owned(),
                _ => as_rival.clone(),
            };
            self.post.push(Post { to, text: Some(text) });
        }
    }
}

impl Member {
    fn pay(&mut self, text: &str, now: u64) -> Result<(), Fault> {
        let cost_ms = (text.len().max(LEAST_COST) * 1000).div_ceil(limits::ROOM_RATE);
        (self.heard_at, self.paid_at) = (now, self.paid_at.max(now) + cost_ms as u64);
        if self.paid_at > now + BURST_MS {
            return Err(Fault::Shut(msg!("shut-flood", most = limits::ROOM_RATE >> 10)));
        }
        Ok(())
    }
}

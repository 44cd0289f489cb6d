//! Coming, dropping out, coming back and leaving.

use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;
use banmen_sheet::{Error, Sheet, limits};
use sha2::{Digest, Sha256};

use super::{Game, Guest, Holder, Member, Post, Room};
use crate::blocks::Match;
use crate::go::Table;
use crate::wire::{self, Call, Hello, News, Seat, VERSION};

/// How long a seat is kept for a player who has dropped.
pub(super) const AWAY_MS: u64 = 60_000;
/// How long a room is kept with nobody in it; and one with an unfinished game of Go.
const EMPTY_MS: u64 = 10 * 60_000;
const ADJOURNED_MS: u64 = 24 * 60 * 60_000;
const NAME_CHARS: usize = 20;
const SECRET_BYTES: usize = 16;

pub(super) fn tidy(name: &str) -> String {
    shorten(name.trim(), NAME_CHARS)
}

impl Room {
    /// The connection of `guest` has ended.
    pub fn lose(&mut self, guest: Guest, now: u64) {
        if let Some(holder) = self.seats.iter_mut().flatten().find(|it| it.guest == Some(guest)) {
            (holder.guest, holder.away_since, holder.is_ready) = (None, now, false);
            holder.drops += 1;
            self.mind_the_clocks(now);
        }
        if self.members.remove(&guest).is_some() {
            self.used_at = now;
            self.tell_status("", now);
        }
    }

    /// Tells everyone that it is closing for good, and sends them away.
    pub fn close(&mut self) {
        for (guest, member) in std::mem::take(&mut self.members) {
            self.turn_away(guest, msg!("shut-closed").text(member.language));
        }
        self.seats = Default::default();
    }

    /// Whether it has stood empty for so long that it can be thrown away.
    pub fn is_abandoned(&self, now: u64) -> bool {
        let kept_ms = match self.game {
            Some(Game::Go(_)) if self.is_playing() => ADJOURNED_MS,
            _ if self.seats.iter().any(Option::is_some) => EMPTY_MS,
            _ => 0,
        };
        self.members.is_empty() && now >= self.used_at + kept_ms
    }

    pub(super) fn greet(&mut self, guest: Guest, text: &str, now: u64) {
        let (language, outcome) = match wire::read(text) {
            Ok((Some(Call::Hello(hello)), sheet)) => {
                let language = Language::of_locale(&hello.language).unwrap_or_default();
                (language, self.admit(guest, &hello, language, sheet, now))
            }
            _ => (Language::English, Err(msg!("shut-garbled"))),
        };
        outcome.unwrap_or_else(|reason| self.turn_away(guest, reason.text(language)));
    }

    fn admit(
        &mut self,
        guest: Guest,
        hello: &Hello,
        language: Language,
        sheet: &str,
        now: u64,
    ) -> Result<(), Message> {
        let key = format!("{:x}", Sha256::digest(&hello.secret));
        let own =
            Seat::ALL.into_iter().find(|&seat| self.holder(seat).is_some_and(|it| it.key == key));
        if hello.version != VERSION {
            return Err(msg!("shut-version", ours = VERSION, theirs = hello.version));
        } else if hello.secret.len() < SECRET_BYTES {
            return Err(msg!("shut-garbled"));
        } else if own.is_none()
            && self.members.len() - self.present() >= limits::ROOM_GUESTS - 2
            && self.free_seat(now).is_none()
        {
            return Err(msg!("shut-room-full", most = limits::ROOM_GUESTS));
        } else if self.game.is_none() && hello.is_back {
            return Err(msg!("shut-room-gone"));
        } else if self.game.is_none() {
            let game = set_up(sheet, hello.first_to);
            self.game =
                Some(game.map_err(|error| msg!("shut-bad-game", why = error.message().clone()))?);
        }
        if let Some(old) = own.and_then(|seat| self.guest_in(seat)) {
            self.shut(old, &msg!("shut-replaced"), now);
        }
        let name = tidy(&hello.name);
        self.members.insert(
            guest,
            Member { name: name.clone(), language, heard_at: now, paid_at: now, chats_from: now },
        );
        let is_missed = match own.or_else(|| self.free_seat(now)) {
            Some(seat) => {
                let old =
                    self.seats[seat.index()].take().filter(|_| own.is_some()).unwrap_or_default();
                let holder =
                    Holder { key, name, guest: Some(guest), drops: old.drops, ..Holder::default() };
                self.seats[seat.index()] = Some(holder);
                self.take_seat(seat, now);
                old.has_missed_end
            }
            None => false,
        };
        self.tell_game(guest, is_missed, now);
        self.tell_status("", now);
        self.tell_attacks(guest);
        Ok(())
    }

    fn present(&self) -> usize {
        Seat::ALL.into_iter().filter_map(|seat| self.guest_in(seat)).count()
    }

    /// An empty one, or else one whose player's minute has run out between games.
    fn free_seat(&self, now: u64) -> Option<Seat> {
        let is_forsaken = |it: &Holder| it.guest.is_none() && now >= it.away_since + AWAY_MS;
        let seats = || Seat::ALL.into_iter().filter(|_| !self.is_playing());
        let empty = seats().find(|&seat| self.holder(seat).is_none());
        empty.or_else(|| seats().find(|&seat| self.holder(seat).is_some_and(is_forsaken)))
    }

    /// The other player's minute counts only while someone is waiting for them.
    fn take_seat(&mut self, seat: Seat, now: u64) {
        self.seats[(!seat).index()].iter_mut().for_each(|other| other.away_since = now);
        if let Some(Game::Blocks(it)) = &mut self.game {
            it.reset_clock(seat);
        }
        self.mind_the_clocks(now);
    }

    /// Wells run while both players are here, and Go's clocks while either is.
    fn mind_the_clocks(&mut self, now: u64) {
        let (present, is_playing) = (self.present(), self.is_playing());
        match self.game.as_mut().filter(|_| is_playing) {
            Some(Game::Blocks(it)) if present == 2 => {
                it.go_on(now);
                self.members.values_mut().for_each(|member| member.heard_at = now);
            }
            Some(Game::Blocks(it)) => it.hold(now),
            Some(Game::Go(table)) => table.run_clock(present > 0, now),
            None => {}
        }
    }

    pub(super) fn leave(&mut self, guest: Guest, now: u64) {
        if let Some(seat) = self.seat_of(guest) {
            self.forfeit(seat, now);
            self.seats[seat.index()] = None;
        }
        self.post.push(Post { to: guest, text: None });
        self.lose(guest, now);
    }

    pub(super) fn shut(&mut self, guest: Guest, reason: &Message, now: u64) {
        self.turn_away(guest, self.words_for(guest, reason));
        self.lose(guest, now);
    }

    fn turn_away(&mut self, guest: Guest, reason: String) {
        self.tell(guest, &News::Shut(reason), "");
        self.post.push(Post { to: guest, text: None });
    }
}

fn set_up(sheet: &str, first_to: u32) -> Result<Game, Error> {
    let sheet = Sheet::parse("", sheet)?;
    Ok(match sheet.get("game").is_some_and(|it| it.text() == "go") {
        true => Game::Go(Table::new(&sheet)?.into()),
        false => Game::Blocks(Match::new(&sheet, first_to)?.into()),
    })
}

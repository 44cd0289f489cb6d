//! Beginning and ending games, and passing moves to their referees.

use banmen_language::{Message, msg};

use super::door::AWAY_MS;
use super::{Game, Guest, Post, Room};
use crate::go::Change;
use crate::wire::{Call, Phase, Seat};

/// A block player who has said nothing for this long has dropped.
const SILENCE_MS: u64 = 5000;
/// Each drop stops the other well too, so a round allows only this many.
const MOST_DROPS: u32 = 10;

impl Room {
    /// Lets time pass. Flags fall, and seats are given up, no sooner than it is called.
    pub fn tick(&mut self, now: u64) {
        if !self.is_playing() {
            return;
        }
        let is_blocks = matches!(self.game, Some(Game::Blocks(_)));
        for seat in
            Seat::ALL.into_iter().filter(|&it| self.guest_in(!it).is_some()).collect::<Vec<_>>()
        {
            let Some(holder) = self.holder(seat) else { continue };
            match holder.guest {
                Some(guest)
                    if is_blocks
                        && self.guest_in(!seat).is_some()
                        && now > self.members[&guest].heard_at + SILENCE_MS =>
                {
                    self.post.push(Post { to: guest, text: None });
                    self.lose(guest, now);
                }
                None if now >= holder.away_since + AWAY_MS
                    || is_blocks && holder.drops > MOST_DROPS =>
                {
                    self.announce(&msg!("forfeit-away", name = self.name_of(seat)));
                    return self.forfeit(seat, now);
                }
                _ => {}
            }
        }
        match &mut self.game {
            Some(Game::Blocks(it)) => {
                it.laggard(now).into_iter().for_each(|(seat, why)| self.foul(seat, why, now))
            }
            Some(Game::Go(table)) => {
                let change = table.flagged(now).map(|color| table.award(color, 'T', now));
                change.into_iter().for_each(|change| self.publish(change, now));
            }
            None => {}
        }
    }

    pub(super) fn ready(&mut self, seat: Seat, now: u64) {
        if self.is_playing() {
            return;
        }
        self.seats[seat.index()].iter_mut().for_each(|holder| holder.is_ready = true);
        if !self.seats.iter().all(|it| it.as_ref().is_some_and(|it| it.is_ready)) {
            return self.tell_status("", now);
        }
        if matches!(&self.game, Some(Game::Go(table)) if table.is_even() && self.games > 0) {
            self.seats.swap(0, 1);
        }
        let names = self.seats.each_ref().map(|it| it.iter().map(|it| it.name.as_str()).collect());
        match &mut self.game {
            Some(Game::Blocks(it)) => it.begin(Self::roll(&mut self.dice) % 1_000_000_000, now),
            Some(Game::Go(table)) => table.begin(names, now),
            None => {}
        }
        self.seats.iter_mut().flatten().for_each(|it| (it.is_ready, it.drops) = (false, 0));
        self.members.values_mut().for_each(|member| member.heard_at = now);
        (self.games, self.is_unstored) = (self.games + 1, true);
        self.tell_all_the_game(now);
        // The first piece can appear on top of a sheet's own stack.
        self.end_round(now);
    }

    pub(super) fn swap(&mut self) -> Result<(), Message> {
        if self.phase() != Phase::Waiting {
            return Err(msg!("refused-swap"));
        }
        self.seats.swap(0, 1);
        self.seats.iter_mut().flatten().for_each(|it| it.is_ready = false);
        self.tell_status("", 0);
        Ok(())
    }

    /// Steps that were on their way when the round ended count for nothing.
    pub(super) fn play_blocks(&mut self, seat: Seat, lines: &str, now: u64) -> Result<(), Message> {
        let phase = self.phase();
        let taken = match &mut self.game {
            Some(Game::Blocks(_)) if phase == Phase::Over => return Ok(()),
            Some(Game::Blocks(it)) if phase == Phase::Playing => {
                it.take(seat, lines, now, || Self::roll(&mut self.dice))
            }
            _ => return Err(msg!("refused-not-playing")),
        };
        if !taken.lines.is_empty() {
            self.relay(seat, &taken.lines);
        }
        if let Some(other) = self.guest_in(!seat) {
            taken.attacks.iter().for_each(|attack| self.tell(other, attack, ""));
        }
        match taken.foul {
            Some(why) => self.foul(seat, why, now),
            None => self.end_round(now),
        }
        Ok(())
    }

    pub(super) fn tell_attacks(&mut self, guest: Guest) {
        if let (Some(Game::Blocks(it)), Some(seat), true) =
            (&self.game, self.seat_of(guest), self.is_playing())
        {
            Vec::from_iter(it.attacks_on(seat))
                .iter()
                .for_each(|attack| self.tell(guest, attack, ""));
        }
    }

    pub(super) fn play_go(
        &mut self,
        seat: Seat,
        call: &Call,
        lines: &str,
        now: u64,
    ) -> Result<(), Message> {
        let is_playing = self.is_playing();
        let Some(Game::Go(table)) = self.game.as_mut().filter(|_| is_playing) else {
            return Err(msg!("refused-not-playing"));
        };
        let change = match *call {
            Call::Act(seen) => table.act(seat, seen, lines, now)?,
            Call::Undo(seen) => table.undo(seat, seen, now)?,
            Call::Agree(seen) => table.agree(seat, seen)?,
            _ => table.decline(),
        };
        self.publish(change, now);
        Ok(())
    }

    /// `seat` loses the game in progress, and in blocks the match.
    pub(super) fn forfeit(&mut self, seat: Seat, now: u64) {
        let is_playing = self.is_playing();
        match &mut self.game {
            Some(Game::Go(table)) if is_playing => {
                let change = table.award(seat.color(), 'F', now);
                self.publish(change, now);
            }
            Some(Game::Blocks(it)) if is_playing => {
                it.give_up(seat);
                it.won[(!seat).index()] = it.first_to - 1;
                self.end_round(now);
            }
            Some(Game::Blocks(it)) if self.games > 0 && !it.is_decided() => {
                it.won[(!seat).index()] = it.first_to
            }
            _ => {}
        }
    }

    /// A well that has gone its own way cannot be mended, so it loses the round.
    fn foul(&mut self, seat: Seat, why: Message, now: u64) {
        if let Some(Game::Blocks(it)) = &mut self.game {
            it.give_up(seat);
        }
        self.end_round(now);
        self.announce(&msg!("foul", name = self.name_of(seat), why = why));
    }

    fn announce(&mut self, reason: &Message) {
        self.guests().into_iter().for_each(|guest| self.refuse(guest, reason));
    }

    /// Everyone gets the whole round, so that all records are the referee's own.
    fn end_round(&mut self, now: u64) {
        if let Some(Game::Blocks(it)) = &mut self.game
            && let Some(loser) = it.loser()
        {
            it.won[(!loser).index()] += 1;
            self.note_absences();
            self.tell_all_the_game(now);
        }
    }

    fn publish(&mut self, change: Change, now: u64) {
        self.is_unstored = true;
        match change {
            Change::Lines(lines) => self.tell_status(&lines, now),
            Change::Whole => self.tell_all_the_game(now),
        }
        if !self.is_playing() {
            self.note_absences();
        }
    }

    fn note_absences(&mut self) {
        self.seats.iter_mut().flatten().for_each(|it| it.has_missed_end = it.guest.is_none());
    }
}

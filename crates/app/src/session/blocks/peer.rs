//! A round against a friend in a room. The player's own well runs here and never waits: its steps
//! go to the room afterwards, and the room's come back.

use banmen_blocks::{Game, Step};
use banmen_room::wire::{self, Seat, Status};
use banmen_sheet::{Error, Sheet};

use super::BlocksSession;
use super::record::Reached;
use super::rival::{Player, Rival, Rounds};
use crate::Settings;
use crate::event::{Event, Events};
use crate::session::Manner;

/// Steps go at most this often. With none to send, the time alone goes, for the friend to see pieces fall.
const BUSY_MS: u64 = 50;
const IDLE_MS: u64 = 200;

#[derive(Default)]
pub(super) struct Peer {
    /// The player's own, unless they watch.
    seat: Option<Seat>,
    /// How much of the player's well the room has been sent, and when the last of it went.
    sent: Reached,
    sent_at: u64,
    /// A menu lies over the game, which goes on beneath it.
    pub(super) is_covered: bool,
}

impl BlocksSession {
    /// `game` is the room's. The room's guest keeps the record, once the round has a result.
    pub(crate) fn in_room(game: Game, status: &Status, settings: &Settings) -> Self {
        let mut session =
            Self::new(game.clone(), Manner::default(), settings, &mut Events::default());
        session.rival = Some(Rival::with(Player::Peer(Peer::default()), &mut session.game));
        session.follow_room(status, false);
        session.take_game(game, status, settings);
        session
    }

    /// The room's copy of the round. Steps that it lacks were lost on the way, and are sent again.
    pub(crate) fn take_game(&mut self, mut game: Game, status: &Status, settings: &Settings) {
        let sent = Reached::by(&game);
        self.peer_mut().into_iter().for_each(|peer| peer.sent = sent);
        let is_playing = status.is_playing() && status.seat.is_some();
        let is_ahead = self.game.steps().starts_with(game.steps()) && self.game.now() >= game.now();
        game.with_rival(|theirs, rival| {
            if !is_playing || !is_ahead {
                self.game = theirs.clone();
            }
            self.game.with_rival(|_, known| std::mem::swap(known, rival));
        });
        if is_playing {
            self.controls.release_all(&mut self.game);
            self.use_handling(settings.handling);
        }
    }

    /// The wells run, after a countdown, for as long as the room `is_running`.
    pub(crate) fn follow_room(&mut self, status: &Status, is_running: bool) {
        let own = status.seat.unwrap_or(Seat::First);
        self.peer_mut().into_iter().for_each(|peer| peer.seat = status.seat);
        self.rounds =
            Rounds { won: [own, !own].map(|it| status.won[it.index()]), first_to: status.first_to };
        // One who has left keeps their name on the results.
        for (name, seat) in self.names.get_or_insert_default().iter_mut().zip([own, !own]) {
            if let Some(player) = &status.players[seat.index()] {
                *name = banmen_sheet::text::shorten(&player.name, 21);
            }
        }
        if is_running && status.seat.is_some() {
            self.clock.count_down(wire::COUNTDOWN_MS);
        } else if self.clock.hold() && !self.is_over() {
            self.controls.release_all(&mut self.game);
        }
    }

    /// Steps from the room. Only a watcher takes any in the first well.
    pub(crate) fn hear_steps(&mut self, lines: &str) -> Result<(), Error> {
        let (sheet, is_watching) = (Sheet::parse("", lines)?, self.is_watching());
        sheet
            .entries()
            .iter()
            .filter(|it| is_watching || it.is("rival"))
            .try_for_each(|it| self.game.apply(it))
    }

    /// After a cut, the room sends again any attack that it has not seen taken.
    pub(crate) fn hear_attack(&mut self, index: usize, rows: u32, hole: usize) {
        let taken = self.game.steps().iter().filter(|it| matches!(it.1, Step::Garbage(..))).count();
        if index == taken && !self.is_over() {
            _ = self.game.take(Step::Garbage(rows, hole));
        }
    }

    pub(crate) fn give_up(&mut self) {
        if !self.is_over() && !self.is_watching() {
            _ = self.game.take(Step::GiveUp);
        }
    }

    /// Sends what the room lacks, if that is due.
    pub(crate) fn send(&mut self, now: u64, events: &mut Events) {
        let (Some(peer), true) = (self.peer(), self.send_at().is_some_and(|at| now >= at)) else {
            return;
        };
        events.push(Event::Sent(self.game.moves_since(peer.sent.steps, peer.sent.ms)));
        let sent = Reached::by(&self.game);
        self.peer_mut().into_iter().for_each(|peer| (peer.sent, peer.sent_at) = (sent, now));
    }

    pub(crate) fn send_at(&self) -> Option<u64> {
        let (peer, game) = (self.peer().filter(|it| it.seat.is_some())?, &self.game);
        let has_steps = game.steps().len() > peer.sent.steps;
        let wait = match has_steps || game.now() > peer.sent.ms {
            true if self.is_over() => 0,
            true if has_steps || !game.keys_down().is_empty() => BUSY_MS,
            true => IDLE_MS,
            false => return None,
        };
        Some(peer.sent_at + wait)
    }

    /// When to wake, so that the time goes even if nothing else happens.
    pub(crate) fn wake_at(&self, now: u64) -> Option<u64> {
        let is_running = self.takes_keys() && self.peer().is_some();
        self.send_at().or(is_running.then_some(now + BUSY_MS))
    }

    pub(crate) fn is_in_room(&self) -> bool {
        self.peer().is_some()
    }

    pub(super) fn is_watching(&self) -> bool {
        self.peer().is_some_and(|peer| peer.seat.is_none())
    }

    pub(super) fn peer(&self) -> Option<&Peer> {
        if let Player::Peer(peer) = &self.rival.as_ref()?.player { Some(peer) } else { None }
    }

    pub(super) fn peer_mut(&mut self) -> Option<&mut Peer> {
        if let Player::Peer(peer) = &mut self.rival.as_mut()?.player { Some(peer) } else { None }
    }
}

//! A game against a friend in a room. A move is only asked for here: it is played when the room says so.

use banmen_go::{Color, Game, Move, Outcome, Point};
use banmen_language::{Language, Message, msg};
use banmen_room::wire::{self, Call, Phase, Status};
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error, Sheet};

use super::{GoSession, Wish};
use crate::command::Play;
use crate::event::{Event, Events};
use crate::session::Manner;
use crate::view::Goban;

pub(super) struct Peer {
    status: Status,
    /// The message that the room has yet to carry out, and the stone that it plays.
    unanswered: Option<(String, Option<Point>)>,
}

impl Peer {
    pub(super) fn color(&self) -> Option<Color> {
        self.status.seat.map(|seat| seat.color())
    }
}

impl GoSession {
    /// `game` is the room's. The room's guest keeps the record, once the game has a result.
    pub(crate) fn in_room(game: Game, status: &Status, level: u8) -> Self {
        let manner = Manner { is_live: true, ..Manner::default() };
        let peer = Some(Peer { status: status.clone(), unanswered: None });
        Self { peer, ..Self::new(game, manner, level, &mut Events::default()) }
    }

    /// The room's copy of the game. A move that it lacks was lost on the way, and is sent again.
    pub(crate) fn take_game(&mut self, game: Game, status: &Status, events: &mut Events) {
        self.game = game;
        self.forget(events);
        let lost = self
            .peer
            .iter()
            .filter(|it| it.status.changes == status.changes)
            .flat_map(|it| &it.unanswered);
        lost.for_each(|(message, _)| events.push(Event::Sent(message.clone())));
    }

    pub(crate) fn follow_room(
        &mut self,
        status: &Status,
        lines: &str,
        events: &mut Events,
    ) -> Result<(), Error> {
        let Some(peer) = &mut self.peer else { return Ok(()) };
        let has_changed =
            std::mem::replace(&mut peer.status, status.clone()).changes != status.changes;
        peer.unanswered.take_if(|_| has_changed);
        self.timer.used = status.used_ms;
        if has_changed {
            self.forget(events);
        }
        Sheet::parse("", lines)?
            .entries()
            .iter()
            .try_for_each(|entry| self.game.apply(entry).map(drop))
    }

    pub(crate) fn hear_refusal(&mut self) {
        self.peer.iter_mut().for_each(|peer| peer.unanswered = None);
    }

    /// Ends the game as the room does when its player leaves.
    pub(crate) fn give_up(&mut self) {
        let winner =
            self.peer.as_ref().and_then(Peer::color).map(|it| (!it).initial().to_uppercase());
        winner.into_iter().for_each(|it| {
            _ = self.game.apply(&crate::command::entry("result", format!("{it}+F")))
        });
    }

    pub(crate) fn room_phase(&self) -> Option<Phase> {
        self.peer.as_ref().map(|it| it.status.phase)
    }

    pub(super) fn run_in_room(&mut self, play: &Play, events: &mut Events) -> Result<(), Error> {
        let is_counting = self.room_phase() == Some(Phase::Counting);
        match play {
            Play::Choose(name) if is_counting => {
                let (point, mut marked) = (self.point(name)?, self.game.clone());
                if self.game.board().get(point).is_some() {
                    marked.toggle_dead(point);
                    self.act(&marked.dead_line(), None, events)?;
                }
                Ok(())
            }
            Play::Choose(name) => self.ask_to_play(Move::Play(self.point(name)?), events),
            Play::Pass if is_counting => self.call(Call::Agree, events),
            Play::Pass => self.ask_to_play(Move::Pass, events),
            Play::Undo => self.call(Call::Undo, events),
            _ => Err(Error::new(msg!("not-in-a-room-game"))),
        }
    }

    /// The room judges a typed line, as it does any other.
    pub(super) fn apply_in_room(
        &mut self,
        entry: &Entry,
        events: &mut Events,
    ) -> Result<(), Error> {
        if entry.is("resign") {
            self.hear_refusal();
        } else if !["play", "pass", "dead"].iter().any(|name| entry.is(name)) {
            return Err(Error::new(msg!("not-in-a-room-game")));
        }
        self.act(&format!("{entry}\n"), None, events)
    }

    /// Black's engine makes the first guess at the dead stones.
    pub(super) fn sync_in_room(&mut self, events: &mut Events) {
        let is_due = |it: &Peer| {
            it.status.phase == Phase::Counting
                && it.color() == Some(Color::Black)
                && it.unanswered.is_none()
        };
        if self.peer.as_ref().is_some_and(is_due) && self.game.dead().is_none() {
            self.ask(Wish::Ending, events);
        }
    }

    pub(super) fn propose_dead(&mut self, stones: &[Point], events: &mut Events) {
        let names = if stones.is_empty() {
            "none".to_owned()
        } else {
            self.game.coordinates().names(stones)
        };
        _ = self.act(&line("dead", names), None, events);
    }

    /// Makes a `call` about the position as it is on show.
    pub(crate) fn call(&self, call: fn(u32) -> Call, events: &mut Events) -> Result<(), Error> {
        let peer = self.peer.as_ref().ok_or_else(|| Error::new(msg!("no-room")))?;
        events.push(Event::Sent(wire::write(&call(peer.status.changes), "")));
        Ok(())
    }

    pub(super) fn why_not_in_room(&self) -> Option<Message> {
        let peer = self.peer.as_ref()?;
        match (peer.color(), peer.status.phase) {
            (None, _) => Some(msg!("refused-watcher")),
            (Some(own), Phase::Playing) => (own != self.game.turn() || peer.unanswered.is_some())
                .then(|| msg!("not-your-turn")),
            _ => Some(msg!("refused-not-playing")),
        }
    }

    pub(super) fn show_room(&self, goban: &mut Goban, language: Language) {
        let Some(peer @ Peer { status, .. }) = &self.peer else { return };
        let own = peer.color().map_or(msg!("watching"), Color::title);
        goban.facts.push((language.label("you"), own.text(language)));
        goban.hover = peer.unanswered.as_ref().and_then(|it| it.1).zip(peer.color());
        let has_agreed =
            |seat: Option<wire::Seat>| seat.is_some_and(|it| status.agreed[it.index()]);
        let awarded = match self.game.outcome() {
            Some(ref outcome @ Outcome::Recorded(ref text)) => {
                outcome.winner().map(|it| (it.title(), text.ends_with('T')))
            }
            _ => None,
        };
        let standing = match (status.phase, status.asks_undo, awarded) {
            (Phase::Counting, ..) if status.seat.is_none() => msg!("count-watched"),
            (Phase::Counting, ..) if has_agreed(status.seat) => msg!("count-you-agree"),
            (Phase::Counting, ..) if has_agreed(status.seat.map(|it| !it)) => {
                msg!("count-friend-agrees")
            }
            (Phase::Counting, ..) => msg!("count-to-agree"),
            (_, Some(asker), _) => msg!("asks-undo", color = asker.color().title()),
            (.., Some((winner, true))) => msg!("room-wins-on-time", winner = winner),
            (.., Some((winner, false))) => msg!("room-wins-by-forfeit", winner = winner),
            _ => return,
        };
        goban.status = standing.text(language);
        if status.phase == Phase::Counting && status.seat.is_some() {
            goban.note = language.label("count-mark").to_owned();
        }
    }

    fn ask_to_play(&mut self, played: Move, events: &mut Events) -> Result<(), Error> {
        if let Some(reason) = self.why_not_in_room() {
            events.push(Event::Said(reason));
            return Ok(());
        }
        let turn = self.game.turn();
        self.game
            .check(turn, played)
            .map_err(|why| Error::new(why.explanation(self.game.coordinates())))?;
        self.act(&self.game.move_line(turn, played), played.point(), events)
    }

    fn act(&mut self, line: &str, stone: Option<Point>, events: &mut Events) -> Result<(), Error> {
        let peer = self.peer.as_mut().filter(|it| it.unanswered.is_none());
        let peer = peer.ok_or_else(|| Error::new(msg!("waiting-for-room")))?;
        let message = wire::write(&Call::Act(peer.status.changes), line);
        events.push(Event::Sent(message.clone()));
        peer.unanswered = Some((message, stone));
        Ok(())
    }
}

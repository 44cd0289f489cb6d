//! Going to a room and leaving it, and what may be done there.

use banmen_language::{Message, msg};
use banmen_room::Address;
use banmen_room::wire::{self, Call, Phase};
use banmen_sheet::{Error, limits};

use super::run::no_game;
use super::{AppState, Route};
use crate::command::{Begin, Command, Friend, Page, Play};
use crate::event::Event;
use crate::open::HANDLING;
use crate::session::Session;
use crate::visit::Visit;
use crate::words::{self, PREFERENCES};
use crate::{Dial, Effect, Game, Kind, Request};

#[derive(Default)]
pub(super) struct Rooms {
    pub(super) visit: Option<Visit>,
    /// The game of a room whose link the host is making.
    proposed: Option<String>,
    /// The id of the last connection of the last visit.
    last_id: u64,
}

impl AppState {
    pub(crate) fn visit(&self) -> Option<&Visit> {
        self.rooms.visit.as_ref()
    }

    /// The visit, while its game is what is being played or watched.
    pub(crate) fn room_game(&self) -> Option<&Visit> {
        self.visit().filter(|_| self.session().is_some_and(Session::is_in_room))
    }

    pub(super) fn befriend(&mut self, command: Friend) -> Result<(), Error> {
        match command {
            _ if !self.front.has_screen() => return Err(Error::new(msg!("no-screen"))),
            Friend::Invite(kind) => {
                let game = match kind {
                    Some(Kind::Go) => self.formed_go().into(),
                    Some(Kind::Blocks) => self.new_game(Kind::Blocks, Vec::new())?.game,
                    None => self.session().ok_or_else(no_game)?.game(),
                };
                self.make_way()?;
                self.rooms.proposed = Some(proposal(&game));
                let (server, listen) = (self.settings.server.clone(), self.settings.listen);
                self.dial(Dial::Make { server, listen });
            }
            Friend::Join(link) => self.join(&link, None)?,
            Friend::CopyLink => {
                let link = self.visit().ok_or_else(no_room)?.invitation.link.clone();
                self.effects.push(Effect::Request(Request::Copy(link)));
                self.say(&msg!("copied-room-link"));
            }
            Friend::Say(text) if text.trim().is_empty() => {}
            Friend::Say(text) if text.chars().count() > limits::CHAT_CHARS => {
                return Err(Error::new(msg!("refused-long-chat", most = limits::CHAT_CHARS)));
            }
            Friend::Say(text) => self.call(&Call::Say(text))?,
            Friend::Swap => self.call(&Call::Swap)?,
            Friend::Decline => self.call(&Call::Decline)?,
            Friend::Agree => match &self.session {
                Some(Session::Go(session)) => session.call(Call::Agree, &mut self.events)?,
                _ => return Err(no_room()),
            },
        }
        Ok(())
    }

    /// If the room is new, its game is `game`, or else versus under the user's settings.
    pub(crate) fn join(&mut self, link: &str, game: Option<Game>) -> Result<(), Error> {
        let address: Address = link.parse()?;
        if self.address.as_ref().is_some_and(|own| !address.to_string().starts_with(own)) {
            return Err(Error::new(msg!("room-elsewhere")));
        }
        let game =
            game.map_or_else(|| self.new_game(Kind::Blocks, Vec::new()).map(|it| it.game), Ok)?;
        self.make_way()?;
        self.go_to(address, proposal(&game), None);
        Ok(())
    }

    pub(super) fn hear_made(&mut self, link: &str, reach: Option<Message>) {
        match (self.rooms.proposed.take(), link.parse()) {
            (Some(sheet), Ok(address)) => self.go_to(address, sheet, reach),
            (_, address) => address.err().into_iter().for_each(|error| self.refuse(&error)),
        }
    }

    fn go_to(&mut self, address: Address, sheet: String, reach: Option<Message>) {
        self.close_session();
        self.rooms.visit = Some(Visit::new(address, sheet, reach, self.rooms.last_id));
        self.routes.extend([Route::Title, Route::Page(Page::Room)]);
    }

    /// Leaves any room, for another game. One that is being played there must be left on purpose.
    pub(super) fn make_way(&mut self) -> Result<(), Error> {
        if self.is_at_stake() {
            return Err(Error::new(msg!("leave-room-first")));
        } else if self.visit().is_some() {
            self.leave();
        }
        Ok(())
    }

    /// Whether leaving would lose a game.
    pub(crate) fn is_at_stake(&self) -> bool {
        self.visit().is_some_and(|it| it.is_playing() && it.seat().is_some() && !it.is_shut())
    }

    /// A player who `gives_up` their seat loses any game in progress. Otherwise they can come back.
    pub(super) fn leave_room(&mut self, gives_up: bool) {
        let (is_at_stake, Some(visit)) = (self.is_at_stake(), self.visit()) else { return };
        let gives_up = gives_up || !is_at_stake || visit.reach.is_some();
        let (is_playing, concedes) =
            (visit.is_playing(), gives_up && is_at_stake && visit.is_open());
        self.rooms.last_id = visit.id();
        match &mut self.session {
            Some(Session::Blocks(session)) if concedes => session.give_up(),
            Some(Session::Go(session)) if concedes => session.give_up(),
            _ => {}
        }
        if is_playing {
            self.keep_room_record();
        }
        if gives_up {
            _ = self.call(&Call::Leave);
            self.dial(Dial::Leave);
        }
        self.rooms.visit = None;
    }

    /// A watcher's goes only to the log, since it is no game of theirs.
    pub(super) fn keep_room_record(&mut self) {
        let Some((visit, session)) = self.room_game().zip(self.session()) else { return };
        let (kind, sheet) = (session.kind(), session.game().to_sheet());
        let began = |sheet| Event::Began { kind, sheet, continues: false };
        let events = match visit.seat() {
            Some(_) => vec![
                began(String::new()),
                Event::Wrote(sheet),
                Event::Finished(true),
                Event::Closed,
            ],
            None => vec![began(sheet)],
        };
        events.iter().for_each(|event| self.recorder.hear(event, &mut self.effects));
    }

    /// Carries out or refuses a command that means something else in a room, and hands back any other.
    pub(super) fn screen_for_room(&mut self, command: Command) -> Result<Option<Command>, Error> {
        let phase = self.room_game().and_then(|it| it.status.as_ref()).map(|it| it.phase);
        let is_barred = match (&command, &mut self.session) {
            (Command::Play(Play::Ready), _) if let Some(visit) = &self.rooms.visit => {
                return if visit.is_playing() {
                    Ok(None)
                } else {
                    self.call(&Call::Ready).map(|()| None)
                };
            }
            (Command::Open(Page::Room | Page::Chat), _) if self.rooms.visit.is_none() => {
                return Err(no_room());
            }
            _ if phase.is_none() => false,
            (Command::Restart, _) if phase == Some(Phase::Over) => {
                return self.call(&Call::Ready).map(|()| None);
            }
            (Command::Line(entry), _) if words::find(PREFERENCES, entry).is_some() => false,
            (Command::Line(entry), _) if HANDLING.iter().any(|it| entry.is(it)) => {
                return Ok(Some(Command::Default(entry.clone())));
            }
            (Command::Line(entry), Some(Session::Go(session))) => {
                return session.apply(entry, &mut self.events).map(|()| None);
            }
            (Command::Line(entry), Some(Session::Blocks(session)))
                if entry.is("give_up") && phase == Some(Phase::Playing) =>
            {
                session.give_up();
                return Ok(None);
            }
            (Command::Play(Play::Act(action)), Some(Session::Blocks(_))) => {
                return Ok(Some(Play::Key(*action, crate::Code::Enter, crate::Stroke::Tap).into()));
            }
            (Command::Play(play), Some(Session::Blocks(_))) => {
                self.replay.is_none()
                    && !matches!(play, Play::Key(..) | Play::KeyUp(_) | Play::Pause | Play::Resume)
            }
            (
                Command::Line(_)
                | Command::Restart
                | Command::Open(Page::Queue)
                | Command::Begin(Begin::Training(_)),
                _,
            ) => true,
            (
                Command::Study(_)
                | Command::Watch(_)
                | Command::Begin(Begin::Replay(_))
                | Command::Score,
                _,
            )
            | (Command::Open(Page::Details | Page::Games | Page::Find), _) => {
                phase != Some(Phase::Over)
            }
            _ => false,
        };
        if is_barred { Err(Error::new(msg!("not-in-a-room-game"))) } else { Ok(Some(command)) }
    }

    fn call(&mut self, call: &Call) -> Result<(), Error> {
        let visit = self.visit().ok_or_else(no_room)?;
        if !visit.is_open() {
            return Err(Error::new(visit.alert().unwrap_or(msg!("waiting-for-room"))));
        }
        self.dial(Dial::Send(wire::write(call, "")));
        Ok(())
    }

    pub(super) fn dial(&mut self, dial: Dial) {
        self.effects.push(Effect::Dial(dial));
    }
}

fn no_room() -> Error {
    Error::new(msg!("no-room"))
}

/// The sheet that a room's games start from.
fn proposal(game: &Game) -> String {
    match game {
        Game::Blocks(game) if game.steps().is_empty() => game.setup().to_string(),
        Game::Blocks(game) => game.position().to_string(),
        Game::Go(game) => {
            let fits = |sheet: &String| sheet.len() < limits::ROOM_MESSAGE_BYTES * 3 / 4;
            Some(game.line_only().to_sheet())
                .filter(fits)
                .unwrap_or_else(|| game.line_only().to_position_sheet())
        }
    }
}

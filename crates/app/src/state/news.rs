//! What a room says, and keeping up with it.

use banmen_language::{Message, msg};
use banmen_room::wire::{self, News, Phase, Seat, Status};
use banmen_sheet::text::shorten;
use banmen_sheet::{Error, Sheet};

use super::{AppState, Route};
use crate::event::Event;
use crate::open::Origin;
use crate::session::{BlocksSession, GoSession, Listener, Session};
use crate::{Cue, Dialled, Game, Kind};

/// The most characters of a room's reason that are shown.
const REASON: usize = 300;

impl AppState {
    pub(super) fn hear_dialled(&mut self, dialled: Dialled) {
        match (dialled, &mut self.rooms.visit) {
            (Dialled::Made(link, reach), _) => self.hear_made(&link, reach),
            (Dialled::Opened(id, secret), Some(visit)) if visit.listens_to(id) => {
                let hello = visit.hello(&secret, &self.settings);
                self.dial(hello);
            }
            (Dialled::Text(id, text), Some(visit)) if visit.listens_to(id) => {
                self.hear_news(&text).unwrap_or_else(|_| self.end_visit(&msg!("room-garbled")));
            }
            (Dialled::Closed(id, why), Some(visit)) if visit.listens_to(id) => self.lose_room(&why),
            _ => {}
        }
    }

    /// It comes before the clocks, so that a well does not run on through a time when the program was stopped.
    pub(super) fn mind_the_line(&mut self) {
        if self.visit().is_some_and(|it| it.is_overdue(self.now)) {
            self.lose_room("");
        }
    }

    /// Sends whatever is due.
    pub(super) fn tend_room(&mut self) {
        while let Some(dial) =
            self.rooms.visit.as_mut().and_then(|it| it.chore(self.now, &self.settings.nickname))
        {
            self.dial(dial);
        }
        if let (true, Some(Session::Blocks(session))) = (self.sends_steps(), &mut self.session) {
            session.send(self.now, &mut self.events);
        }
    }

    pub(super) fn room_deadline(&self) -> Option<u64> {
        let steps =
            self.blocks().filter(|_| self.sends_steps()).and_then(|it| it.wake_at(self.now));
        self.visit()?.deadline().into_iter().chain(steps).min()
    }

    fn sends_steps(&self) -> bool {
        self.room_game().is_some_and(|it| it.is_open() && it.is_playing())
    }

    fn lose_room(&mut self, why: &str) {
        let Some(visit) = &mut self.rooms.visit else { return };
        visit.lose(self.now);
        if visit.is_shut() {
            let (link, why) = (visit.invitation.link.clone(), shorten(why, REASON));
            let reason = if self.is_in_page() {
                msg!("page-has-no-rooms")
            } else {
                msg!("room-unreached", link = link, why = why)
            };
            self.end_visit(&Message::from(self.text(&reason).trim_end_matches([':', ' '])));
        }
        _ = self.follow_room("");
    }

    /// The game stays on show, to be saved or studied.
    fn end_visit(&mut self, reason: &Message) {
        self.rooms.visit.iter_mut().for_each(|visit| visit.shut());
        if self.visit().is_some_and(|it| it.status.is_none()) {
            self.leave();
        }
        _ = self.follow_room("");
        self.warn(reason);
    }

    fn hear_news(&mut self, text: &str) -> Result<(), Error> {
        let (news, lines) = wire::read(text).map_err(|error| Error::new(error.to_string()))?;
        let (Some(visit), now) = (&mut self.rooms.visit, self.now) else { return Ok(()) };
        match (news, self.session.as_mut().filter(|it| it.is_in_room())) {
            (Some(News::Game { status, is_missed }), _) => {
                self.hear_game(status, is_missed, lines)?
            }
            (Some(News::Status(status)), _) => self.hear_status(status, false, lines)?,
            (Some(News::Pong), _) => visit.hear_pong(now),
            (Some(News::Said { name, text }), _) => {
                let line = visit.hear_chat(&name, &text);
                self.say(&line.into());
            }
            (Some(News::Refused(reason)), session) => {
                if let Some(Session::Go(session)) = session {
                    session.hear_refusal();
                }
                self.warn(&shorten(&reason, REASON).into());
            }
            (Some(News::Shut(reason)), _) => self.end_visit(&shorten(&reason, REASON).into()),
            (Some(News::Attack { index, rows, hole }), Some(Session::Blocks(session))) => {
                session.hear_attack(index, rows, hole)
            }
            (None, Some(Session::Blocks(session))) => session.hear_steps(lines)?,
            _ => {}
        }
        Ok(())
    }

    /// Only a game's own reader sees the sheet, so a room can name no engine and change no setting.
    fn hear_game(&mut self, status: Status, is_missed: bool, sheet: &str) -> Result<(), Error> {
        let sheet = Sheet::parse("", sheet)?;
        let mut game = Game::read(Kind::of(sheet.entries())?.unwrap_or(Kind::Blocks), &sheet)?;
        match &mut game {
            Game::Go(game) => {
                game.settings.com = Default::default();
                game.settings.engine = banmen_go::Settings::default().engine;
            }
            Game::Blocks(game) if !game.setup().is_duel => {
                return Err(Error::new(msg!("room-garbled")));
            }
            Game::Blocks(_) => {}
        }
        let known = self.visit().and_then(|it| it.status.as_ref()).map(|it| it.games);
        match (game, self.session.as_mut().filter(|it| it.is_in_room())) {
            (game, _) if known != Some(status.games) || status.games == 0 => {
                self.show_room_game(game, &status)
            }
            (Game::Blocks(game), Some(Session::Blocks(session))) => {
                session.take_game(*game, &status, &self.settings)
            }
            (Game::Go(game), Some(Session::Go(session))) => {
                session.take_game(*game, &status, &mut self.events)
            }
            _ => {}
        }
        self.hear_status(status, is_missed, "")
    }

    fn show_room_game(&mut self, game: Game, status: &Status) {
        self.close_session();
        self.clear_notice();
        self.begin_file(Origin::default(), game.kind());
        self.listener = Listener::default();
        self.session = Some(match game {
            Game::Blocks(game) => {
                Session::Blocks(BlocksSession::in_room(*game, status, &self.settings).into())
            }
            Game::Go(game) => {
                Session::Go(GoSession::in_room(*game, status, self.settings.go_level).into())
            }
        });
        self.routes.push(Route::NewGame);
    }

    fn hear_status(&mut self, status: Status, is_missed: bool, lines: &str) -> Result<(), Error> {
        let Some(visit) = &mut self.rooms.visit else { return Ok(()) };
        let has_ended = status.phase == Phase::Over && (visit.is_playing() || is_missed);
        let told = visit.status.as_ref().and_then(|old| change(old, &status));
        visit.hear(status, self.now);
        self.follow_room(lines)?;
        if has_ended {
            self.keep_room_record();
        }
        if let Some(told) = told {
            self.say(&told);
            self.events.push(Event::Cued(Cue::Sample));
        }
        Ok(())
    }

    fn follow_room(&mut self, lines: &str) -> Result<(), Error> {
        let Some((visit, status)) =
            self.rooms.visit.as_ref().and_then(|it| Some((it, it.status.as_ref()?)))
        else {
            return Ok(());
        };
        match self.session.as_mut().filter(|it| it.is_in_room()) {
            Some(Session::Blocks(session)) => session.follow_room(status, visit.is_running()),
            Some(Session::Go(session)) => session.follow_room(status, lines, &mut self.events)?,
            _ => {}
        }
        Ok(())
    }
}

/// What the friend has just done, if it calls for the player.
fn change(old: &Status, new: &Status) -> Option<Message> {
    let friend = !new.seat.filter(|_| old.seat == new.seat)?;
    let [was, is] = [old, new].map(|it| it.players[friend.index()].as_ref());
    let name = shorten(&is.or(was)?.name, 21);
    let asks = |it: &Status, seat: Seat| it.asks_undo == Some(seat);
    let has_agreed = |it: &Status| it.agreed[(!friend).index()];
    Some(match (was, is) {
        (None, _) => msg!("friend-came", name = name),
        (_, None) => msg!("friend-left", name = name),
        (Some(was), Some(is)) if is.is_ready && !was.is_ready => {
            msg!("friend-is-ready", name = name)
        }
        _ if asks(new, friend) && !asks(old, friend) => msg!("friend-asks-undo", name = name),
        _ if has_agreed(old) && !has_agreed(new) && new.phase == Phase::Counting => {
            msg!("count-changed")
        }
        _ if asks(old, !friend) && !asks(new, !friend) && old.changes == new.changes => {
            msg!("friend-declines", name = name)
        }
        _ => return None,
    })
}

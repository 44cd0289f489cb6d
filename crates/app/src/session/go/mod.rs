//! A game of Go while it is being played.

mod clock;
mod engines;
mod peer;
mod record;
mod show;
mod teacher;

use std::collections::VecDeque;

use banmen_go::{Analysis, Applied, Board, Color, Game, Move, Point, Score};
use banmen_language::msg;
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error, Sheet};

use clock::Timer;
pub(super) use clock::clock_face;
use engines::Wish;
use peer::Peer;
use teacher::Lesson;

use super::{Manner, Seat, only_for};
use crate::command::Play;
use crate::event::{Event, Events};
use crate::{GoAdvice, Kind, Opened};

pub(crate) struct GoSession {
    game: Game,
    /// What starting again starts from.
    origin: Game,
    /// The game that its record opens as, if it opens.
    recorded: Option<Game>,
    /// While editing: the game before the edit began.
    unedited: Option<Game>,
    is_guess: bool,
    /// The number of moves and the board when it was last in a file.
    saved: (usize, Board),
    is_live: bool,
    /// The engines think on through a pause, so that they answer what is typed in the console.
    is_paused: bool,
    /// The computer waits for the user: an engine has failed, or the teacher has spoken.
    is_halted: bool,
    /// Two engines wait until they are let go on.
    is_held: bool,
    /// The room that it is played in.
    peer: Option<Peer>,
    timer: Timer,
    analyst: String,
    teacher: Option<u8>,
    lesson: Option<Lesson>,
    /// The latest lines to and from the engines.
    exchange: VecDeque<String>,
    /// Whether to show them, if the user has said.
    shows_exchange: Option<bool>,
    shows_chances: bool,
    shows_hint: bool,
    level: u8,
    asked: Option<(u64, Wish)>,
    advice: Option<GoAdvice>,
    count: Option<Score>,
    estimate: Option<Box<Analysis>>,
}

impl GoSession {
    pub(crate) fn new(mut game: Game, manner: Manner, level: u8, events: &mut Events) -> Self {
        game.set_studied(false);
        let sheet = game.to_log();
        let recorded = sheet.parse().ok();
        events.push(Event::Began { kind: Kind::Go, sheet, continues: manner.continues });
        Self {
            recorded,
            origin: game.clone(),
            unedited: manner.is_guess.then(|| game.clone()),
            is_guess: manner.is_guess,
            saved: (game.move_count(), game.board().clone()),
            is_live: manner.is_live,
            is_paused: false,
            is_halted: false,
            is_held: false,
            peer: None,
            timer: Timer::default(),
            analyst: String::new(),
            teacher: None,
            lesson: None,
            exchange: VecDeque::new(),
            shows_exchange: None,
            shows_chances: false,
            shows_hint: false,
            level,
            asked: None,
            advice: None,
            count: None,
            estimate: None,
            game,
        }
    }

    pub(crate) fn run(&mut self, play: Play, events: &mut Events) -> Result<(), Error> {
        let was_editing = self.is_editing();
        if !matches!(play, Play::Stone(..) | Play::SwitchTurn | Play::Resume) {
            self.end_edit(play != Play::CancelEdit, events);
        }
        match play {
            Play::Pause | Play::Resume => {
                self.is_paused = play == Play::Pause;
                events.push(if self.is_paused { Event::Paused } else { Event::Resumed });
            }
            play if self.peer.is_some() => self.run_in_room(&play, events)?,
            Play::Choose(name) => self.choose(self.point(&name)?, events)?,
            Play::Pass => self.play(Move::Pass, events)?,
            Play::Undo => self.undo(events)?,
            Play::Edit if !was_editing => self.begin_edit(events),
            Play::Edit | Play::CancelEdit | Play::Ready => {}
            Play::Stone(name, stone) => {
                let point = self.point(&name)?;
                self.edit(events, |game| game.place(point, stone))?;
            }
            Play::SwitchTurn => self.edit(events, |game| {
                game.set_turn(!game.turn());
                Ok(())
            })?,
            Play::Hint => {
                self.shows_hint = true;
                self.study(events);
            }
            Play::Chances => {
                self.shows_chances = !self.shows_chances;
                self.study(events);
            }
            Play::Genmove if self.game.is_over() => return Err(Error::new(msg!("over-type-undo"))),
            Play::Genmove => {
                self.is_held = self.is_live && self.is_watched();
                self.ask(Wish::Move, events);
            }
            Play::Run => self.run_or_hold(events),
            Play::Exchange => self.shows_exchange = Some(!self.shows_exchange()),
            play => return Err(only_for(Kind::Blocks, play)),
        }
        Ok(())
    }

    /// Carries out a line of a sheet.
    pub(crate) fn apply(&mut self, entry: &Entry, events: &mut Events) -> Result<(), Error> {
        if self.peer.is_some() {
            return self.apply_in_room(entry, events);
        }
        self.end_edit(true, events);
        let applied = self.game.apply(entry)?;
        let played = self.game.last_move().filter(|_| entry.is("play") || entry.is("pass"));
        if let Some((color, played)) = played {
            self.moved(color, self.game.move_line(color, played), events);
            return Ok(());
        }
        let text = if entry.is("board") { self.game.diagram() } else { format!("{entry}\n") };
        // Settings may come in any order before the first move, so the sheet is begun afresh.
        let is_unplayed =
            self.game.move_count() + self.origin.move_count() + self.game.steps_ahead() == 0;
        if applied == Applied::Restarted || is_unplayed && !Kind::Go.is_move(entry) {
            events.push(Event::Finished(true));
            events.push(Event::Closed);
            self.forget(events);
            let manner = Manner { is_live: self.is_live, ..Manner::default() };
            let afresh = Self::new(self.game.clone(), manner, self.level, events);
            *self = Self { shows_chances: self.shows_chances, is_paused: self.is_paused, ..afresh };
        } else if applied == Applied::Setting {
            self.forget(events);
            self.is_halted = false;
            self.record(text, events);
        } else {
            self.changed(text, events);
        }
        Ok(())
    }

    /// The moves so far are in a file now. If that `is_a_record`, an undo only steps back over them.
    pub(crate) fn saved(&mut self, is_a_record: bool, events: &mut Events) {
        if is_a_record {
            self.game.keep_record();
            if self.has_unsaved() {
                self.record("keep_moves\n".to_owned(), events);
            }
        }
        self.saved = (self.game.move_count(), self.game.board().clone());
    }

    pub(super) fn has_unsaved(&self) -> bool {
        self.game.move_count() != self.saved.0 || *self.game.board() != self.saved.1
    }

    pub(super) fn close(&mut self, events: &mut Events) {
        self.end_edit(true, events);
        self.forget(events);
    }

    fn point(&self, name: &str) -> Result<Point, Error> {
        self.game.coordinates().point(name).map_err(|why| Error::new(why.message()))
    }

    fn choose(&mut self, point: Point, events: &mut Events) -> Result<(), Error> {
        if self.is_counting() {
            let has_stone = self.game.board().get(point).is_some();
            self.change(events, |game| has_stone.then(|| game.toggle_dead(point)));
        } else if self.waits_to_be_let_play() || self.is_watched() {
            self.run_or_hold(events);
        } else if let Some(reason) = self.why_not_move() {
            events.push(Event::Said(reason));
        } else {
            self.play(Move::Play(point), events)?;
        }
        Ok(())
    }

    /// Plays for the side whose turn it is, or says why that is illegal.
    fn play(&mut self, played: Move, events: &mut Events) -> Result<(), Error> {
        let (mover, outcome) = (self.game.turn(), self.game.play(played));
        outcome.map_err(|illegal| Error::new(illegal.explanation(self.game.coordinates())))?;
        self.moved(mover, self.game.move_line(mover, played), events);
        Ok(())
    }

    /// `mover` has just made the move of these `lines`.
    fn moved(&mut self, mover: Color, mut lines: String, events: &mut Events) {
        if let Some(left) = self.time_after_move(mover) {
            self.game.set_time_left(mover, left);
            lines += &self.game.time_left_line(mover, left);
        }
        self.changed(lines, events);
        self.lesson = (self.is_live && !self.game.settings.com[mover]).then_some(Lesson::Due);
    }

    /// Lets a computer that waits go on, or holds two that are playing.
    fn run_or_hold(&mut self, events: &mut Events) {
        self.is_held = self.is_watched() && !self.waits_to_be_let_play();
        (self.is_halted, self.lesson) = (false, None);
        if self.is_held {
            events.cancel(self.asked.take_if(|it| it.1 == Wish::Move).map(|it| it.0));
        }
    }

    /// Takes back moves until it is a person's turn in a game that is going on.
    fn undo(&mut self, events: &mut Events) -> Result<(), Error> {
        let com = self.game.settings.com;
        let has_undone = self.change(events, |game| {
            let has_undone = game.undo();
            if com[game.turn()] && !game.is_over() && com.black != com.white {
                game.undo();
            }
            has_undone
        });
        self.is_held |= has_undone && com.black && com.white && self.is_live;
        self.is_halted |= has_undone && com.black && com.white && !self.is_live;
        if has_undone { Ok(()) } else { Err(Error::new(msg!("nothing-to-undo"))) }
    }

    fn begin_edit(&mut self, events: &mut Events) {
        self.forget(events);
        self.unedited = Some(self.game.clone());
    }

    /// One step of an edit. Outside an edit it is a whole one.
    fn edit(
        &mut self,
        events: &mut Events,
        step: impl FnOnce(&mut Game) -> Result<(), banmen_go::Illegal>,
    ) -> Result<(), Error> {
        let is_alone = !self.is_editing();
        if is_alone {
            self.begin_edit(events);
        }
        let outcome = step(&mut self.game);
        if is_alone {
            self.end_edit(true, events);
        }
        outcome.map_err(|illegal| Error::new(illegal.explanation(self.game.coordinates())))
    }

    /// Ends an edit. It goes through the lines that the record gets, so the two cannot differ.
    fn end_edit(&mut self, keeps: bool, events: &mut Events) {
        let Some(before) = self.unedited.take() else { return };
        let edited = std::mem::replace(&mut self.game, before);
        let board = (edited.board() != self.game.board()).then(|| edited.diagram());
        let is_turned = board.is_some() || edited.turn() != self.game.turn();
        let lines = board.into_iter().chain(is_turned.then(|| line("turn", edited.turn().word())));
        let sheet = Sheet::parse("", &lines.filter(|_| keeps).collect::<String>());
        if let Err(error) =
            sheet.and_then(|it| it.entries().iter().try_for_each(|it| self.apply(it, events)))
        {
            events.push(Event::Failed(error.message().clone()));
        }
        self.is_guess = false;
    }

    fn seat(&self, color: Color) -> Seat<&str> {
        let settings = &self.game.settings;
        match &self.peer {
            Some(peer) if peer.color() != Some(color) => Seat::Peer,
            None if settings.com[color] => Seat::Engine(&settings.engine[color]),
            _ => Seat::Person,
        }
    }
}

/// What scenes read.
impl GoSession {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn start(&self) -> Opened {
        Opened { is_seeded: true, ..crate::Game::from(self.origin.clone()).into() }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.unedited.is_some()
    }

    /// Whether both have passed, so that stones can be marked dead.
    pub(crate) fn is_counting(&self) -> bool {
        self.game.is_over()
            && matches!(self.game.outcome(), None | Some(banmen_go::Outcome::Counted(_)))
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        matches!(self.seat(self.game.turn()), Seat::Engine(_)) && !self.game.is_over()
    }

    pub(crate) fn waits_to_be_let_play(&self) -> bool {
        (self.is_halted || self.is_held) && self.is_computers_turn()
    }

    /// Whether two engines are playing.
    pub(crate) fn is_watched(&self) -> bool {
        self.game.settings.com.black && self.game.settings.com.white && !self.game.is_over()
    }

    /// Why a person cannot move now, if they cannot.
    pub(crate) fn why_not_move(&self) -> Option<banmen_language::Message> {
        match self.game.is_over() {
            _ if self.peer.is_some() => self.why_not_in_room(),
            true => Some(msg!("over-undo-goes-back")),
            false => self.is_computers_turn().then(|| msg!("computers-turn")),
        }
    }

    /// The side that a person at this screen would resign for.
    pub(crate) fn own_side(&self) -> Color {
        let turn = self.game.turn();
        match (self.seat(turn), self.seat(!turn)) {
            (Seat::Engine(_) | Seat::Peer, Seat::Person) => !turn,
            _ => turn,
        }
    }
}

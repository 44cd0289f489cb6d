//! A game of falling blocks while it is being played.

mod advice;
mod bot_player;
mod clock;
mod controls;
mod cues;
mod peer;
mod record;
mod results;
mod rival;
mod show;
mod solutions;
mod standing;

use banmen_blocks::{Game, Handling, Mode, Step};
use banmen_blocks_bot::solve::Pattern;
use banmen_language::{Message, msg};
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error};

use advice::{Advice, Wish};
use bot_player::BotPlayer;
use clock::{Clock, Waiting};
pub(crate) use controls::Controls;
pub(super) use cues::Moment;
use peer::Peer;
use record::Written;
use rival::{Rival, Rounds};
use standing::has_beaten_rival;

use super::{Manner, Seat, only_for};
use crate::command::{Play, entry};
use crate::event::{Event, Events};
use crate::opponent::Opponent;
use crate::training::Round;
use crate::{Answer, Code, Kind, Score, Settings, Stroke};

pub(crate) struct BlocksSession {
    game: Game,
    origin: Origin,
    is_live: bool,
    clock: Clock,
    seat: Seat<BotPlayer>,
    rival: Option<Rival>,
    /// How the match stood before this round.
    rounds: Rounds,
    /// Who plays each well, in a room.
    names: Option<[String; 2]>,
    controls: Controls,
    /// While the board is being painted, the clock stands.
    is_editing: bool,
    advice: Advice,
    /// The round of training that it is, if it is one.
    round: Option<Round>,
    written: Written,
    /// Why a bot stopped.
    bot_fault: Option<Message>,
    /// The score that it earned, once it is over.
    score: Option<Score>,
    /// Whether a pause has cost it its rank.
    was_paused: bool,
}

/// What starting again starts from.
struct Origin {
    game: Game,
    is_seeded: bool,
    /// What its queue is drawn from, each time.
    queues: Option<Pattern>,
}

impl BlocksSession {
    pub(crate) fn new(
        game: Game,
        manner: Manner,
        settings: &Settings,
        events: &mut Events,
    ) -> Self {
        let Manner { continues, is_live, .. } = manner;
        let mut game = if is_live { Rival::named_in(game, settings) } else { game };
        events.push(Event::Began { kind: Kind::Blocks, sheet: game.to_string(), continues });
        let starts_afresh = continues || game.ending().is_some() || has_beaten_rival(&game);
        let afresh = starts_afresh.then(|| Game::new(game.setup().clone()).ok()).flatten();
        let mut session = Self {
            origin: Origin {
                game: afresh.unwrap_or_else(|| game.clone()),
                is_seeded: manner.is_seeded && !continues,
                queues: None,
            },
            is_live,
            clock: Clock::new(&game, manner),
            seat: match game.mode() {
                Mode::Watch if is_live => Seat::Engine(BotPlayer::new(Opponent::of(settings))),
                _ => Seat::Person,
            },
            rival: (is_live && game.mode() == Mode::Versus)
                .then(|| Rival::new(&mut game, settings)),
            rounds: Rounds { won: [0; 2], first_to: settings.first_to },
            names: None,
            controls: Controls::default(),
            is_editing: false,
            advice: Advice::default(),
            round: None,
            written: Written::all_of(&game, continues),
            bot_fault: None,
            score: None,
            was_paused: false,
            game,
        };
        let has_begun = session.game.now() > 0 || !session.game.steps().is_empty();
        if is_live && has_begun && !session.is_over() {
            session.controls.release_all(&mut session.game);
            session.use_handling(settings.handling);
            if continues { session.unrank_if_timed() } else { session.unrank() }
        }
        session
    }

    /// `bot` names the engine that gives advice.
    pub(crate) fn run(
        &mut self,
        play: Play,
        now: u64,
        bot: &str,
        events: &mut Events,
    ) -> Result<(), Error> {
        match play {
            Play::Act(action) => self.apply(&entry(action.name(), ""), events)?,
            Play::Key(action, code, stroke) => {
                let takes_keys = self.takes_keys();
                let happened = self.game.events_of(|game| {
                    self.controls.press(now, code, stroke, action, takes_keys.then_some(game));
                });
                self.react(&happened, events);
            }
            Play::Second(action, key) => {
                let ((code, stroke), takes_keys) =
                    (key.unwrap_or((Code::Enter, Stroke::Tap)), self.takes_keys());
                self.steer_second(|keys, well| {
                    keys.press(now, code, stroke, action, takes_keys.then_some(well))
                });
                self.react(&[], events);
            }
            Play::KeyUp(code) => {
                self.controls.release(code, &mut self.game);
                self.steer_second(|keys, well| keys.release(code, well));
            }
            Play::Pause | Play::Resume if self.is_in_room() => {
                let is_covered = play == Play::Pause;
                self.controls.release_all(&mut self.game);
                self.peer_mut().into_iter().for_each(|peer| peer.is_covered = is_covered);
                events.push(if is_covered { Event::Paused } else { Event::Resumed });
            }
            Play::Pause => {
                self.stop(events);
                events.push(Event::Paused);
            }
            Play::Resume => {
                if self.clock.is_paused() {
                    self.unrank_if_timed();
                }
                self.clock.resume();
                events.push(Event::Resumed);
            }
            Play::Ready => self.clock.start(),
            Play::Undo => self.undo_or_redo(true, events),
            Play::Redo => self.undo_or_redo(false, events),
            Play::Hint if self.round.as_mut().is_some_and(|it| it.show_the_way(&self.game)) => {
                self.mark_helped()
            }
            Play::Hint => self.ask(Wish::Hint, bot, events),
            Play::Solve => self.ask(Wish::PerfectClear, bot, events),
            Play::Peek => self.ask(Wish::Peek, bot, events),
            Play::NextSolution => self.turn_solutions(1, events),
            Play::PreviousSolution => self.turn_solutions(-1, events),
            Play::Genmove => self.ask(Wish::Move, bot, events),
            Play::Gravity => {
                let is_off = self.game.gravity() == Some(0);
                _ = self.game.take(Step::Gravity((!is_off).then_some(0)));
                events.push(Event::Said(if is_off {
                    msg!("gravity-on")
                } else {
                    msg!("gravity-off")
                }));
            }
            Play::Edit => {
                self.controls.release_all(&mut self.game);
                self.is_editing = !self.is_editing;
            }
            play => return Err(only_for(Kind::Go, play)),
        }
        Ok(())
    }

    /// Carries out a line of a sheet.
    pub(crate) fn apply(&mut self, entry: &Entry, events: &mut Events) -> Result<(), Error> {
        self.write(events);
        self.game.apply(entry)?;
        if entry.is("comment") {
            events.push(Event::Wrote(line("comment", entry.text())));
        } else if Kind::Blocks.is_move(entry) && self.is_live {
            self.unrank();
        }
        let is_edit = ["queue", "held", "paint"].iter().any(|it| entry.is(it));
        if let Some(game) = (is_edit || entry.diagram().is_some())
            .then(|| Game::new(self.game.position()).ok())
            .flatten()
        {
            let queues = self
                .origin
                .queues
                .take()
                .filter(|_| !entry.is("queue") && self.game.stats().pieces == 0);
            (self.origin, self.round) = (Origin { game, is_seeded: true, queues }, None);
        }
        self.write(events);
        self.forget_plans(events);
        Ok(())
    }

    /// Runs the clock up to `now`, unless it is paused.
    pub(crate) fn advance(&mut self, now: u64, events: &mut Events) {
        let was_waiting = self.clock.waiting() != Waiting::Nothing;
        let Some(ms) = self.clock.read(now).filter(|_| !self.is_over() && !self.is_editing) else {
            return;
        };
        let happened = self.game.events_of(|game| {
            if was_waiting {
                self.controls.press_again(game);
                self.rival
                    .iter_mut()
                    .for_each(|it| it.steer(game, |keys, well| keys.press_again(well)));
            }
            game.wait(ms);
            if let Seat::Engine(bot) = &mut self.seat {
                bot.play(game, events);
            }
            if let Some(rival) = &mut self.rival {
                rival.advance(game, events);
            }
        });
        self.react(&happened, events);
    }

    pub(super) fn hear(&mut self, id: u64, answer: Result<Answer, Message>, events: &mut Events) {
        let heard =
            match (&mut self.seat, self.rival.as_mut().and_then(Rival::bot).zip(self.game.rival()))
            {
                (Seat::Engine(bot), _) if bot.awaits(id) => bot.hear(answer, &self.game),
                (_, Some((bot, well))) if bot.awaits(id) => bot.hear(answer, well),
                _ => return self.hear_advice(id, answer, events),
            };
        if let Err(fault) = heard {
            events.push(Event::Failed(fault.clone()));
            self.bot_fault = Some(fault);
            self.react(&[], events);
        }
    }

    pub(super) fn close(&mut self, events: &mut Events) {
        self.stop(events);
        self.forget_plans(events);
        self.rival.iter_mut().filter_map(Rival::bot).for_each(|bot| bot.forget(events));
    }

    /// Makes it the next round of a match, unless that is decided.
    pub(crate) fn follow_on(&mut self, rounds: Rounds) {
        if !rounds.is_decided() {
            self.rounds = rounds;
        }
    }

    pub(crate) fn train(&mut self, round: Round) {
        self.round = Some(round);
    }

    /// Starting again will draw another queue from these.
    pub(crate) fn draw_from(&mut self, queues: Option<Pattern>) {
        self.origin.queues = queues;
    }

    pub(crate) fn use_handling(&mut self, handling: Handling) {
        if !self.is_over() {
            self.game.set_handling(handling);
        }
    }

    /// Stops the clock, lets go of every key, and brings the record up to date.
    fn stop(&mut self, events: &mut Events) {
        self.clock.pause();
        self.controls.release_all(&mut self.game);
        self.steer_second(Controls::release_all);
        if self.game.steps().len() > self.written.own.steps || self.written.is_begun {
            self.write(events);
        }
    }

    fn steer_second(&mut self, change: impl FnOnce(&mut Controls, &mut Game)) {
        if let Some(rival) = &mut self.rival {
            rival.steer(&mut self.game, change);
        }
    }

    /// Takes a piece back, or plays it again. The record keeps both the piece and this.
    fn undo_or_redo(&mut self, is_undo: bool, events: &mut Events) {
        self.write(events);
        self.mark_helped();
        let (has_changed, name) =
            if is_undo { (self.game.undo(), "undo") } else { (self.game.redo(), "redo") };
        if !has_changed {
            return events.push(Event::Said(if is_undo {
                msg!("nothing-to-undo")
            } else {
                msg!("nothing-to-redo")
            }));
        }
        self.record(format!("{name}\n"), events);
        self.controls.release_all(&mut self.game);
        self.forget_plans(events);
        self.rival.iter_mut().filter_map(Rival::bot).for_each(|bot| bot.forget(events));
    }

    fn forget_plans(&mut self, events: &mut Events) {
        self.advice.forget(events);
        if let Seat::Engine(bot) = &mut self.seat {
            bot.forget(events);
        }
    }

    fn takes_keys(&self) -> bool {
        matches!(self.seat, Seat::Person)
            && self.clock.waiting() == Waiting::Nothing
            && !self.is_over()
            && !self.is_editing
    }
}

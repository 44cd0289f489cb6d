//! What a Go session asks its engines, and what it does with their answers.

use banmen_go::Score;
use banmen_language::{Message, msg};

use super::GoSession;
use crate::event::{Event, Events};
use crate::{Answer, GoAdvice, Question};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Move,
    Study,
    /// The dead stones of a game that has ended.
    Ending,
    /// The dead stones for a count in the middle of the game.
    Count,
}

impl GoSession {
    /// Asks an engine for whatever the position calls for, unless one is already at work.
    pub(crate) fn sync(&mut self, level: u8, events: &mut Events) {
        self.level = level;
        if self.asked.is_some() || self.is_editing() {
            return;
        }
        if self.is_counting() && self.game.dead().is_none() {
            self.ask(Wish::Ending, events);
        } else if self.is_computers_turn() && !self.is_halted {
            self.ask(Wish::Move, events);
        } else {
            self.study(events);
        }
    }

    pub(crate) fn count(&mut self, events: &mut Events) {
        self.end_edit(true, events);
        if self.game.dead().is_some() {
            events.push(Event::Reported(self.game.score().report()));
        } else {
            self.ask(Wish::Count, events);
        }
    }

    pub(super) fn study(&mut self, events: &mut Events) {
        let is_wanted = (self.shows_chances || self.shows_hint) && !self.game.is_over();
        if is_wanted && self.advice.is_none() && self.asked.is_none() {
            self.ask(Wish::Study, events);
        }
    }

    pub(super) fn ask(&mut self, wish: Wish, events: &mut Events) {
        events.cancel(self.asked.take().map(|(id, _)| id));
        let game = Box::new(self.game.clone());
        let question = match wish {
            Wish::Move => {
                let engine = game.settings.engine[game.turn()].clone();
                Question::GoMove { game, engine, level: self.level }
            }
            Wish::Study => Question::GoStudy(game),
            Wish::Ending | Wish::Count => Question::DeadStones(game),
        };
        self.asked = Some((events.ask(question), wish));
    }

    pub(in crate::session) fn hear(
        &mut self,
        id: u64,
        answer: Result<Answer, Message>,
        events: &mut Events,
    ) {
        let Some((_, wish)) = self.asked.take_if(|(asked, _)| *asked == id) else { return };
        match (answer, wish) {
            (Ok(Answer::Go(GoAdvice { choice: Some(played), .. })), Wish::Move) => {
                if let Err(illegal) = self.play(played, events) {
                    self.is_halted = true;
                    events.push(Event::Failed(illegal.message().clone()));
                }
            }
            (Ok(Answer::Go(_)), Wish::Move) => self.change(events, |game| game.resign(game.turn())),
            (Ok(Answer::Go(advice)), _) => {
                self.advice = Some(advice);
                for (label, figure) in self.advice_facts() {
                    events.push(Event::Reported(msg!(
                        "fact",
                        label = Message::new(label),
                        figure = figure
                    )));
                }
            }
            (Ok(Answer::Dead(stones)), Wish::Ending) => {
                self.change(events, |game| game.set_dead(&stones))
            }
            (Ok(Answer::Dead(stones)), _) => {
                let score = self.count.insert(Score::new(&self.game, &stones));
                events.push(Event::Reported(score.report()));
            }
            (fault, _) => {
                (self.is_halted, self.shows_chances, self.shows_hint) = (true, false, false);
                if wish == Wish::Ending {
                    self.game.set_dead(&[]);
                }
                events.push(Event::Failed(fault.err().unwrap_or_default()));
            }
        }
    }

    /// Drops all that was asked and said about another position.
    pub(super) fn forget(&mut self, events: &mut Events) {
        events.cancel(self.asked.take().map(|(id, _)| id));
        (self.advice, self.count, self.shows_hint) = (None, None, false);
    }
}

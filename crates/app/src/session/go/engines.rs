//! What a Go session asks its engines, and what it does with their answers.

use banmen_go::{Color, Point, Rule, Score};
use banmen_language::{Message, msg};
use banmen_sheet::text::shorten;

use super::GoSession;
use crate::event::{Event, Events};
use crate::view::standing;
use crate::{Answer, Effort, Exchange, GoAdvice, Question, Settings};

/// How many lines of the engines' talk are kept.
const EXCHANGE: usize = 40;
/// A board on which more than one point in so many is neither a stone nor territory is not finished.
const UNSETTLED: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Move,
    Study,
    /// The dead stones of a game that has ended.
    Ending,
    /// The dead stones for a count in the middle of the game.
    Count,
    /// The analyst's view of a board that cannot be counted yet.
    Estimate,
    Lesson,
}

impl GoSession {
    /// Asks an engine for whatever the position calls for, unless one is already at work.
    pub(crate) fn sync(&mut self, settings: &Settings, events: &mut Events) {
        (self.level, self.teacher) = (settings.go_level, settings.teacher);
        settings.analyst().clone_into(&mut self.analyst);
        self.is_held &= self.is_watched();
        if self.asked.is_none() && self.peer.is_some() {
            return self.sync_in_room(events);
        } else if self.asked.is_some() || self.is_editing() || self.teach(events) {
            return;
        }
        if self.is_counting() && self.game.dead().is_none() {
            self.ask(Wish::Ending, events);
        } else if self.is_computers_turn() && !self.waits_to_be_let_play() {
            if !self.is_too_soon(settings.pace) {
                self.ask(Wish::Move, events);
            }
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
            Wish::Estimate | Wish::Lesson => Question::GoAnalysis {
                game: if wish == Wish::Lesson { self.position_to_teach().into() } else { game },
                engine: self.analyst.clone(),
                effort: Effort::Review,
            },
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
        if matches!(answer, Ok(Answer::Analysis { is_final: false, .. })) {
            return;
        }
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
            (Ok(Answer::Dead(stones)), Wish::Ending) if self.peer.is_some() => {
                self.propose_dead(&stones, events)
            }
            (Ok(Answer::Dead(stones)), Wish::Ending) => {
                self.change(events, |game| game.set_dead(&stones))
            }
            (Ok(Answer::Dead(stones)), _) => {
                let score = Score::new(&self.game, &stones);
                if self.is_live && !self.is_finished(&score) {
                    return self.ask(Wish::Estimate, events);
                }
                events.push(Event::Reported(self.count.insert(score).report()));
            }
            (Ok(Answer::Analysis { analysis, .. }), Wish::Lesson) => self.hear_lesson(analysis),
            (Ok(Answer::Analysis { analysis, .. }), _) => {
                let (label, figure) = (msg!("fact-estimate"), standing(analysis.outlook));
                events.push(Event::Reported(msg!("fact", label = label, figure = figure)));
                self.estimate = Some(analysis);
            }
            (fault, _) => {
                (self.is_halted, self.shows_chances, self.shows_hint) = (true, false, false);
                self.lesson = None;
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
        (self.estimate, self.lesson) = (None, None);
    }

    pub(crate) fn overhear(&mut self, exchange: &Exchange) {
        let (engine, arrow, line) = match exchange {
            Exchange::Sent { engine, line } => (engine, '←', line),
            Exchange::Received { engine, line } => (engine, '→', line),
        };
        self.exchange.push_back(format!("{} {arrow} {}", shorten(engine, 8), shorten(line, 200)));
        self.exchange.drain(..self.exchange.len().saturating_sub(EXCHANGE));
    }

    pub(super) fn shows_exchange(&self) -> bool {
        self.shows_exchange.unwrap_or(self.is_watched())
    }

    /// Whether the borders are closed, so that a count means something.
    fn is_finished(&self, score: &Score) -> bool {
        let (board, count) = (self.game.board(), score.count(Rule::Chinese));
        let is_open =
            |&point: &Point| board.get(point).is_none() && count.territory[point].is_none();
        let has_both = Color::ALL.iter().all(|&color| count.tally[color].stones > 0);
        let (open, area) = (board.size().points().filter(is_open).count(), board.size().area());
        let is_full = board.stones().count() * UNSETTLED >= area;
        self.game.is_over() || (has_both || is_full) && open * UNSETTLED <= area
    }
}

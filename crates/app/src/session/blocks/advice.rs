//! Asking the bot on the player's behalf: hints, perfect clears and `genmove`.

use banmen_blocks::{Goal, Placed};
use banmen_language::{Message, msg};

use super::BlocksSession;
use crate::event::{Event, Events};
use crate::settings::BOT_LEVELS;
use crate::{Answer, Question};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Hint,
    PerfectClear,
    Move,
}

#[derive(Default)]
pub(super) struct Advice {
    asked: Option<(u64, Wish)>,
    pub(super) placed: Option<Placed>,
    pub(super) note: Option<Message>,
}

impl Advice {
    /// Drops advice that was for another position.
    pub(super) fn forget(&mut self, events: &mut Events) {
        events.cancel(std::mem::take(self).asked.map(|(id, _)| id));
    }
}

impl BlocksSession {
    pub(super) fn ask(&mut self, wish: Wish, engine: &str, events: &mut Events) {
        self.advice.forget(events);
        if self.is_live && !self.allows_help() {
            self.unrank();
        }
        let is_for_clear = self.game.setup().goal == Some(Goal::PerfectClear);
        let wish = if wish == Wish::Hint && is_for_clear { Wish::PerfectClear } else { wish };
        let game = Box::new(self.game.clone());
        let question = match wish {
            Wish::PerfectClear => Question::PerfectClear(game),
            _ => Question::BlockMove { game, engine: engine.to_owned(), level: BOT_LEVELS },
        };
        self.advice.asked = Some((events.ask(question), wish));
        self.advice.note = Some(msg!("bot-thinking"));
    }

    pub(super) fn hear_advice(
        &mut self,
        id: u64,
        answer: Result<Answer, Message>,
        events: &mut Events,
    ) {
        let Some((_, wish)) = self.advice.asked.take_if(|(asked, _)| *asked == id) else { return };
        self.advice.note = None;
        match (answer, wish) {
            (Err(fault), _) => events.push(Event::Failed(fault)),
            (Ok(Answer::Placement(Some((_, actions)))), Wish::Move) => {
                self.unrank();
                actions.into_iter().for_each(|action| self.game.play(action));
                self.write(events);
            }
            (Ok(Answer::Placement(Some((placed, _)))), _) => {
                let (piece, is_swap) = (
                    placed.piece.letter(),
                    self.game.piece().is_some_and(|it| it.piece != placed.piece),
                );
                let step = if is_swap {
                    msg!("advice-hold", piece = piece)
                } else {
                    msg!("advice-put", piece = piece)
                };
                let lead = |step| {
                    if wish == Wish::Hint { step } else { msg!("advice-clear-is-on", step = step) }
                };
                events
                    .push(Event::Reported(lead(msg!("advice-place", place = placed.to_string()))));
                (self.advice.note, self.advice.placed) = (Some(lead(step)), Some(placed));
            }
            (_, Wish::PerfectClear) => {
                events.push(Event::Reported(msg!("advice-no-clear")));
                self.advice.note = Some(msg!("advice-no-clear"));
            }
            _ => events.push(Event::Said(msg!("bot-has-no-move"))),
        }
    }
}

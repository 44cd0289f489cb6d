//! Asking the bot on the player's behalf: hints, perfect clears and `genmove`.

use banmen_blocks::{Board, Goal, Placed};
use banmen_language::{Message, msg};

use super::BlocksSession;
use crate::event::{Event, Events};
use crate::settings::BOT_LEVELS;
use crate::{Answer, Question, Solutions};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Hint,
    /// From what the player can see.
    PerfectClear,
    /// A perfect clear, from all the pieces that will come.
    Peek,
    Solutions,
    Move,
}

#[derive(Default)]
pub(super) struct Advice {
    asked: Option<(u64, Wish)>,
    pub(super) placed: Option<Placed>,
    pub(super) note: Option<Message>,
    /// The solutions that are being turned through, and which is shown.
    pub(super) listed: Option<(Solutions, usize)>,
    /// What is left of the one that was shown before the last lock.
    pub(super) followed: Option<Board>,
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
        self.mark_helped();
        if self.is_live && !self.allows_help() {
            self.unrank();
        }
        let is_for_clear = self.game.setup().goal == Some(Goal::PerfectClear);
        let wish = if wish == Wish::Hint && is_for_clear { Wish::Peek } else { wish };
        let game = Box::new(self.game.clone());
        let question = match wish {
            Wish::Peek => Question::PerfectClear(game),
            Wish::PerfectClear | Wish::Solutions => Question::Solutions(game),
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
            (Ok(Answer::Placement(Some((placed, _)))), Wish::Hint) => {
                self.advise(placed, |step| step, events)
            }
            (Ok(Answer::Placement(Some((placed, _)))), _) => self.advise(placed, is_on, events),
            (Ok(Answer::Solutions(all)), Wish::Solutions) if !all.plans.is_empty() => {
                self.list(all, events)
            }
            (Ok(Answer::Solutions(all)), _) if !all.plans.is_empty() => {
                let (best, percent) = (&all.plans[0], all.percent(all.solved));
                let lead = |step| match best.queues == all.total {
                    true => is_on(step),
                    false => msg!(
                        "advice-clear-chance",
                        percent = &percent,
                        own = all.percent(best.queues),
                        step = step
                    ),
                };
                self.advise(best.next, lead, events);
            }
            (_, Wish::Hint | Wish::Move) => events.push(Event::Said(msg!("bot-has-no-move"))),
            _ => {
                events.push(Event::Reported(msg!("advice-no-clear")));
                self.advice.note = Some(msg!("advice-no-clear"));
            }
        }
    }

    /// Marks `placed`, and says so after whatever `lead` puts first.
    fn advise(&mut self, placed: Placed, lead: impl Fn(Message) -> Message, events: &mut Events) {
        let piece = placed.piece.letter();
        let step = match self.game.piece().is_some_and(|it| it.piece != placed.piece) {
            true => msg!("advice-hold", piece = piece),
            false => msg!("advice-put", piece = piece),
        };
        events.push(Event::Reported(lead(msg!("advice-place", place = placed.to_string()))));
        (self.advice.note, self.advice.placed) = (Some(lead(step)), Some(placed));
    }
}

fn is_on(step: Message) -> Message {
    msg!("advice-clear-is-on", step = step)
}

//! A bot at the controls of a well.

use std::collections::VecDeque;

use banmen_blocks::{Action, Game};
use banmen_language::{Message, msg};

use crate::event::Events;
use crate::opponent::Opponent;
use crate::{Answer, Question};

pub(super) struct BotPlayer {
    bot: Opponent,
    asked: Option<u64>,
    /// Its next moves. A run of `down` goes as one.
    plan: VecDeque<Vec<Action>>,
    /// When the piece in play should lock, and when the next move is due, in game time.
    lock_at: u64,
    move_at: u64,
}

impl BotPlayer {
    pub(super) fn new(bot: Opponent) -> Self {
        Self { bot, asked: None, plan: VecDeque::new(), lock_at: 0, move_at: 0 }
    }

    /// Makes the moves that are due, and asks about the next piece.
    pub(super) fn play(&mut self, game: &mut Game, events: &mut Events) {
        while self.move_at <= game.now()
            && let Some(moves) = self.plan.pop_front()
        {
            moves.into_iter().for_each(|action| game.play(action));
            self.pace(game);
        }
        if self.plan.is_empty() && self.asked.is_none() && game.piece().is_some() {
            self.lock_at = game.now() + self.bot.piece_ms();
            let (game, engine) = (Box::new(game.clone()), self.bot.engine.clone());
            self.asked =
                Some(events.ask(Question::BlockMove { game, engine, level: self.bot.level }));
        }
    }

    pub(super) fn awaits(&self, id: u64) -> bool {
        self.asked == Some(id)
    }

    /// Takes the answer that it was waiting for. An error says why the bot cannot go on.
    pub(super) fn hear(
        &mut self,
        answer: Result<Answer, Message>,
        game: &Game,
    ) -> Result<(), Message> {
        let Answer::Placement(Some((_, actions))) = answer? else {
            return Err(msg!("bot-has-no-move-left", name = &self.bot.engine));
        };
        self.asked = None;
        self.plan = actions.chunk_by(|a, b| a == b && *a == Action::Down).map(Into::into).collect();
        self.pace(game);
        Ok(())
    }

    /// Forgets its plan, after someone else has changed the game.
    pub(super) fn forget(&mut self, events: &mut Events) {
        events.cancel(self.asked.take());
        self.plan.clear();
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        (!self.plan.is_empty()).then_some(self.move_at)
    }

    fn pace(&mut self, game: &Game) {
        let left = self.lock_at.saturating_sub(game.now());
        self.move_at = game.now() + left / self.plan.len().max(1) as u64;
    }
}

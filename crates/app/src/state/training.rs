//! Beginning a round of training, and drawing a queue from a pattern.

use banmen_blocks::{Game as Blocks, Setup};
use banmen_blocks_bot::solve::Pattern;
use banmen_language::msg;
use banmen_sheet::{Entry, Error};

use super::{AppState, Route};
use crate::command::{Page, entry};
use crate::open::{Origin, pattern_in};
use crate::session::{Session, scramble};
use crate::training::{Subject, lesson_of};
use crate::{Effect, Game};

impl AppState {
    /// Trains the diagram that is open, or with none lists the openers.
    pub(crate) fn train_this(&mut self) -> Result<(), Error> {
        let Some(session) = self.blocks().filter(|it| it.round().is_none()) else {
            self.effects.push(Effect::ReadScores);
            self.routes.push(Route::Page(Page::Openers));
            return Ok(());
        };
        let (lesson, left) = lesson_of(session.game(), &self.files.origin.bytes)?;
        self.train(Subject::Own(lesson.into()), session.game().setup().clone())?;
        if left > 0 {
            self.say(&msg!("train-pages-left", count = left));
        }
        Ok(())
    }

    /// Trains `subject` under the user's own rules, or the modern ones.
    pub(super) fn train_afresh(&mut self, subject: Subject) -> Result<(), Error> {
        let setup = self.usual_guideline()?;
        self.train(subject, setup)
    }

    /// `setup` gives the rules.
    pub(super) fn train(&mut self, subject: Subject, mut setup: Setup) -> Result<(), Error> {
        (setup.seed, setup.handling) = (self.roll() % 1_000_000_000, self.settings.handling);
        let (game, round) = subject.deal(setup, &self.scores)?;
        self.take_over(game.into(), Origin::default());
        if let Some(Session::Blocks(session)) = &mut self.session {
            session.train(round);
        }
        Ok(())
    }

    /// `game` with a queue from `pattern`, unless it has begun.
    pub(super) fn with_queue_from(&mut self, game: Blocks, pattern: Option<&Pattern>) -> Blocks {
        let Some(pattern) = pattern.filter(|_| game.steps().is_empty()) else { return game };
        let mut setup = game.setup().clone();
        (setup.queue, setup.piece) = (pattern.queue(self.roll() as usize), None);
        Blocks::new(setup).unwrap_or(game)
    }

    /// Carries out `line` if it gives the block game a pattern for its queue, and says whether it did.
    pub(super) fn apply_pattern(&mut self, line: &Entry) -> Result<bool, Error> {
        let Some(pattern) = self.blocks().and_then(|_| pattern_in(line)).transpose()? else {
            return Ok(false);
        };
        let queue: String =
            pattern.queue(self.roll() as usize).iter().map(|it| it.letter()).collect();
        if let Some(Session::Blocks(session)) = &mut self.session {
            session.apply(&entry("queue", queue), &mut self.events)?;
            session.draw_from(Some(pattern));
        }
        Ok(true)
    }

    /// Another number each time. Without entropy they are the same in every run.
    fn roll(&mut self) -> u64 {
        self.rolls = scramble(self.rolls ^ self.entropy.unwrap_or(0));
        self.rolls
    }

    fn usual_guideline(&self) -> Result<Setup, Error> {
        let lines = super::games::guideline_lines(self.settings.rule());
        match self.new_game(crate::Kind::Blocks, lines)?.game {
            Game::Blocks(game) => Ok(game.setup().clone()),
            Game::Go(_) => Ok(Setup::default()),
        }
    }
}

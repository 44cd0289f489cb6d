//! Adding an outside Go engine, and trying it.

use banmen_go::{Coordinates, Game, Size};
use banmen_language::{Message, msg};
use banmen_sheet::Error;
use banmen_sheet::write::line;

use super::{AppState, Route};
use crate::command::Page;
use crate::{Answer, Effect, GoAdvice, Question};

/// How the latest test of an engine stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EngineTest {
    /// It waits for the answer with this id.
    Asked(u64),
    Passed,
    Failed,
}

impl AppState {
    pub(crate) fn engine_test(&self, name: &str) -> Option<EngineTest> {
        self.engine_tests.iter().find(|(tested, _)| tested == name).map(|&(_, test)| test)
    }

    pub(super) fn add_engine(&mut self, name: &str, command: &str) -> Result<(), Error> {
        let (name, command) = (name.trim(), command.trim());
        let is_word = name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
        if name.is_empty() || !is_word || name == "builtin" {
            return Err(Error::new(msg!("engine-needs-name")));
        } else if command.is_empty() {
            return Err(Error::new(msg!("engine-needs-command")));
        }
        self.settings.engines.retain(|known| known != name);
        self.settings.engines.push(name.to_owned());
        self.effects.push(Effect::DefineEngine(name.to_owned(), command.to_owned()));
        self.effects.push(Effect::Set(line("engine", format!("{name} {command}"))));
        self.routes.push(Route::Done(Page::NewEngine));
        self.test_engine(name.to_owned());
        Ok(())
    }

    pub(super) fn remove_engine(&mut self, name: &str) -> Result<(), Error> {
        let known = self.settings.engines.iter().position(|known| known == name);
        self.settings.engines.remove(known.ok_or_else(|| Error::new(msg!("no-engine-to-remove")))?);
        self.effects.push(Effect::Unset(line("engine", name)));
        self.routes.push(Route::Done(Page::NewEngine));
        Ok(())
    }

    /// Every engine plays 19x19, and some play nothing else.
    pub(super) fn test_engine(&mut self, engine: String) {
        if let Some(EngineTest::Asked(id)) = self.engine_test(&engine) {
            self.events.cancel(Some(id));
        }
        self.engine_tests.retain(|(tested, _)| *tested != engine);
        let game = Box::new(Game::new(Size::default()));
        let id = self.events.ask(Question::GoMove { game, engine: engine.clone(), level: 1 });
        self.engine_tests.push((engine, EngineTest::Asked(id)));
    }

    /// Hands the answer back, unless it is a test's.
    pub(super) fn hear_engine_test(
        &mut self,
        id: u64,
        answer: Result<Answer, Message>,
    ) -> Option<Result<Answer, Message>> {
        let Some((name, test)) =
            self.engine_tests.iter_mut().find(|it| it.1 == EngineTest::Asked(id))
        else {
            return Some(answer);
        };
        let (name, has_moved) =
            (name.clone(), matches!(answer, Ok(Answer::Go(GoAdvice { choice: Some(_), .. }))));
        *test = if has_moved { EngineTest::Passed } else { EngineTest::Failed };
        match answer {
            Ok(Answer::Go(GoAdvice { choice: Some(played), .. })) => {
                let point = Coordinates::gtp(Size::default()).move_name(played);
                self.say(&msg!("engine-works", name = name, point = point));
            }
            Ok(_) => self.warn(&msg!("engine-resigned", name = name)),
            Err(fault) => self.warn(&fault),
        }
        None
    }
}

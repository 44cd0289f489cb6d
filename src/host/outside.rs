//! Outside engines, each started at its first question and kept until it fails.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use banmen_app::{Answer, GoAdvice, Question};
use banmen_arena::{BlocksEngine, Fault, GoEngine, GoReply};

use super::exchange::Overhearer;
use crate::engines::{command, failure, time_to_load};
use crate::network::NetworkFile;
use crate::speech::tr;

/// How long a block bot thinks at each level, and how much longer its answer may take.
const BLOCKS_THINK_MS: [u64; 6] = [2, 4, 8, 16, 40, 100];
const BLOCKS_GRACE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(super) struct Definitions {
    /// Each engine's command line, by its name.
    pub(super) commands: BTreeMap<String, String>,
    /// How long a Go engine may take over a move, unless its clock gives it longer. Any engine
    /// gets a quarter of it to start.
    pub(super) timeout: Duration,
    /// What the built-in Go engine thinks with.
    pub(super) network: NetworkFile,
}

pub(super) struct Outside {
    definitions: Definitions,
    overhearer: Overhearer,
    /// The running engines, by their command lines.
    go: HashMap<String, GoEngine>,
    blocks: HashMap<String, BlocksEngine>,
}

impl Outside {
    pub(super) fn new(definitions: Definitions, overhearer: Overhearer) -> Self {
        Self { definitions, overhearer, go: HashMap::new(), blocks: HashMap::new() }
    }

    pub(super) fn answer(&mut self, question: Question, stop: &AtomicBool) -> Result<Answer> {
        match question {
            Question::GoMove { game, engine, .. } => self.go_move(&engine, &game, stop),
            Question::BlockMove { game, engine, level } => {
                self.block_move(&engine, &game, level, stop)
            }
            _ => bail!(tr!("no-engine-can-answer")),
        }
    }

    fn go_move(&mut self, name: &str, game: &banmen_go::Game, stop: &AtomicBool) -> Result<Answer> {
        let command = command(name, &self.definitions.commands, Some(game.settings.rule_set()))?;
        let start = |command: &str| {
            let Definitions { commands, timeout, .. } = &self.definitions;
            let mut engine = GoEngine::start(command, time_to_load(name, commands, *timeout / 4))?;
            let (overhearer, name) = (self.overhearer.clone(), name.to_owned());
            engine.listen(move |line| overhearer.hear(&name, line));
            Ok(engine)
        };
        let reply = consult(
            &mut self.go,
            command,
            start,
            |engine| engine.genmove(game, self.definitions.timeout, stop),
            stop,
        );
        let choice = match reply.map_err(|fault| failure(name, &fault))? {
            GoReply::Play(played) => Some(played),
            _ => None,
        };
        Ok(Answer::Go(GoAdvice { choice, outlook: None }))
    }

    fn block_move(
        &mut self,
        name: &str,
        game: &banmen_blocks::Game,
        level: u8,
        stop: &AtomicBool,
    ) -> Result<Answer> {
        let command = command(name, &self.definitions.commands, None)?;
        let think = Duration::from_millis(BLOCKS_THINK_MS[usize::from(level.clamp(1, 6) - 1)]);
        let patience = self.definitions.timeout / 4;
        let start = |command: &str| BlocksEngine::start_for(game.rules(), command, patience);
        self.blocks.retain(|_, bot| bot.suits(game.rules()));
        let reply = consult(
            &mut self.blocks,
            command,
            start,
            |bot| bot.suggest(game, think, BLOCKS_GRACE, stop),
            stop,
        );
        let best = reply.map_err(|fault| failure(name, &fault))?;
        Ok(Answer::Placement(Some((best.placed, best.actions))))
    }
}

fn consult<E, T>(
    running: &mut HashMap<String, E>,
    command: String,
    start: impl FnOnce(&str) -> Result<E, Fault>,
    ask: impl FnOnce(&mut E) -> Result<T, Fault>,
    stop: &AtomicBool,
) -> Result<T, Fault> {
    let mut engine = match running.entry(command) {
        Entry::Occupied(engine) => engine,
        Entry::Vacant(place) => {
            let engine = start(place.key())?;
            place.insert_entry(engine)
        }
    };
    let reply = ask(engine.get_mut());
    if reply.is_err() && !stop.load(Ordering::Relaxed) {
        engine.remove();
    }
    reply
}

//! A Go analyst by its name: the built-in engine, or an outside one that is kept until it fails.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use banmen_app::Effort;
use banmen_arena::{Depth, Fault, GoAnalyst};
use banmen_go::{Analysis, Game};
use banmen_thinker::Thinker;

use crate::engines::{self, failure};
use crate::host::entropy;
use crate::network::NetworkFile;

/// What an outside engine gets for one move of a review: 100 s for a game of 250 moves, or less.
const REVIEW_VISITS: u64 = 500;
const REVIEW_TIME: Duration = Duration::from_millis(350);
const DEEP_VISITS: u64 = 100_000;
const DEEP_TIME: Duration = Duration::from_secs(20);

/// How much to ask of an analyst.
#[derive(Clone, Copy)]
pub(crate) enum Amount {
    For(Effort),
    Visits(u32),
}

pub(crate) struct Analyst {
    name: String,
    commands: BTreeMap<String, String>,
    /// How long an outside engine may keep us waiting.
    patience: Duration,
    running: Option<GoAnalyst>,
    /// What `builtin` thinks with.
    pub(crate) network: NetworkFile,
}

impl Analyst {
    /// Nothing is started until the first position. `patience` is the user's `engine_patience`.
    pub(crate) fn new(name: &str, commands: BTreeMap<String, String>, patience: Duration) -> Self {
        Self {
            name: name.to_owned(),
            commands,
            patience,
            running: None,
            network: NetworkFile::default(),
        }
    }

    /// Its last word, unless it was stopped before it had one. `report` hears the earlier ones.
    pub(crate) fn analyse(
        &mut self,
        game: &Game,
        amount: Amount,
        stop: &AtomicBool,
        report: impl FnMut(Analysis),
    ) -> Result<Option<Analysis>> {
        if self.name == "builtin" {
            let mut thinker = Thinker::new(entropy());
            thinker.use_network(self.network.load()?);
            return Ok(Some(match amount {
                Amount::For(effort) => thinker.analyse(game, effort, stop, report),
                Amount::Visits(playouts) => thinker.analyse_with(game, playouts, stop),
            }));
        }
        let depth = match amount {
            Amount::For(Effort::Review) => Depth::visits(REVIEW_VISITS).within(REVIEW_TIME),
            Amount::For(_) => Depth::visits(DEEP_VISITS).within(DEEP_TIME),
            Amount::Visits(visits) => Depth::visits(visits.into()),
        };
        let named = |fault: Fault| failure(&self.name, &fault);
        let mut engine = match self.running.take() {
            Some(engine) => engine,
            None => {
                let rules = Some(game.settings.rule_set());
                let command = engines::command(&self.name, &self.commands, rules)?;
                let to_load = engines::time_to_load(&self.name, &self.commands, self.patience);
                GoAnalyst::start(&command, to_load, self.patience).map_err(named)?
            }
        };
        let analysis = engine.analyse(game, depth, stop, report).map_err(named)?;
        self.running = Some(engine);
        Ok(analysis)
    }
}

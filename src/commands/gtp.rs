//! `banmen gtp`: the built-in Go engine, for other programs.

use std::io::{self, BufReader};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use banmen_go::RuleSet;
use banmen_go_bot::gtp::Server;
use banmen_go_bot::{Budget, Engine, Level};
use banmen_sheet::Entry;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::perft::threads;
use crate::host::entropy;
use crate::input;
use crate::network::NetworkFile;

/// Runs the built-in Go engine, speaking GTP on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gogui -program 'banmen gtp'
  banmen gtp --threads 1 --seed 7 --playouts 5000    the same moves on every run
  banmen gtp --network b10c128 --name KataGo         for Lizzie, after `banmen network get`

With no limit from a flag or from the controller's clock, a move takes one second, or three quarters
with a network.")]
pub(crate) struct Args {
    /// Threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    threads: Option<u16>,
    /// Makes the engine's dice repeatable [default: drawn at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most playouts for a move, or visits with a network
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    /// The most milliseconds for a move
    #[arg(long, value_name = "MS")]
    move_time: Option<u32>,
    /// Strength, from 1 for a beginner's opponent to 10, or to 13 with a network [default: its best]
    #[arg(long, value_name = "N", visible_alias = "go-level")]
    level: Option<Level>,
    /// A KataGo network to play by, or `none` [default: as the settings say]
    #[arg(long, value_name = "FILE")]
    network: Option<String>,
    /// What it calls itself; Lizzie shows scores only for `KataGo`
    #[arg(long, value_name = "TEXT", default_value = "Banmen")]
    name: String,
    /// The rules to play and count by
    #[arg(long, default_value = "chinese", ignore_case = true, value_parser = rule())]
    rule: RuleSet,
    /// Captures every dead stone before passing, for controllers that count all stones as alive
    #[arg(long)]
    capture_dead: bool,
}

fn rule() -> impl TypedValueParser<Value = RuleSet> {
    let words = PossibleValuesParser::new(RuleSet::WORDS);
    words.map(|word| RuleSet::from_word(&word).expect("it is one of the words"))
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let time = self.move_time.map(|ms| Duration::from_millis(ms.into()));
        let mut budget = self.playouts.map(Budget::playouts).or(time.map(Budget::time));
        budget.iter_mut().for_each(|budget| budget.time = time);
        // Threads race, so a seed with a fixed number of playouts asks for one.
        let is_repeatable = self.seed.is_some() && self.playouts.is_some();
        let threads = self.threads.map_or(usize::from(is_repeatable), usize::from);
        let flag = self.network.map(|name| Entry::flag("network", &name)).transpose()?;
        let network = NetworkFile::chosen(flag.as_slice())?.load()?;
        let (level, seed) =
            (self.level.unwrap_or(Level::STRONGEST), self.seed.unwrap_or_else(entropy));
        let mut engine = Engine::new(level, seed, threads).with_network(network);
        engine.cleans_up = self.capture_dead;
        engine.varies = self.seed.is_none();
        let server = Server::new(engine, budget).with_name(&self.name);
        let mut server = server.with_rule_set(self.rule).with_opener(open);
        Ok(server.serve_live(BufReader::new(io::stdin()), io::stdout().lock())?)
    }
}

/// Only a real file will do: standard input is the conversation itself.
fn open(name: &str) -> Option<Vec<u8>> {
    let path = Some(Path::new(name)).filter(|path| name != "-" && path.is_file())?;
    input::read(path).ok().map(|(_, bytes)| bytes)
}

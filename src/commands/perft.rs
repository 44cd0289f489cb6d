//! `banmen perft`: the move generator's count.

use std::time::Instant;

use anyhow::{Result, bail};
use banmen_blocks::{Game, Step};
use banmen_blocks_bot::{MoveSet, perft_with};
use banmen_sheet::limits;
use serde_json::json;

use crate::input::Input;
use crate::output::{self, Report};

/// Counts the ways to place a sheet's whole queue, to test or time a move generator
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen perft position.txt
  echo 'queue IOLJSZT' | banmen perft - --threads 4")]
pub(crate) struct Args {
    /// How many threads to use
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: u16,
    /// Also turn pieces by half, if the rules have that move
    #[arg(long)]
    half_turns: bool,
    /// Use no soft drop, so that a piece shifts and turns only where it enters
    #[arg(long)]
    hard_drop: bool,
    /// What to print
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let game = self.input.blocks()?;
        if !has_queue(&game) {
            bail!("there is no queue to place; add a line such as `queue IOL`");
        }
        let mut set = MoveSet::default();
        (set.half_turns, set.hard_drop_only) = (self.half_turns, self.hard_drop);
        let since = Instant::now();
        let nodes = perft_with(&game, set, self.threads.into())?;
        let seconds = since.elapsed().as_secs_f64();
        Ok(output::print(match self.format {
            Report::Text => format!("{nodes}\n"),
            Report::Json => format!("{}\n", json!({ "nodes": nodes, "seconds": seconds })),
        })?)
    }
}

/// Reads a number of threads or jobs.
pub(super) fn threads() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=i64::from(limits::THREADS))
}

/// Whether the sheet named its pieces, rather than leaving them to the randomiser.
pub(super) fn has_queue(game: &Game) -> bool {
    let is_queue = |(_, step): &(u64, Step)| matches!(step, Step::Queue(_));
    !game.setup().queue.is_empty()
        || game.setup().piece.is_some()
        || game.steps().iter().any(is_queue)
}

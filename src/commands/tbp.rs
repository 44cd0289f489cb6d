//! `banmen tbp`: the block bot, for other programs.

use std::io::{self, BufReader};

use anyhow::Result;

use super::perft::threads;
use crate::output;

/// Serves the block bot over the Tetris Bot Protocol, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:
  banmen match --game blocks --engine two='banmen tbp --threads 2' --players two,builtin")]
pub(crate) struct Args {
    /// How many threads to think with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: u16,
    /// Chooses between moves that are as good as each other
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let (input, threads) = (BufReader::new(io::stdin()), self.threads.into());
        let complain = |why: &_| output::tell(format_args!("passed over a line: {why}"));
        Ok(banmen_blocks_bot::tbp::serve(input, io::stdout(), threads, self.seed, complain)?)
    }
}

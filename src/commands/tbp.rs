//! `banmen tbp`: the block bot, for other programs.

use std::io::{self, BufReader};
use std::path::PathBuf;

use anyhow::{Result, bail};
use banmen_app::{Game, Kind, Opener};
use banmen_blocks::{Rules, changes_a_rule};
use banmen_blocks_bot::{supports, tbp};
use banmen_sheet::Entry;

use super::perft::threads;
use crate::flags::SheetFlags;
use crate::speech::tr;
use crate::{input, output};

/// Serves the block bot over the Tetris Bot Protocol, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen tbp --rule league --previews 3
  banmen match --game blocks --engine two='banmen tbp --threads 2' --players two,builtin

With no rules given it plays `modern`, and makes no half turns.")]
pub(crate) struct Args {
    /// A sheet whose rules it plays by, since the protocol cannot name them
    file: Option<PathBuf>,
    /// How many threads to think with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: u16,
    /// Chooses between moves that are as good as each other
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    flags: SheetFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let rules = self.rules()?;
        let (input, threads) = (BufReader::new(io::stdin()), self.threads.into());
        let complain = |why: &_| output::tell(format_args!("passed over a line: {why}"));
        Ok(match rules {
            Some(rules) => {
                tbp::serve_under(&rules, input, io::stdout(), threads, self.seed, complain)
            }
            None => tbp::serve(input, io::stdout(), threads, self.seed, complain),
        }?)
    }

    /// The rules, if the file or a flag gives any.
    fn rules(&self) -> Result<Option<Rules>> {
        let flags = self.flags.entries()?;
        let is_rule = |flag: &Entry| flag.is("rule") || changes_a_rule(flag);
        let has_rule = flags.iter().any(is_rule);
        let idle = flags.iter().filter(|flag| !is_rule(flag) && !flag.is("language"));
        output::notes(idle.map(|flag| tr!("bot-not-a-rule", name = flag.name())));
        let opener = Opener { kind: Some(Kind::Blocks), flags, ..Opener::default() };
        let opened = match &self.file {
            Some(file) if file.as_os_str() == "-" => bail!(tr!("bot-input-is-taken")),
            Some(file) => {
                let (source, bytes) = input::read(file)?;
                opener.open(&source, &bytes)?
            }
            None if has_rule => opener.open("", b"game blocks")?,
            None => return Ok(None),
        };
        output::notes(opened.messages());
        let Game::Blocks(game) = opened.game else { unreachable!("the opener refuses Go") };
        supports(&game)?;
        Ok(Some(game.rules().clone()))
    }
}

//! `banmen check`: what an engine gets wrong about its protocol.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use banmen_arena::{Probe, check_gtp, check_tbp};
use banmen_go::RuleSet;
use banmen_sheet::limits;

use super::contest::own_program;
use crate::engines::EngineFlags;
use crate::engines::command;
use crate::output;

/// Tests an engine's protocol, and lists what it gets wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen check --game go gnugo
  banmen check --game blocks './my-bot --quiet'")]
pub(crate) struct Args {
    /// An engine's name, or the command that starts it
    #[arg(id = "name", value_name = "ENGINE")]
    name: String,
    /// The game: Go engines speak GTP, and block bots TBP
    #[arg(long, value_name = "G", ignore_case = true)]
    game: Game,
    /// How long to wait for each answer
    #[arg(long, value_name = "MS", default_value_t = 5000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=limits::ENGINE_MS))]
    wait: u64,
    #[command(flatten)]
    engines: EngineFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Game {
    Go,
    Blocks,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        if self.engines.trusts() {
            output::notes(["--trust does nothing here: `check` reads no file".to_owned()]);
        }
        let is_go = self.game == Game::Go;
        let command = if self.name == "builtin" {
            let program = own_program()?.to_string_lossy().replace('\'', r"'\''");
            format!("'{program}' {}", if is_go { "gtp --move-time 50" } else { "tbp" })
        } else {
            let known = command(
                &self.name,
                &self.engines.commands(&[])?,
                is_go.then_some(RuleSet::CHINESE),
            );
            known.unwrap_or(self.name)
        };
        let (mut wrong, mut printed) = (0, Ok(()));
        let tell = |probe: Probe| {
            wrong += usize::from(probe.fault.is_some());
            printed = output::print(match probe.fault {
                None => format!("ok     {}\n", probe.rule),
                Some(fault) => format!("WRONG  {}\n       It {}.\n", probe.rule, fault.brief()),
            });
        };
        let wait = Duration::from_millis(self.wait);
        let checked =
            if is_go { check_gtp(&command, wait, tell) } else { check_tbp(&command, wait, tell) };
        checked.map_err(|fault| anyhow!("the engine {fault}"))?;
        if wrong > 0 {
            bail!("the engine gets {wrong} of these wrong");
        }
        Ok(printed?)
    }
}

//! `banmen match` and `banmen report`: games between engines, and their results.

mod sheet;

use std::path::PathBuf;

use anyhow::{Context, Result};
use banmen_arena::{Match, Openings, Player, Shard, Standings, Terms};

use self::sheet::{MatchFlags, MatchSheet};
use super::perft::threads;
use crate::engines::{EngineFlags, command};
use crate::flags::SheetFlags;
use crate::output::{self, Report};
use crate::progress;

/// Plays engines against each other, at either game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen match --game go --board-size 9 --players builtin,gnugo --games 100 --out run
  banmen match --game blocks --engine cc=./cold-clear-2 --players builtin,cc --move-time 10
  banmen match night.txt --jobs 4 --sprt 0,20 --out night

The same command goes on with a match that was stopped.")]
pub(crate) struct Args {
    /// The match as a sheet, or a starting position, or a folder of them
    file: Option<PathBuf>,
    /// Keeps the games and transcripts in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    jobs: u16,
    /// Plays only share I of N, counting from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// What to print
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    engines: EngineFlags,
    #[command(flatten)]
    terms: MatchFlags,
    #[command(flatten)]
    flags: SheetFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let sheet = MatchSheet::read(self.file.as_deref(), &self.terms, self.flags.entries()?)?;
        let commands = self.engines.commands(&sheet.engines)?;
        let player = |name: &str, openings: &Openings, terms: &Terms| match openings {
            _ if name == "builtin" => Ok(Player::builtin(&own_program()?, openings, terms)),
            Openings::Go(games, _) => command(name, &commands, Some(games[0].settings.rule))
                .map(|it| Player::new(name, &it)),
            _ => command(name, &commands, None).map(|it| Player::new(name, &it)),
        };
        let mut contest = Match::new(sheet.terms, sheet.openings, player)?;
        (contest.jobs, contest.shard, contest.out) =
            (self.jobs.into(), self.shard.unwrap_or_default(), self.out);

        let mut shown = None;
        let standings = contest.run(&mut |standings, left| {
            let bar = shown.get_or_insert_with(|| {
                if standings.games() > 0 {
                    output::tell(format_args!(
                        "The folder holds {} games; {left} to go.",
                        standings.games()
                    ));
                }
                progress::bar(left as u64, "{pos}/{len}")
            });
            bar.set_message(standings.score());
            bar.set_position(bar.length().unwrap_or(0) - left as u64);
        })?;
        drop(shown);
        print(&standings, self.format)
    }
}

/// Prints the results that are in the folders of one match
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen report run                     a match that has ended, or is still being played
  banmen report shard-* --format json   its shards, added up")]
pub(crate) struct ReportArgs {
    /// Folders that `banmen match --out` has written
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// What to print
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: Report,
}

impl ReportArgs {
    pub(crate) fn run(self) -> Result<()> {
        print(&banmen_arena::report(&self.folders)?, self.format)
    }
}

fn print(standings: &Standings, format: Report) -> Result<()> {
    Ok(output::print(match format {
        Report::Text => standings.to_string(),
        Report::Json => format!("{}\n", standings.to_json()),
    })?)
}

pub(super) fn own_program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find Banmen's own program, which plays as `builtin`")
}

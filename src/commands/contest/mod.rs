//! `banmen match` and `banmen report`: games between engines, and their results.

mod openings;
mod own;
mod sheet;
mod unused;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use banmen_arena::{Match, Openings, Player, Shard, Standings, StoredMatch, Terms};
use banmen_sheet::Entry;

use self::sheet::{MatchFlags, MatchSheet, is_preference};
use super::perft::threads;
use crate::engines::{EngineFlags, command, rule_of};
use crate::flags::SheetFlags;
use crate::network::NetworkFile;
use crate::output::{self, Report};
use crate::progress;

/// Plays engines against each other, at either game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen match --game go --board-size 9 --players builtin,gnugo --games 100 --out run
  banmen match --game blocks --engine cc=./cold-clear-2 --players builtin,cc --move-time 10
  banmen match night.txt --jobs 4 --sprt 0,20 --out night
  banmen match --out night --games 2000

The same command goes on with a match that was stopped, and so does --out alone.")]
pub(crate) struct Args {
    /// The match as a sheet, or a starting position, or a folder of them, or a match's own folder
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
    encoding: crate::input::Encoding,
    #[command(flatten)]
    terms: MatchFlags,
    #[command(flatten)]
    flags: SheetFlags,
}

impl Args {
    pub(crate) fn run(mut self) -> Result<()> {
        let (sheet, commands) = self.read()?;
        let player = |name: &str, openings: &Openings, terms: &Terms| match name {
            "builtin" => {
                if matches!(openings, Openings::Go(..)) {
                    // A bad network is one error now, and not a forfeit in every game.
                    NetworkFile::new(terms.network()).load()?;
                }
                Ok(Player::builtin(&own_program()?, openings, terms))
            }
            _ => command(name, &commands, rule_of(openings)).map(|it| Player::new(name, &it)),
        };
        // A folder that cannot be read is refused when the match begins.
        let stored = self.out.as_deref().and_then(|out| StoredMatch::read(out).ok()?);
        let given_up = stored.map(|it| it.given_up_for(&sheet.terms)).unwrap_or_default();
        let mut contest = Match::new(sheet.terms, sheet.openings, player)?;
        (contest.jobs, contest.shard, contest.out) =
            (self.jobs.into(), self.shard.unwrap_or_default(), self.out.clone());

        let mut shown = None;
        let standings = contest.run(&mut |standings, left| {
            let bar = shown.get_or_insert_with(|| {
                self.out.as_deref().and_then(own::remember);
                output::notes(given_up.iter().cloned().chain(standings.warnings()));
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

    /// The match that is asked for, and each engine's command by its name.
    fn read(&mut self) -> Result<(MatchSheet, BTreeMap<String, String>)> {
        // `--clock` is the match's own flag, though a game of Go has one too.
        let mut flags = self.flags.entries()?;
        flags.retain(|flag| !self.terms.has(flag.name()));
        if let Some((folder, stored)) = self.stored(&flags)? {
            let sheet = MatchSheet::resume(&stored, &self.terms, &flags)?;
            let is_own = own::is_own(&folder, &stored);
            let commands = self.engines.stored_commands(&stored, &sheet.openings, is_own)?;
            self.shard.get_or_insert(stored.shard());
            self.out.get_or_insert(folder);
            return Ok((sheet, commands));
        }
        let sheet =
            MatchSheet::read(self.file.as_deref(), &self.terms, flags, self.encoding.charset)?;
        let commands = self.engines.commands(&sheet.engines)?;
        if !sheet.names_players && self.engines.defines_any() {
            output::notes(["`builtin` plays itself; name an --engine in --players".to_owned()]);
        }
        Ok((sheet, commands))
    }

    /// The folder to take the match from, if FILE is one, or nothing but `--out` says what to play.
    fn stored(&self, flags: &[Entry]) -> Result<Option<(PathBuf, StoredMatch)>> {
        let folder = self.file.as_ref().or(self.out.as_ref()).filter(|path| path.is_dir());
        let settings = flags.iter().filter(|flag| !is_preference(flag)).map(Entry::name);
        let settings = settings.chain(self.terms.has("openings").then_some("openings"));
        let setup = Vec::from_iter(settings.map(|it| format!("--{}", it.replace('_', "-"))));
        let Some(folder) = folder.filter(|_| self.file.is_some() || setup.is_empty()) else {
            return Ok(None);
        };
        let Some(stored) = StoredMatch::read(folder)? else { return Ok(None) };
        if !setup.is_empty() {
            let (folder, names) = (folder.display(), setup.join(", "));
            bail!(
                "{folder} is a match, whose game, rules and openings are settled; leave those flags out: {names}"
            );
        }
        Ok(Some((folder.clone(), stored)))
    }
}

/// Prints the results that are in the folders of one match
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen report run                     a match that has ended, or is still being played
  banmen report shard-* --format json   its shards or its separate runs, added up")]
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

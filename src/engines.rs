//! Which outside engines are defined, and by whom.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use banmen_arena::{Fault, Openings, StoredMatch, known_engine_for};
use banmen_go::RuleSet;
use banmen_language::msg;
use banmen_sheet::text::{lines, nearest, shorten};
use banmen_sheet::{Entry, Sheet, decode};

use crate::speech::{language, tr};
use crate::{home, katago, output};

/// The flags that define engines.
#[derive(clap::Args, Clone, Default)]
pub(crate) struct EngineFlags {
    /// Defines an outside engine for this run
    #[arg(long, value_name = "NAME=COMMAND", value_parser = definition)]
    engine: Vec<(String, String)>,
    /// Lets FILE's own `engine` lines count; they can run any program
    #[arg(long)]
    trust: bool,
}

impl EngineFlags {
    /// The name of the one engine that the command line defines, if it defines just one.
    pub(crate) fn sole(&self) -> Option<&str> {
        if let [(name, _)] = &self.engine[..] { Some(name) } else { None }
    }

    pub(crate) fn defines_any(&self) -> bool {
        !self.engine.is_empty()
    }

    pub(crate) fn trusts(&self) -> bool {
        self.trust
    }

    /// The same as [`Self::commands`], for a folder's match. A command that only the folder gives
    /// counts with `--trust`, or if the folder `is_own`.
    pub(crate) fn stored_commands(
        &self,
        stored: &StoredMatch,
        openings: &Openings,
        is_own: bool,
    ) -> Result<BTreeMap<String, String>> {
        let mut commands = self.commands(&[])?;
        for (name, line) in stored.engines() {
            let is_ours = command(&name, &commands, rule_of(openings)).is_ok_and(|it| it == line);
            if is_ours || self.engine.iter().any(|(given, _)| *given == name) {
                continue;
            } else if !self.trust && !is_own {
                let (name, line) = (shorten(&name, 40), shorten(&line, 200));
                bail!("the folder would run `{line}` as {name}; allow that with --trust");
            }
            commands.insert(name, line);
        }
        Ok(commands)
    }

    /// Each engine's command line by its name. The flags win over the file, which wins over the
    /// user's settings. Lines of `from_file` other than `engine` are passed over.
    pub(crate) fn commands(&self, from_file: &[Entry]) -> Result<BTreeMap<String, String>> {
        let mut commands: BTreeMap<_, _> = of_user().into_iter().collect();
        for entry in from_file.iter().filter(|entry| entry.is("engine")) {
            if self.trust {
                commands.extend([of_line(entry)?]);
            } else {
                let line = entry.place().line();
                output::notes([tr!("engine-needs-trust", line = line)]);
            }
        }
        commands.extend(self.engine.iter().cloned());
        Ok(commands)
    }
}

/// The command line of the engine called `name`. A Go engine has a `rule`.
pub(crate) fn command(
    name: &str,
    commands: &BTreeMap<String, String>,
    rule: Option<RuleSet>,
) -> Result<String> {
    if let Some(command) = commands.get(name).cloned().or_else(|| known_engine_for(name, rule?)) {
        return Ok(command);
    } else if name == katago::NAME && rule.is_some() {
        return katago::command().ok_or_else(|| anyhow!(tr!("no-katago")));
    }
    let known = commands
        .keys()
        .map(String::as_str)
        .chain(["builtin"])
        .chain(rule.iter().flat_map(|_| ["gnugo", katago::NAME]));
    let (guess, name) = (nearest(name, known), shorten(name, 40));
    let guess = guess.map_or(String::new(), |guess| tr!("engine-guess", guess = guess));
    bail!(tr!("no-such-engine", name = name, guess = guess))
}

/// How long the Go engine called `name` may take to start, where any other would get `usual`.
pub(crate) fn time_to_load(
    name: &str,
    commands: &BTreeMap<String, String>,
    usual: Duration,
) -> Duration {
    let is_found_katago = name == katago::NAME && !commands.contains_key(name);
    if is_found_katago { usual.max(katago::FIRST_START) } else { usual }
}

/// The engines that can be chosen: those that are defined, and those that need no `engine` line
/// and are installed.
pub(crate) fn offered(commands: &BTreeMap<String, String>) -> Vec<String> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    let gnugo = folders.any(|folder| folder.join("gnugo").is_file()).then_some("gnugo");
    let found = gnugo.into_iter().chain(katago::is_installed().then_some(katago::NAME));
    let found = found.filter(|name| !commands.contains_key(*name)).map(str::to_owned);
    commands.keys().cloned().chain(found).collect()
}

/// What the engine called `name` did wrong, in the user's language.
pub(crate) fn failure(name: &str, fault: &Fault) -> anyhow::Error {
    anyhow!(tr!("engine-fault", name = name, fault = fault.text(language())))
}

/// The rule that a match's Go engines are started for.
pub(crate) fn rule_of(openings: &Openings) -> Option<RuleSet> {
    let Openings::Go(games, _) = openings else { return None };
    games.first().map(|game| game.settings.rule_set())
}

/// A mistake elsewhere in the settings does not take the engines away.
fn of_user() -> Vec<(String, String)> {
    let bytes = home::settings().and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
    let (text, _) = decode(&bytes).unwrap_or_default();
    let sheets = lines(&text).filter_map(|line| Sheet::parse("", line).ok());
    sheets.filter_map(|sheet| of_line(sheet.get("engine")?).ok()).collect()
}

fn of_line(entry: &Entry) -> Result<(String, String), banmen_sheet::Error> {
    let parts = entry.text().split_once(|c: char| c == '=' || c.is_whitespace());
    let checked = parts.and_then(|(name, command)| check(name, command).ok());
    checked.ok_or_else(|| entry.needs(msg!("needs-engine-line")))
}

fn definition(text: &str) -> Result<(String, String), &'static str> {
    let (name, command) = text.split_once('=').ok_or("write it as NAME=COMMAND")?;
    check(name, command)
}

fn check(name: &str, command: &str) -> Result<(String, String), &'static str> {
    let command = command.trim_start_matches(|c: char| c == '=' || c.is_whitespace());
    match (name.trim(), command) {
        ("builtin", _) => Err("`builtin` is Banmen's own engine; choose another name"),
        ("", _) | (_, "") => Err("it needs both a name and a command"),
        (name, command) => Ok((name.to_owned(), command.to_owned())),
    }
}

//! From a command line to a program and its arguments. No shell is involved.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use banmen_go::{Rule, RuleSet};
use banmen_language::msg;

use super::Fault;

/// Debian keeps games here, and leaves it out of some users' `PATH`.
const GAMES: &str = "/usr/games";

/// The command line of an engine that needs no `engine` line. So far that is `gnugo`.
pub fn known_engine(name: &str, rule: Rule) -> Option<String> {
    known_engine_for(name, rule.into())
}

/// The same, for any rule set.
pub fn known_engine_for(name: &str, rules: RuleSet) -> Option<String> {
    let flags = match rules {
        _ if rules.counting() == Rule::Japanese => "--japanese-rules",
        RuleSet::AGA => "--chinese-rules --situational-superko",
        RuleSet::NEW_ZEALAND => "--chinese-rules --situational-superko --allow-suicide",
        RuleSet::TROMP_TAYLOR => {
            "--chinese-rules --positional-superko --allow-suicide --capture-all-dead"
        }
        _ => "--chinese-rules --positional-superko",
    };
    banmen_sheet::text::same(name, "gnugo").then(|| format!("gnugo --mode gtp {flags}"))
}

/// Splits `line` as a shell would, with quotes and `~/` but no other expansion.
pub(super) fn parse(line: &str) -> Result<Command, Fault> {
    let line = if cfg!(windows) { line.replace('\\', "/") } else { line.to_owned() };
    let words = shell_words::split(&line).map_err(|_| Fault::new(msg!("fault-unclosed-quote")))?;
    let mut words = words.iter().map(|word| match (word.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(word),
    });
    let program = words.next().ok_or_else(|| Fault::new(msg!("fault-empty-command")))?;
    let mut command = Command::new(locate(program));
    command.args(words);
    Ok(command)
}

fn locate(program: PathBuf) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_bare = program.parent() == Some(Path::new(""));
    let game = Path::new(GAMES).join(&program);
    let is_on_path = || env::split_paths(&path).any(|folder| folder.join(&program).is_file());
    if is_bare && game.is_file() && !is_on_path() { game } else { program }
}

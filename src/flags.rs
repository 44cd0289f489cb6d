//! Every setting of a sheet as a flag.

use std::ffi::OsString;

use banmen_app::words::PARTS;
use banmen_sheet::text::same;
use banmen_sheet::{Entry, Word};
use clap::{Arg, ArgAction, ArgMatches, Command};

/// The settings that were given as flags, in their order on the command line.
#[derive(Clone, Debug, Default)]
pub(crate) struct SheetFlags(Vec<(&'static str, String)>);

impl SheetFlags {
    pub(crate) fn entries(&self) -> Result<Vec<Entry>, banmen_sheet::Error> {
        self.0.iter().map(|(name, value)| Entry::flag(name, value)).collect()
    }
}

/// Each setting with its heading. A name that both games have comes twice.
fn settings() -> impl Iterator<Item = (&'static str, &'static Word)> {
    let parts = PARTS.into_iter().flat_map(|(part, words)| words.iter().map(move |it| (part, it)));
    parts.filter(|(_, word)| word.is_setting)
}

fn flag(part: &'static str, word: &'static Word) -> Arg {
    let twins = || settings().map(|(_, twin)| twin).filter(|twin| twin.name == word.name);
    let choices: Vec<&str> = twins().flat_map(|twin| twin.choices).copied().collect();
    let help = match (word.default, word.is_switch() || choices.is_empty()) {
        ("" | "false", true) => word.help.to_owned(),
        (default, true) => format!("{} [default: {default}]", word.help),
        (_, false) => format!("{}: {}", word.help, choices.join(", ")),
    };
    let arg = Arg::new(word.name).long(word.name.replace('_', "-")).value_name(word.value);
    let part = if twins().count() > 1 { PARTS[0].0 } else { part };
    let arg = arg.help(help).help_heading(part).hide_short_help(true).action(ArgAction::Append);
    if word.is_switch() {
        arg.num_args(0..=1).require_equals(true).default_missing_value("true")
    } else {
        arg.allow_negative_numbers(true)
    }
}

impl clap::Args for SheetFlags {
    /// They are added only to the command that is run. One that it has already keeps its meaning.
    fn augment_args(command: Command) -> Command {
        command.defer(|command| {
            settings().fold(command, |command, (part, word)| {
                let is_taken = command.get_arguments().any(|arg| arg.get_id() == word.name);
                if is_taken { command } else { command.arg(flag(part, word)) }
            })
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SheetFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for (_, word) in settings() {
            let Ok(Some(values)) = matches.try_get_many::<String>(word.name) else { continue };
            let places = matches.indices_of(word.name).into_iter().flatten();
            given
                .extend(places.zip(values).map(|(place, value)| (place, word.name, value.clone())));
        }
        given.sort();
        given.dedup();
        Ok(Self(given.into_iter().map(|(_, name, value)| (name, value)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// Lets a flag be spelled as a sheet would: `--boardSize 9` and `--com-black yes`. A switch takes
/// the next argument only if that is a yes, a no or its count, so `--warp FILE` works too.
pub(crate) fn respell(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments = arguments.peekable();
    let mut respelled = Vec::new();
    while let Some(argument) = arguments.next_if(|argument| argument != "--") {
        let flag = argument.to_str().and_then(|text| text.strip_prefix("--")).unwrap_or("");
        let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
        let Some((_, word)) = settings().find(|(_, word)| same(word.name, name)) else {
            respelled.push(argument);
            continue;
        };
        let mut flag = format!("--{}{value}", word.name.replace('_', "-"));
        let is_answer = |next: &OsString| {
            let entry = Entry::flag(word.name, &next.to_string_lossy());
            let is_count = |entry: &Entry| word.name == "back_to_back" && entry.number().is_ok();
            word.is_switch()
                && value.is_empty()
                && entry.is_ok_and(|it| it.yes().is_ok() || is_count(&it))
        };
        if let Some(answer) = arguments.next_if(is_answer) {
            flag += &format!("={}", answer.to_string_lossy());
        }
        respelled.push(flag.into());
    }
    respelled.into_iter().chain(arguments).collect()
}

//! A match from its sheet, its folder of openings and its flags.

use std::path::Path;

use anyhow::{Context, Result, bail};
use banmen_app::Opener;
use banmen_app::words::{PREFERENCES, heed_prose, remove_prose};
use banmen_arena::{Openings, StoredMatch, Terms, WORDS};
use banmen_blocks::finder::Field;
use banmen_blocks::fumen::Fumen;
use banmen_sheet::{Charset, Decoder, Entry, Sheet, Word, word};
use clap::{Arg, ArgMatches, Command};

use super::openings::{files, opening, openings};
use super::unused;
use crate::network::NetworkFile;
use crate::{input, output};

/// The settings of a match that were given as flags.
#[derive(Clone, Debug)]
pub(super) struct MatchFlags(Vec<(&'static str, String)>);

impl MatchFlags {
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(given, _)| *given == name)
    }

    fn entries(&self) -> Result<Vec<Entry>, banmen_sheet::Error> {
        self.0.iter().map(|(name, value)| Entry::flag(name, value)).collect()
    }
}

impl clap::Args for MatchFlags {
    fn augment_args(command: Command) -> Command {
        command.args(WORDS.iter().map(|word| {
            let default = if word.default.is_empty() {
                String::new()
            } else {
                format!(" [default: {}]", word.default)
            };
            let arg = Arg::new(word.name)
                .long(word.name.replace('_', "-"))
                .value_name(word.value)
                .overrides_with(word.name);
            let arg = arg.help(format!("{}{default}", word.help)).help_heading("The match");
            match word.name {
                _ if word.is_switch() => {
                    arg.num_args(0..=1).require_equals(true).default_missing_value("true")
                }
                name => arg.allow_hyphen_values(name == "sprt"),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for MatchFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |word: &Word| Some((word.name, matches.get_one::<String>(word.name)?.clone()));
        Ok(Self(WORDS.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

pub(super) struct MatchSheet {
    pub terms: Terms,
    pub openings: Openings,
    /// Its `engine` lines.
    pub engines: Vec<Entry>,
    /// Whether anything says who plays.
    pub names_players: bool,
}

impl MatchSheet {
    /// A folder's own match, with any of its terms that `terms` change.
    pub(super) fn resume(
        stored: &StoredMatch,
        terms: &MatchFlags,
        flags: &[Entry],
    ) -> Result<Self> {
        if !stored.has_length() && !terms.has("games") {
            let note = "the folder does not say how long its match is; give --games to go further";
            output::notes([note.to_owned()]);
        }
        let given = terms.entries()?;
        let terms = Terms::read(&[stored.terms()?, given.clone()].concat())?;
        let openings = stored.openings(banmen_go_bot::dead_stones)?;
        output::notes(unused::notes(&[&given, flags].concat(), &terms, &openings));
        Ok(Self { terms, openings, engines: Vec::new(), names_players: true })
    }

    /// `flags` are the game's own settings, which win over the file as `terms` do.
    pub(super) fn read(
        file: Option<&Path>,
        terms: &MatchFlags,
        flags: Vec<Entry>,
        charset: Option<Charset>,
    ) -> Result<Self> {
        let mut folder = file.filter(|file| file.is_dir()).map(Path::to_owned);
        let read = file.filter(|_| folder.is_none()).map(input::read).transpose()?;
        let parsed =
            read.as_ref().map(|(source, bytes)| entries(source, bytes, charset)).transpose()?;
        let record = read.filter(|_| matches!(parsed, Some(None)));
        let mut rest = parsed.flatten().unwrap_or_default();
        let engines = rest.extract_if(.., |entry| entry.is("engine")).collect();
        let mut ours: Vec<Entry> =
            rest.extract_if(.., |entry| WORDS.iter().any(|word| entry.is(word.name))).collect();

        if let Some(entry) = ours.iter().rfind(|entry| entry.is("openings")) {
            folder = Some(file.and_then(Path::parent).unwrap_or(Path::new("")).join(entry.text()));
        }
        if let Some((_, value)) = terms.0.iter().find(|(name, _)| *name == "openings") {
            folder = Some(value.into());
        }
        ours.extend(terms.entries()?);
        // A saved game has lines such as `com_white` that nobody asked for, so those get no note.
        let preferences = rest.iter().filter(|entry| is_preference(entry));
        let given: Vec<Entry> = ours.iter().chain(preferences).chain(&flags).cloned().collect();

        let mut opener = Opener { flags, ..Opener::default() };
        let games = match (folder, record) {
            (Some(folder), _) => {
                // The match's own rules hold for every opening.
                opener.flags.splice(0..0, rest);
                let open = |path| opening(&opener, &input::read(path)?, charset);
                files(&folder)?.iter().map(|path| open(path)).collect::<Result<_>>()?
            }
            (None, Some(record)) => vec![opening(&opener, &record, charset)?],
            (None, None) if rest.is_empty() && opener.flags.is_empty() => {
                let fault = "--game is needed: go or blocks, unless --out is a match to go on with";
                bail!(output::BadFlag(fault.into()))
            }
            (None, None) => {
                let opened = opener.sheet(rest.into_iter().collect())?;
                output::notes(opened.messages());
                vec![opened.game]
            }
        };
        if let Some(path) = NetworkFile::chosen(&ours)?.path() {
            // The match may be resumed from another folder.
            ours.push(Entry::flag("network", &std::path::absolute(path)?.to_string_lossy())?);
        }
        let (terms, openings) = (Terms::read(&ours)?, openings(games)?);
        output::notes(unused::notes(&given, &terms, &openings));
        let names_players = ours.iter().any(|entry| entry.is("players"));
        Ok(Self { terms, openings, engines, names_players })
    }
}

/// Whether `entry` concerns the program, and so says nothing of which game is played.
pub(super) fn is_preference(entry: &Entry) -> bool {
    PREFERENCES.iter().any(|word| entry.is(word.name))
}

/// The lines of a sheet. A file in another notation has none.
fn entries(source: &str, bytes: &[u8], charset: Option<Charset>) -> Result<Option<Vec<Entry>>> {
    if banmen_go::Format::of(bytes).is_some() {
        return Ok(None);
    }
    let decoder = Decoder::SHEET.overruled(charset);
    let decoded = decoder.decode(bytes).with_context(|| source.to_owned())?;
    if Fumen::is_in(&decoded.text) || Field::is_in(&decoded.text) {
        return Ok(None);
    }
    output::notes(decoded.note());
    let mut sheet = Sheet::parse(source, &decoded.text)?;
    let known: Vec<Word> = WORDS
        .iter()
        .chain(banmen_app::words::PARTS.iter().flat_map(|part| part.1))
        .copied()
        .collect();
    let prose = remove_prose(&mut sheet, &known);
    let mut entries = sheet.into_entries();
    output::notes(heed_prose(prose, &mut entries));
    let is_known = |entry: &&Entry| known.iter().chain(word::COMMON).any(|it| entry.is(it.name));
    match entries.iter().find(|entry| !is_known(entry)) {
        Some(entry) => Err(word::unknown(entry, &known).into()),
        None => Ok(Some(entries)),
    }
}

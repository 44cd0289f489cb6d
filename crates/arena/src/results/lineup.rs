//! `match.json`, which says which match a folder holds.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::Path;

use banmen_sheet::text::shorten;
use banmen_sheet::{Entry, FORMAT, limits};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Sprt;
use crate::Error;
use crate::terms::PLAYERS;

pub(super) const LINEUP: &str = "match.json";

/// The contents of `match.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub format: u32,
    #[serde(flatten)]
    pub identity: Identity,
    #[serde(flatten)]
    pub plan: Plan,
}

/// What must be the same for two games to belong to one match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub game: String,
    pub players: Vec<String>,
    /// `builtin` has none, so that a match can move between machines.
    pub commands: Vec<Option<String>>,
    pub gauntlet: bool,
    pub move_time_ms: Option<u64>,
    pub clock_ms: Option<[u64; 2]>,
    /// The periods that follow the main time of `clock_ms`.
    pub byo_yomi: Option<ByoYomi>,
    pub move_limit: Option<usize>,
    pub random_moves: usize,
    /// The level of `builtin`, if it plays below its best.
    pub go_level: Option<u8>,
    /// The file of the network that `builtin` plays with.
    pub network: Option<String>,
    /// Each as a sheet.
    pub openings: Vec<String>,
    /// Go has none, and nor has a folder from before there was a choice.
    pub dealing: Option<Dealing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ByoYomi {
    pub periods: u32,
    pub ms: u64,
}

/// How the wells of a block match get their pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Dealing {
    /// The opening's first six pieces, and then another seed's, which may not complete their bag.
    /// Only a folder that was begun so goes on so.
    #[default]
    SharedPreviews,
    WholeBags,
}

/// What may change while the match stays the same, as it was last asked for. An older folder has only `sprt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub sprt: Option<Sprt>,
    pub games: Option<u32>,
    pub grace_ms: Option<u64>,
    pub start_time_ms: Option<u64>,
}

impl Identity {
    pub(super) fn is_go(&self) -> bool {
        self.game == "go"
    }

    pub(super) fn has_broken_bags(&self) -> bool {
        !self.is_go() && self.dealing != Some(Dealing::WholeBags)
    }

    /// With each opening read and written again. Another version may have spelled the same one
    /// differently, or kept less of an SGF file.
    pub(super) fn respelled(mut self, path: &Path) -> Result<Self, Error> {
        let is_go = self.is_go();
        for sheet in &mut self.openings {
            let respelled = if is_go {
                sheet.parse().map(|game| bare_sheet(&game))
            } else {
                sheet.parse().map(|game: banmen_blocks::Game| game.to_string())
            };
            *sheet = respelled.map_err(|error| {
                Error::about(path, format!("an opening is damaged: {}", error.brief()))
            })?;
        }
        Ok(self)
    }

    /// How `found` differs, unless it is the same match.
    pub(super) fn difference(&self, found: &Self) -> Option<String> {
        let (ours, theirs) = (json!(self), json!(found));
        let (name, ours) = ours.as_object()?.iter().find(|&(name, ours)| *ours != theirs[name])?;
        let [theirs, ours] = [&theirs[name], ours].map(|value| shorten(&value.to_string(), 100));
        Some(match name.as_str() {
            "openings" => "its starting position, rules or seed differ".into(),
            "dealing" => "only one of them was dealt whole bags".into(),
            _ => format!("its `{name}` is {theirs}, not {ours}"),
        })
    }
}

/// What bears on play: the moves, the rules and both komi. The clock is the match's own.
fn bare_sheet(game: &banmen_go::Game) -> String {
    let mut bare = game.line_only();
    for rule in banmen_go::Rule::ALL {
        *bare.settings.komi_mut(rule) = Some(game.komi(rule));
    }
    bare.settings.set_rule_set(game.settings.rule_set());
    bare.settings.clock = None;
    bare.apply(&Entry::flag("record", "false").expect("it is one line")).expect("it is a setting");
    bare.to_sheet().split_inclusive('\n').filter(|line| !line.starts_with("time_left ")).collect()
}

impl Lineup {
    pub(super) fn read(folder: &Path) -> Result<Option<Self>, Error> {
        let path = &folder.join(LINEUP);
        let file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file.map_err(|error| Error::about(path, error))?,
        };
        let damaged = |error| Error::about(path, format!("it is damaged: {error}"));
        let value: Value =
            serde_json::from_reader(BufReader::new(file.take(limits::FILE_BYTES as u64)))
                .map_err(damaged)?;
        if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT.into()) {
            return Err(Error::about(
                path,
                format!("it has format {format}, and this Banmen reads only up to {FORMAT}"),
            ));
        }
        let mut lineup: Self = serde_json::from_value(value).map_err(damaged)?;
        lineup.identity = lineup.identity.respelled(path)?;
        let Identity { players, commands, .. } = &lineup.identity;
        let is_sound = (2..=PLAYERS).contains(&players.len()) && commands.len() == players.len();
        is_sound.then_some(Some(lineup)).ok_or_else(|| {
            Error::about(path, "it is damaged: its `players` and `commands` are no match's")
        })
    }

    /// Replaces the file whole, or makes it unless another shard has just done so.
    pub(super) fn write(&self, folder: &Path, replace: bool) -> io::Result<()> {
        remove_stale_drafts(folder);
        let mut file = tempfile::Builder::new()
            .prefix(DRAFT)
            .make_in(folder, |path| File::create_new(path))?;
        file.write_all(format!("{:#}\n", json!(self)).as_bytes())?;
        file.as_file().sync_all()?;
        let path = folder.join(LINEUP);
        match if replace { file.persist(path) } else { file.persist_noclobber(path) } {
            Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
            _ => Ok(()),
        }
    }
}

/// A draft's name is this and six random characters.
const DRAFT: &str = ".match";

/// Clears away the drafts of runs that were killed while they wrote. Another shard's is younger.
fn remove_stale_drafts(folder: &Path) {
    for file in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_tag = |tag: &str| tag.len() == 6 && tag.chars().all(|c| c.is_ascii_alphanumeric());
        let is_draft = file.file_name().to_string_lossy().strip_prefix(DRAFT).is_some_and(is_tag);
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_draft && age().is_some_and(|age| age.as_secs() > 60) {
            _ = std::fs::remove_file(file.path());
        }
    }
}

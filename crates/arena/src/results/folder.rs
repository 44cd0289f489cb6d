//! A match on disk: `match.json` says which match it is, each `results*.jsonl` has a line for each
//! game of one shard, and `games/` has their sheets and transcripts.
//!
//! A game has finished when its line is whole. That is written last, so a kill at any moment loses
//! only games that were under way.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use banmen_sheet::text::shorten;
use banmen_sheet::{FORMAT, limits};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Record, Sprt, Standings};
use crate::{Error, Shard};

const LINEUP: &str = "match.json";
const GAMES: &str = "games";

/// The contents of `match.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub format: u32,
    #[serde(flatten)]
    pub identity: Identity,
    /// Like the number of games, this may change while the match stays the same.
    pub sprt: Option<Sprt>,
}

/// What must be the same for two games to belong to one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub game: String,
    pub players: Vec<String>,
    /// `builtin` has none, so that a match can move between machines.
    pub commands: Vec<Option<String>>,
    pub gauntlet: bool,
    pub move_time_ms: Option<u64>,
    pub clock_ms: Option<[u64; 2]>,
    pub move_limit: Option<usize>,
    pub random_moves: usize,
    /// Each as a sheet.
    pub openings: Vec<String>,
}

/// A folder that one shard is writing to.
pub(crate) struct Folder {
    path: PathBuf,
    results: File,
}

/// The standings of the games in `folders`, which must be of one match. A game that is in two counts once.
pub fn report(folders: &[PathBuf]) -> Result<Standings, Error> {
    let read = |folder: &Path| {
        let missing =
            || Error::about(folder, format!("this is not a match's folder: it has no {LINEUP}"));
        Lineup::read(folder)?.ok_or_else(missing)
    };
    let lineup = read(folders.first().map_or(Path::new("."), |first| first))?;
    let mut standings = Standings::new(&lineup);
    for folder in folders {
        lineup.expect(&read(folder)?, folder)?;
        read_results(folder, &mut standings)?;
    }
    Ok(standings)
}

impl Lineup {
    fn read(folder: &Path) -> Result<Option<Self>, Error> {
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
        // Another version may have spelled the same opening differently.
        for sheet in &mut lineup.identity.openings {
            let respelled = match &*lineup.identity.game {
                "go" => sheet.parse().map(|game: banmen_go::Game| game.to_sheet()),
                _ => sheet.parse().map(|game: banmen_blocks::Game| game.to_string()),
            };
            *sheet = respelled.map_err(|error| {
                Error::about(path, format!("an opening is damaged: {}", error.brief()))
            })?;
        }
        let is_sound = lineup.identity.players.len() >= 2;
        is_sound
            .then_some(Some(lineup))
            .ok_or_else(|| Error::about(path, "it is damaged: a match needs two players"))
    }

    /// Refuses `found` unless it is the same match.
    fn expect(&self, found: &Self, folder: &Path) -> Result<(), Error> {
        let (ours, theirs) = (json!(self.identity), json!(found.identity));
        let Some((name, ours)) =
            ours.as_object().into_iter().flatten().find(|&(name, ours)| *ours != theirs[name])
        else {
            return Ok(());
        };
        let [theirs, ours] = [&theirs[name], ours].map(|value| shorten(&value.to_string(), 100));
        let how = if name == "openings" {
            "its starting position or rules differ".into()
        } else {
            format!("its `{name}` is {theirs}, not {ours}")
        };
        Err(Error::about(folder, format!("this folder holds a different match: {how}")))
    }

    /// Replaces the file whole, or makes it unless another shard has just done so.
    fn write(&self, folder: &Path, replace: bool) -> io::Result<()> {
        let mut file = tempfile::Builder::new()
            .prefix(".match")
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

impl Folder {
    /// Makes the folder or goes on with it, and adds the games that it holds to `standings`.
    pub(crate) fn open(
        path: &Path,
        lineup: &Lineup,
        shard: Shard,
        standings: &mut Standings,
    ) -> Result<Self, Error> {
        let failed = |error| Error::about(path, error);
        fs::create_dir_all(path).map_err(failed)?;
        let is_used = path.join(GAMES).exists() || !results_files(path)?.is_empty();
        if Lineup::read(path)?.is_none() {
            if is_used {
                return Err(Error::about(
                    path,
                    format!("this folder has games but no {LINEUP}, so it is left alone"),
                ));
            }
            lineup.write(path, false).map_err(failed)?;
        }
        let found = Lineup::read(path)?
            .ok_or_else(|| Error::about(path, "its match has just been removed"))?;
        lineup.expect(&found, path)?;

        let Shard { index, count } = shard;
        let name = if count == 1 {
            "results.jsonl".into()
        } else {
            format!("results-{index}-of-{count}.jsonl")
        };
        let mut results = OpenOptions::new()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path.join(name))
            .map_err(failed)?;
        // Some network file systems have no locks, and a match should run there too.
        if let Err(TryLockError::WouldBlock) = results.try_lock() {
            return Err(Error::about(path, "another `banmen match` is playing these games now"));
        }
        if found.sprt != lineup.sprt {
            lineup.write(path, true).map_err(failed)?;
        }
        let whole = read_lines(&results, |_, _| Ok(())).map_err(failed)?;
        results.set_len(whole).and_then(|()| results.seek(io::SeekFrom::End(0))).map_err(failed)?;
        // On Windows a lock also keeps out its holder's other handles.
        if cfg!(windows) {
            _ = results.unlock();
        }
        read_results(path, standings)?;
        fs::create_dir_all(path.join(GAMES)).map_err(failed)?;
        Ok(Self { path: path.to_owned(), results })
    }

    /// Writes a game's sheets and transcripts, by the ends of their names.
    pub(crate) fn write_files(&self, game: u32, files: &[(String, String)]) -> Result<(), Error> {
        files.iter().try_for_each(|(end, text)| {
            let path = self.path.join(GAMES).join(format!("{game:05}{end}"));
            fs::write(&path, text).map_err(|error| Error::about(&path, error))
        })
    }

    /// Marks a game as finished.
    pub(crate) fn append(&self, record: &Record) -> Result<(), Error> {
        (&self.results)
            .write_all(format!("{}\n", json!(record)).as_bytes())
            .map_err(|error| Error::about(&self.path, error))
    }
}

fn results_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_results = |name: &str| name.starts_with("results") && name.ends_with(".jsonl");
    let entries = fs::read_dir(folder).map_err(|error| Error::about(folder, error))?.flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|it| is_results(&it.file_name().to_string_lossy()))
        .map(|it| it.path())
        .collect();
    paths.sort();
    Ok(paths)
}

fn read_results(folder: &Path, standings: &mut Standings) -> Result<(), Error> {
    for path in results_files(folder)? {
        let add = |number, line: &[u8]| {
            let record = serde_json::from_slice(line)
                .ok()
                .filter(|it: &Record| it.is_sound(standings.players.len()));
            let damaged = || {
                io::Error::other(format!(
                    "line {number} is damaged; delete it to play that game again"
                ))
            };
            record.map(|record| standings.add(record)).ok_or_else(damaged)
        };
        File::open(&path)
            .and_then(|file| read_lines(&file, add))
            .map_err(|error| Error::about(&path, error))?;
    }
    Ok(())
}

/// Visits each whole line that is not blank, with its number, and returns the length of them all.
fn read_lines(
    file: &File,
    mut visit: impl FnMut(usize, &[u8]) -> io::Result<()>,
) -> io::Result<u64> {
    let (mut reader, mut line, mut length) = (BufReader::new(file), Vec::new(), 0);
    for number in 1.. {
        line.clear();
        if reader.by_ref().take(limits::LINE_BYTES as u64).read_until(b'\n', &mut line)?
            == limits::LINE_BYTES
        {
            return Err(io::Error::other(format!(
                "line {number} is too long to be a game's result"
            )));
        } else if !line.ends_with(b"\n") {
            break;
        } else if !line.trim_ascii().is_empty() {
            visit(number, &line)?;
        }
        length += line.len() as u64;
    }
    Ok(length)
}

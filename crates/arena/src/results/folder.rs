//! A match on disk: `match.json` says which match it is, each `results*.jsonl` has a line for each
//! game of one shard, and `games/` has their sheets and transcripts.
//!
//! A game has finished when its line is whole. That is written last, so a kill at any moment loses
//! only games that were under way.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use banmen_sheet::limits;
use serde_json::json;

use super::lineup::LINEUP;
use super::{Lineup, Record, Standings};
use crate::{Error, Shard};

const GAMES: &str = "games";

/// A folder that one shard is writing to.
pub(crate) struct Folder {
    path: PathBuf,
    results: File,
}

impl Folder {
    /// Makes the folder or goes on with it, and returns the standings of the games that it holds.
    /// A match that has begun keeps its way of dealing, which `lineup` takes on.
    pub(crate) fn open(
        path: &Path,
        lineup: &mut Lineup,
        shard: Shard,
    ) -> Result<(Self, Standings), Error> {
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
        lineup.identity.dealing = found.identity.dealing;
        if let Some(how) = lineup.identity.clone().respelled(path)?.difference(&found.identity) {
            let remedy = "give only --out to go on with that one, or choose another folder";
            let what = format!("this folder holds a different match: {how}; {remedy}");
            return Err(Error::about(path, what));
        }

        let Shard { index, count } = shard;
        let name = if count == 1 {
            "results.jsonl".into()
        } else {
            format!("results-{index}-of-{count}.jsonl")
        };
        check_is_free(path, shard)?;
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
        // Another may have started at the same moment.
        check_is_free(path, shard)?;
        if found.plan != lineup.plan {
            lineup.write(path, true).map_err(failed)?;
        }
        let whole = read_lines(&results, |_, _| Ok(())).map_err(failed)?;
        results.set_len(whole).and_then(|()| results.seek(io::SeekFrom::End(0))).map_err(failed)?;
        // On Windows a lock also keeps out its holder's other handles.
        if cfg!(windows) {
            _ = results.unlock();
        }
        let mut standings = Standings::new(lineup);
        read_results(path, lineup.identity.players.len(), |record| standings.add(record))?;
        fs::create_dir_all(path.join(GAMES)).map_err(failed)?;
        Ok((Self { path: path.to_owned(), results }, standings))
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
        let stored_at = UNIX_EPOCH.elapsed().ok().map(|since| since.as_micros() as u64);
        let record = Record { stored_at, ..record.clone() };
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

/// Refuses while another shard that has some of the same games is playing.
fn check_is_free(folder: &Path, shard: Shard) -> Result<(), Error> {
    let is_locked = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    for path in results_files(folder)? {
        let other = shard_of(&path).unwrap_or_default();
        if other != shard && other.overlaps(shard) && File::open(path).is_ok_and(is_locked) {
            let what = format!(
                "another `banmen match` is playing some of these games now, as shard {other}"
            );
            return Err(Error::about(folder, what));
        }
    }
    Ok(())
}

fn shard_of(results: &Path) -> Option<Shard> {
    results.file_stem()?.to_str()?.strip_prefix("results-")?.replace("-of-", "/").parse().ok()
}

/// The shard that has written to `folder`, if just one has.
pub(super) fn sole_shard(folder: &Path) -> Result<Option<Shard>, Error> {
    Ok(if let [path] = &results_files(folder)?[..] { shard_of(path) } else { None })
}

/// Visits each finished game of a match that has this many players.
pub(super) fn read_results(
    folder: &Path,
    players: usize,
    mut visit: impl FnMut(Record),
) -> Result<(), Error> {
    for path in results_files(folder)? {
        let add = |number, line: &[u8]| {
            let record =
                serde_json::from_slice(line).ok().filter(|it: &Record| it.is_sound(players));
            let damaged = || {
                io::Error::other(format!(
                    "line {number} is damaged; delete it to play that game again"
                ))
            };
            record.map(&mut visit).ok_or_else(damaged)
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

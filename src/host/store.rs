//! The user's records, scores and settings.
//!
//! `records/` has a sheet for each game. `unfinished/` has an empty file of the same name for each
//! of the latest games that can go on, so that the menu never lists `records/`; that of an unsaved
//! study names the file that it is of. A game that is
//! being played holds a lock on its record, which keeps a second Banmen from continuing it.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use banmen_app::{Kind, Opened, Opener, Record, Scores};
use banmen_sheet::{Error, decode};

use super::appender::Appender;
use crate::replace::write_file;
use crate::speech::tr;
use crate::{history, home, input};

/// How many unfinished games are offered, and how many records are listed.
const UNFINISHED: usize = 10;
const LISTED: usize = 200;

#[derive(Default)]
pub(super) struct Store {
    /// The name and file of the game being played.
    current: Option<(String, Appender)>,
}

fn path(name: &str) -> Result<PathBuf> {
    Ok(home::data().with_context(|| tr!("no-home"))?.join(name))
}

impl Store {
    pub(super) fn keep(&mut self, record: Record) -> Result<Option<Scores>> {
        let failed = || tr!("not-recorded");
        match (record, &mut self.current) {
            (Record::Begin(kind, text), _) => self.begin(kind, &text).with_context(failed)?,
            (Record::Append(text), Some((_, file))) => {
                file.append(text.as_bytes()).with_context(failed)?
            }
            (Record::Finished(true), Some((name, _))) => {
                _ = fs::remove_file(path("unfinished")?.join(name))
            }
            (Record::Finished(false), Some((name, _))) => {
                mark_unfinished(name).with_context(failed)?
            }
            (Record::Draft(file, page), current) => {
                let (subject, folder) = (subject(&file, page), path("unfinished")?);
                drafts_of(&subject).for_each(|old| _ = fs::remove_file(folder.join(old)));
                let mark = |(name, _): &(String, _)| fs::write(folder.join(name), &subject);
                current.iter().try_for_each(mark).with_context(failed)?
            }
            (Record::Rank(score), current) => {
                let score = score.named(current.as_ref().map_or("-", |(name, _)| name));
                let add = |source: &str, text: &str| Scores::add(source, text, &score);
                edit(&path("scores.txt")?, add).with_context(|| tr!("score-not-kept"))?;
                return self.scores().map(Some);
            }
            (Record::Trained(attempt), _) => {
                let count = |source: &str, text: &str| Scores::count(source, text, &attempt);
                edit(&path("scores.txt")?, count).with_context(|| tr!("score-not-kept"))?;
                return self.scores().map(Some);
            }
            (Record::Close, _) => {
                self.current = None;
                history::outdate();
            }
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn scores(&self) -> Result<Scores> {
        let Some(path) = path("scores.txt").ok().filter(|path| path.is_file()) else {
            return Ok(Scores::default());
        };
        let (name, bytes) = input::read(&path)?;
        Ok(Scores::read(&name, &decode(&bytes).context(name.clone())?.0)?)
    }

    pub(super) fn is_recording(&self) -> bool {
        self.current.is_some()
    }

    /// The names of the latest records, newest first.
    pub(super) fn latest(&self) -> Vec<String> {
        newest_first("records").into_iter().take(LISTED).collect()
    }

    pub(super) fn has_unfinished(&self) -> bool {
        unfinished().is_some()
    }

    pub(super) fn open(&self, name: &str) -> Result<Opened> {
        let file = Path::new(name).file_name().unwrap_or_default();
        read_record(&path("records")?.join(file)).map(|(opened, _)| opened)
    }

    /// The unsaved study of one game of `file`, if there is one.
    pub(super) fn draft(&self, file: &Path, page: usize) -> Option<Opened> {
        drafts_of(&subject(file, page)).find_map(|name| self.open(&name).ok())
    }

    /// The latest unfinished game, whose record is then appended to.
    pub(super) fn resume(&mut self) -> Result<Opened> {
        let (name, file) = unfinished().with_context(|| tr!("no-unfinished"))?;
        let marker = path("unfinished")?.join(&name);
        let (opened, length) = read_record(&path("records")?.join(&name))
            .inspect_err(|_| _ = fs::remove_file(marker))?;
        _ = file.set_len(length);
        self.current = Some((name, Appender::new(file)));
        Ok(opened)
    }

    fn begin(&mut self, kind: Kind, text: &str) -> Result<()> {
        self.current = None;
        let folder = path("records")?;
        let cannot = || tr!("cannot-write-in", name = folder.display().to_string());
        fs::create_dir_all(&folder).with_context(cannot)?;
        let (name, file) = loop {
            let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
            let name = format!(
                "{}-{}.txt",
                time.replace(['T', '.'], "-").replace([':', 'Z'], ""),
                kind.name()
            );
            match OpenOptions::new().append(true).create_new(true).open(folder.join(&name)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => break (name, file.with_context(cannot)?),
            }
        };
        _ = file.try_lock();
        let (name, file) = self.current.insert((name, Appender::new(file)));
        file.append(text.as_bytes()).with_context(cannot)?;
        mark_unfinished(name)
    }
}

/// The game, and the length of its whole lines. A power cut can leave half a line after them.
pub(crate) fn read_record(path: &Path) -> Result<(Opened, u64)> {
    let (name, bytes) = input::read(path)?;
    let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(bytes.len(), |end| end + 1);
    Ok((Opener::default().open(&name, &bytes[..whole])?, whole as u64))
}

fn newest_first(folder: &str) -> Vec<String> {
    let mut names = path(folder).map(|folder| home::sheets_in(&folder)).unwrap_or_default();
    names.reverse();
    names
}

fn mark_unfinished(name: &str) -> Result<()> {
    let folder = path("unfinished")?;
    fs::create_dir_all(&folder)?;
    OpenOptions::new().append(true).create(true).open(folder.join(name))?;
    newest_first("unfinished")
        .iter()
        .filter(|name| folder.join(name).metadata().is_ok_and(|it| it.len() == 0))
        .skip(UNFINISHED)
        .for_each(|old| _ = fs::remove_file(folder.join(old)));
    Ok(())
}

/// What the marker of an unsaved study holds.
fn subject(file: &Path, page: usize) -> Vec<u8> {
    let file = dunce::canonicalize(input::expand(file)).unwrap_or_else(|_| file.to_owned());
    [format!("{} ", page + 1).as_bytes(), file.as_os_str().as_encoded_bytes()].concat()
}

fn drafts_of(subject: &[u8]) -> impl Iterator<Item = String> {
    let marker = |name: &String| fs::read(path("unfinished").ok()?.join(name)).ok();
    newest_first("unfinished")
        .into_iter()
        .filter(move |name| marker(name).is_some_and(|it| it == subject))
}

/// The latest unfinished record that no other Banmen is playing, locked.
fn unfinished() -> Option<(String, File)> {
    newest_first("unfinished").into_iter().find_map(|name| {
        let file = OpenOptions::new().append(true).open(path("records").ok()?.join(&name)).ok()?;
        (!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some((name, file))
    })
}

/// Makes a `change` to the user's settings, with one line.
pub(crate) fn set(change: fn(&str, &str, &str) -> Result<String, Error>, line: &str) -> Result<()> {
    let path = home::settings().with_context(|| tr!("no-home"))?;
    edit(&path, |source, text| change(source, text, line))
        .with_context(|| tr!("setting-not-stored"))
}

/// Rewrites a file from what it holds now, under a lock, so that two copies keep both their changes.
fn edit(path: &Path, change: impl FnOnce(&str, &str) -> Result<String, Error>) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let _lock = lock(folder)
        .with_context(|| tr!("cannot-write-in", name = folder.display().to_string()))?;
    let (name, bytes) =
        if path.exists() { input::read(path)? } else { (path.display().to_string(), Vec::new()) };
    let (old, flavour) = decode(&bytes).with_context(|| name.clone())?;
    write_file(path, &flavour.encode(&change(&name, &old)?))
}

/// Waits a second at most, so that a stopped copy cannot stop this one.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = OpenOptions::new().append(true).create(true).open(folder.join(".lock"))?;
    for _ in 0..200 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            _ => return Ok(file),
        }
    }
    Err(io::Error::other(tr!("lock-is-held")))
}

//! Counting the stored games, and keeping the count.
//!
//! `counted/games.json` has each record's figures, so that a record is read only when it is new or
//! has changed. `counted/progress.json` has what they add up to, which is all that is read while no
//! game has been played. Both can be deleted at any time.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use banmen_app::{Played, Progress};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::home;
use crate::host::read_record;
use crate::replace::write_file;

/// Counts of any other version are made again. It goes up when a record's figures would change.
const VERSION: u32 = 1;

pub(crate) struct History {
    /// Oldest first.
    pub(crate) games: Vec<Played>,
    /// The names of the records that cannot be read.
    pub(crate) unreadable: Vec<String>,
    pub(crate) progress: Progress,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Counted {
    name: String,
    stamp: Stamp,
    game: Option<Played>,
}

/// A file's length and when it last changed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Stamp(u64, SystemTime);

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let about = fs::metadata(path).ok()?;
        Some(Self(about.len(), about.modified().ok()?))
    }
}

fn path(name: &str) -> Option<PathBuf> {
    Some(home::data()?.join(name))
}

/// The progress, if nothing has been played since it was counted.
pub(crate) fn kept_progress() -> Option<Progress> {
    let (stamp, progress): (Stamp, Progress) = load("progress")?;
    (Stamp::of(&path("records")?)? == stamp).then_some(progress)
}

/// A record has grown, which its folder does not show.
pub(crate) fn outdate() {
    path("counted/progress.json").into_iter().for_each(|file| _ = fs::remove_file(file));
}

/// Counts whatever has not been counted. `report` is told how many records are done, and of how many.
pub(crate) fn count(report: impl Fn(usize, usize)) -> History {
    // A second count waits for the first, and then has little to do.
    static COUNTING: Mutex<()> = Mutex::new(());
    let _turn = COUNTING.lock();
    let folder = path("records").unwrap_or_default();
    let (stamp, names) = (Stamp::of(&folder), home::sheets_in(&folder));
    let before: Vec<Counted> = load("games").unwrap_or_default();
    let known: HashMap<&str, &Counted> = before.iter().map(|it| (&*it.name, it)).collect();
    let count = |(index, name): (usize, &String)| {
        report(index, names.len());
        let file = folder.join(name);
        let stamp = Stamp::of(&file)?;
        let kept = known.get(&**name).filter(|it| it.stamp == stamp).map(|it| it.game.clone());
        let read = || read_record(&file).ok().map(|(opened, _)| Played::new(name, &opened.game));
        Some(Counted { name: name.clone(), stamp, game: kept.unwrap_or_else(read) })
    };
    let counted = Vec::from_iter(names.iter().enumerate().filter_map(count));
    if counted != before {
        store("games", &counted);
    }
    let unreadable =
        counted.iter().filter(|it| it.game.is_none()).map(|it| it.name.clone()).collect();
    let games = Vec::from_iter(counted.into_iter().filter_map(|it| it.game));
    let progress = Progress::of(&games);
    stamp.into_iter().for_each(|stamp| store("progress", &(stamp, &progress)));
    History { games, unreadable, progress }
}

fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    let bytes = fs::read(path(&format!("counted/{name}.json"))?).ok()?;
    let (version, value): (u32, T) = serde_json::from_slice(&bytes).ok()?;
    (version == VERSION).then_some(value)
}

/// A count that cannot be kept only makes the next one slower.
fn store(name: &str, value: &impl Serialize) {
    if let (Some(folder), Ok(bytes)) = (path("counted"), serde_json::to_vec(&(VERSION, value))) {
        _ = fs::create_dir_all(&folder);
        _ = write_file(&folder.join(format!("{name}.json")), &bytes);
    }
}

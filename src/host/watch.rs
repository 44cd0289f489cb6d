//! Noticing when another program saves the file that is on the screen.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::input;
use crate::speech::tr;

/// An editor saves in several steps. They are over once nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(100);

/// Its threads end when it is dropped.
pub(super) struct Watch {
    path: PathBuf,
    /// A digest of the bytes that are no news: those last reported, or written by us.
    known: Arc<Mutex<Option<u64>>>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// Calls `on_edit` with what errors should call the file, and its bytes.
    pub(super) fn start(
        path: &Path,
        on_edit: impl Fn(Result<(String, Vec<u8>)>) + Send + 'static,
    ) -> Result<Self> {
        let (stir, stirs) = mpsc::channel();
        let watcher = watch_folders(path, stir)
            .with_context(|| tr!("cannot-watch", name = path.display().to_string()))?;
        let known = Arc::new(Mutex::new(digest_of(path)));
        let (file, shared) = (path.to_owned(), Arc::downgrade(&known));
        std::thread::Builder::new().spawn(move || {
            while stirs.recv().is_ok() {
                while stirs.recv_timeout(QUIET).is_ok() {}
                let Some(known) = shared.upgrade() else { return };
                let news = news(&file, &mut lock(&known));
                news.into_iter().for_each(&on_edit);
            }
        })?;
        Ok(Self { path: path.to_owned(), known, _watcher: watcher })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Runs `write`, whose changes to the file are no news.
    pub(super) fn overlook<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut known = lock(&self.known);
        let (before, outcome) = (digest_of(&self.path), write());
        if let after @ Some(_) = digest_of(&self.path)
            && after != before
        {
            *known = after;
        }
        outcome
    }
}

/// A watch on the file itself would be lost when an editor renames another over it. A link can be
/// replaced as well as written through, so both its ends are watched.
fn watch_folders(path: &Path, stir: mpsc::Sender<()>) -> Result<RecommendedWatcher> {
    let mut ends = vec![std::path::absolute(path)?];
    ends.extend(dunce::canonicalize(path).ok().filter(|_| path.is_symlink()));
    let names: Vec<_> = ends.iter().map(|end| end.file_name().map(ToOwned::to_owned)).collect();
    let is_ours = move |path: &PathBuf| names.iter().any(|it| it.as_deref() == path.file_name());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // Our own reading is an access.
        let is_change =
            |it: Event| it.need_rescan() || !it.kind.is_access() && it.paths.iter().any(&is_ours);
        if event.is_ok_and(is_change) {
            _ = stir.send(());
        }
    })?;
    for folder in ends.iter().filter_map(|end| end.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}

/// A file that is missing or empty is halfway through being saved.
fn news(path: &Path, known: &mut Option<u64>) -> Option<Result<(String, Vec<u8>)>> {
    match path.is_file().then(|| input::read(path))? {
        Ok((_, bytes)) if bytes.is_empty() || *known == Some(digest(&bytes)) => None,
        read => {
            *known = read.as_ref().ok().map(|(_, bytes)| digest(bytes));
            Some(read)
        }
    }
}

fn digest_of(path: &Path) -> Option<u64> {
    path.is_file().then(|| input::read(path))?.ok().map(|(_, bytes)| digest(&bytes))
}

fn digest(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

fn lock(known: &Mutex<Option<u64>>) -> MutexGuard<'_, Option<u64>> {
    known.lock().unwrap_or_else(PoisonError::into_inner)
}

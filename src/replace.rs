//! Files that are written whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::speech::tr;

/// A draft's name is this and six random letters or digits. Its writer holds a lock on it.
const DRAFT: &str = ".banmen";
/// A draft that is still empty may not have been locked yet.
const GRACE: Duration = Duration::from_secs(10);

/// Replaces `path`. If that fails or is killed midway, the old file is left whole.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| tr!("cannot-write", name = path.display().to_string()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, tr!("read-only")));
    } else if is_locked(path) {
        return Err(io::Error::other(tr!("being-logged")));
    }
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_stale_drafts(folder);
    let create = |path: &Path| match path.file_name().is_some_and(is_draft) {
        true => File::create_new(path),
        false => Err(ErrorKind::AlreadyExists.into()),
    };
    let draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, create)?;
    _ = draft.as_file().try_lock();
    draft.as_file().write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// A name with no capital, such as `.banmenbackup`, could be the user's own.
fn is_draft(name: &std::ffi::OsStr) -> bool {
    name.to_str().and_then(|name| name.strip_prefix(DRAFT)).is_some_and(|tag| {
        tag.len() == 6
            && tag.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && tag.bytes().skip(1).any(|byte| byte.is_ascii_uppercase())
    })
}

/// Clears away the drafts of copies that were killed while they wrote.
fn remove_stale_drafts(folder: &Path) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in files.filter(|file| is_draft(&file.file_name())) {
        let is_old = |about: &fs::Metadata| {
            about.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > GRACE))
        };
        let is_begun =
            draft.metadata().is_ok_and(|it| it.is_file() && (it.len() > 0 || is_old(&it)));
        if is_begun && !is_locked(&draft.path()) {
            _ = fs::remove_file(draft.path());
        }
    }
}

/// Whether a file could have the name `path`: its folder is there, and it is no folder itself.
pub(crate) fn has_place(path: &Path) -> bool {
    !path.is_dir() && path.parent().is_none_or(|it| it.as_os_str().is_empty() || it.is_dir())
}

//! Copies of the files that a save could not carry over whole.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use banmen_language::{Message, msg};

use super::{OldFile, fingerprint};
use crate::home;
use crate::replace::write_file;
use crate::speech::tr;

/// Keeps `old`, the file at `path`, among the user's data, and says `why` and where.
pub(super) fn keep(path: &Path, old: &OldFile, why: Message) -> Result<Message> {
    let copy = copy(path, &old.bytes).with_context(|| tr!("no-copy-kept", name = &old.name))?;
    Ok(msg!("copy-kept", name = short_name(path), why = why, copy = copy.display().to_string()))
}

pub(super) fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The copy is named after `path` and its `bytes`, so it never takes the place of a different one.
fn copy(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let folder = home::data().with_context(|| tr!("no-home"))?.join("replaced");
    let folder = folder.join(format!("{:016x}", fingerprint(bytes)));
    fs::create_dir_all(&folder)
        .with_context(|| tr!("cannot-write", name = folder.display().to_string()))?;
    let copy = folder.join(path.file_name().unwrap_or_default());
    write_file(&copy, bytes).map(|()| copy)
}

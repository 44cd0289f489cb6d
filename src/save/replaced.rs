//! Copies of the files that a save could not carry over whole.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::fingerprint;
use crate::home;
use crate::replace::write_file;
use crate::speech::tr;

/// Keeps the `bytes` that `path` holds among the user's data, and says where. The copy is named
/// after both, so it never takes the place of a different one.
pub(super) fn keep(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let folder = home::data().with_context(|| tr!("no-home"))?.join("replaced");
    let folder = folder.join(format!("{:016x}", fingerprint(bytes)));
    fs::create_dir_all(&folder)
        .with_context(|| tr!("cannot-write", name = folder.display().to_string()))?;
    let copy = folder.join(path.file_name().unwrap_or_default());
    write_file(&copy, bytes).map(|()| copy)
}

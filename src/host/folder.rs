//! What a folder holds, for the screens that open and save.

use std::path::Path;

use anyhow::{Context, Result};
use banmen_app::Folder;

use crate::speech::tr;

/// Hidden files are left out. They can still be typed.
pub(super) fn list(path: &Path) -> Result<Folder> {
    let cannot = || tr!("cannot-open", name = path.display().to_string());
    let path = dunce::canonicalize(Path::new(".").join(path)).with_context(cannot)?;
    let entries = std::fs::read_dir(&path).with_context(cannot)?.flatten();
    let names =
        entries.map(|it| it.file_name()).filter(|it| !it.as_encoded_bytes().starts_with(b"."));
    let (folders, files) = names.partition(|name| path.join(name).is_dir());
    Ok(Folder::new(path, folders, files))
}

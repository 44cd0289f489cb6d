//! The folders that this user has played matches into, with the engines that they ran.
//!
//! A folder's commands can run any program, and a folder can come from anyone. So they are run
//! without `--trust` only if this user has run just those commands for just that folder.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

use banmen_arena::StoredMatch;
use serde_json::json;

use crate::home;

const LIST: &str = "matches.jsonl";

pub(super) fn is_own(folder: &Path, stored: &StoredMatch) -> bool {
    let list = home::data().and_then(|home| fs::read_to_string(home.join(LIST)).ok());
    line(folder, stored).zip(list).is_some_and(|(line, list)| list.lines().any(|it| it == line))
}

/// If this fails, the match can still go on with its flags or with `--trust`.
pub(super) fn remember(folder: &Path) -> Option<()> {
    let stored = StoredMatch::read(folder).ok()??;
    if stored.engines().is_empty() || is_own(folder, &stored) {
        return Some(());
    }
    let home = home::data()?;
    fs::create_dir_all(&home).ok()?;
    let mut list = OpenOptions::new().append(true).create(true).open(home.join(LIST)).ok()?;
    list.write_all(format!("{}\n", line(folder, &stored)?).as_bytes()).ok()
}

fn line(folder: &Path, stored: &StoredMatch) -> Option<String> {
    let folder = fs::canonicalize(folder).ok()?;
    Some(json!({ "folder": folder.to_str()?, "engines": stored.engines() }).to_string())
}

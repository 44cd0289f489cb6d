//! Where the user's settings, scores and records live.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// `$BANMEN_HOME`, or else a folder of our own within one of the platform's.
fn folder(base: fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    let home = std::env::var_os("BANMEN_HOME").filter(|home| !home.is_empty());
    let usual =
        || Some(base(&etcetera::base_strategy::choose_native_strategy().ok()?).join("banmen"));
    home.map(PathBuf::from).or_else(usual)
}

pub(crate) fn settings() -> Option<PathBuf> {
    Some(
        folder(|it| if cfg!(target_os = "macos") { it.data_dir() } else { it.config_dir() })?
            .join("settings.txt"),
    )
}

pub(crate) fn data() -> Option<PathBuf> {
    folder(|it| it.data_dir())
}

/// The names of the sheets in `folder`, in order. Those of records begin with their times.
pub(crate) fn sheets_in(folder: &Path) -> Vec<String> {
    let files = std::fs::read_dir(folder).into_iter().flatten();
    let names = files.filter_map(|file| file.ok()?.file_name().into_string().ok());
    let mut names: Vec<String> = names.filter(|name| name.ends_with(".txt")).collect();
    names.sort_unstable();
    names
}

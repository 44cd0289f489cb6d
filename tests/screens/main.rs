//! Whole screens, as a terminal and as a window show them. `UPDATE_SCREENS=1` rewrites the files.
#![allow(clippy::unwrap_used)]

mod scripts;
mod terminal;
mod window;

use std::path::{Path, PathBuf};

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screens/shown").join(name)
}

fn is_updating() -> bool {
    std::env::var_os("UPDATE_SCREENS").is_some()
}

//! The files that a match's games start from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use banmen_app::{Game, Opener};
use banmen_arena::Openings;
use banmen_language::msg;
use banmen_sheet::Charset;

use crate::output;

/// The first game or page of a file, given by its name and its bytes.
pub(super) fn opening(
    opener: &Opener,
    (name, bytes): &(String, Vec<u8>),
    charset: Option<Charset>,
) -> Result<Game> {
    let opened = opener.open_as(name, bytes, charset)?;
    let count = opened.pages();
    // That note names `--page`, which a match does not have.
    output::notes(opened.messages().filter(|it| *it != msg!("first-of-games", games = count)));
    output::notes((count > 1).then(|| msg!("one-opening-a-file", name = name, count = count)));
    Ok(opened.game)
}

/// In the order of their names, without hidden ones or the papers that come with a book of openings.
pub(super) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder)
        .with_context(|| format!("cannot open the folder {}", folder.display()))?;
    let shown = listed.flatten().filter(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        !matches!(name.split('.').next(), Some("" | "readme" | "license" | "licence"))
    });
    let mut files: Vec<PathBuf> =
        shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    if files.is_empty() {
        bail!("there are no openings in {}", folder.display());
    }
    Ok(files)
}

pub(super) fn openings(games: Vec<Game>) -> Result<Openings> {
    let (mut go, mut blocks) = (Vec::new(), Vec::new());
    for game in games {
        match game {
            Game::Go(game) => go.push(*game),
            Game::Blocks(game) => blocks.push(*game),
        }
    }
    match (go.is_empty(), blocks.is_empty()) {
        (false, true) => Ok(Openings::Go(go, banmen_go_bot::dead_stones)),
        (true, _) => Ok(Openings::Blocks(blocks)),
        (false, false) => bail!("some of the openings are Go and some are falling blocks"),
    }
}

//! The console's `save`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use banmen_app::{Game, Opener};
use banmen_blocks::fumen::Fumen;
use banmen_sheet::{decode, keep_comments};

use crate::{input, output};

/// Writes `game`, and says what was done. A sheet keeps the comments, byte-order mark and line
/// ends of the file that it replaces, and the comments of `source`, the sheet that it came from.
pub(super) fn save(path: &Path, game: &Game, source: &str) -> Result<String> {
    let path = &expand(path);
    let name = path.display().to_string();
    let old = if path.is_file() { input::read(path)?.1 } else { Vec::new() };
    let opener = Opener { is_for_play: true, ..Opener::default() };
    if !old.trim_ascii().is_empty()
        && let Err(error) = opener.open(&name, &old)
    {
        bail!("{name} is left as it is, because it does not open as a game: {}", error.brief());
    }
    let is_sgf = banmen_go::is_sgf(&old)
        || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sgf"));
    let (bytes, caveat) = match game {
        Game::Go(game) if is_sgf => (game.to_sgf().into_bytes(), ""),
        Game::Blocks(_) if is_sgf => bail!("SGF is for Go; save falling blocks under another name"),
        _ => {
            let (old, flavour) = decode(&old)?;
            if Fumen::is_in(&old) {
                bail!("{name} holds a fumen, whose other pages would be lost; choose another name");
            }
            let source = if source == old { "" } else { last_game(source) };
            let text = keep_comments(&old, &keep_comments(source, &game.to_sheet()));
            let has_variations = matches!(game, Game::Go(game) if game.has_variations());
            (
                flavour.encode(&text),
                if has_variations { "; only a .sgf file keeps variations" } else { "" },
            )
        }
    };
    output::write_file(path, &bytes)?;
    Ok(format!("Saved {name}{caveat}"))
}

fn last_game(log: &str) -> &str {
    ["\nnew\n", "\nnew\r\n"].iter().fold(log, |log, new| log.rsplit(new).next().unwrap_or(log))
}

/// `~/` is the home folder, as it is in a shell.
pub(super) fn expand(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

//! Reading the FILE of a command.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use banmen_app::{Game, Kind, Opened, Opener};
use banmen_blocks::fumen::Fumen;
use banmen_sheet::{Place, decode, limits};

use crate::flags::SheetFlags;
use crate::output;

/// A FILE, and the flags that change how it is read. The user's own settings play no part.
#[derive(clap::Args)]
pub(crate) struct Input {
    /// A sheet, an SGF file or a fumen; `-` is standard input
    file: PathBuf,
    /// The page of a fumen [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    #[command(flatten)]
    pub(crate) flags: SheetFlags,
}

impl Input {
    /// Opens the file, and tells the user of anything that was passed over.
    pub(crate) fn open(&self, kind: Option<Kind>) -> Result<Opened> {
        let (source, bytes) = read(&self.file)?;
        self.open_bytes(kind, &source, &bytes)
    }

    /// What errors should call the file, and its text.
    pub(crate) fn text(&self) -> Result<(String, String)> {
        read_text(&self.file)
    }

    /// Opens `bytes` in place of the file.
    pub(crate) fn open_bytes(
        &self,
        kind: Option<Kind>,
        source: &str,
        bytes: &[u8],
    ) -> Result<Opened> {
        let opener =
            Opener { kind, flags: self.flags.entries()?, page: self.page, ..Opener::default() };
        let opened = opener.open(source, bytes)?;
        output::notes(&opened.notes);
        Ok(opened)
    }

    pub(crate) fn blocks(&self) -> Result<banmen_blocks::Game> {
        match self.open(Some(Kind::Blocks))?.game {
            Game::Blocks(game) => Ok(*game),
            Game::Go(_) => unreachable!("the opener refuses the other game"),
        }
    }

    pub(crate) fn go(&self) -> Result<banmen_go::Game> {
        match self.open(Some(Kind::Go))?.game {
            Game::Go(game) => Ok(*game),
            Game::Blocks(_) => unreachable!("the opener refuses the other game"),
        }
    }
}

/// What errors should call `file`, and its bytes. A fumen may stand in place of a file's name.
pub(crate) fn read(file: &Path) -> Result<(String, Vec<u8>)> {
    let name = file.to_string_lossy().into_owned();
    if name == "-" {
        let name = "standard input".to_owned();
        return read_within_limit(io::stdin(), &name).map(|bytes| (name, bytes));
    } else if Fumen::is_in(&name) && !file.exists() {
        return Ok((String::new(), name.into_bytes()));
    }
    let file = File::open(file).with_context(|| format!("cannot open {name}"))?;
    read_within_limit(file, &name).map(|bytes| (name, bytes))
}

/// The same, as text.
pub(crate) fn read_text(file: &Path) -> Result<(String, String)> {
    let (name, bytes) = read(file)?;
    let (text, _) = decode(&bytes).map_err(|error| error.at(Place::new(&*name, 0, "")))?;
    Ok((name, text))
}

fn read_within_limit(source: impl Read, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut source = source.take(limits::FILE_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    if bytes.len() > limits::FILE_BYTES {
        bail!("{name} is larger than {} MiB, the most that Banmen reads", limits::FILE_BYTES >> 20);
    }
    Ok(bytes)
}

//! Reading the FILE of a command.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use banmen_app::{Game, Kind, Opened, Opener, link};
use banmen_blocks::fumen::Fumen;
use banmen_sheet::{Charset, Decoder, Place, limits};

use crate::flags::SheetFlags;
use crate::output;
use crate::speech::tr;

/// A FILE, and the flags that change how it is read. The user's own settings play no part.
#[derive(Clone, clap::Args)]
pub(crate) struct Input {
    /// A sheet, or any other file of the game; a fumen can be given as it is, and `-` is standard input
    pub(crate) file: PathBuf,
    /// The page of a fumen, or the game of a collection [default: 1]
    #[arg(long, value_name = "N")]
    pub(crate) page: Option<usize>,
    #[command(flatten)]
    pub(crate) encoding: Encoding,
    #[command(flatten)]
    pub(crate) flags: SheetFlags,
}

#[derive(Clone, Copy, Default, clap::Args)]
pub(crate) struct Encoding {
    /// How files that are not UTF-8 were saved, such as shift_jis [default: as each says, or a guess]
    #[arg(long = "encoding", value_name = "NAME")]
    pub(crate) charset: Option<Charset>,
}

impl Input {
    /// Opens the file, and tells the user of anything that was passed over.
    pub(crate) fn open(&self, kind: Option<Kind>) -> Result<Opened> {
        let (source, bytes) = read(&self.file)?;
        self.open_file(kind, &source, &bytes)
    }

    /// The same, once the file has been read.
    pub(crate) fn open_file(
        &self,
        kind: Option<Kind>,
        source: &str,
        bytes: &[u8],
    ) -> Result<Opened> {
        self.open_as(kind, source, bytes, self.encoding.charset)
    }

    /// Opens `text` in place of the file.
    pub(crate) fn open_text(&self, kind: Option<Kind>, source: &str, text: &str) -> Result<Opened> {
        self.open_as(kind, source, text.as_bytes(), None)
    }

    fn open_as(
        &self,
        kind: Option<Kind>,
        source: &str,
        bytes: &[u8],
        charset: Option<Charset>,
    ) -> Result<Opened> {
        let opener =
            Opener { kind, flags: self.flags.entries()?, page: self.page, ..Opener::default() };
        let opened = opener.open_as(source, bytes, charset)?;
        output::notes(opened.messages());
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

/// What errors should call `file`, and its bytes. A fumen or a link may stand in place of a file's name.
pub(crate) fn read(file: &Path) -> Result<(String, Vec<u8>)> {
    let name = file.to_string_lossy().into_owned();
    if name == "-" {
        let name = "standard input".to_owned();
        return read_within_limit(io::stdin(), &name).map(|bytes| (name, bytes));
    } else if (Fumen::is_in(&name) || link::is_link(&name)) && !file.exists() {
        return Ok((String::new(), name.into_bytes()));
    }
    let file = File::open(file).with_context(|| tr!("cannot-open", name = &name))?;
    read_within_limit(file, &name).map(|bytes| (name, bytes))
}

impl Encoding {
    /// What errors should call `file`, and its text.
    pub(crate) fn read_text(self, file: &Path) -> Result<(String, String)> {
        let (name, bytes) = read(file)?;
        let decoded = Decoder::SHEET.overruled(self.charset).decode(&bytes);
        let decoded = decoded.map_err(|error| error.at(Place::new(&*name, 0, "")))?;
        output::notes(decoded.note());
        Ok((name, decoded.text))
    }
}

/// `opened`, knowing its file if `path` is one, and not a fumen or `-`.
pub(crate) fn named(opened: Opened, path: &Path) -> Opened {
    if path.is_file() { opened.with_path(path.to_owned()) } else { opened }
}

/// Whether two names lead to one ordinary file.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// `~/` is the home folder, as it is in a shell.
pub(crate) fn expand(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

fn read_within_limit(source: impl Read, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut source = source.take(limits::FILE_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).with_context(|| tr!("cannot-read", name = name))?;
    if bytes.len() > limits::FILE_BYTES {
        bail!(tr!("larger-than-read", name = name, most = limits::FILE_BYTES >> 20));
    }
    Ok(bytes)
}

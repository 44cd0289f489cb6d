//! `--log FILE`.

use std::fs::{OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use banmen_sheet::{Charset, Flavour, split_log};
use same_file::Handle;

use super::appender::Appender;
use crate::save::{Content, OldFile};
use crate::speech::tr;

/// It is locked while it is open, so that no other Banmen writes to it or saves over it.
pub(super) struct Log {
    path: PathBuf,
    charset: Option<Charset>,
    file: Appender,
    /// Which file was opened, if it is an ordinary one.
    handle: Option<Handle>,
    flavour: Flavour,
    /// What must come before the first text, to part it from what the file already holds.
    divider: &'static str,
    /// All that has been written of the present game.
    game: String,
}

impl Log {
    pub(super) fn open(path: &Path, charset: Option<Charset>) -> Result<Self> {
        let OldFile { name, content, .. } = OldFile::read(path, charset)?;
        let (flavour, divider) = match content {
            Content::Nothing => (Flavour::default(), ""),
            Content::Sheet(old, _) if old.text.ends_with(['\n', '\r']) => (old.flavour, "new\n"),
            Content::Sheet(old, _) => (old.flavour, "\nnew\n"),
            Content::Other(why) => {
                bail!(tr!("log-does-not-open", name = name, why = why))
            }
            _ => bail!(tr!("log-is-no-sheet", name = name)),
        };
        let is_ordinary = path.is_file() || !path.exists();
        // Windows locks only a file that is open for reading.
        let file = OpenOptions::new().read(is_ordinary).append(true).create(true).open(path);
        let file = file.with_context(|| tr!("cannot-open", name = &name))?;
        if is_ordinary && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            bail!(tr!("log-is-taken", name = name));
        }
        let handle = is_ordinary.then(|| Handle::from_path(path)).transpose()?;
        let (path, file) = (path.to_owned(), Appender::new(file));
        Ok(Self { path, charset, file, handle, flavour, divider, game: String::new() })
    }

    /// Whether `path` leads to this log.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.handle.is_some() && path.is_file() && Handle::from_path(path).ok() == self.handle
    }

    /// Whether the next text will go to `path`, even if another file has been put in its place.
    pub(super) fn is_for(&self, path: &Path) -> bool {
        crate::input::is_same_file(&self.path, path)
    }

    pub(super) fn append(&mut self, text: &str) -> Result<()> {
        match split_log(text) {
            ("", _) => self.game += text,
            (_, game) => game.clone_into(&mut self.game),
        }
        if self.handle.is_none() || self.is_at(&self.path) {
            return self.write(text);
        }
        // An editor has put another file in its place, so the game is told again in that.
        let log = Self::open(&self.path, self.charset)?;
        *self = Self { game: std::mem::take(&mut self.game), ..log };
        self.write(&self.game.clone())
    }

    fn write(&mut self, text: &str) -> Result<()> {
        let text = format!("{}{text}", std::mem::take(&mut self.divider));
        // A character that the file's old encoding lacks can only be in a name or a comment.
        let ascii = || self.flavour.encode_more(&text.replace(|c: char| !c.is_ascii(), "?"));
        let bytes = self.flavour.encode_more(&text).or_else(ascii).unwrap_or_default();
        self.file
            .append(&bytes)
            .with_context(|| tr!("cannot-write-to", name = self.path.display().to_string()))
    }
}

//! `--log FILE`.

use std::fs::OpenOptions;
use std::path::Path;

use anyhow::{Context, Result, bail};
use banmen_blocks::fumen::Fumen;
use banmen_sheet::{Flavour, Sheet, decode};

use super::appender::Appender;
use crate::input;

pub(super) struct Log {
    name: String,
    file: Appender,
    flavour: Flavour,
    /// What must come before the first text, to part it from what the file already holds.
    divider: &'static str,
}

impl Log {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = if path.is_file() { input::read(path)?.1 } else { Vec::new() };
        let (old, flavour) = decode(&bytes).with_context(|| format!("cannot append to {name}"))?;
        if banmen_go::is_sgf(&bytes) || Fumen::is_in(&old) {
            bail!("cannot append to {name}: a log is a sheet, and this file is not");
        }
        Sheet::parse(&name, &old)?;
        let divider = match old.chars().last() {
            None => "",
            Some('\n' | '\r') => "new\n",
            Some(_) => "\nnew\n",
        };
        let file = OpenOptions::new().append(true).create(true).open(path);
        let file = Appender::new(file.with_context(|| format!("cannot open {name}"))?);
        Ok(Self { name, file, flavour, divider })
    }

    pub(super) fn append(&mut self, text: &str) -> Result<()> {
        let text = format!("{}{text}", std::mem::take(&mut self.divider));
        // A character that the file's old encoding lacks can only be in a name or a comment.
        let ascii = || self.flavour.encode_more(&text.replace(|c: char| !c.is_ascii(), "?"));
        let bytes = self.flavour.encode_more(&text).or_else(ascii).unwrap_or_default();
        self.file.append(&bytes).with_context(|| format!("cannot write to {}", self.name))
    }
}

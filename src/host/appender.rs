//! A file that grows by whole lines only.

use std::fs::File;
use std::io::{self, Write};

/// What a full disk refuses is kept and tried again, so the file never has a gap or half a line.
pub(super) struct Appender {
    file: File,
    unwritten: Vec<u8>,
}

impl Appender {
    /// `file` must be open for appending.
    pub(super) fn new(file: File) -> Self {
        Self { file, unwritten: Vec::new() }
    }

    /// Only the first failure of a run of them is an error.
    pub(super) fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let has_failed = !self.unwritten.is_empty();
        self.unwritten.extend(bytes);
        let length = self.file.metadata()?.len();
        match self.file.write_all(&self.unwritten) {
            Ok(()) => self.unwritten.clear(),
            Err(error) => {
                _ = self.file.set_len(length);
                return if has_failed { Ok(()) } else { Err(error) };
            }
        }
        Ok(())
    }
}

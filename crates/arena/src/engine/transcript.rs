//! What has passed between us and an engine, within a fixed amount of memory.

use std::collections::VecDeque;

use banmen_sheet::limits;
use banmen_sheet::text::{plain, shorten};

/// How many of the engine's lines a fault shows, and how much of each.
const LAST_LINES: usize = 5;
const LAST_LINE_LENGTH: usize = 160;

/// Who wrote a line, as its mark in the transcript.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Voice {
    Ours = b'>',
    Output = b'<',
    Errors = b'!',
}

#[derive(Default)]
pub(super) struct Transcript {
    text: String,
    last_words: VecDeque<String>,
}

impl Transcript {
    pub(super) fn add(&mut self, voice: Voice, line: &str) {
        let line = line.trim_end();
        if line.is_empty() {
            return;
        }
        if self.text.len() < limits::TRANSCRIPT_BYTES {
            self.text.extend([char::from(voice as u8), ' ']);
            self.text += &plain(line);
            self.text += if self.text.len() + 1 < limits::TRANSCRIPT_BYTES {
                "\n"
            } else {
                "\n(the rest is left out)\n"
            };
        }
        if voice != Voice::Ours && line != "=" {
            if self.last_words.len() == LAST_LINES {
                self.last_words.pop_front();
            }
            self.last_words.push_back(shorten(line, LAST_LINE_LENGTH));
        }
    }

    pub(super) fn last_words(&self) -> Vec<String> {
        self.last_words.iter().cloned().collect()
    }

    /// Everything since the last call.
    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}

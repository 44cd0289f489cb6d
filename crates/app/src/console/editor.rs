//! The line that is being typed, and those typed before it. Both front ends use it.

use banmen_sheet::limits;
use banmen_sheet::text::plain;

use crate::{Code, Key};

/// How many earlier lines are remembered.
const HISTORY: usize = 100;

#[derive(Default)]
pub(crate) struct Editor {
    before: String,
    after: String,
    history: Vec<String>,
    /// How far back in the history the line on show is.
    recalled: usize,
}

impl Editor {
    /// The line before and after the cursor.
    pub(crate) fn halves(&self) -> (String, String) {
        (self.before.clone(), self.after.clone())
    }

    pub(crate) fn set(&mut self, line: &str) {
        (self.before, self.after) = (line.to_owned(), String::new());
    }

    pub(crate) fn insert(&mut self, text: &str) {
        if self.before.len() + self.after.len() + text.len() <= limits::LINE_BYTES {
            self.before += &plain(text);
        }
    }

    /// Hands over the line, and remembers it.
    pub(crate) fn take(&mut self) -> String {
        let line = std::mem::take(&mut self.before) + &std::mem::take(&mut self.after);
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
            self.history.drain(..self.history.len().saturating_sub(HISTORY));
        }
        self.recalled = 0;
        line
    }

    /// Replaces the text from `start` to the cursor with as much as all of `words` share.
    pub(crate) fn complete(&mut self, start: usize, words: &[&str]) {
        let Some(first) = words.first() else { return };
        let shared =
            |word: &&str| word.bytes().zip(first.bytes()).take_while(|(a, b)| a == b).count();
        self.before.truncate(start);
        self.before += &first[..words.iter().map(shared).min().unwrap_or(0)];
        self.before.extend((words.len() == 1).then_some(' '));
    }

    pub(crate) fn edit(&mut self, key: Key) {
        match (key.code, key.ctrl) {
            (Code::Left, _) | (Code::Char('b'), true) => {
                self.after.insert_str(0, &self.before.pop().map(String::from).unwrap_or_default());
            }
            (Code::Right, _) | (Code::Char('f'), true) if !self.after.is_empty() => {
                self.before.push(self.after.remove(0));
            }
            (Code::Home, _) | (Code::Char('a'), true) => {
                self.after.insert_str(0, &std::mem::take(&mut self.before))
            }
            (Code::End, _) | (Code::Char('e'), true) => {
                self.before += &std::mem::take(&mut self.after)
            }
            (Code::Backspace, _) | (Code::Char('h'), true) => _ = self.before.pop(),
            (Code::Delete, _) | (Code::Char('d'), true) if !self.after.is_empty() => {
                _ = self.after.remove(0)
            }
            (Code::Char('u'), true) => self.before.clear(),
            (Code::Char('k'), true) => self.after.clear(),
            (Code::Char('w'), true) => {
                self.before.truncate(self.before.trim_end().rfind(' ').map_or(0, |at| at + 1))
            }
            (Code::Up, _) | (Code::Char('p'), true) => {
                self.recall((self.recalled + 1).min(self.history.len()))
            }
            (Code::Down, _) | (Code::Char('n'), true) => {
                self.recall(self.recalled.saturating_sub(1))
            }
            (_, false) => self.insert(&key.text.map(String::from).unwrap_or_default()),
            _ => {}
        }
    }

    fn recall(&mut self, back: usize) {
        if back != self.recalled {
            let line = self.history.get(self.history.len() - back).cloned().unwrap_or_default();
            self.set(&line);
            self.recalled = back;
        }
    }
}

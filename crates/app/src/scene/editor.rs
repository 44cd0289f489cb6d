//! A line that is being typed, in the console or a form. Both front ends use it.

use banmen_sheet::limits;
use banmen_sheet::text::plain;

use crate::{Code, Input, Key};

#[derive(Default)]
pub(super) struct Editor {
    before: String,
    /// What an input method has not finished with.
    composing: String,
    after: String,
}

impl Editor {
    pub(super) fn new(text: &str) -> Self {
        Self { before: plain(text), ..Self::default() }
    }

    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// What is shown before and after the cursor.
    pub(super) fn halves(&self) -> (String, String) {
        (format!("{}{}", self.before, self.composing), self.after.clone())
    }

    pub(super) fn insert(&mut self, text: &str) {
        if self.before.len() + self.after.len() + text.len() <= limits::LINE_BYTES {
            self.before += &plain(text);
        }
    }

    /// Replaces the text from `start` to the cursor with as much as all of `words` share.
    pub(super) fn complete(&mut self, start: usize, words: &[&str]) {
        let Some(first) = words.first().filter(|_| self.composing.is_empty()) else { return };
        let shared =
            |word: &&str| word.bytes().zip(first.bytes()).take_while(|(a, b)| a == b).count();
        self.before.truncate(start);
        self.before += &first[..words.iter().map(shared).min().unwrap_or(0)];
        self.before.extend((words.len() == 1).then_some(' '));
    }

    /// Whether `input` would add text to a line.
    pub(super) fn is_text(input: &Input) -> bool {
        match input {
            Input::Paste(text) | Input::Text(text) | Input::Composing(text) => !text.is_empty(),
            _ => input.typed().is_some_and(|key| !key.ctrl && key.text.is_some()),
        }
    }

    /// Says whether `input` was for it.
    pub(super) fn take(&mut self, input: &Input) -> bool {
        match input {
            Input::Paste(text) => self.insert(text.trim_end_matches(['\n', '\r'])),
            Input::Text(text) => {
                self.composing.clear();
                self.insert(text);
            }
            Input::Composing(text) => self.composing = plain(text),
            _ => return input.typed().is_some_and(|key| self.press(key.as_typed())),
        }
        true
    }

    fn press(&mut self, key: Key) -> bool {
        match (key.code, key.ctrl) {
            (Code::Left, _) | (Code::Char('b'), true) => {
                self.after.insert_str(0, &self.before.pop().map(String::from).unwrap_or_default());
            }
            (Code::Right, _) | (Code::Char('f'), true) => {
                self.before.extend((!self.after.is_empty()).then(|| self.after.remove(0)));
            }
            (Code::Home, _) | (Code::Char('a'), true) => {
                self.after.insert_str(0, &std::mem::take(&mut self.before));
            }
            (Code::End, _) | (Code::Char('e'), true) => {
                self.before += &std::mem::take(&mut self.after)
            }
            (Code::Backspace, _) | (Code::Char('h'), true) => _ = self.before.pop(),
            (Code::Delete, _) | (Code::Char('d'), true) => {
                _ = (!self.after.is_empty()).then(|| self.after.remove(0))
            }
            (Code::Char('u'), true) => self.before.clear(),
            (Code::Char('k'), true) => self.after.clear(),
            (Code::Char('w'), true) => {
                self.before.truncate(self.before.trim_end().rfind(' ').map_or(0, |at| at + 1));
            }
            (_, false) if key.text.is_some() => self.insert(&String::from_iter(key.text)),
            _ => return false,
        }
        true
    }
}

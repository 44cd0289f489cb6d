//! Text that is being typed: a line of the console or a form, or a comment. Both front ends use it.

use banmen_sheet::limits;
use banmen_sheet::text::{lines, plain};

use crate::view::Item;
use crate::{Code, Input, Key};

#[derive(Default)]
pub(super) struct Editor {
    before: String,
    /// What an input method has not finished with.
    composing: String,
    after: String,
    has_lines: bool,
}

impl Editor {
    pub(super) fn new(text: &str) -> Self {
        Self { before: plain(text), ..Self::default() }
    }

    /// One in which Enter begins a line.
    pub(super) fn of_lines(text: &str) -> Self {
        Self { before: text.to_owned(), has_lines: true, ..Self::default() }
    }

    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// What is shown before and after the cursor.
    pub(super) fn halves(&self) -> (String, String) {
        (format!("{}{}", self.before, self.composing), self.after.clone())
    }

    /// Makes it the value of `item`.
    pub(super) fn show(&self, item: &mut Item) {
        let (before, after) = self.halves();
        (item.cursor, item.is_adjustable) = (Some(before.len()), false);
        item.value = before + &after;
    }

    pub(super) fn insert(&mut self, text: &str) {
        if self.before.len() + self.after.len() + text.len() <= limits::LINE_BYTES {
            let lines = || Vec::from_iter(lines(text).map(plain)).join("\n");
            self.before += &if self.has_lines { lines() } else { plain(text) };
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

    fn move_to(&mut self, at: usize) {
        self.before += &self.after;
        self.after = self.before.split_off(at);
    }

    fn press(&mut self, key: Key) -> bool {
        // Where the cursor's line begins and ends, in the whole text.
        let (text, at) = (self.text(), self.before.len());
        let start_of = |at: usize| text[..at].rfind('\n').map_or(0, |it| it + 1);
        let end_of = |at: usize| text[at..].find('\n').map_or(text.len(), |it| at + it);
        let below = |start: usize| {
            let column = text[start_of(at)..at].chars().count();
            text[start..end_of(start)]
                .char_indices()
                .nth(column)
                .map_or(end_of(start), |it| start + it.0)
        };
        match (key.code, key.ctrl) {
            (Code::Enter, _) if self.has_lines => self.before.push('\n'),
            (Code::Up, _) if self.has_lines => {
                self.move_to(start_of(at).checked_sub(1).map_or(0, |end| below(start_of(end))));
            }
            (Code::Down, _) if self.has_lines => {
                self.move_to(if end_of(at) < text.len() {
                    below(end_of(at) + 1)
                } else {
                    text.len()
                });
            }
            (Code::Left, _) | (Code::Char('b'), true) => {
                self.after.insert_str(0, &self.before.pop().map(String::from).unwrap_or_default());
            }
            (Code::Right, _) | (Code::Char('f'), true) => {
                self.before.extend((!self.after.is_empty()).then(|| self.after.remove(0)));
            }
            (Code::Home, _) | (Code::Char('a'), true) => self.move_to(start_of(at)),
            (Code::End, _) | (Code::Char('e'), true) => self.move_to(end_of(at)),
            (Code::Backspace, _) | (Code::Char('h'), true) => _ = self.before.pop(),
            (Code::Delete, _) | (Code::Char('d'), true) => {
                _ = (!self.after.is_empty()).then(|| self.after.remove(0))
            }
            (Code::Char('u'), true) => self.before.truncate(start_of(at)),
            (Code::Char('k'), true) => _ = self.after.drain(..end_of(at) - at),
            (Code::Char('w'), true) => {
                self.before.truncate(self.before.trim_end().rfind(' ').map_or(0, |at| at + 1));
            }
            (_, false) if key.text.is_some() => self.insert(&String::from_iter(key.text)),
            _ => return false,
        }
        true
    }
}

//! What the user is told: on the status line, in the console, or as the line console's comments.

use std::collections::VecDeque;

use banmen_language::{Language, Message};
use banmen_sheet::Error;
use banmen_sheet::text::{lines, shorten};
use banmen_sheet::write::comment;

use super::{AppState, Front};
use crate::Effect;
use crate::view::Notice;

/// How many lines the console remembers.
const TRANSCRIPT: usize = 300;
const LONGEST: usize = 400;

#[derive(Default)]
pub(crate) struct Messages {
    pub(crate) transcript: VecDeque<Notice>,
    /// The latest one, for the status line.
    pub(crate) notice: Option<Notice>,
}

impl Messages {
    pub(super) fn add(&mut self, text: &str, manner: &Notice) {
        let line = |line| Notice { text: shorten(line, LONGEST), ..manner.clone() };
        self.transcript.extend(lines(text).map(line));
        self.transcript.drain(..self.transcript.len().saturating_sub(TRANSCRIPT));
    }
}

/// The first line and the last, which for an engine that has failed is its last words.
fn gist(text: &str) -> String {
    let mut lines = lines(text).map(str::trim);
    let ends = [lines.next(), lines.last()];
    shorten(&Vec::from_iter(ends.into_iter().flatten()).join(" "), LONGEST)
}

impl AppState {
    /// What a pipe prints is a sheet, which is the same for every user.
    pub(super) fn talk_language(&self) -> Language {
        if self.front == Front::Pipe { Language::English } else { self.language() }
    }

    pub(crate) fn say(&mut self, message: &Message) {
        let text = message.text(self.talk_language());
        self.report(&text);
        self.messages.notice = Some(Notice { text: gist(&text), ..Notice::default() });
    }

    /// Adds to what the console shows, and leaves the status line alone.
    pub(crate) fn report(&mut self, text: &str) {
        if self.front.has_screen() {
            self.messages.add(text, &Notice::default());
        } else {
            self.effects.push(Effect::Log(comment(text)));
        }
    }

    pub(crate) fn warn(&mut self, message: &Message) {
        let text = message.text(self.language());
        self.tell_fault(&text, gist(&text));
    }

    /// A menu's commands stand in no line, so their errors name no place.
    pub(crate) fn refuse(&mut self, error: &Error) {
        let language = self.language();
        if error.is_in_flag() && self.front.has_screen() {
            self.tell_fault(&error.brief_in(language), error.brief_in(language));
        } else {
            self.tell_fault(&error.text(language), error.summary(language));
        }
    }

    pub(crate) fn clear_notice(&mut self) {
        self.messages.notice = None;
    }

    fn tell_fault(&mut self, whole: &str, brief: String) {
        if !self.front.has_screen() {
            self.effects.push(Effect::Warn(comment(whole)));
        }
        let notice = Notice { text: brief, is_fault: true, ..Notice::default() };
        self.messages.add(whole, &notice);
        self.messages.notice = Some(notice);
    }
}

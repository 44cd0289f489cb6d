//! Everything that leaves a session: effects, the text of its record and log, and messages.

use std::collections::VecDeque;
use std::fmt::Display;

use banmen_sheet::text::{lines, shorten};
use banmen_sheet::write::comment;

use crate::view::Notice;
use crate::{Effect, Kind, Question, Record};

/// How many lines the console remembers.
const TRANSCRIPT: usize = 300;

#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) effects: Vec<Effect>,
    /// Whether this is the line console, which prints what a screen would show.
    pub(crate) is_line_console: bool,
    pub(crate) transcript: VecDeque<Notice>,
    /// The latest message, for the status line.
    pub(crate) notice: Option<Notice>,
    last_id: u64,
    has_logged: bool,
    /// The start of a record. It waits for a first move, so that a glance leaves no file.
    unrecorded: Option<(Kind, String)>,
    pub(super) is_recording: bool,
    is_finished: bool,
}

impl Outbox {
    pub(crate) fn ask(&mut self, question: Question) -> u64 {
        self.last_id += 1;
        self.effects.push(Effect::Ask(self.last_id, question));
        self.last_id
    }

    pub(crate) fn cancel(&mut self, id: Option<u64>) {
        self.effects.extend(id.map(Effect::Cancel));
    }

    /// A game begins with `sheet`, in a record of its own unless it `continues` one.
    pub(crate) fn begin(&mut self, kind: Kind, sheet: String, continues: bool) {
        let divider = if self.has_logged { "new\n" } else { "" };
        self.effects.push(Effect::Log(format!("{divider}{sheet}")));
        (self.has_logged, self.is_recording, self.is_finished) = (true, continues, false);
        self.unrecorded = (!continues).then_some((kind, sheet));
    }

    /// Appends lines to the log and the record.
    pub(crate) fn write(&mut self, text: String) {
        if text.is_empty() {
            return;
        }
        self.effects.push(Effect::Log(text.clone()));
        self.is_recording = true;
        self.effects.push(Effect::Record(match self.unrecorded.take() {
            Some((kind, start)) => Record::Begin(kind, start + &text),
            None => Record::Append(text),
        }));
    }

    pub(crate) fn set_finished(&mut self, is_finished: bool) {
        if self.is_recording && self.is_finished != is_finished {
            self.is_finished = is_finished;
            self.effects.push(Effect::Record(Record::Finished(is_finished)));
        }
    }

    pub(crate) fn close_record(&mut self) {
        if std::mem::take(&mut self.is_recording) {
            self.effects.push(Effect::Record(Record::Close));
        }
    }

    /// Tells the user something.
    pub(crate) fn say(&mut self, text: impl Display) {
        let text = text.to_string();
        if self.is_line_console {
            self.effects.push(Effect::Log(comment(&text)));
        }
        self.tell(&text, false);
    }

    /// Shows sheet text that changes nothing, such as the board as it stands.
    pub(crate) fn print(&mut self, text: String) {
        if self.is_line_console {
            self.effects.push(Effect::Log(text))
        } else {
            self.echo(&text, false)
        }
    }

    /// Tells the user what went wrong.
    pub(crate) fn warn(&mut self, fault: impl Display) {
        let text = fault.to_string();
        if self.is_line_console {
            self.effects.push(Effect::Warn(comment(&text)));
        }
        self.tell(&text, true);
    }

    /// Adds to what the console shows, and to nothing else.
    pub(crate) fn echo(&mut self, text: &str, is_fault: bool) {
        self.transcript.extend(lines(text).map(|it| Notice { text: shorten(it, 400), is_fault }));
        self.transcript.drain(..self.transcript.len().saturating_sub(TRANSCRIPT));
    }

    fn tell(&mut self, text: &str, is_fault: bool) {
        self.echo(text, is_fault);
        // The status line has room for the first line and the last: a remedy, or last words.
        let is_picture = |line: &&str| {
            line.trim_start().trim_start_matches(char::is_numeric).trim_start().starts_with('|')
        };
        let mut gist = lines(text).filter(|line| !is_picture(line)).map(str::trim);
        let (first, last) = (gist.next().unwrap_or(""), gist.last().unwrap_or(""));
        let joint = if last.is_empty() || first.ends_with(':') { " " } else { "; " };
        let text =
            shorten(format!("{first}{joint}{}", last.trim_start_matches("help: ")).trim_end(), 400);
        self.notice = Some(Notice { text, is_fault });
    }
}

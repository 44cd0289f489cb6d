//! From a session's events to its record and the log.

use crate::event::Event;
use crate::{Effect, Kind, Record};

#[derive(Default)]
pub(super) struct Recorder {
    has_logged: bool,
    /// The start of a record. It waits for a first move, so that a glance leaves no file.
    unrecorded: Option<(Kind, String)>,
    is_recording: bool,
    is_finished: bool,
}

impl Recorder {
    pub(super) fn hear(&mut self, event: &Event, effects: &mut Vec<Effect>) {
        let record = match *event {
            Event::Began { kind, ref sheet, continues } => {
                let divider = if self.has_logged { "new\n" } else { "" };
                effects.push(Effect::Log(format!("{divider}{sheet}")));
                let unrecorded = (!continues).then(|| (kind, sheet.clone()));
                *self = Self {
                    has_logged: true,
                    unrecorded,
                    is_recording: continues,
                    is_finished: false,
                };
                return;
            }
            Event::Changed(ref board) => return effects.push(Effect::Log(board.clone())),
            Event::Wrote(ref lines) => {
                effects.push(Effect::Log(lines.clone()));
                self.is_recording = true;
                match self.unrecorded.take() {
                    Some((kind, start)) => Record::Begin(kind, start + lines),
                    None => Record::Append(lines.clone()),
                }
            }
            Event::Finished(is_finished)
                if self.is_recording && self.is_finished != is_finished =>
            {
                self.is_finished = is_finished;
                Record::Finished(is_finished)
            }
            Event::Ranked(ref score) => Record::Rank(score.clone()),
            Event::Trained(ref attempt) => Record::Trained(attempt.clone()),
            Event::Closed if std::mem::take(&mut self.is_recording) => Record::Close,
            _ => return,
        };
        effects.push(Effect::Record(record));
    }
}

//! What the terminal, the system and other threads have to say.

mod held;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod parser;
#[cfg(any(windows, test))]
mod records;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use banmen_app::{Code, Gesture, Input, Key, Stroke};
#[cfg(unix)]
pub(crate) use unix::{END_REPORTS, Events, START_REPORTS, has_keyboard, prepare};
#[cfg(windows)]
pub(crate) use windows::{END_REPORTS, Events, START_REPORTS, has_keyboard, prepare};

/// A longer paste is cut short. It is the size of a large game record.
const LONGEST_PASTE: usize = 1 << 20;

#[derive(Debug)]
#[cfg_attr(windows, allow(dead_code))]
pub(crate) enum Event {
    Input(Input),
    /// A key went down with Alt. It counts only if Alt is itself being held as a game key.
    WithAlt(Key, Stroke),
    /// At this column and row, counted from 0.
    Mouse(u16, u16, Gesture),
    Resized,
    /// The user wants the shell back for a while.
    Suspend,
    /// The process runs again after something stopped it unasked.
    Continued,
}

/// The modifier that makes a key the desktop's or the terminal's, and not ours.
#[derive(Clone, Copy)]
#[cfg_attr(windows, allow(dead_code))]
enum Chord {
    None,
    Alt,
    Super,
}

impl Event {
    /// A release always passes, for its key may have gone down before the modifier did.
    fn key(key: Key, stroke: Stroke, chord: Chord) -> Option<Self> {
        match (chord, stroke, key.code) {
            (Chord::None, ..) | (_, Stroke::Release, _) | (Chord::Alt, _, Code::Alt) => {
                Some(Self::Input(Input::Key(key, stroke)))
            }
            (Chord::Alt, ..) => Some(Self::WithAlt(key, stroke)),
            (Chord::Super, ..) => None,
        }
    }

    #[cfg(test)]
    fn describe(&self) -> String {
        match self {
            Self::Input(Input::Key(key, stroke)) => format!("{key} {stroke:?}"),
            Self::WithAlt(key, stroke) => format!("Alt-{key} {stroke:?}"),
            Self::Input(input) => format!("{input:?}"),
            event => format!("{event:?}"),
        }
    }
}

//! What the terminal, the system and other threads have to say.

#[cfg(not(unix))]
mod console;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod parser;
#[cfg(unix)]
mod unix;

use banmen_app::{Gesture, Input};
#[cfg(not(unix))]
pub(crate) use console::{Events, has_keyboard, prepare};
#[cfg(unix)]
pub(crate) use unix::{Events, has_keyboard, prepare};

#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Event {
    Input(Input),
    /// At this column and row, counted from 0.
    Mouse(u16, u16, Gesture),
    Resized,
    /// The user wants the shell back for a while.
    Suspend,
    /// The process runs again after something stopped it unasked.
    Continued,
}

//! What an observer is told.

use core::fmt;

/// Something a machine did, for the `OBSERVER` of a [`machine!`](crate::machine).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The named state is about to run its `enter`.
    Enter(&'static str),
    /// The named state is about to run its `exit`.
    Exit(&'static str),
    /// A request could not be met, and the machine stayed as it was.
    Refused(Refusal),
}

/// Why a declared transition could not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// `back` before any change.
    NoPrevious,
    /// `pop` with no state beneath.
    StackEmpty,
    /// `push` with `DEPTH` states already beneath.
    StackFull,
    /// `enter` hooks kept asking for another change.
    Endless,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter(state) => write!(f, "enter {state}"),
            Self::Exit(state) => write!(f, "exit {state}"),
            Self::Refused(why) => write!(f, "refused: {why}"),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoPrevious => "there is no previous state",
            Self::StackEmpty => "there is no state beneath",
            Self::StackFull => "the stack is full",
            Self::Endless => "enter hooks keep changing the state",
        })
    }
}

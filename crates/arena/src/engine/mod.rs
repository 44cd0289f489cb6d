//! Child engines: starting them, talking to them, and making sure that they end.

mod command;
mod conditions;
mod connection;
mod gtp;
mod lines;
mod process;
mod tbp;
mod transcript;
mod usage;

use std::fmt;

pub use command::{known_engine, known_engine_for};
pub(crate) use connection::{Connection, NEVER, Wait};
pub use gtp::{GoEngine, GoReply};
pub use tbp::BlocksEngine;

/// What an engine did wrong. It reads as the rest of a sentence that begins with the engine's name,
/// followed by the last lines that the engine wrote, and it is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) why: String,
    pub(crate) last_words: Vec<String>,
}

impl Fault {
    pub(crate) fn new(why: impl fmt::Display) -> Self {
        Self { why: banmen_sheet::text::shorten(&why.to_string(), 300), last_words: Vec::new() }
    }

    /// The first line alone, such as `did not answer genmove within 2 s`.
    pub fn brief(&self) -> &str {
        &self.why
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.why)?;
        if !self.last_words.is_empty() {
            f.write_str("; its last output was:")?;
        }
        self.last_words.iter().try_for_each(|line| write!(f, "\n    {line}"))
    }
}

impl std::error::Error for Fault {}

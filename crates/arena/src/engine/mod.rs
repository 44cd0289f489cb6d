//! Child engines: starting them, talking to them, and making sure that they end.

mod analyst;
mod command;
mod conditions;
mod connection;
mod gtp;
mod info;
mod lines;
mod process;
mod stream;
mod substitute;
mod tbp;
mod timing;
mod transcript;
mod usage;

use std::fmt;

use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;

pub use analyst::{Depth, GoAnalyst};
pub use command::{known_engine, known_engine_for};
pub(crate) use connection::{Connection, NEVER, Wait};
pub use gtp::{GoEngine, GoReply, GtpLine};
pub use tbp::BlocksEngine;
pub(crate) use tbp::wait_for_piece;

/// What an engine did wrong. It reads as the rest of a sentence that begins with the engine's name,
/// followed by the last lines that the engine wrote, and it is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    cause: Message,
    /// The cause in English, as it is recorded.
    pub(crate) why: String,
    pub(crate) last_words: Vec<String>,
}

impl Fault {
    pub(crate) fn new(cause: impl Into<Message>) -> Self {
        let cause = cause.into();
        Self { why: shorten(&cause.to_string(), 300), cause, last_words: Vec::new() }
    }

    /// All of it, in `language`. It displays in English.
    pub fn text(&self, language: Language) -> String {
        let why = shorten(&self.cause.text(language), 300);
        match self.last_words.is_empty() {
            true => why,
            false => {
                let words = self.last_words.iter().map(|line| format!("\n    {line}"));
                msg!("fault-last-words", why = why).text(language) + &String::from_iter(words)
            }
        }
    }

    /// Whether it is a bot's honest answer that it has no move.
    pub(crate) fn is_giving_up(&self) -> bool {
        self.cause == msg!("fault-no-move")
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.cause == msg!("fault-out-of-time")
    }

    /// The first line alone, such as `did not answer genmove within 2 s`.
    pub fn brief(&self) -> &str {
        &self.why
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Fault {}

//! The table of settings and commands. The reader, the flags, the console's help and completion,
//! and the reference page are all made from it; each game adds its own rows.

use banmen_language::msg;

use crate::text::{nearest, shorten};
use crate::{Entry, Error};

/// One setting or command.
///
/// ```
/// # use banmen_sheet::Word;
/// const TURN: Word =
///     Word::setting("turn", "COLOUR", "Who plays first").or("black").choices(&["black", "white"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// The usual spelling, such as `komi_chinese`.
    pub name: &'static str,
    /// What follows the name, such as `N`; empty if nothing does.
    pub value: &'static str,
    /// What it does, in a line.
    pub help: &'static str,
    /// What holds when a setting is left out; empty if nothing need be said.
    pub default: &'static str,
    /// The keywords that the value may be, for completion.
    pub choices: &'static [&'static str],
    /// A setting is also a flag; a command is not.
    pub is_setting: bool,
}

impl Word {
    /// A setting.
    pub const fn setting(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value, help, default: "", choices: &[], is_setting: true }
    }

    /// A setting that is true or false. Its flag may stand without a value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self::setting(name, "true|false", help).choices(&["true", "false"])
    }

    /// A command.
    pub const fn command(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { is_setting: false, ..Self::setting(name, value, help) }
    }

    /// Gives the default.
    #[must_use]
    pub const fn or(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    /// Gives the keywords.
    #[must_use]
    pub const fn choices(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    /// Whether it was made by [`Word::switch`].
    pub fn is_switch(&self) -> bool {
        self.choices == ["true", "false"]
    }
}

/// The words of every sheet. [`Sheet`](crate::Sheet) itself acts on `format` and `new`; a game
/// passes over `game` and `engine`.
pub const COMMON: &[Word] = &[
    Word::command("format", "1", "The version of the sheet format"),
    Word::setting("game", "blocks|go", "Which game this is, when no other line settles it")
        .choices(&["blocks", "go"]),
    Word::command(
        "board",
        "",
        "The position, drawn on the next lines between `|` bars, top row first",
    ),
    Word::setting(
        "fen",
        "ROWS",
        "The position on one line: `/` between rows, a number for empty cells",
    ),
    Word::command(
        "engine",
        "NAME COMMAND",
        "Defines an outside engine, in your settings or with `--trust`",
    ),
    Word::command("new", "", "Starts afresh: the lines above belong to an earlier game"),
];

/// The row for `entry` in `words` or in [`COMMON`]; else an error that suggests the nearest name.
pub fn find(words: &'static [Word], entry: &Entry) -> Result<&'static Word, Error> {
    let all = || words.iter().chain(COMMON);
    all().find(|word| entry.is(word.name)).ok_or_else(|| unknown(entry, all()))
}

/// The error for an entry that is none of `words`.
pub fn unknown<'a>(entry: &Entry, words: impl IntoIterator<Item = &'a Word>) -> Error {
    let name = shorten(entry.name(), 40);
    let help = match nearest(entry.name(), words.into_iter().map(|word| word.name)) {
        Some(name) => msg!("did-you-mean", name = name),
        None => msg!("unknown-name-help"),
    };
    let message = msg!("unknown-name", name = name);
    entry.place().error(message).underline(entry.name()).help(help)
}

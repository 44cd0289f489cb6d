//! The whole table of settings and commands: those of the sheet, of each game, and of the program.
//! The flags, the console's help and completion, and the reference page are made from it.

use banmen_sheet::word::COMMON;
use banmen_sheet::{Entry, Word};

use crate::Kind;
pub use crate::talk::heed_prose;

/// Settings of the program rather than of a game.
pub const PREFERENCES: &[Word] = &[
    Word::switch("bw", "Draws each tile as its colour's initial").or("false"),
    Word::setting("colors", "DEPTH", "How many colours the terminal has")
        .or("auto")
        .choices(&["auto", "true", "256", "16", "none"]),
    Word::switch("cjk_width", "The terminal draws box and circle glyphs double width").or("false"),
    Word::switch("effects", "Flashes locks and clears").or("true"),
    Word::setting("skin", "DIR", "A folder with blocks.png and back.png, for the window"),
    Word::setting("bot", "NAME", "The engine of versus, watch and hints").or("builtin"),
    Word::setting("bot_level", "N", "The block bot's level, from 1 to 6").or("2"),
    Word::setting("go_level", "N", "The built-in Go engine's level, from 1 to 10").or("10"),
    Word::setting(
        "engine_patience",
        "SECONDS",
        "How long an outside Go engine may take over a move",
    )
    .or("60"),
    Word::command("key", "SET ACTION KEY...", "Binds keys, as in `key modern hold c Shift`")
        .choices(&["modern", "teteris", "classic", "go", "replay"]),
];

/// Commands that work only when typed or piped to the console.
pub const CONSOLE: &[Word] = &[
    Word::command("genmove", "", "The computer makes the next move"),
    Word::command("score", "", "Counts a Go position both ways, or gives a block game's figures"),
    Word::command("show", "", "Prints the board"),
    Word::command("save", "FILE", "Writes the game as a sheet, or as FILE's extension says"),
    Word::command("load", "FILE", "Opens a sheet, a Go record or diagram, or a fumen"),
    Word::command("help", "[NAME]", "Lists the settings and commands, or explains one"),
    Word::command("quit", "", "Leaves Banmen"),
];

/// Each part of the table with its heading.
pub const PARTS: [(&str, &[Word]); 5] = [
    ("Every sheet", COMMON),
    ("Falling blocks", banmen_blocks::WORDS),
    ("Go", banmen_go::WORDS),
    ("Preferences", PREFERENCES),
    ("The console", CONSOLE),
];

/// Every word that makes sense in a game of `kind`, or in either game.
pub(crate) fn all(kind: Option<Kind>) -> impl Iterator<Item = &'static Word> + Clone {
    let games = Kind::ALL.into_iter().filter(move |&it| kind.is_none_or(|kind| kind == it));
    games.flat_map(Kind::words).chain(COMMON).chain(PREFERENCES).chain(CONSOLE)
}

pub(crate) fn find(words: &'static [Word], entry: &Entry) -> Option<&'static Word> {
    words.iter().find(|word| entry.is(word.name))
}

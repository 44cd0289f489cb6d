//! The whole table of settings and commands: those of the sheet, of each game, and of the program.
//! The flags, the console's help and completion, and the reference page are made from it.

use banmen_language::Language;
use banmen_sheet::word::COMMON;
use banmen_sheet::{Entry, Sheet, Word};

use crate::Kind;
use crate::command::{CONSOLE_WORDS, screen_words};
pub use crate::talk::heed_prose;

/// Settings of the program rather than of a game.
pub const PREFERENCES: &[Word] = &[
    Word::setting("language", "CODE", "The language of screens and messages")
        .or("auto, which follows the locale")
        .choices(&["auto", "en", "ja"]),
    Word::switch("bw", "Draws each tile as its colour's initial").or("false"),
    Word::setting("colors", "DEPTH", "How many colours the terminal has")
        .or("auto")
        .choices(&["auto", "true", "256", "16", "none"]),
    Word::switch("cjk_width", "The terminal draws box and circle glyphs double width").or("false"),
    Word::switch(
        "effects",
        "Flashes, drop trails, sparks, flying garbage and the warning of danger",
    )
    .or("true"),
    Word::switch("color_blind", "Colours pieces and Go mistakes for colour-blind players")
        .or("false"),
    Word::setting("sound", "WHEN", "Whether there is sound")
        .or("auto, which is on in the window and off in a terminal")
        .choices(&["auto", "true", "false"]),
    Word::setting("volume", "PERCENT", "How loud the sound is, from 0 to 100").or("70"),
    Word::setting("skin", "DIR", "A folder with blocks.png and back.png, for the window"),
    Word::setting("bot", "NAME", "The engine of versus, watch and hints").or("builtin"),
    Word::setting("bot_level", "N", "The block bot's level, from 1 to 6").or("2"),
    Word::setting("bot_pps", "N|auto", "The block bot's pieces a second, from 0.1 to 20")
        .or("auto, which goes by its level"),
    Word::setting("first_to", "N", "The rounds that win a match of versus, from 1 to 99").or("3"),
    Word::setting(
        "go_level",
        "N",
        "The built-in Go engine's level, from 1 to 10, or to 13 with a network",
    )
    .or("10"),
    Word::setting("network", "FILE", "A KataGo network for the built-in Go engine").or("none"),
    Word::setting("analyst", "NAME", "The engine that analyses and reviews Go")
        .or("katago if it is found and no network is set, else builtin"),
    Word::setting("teacher", "POINTS|off", "Offers to take back a Go move that loses this much")
        .or("off"),
    Word::setting(
        "pace",
        "MS",
        "The least time between moves when two Go engines play, or a record runs",
    )
    .or("600"),
    Word::setting(
        "engine_patience",
        "SECONDS",
        "How long an outside Go engine may take over a move",
    )
    .or("60"),
    Word::setting("nickname", "NAME", "What friends see you as, in a room"),
    Word::setting("server", "ADDRESS", "The server that your rooms are made on")
        .or("none, and Banmen is its own"),
    Word::setting("listen", "IP[:PORT]", "Where Banmen listens when it is its own server")
        .or("auto, which is on the local network"),
    Word::command("key", "SET ACTION KEY...", "Binds keys, as in `key modern hold c Shift`")
        .choices(&["modern", "teteris", "classic", "go", "replay", "study", "duel"]),
];

/// Commands that work only when typed or piped to the console.
pub const CONSOLE: &[Word] = &CONSOLE_WORDS;

/// The commands of keys and menus, which the console takes too. No sheet holds one.
pub fn screen_commands() -> impl Iterator<Item = &'static Word> + Clone {
    screen_words()
}

/// Each part of the table that a sheet's reader knows, with its heading.
pub const PARTS: [(&str, &[Word]); 5] = [
    ("Every sheet", COMMON),
    ("Falling blocks", banmen_blocks::WORDS),
    ("Go", banmen_go::WORDS),
    ("Preferences", PREFERENCES),
    ("The console", CONSOLE),
];

/// A part of the table, as the console's help lists it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Common,
    Blocks,
    Go,
    Preferences,
    Console,
    Screen,
}

impl Part {
    pub(crate) const ALL: [Self; 6] =
        [Self::Common, Self::Blocks, Self::Go, Self::Preferences, Self::Console, Self::Screen];

    pub(crate) fn words(self) -> impl Iterator<Item = &'static Word> {
        let listed = PARTS.get(self as usize).map_or(&[][..], |part| part.1);
        listed.iter().chain(screen_words().filter(move |_| self == Self::Screen))
    }

    /// Whether it makes sense in a game of `kind`.
    pub(crate) fn suits(self, kind: Option<Kind>) -> bool {
        !matches!((self, kind), (Self::Blocks, Some(Kind::Go)) | (Self::Go, Some(Kind::Blocks)))
    }

    pub(crate) fn heading(self, language: Language) -> &'static str {
        language.label(&format!("part-{}", self.name()))
    }

    /// The English help is the table's own, which the flags and the manual share.
    pub(crate) fn help(self, word: &Word, language: Language) -> &'static str {
        match language {
            Language::English => word.help,
            _ => language.label(&format!("word-{}-{}", self.name(), word.name)),
        }
    }

    /// A default that is a value, and no sentence, is the same in every language.
    pub(crate) fn default(self, word: &Word, language: Language) -> &'static str {
        match language == Language::English || !word.default.contains(' ') {
            true => word.default,
            false => language.label(&format!("word-{}-{}-default", self.name(), word.name)),
        }
    }

    fn name(self) -> &'static str {
        ["common", "blocks", "go", "preferences", "console", "screen"][self as usize]
    }
}

/// Every word of a sheet that makes sense in a game of `kind`, or in either game.
pub(crate) fn all(kind: Option<Kind>) -> impl Iterator<Item = &'static Word> + Clone {
    let games = Kind::ALL.into_iter().filter(move |&it| kind.is_none_or(|kind| kind == it));
    games.flat_map(Kind::words).chain(COMMON).chain(PREFERENCES).chain(CONSOLE)
}

/// The same, and all else that can be typed.
pub(crate) fn typed(kind: Option<Kind>) -> impl Iterator<Item = &'static Word> {
    all(kind).chain(screen_words())
}

pub(crate) fn find(words: &'static [Word], entry: &Entry) -> Option<&'static Word> {
    words.iter().find(|word| entry.is(word.name))
}

/// The words that format 1 began with. Titles in stored sheets begin with later ones, as "Mark and Ann" does.
const FIRST: &str = "arr back_to_back board board_size bot bot_level bw captured_by_black captured_by_white \
    ccw cjk_width colors com_black com_white combo comment cw das dead dealt down drop effects engine \
    engine_black engine_patience engine_white fen flip force format game garbage genmove go_level goal \
    gravity handicap height held help hold key komi komi_chinese komi_japanese left level load mode new \
    paint pass piece play player_black player_white press queue quit redo release resign result right \
    rows rule save score seed show skin soft_drop turn undo unranked wait warp width";

/// Takes a title or a covering note out of `sheet`. Such a line may begin with a later word, unless
/// that is spelled just as the table has it.
pub fn remove_prose(sheet: &mut Sheet, known: &[Word]) -> Vec<Entry> {
    let is_meant = |word: &Word| sheet.entries().iter().any(|entry| entry.name() == word.name);
    let is_first = |word: &Word| FIRST.split(' ').any(|name| name == word.name);
    let words = known.iter().filter(|word| is_first(word) || is_meant(word));
    sheet.remove_prose(&Vec::from_iter(words.copied()))
}

//! The settings and commands of Go.

use banmen_sheet::{Entry, Word};

use crate::RuleSet;

const COLORS: &[&str] = &["black", "white"];

/// Every setting and command of a Go sheet, besides [`banmen_sheet::word::COMMON`].
pub const WORDS: &[Word] = &[
    Word::setting("board_size", "N|WxH", "Points a side, from 2 to 25; width first")
        .or("the diagram's, else 19"),
    Word::setting("turn", "black|white", "Who plays next")
        .or("black; white with a handicap")
        .choices(COLORS),
    Word::setting("rule", "NAME", "Decides legality and the official result")
        .or("chinese")
        .choices(RuleSet::WORDS),
    Word::setting("komi", "N", "Sets both komi"),
    Word::setting("komi_chinese", "N", "Komi in the Chinese count").or("7.5; 0.5 with a handicap"),
    Word::setting("komi_japanese", "N", "Komi in the Japanese count")
        .or("6.5; 0.5 with a handicap"),
    Word::setting("handicap", "N", "Black stones on the standard points, or where they are drawn")
        .or("0"),
    Word::setting("rows", "top-down|bottom-up", "Which end of the board row 1 is at")
        .or("as the diagram's labels count, else bottom-up")
        .choices(&["top-down", "bottom-up"]),
    Word::switch("com_black", "The computer plays Black").or("false"),
    Word::switch("com_white", "The computer plays White").or("true"),
    Word::setting("engine_black", "NAME", "The engine that plays Black").or("builtin"),
    Word::setting("engine_white", "NAME", "The engine that plays White").or("builtin"),
    Word::setting("player_black", "NAME", "Black's name"),
    Word::setting("player_white", "NAME", "White's name"),
    Word::setting("captured_by_black", "N", "Prisoners that Black has taken").or("0"),
    Word::setting("captured_by_white", "N", "Prisoners that White has taken").or("0"),
    Word::setting("seed", "N", "Makes the built-in engine's dice repeatable"),
    Word::command("play", "[COLOUR] POINT", "Plays a stone, such as `play D4`").choices(COLORS),
    Word::command("pass", "[COLOUR]", "Passes; two passes in a row end the game").choices(COLORS),
    Word::command("resign", "[COLOUR]", "Gives up the game").choices(COLORS),
    Word::command("undo", "", "Takes back the latest move, edit or resignation"),
    Word::command("dead", "POINT...|none", "Marks these chains as dead, and all others as alive")
        .choices(&["none"]),
    Word::command("force", "[COLOUR] POINT", "Plays a stone even if the rules forbid it")
        .choices(COLORS),
    Word::command("result", "TEXT", "Ends the game with a result that is no count, such as W+T"),
];

/// Whether `entry` does something in the game, and so ends the opening settings.
pub(super) fn is_command(entry: &Entry) -> bool {
    WORDS.iter().any(|word| !word.is_setting && entry.is(word.name))
}

//! The settings and commands of Go.

use banmen_sheet::{Entry, Word};

use crate::RuleSet;
use crate::game::DETAILS;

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
    Word::setting(
        "clock",
        "KIND TIME...",
        "Each player's time: `absolute 10m`, `fischer 5m 10s` or `byo-yomi 10m 5x30s`",
    )
    .or("none"),
    Word::setting("seed", "N", "Makes the built-in engine's dice repeatable"),
    Word::switch(
        "record",
        "This is another program's record: rules and komi left unsaid are only assumed",
    )
    .or("false"),
    Word::command("play", "[COLOUR] POINT", "Plays a stone, such as `play D4`").choices(COLORS),
    Word::command("pass", "[COLOUR]", "Passes; two passes in a row end the game").choices(COLORS),
    Word::command("resign", "[COLOUR]", "Gives up the game").choices(COLORS),
    Word::command("undo", "", "Takes back the latest move, edit or resignation"),
    Word::command("dead", "POINT...|none", "Marks these chains as dead, and all others as alive")
        .choices(&["none"]),
    Word::command("force", "[COLOUR] POINT", "Plays a stone even if the rules forbid it")
        .choices(COLORS),
    Word::command("result", "TEXT", "Ends the game with a result that is no count, such as W+T"),
    Word::command(
        "time_left",
        "COLOUR SECONDS [PERIODS]",
        "Notes what a player's clock shows; periods are given once in byo-yomi",
    )
    .choices(COLORS),
    Word::command("comment", "TEXT", "Adds a line to this position's comment"),
    Word::command("no_comment", "", "Takes this position's comment away"),
    Word::command(
        "mark",
        "SIGN POINT...",
        "Marks points; `none` rubs out all that is drawn on them",
    )
    .choices(&["triangle", "square", "circle", "cross", "selected", "dim", "none"]),
    Word::command("label", "POINT TEXT", "Writes on a point"),
    Word::command("line", "POINT POINT", "Draws a line"),
    Word::command("arrow", "POINT POINT", "Draws an arrow"),
    Word::command("info", "NAME TEXT", "A detail of the game, such as `info date 1846-09-11`")
        .choices(&DETAIL_NAMES),
    Word::command("sgf", "PROPERTIES", "Any other SGF properties of this step, such as `BM[1]`"),
    Word::command("variation", "", "The lines up to `end` are in place of the last step"),
    Word::command("end", "", "Closes a variation"),
    Word::command("step", "", "Begins a step that is no move, for a set-up or a comment"),
    Word::command(
        "goto",
        "N [AT/WAY...]",
        "Goes to step N; `goto 57 40/2` takes the second way at step 40",
    ),
    Word::command("promote", "", "Makes the line that leads here the main one"),
    Word::command("delete", "", "Cuts off this step and all that follows it"),
    Word::command(
        "study",
        "",
        "Opens on the study screen; play now only adds variations to what is above",
    ),
    Word::command(
        "keep_moves",
        "",
        "Opens to be played on; `undo` now only steps back over what is above, and its result stays",
    ),
];

const DETAIL_NAMES: [&str; DETAILS.len()] = {
    let (mut names, mut index) = ([""; DETAILS.len()], 0);
    while index < names.len() {
        names[index] = DETAILS[index].0;
        index += 1;
    }
    names
};

/// Whether `entry` only says something about a position. Such a line may stand among the opening
/// settings.
pub fn is_note(entry: &Entry) -> bool {
    ["comment", "mark", "label", "line", "arrow", "info", "sgf", "time_left"]
        .iter()
        .any(|name| entry.is(name))
}

/// Whether `entry` does something in the game, and so ends the opening settings.
pub(super) fn is_command(entry: &Entry) -> bool {
    WORDS.iter().any(|word| !word.is_setting && entry.is(word.name)) && !is_note(entry)
}

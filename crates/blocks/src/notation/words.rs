//! The settings and commands of a falling-block sheet.

use banmen_sheet::Word;

use crate::{Goal, Mode};

const KEYS: &[&str] = &["left", "right", "down"];

/// Every setting and command that a falling-block sheet can hold, besides the common ones.
pub const WORDS: &[Word] = &[
    Word::setting("rule", "RULE", "The rule set")
        .or("modern")
        .choices(&["modern", "teteris", "classic", "league"]),
    Word::setting("mode", "MODE", "What the game is played for; `cheese` is `dig`")
        .or("marathon")
        .choices(Mode::NAMES),
    Word::setting("sprint_lines", "N", "The lines of a sprint, 1 to 10,000").or("40"),
    Word::setting("cheese_rows", "N", "The rows of cheese to dig, 1 to 10,000").or("18"),
    Word::setting("messiness", "PERCENT", "How often the hole moves, in cheese and survival")
        .or("100"),
    Word::setting("survival_rate", "N", "Rows of garbage a minute in survival, 1 to 600").or("30"),
    Word::switch("duel", "Versus between two people, as on one keyboard").or("false"),
    Word::setting("against", "TEXT", "Who plays the other well, in versus"),
    Word::setting("width", "N", "The well's columns, 4 to 64").or("the diagram's, else 10"),
    Word::setting("height", "N", "The well's rows, 4 to 200").or("20"),
    Word::setting("queue", "PIECES", "Dealt first, beginning with the piece in play"),
    Word::setting("seed", "N", "Decides the pieces after the queue").or("0; a live game draws one"),
    Word::setting("dealt", "N", "How many of the seed's pieces to pass over").or("0"),
    Word::setting("held", "PIECE", "The held piece, or `none`"),
    Word::setting("piece", "P FACING X Y", "The piece in play by its centre: `T north 4 19`"),
    Word::setting("level", "N", "The starting level").or("1"),
    Word::setting("gravity", "MS", "The time a row takes: 0 for no falling, or `curve`")
        .or("curve"),
    Word::switch("warp", "A blocked sideways move slips into the next fall or turn, in teteris")
        .or("false"),
    Word::setting(
        "das",
        "MS",
        "From pressing left or right to the first repeat; `8f` is in frames",
    )
    .or("140"),
    Word::setting("arr", "MS", "Between repeats; 0 slides to the wall").or("20"),
    Word::setting("soft_drop", "MS", "Between rows while down is held; 0 is instant").or("20"),
    Word::setting("das_cut", "MS", "How long repeats rest after a rotation or a new piece").or("0"),
    Word::setting("combo", "N", "Clears in a row just before the start").or("0"),
    Word::switch(
        "back_to_back",
        "The last clear was four rows or a spin; a number says how many in a row",
    )
    .or("false"),
    Word::setting("goal", "CLEAR", "Makes the sheet a drill that this clear solves")
        .choices(Goal::NAMES),
    Word::setting("comment", "TEXT", "A note that the screen shows"),
    Word::setting("kicks", "TABLE", "The kicks of every turn")
        .choices(&["srs", "srs-plus", "none"]),
    Word::setting(
        "kick",
        "PIECES FROM TO X,Y...",
        "One turn's kicks: `kick I north east 1,0 -2,0`; `;` parts several",
    ),
    Word::switch("rotate_180", "There are half turns"),
    Word::setting("spins", "KIND", "Which spins count")
        .choices(&["none", "t-spins", "all-mini", "all"]),
    Word::setting("attack_plain", "N N N N", "The attack of one to four rows"),
    Word::setting("attack_mini", "N N N N", "The same by a mini spin"),
    Word::setting("attack_spin", "N N N N", "The same by a full spin"),
    Word::setting("attack_back_to_back", "N", "What back-to-back adds"),
    Word::setting(
        "attack_combo",
        "N...|multiply",
        "What each clear in a row adds, or a quarter more each",
    ),
    Word::setting("attack_perfect", "only|plus N", "A perfect clear's attack, alone or as well"),
    Word::setting("attack_dig", "N", "What a quad or a spin through garbage adds"),
    Word::setting(
        "attack_rise",
        "SECONDS RATE|off",
        "From then on attacks grow by RATE each second",
    ),
    Word::setting("surge", "N|off", "The least charge that a broken back-to-back run sends"),
    Word::setting("garbage_cap", "N", "The most rows that rise after one lock"),
    Word::setting("garbage_delay", "MS", "How long garbage waits before it can rise"),
    Word::setting(
        "garbage_opening",
        "PIECES",
        "For so many pieces an attack can cancel twice its size",
    ),
    Word::setting("previews", "N", "The pieces shown ahead, 0 to 7"),
    Word::setting("holding", "HOW", "How often a piece can be held")
        .choices(&["once", "never", "always"]),
    Word::setting("randomiser", "KIND", "Where pieces come from").choices(&[
        "bag",
        "double-bag",
        "random",
    ]),
    Word::setting("entry", "low|high", "Where pieces appear, and so what loses")
        .choices(&["low", "high"]),
    Word::setting("lock_delay", "MS", "From landing to the lock"),
    Word::setting("lock_resets", "N", "How many moves put the lock off"),
    Word::setting("clear_delay", "MS", "How long full rows stay"),
    Word::setting("entry_delay", "MS", "From any lock to the next piece"),
    Word::command("left", "[N]", "Moves one column left, N times"),
    Word::command("right", "[N]", "Moves one column right, N times"),
    Word::command("down", "[N]", "Moves one row down, N times"),
    Word::command("cw", "[N]", "Rotates clockwise, N times"),
    Word::command("ccw", "[N]", "Rotates anticlockwise, N times"),
    Word::command("flip", "[N]", "Rotates by 180, N times"),
    Word::command("drop", "", "Drops the piece and locks it"),
    Word::command("hold", "", "Swaps the piece with the held one"),
    Word::command("wait", "MS", "Lets time pass; nothing else does"),
    Word::command("press", "KEY", "Holds left, right or down, which then repeats").choices(KEYS),
    Word::command("release", "KEY", "Lets a held key go").choices(KEYS),
    Word::command("undo", "", "Takes back the last piece or change by hand"),
    Word::command("redo", "", "Plays again what was taken back"),
    Word::command(
        "paint",
        "X Y TILE",
        "Fills a cell, counted from 0 at the bottom left; `.` empties",
    ),
    Word::command("unranked", "", "Keeps the game out of the best scores"),
    Word::command("give_up", "", "Ends the game as lost"),
    Word::command("garbage", "ROWS HOLE", "An attack arrives, with its hole in this column"),
    Word::command(
        "rival",
        "MOVE; MOVE...",
        "Moves in the other well of versus, which has its own `wait`s",
    ),
];

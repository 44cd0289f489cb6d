//! The keys that each set has until the user says otherwise.

use banmen_blocks::Action;

use super::{Command, KeySet, Seek};

/// A command with its name in the settings, its label on the screen, and its usual keys.
pub(super) type Usual = (Command, &'static str, &'static str, &'static str);

const MODERN: &[Usual] = &[
    (Command::Act(Action::Left), "left", "Move left", "Left"),
    (Command::Act(Action::Right), "right", "Move right", "Right"),
    (Command::Act(Action::Down), "down", "Soft drop", "Down"),
    (Command::Act(Action::Drop), "drop", "Drop", "Space"),
    (Command::Act(Action::Cw), "cw", "Turn clockwise", "Up x"),
    (Command::Act(Action::Ccw), "ccw", "Turn anticlockwise", "z"),
    (Command::Act(Action::Flip), "flip", "Half turn", "a"),
    (Command::Act(Action::Hold), "hold", "Hold", "c"),
];

const TETERIS: &[Usual] = &[
    (Command::Act(Action::Left), "left", "Move left", "Left h Ctrl-b"),
    (Command::Act(Action::Right), "right", "Move right", "Right l Ctrl-f"),
    (Command::Act(Action::Down), "down", "Move down", "Down j Ctrl-n"),
    (Command::Act(Action::Cw), "cw", "Turn clockwise", "Up k Ctrl-p Enter"),
    (Command::Act(Action::Ccw), "ccw", "Turn anticlockwise", "Space Tab"),
];

const CLASSIC: &[Usual] = &[
    (Command::Act(Action::Left), "left", "Move left", "Left"),
    (Command::Act(Action::Right), "right", "Move right", "Right"),
    (Command::Act(Action::Down), "down", "Move down", "Down"),
    (Command::Act(Action::Cw), "cw", "Turn", "Enter"),
];

const BLOCKS: &[Usual] = &[
    (Command::Pause, "pause", "Pause", "p Esc"),
    (Command::Restart, "restart", "Start again", "r"),
    (Command::Undo, "undo", "Practice: undo", "u"),
    (Command::Redo, "redo", "Practice: redo", "y"),
    (Command::Edit, "paint", "Practice: paint the board", "e"),
    (Command::Queue, "queue", "Practice: set the queue", "n"),
    (Command::Gravity, "gravity", "Practice: gravity on or off", "g"),
];

const BOT: &[Usual] = &[
    (Command::Hint, "hint", "Practice: hint", "h"),
    (Command::Solve, "solve", "Practice: perfect clear?", "s"),
];

/// Letters begin a coordinate, so no command has one.
const GO: &[Usual] = &[
    (Command::Pass, "pass", "Pass", "Ctrl-p"),
    (Command::Undo, "undo", "Undo, or play on", "Backspace Ctrl-u"),
    (Command::Edit, "edit", "Edit the board", "Tab"),
    (Command::Hint, "hint", "Hint", "!"),
    (Command::Chances, "chances", "Ownership and chances", "%"),
    (Command::Count, "count", "Count both ways", "="),
    (Command::Pause, "menu", "Menu", "Esc"),
];

const REPLAY: &[Usual] = &[
    (Command::Pause, "pause", "Pause or run", "Space p"),
    (Command::Seek(Seek::Back), "back", "Back a piece or a move", "Left"),
    (Command::Seek(Seek::Forward), "forward", "On a piece or a move", "Right"),
    (Command::Seek(Seek::FarBack), "far_back", "Back ten seconds or moves", "PageUp Comma"),
    (Command::Seek(Seek::FarForward), "far_forward", "On ten seconds or moves", "PageDown ."),
    (Command::Seek(Seek::Start), "start", "To the start", "Home"),
    (Command::Seek(Seek::End), "end", "To the end", "End"),
    (Command::Seek(Seek::OtherVariation), "variation", "Next variation", "Down v Tab"),
    (Command::Faster, "faster", "Faster", "+ = Up"),
    (Command::Slower, "slower", "Slower", "-"),
    (Command::TakeOver, "take_over", "Take over from here", "Enter t"),
];

const CONSOLE: Usual = (Command::Console, "console", "Console", ":");
const HELP: Usual = (Command::Help, "help", "Help", "? F1");
const QUIT: Usual = (Command::Quit, "quit", "Quit", "q");

impl KeySet {
    pub(super) fn usual(self) -> Vec<Usual> {
        match self {
            Self::Modern => [MODERN, BLOCKS, BOT, &[CONSOLE, HELP, QUIT]].concat(),
            Self::Teteris => [TETERIS, BLOCKS, &[CONSOLE, HELP, QUIT]].concat(),
            Self::Classic => [CLASSIC, BLOCKS, &[CONSOLE, HELP, QUIT]].concat(),
            Self::Go => [GO, &[CONSOLE, HELP, (QUIT.0, QUIT.1, QUIT.2, "Ctrl-q")]].concat(),
            Self::Replay => [REPLAY, &[HELP, QUIT]].concat(),
        }
    }
}

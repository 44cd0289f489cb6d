//! The keys that each set has until the user says otherwise.

use banmen_blocks::Action;

use super::KeySet;
use crate::command::{Begin, Command, Notation, Page, Play, Study, Watch};

#[derive(Clone, Debug)]
pub(crate) struct Usual {
    pub(crate) command: Command,
    /// Its name in a `key` line.
    pub(crate) name: &'static str,
    /// The id of its label.
    pub(crate) label: &'static str,
    pub(super) keys: &'static str,
}

const fn key(
    command: Command,
    name: &'static str,
    label: &'static str,
    keys: &'static str,
) -> Usual {
    Usual { command, name, label, keys }
}

const fn act(action: Action, label: &'static str, keys: &'static str) -> Usual {
    key(Command::Play(Play::Act(action)), action.name(), label, keys)
}

const MODERN: &[Usual] = &[
    act(Action::Left, "key-left", "Left"),
    act(Action::Right, "key-right", "Right"),
    act(Action::Down, "key-soft-drop", "Down"),
    act(Action::Drop, "key-hard-drop", "Space"),
    act(Action::Cw, "key-cw", "Up x"),
    act(Action::Ccw, "key-ccw", "z"),
    act(Action::Flip, "key-180", "a"),
    act(Action::Hold, "key-hold", "c"),
];

const TETERIS: &[Usual] = &[
    act(Action::Left, "key-left", "Left h Ctrl-b"),
    act(Action::Right, "key-right", "Right l Ctrl-f"),
    act(Action::Down, "key-down", "Down j Ctrl-n"),
    act(Action::Cw, "key-cw", "Up k Ctrl-p Enter"),
    act(Action::Ccw, "key-ccw", "Space Tab"),
];

const CLASSIC: &[Usual] = &[
    act(Action::Left, "key-left", "Left"),
    act(Action::Right, "key-right", "Right"),
    act(Action::Down, "key-down", "Down"),
    act(Action::Cw, "key-rotate", "Enter"),
];

const fn second(
    action: Action,
    name: &'static str,
    label: &'static str,
    keys: &'static str,
) -> Usual {
    key(Command::Play(Play::Second(action, None)), name, label, keys)
}

const DUEL: &[Usual] = &[
    act(Action::Left, "key-left", "a"),
    act(Action::Right, "key-right", "d"),
    act(Action::Down, "key-soft-drop", "s"),
    act(Action::Drop, "key-hard-drop", "w"),
    act(Action::Cw, "key-cw", "v"),
    act(Action::Ccw, "key-ccw", "c"),
    act(Action::Flip, "key-180", "b"),
    act(Action::Hold, "key-hold", "x"),
    second(Action::Left, "second_left", "key-second-left", "Left"),
    second(Action::Right, "second_right", "key-second-right", "Right"),
    second(Action::Down, "second_down", "key-second-down", "Down"),
    second(Action::Drop, "second_drop", "key-second-drop", "Up"),
    second(Action::Cw, "second_cw", "key-second-cw", "."),
    second(Action::Ccw, "second_ccw", "key-second-ccw", "Comma"),
    second(Action::Flip, "second_flip", "key-second-flip", "/"),
    second(Action::Hold, "second_hold", "key-second-hold", "m"),
    key(Command::Play(Play::Pause), "pause", "key-pause", "Esc"),
];

const CHAT: &[Usual] = &[key(Command::Open(Page::Chat), "chat", "key-chat", "/")];

const BLOCKS: &[Usual] = &[
    key(Command::Play(Play::Pause), "pause", "key-pause", "p Esc"),
    key(Command::Restart, "restart", "start-again", "r"),
    key(Command::Play(Play::Undo), "undo", "key-practice-undo", "u"),
    key(Command::Play(Play::Redo), "redo", "key-practice-redo", "y"),
    key(Command::Play(Play::Edit), "paint", "key-practice-paint", "e"),
    key(Command::Open(Page::Queue), "queue", "key-practice-queue", "n"),
    key(Command::Play(Play::Gravity), "gravity", "key-practice-gravity", "g"),
];

const BOT: &[Usual] = &[
    key(Command::Play(Play::Hint), "hint", "key-practice-hint", "h"),
    key(Command::Play(Play::Solve), "solve", "key-practice-solve", "s"),
    key(Command::Play(Play::NextSolution), "solutions", "key-practice-solutions", "l"),
    key(Command::Play(Play::PreviousSolution), "previous_solution", "key-solution-before", "k"),
    key(Command::Play(Play::Peek), "peek", "key-practice-peek", "o"),
    key(Command::Begin(Begin::Training(None)), "train", "train-this", "t"),
];

/// Letters begin a coordinate, so no command has one.
const GO: &[Usual] = &[
    key(Command::Play(Play::Pass), "pass", "pass", "Ctrl-p"),
    key(Command::Play(Play::Undo), "undo", "key-go-undo", "Backspace Ctrl-u"),
    key(Command::Play(Play::Edit), "edit", "key-go-edit", "Tab"),
    key(Command::Play(Play::Hint), "hint", "key-go-hint", "!"),
    key(Command::Play(Play::Chances), "chances", "key-go-chances", "%"),
    key(Command::Score, "count", "key-go-count", "="),
    key(Command::Study(Study::Review), "review", "review-game", "Ctrl-r"),
    key(Command::Play(Play::Genmove), "genmove", "key-go-genmove", ">"),
    key(Command::Watch(Watch::Faster), "faster", "key-go-faster", "]"),
    key(Command::Watch(Watch::Slower), "slower", "key-go-slower", "["),
    key(Command::Play(Play::Exchange), "exchange", "key-go-exchange", "|"),
    key(Command::Play(Play::Pause), "menu", "menu", "Esc"),
];

/// A replay's keys for these serve a study too.
pub(super) const STEPS: &[Usual] = &[
    key(Command::Watch(Watch::Back), "back", "key-back", "Left"),
    key(Command::Watch(Watch::Forward), "forward", "key-forward", "Right"),
    key(Command::Watch(Watch::FarBack), "far_back", "key-far-back", "PageUp Comma"),
    key(Command::Watch(Watch::FarForward), "far_forward", "key-far-forward", "PageDown ."),
    key(Command::Watch(Watch::Start), "start", "key-start", "Home"),
    key(Command::Watch(Watch::End), "end", "key-end", "End"),
];

const REPLAY: &[Usual] = &[
    key(Command::Play(Play::Pause), "pause", "key-run", "Space p"),
    key(Command::Watch(Watch::OtherVariation), "variation", "key-variation", "Down v Tab"),
    key(Command::Watch(Watch::Faster), "faster", "key-faster", "+ = Up"),
    key(Command::Watch(Watch::Slower), "slower", "key-slower", "-"),
    key(Command::Watch(Watch::TakeOver), "take_over", "key-take-over", "Enter t"),
    key(Command::Study(Study::Review), "review", "coach", "c Ctrl-r"),
    key(Command::Study(Study::NextMistake), "next_mistake", "key-next-mistake", "> n"),
    key(Command::Study(Study::PreviousMistake), "previous_mistake", "key-mistake-before", "< b"),
];

/// Letters begin a coordinate here too.
const STUDY: &[Usual] = &[
    key(Command::Watch(Watch::OtherVariation), "variation", "key-variation", "Down"),
    key(
        Command::Study(Study::PreviousVariation),
        "previous_variation",
        "key-variation-before",
        "Up",
    ),
    key(Command::Study(Study::Review), "review", "review-game", "Ctrl-r"),
    key(Command::Study(Study::Analyse), "analyse", "analysis", "%"),
    key(Command::Play(Play::Chances), "estimate", "key-estimate", "="),
    key(Command::Study(Study::NextMistake), "next_mistake", "key-next-mistake", ">"),
    key(Command::Study(Study::PreviousMistake), "previous_mistake", "key-mistake-before", "<"),
    key(Command::Study(Study::TryAgain), "try_again", "try-again", "Ctrl-t Backspace"),
    key(Command::Watch(Watch::TakeOver), "take_over", "play-on", "Ctrl-l"),
    key(Command::Study(Study::Scroll(1)), "scroll", "key-scroll", "Tab"),
    key(Command::Study(Study::EditComment), "comment", "edit-comment", "Ctrl-e"),
    key(Command::Study(Study::Tool(None)), "tool", "key-tool", "*"),
    key(Command::Study(Study::Numbers), "numbers", "move-numbers", "Hash"),
    key(Command::Open(Page::Find), "find", "find", "/ Ctrl-f"),
    key(Command::Study(Study::Find(String::new())), "find_next", "key-find-next", "Ctrl-n"),
    key(Command::Play(Play::Pass), "pass", "pass", "Ctrl-p"),
    key(Command::Study(Study::Promote), "promote", "promote", "Ctrl-k"),
    key(Command::Study(Study::Delete), "delete", "delete", "Delete"),
    key(Command::Play(Play::Undo), "undo", "undo-change", "Ctrl-u Ctrl-z"),
    key(Command::Play(Play::Redo), "redo", "redo-change", "Ctrl-d"),
    key(Command::Study(Study::Guess), "guess", "guess-moves", "Ctrl-g"),
    key(Command::Play(Play::Hint), "hint", "key-go-hint", "!"),
    key(Command::Study(Study::NextGame), "next_game", "key-next-game", "]"),
    key(Command::Study(Study::PreviousGame), "previous_game", "key-game-before", "["),
    key(Command::Play(Play::Run), "run", "key-run", "Space"),
    key(Command::Watch(Watch::Faster), "faster", "key-faster", "Ctrl-Up"),
    key(Command::Watch(Watch::Slower), "slower", "key-slower", "Ctrl-Down"),
    key(Command::Play(Play::Pause), "menu", "menu", "Esc"),
];

const EVERYWHERE: &[Usual] = &[
    key(Command::Open(Page::Open), "open", "open", "Ctrl-o"),
    key(Command::Open(Page::Save), "save", "save", "Ctrl-s"),
    key(Command::Copy(Notation::Sheet), "copy", "copy-sheet", "Ctrl-y"),
    key(Command::Console, "console", "key-console", ":"),
    key(Command::Open(Page::Keys), "help", "key-help", "? F1"),
];

const QUIT: &[Usual] = &[key(Command::Quit, "quit", "quit", "q")];
const QUIT_GO: &[Usual] = &[key(Command::Quit, "quit", "quit", "Ctrl-q")];

impl KeySet {
    pub(crate) fn usual(self) -> Vec<&'static Usual> {
        let parts: &[&[Usual]] = match self {
            Self::Modern => &[MODERN, BLOCKS, BOT, EVERYWHERE, CHAT, QUIT],
            Self::Teteris => &[TETERIS, BLOCKS, EVERYWHERE, CHAT, QUIT],
            Self::Classic => &[CLASSIC, BLOCKS, EVERYWHERE, CHAT, QUIT],
            Self::Go => &[GO, EVERYWHERE, CHAT, QUIT_GO],
            Self::Duel => &[DUEL, EVERYWHERE, QUIT_GO],
            Self::Replay => &[STEPS, REPLAY, EVERYWHERE, QUIT],
            Self::Study => &[STEPS, STUDY, EVERYWHERE, QUIT_GO],
        };
        parts.iter().copied().flatten().collect()
    }
}

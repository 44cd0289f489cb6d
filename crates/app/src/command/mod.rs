//! The one vocabulary of keys, menus and typed lines.

mod table;

use std::fmt;
use std::path::PathBuf;

use banmen_blocks::{Action, Course, Mode, Rule};
use banmen_go::Color;
use banmen_sheet::{Entry, write};

pub(crate) use table::{CONSOLE_WORDS, screen_words};

use crate::keymap::KeySet;
use crate::training::Subject;
use crate::view::Tool;
use crate::{Code, Kind, Stroke};

/// Something that the user asks for. It displays as the line that the console takes for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// A setting or a move of a sheet.
    Line(Entry),
    Play(Play),
    Watch(Watch),
    Study(Study),
    Begin(Begin),
    Friend(Friend),
    Restart,
    /// To the title, keeping the game to be continued.
    Leave,
    Quit,
    Show,
    Score,
    /// About this word, or about all of them.
    Help(String),
    Open(Page),
    /// Back from the screen that is on top.
    Close,
    Console,
    Settings(Option<KeySet>),
    TryKeys,
    /// The next key goes to the binding with this index.
    Bind(KeySet, usize),
    /// Changes a setting, and stores it.
    Set(Entry),
    /// Changes a setting until the program ends.
    Default(Entry),
    /// Fills in a line of the form for a new game of Go.
    NewGo(Entry),
    /// Only the form makes this. A pasted line must never be able to start a program.
    AddEngine {
        name: String,
        command: String,
    },
    TestEngine(String),
    /// Opens the form for the engine of this name.
    EditEngine(String),
    RemoveEngine(String),
    GetNetwork,
    Load(PathBuf),
    Save(PathBuf),
    /// Saves over the file that the user was asked about.
    Replace,
    Folder(PathBuf),
    FileName(String),
    Copy(Notation),
    Paste,
    Export,
}

/// A command for the game being played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Play {
    Act(Action),
    /// The same from a key, which may be held.
    Key(Action, Code, Stroke),
    /// The same for the second player at one keyboard.
    Second(Action, Option<(Code, Stroke)>),
    KeyUp(Code),
    Pause,
    Resume,
    /// Starts the clock of a game that waits for its player.
    Ready,
    Undo,
    Redo,
    Hint,
    Solve,
    /// The same, with the pieces that are still out of sight.
    Peek,
    /// Shows the next perfect clear as outlines, or the one before.
    NextSolution,
    PreviousSolution,
    Gravity,
    Genmove,
    /// Begins or ends changing the board by hand.
    Edit,
    CancelEdit,
    Stone(String, Option<Color>),
    SwitchTurn,
    /// Plays on the point of this name, or turns its chain over in a count.
    Choose(String),
    Pass,
    Chances,
    /// Lets two engines play on or a record run, or stops them.
    Run,
    /// Shows or hides what passes between Banmen and its engines.
    Exchange,
}

/// A command that concerns a room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Friend {
    /// Makes a room for a new game of this kind, or else for the position on show.
    Invite(Option<Kind>),
    Join(String),
    Say(String),
    CopyLink,
    Swap,
    Agree,
    Decline,
}

/// A command for the study screen. In a game of Go it opens that screen first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Study {
    Analyse,
    Review,
    NextMistake,
    PreviousMistake,
    TryAgain,
    Guess,
    Problem,
    Numbers,
    /// This tool, or else the next one.
    Tool(Option<Tool>),
    /// Rubs out what is drawn on the point of this name.
    Erase(String),
    Promote,
    Delete,
    /// Goes to the next step that has this point or these words; if empty, the last that were sought.
    Find(String),
    EditComment,
    /// Replaces the comment.
    Rewrite(String),
    /// Turns the comment by this many pages.
    Scroll(i32),
    PreviousVariation,
    /// The game of the collection with this index.
    Game(usize),
    NextGame,
    PreviousGame,
    /// Brings back the unsaved changes that were found for the file.
    Restore,
    Discard,
}

/// A command for the replay being watched, or the record being studied.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Watch {
    Back,
    Forward,
    FarBack,
    FarForward,
    Start,
    End,
    /// To this percentage of its length.
    Seek(f64),
    OtherVariation,
    /// Along the continuation with this index.
    Branch(usize),
    Faster,
    Slower,
    TakeOver,
}

/// What to start.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Begin {
    Blocks,
    Mode(Mode),
    /// Versus for two at one keyboard.
    Duel,
    Go,
    /// The drill with this index.
    Drill(usize),
    /// A round of this, or else of the diagram that is open.
    Training(Option<Subject>),
    Problems,
    Unfinished,
    /// The replay of the record with this name, or else of the game being played.
    Replay(Option<String>),
}

/// A list of choices, or a form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Title,
    Modes,
    ModeOptions,
    Drills,
    Openers,
    NewGo,
    Friend,
    Room,
    Chat,
    Scores(Option<(Rule, Course)>),
    /// The page with this index, or else the first, counted afresh.
    Progress(Option<usize>),
    Records,
    Paused,
    Results,
    Keys,
    Queue,
    GoSettings,
    NewEngine,
    Details,
    Games,
    /// Whether to bring back unsaved changes to the file that has just been opened.
    Restore,
    Find,
    Open,
    Save,
    /// Whether to save over another game.
    Replace,
    /// Whether to leave a game in progress.
    Quit,
}

#[cfg(test)]
impl Page {
    pub(crate) const ALL: [Self; 26] = [
        Self::Friend,
        Self::Room,
        Self::Chat,
        Self::Title,
        Self::Modes,
        Self::ModeOptions,
        Self::Progress(None),
        Self::Drills,
        Self::Openers,
        Self::NewGo,
        Self::Scores(None),
        Self::Records,
        Self::Paused,
        Self::Results,
        Self::Keys,
        Self::Queue,
        Self::GoSettings,
        Self::NewEngine,
        Self::Details,
        Self::Games,
        Self::Restore,
        Self::Find,
        Self::Open,
        Self::Save,
        Self::Replace,
        Self::Quit,
    ];
}

/// What a game can be copied as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Sheet,
    Fumen,
    Sgf,
    Link,
}

impl Notation {
    pub(crate) const ALL: [Self; 4] = [Self::Sheet, Self::Fumen, Self::Sgf, Self::Link];

    pub(crate) fn name(self) -> &'static str {
        ["sheet", "fumen", "sgf", "link"][self as usize]
    }
}

/// The sheet's line `name value`, for any name but `fen`.
pub(crate) fn entry(name: &str, value: impl ToString) -> Entry {
    Entry::flag(name, &value.to_string()).expect("only a fen can be refused")
}

impl From<Play> for Command {
    fn from(play: Play) -> Self {
        Self::Play(play)
    }
}

impl From<Watch> for Command {
    fn from(watch: Watch) -> Self {
        Self::Watch(watch)
    }
}

impl From<Study> for Command {
    fn from(study: Study) -> Self {
        Self::Study(study)
    }
}

impl From<Friend> for Command {
    fn from(friend: Friend) -> Self {
        Self::Friend(friend)
    }
}

impl From<Begin> for Command {
    fn from(begin: Begin) -> Self {
        Self::Begin(begin)
    }
}

impl From<Page> for Command {
    fn from(page: Page) -> Self {
        Self::Open(page)
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, value) = match self {
            Self::Line(entry) => return entry.fmt(f),
            Self::Play(Play::Act(action) | Play::Key(action, ..)) => (action.name(), String::new()),
            Self::Play(Play::Second(action, _)) => ("second", action.name().to_owned()),
            Self::Friend(Friend::Invite(kind)) => {
                ("invite", kind.map_or("", Kind::name).to_owned())
            }
            Self::Friend(Friend::Join(link)) => ("join", link.clone()),
            Self::Friend(Friend::Say(text)) => ("say", text.clone()),
            Self::Begin(Begin::Duel) => ("begin", "duel".to_owned()),
            Self::Play(Play::KeyUp(_)) => ("release", String::new()),
            Self::Play(Play::Stone(point, stone)) => {
                ("stone", format!("{point} {}", stone.map_or("none", Color::word)))
            }
            Self::Play(Play::Choose(point)) => ("choose", point.clone()),
            Self::Watch(Watch::Seek(percent)) => ("seek", percent.to_string()),
            Self::Watch(Watch::Branch(index)) => ("branch", (index + 1).to_string()),
            Self::Study(Study::Tool(tool)) => ("tool", tool.map_or("", Tool::name).to_owned()),
            Self::Study(Study::Erase(point)) => ("erase", point.clone()),
            Self::Study(Study::Find(text)) if text.is_empty() => ("find_next", String::new()),
            Self::Study(Study::Find(text)) => ("find", text.clone()),
            Self::Study(Study::Rewrite(text)) => ("set_comment", text.clone()),
            Self::Study(Study::Scroll(pages)) => ("scroll", pages.to_string()),
            Self::Study(Study::Game(index)) => ("games", (index + 1).to_string()),
            Self::Open(Page::Games) => ("games", String::new()),
            Self::Open(Page::Find) => ("find", String::new()),
            Self::Begin(Begin::Blocks) => ("begin", "blocks".to_owned()),
            Self::Begin(Begin::Go) => ("begin", "go".to_owned()),
            Self::Begin(Begin::Mode(mode)) => ("begin", mode.name().to_owned()),
            Self::Begin(Begin::Drill(index)) => ("drill", (index + 1).to_string()),
            Self::Begin(Begin::Training(subject)) => {
                ("train", subject.as_ref().map(Subject::name).unwrap_or_default())
            }
            Self::Begin(Begin::Replay(name)) => ("replay", name.clone().unwrap_or_default()),
            Self::Help(topic) => ("help", topic.clone()),
            Self::Open(Page::Scores(table)) => {
                let table = table.map(|(rule, course)| format!("{} {course}", rule.name()));
                ("scores", table.unwrap_or_default())
            }
            Self::Open(Page::Progress(page)) => {
                ("progress", page.map(|it| (it + 1).to_string()).unwrap_or_default())
            }
            Self::Open(Page::NewGo) => ("new_go", String::new()),
            Self::Open(Page::Open) => ("open", String::new()),
            Self::Open(Page::Save) => ("save", String::new()),
            Self::Settings(set) => ("settings", set.map_or("", KeySet::name).to_owned()),
            Self::Bind(set, index) => {
                ("bind", format!("{} {}", set.name(), set.usual()[*index].name))
            }
            Self::Set(entry) => ("set", entry.to_string()),
            Self::Default(entry) => ("default", entry.to_string()),
            Self::NewGo(entry) => ("new_go", entry.to_string()),
            Self::AddEngine { .. } => ("add_engine", String::new()),
            Self::GetNetwork => ("get_network", String::new()),
            Self::TestEngine(name) => ("test_engine", name.clone()),
            Self::EditEngine(name) => ("edit_engine", name.clone()),
            Self::RemoveEngine(name) => ("remove_engine", name.clone()),
            Self::Load(path) => ("load", path.display().to_string()),
            Self::Save(path) => ("save", path.display().to_string()),
            Self::Folder(path) => ("folder", path.display().to_string()),
            Self::FileName(name) => ("file_name", name.clone()),
            Self::Copy(notation) => ("copy", notation.name().to_owned()),
            bare => (table::name_of(bare), String::new()),
        };
        f.write_str(name)?;
        if value.is_empty() { Ok(()) } else { write!(f, " {}", write::quote(&value)) }
    }
}

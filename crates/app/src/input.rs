//! What a front end or a host tells the app.

use crate::{Key, Reply};

/// One thing that has happened.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// The deadline has come.
    Time,
    /// A key.
    Key(Key, Stroke),
    /// The mouse, over a part of the view.
    Pointer(Target, Gesture),
    /// The mouse wheel, by this many notches toward the user.
    Wheel(i32),
    /// Pasted text.
    Paste(String),
    /// Text that an input method has finished, for the field that is being typed in.
    Text(String),
    /// Text that an input method is still composing. It is empty once there is none.
    Composing(String),
    /// A command, as the console takes it.
    Line(String),
    /// A file was dropped on the window.
    Dropped(std::path::PathBuf),
    /// The player cannot see or reach the game: focus is lost, or the screen is too small.
    Interrupted,
    /// The front end reports releases from now on, so that keys can be held.
    KeysRelease,
    /// The front end is a window, which shows effects frame by frame.
    InWindow,
    /// The front end is a window in a web page, which has this address. It has no folders, starts no
    /// program and never ends.
    InPage(String),
    /// Whether the player is using fingers, rather than keys and a mouse.
    ByTouch(bool),
    /// The program is to end: the window was closed, or a signal came.
    Close,
    /// What came of an [`Effect`](crate::Effect).
    Reply(Reply),
}

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It went down, and a release will follow.
    Press,
    /// The system repeats it while it is down.
    Repeat,
    /// It came up.
    Release,
    /// It was pressed or repeated, on a terminal that tells no more than that.
    Tap,
}

/// A part of the view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// Nothing in particular.
    Nothing,
    /// An item of the dialog.
    Item(usize),
    /// The arrow that lowers an item's value.
    Less(usize),
    /// The arrow that raises an item's value.
    More(usize),
    /// One of the key hints.
    Hint(usize),
    /// A cell of the player's well.
    Cell(banmen_blocks::Cell),
    /// A point of the Go board.
    Point(banmen_go::Point),
    /// A replay's timeline or a study's graph, this far along from 0 to 1.
    Timeline(f32),
    /// A step of a study's tree.
    Step(banmen_go::Step),
    /// One of a study's tools.
    Tool(crate::view::Tool),
    /// The comment beside a Go board.
    Note,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// It moved with no button down.
    Hover,
    /// Its main button went down.
    Click,
    /// Its other button went down.
    OtherClick,
    /// It moved with a button down.
    Drag,
}

impl Input {
    /// The key, unless it is coming up.
    pub(crate) fn typed(&self) -> Option<Key> {
        match *self {
            Self::Key(key, stroke) if stroke != Stroke::Release => Some(key),
            _ => None,
        }
    }

    /// The key, if it has just gone down.
    pub(crate) fn pressed(&self) -> Option<Key> {
        self.typed().filter(|_| !matches!(self, Self::Key(_, Stroke::Repeat)))
    }
}

//! What the app asks its host to do, and what comes back.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use banmen_blocks::{Action, Placed};
use banmen_go::{Grid, Move, Point};
use banmen_language::{Language, Message};
use banmen_sound::Cue;

use crate::{Attempt, Dial, Dialled, Game, Kind, Opened, Progress, Score, Scores, Solutions};

/// Something that needs a file, a thread or a process.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Effect {
    /// End the program.
    Quit,
    /// Think about this, and reply with the same id.
    Ask(u64, Question),
    /// The answer with this id is no longer wanted.
    Cancel(u64),
    /// Read a game, and reply with it.
    Load(Source, Purpose),
    /// Another game begins. It came from a file of these bytes, if there are any.
    Begin(Arc<[u8]>),
    /// Write a game to a file, with the comments of the sheet that it came from. If the file holds
    /// some other game, a host may leave it and reply [`Reply::Occupied`].
    Save(PathBuf, Game, Arc<str>),
    /// The same, now that the user has agreed to lose the other game.
    Replace(PathBuf, Game, Arc<str>),
    /// Keep the game's record.
    Record(Record),
    /// Append sheet text to the log. The line console prints it too.
    Log(String),
    /// Tell the line console's user of a fault.
    Warn(String),
    /// Put this line into the user's settings, with [`Settings::edit`](crate::Settings::edit).
    Set(String),
    /// Take the lines that set what this one does out of them, with [`Settings::unset`](crate::Settings::unset).
    Unset(String),
    /// Reply with the best scores.
    ReadScores,
    /// Reply with the names of the latest records.
    ListRecords,
    /// Reply with [`Reply::Progress`], now or once the records have been counted.
    CountGames,
    /// Reply with whether there is an unfinished game.
    FindUnfinished,
    /// Reply with [`Reply::Draft`] if the game of this index in this file has an unsaved study.
    FindDraft(PathBuf, usize),
    /// Reply with what this folder holds. An empty path is the working folder.
    ListFolder(PathBuf),
    /// Reply with [`Reply::Edited`] whenever another program saves this file, in place of any
    /// file that was named before.
    Watch(Option<PathBuf>),
    /// From now on, the engine of this name is started by this command line.
    DefineEngine(String, String),
    /// From now on, the built-in Go engine thinks with the network in this file, or with none.
    UseNetwork(Option<String>),
    /// Fetch the usual Go network, and reply with [`Reply::Network`] as that goes.
    GetNetwork,
    /// From now on, replies that are text should be in this language.
    Speak(Language),
    /// Play this, at a volume from 1 to 100.
    Sound(Cue, u8),
    /// Reach a room.
    Dial(Dial),
    /// Something for the front end, which a [`Driver`](crate::Driver) keeps from the host.
    Request(Request),
}

/// What only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Put this text on the clipboard.
    Copy(String),
    /// Send what the clipboard holds, as an [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Let the user choose a file, in a web page.
    PickFile,
    /// Give the user all that a web page has stored, as one file.
    Export,
}

/// A change to the record of the game being played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Record {
    /// A new record starts with this text. It counts as unfinished.
    Begin(Kind, String),
    /// More text.
    Append(String),
    /// Whether the game is over, or given up for another.
    Finished(bool),
    /// It is the one unsaved study of the game of this index in this file. While no record is being
    /// written, there is none.
    Draft(PathBuf, usize),
    /// It earned this score. Reply with the new table.
    Rank(Score),
    /// It was a round of training, which [`Scores::count`] counts. Reply with the new table.
    Trained(Attempt),
    /// Nothing more will be written.
    Close,
}

/// Where a game is read from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A file, or a fumen in place of its name.
    File(PathBuf),
    /// The record of this name.
    Record(String),
    /// The latest unfinished record, which the game then goes on being appended to.
    Unfinished,
}

/// What a game is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To play on from.
    Play,
    /// To go on with, in its own record.
    Continue,
    /// To watch.
    Replay,
}

/// Work for an engine, which is named as in the settings.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Question {
    /// Where the piece in play should go.
    BlockMove { game: Box<banmen_blocks::Game>, engine: String, level: u8 },
    /// Whether a perfect clear is still on, with the pieces that will really come.
    PerfectClear(Box<banmen_blocks::Game>),
    /// The perfect clears that the pieces in sight, and whatever can follow them, allow.
    Solutions(Box<banmen_blocks::Game>),
    /// What went wrong in a whole block game.
    BlockReview(Box<banmen_blocks::Game>),
    /// The move of the side whose turn it is.
    GoMove { game: Box<banmen_go::Game>, engine: String, level: u8 },
    /// The built-in engine's view of a position.
    GoStudy(Box<banmen_go::Game>),
    /// What the analyst of this name makes of a position. It answers again and again as it deepens,
    /// until it has done enough for the `effort` or is cancelled.
    GoAnalysis { game: Box<banmen_go::Game>, engine: String, effort: Effort },
    /// Which stones are dead.
    DeadStones(Box<banmen_go::Game>),
}

/// How far an analyst should go. Each knows how much that is for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Effort {
    /// Enough for one move of a whole game's review.
    Review,
    /// As far as is worth it for a position that someone is looking at.
    Deep,
}

/// An engine's answer.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Answer {
    /// A place for a piece and the moves that lock it there; or none.
    Placement(Option<(Placed, Vec<Action>)>),
    /// Perfect clears.
    Solutions(Solutions),
    /// A block game, piece by piece.
    Review(banmen_blocks_bot::Review),
    /// A Go move.
    Go(GoAdvice),
    /// An analysis, and whether it is the last answer to its question.
    Analysis { analysis: Box<banmen_go::Analysis>, is_final: bool },
    /// The dead stones.
    Dead(Vec<Point>),
}

/// What an engine makes of a Go position.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GoAdvice {
    /// Its move; `None` to resign.
    pub choice: Option<Move>,
    /// Black's chance to win, and who will own each point: from -1 for White to 1 for Black.
    pub outlook: Option<(f32, Grid<f32>)>,
}

/// What came of an effect.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Reply {
    /// The answer to a question, or why there is none.
    Answer(u64, Result<Answer, String>),
    /// A game that was read.
    Opened(Box<Opened>, Purpose),
    /// An unsaved study of the file that is open.
    Draft(Box<Opened>),
    /// The game that the watched file now holds.
    Edited(Box<Opened>),
    /// A line of GTP that has passed between Banmen and an engine that is playing.
    Exchange(Exchange),
    /// How the fetching of a network stands.
    Network(Download),
    /// News of a room.
    Dialled(Dialled),
    /// The best scores.
    Scores(Scores),
    /// The names of the latest records, newest first.
    Records(Vec<String>),
    /// What the records add up to.
    Progress(Box<Progress>),
    /// Whether there is a game to go on with.
    HasUnfinished(bool),
    /// This file was not saved over, because it holds another game.
    Occupied(PathBuf),
    /// What a folder holds.
    Folder(Folder),
    /// The game was saved, and the user should hear this.
    Saved(Message),
    /// Something else that the user should hear.
    Told(Message),
    /// A file was refused.
    Refused(banmen_sheet::Error),
    /// It worked, and the user should hear so.
    Done(String),
    /// It failed.
    Failed(String),
}

/// How the fetching of a file stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Download {
    /// So many percent have come.
    Reached(u8),
    /// It is in the file of this name.
    Done(String),
    /// It failed, for this reason.
    Failed(String),
}

/// One line of the talk with an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Exchange {
    Sent { engine: String, line: String },
    Received { engine: String, line: String },
}

/// A folder, as the screens for opening and saving list it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) folders: Vec<OsString>,
    pub(crate) files: Vec<OsString>,
}

impl Folder {
    /// The folder at `path`, with the names of the folders and files in it, in any order.
    pub fn new(path: PathBuf, mut folders: Vec<OsString>, mut files: Vec<OsString>) -> Self {
        for names in [&mut folders, &mut files] {
            names.sort_by_cached_key(|name| name.to_string_lossy().to_lowercase());
        }
        Self { path, folders, files }
    }
}

//! What a room and its guests say to each other, as the text of WebSocket messages.
//!
//! A message is lines of a sheet. It may begin with a head, which is a comment that holds JSON:
//! a [`Call`] from a guest, or [`News`] from the room. So all that a watcher hears is a record.
//!
//! ```text
//! #! {"act":4}
//! play black E5
//! ```

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// It changes when guests and rooms of different releases could misread each other.
pub const VERSION: u32 = 1;
/// Both wells wait this long whenever a round begins, or goes on after a drop.
pub const COUNTDOWN_MS: u64 = 1500;
const MARK: &str = "#! ";

/// A message with this `head` and these `lines`.
pub fn write(head: &impl Serialize, lines: &str) -> String {
    format!("{MARK}{}\n{lines}", serde_json::to_string(head).expect("a head is texts and numbers"))
}

/// The head of a message, if it has one, and its lines.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<(Option<T>, &str), serde_json::Error> {
    let Some(text) = text.strip_prefix(MARK) else { return Ok((None, text)) };
    let (head, lines) = text.split_once('\n').unwrap_or((text, ""));
    Ok((Some(serde_json::from_str(head)?), lines))
}

/// What a guest says. A message with no head is a block player's timed steps.
///
/// A number is the [`Status::changes`] that the player saw, so that nothing is done twice, or to
/// a position that they have not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Call {
    /// The first message. Its lines are the game, in case the room has none yet.
    Hello(Hello),
    /// For the next round or game.
    Ready,
    /// The two players change seats, before a game.
    Swap,
    /// Another name.
    Name(String),
    /// A line of chat.
    Say(String),
    /// Answered with [`News::Pong`].
    Ping,
    /// In Go, its one line is a `play`, `pass`, `resign` or `dead`.
    Act(u32),
    /// Asks to take a move back, or agrees to it; in a count, goes back to play.
    Undo(u32),
    /// Refuses a take-back.
    Decline,
    /// Agrees to the dead stones.
    Agree(u32),
    /// Gives up the seat, and any game in progress.
    Leave,
}

/// Who has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Hello {
    /// The guest's [`VERSION`].
    pub version: u32,
    /// Whoever says it again has the same seat. The guest makes it up, of 16 bytes or more.
    pub secret: String,
    /// What to call them.
    pub name: String,
    /// The code of the language for reasons.
    pub language: String,
    /// The rounds that win a match of blocks.
    pub first_to: u32,
    /// Whether they are coming back to a game, so that no other will do.
    pub is_back: bool,
}

impl Hello {
    /// With this `secret` and no name.
    pub fn new(secret: &str) -> Self {
        Self { version: VERSION, secret: secret.to_owned(), ..Self::default() }
    }
}

/// What a room says. A message with no head is steps in the wells: the first seat's, for a
/// watcher, and the other's as `rival` lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum News {
    /// Its lines are the whole game. `is_missed` if that ended while this player was away.
    Game { status: Status, is_missed: bool },
    /// Its lines are the latest of a game of Go, if there are any.
    Status(Status),
    /// The player's next `garbage` step, if they have taken `index` of them in this round.
    Attack { index: usize, rows: u32, hole: usize },
    /// A line of chat.
    Said { name: String, text: String },
    /// The answer to [`Call::Ping`].
    Pong,
    /// Why the last call was not carried out.
    Refused(String),
    /// Why the connection ends. Trying again will not help.
    Shut(String),
}

/// How a room stands, for one guest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Status {
    /// Their own seat, unless they watch.
    pub seat: Option<Seat>,
    /// Who sits in each.
    pub players: [Option<Player>; 2],
    /// How many watch.
    pub watchers: usize,
    /// What is going on.
    pub phase: Phase,
    /// How many rounds or games have begun.
    pub games: u32,
    /// In blocks, the rounds that win the match, and those that each seat has won.
    pub first_to: u32,
    #[allow(missing_docs)]
    pub won: [u32; 2],
    /// In Go, it counts every change of the position.
    pub changes: u32,
    /// The time that the present move has taken.
    pub used_ms: u64,
    /// Who asks to take a move back.
    pub asks_undo: Option<Seat>,
    /// Who has agreed to the dead stones.
    pub agreed: [bool; 2],
}

impl Status {
    /// Whether both players are connected.
    pub fn has_both(&self) -> bool {
        self.players.iter().all(|it| it.as_ref().is_some_and(|it| it.is_here))
    }

    /// Whether a round or a game has begun, and has no result yet.
    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Counting)
    }
}

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// Whoever came first: Black, in Go.
    First,
    /// White.
    Second,
}

impl Seat {
    /// Both.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// Its place in a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Its colour in Go.
    pub fn color(self) -> banmen_go::Color {
        banmen_go::Color::ALL[self.index()]
    }
}

impl std::ops::Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL[1 - self.index()]
    }
}

/// Someone in a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Player {
    pub name: String,
    pub is_here: bool,
    pub is_ready: bool,
}

/// What is going on in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Nothing has been played yet.
    #[default]
    Waiting,
    /// A round or a game. Both wells stand still while a player is away.
    Playing,
    /// Both have passed, and have yet to agree on the dead stones.
    Counting,
    /// It has a result.
    Over,
}

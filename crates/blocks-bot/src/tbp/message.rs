//! What the two ends say.

use std::fmt;
use std::str::FromStr;

use banmen_blocks::{Board, Game, Piece, Placed, Spin};
use banmen_sheet::text::shorten;
use serde_json::{Value, json};

use super::wire::{self, Field};

/// From the front end to the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// The usual rules, with a seven-bag.
    Rules,
    /// Think about this position.
    Start(Start),
    /// Answer now.
    Suggest,
    /// This was played.
    Play(Placed, Spin),
    /// This piece joins the queue.
    NewPiece(Piece),
    /// Forget the position.
    Stop,
    /// End the program.
    Quit,
    /// A type that this version does not know, which must be ignored.
    Unknown,
}

/// From the bot to the front end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Its name and version, sent unasked when it starts.
    Info(String, String),
    /// It accepts the rules.
    Ready,
    /// It refuses them, for this reason.
    Error(String),
    /// Its moves, best first, and how many positions it looked at, if it says.
    Suggestion(Vec<(Placed, Spin)>, Option<u64>),
    /// A type that this version does not know, which must be ignored.
    Unknown,
}

/// A position, as a bot is told it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The locked cells.
    pub board: Board,
    /// The held piece.
    pub hold: Option<Piece>,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    /// Locks in a row that have cleared something.
    pub combo: u32,
    /// Whether the last clear was a difficult one.
    pub back_to_back: bool,
    /// The difficult clears in a row before that one, under rules with a surge. This is Banmen's own attribute,
    /// `back_to_back_charge`, and is left out when it is 0.
    pub charge: u32,
    /// What the seven-bag holds after the queue, if there is one.
    pub bag: Option<Vec<Piece>>,
}

/// Why a line is not a message. It is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(pub(super) String);

impl Start {
    /// What the player of `game` can see.
    pub fn of(game: &Game) -> Self {
        Self {
            board: game.board().clone(),
            hold: game.held(),
            queue: crate::well::visible(game),
            combo: game.stats().combo,
            back_to_back: game.stats().back_to_back,
            charge: game.rules().surge_from().map_or(0, |_| game.stats().charge),
            bag: game.bag().map(<[Piece]>::to_vec),
        }
    }

    fn read(message: Field) -> Result<Self, Malformed> {
        let randomizer = message.get("randomizer");
        let bag = randomizer.get("bag_state").list(Field::piece).ok();
        Ok(Self {
            board: message.get("board").board()?,
            hold: message.get("hold").optional(Field::piece)?,
            queue: message.get("queue").list(Field::piece)?,
            combo: message.get("combo").optional(Field::number)?.unwrap_or(0).max(0) as u32,
            back_to_back: message.get("back_to_back").optional(Field::yes)?.unwrap_or(false),
            charge: message.get("back_to_back_charge").number().unwrap_or(0).max(0) as u32,
            bag: bag.filter(|_| randomizer.get("type").text() == Ok("seven_bag")),
        })
    }

    fn to_json(&self) -> Value {
        let letters =
            |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<Vec<_>>();
        let mut message = json!({
            "type": "start",
            "hold": self.hold.map(Piece::letter),
            "queue": letters(&self.queue),
            "combo": self.combo,
            "back_to_back": self.back_to_back,
            "board": wire::board(&self.board),
        });
        if self.charge > 0 {
            message["back_to_back_charge"] = self.charge.into();
        }
        if let Some(bag) = &self.bag {
            message["randomizer"] = json!({ "type": "seven_bag", "bag_state": letters(bag) });
        }
        message
    }
}

fn parse(line: &str) -> Result<Value, Malformed> {
    serde_json::from_str(line)
        .map_err(|_| Malformed(format!("`{}` is not JSON", shorten(line.trim(), 60))))
}

impl FromStr for Request {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Self, Malformed> {
        let value = parse(line)?;
        let message = Field::whole(&value);
        Ok(match message.get("type").text()? {
            "rules" => Self::Rules,
            "start" => Self::Start(Start::read(message)?),
            "suggest" => Self::Suggest,
            "play" => {
                message.get("move").placement().map(|(placed, spin)| Self::Play(placed, spin))?
            }
            "new_piece" => Self::NewPiece(message.get("piece").piece()?),
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            _ => Self::Unknown,
        })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules => json!({ "type": "rules", "randomizer": "seven_bag" }),
            Self::Start(start) => start.to_json(),
            Self::Suggest => json!({ "type": "suggest" }),
            Self::Play(placed, spin) => {
                json!({ "type": "play", "move": wire::placement(*placed, *spin) })
            }
            Self::NewPiece(piece) => json!({ "type": "new_piece", "piece": piece.letter() }),
            Self::Stop => json!({ "type": "stop" }),
            Self::Quit => json!({ "type": "quit" }),
            Self::Unknown => json!({ "type": "banmen_unknown" }),
        }
        .fmt(f)
    }
}

impl FromStr for Reply {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Self, Malformed> {
        let value = parse(line)?;
        let message = Field::whole(&value);
        let text = |name| shorten(message.get(name).text().unwrap_or(""), 100);
        Ok(match message.get("type").text()? {
            "info" => Self::Info(text("name"), text("version")),
            "ready" => Self::Ready,
            "error" => Self::Error(text("reason")),
            "suggestion" => Self::Suggestion(
                message.get("moves").list(Field::placement)?,
                value["move_info"]["nodes"].as_u64(),
            ),
            _ => Self::Unknown,
        })
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Info(name, version) => json!({
                "type": "info",
                "name": name,
                "version": version,
                "author": name,
                "features": ["randomizer", "move_info"],
            }),
            Self::Ready => json!({ "type": "ready" }),
            Self::Error(reason) => json!({ "type": "error", "reason": reason }),
            Self::Suggestion(moves, nodes) => {
                let moves: Vec<Value> =
                    moves.iter().map(|&(placed, spin)| wire::placement(placed, spin)).collect();
                let info = nodes.map_or(json!({}), |nodes| json!({ "nodes": nodes }));
                json!({ "type": "suggestion", "moves": moves, "move_info": info })
            }
            Self::Unknown => json!({ "type": "banmen_unknown" }),
        }
        .fmt(f)
    }
}

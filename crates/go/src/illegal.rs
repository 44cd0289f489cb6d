//! Why the rules say no.

use banmen_sheet::limits;

use crate::{Color, Coordinates, Point};

/// A move or an edit that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The board has no such point.
    #[error("is off the board")]
    OffBoard(Point),
    /// A stone is there already.
    #[error("is occupied")]
    Occupied(Point),
    /// The stone's chain would have no liberty, and it captures nothing.
    #[error("would be suicide: it captures nothing and has no liberty")]
    Suicide(Point),
    /// It takes back a ko at once.
    #[error("retakes the ko at once: play elsewhere first")]
    Ko(Point),
    /// It brings back an earlier board, under rules that forbid that.
    #[error("would repeat an earlier position (superko)")]
    Superko(Point),
    /// An edit or a diagram leaves this stone's chain without a liberty.
    #[error("would be in a chain with no liberty")]
    NoLiberty(Point),
    /// This player has resigned.
    #[error("{0} has resigned: undo that to play on")]
    Resigned(Color),
    /// The record is as long as it may be.
    #[error("a game may have at most {} moves", limits::GO_STEPS)]
    TooLong,
}

impl Illegal {
    /// The point that the refusal is about.
    pub fn point(self) -> Option<Point> {
        match self {
            Illegal::OffBoard(at)
            | Illegal::Occupied(at)
            | Illegal::Suicide(at)
            | Illegal::Ko(at)
            | Illegal::Superko(at)
            | Illegal::NoLiberty(at) => Some(at),
            Illegal::Resigned(_) | Illegal::TooLong => None,
        }
    }

    /// A whole sentence, such as `E5 is occupied`.
    pub fn explain(self, coordinates: Coordinates) -> String {
        match self.point() {
            Some(point) => format!("{} {self}", coordinates.name(point)),
            None => self.to_string(),
        }
    }
}

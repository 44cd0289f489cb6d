//! Why the rules say no.

use banmen_language::{Message, msg};
use banmen_sheet::limits;

use crate::{Color, Coordinates, Point};

/// A move or an edit that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The board has no such point.
    OffBoard(Point),
    /// A stone is there already.
    Occupied(Point),
    /// The stone's chain would have no liberty, and it captures nothing.
    Suicide(Point),
    /// It takes back a ko at once.
    Ko(Point),
    /// It brings back an earlier board, under rules that forbid that.
    Superko(Point),
    /// An edit or a diagram leaves this stone's chain without a liberty.
    NoLiberty(Point),
    /// This player has resigned.
    Resigned(Color),
    /// The record is as long as it may be.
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
        self.explanation(coordinates).to_string()
    }

    /// The same, in any language.
    pub fn explanation(self, coordinates: Coordinates) -> Message {
        match self.point() {
            Some(point) => {
                msg!("illegal-at", point = coordinates.name(point), why = self.message())
            }
            None => self.message(),
        }
    }

    pub(crate) fn message(self) -> Message {
        match self {
            Illegal::OffBoard(_) => msg!("illegal-off-board"),
            Illegal::Occupied(_) => msg!("illegal-occupied"),
            Illegal::Suicide(_) => msg!("illegal-suicide"),
            Illegal::Ko(_) => msg!("illegal-ko"),
            Illegal::Superko(_) => msg!("illegal-superko"),
            Illegal::NoLiberty(_) => msg!("illegal-no-liberty"),
            Illegal::Resigned(color) => msg!("illegal-resigned", color = color.title()),
            Illegal::TooLong => msg!("illegal-too-long", most = limits::GO_STEPS),
        }
    }
}

impl std::fmt::Display for Illegal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

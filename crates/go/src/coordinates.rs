//! The names of points.

use banmen_language::{Message, msg};

use crate::{Move, Point, Size};

/// Column letters skip `I`.
const LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// Which end of the board row 1 is at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowOrder {
    /// Row 1 is at the bottom, as in GTP and most books.
    #[default]
    BottomUp,
    /// Row 1 is at the top.
    TopDown,
}

impl RowOrder {
    /// `bottom-up` or `top-down`.
    pub fn word(self) -> &'static str {
        match self {
            RowOrder::BottomUp => "bottom-up",
            RowOrder::TopDown => "top-down",
        }
    }
}

/// A way to name the points of one board.
///
/// ```
/// use banmen_go::{Coordinates, Point, RowOrder};
///
/// let size = "9".parse()?;
/// let lower_left = Coordinates { size, rows: RowOrder::TopDown }.point("C7")?;
/// assert_eq!(Coordinates::gtp(size).name(lower_left), "C3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    /// The board.
    pub size: Size,
    /// The way its rows count.
    pub rows: RowOrder,
}

/// A word that names no point of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPoint {
    /// It is not a letter and a number.
    Malformed,
    /// Its column is `I`.
    ColumnI,
    /// The board ends before it.
    OffBoard {
        /// The name, in capitals.
        name: String,
        /// The board.
        size: Size,
    },
}

impl BadPoint {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::Malformed => msg!("point-malformed"),
            Self::ColumnI => msg!("point-column-i"),
            Self::OffBoard { name, size } => {
                msg!("point-off-board", name = name, size = size.to_string())
            }
        }
    }
}

impl std::fmt::Display for BadPoint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl Coordinates {
    /// The names that GTP uses: row 1 at the bottom.
    pub fn gtp(size: Size) -> Coordinates {
        Coordinates { size, rows: RowOrder::BottomUp }
    }

    /// The column letters, from the left.
    pub fn letters(self) -> &'static str {
        &LETTERS[..usize::from(self.size.width())]
    }

    /// The label of the row that is `y` from the top.
    pub fn row_label(self, y: u8) -> u8 {
        match self.rows {
            RowOrder::BottomUp => self.size.height().saturating_sub(y),
            RowOrder::TopDown => y.saturating_add(1),
        }
    }

    /// A name such as `D4`.
    pub fn name(self, point: Point) -> String {
        let letter = LETTERS.chars().nth(usize::from(point.x)).unwrap_or('?');
        format!("{letter}{}", self.row_label(point.y))
    }

    /// The names of several points, with spaces between them.
    pub fn names(self, points: &[Point]) -> String {
        points.iter().map(|&point| self.name(point)).collect::<Vec<_>>().join(" ")
    }

    /// The name of the move's point, or `pass`.
    pub fn move_name(self, mv: Move) -> String {
        mv.point().map_or_else(|| "pass".to_owned(), |point| self.name(point))
    }

    /// Reads a name such as `D4`, in either case.
    pub fn point(self, name: &str) -> Result<Point, BadPoint> {
        let name = name.to_ascii_uppercase();
        let (letter, digits) = name.split_at_checked(1).ok_or(BadPoint::Malformed)?;
        if !(1..=3).contains(&digits.len()) || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return Err(BadPoint::Malformed);
        }
        let no_column = if letter == "I" { BadPoint::ColumnI } else { BadPoint::Malformed };
        let x = LETTERS.find(letter).ok_or(no_column)? as u8;
        let y = (0..self.size.height()).find(|&y| digits.parse() == Ok(self.row_label(y)));
        let point = y.map(|y| Point::new(x, y)).filter(|&point| self.size.contains(point));
        point.ok_or(BadPoint::OffBoard { name, size: self.size })
    }

    /// Reads a point's name or `pass`, in either case.
    pub fn parse_move(self, name: &str) -> Result<Move, BadPoint> {
        if name.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        self.point(name).map(Move::Play)
    }
}

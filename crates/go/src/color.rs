//! The two players.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use banmen_language::{Message, msg};

/// The colour of a stone or a player. `!color` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Drawn as `x`.
    Black,
    /// Drawn as `o`.
    White,
}

impl Color {
    /// Black, then White.
    pub const ALL: [Color; 2] = [Color::Black, Color::White];

    /// `Black` or `White`, in any language.
    pub fn title(self) -> Message {
        if self == Color::Black { msg!("black") } else { msg!("white") }
    }

    /// Reads `black`, `white`, `b` or `w`, in either case.
    pub fn parse(word: &str) -> Option<Color> {
        Color::ALL.into_iter().find(|color| {
            word.eq_ignore_ascii_case(color.word()) || word.eq_ignore_ascii_case(color.initial())
        })
    }

    /// `black` or `white`, as sheets and GTP write it.
    pub fn word(self) -> &'static str {
        self.pick("black", "white")
    }

    /// `B` or `W`, as results and SGF write it.
    pub fn initial(self) -> &'static str {
        self.pick("B", "W")
    }

    /// `x` or `o`, as diagrams draw it.
    pub fn symbol(self) -> char {
        self.pick('x', 'o')
    }

    fn pick<T>(self, black: T, white: T) -> T {
        match self {
            Color::Black => black,
            Color::White => white,
        }
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        self.pick(Color::White, Color::Black)
    }
}

/// `Black` or `White`, for sentences.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Black", "White"))
    }
}

/// One value for each player, indexed by [`Color`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByColor<T> {
    /// Black's value.
    pub black: T,
    /// White's value.
    pub white: T,
}

impl<T> ByColor<T> {
    /// Asks `value` about each player.
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        ByColor { black: value(Color::Black), white: value(Color::White) }
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        color.pick(&self.black, &self.white)
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        color.pick(&mut self.black, &mut self.white)
    }
}

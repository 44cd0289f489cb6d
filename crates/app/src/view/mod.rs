//! What is shown, said without cells or pixels.

mod figures;
mod goban;
mod palette;
mod well;

use std::ops::Range;

pub(crate) use figures::clock;
pub use goban::{Goban, Player, Spot};
pub use palette::{Hue, hue};
pub(crate) use well::EFFECT_MS;
pub use well::{Flash, Square, Well};

use crate::{Game, Key};

/// One frame.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The game, or the title.
    pub stage: Stage,
    /// A menu over it.
    pub dialog: Option<Dialog>,
    /// The console over it.
    pub console: Option<Console>,
    /// The most useful keys, most useful first. Clicking one presses it.
    pub hints: Vec<Hint>,
    /// A message, in place of the hints.
    pub notice: Option<Notice>,
    /// How far a replay has run, from 0 to 1.
    pub timeline: Option<f32>,
    /// The user's wishes.
    pub look: Look,
}

impl View {
    /// A game as it stands, with nothing around it: a picture.
    pub fn of(game: &Game) -> Self {
        let stage = match game {
            Game::Blocks(game) => Stage::Wells(vec![Well::live(game, false)]),
            Game::Go(game) => Stage::Goban(Goban::of(game).into()),
        };
        Self::from(stage)
    }

    /// Whether the keys go to a text field, so that an input method belongs there.
    pub fn has_text_field(&self) -> bool {
        self.console.is_some()
    }
}

impl From<Stage> for View {
    fn from(stage: Stage) -> Self {
        Self { stage, ..Self::default() }
    }
}

/// What fills the screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    /// Banmen's name.
    #[default]
    Title,
    /// The player's well, and in versus the rival's.
    Wells(Vec<Well>),
    /// A Go board.
    Goban(Box<Goban>),
}

/// Banmen's name in tiles, top row first, with the letters of their pieces.
pub const LOGO: [&str; 5] = [
    "ZZ...L..O..O.S...S.III.T..T",
    "Z.Z.L.L.OO.O.SS.SS.I...TT.T",
    "ZZ..LLL.O.OO.S.S.S.II..T.TT",
    "Z.Z.L.L.O..O.S...S.I...T..T",
    "ZZ..L.L.O..O.S...S.III.T..T",
];

/// The line beneath the name.
pub const MOTTO: &str = "盤面  falling blocks and Go";

/// A label and its figure.
pub type Fact = (&'static str, String);

/// A menu.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Dialog {
    /// Its heading.
    pub title: String,
    /// Figures above the items.
    pub facts: Vec<Fact>,
    /// What can be chosen.
    pub items: Vec<Item>,
    /// The item that the keys are on.
    pub selected: Option<usize>,
    /// A line beneath the items, about the selected one.
    pub note: String,
    /// Whether it stands to the left of the stage rather than over it.
    pub is_beside: bool,
}

impl Dialog {
    /// The items to show when there is room for only `room`: those around the selected one.
    pub fn visible(&self, room: usize) -> Range<usize> {
        let room = room.min(self.items.len());
        let start = self.selected.unwrap_or(0).saturating_sub(room / 2);
        let start = start.min(self.items.len() - room);
        start..start + room
    }
}

/// One row of a menu.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// What it is.
    pub label: String,
    /// What stands at its right.
    pub value: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
}

/// The console.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Console {
    /// What has been said, oldest first.
    pub lines: Vec<Notice>,
    /// The line being typed, before and after the cursor.
    pub typed: (String, String),
}

/// A key and what it does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The key that a click presses.
    pub key: Key,
    /// The key's name, or the names of a group of keys.
    pub name: String,
    /// What it does.
    pub label: &'static str,
}

impl Hint {
    pub(crate) fn new(key: impl Into<Key>, label: &'static str) -> Self {
        let key = key.into();
        Self { key, name: key.to_string(), label }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }
}

/// A line for the user, safe to show.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Notice {
    /// What it says.
    pub text: String,
    /// Whether something went wrong.
    pub is_fault: bool,
}

/// How the user wants things drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Tiles show the initial of their colour instead of the colour.
    pub bw: bool,
    /// The terminal draws box and circle glyphs double width.
    pub cjk_width: bool,
    /// The terminal's colours, if the user has said.
    pub colors: Option<Colors>,
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Colors {
    True,
    Indexed,
    Sixteen,
    None,
}

impl Colors {
    pub(crate) const NAMED: [(&str, Option<Self>); 5] = [
        ("auto", None),
        ("true", Some(Self::True)),
        ("256", Some(Self::Indexed)),
        ("16", Some(Self::Sixteen)),
        ("none", Some(Self::None)),
    ];
}

/// `text` broken at spaces into lines no wider than `room`, as `width` measures them. A word that
/// is wider than that is broken anywhere.
pub fn wrap(text: &str, room: f32, width: impl Fn(&str) -> f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for c in paragraph.chars() {
            line.push(c);
            if c != ' ' && width(&line) > room && line.len() > c.len_utf8() {
                let space = line.rfind(' ').filter(|&at| !line[..at].trim().is_empty());
                let rest = line.split_off(space.map_or(line.len() - c.len_utf8(), |at| at + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            }
        }
        lines.push(line);
    }
    lines
}

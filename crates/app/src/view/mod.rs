//! What is shown, said without cells or pixels.

mod color_blind;
mod figures;
mod goban;
mod invitation;
mod motion;
mod palette;
mod report;
mod study;
mod terms;
pub(crate) mod versus;
mod well;
mod wrap;

use std::ops::Range;

use banmen_blocks::Action;
use banmen_language::{Language, msg};

pub use figures::{Figure, Role};
pub(crate) use figures::{clear_name, clock, course_name, shortest_keys};
pub use goban::{Goban, Player, Spot};
pub(crate) use goban::{is_on_time, move_name};
pub use invitation::Invitation;
pub use motion::Motion;
pub(crate) use motion::danger;
pub use palette::{Hue, hue};
pub use report::{Chart, Report, Table};
pub(crate) use study::standing;
pub use study::{Graph, Plot, Study, Suggestion, Tool};
pub use terms::Term;
pub(crate) use well::EFFECT_MS;
pub use well::{Flash, Square, Well};
pub use wrap::wrap;

use crate::{Game, Key};

/// One frame.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The game, or the title.
    pub stage: Stage,
    /// A menu over it.
    pub dialog: Option<Dialog>,
    /// A page of figures. Where there is room, it takes the place of the stage and of all the dialog but its items.
    pub report: Option<Report>,
    /// A room's link. It stands with the dialog, in place of the stage.
    pub invitation: Option<Invitation>,
    /// The console over it.
    pub console: Option<Console>,
    /// The most useful keys, most useful first. Clicking one presses it.
    pub hints: Vec<Hint>,
    /// For fingers, the keys that move the piece. They can be held.
    pub pad: Vec<(Action, Hint)>,
    /// A message, in place of the hints.
    pub notice: Option<Notice>,
    /// How far a replay has run, from 0 to 1.
    pub timeline: Option<f32>,
    /// Where on it the mistakes are, and a colour for each.
    pub timeline_marks: Vec<(f32, Hue)>,
    /// The user's wishes.
    pub look: Look,
}

impl View {
    /// A game as it stands, with nothing around it: a picture.
    pub fn of(game: &Game) -> Self {
        Self::in_language(game, Language::English)
    }

    /// The same, with its words in `language`.
    pub fn in_language(game: &Game, language: Language) -> Self {
        let stage = match game {
            Game::Blocks(game) => {
                let well = Well::still(game, language).lit(game, false, language);
                Stage::Wells(versus::wells(well, game, false, language))
            }
            Game::Go(game) => Stage::Goban(Goban::worded(game, language).into()),
        };
        Self { look: Look { language, ..Look::default() }, ..stage.into() }
    }

    /// Whether the keys go to a text field, so that an input method belongs there.
    pub fn has_text_field(&self) -> bool {
        self.console.is_some() || self.dialog.as_ref().is_some_and(|dialog| dialog.takes_text)
    }

    /// The line beneath Banmen's name.
    pub fn motto(&self) -> &'static str {
        self.look.language.label("motto")
    }

    /// What to show in its place on a screen that `has` fewer columns or rows than it `needs`.
    pub fn too_small(&self, needs: (u16, u16), has: (u16, u16)) -> String {
        let size = |(columns, rows)| format!("{columns}x{rows}");
        msg!("too-small", needs = size(needs), has = size(has)).text(self.look.language)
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

/// The line beneath the name, in English.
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
    /// The item in the middle of a long list, so that rows do not move under a pointer.
    pub(crate) scrolled_to: Option<usize>,
    /// A line beneath the items, about the selected one.
    pub note: String,
    /// Whether it stands to the left of the stage rather than over it.
    pub is_beside: bool,
    /// Whether it is a list of files, which wants more room than a menu and keeps one size.
    pub is_roomy: bool,
    /// In place of items, lines that are being written: what is before the cursor, and after it.
    pub text: Option<(String, String)>,
    pub(crate) takes_text: bool,
}

impl Dialog {
    /// The items to show when there is room for only `room`. The selected one is among them.
    pub fn visible(&self, room: usize) -> Range<usize> {
        let (room, selected) = (room.min(self.items.len()), self.selected.unwrap_or(0));
        let around = |item: usize| {
            let start = item.saturating_sub(room / 2).min(self.items.len() - room);
            start..start + room
        };
        self.scrolled_to.map(around).filter(|it| it.contains(&selected)).unwrap_or(around(selected))
    }

    /// The `rows` of its text around the cursor, [wrapped](wrap) to `room`. The cursor's row is in
    /// two parts, and the others have no second.
    pub fn text_rows(
        &self,
        rows: usize,
        room: f32,
        width: impl Fn(&str) -> f32,
    ) -> Vec<(String, Option<String>)> {
        const CURSOR: char = '\0';
        let text = self.text.iter().map(|(before, after)| format!("{before}{CURSOR}{after}"));
        let lines = wrap(&text.collect::<String>(), room, |line| width(&line.replace(CURSOR, "")));
        let last = lines.iter().position(|line| line.contains(CURSOR)).unwrap_or(0);
        let parts = |line: String| match line.split_once(CURSOR) {
            Some((before, after)) => (before.to_owned(), Some(after.to_owned())),
            None => (line, None),
        };
        lines.into_iter().skip((last + 1).saturating_sub(rows)).take(rows).map(parts).collect()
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
    /// While the value is being typed, the byte of it that the cursor stands before.
    pub cursor: Option<usize>,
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
    /// Whether it is the user's own line, shown again.
    pub is_typed: bool,
}

/// How the user wants things drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Tiles show the initial of their colour instead of the colour.
    pub bw: bool,
    /// Colours are those for colour-blind players. Draw a tile in [`Look::tile_hue`].
    pub color_blind: bool,
    /// The terminal draws box and circle glyphs double width.
    pub cjk_width: bool,
    /// The terminal's colours, if the user has said.
    pub colors: Option<Colors>,
    /// The language that the view's words are in.
    pub language: Language,
    /// Fingers are in use: the front end shows the hints and the pad as buttons.
    pub is_touch: bool,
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

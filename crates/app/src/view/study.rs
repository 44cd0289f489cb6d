//! What a study adds to a Go board: an analyst's suggestions, the graph, the tree and the tools.

use banmen_go::{Outlook, Point, Twig};
use banmen_language::{Message, msg};

use super::Hue;

/// What stands beside a board that is being studied.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Study {
    /// The tree around the present step. It is empty while it would give an answer away.
    pub twigs: Vec<Twig>,
    /// How the game went, once an analyst has said something about it.
    pub graph: Option<Graph>,
    /// What a click on the board does, unless that is to answer a question.
    pub tool: Option<Tool>,
}

/// Black's prospects from the start of a game to its end.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Graph {
    /// Evenly spaced; `None` where the analyst has yet to look.
    pub plots: Vec<Option<Plot>>,
    /// The index of the one that is on show.
    pub here: usize,
    /// The lead at the top edge, in points.
    pub range: f32,
    /// What the top edge and the bottom one stand for, such as `B+20`.
    pub edges: [String; 2],
}

/// One position in a graph.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plot {
    /// How Black stands.
    pub outlook: Outlook,
    /// The colour of the mistake that led to it, if one did.
    pub mistake: Option<Hue>,
}

/// A move that the analyst has tried. Its figures are those of the player who would make it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// Where it is.
    pub point: Point,
    /// The points that it loses, beside the best.
    pub loss: f32,
    /// The colour of that loss.
    pub hue: Hue,
    /// The lead after it, such as `+2.5`; empty if the analyst gives none.
    pub lead: String,
    /// The chance to win after it, such as `61%`.
    pub chance: String,
}

/// What a click on the board of a study does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tool {
    #[default]
    Move,
    Black,
    White,
    Triangle,
    Square,
    Circle,
    Cross,
    Letter,
    Number,
    Line,
    Arrow,
    Erase,
}

impl Tool {
    /// Each of them, in the order in which they are offered.
    pub const ALL: &[Self] = &[
        Self::Move,
        Self::Black,
        Self::White,
        Self::Triangle,
        Self::Square,
        Self::Circle,
        Self::Cross,
        Self::Letter,
        Self::Number,
        Self::Line,
        Self::Arrow,
        Self::Erase,
    ];

    pub(crate) const NAMES: &[&str] = &[
        "move", "black", "white", "triangle", "square", "circle", "cross", "letter", "number",
        "line", "arrow", "erase",
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn title(self) -> Message {
        Message::new(format!("tool-{}", self.name()))
    }
}

/// Who is ahead and by how much, such as `B+2.5, Black 61%`.
pub(crate) fn standing(outlook: Outlook) -> Message {
    let chance = format!("{:.0}", outlook.winrate * 100.0);
    match outlook.lead.map(|lead| (lead >= 0.0, format!("{:.1}", lead.abs()))) {
        Some((true, points)) => msg!("black-leads", points = points, chance = chance),
        Some((false, points)) => msg!("white-leads", points = points, chance = chance),
        None => msg!("black-chance", chance = chance),
    }
}

//! What an engine makes of a position, whichever engine it is.

use crate::{Color, Grid, Move};

/// A loss of this many points is a mistake, worth stopping at.
const MISTAKE: f32 = 3.0;
/// An engine that gives no lead is taken to value a whole game at this many points.
const POINTS_OF_A_GAME: f32 = 30.0;

/// One opinion of one position. All its figures are Black's.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// How the position stands.
    pub outlook: Outlook,
    /// The playouts or visits behind it.
    pub visits: u64,
    /// The moves that it has tried, best first.
    pub candidates: Vec<Candidate>,
    /// Who will own each point: from -1 for White to 1 for Black.
    pub ownership: Option<Grid<f32>>,
}

/// How Black stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outlook {
    /// The chance to win, from 0 to 1.
    pub winrate: f32,
    /// The lead in points, komi included, if the engine gives one.
    pub lead: Option<f32>,
}

/// A move that an engine has tried.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// The playouts or visits behind it.
    pub visits: u64,
    /// How the position stands after it.
    pub outlook: Outlook,
    /// The play that it expects, beginning with this move.
    pub line: Vec<Move>,
}

impl Outlook {
    /// With this chance and lead for Black.
    pub fn new(winrate: f32, lead: Option<f32>) -> Self {
        Self { winrate, lead }
    }

    /// The points that `mover` gives up by going from this to `after`; never less than none.
    pub fn loss(self, after: Self, mover: Color) -> f32 {
        let fall = match self.lead.zip(after.lead) {
            Some((before, after)) => before - after,
            None => (self.winrate - after.winrate) * POINTS_OF_A_GAME,
        };
        (if mover == Color::Black { fall } else { -fall }).max(0.0)
    }
}

impl Candidate {
    /// The first move of `line`, or a pass if that is empty.
    pub fn new(line: Vec<Move>, visits: u64, outlook: Outlook) -> Self {
        Self { mv: line.first().copied().unwrap_or(Move::Pass), visits, outlook, line }
    }
}

impl Analysis {
    /// The move that it would play.
    pub fn best(&self) -> Option<Move> {
        self.candidates.first().map(|candidate| candidate.mv)
    }

    /// The points that `mover` lost here by `played`, which led to the position that stands as
    /// `after`. The engine's own choice loses none.
    pub fn loss(&self, mover: Color, played: Move, after: Outlook) -> f32 {
        if self.best() == Some(played) { 0.0 } else { self.outlook.loss(after, mover) }
    }

    /// Whether a move that loses this many points is a mistake.
    pub fn is_mistake(loss: f32) -> bool {
        loss >= MISTAKE
    }
}

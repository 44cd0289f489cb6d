//! One thing that happens in a game, other than time passing.

use crate::{Action, Board, Cell, Delay, Piece, Placed, Tile, Timing};

/// One line of a game's history.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A move, made once.
    Tap(Action),
    /// A key goes down: the move is made, and repeats if it is left, right or down.
    Press(Action),
    /// A key comes up.
    Release(Action),
    /// An attack arrives: this many rows, with their hole in this column.
    Garbage(u32, usize),
    /// One cell is filled or emptied.
    Paint(Cell, Option<Tile>),
    /// The locked cells are replaced.
    Board(Board),
    /// These are dealt next, beginning with a new piece in play.
    Queue(Vec<Piece>),
    /// The held piece is replaced.
    Held(Option<Piece>),
    /// The piece in play is replaced.
    Piece(Placed),
    /// A row takes this many milliseconds; 0 for no falling, and `None` for the rule set's curve.
    Gravity(Option<u32>),
    /// The starting level, to which each ten lines add one.
    Level(u32),
    /// Whether a blocked sideways move can slip.
    Warp(bool),
    /// A new [`Handling::das`](crate::Handling::das).
    Das(u32),
    /// A new [`Handling::arr`](crate::Handling::arr).
    Arr(u32),
    /// A new [`Handling::soft_drop`](crate::Handling::soft_drop).
    SoftDrop(u32),
    /// Any time of the handling, fractions too.
    Timing(Timing, Delay),
    /// The player has had help, so the game does not rank.
    Unranked,
    /// The game ends as if the well had filled.
    GiveUp,
}

impl Step {
    /// The step that sets a time. Whole milliseconds have steps of their own.
    pub(crate) fn timing(timing: Timing, delay: Delay) -> Self {
        match (timing, delay.as_whole()) {
            (Timing::Das, Some(ms)) => Self::Das(ms),
            (Timing::Arr, Some(ms)) => Self::Arr(ms),
            (Timing::SoftDrop, Some(ms)) => Self::SoftDrop(ms),
            _ => Self::Timing(timing, delay),
        }
    }

    /// Whether it changes the position by hand. `undo` takes back one of these, or one piece.
    pub(crate) fn is_edit(&self) -> bool {
        use Step::*;
        matches!(self, Paint(..) | Board(_) | Queue(_) | Held(_) | Piece(_))
    }

    /// Whether its line can also stand among a sheet's opening settings.
    pub(crate) fn is_setting(&self) -> bool {
        use Step::*;
        !matches!(
            self,
            Tap(_) | Press(_) | Release(_) | Garbage(..) | Paint(..) | Unranked | GiveUp
        )
    }

    /// Whether a game that holds it can still rank.
    pub(crate) fn is_fair(&self) -> bool {
        use Step::*;
        matches!(self, Tap(_) | Press(_) | Release(_) | Das(_) | Arr(_) | SoftDrop(_) | Timing(..))
    }
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self::Tap(action)
    }
}

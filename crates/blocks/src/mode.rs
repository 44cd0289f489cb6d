//! What a game is played for, and how it can end.

use crate::course::Sizes;
use crate::rule::Curve;
use crate::{Clear, Piece, Rule, Spin};

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Until the well is full.
    #[default]
    Marathon,
    /// So many lines, against the clock.
    Sprint,
    /// Two minutes, for points.
    Ultra,
    /// Through rows of messy garbage, against the clock.
    Dig,
    /// No gravity, and no lock until the piece is dropped.
    Practice,
    /// Each piece to a marked place, with the fewest keys.
    Finesse,
    /// Against a bot, at a steady speed.
    Versus,
    /// A bot plays.
    Watch,
    /// Against garbage that comes at a set rate, for as long as possible.
    Survival,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Dig,
        Self::Practice,
        Self::Finesse,
        Self::Versus,
        Self::Watch,
        Self::Survival,
    ];

    pub(crate) const NAMES: &[&str] = &[
        "marathon", "sprint", "ultra", "dig", "practice", "finesse", "versus", "watch", "survival",
    ];

    /// Its name in a sheet.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The lines that finish it at its usual size. A game goes by its [`Course`](crate::Course).
    pub const fn line_target(self) -> Option<u32> {
        match self {
            Self::Sprint => Some(Sizes::USUAL.sprint_lines),
            Self::Dig => Some(Sizes::USUAL.cheese_rows),
            _ => None,
        }
    }

    /// The milliseconds that it lasts, if they are limited.
    pub const fn time_limit(self) -> Option<u64> {
        if matches!(self, Self::Ultra) { Some(120_000) } else { None }
    }

    /// Whether it can be played only under guideline rules, such as `modern` and `league`.
    pub const fn needs_modern(self) -> bool {
        matches!(self, Self::Finesse | Self::Versus | Self::Watch | Self::Survival)
    }

    /// The milliseconds a row that it has in place of the rule set's curve.
    pub(crate) const fn gravity(self, rule: Rule) -> Option<u32> {
        match self {
            Self::Practice | Self::Finesse | Self::Watch => Some(0),
            _ if !rule.traits().is_guideline => None,
            Self::Versus | Self::Survival if !matches!(rule.traits().curve, Curve::Margin) => {
                Some(1000)
            }
            _ => None,
        }
    }
}

/// The clear that solves a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Goal {
    TSpinSingle,
    TSpinDouble,
    TSpinTriple,
    Quad,
    PerfectClear,
}

impl Goal {
    /// Every goal.
    pub const ALL: &[Self] =
        &[Self::TSpinSingle, Self::TSpinDouble, Self::TSpinTriple, Self::Quad, Self::PerfectClear];

    pub(crate) const NAMES: &[&str] =
        &["t-spin-single", "t-spin-double", "t-spin-triple", "quad", "perfect-clear"];

    /// Its name in a sheet.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether a lock of `piece` that makes `clear` meets it.
    pub fn is_met_by(self, piece: Piece, clear: Clear) -> bool {
        let spin_of = |lines| piece == Piece::T && clear.spin == Spin::Full && clear.lines == lines;
        match self {
            Self::TSpinSingle => spin_of(1),
            Self::TSpinDouble => spin_of(2),
            Self::TSpinTriple => spin_of(3),
            Self::Quad => clear.lines >= 4,
            Self::PerfectClear => clear.perfect,
        }
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The stack reached the top.
    ToppedOut,
    /// The mode's lines were cleared, or its time ran out.
    Finished,
    /// The drill's goal was met.
    Solved,
    /// The drill's pieces ran out first.
    Missed,
}

//! What a lock achieves, and what that is worth.

use std::fmt;

use crate::rule::Scoring;
use crate::{Attack, Placed, Rule, Streak};

/// How a piece came into its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// Not by a spin.
    #[default]
    None,
    /// By a lesser spin: a T with only one corner filled beside its point, or any piece that is stuck.
    Mini,
    /// By a full spin.
    Full,
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clear {
    /// The rows cleared, which may be none.
    pub lines: u32,
    /// The spin.
    pub spin: Spin,
    /// Whether it is a difficult clear that follows another.
    pub back_to_back: bool,
    /// The clears in a row before this one.
    pub combo: u32,
    /// Whether it left the board empty.
    pub perfect: bool,
}

impl Clear {
    /// Whether it starts or keeps a back-to-back run: four rows, or a spin that clears.
    pub const fn is_difficult(self) -> bool {
        self.lines >= 4 || self.lines > 0 && !matches!(self.spin, Spin::None)
    }

    /// The rows of garbage that it sends under the modern rule.
    pub fn attack(self) -> u32 {
        let streak = Streak { hard_clears: self.back_to_back.into(), ..Streak::default() };
        Rule::Modern.rules().attack(self, streak).total()
    }

    pub(crate) fn points(self, scoring: Scoring, level: u32) -> u64 {
        match scoring {
            Scoring::Guideline => u64::from(self.modern_points()) * u64::from(level),
            Scoring::Lines => self.lines.into(),
            Scoring::Doubling => self.lines.checked_sub(1).map_or(0, |more| 100 << more.min(32)),
        }
    }

    fn modern_points(self) -> u32 {
        let base = self.by_lines(match self.spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 500, 800],
            Spin::Full => [400, 800, 1200, 1600, 1600],
        });
        let perfect = [0, 800, 1200, 1800, if self.back_to_back { 3200 } else { 2000 }];
        let perfect = if self.perfect { self.by_lines(perfect) } else { 0 };
        base + if self.back_to_back { base / 2 } else { 0 } + 50 * self.combo + perfect
    }

    /// A drawn board can hold full rows, so that more than four clear at once.
    fn by_lines(self, table: [u32; 5]) -> u32 {
        table[self.lines.min(4) as usize]
    }
}

/// Its name, such as "T-spin double"; nothing for a plain lock.
impl fmt::Display for Clear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spin = ["", "Mini T-spin", "T-spin"][self.spin as usize];
        let lines = ["", "Single", "Double", "Triple", "Quad"][self.lines.min(4) as usize];
        match (spin, lines) {
            (only, "") | ("", only) => f.write_str(only),
            _ => write!(f, "{spin} {}", lines.to_lowercase()),
        }
    }
}

/// A piece that has locked. A screen makes its effects from the latest one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Lock {
    /// When, in milliseconds of game time.
    pub at: u64,
    /// Where.
    pub placed: Placed,
    /// The rows that it filled, lowest first.
    pub rows: Vec<usize>,
    /// What it achieved.
    pub clear: Clear,
    /// What that sends, before any waiting garbage is cancelled.
    pub attack: Attack,
    /// The back-to-back clears in a row after it.
    pub charge: u32,
    /// Whether time locked it, rather than the player.
    pub by_itself: bool,
    /// Whether fewer keys would have put it there.
    pub finesse_fault: bool,
    /// How many fewer.
    pub extra_keys: u32,
    /// The rows that a hard drop took it down.
    pub dropped_rows: u32,
    /// What [`Stats::sent`](crate::Stats::sent) was before its attack.
    pub sent_before: u32,
}

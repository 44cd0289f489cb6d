//! The perfect clears from a position, as an engine tells them to the app.

use banmen_blocks::{Board, Placed};

/// The answer to [`Question::Solutions`](crate::Question::Solutions).
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Solutions {
    pub(crate) solved: usize,
    pub(crate) total: usize,
    pub(crate) count: Option<usize>,
    pub(crate) plans: Vec<Plan>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Plan {
    pub(crate) drawing: Board,
    pub(crate) queues: usize,
    pub(crate) next: Placed,
}

impl Solutions {
    /// So many of the `total` queues that can come are `solved`, by a `count` of solutions if that is known.
    pub fn new(solved: usize, total: usize, count: Option<usize>) -> Self {
        Self { solved, total: total.max(1), count, plans: Vec::new() }
    }

    /// Adds the next likeliest: its pieces in colour, the `queues` that it serves, and where it begins.
    pub fn push(&mut self, drawing: Board, queues: usize, next: Placed) {
        self.plans.push(Plan { drawing, queues, next });
    }

    /// `queues` as a percentage of all, which is 0 or 100 only if it is exactly that.
    pub(crate) fn percent(&self, queues: usize) -> String {
        match queues {
            0 => "0".into(),
            all if all == self.total => "100".into(),
            some => format!("{:.1}", (100.0 * some as f64 / self.total as f64).clamp(0.1, 99.9)),
        }
    }
}

//! The rules' turns, measured between the corners of a piece's bounding boxes.

use banmen_blocks::{Orientation, Piece, Rules};

use super::{Shapes, WIDTH};
use crate::well::Unsupported;

/// The most rows that a kick may move a piece. With more, a word would not hold a full well and the air above it.
pub(crate) const TALLEST_KICK: i32 = 6;

/// One turn of one orientation.
#[derive(Clone, Debug)]
pub(super) struct Turn {
    /// The orientation that it leads to.
    pub to: usize,
    /// The plain turn, then the kicks.
    pub tests: Vec<Test>,
}

/// How the corner moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Test {
    pub dx: i32,
    pub dy: i32,
    /// Whether it makes any T-spin a full one.
    pub is_deep: bool,
}

/// How far turns move a piece up and down, which says how much air a search needs above the stack.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Travel {
    /// The most that any test rises.
    pub climb: i32,
    /// The most that a turn sinks in the open air, where only a wall can block a test.
    pub dive: i32,
    /// The most by which a test lies under an earlier one that rises.
    pub span: i32,
    /// Whether a kick off a wall can change a piece's height.
    pub leaves_level: bool,
}

impl Turn {
    pub(super) fn new(
        rules: &Rules,
        piece: Piece,
        from: Orientation,
        to: Orientation,
    ) -> Result<Self, Unsupported> {
        let shapes = Shapes::of(piece);
        let [before, after] = [from, to].map(|facing| shapes.all[facing as usize].centre);
        let test = |kick: (i32, i32)| Test {
            dx: kick.0 + before.0 - after.0,
            dy: kick.1 + before.1 - after.1,
            is_deep: rules.spins().is_deep(from, to, kick),
        };
        let mut tests: Vec<Test> = rules.kicks().tests(piece, from, to).map(test).collect();
        if shapes.distinct == 1 {
            // The O's plain turn covers the same cells, so it never fails and its kicks are never tried.
            tests.truncate(1);
            return Ok(Self { to: 0, tests });
        }
        tests.retain(|test| test.dx.abs() < WIDTH as i32);
        if tests.iter().any(|test| (test.dy - tests[0].dy).abs() > TALLEST_KICK) {
            return Err(Unsupported::Kick(piece, from, to));
        }
        Ok(Self { to: to as usize, tests })
    }
}

impl Travel {
    /// Takes in a turn from a shape that is `before` columns wide to one that is `after`.
    pub(super) fn add(&mut self, turn: &Turn, before: usize, after: usize) {
        for x in 0..=(WIDTH - before) as i32 {
            let is_inside = |test: &&Test| (0..=(WIDTH - after) as i32).contains(&(x + test.dx));
            if let Some(first) = turn.tests.iter().find(is_inside) {
                self.dive = self.dive.max(-first.dy);
                self.leaves_level |= first.dy != turn.tests[0].dy;
            }
        }
        let mut highest = 0;
        for test in &turn.tests {
            if highest > 0 {
                self.span = self.span.max(highest - test.dy);
            }
            highest = highest.max(test.dy);
        }
        self.climb = self.climb.max(highest);
    }
}

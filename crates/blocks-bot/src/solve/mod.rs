//! Perfect clears: whether a queue can empty the board, and how many of a pattern's queues can.
//!
//! ```
//! use banmen_blocks_bot::solve::{Puzzle, Search};
//!
//! let game = "fen XXXX4XX/XXXX3XXX/XXXX2XXXX/XXXX3XXX".parse()?;
//! let chance = Puzzle::new(&game, Some(4), true)?.chance(&"*p4".parse()?, &Search::new(1))?;
//! assert_eq!((chance.solved, chance.total), (514, 840));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solver first finds each way to *tile* the empty cells (`tiler.rs`), and then the queues that
//! can play that tiling in some order (`order.rs`), with one bit for each queue. `census.rs` shares
//! out the work.

mod census;
mod forward;
mod guess;
mod hint;
mod order;
mod pattern;
mod queues;
#[cfg(test)]
mod tests;
mod tiler;
mod tiles;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use banmen_blocks::{Game, Piece, Placed};

use self::census::Census;
pub use self::hint::{Prospect, played, prospect};
pub use self::pattern::{BadPattern, Pattern};
use self::queues::Hold;
use self::tiles::Tiles;
use crate::moves::{Field, Spot, WIDTH};
use crate::well::{self, Unsupported};

/// The most rows in a perfect clear.
const MOST_LINES: u32 = 20;

/// With this many pieces there are so many tilings that it pays to guess first.
const GUESSED_FROM: usize = 8;

/// A board to be emptied.
#[derive(Clone, Debug)]
pub struct Puzzle {
    field: Field<u64>,
    lines: u32,
    hold: Hold,
    held: Option<Piece>,
}

/// How to run a search.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Search<'a> {
    /// How many threads to use.
    pub threads: usize,
    /// Asked often; the search gives up as soon as it says so.
    pub stop: &'a (dyn Fn() -> bool + Sync),
    /// Told the part that is done, from 0 to 1.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

/// How a pattern's queues fare.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chance {
    /// The queues that can empty the board.
    pub solved: usize,
    /// All the queues.
    pub total: usize,
    /// The numbers of the others, for [`Pattern::queue`].
    pub failing: Vec<usize>,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    #[error("a perfect clear has from 1 to {MOST_LINES} lines, not {0}")]
    Lines(u32),
    #[error("the stack is {height} rows high, so it cannot be cleared within {lines} lines")]
    TooHigh { height: u32, lines: u32 },
    #[error("no whole number of pieces can fill the {empty} empty cells of {lines} lines")]
    Cells { empty: u32, lines: u32 },
    #[error("a perfect clear needs {needed} pieces here, and the queue has {given}")]
    ShortQueue { needed: usize, given: usize },
    #[error("the search was stopped")]
    Stopped,
}

impl Search<'_> {
    /// On this many threads, to the end and in silence.
    pub fn new(threads: usize) -> Self {
        Self { threads, stop: &|| false, progress: &|_| () }
    }
}

impl Puzzle {
    /// The board and the held piece of `game`, to be cleared in at most `lines` rows.
    ///
    /// Without `lines` that is 4, or the fewest that can be filled if the stack needs more.
    pub fn new(game: &Game, lines: Option<u32>, with_hold: bool) -> Result<Self, Error> {
        well::supports_solving(game)?;
        let mut field: Field<u64> = well::field(game.board());
        let (height, full) = (field.height(), field.full());
        let fillable = |lines: &u32| (lines * WIDTH as u32 - field.cells()).is_multiple_of(4);
        let lines = lines.unwrap_or_else(|| {
            (height..height + 2).find(fillable).unwrap_or(height).clamp(4, MOST_LINES)
        });
        if !(1..=MOST_LINES).contains(&lines) {
            return Err(Error::Lines(lines));
        } else if height > lines {
            return Err(Error::TooHigh { height, lines });
        }
        field.remove(full);
        let hold = match (with_hold, game.can_hold() || game.held().is_none()) {
            (false, _) => Hold::Never,
            (true, true) => Hold::Always,
            (true, false) => Hold::AfterFirst,
        };
        Ok(Self {
            field,
            lines: lines - full.count_ones(),
            hold,
            held: game.held().filter(|_| with_hold),
        })
    }

    /// Placements that empty the board, in the order of play, if `queue` has any. They clear as few rows as can be.
    pub fn solve(&self, queue: &[Piece], search: &Search) -> Result<Option<Vec<Placed>>, Error> {
        let (_, example) = self.survey(&queue.into(), search)?;
        Ok(example.map(|spots| spots.into_iter().map(Spot::placed).collect()))
    }

    /// Which queues of `pattern` can empty the board.
    pub fn chance(&self, pattern: &Pattern, search: &Search) -> Result<Chance, Error> {
        let (solved, _) = self.survey(pattern, search)?;
        let failing: Vec<usize> = (0..)
            .zip(solved)
            .filter_map(|(number, it)| (!it.into_inner()).then_some(number))
            .collect();
        Ok(Chance { solved: pattern.size() - failing.len(), total: pattern.size(), failing })
    }

    /// `pattern` without the pieces that come too late to be played. Queues that then read alike
    /// count once, as they do in solution-finder.
    pub fn shortened(&self, pattern: &Pattern) -> Pattern {
        let reach = self.hold.reach(self.pieces(self.lines));
        pattern.beginnings(reach.saturating_sub(self.held.is_some().into()).max(1))
    }

    fn empty(&self, height: u32) -> u32 {
        height * WIDTH as u32 - self.field.cells()
    }

    fn pieces(&self, height: u32) -> usize {
        self.empty(height) as usize / 4
    }

    /// The heights that the queues have enough pieces to fill, lowest first.
    fn heights(&self, pattern: &Pattern) -> Result<Vec<u32>, Error> {
        let given = pattern.pieces() + usize::from(self.held.is_some());
        let mut heights: Vec<u32> = (self.field.height().max(1)..=self.lines).collect();
        heights.retain(|&height| self.empty(height).is_multiple_of(4));
        let needed = heights.first().map(|&lowest| self.pieces(lowest));
        let needed =
            needed.ok_or(Error::Cells { empty: self.empty(self.lines), lines: self.lines })?;
        heights.retain(|&height| self.pieces(height) <= given);
        if heights.is_empty() { Err(Error::ShortQueue { needed, given }) } else { Ok(heights) }
    }

    fn survey(
        &self,
        pattern: &Pattern,
        search: &Search,
    ) -> Result<(Vec<AtomicBool>, Option<Vec<Spot>>), Error> {
        let solved: Vec<AtomicBool> = (0..pattern.size()).map(|_| AtomicBool::new(false)).collect();
        let is_solved = || solved.iter().all(|solved| solved.load(Ordering::Relaxed));
        let example = Mutex::new(None);
        let heights = self.heights(pattern)?;
        for &height in heights.iter().take_while(|_| !is_solved()) {
            let is_tiled = height <= tiles::MOST_ROWS && self.pieces(height) <= tiles::MOST_PIECES;
            let (solved, example, stop) = (&solved, &example, search.stop);
            let tiles = is_tiled.then(|| Tiles::new(&self.field, height));
            let census = Census { puzzle: self, pattern, height, tiles, solved, example, stop };
            if self.pieces(height) >= GUESSED_FROM && pattern.size() == 1 && census.guess() {
                break;
            }
            // The last height takes by far the longest.
            census.run(
                search.threads,
                if Some(&height) == heights.last() { search.progress } else { &|_| () },
            );
        }
        let is_settled = is_solved() || !(search.stop)();
        is_settled
            .then(|| (solved, example.into_inner().expect("no thread panics")))
            .ok_or(Error::Stopped)
    }
}

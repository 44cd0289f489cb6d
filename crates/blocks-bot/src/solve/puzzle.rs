//! Perfect clears: whether a queue can empty the board, and how many of a pattern's queues can.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use banmen_blocks::{Board, Game, Piece, Placed};

use super::census::Census;
use super::tiles::{self, Tiles};
use super::{Error, MOST_LINES, Pattern, Search, Terms};
use crate::moves::{Field, MoveSet, Spot, WIDTH};
use crate::well;

/// With this many pieces there are so many tilings that it pays to guess first.
const GUESSED_FROM: usize = 8;

/// A board to be emptied.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) field: Field<u64>,
    pub(super) lines: u32,
    pub(super) terms: Terms,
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

impl Puzzle {
    /// The board and the held piece of `game`, to be cleared in at most `lines` rows.
    ///
    /// Without `lines` that is 4, or the fewest that can be filled if the stack needs more.
    pub fn new(game: &Game, lines: Option<u32>, with_hold: bool) -> Result<Self, Error> {
        Self::under(Terms::new(game, MoveSet::default(), with_hold)?, game.board(), lines)
    }

    /// The same for any `terms`, and the board of the game that they came from.
    pub fn under(terms: Terms, board: &Board, lines: Option<u32>) -> Result<Self, Error> {
        let mut field: Field<u64> = well::field(board);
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
        Ok(Self { field, lines: lines - full.count_ones(), terms })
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
        let reach = self.terms.hold.reach(self.pieces(self.lines));
        pattern.beginnings(reach.saturating_sub(self.terms.held.is_some().into()).max(1))
    }

    pub(super) fn empty(&self, height: u32) -> u32 {
        height * WIDTH as u32 - self.field.cells()
    }

    pub(super) fn pieces(&self, height: u32) -> usize {
        self.empty(height) as usize / 4
    }

    /// The tiles for a clear of `height` rows, unless that is too much to tile.
    pub(super) fn tiles(&self, height: u32) -> Option<Tiles> {
        let is_small = height <= tiles::MOST_ROWS && self.pieces(height) <= tiles::MOST_PIECES;
        is_small.then(|| Tiles::new(&self.field, height))
    }

    /// The heights that the queues have enough pieces to fill, lowest first.
    pub(super) fn heights(&self, pattern: &Pattern) -> Result<Vec<u32>, Error> {
        let given = self.terms.given(pattern);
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
            let (solved, example, stop, tiles) =
                (&solved, &example, search.stop, self.tiles(height));
            let census = Census { puzzle: self, pattern, height, tiles, solved, example, stop };
            if self.pieces(height) >= GUESSED_FROM && pattern.size() == 1 && census.guess() {
                break;
            }
            // The last height takes by far the longest.
            census.run(&if Some(&height) == heights.last() { *search } else { search.silent() });
        }
        let is_settled = is_solved() || !(search.stop)();
        is_settled
            .then(|| (solved, example.into_inner().expect("no thread panics")))
            .ok_or(Error::Stopped)
    }
}

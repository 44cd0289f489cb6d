//! Lists the ways to fill the area with the pieces at hand, in whatever order they would have to come.

use std::ops::ControlFlow;

use super::queues::Counts;
use super::tiles::{Tile, Tiles};

/// The work is shared out where this many tiles have been laid.
const SHARED_AT: usize = 2;
/// Dead ends with fewer pieces to go than this are quicker to find again than to remember.
const WORTH_REMEMBERING: usize = 3;
/// `visit` is told that nothing has been found after this many steps, so that it can stop the search.
const PULSE: u32 = 1 << 12;

/// A tiling under way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct State {
    filled: u64,
    /// The order in which the rows must clear, as in [`Tile::needs`].
    order: u64,
    /// A byte for each piece: how many are left.
    left: u64,
}

pub(super) struct Tiler<'a> {
    tiles: &'a Tiles,
    start: State,
    laid: Vec<Tile>,
    /// This one's turn, and the number of tilers.
    share: (usize, usize),
    branches: usize,
    steps: u32,
    dead_ends: Vec<State>,
}

impl<'a> Tiler<'a> {
    pub(super) fn new(tiles: &'a Tiles, counts: Counts) -> Self {
        let left = counts.iter().rev().fold(0, |left, &count| left << 8 | u64::from(count));
        let (start, dead_ends) =
            (State { left, ..State::default() }, vec![State::default(); 1 << 10]);
        Self { tiles, start, laid: Vec::new(), share: (0, 1), branches: 0, steps: 0, dead_ends }
    }

    /// Shows `visit` each tiling of one share, and now and then an empty one, until it breaks.
    pub(super) fn run(
        &mut self,
        share: (usize, usize),
        visit: &mut impl FnMut(&[Tile]) -> ControlFlow<()>,
    ) {
        (self.share, self.branches) = (share, 0);
        self.laid.clear();
        _ = self.lay(self.start, visit);
    }

    /// Covers the first empty cell in every way. Says whether any tiling came of it.
    fn lay(
        &mut self,
        state: State,
        visit: &mut impl FnMut(&[Tile]) -> ControlFlow<()>,
    ) -> ControlFlow<(), bool> {
        let to_go = self.tiles.pieces() - self.laid.len();
        if self.laid.len() == SHARED_AT.min(self.tiles.pieces()) {
            self.branches += 1;
            if self.branches % self.share.1 != self.share.0 {
                return ControlFlow::Continue(true);
            }
        }
        if to_go == 0 {
            return visit(&self.laid).map_continue(|()| true);
        }
        self.steps += 1;
        if self.steps.is_multiple_of(PULSE) {
            self.steps = 0;
            visit(&[])?;
        }
        // Every share must count the same branches, so none of them is ever skipped.
        let remembers = to_go >= WORTH_REMEMBERING && self.laid.len() >= SHARED_AT;
        let State { filled, order, left } = state;
        let slot = ((filled ^ left.rotate_left(37))
            .wrapping_add(order)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> 54) as usize;
        if remembers && self.dead_ends[slot] == state {
            return ControlFlow::Continue(false);
        }
        let mut found = false;
        for tiles in
            self.tiles.all[self.tiles.starting[filled.trailing_ones() as usize].clone()].chunks(64)
        {
            // Which of them fit is too random for the CPU to guess, so find that out without branching.
            let mut fitting = 0u64;
            for tile in tiles.iter().rev() {
                let fits = (tile.cells & filled) | (tile.forbids & order) == 0;
                fitting =
                    fitting << 1 | u64::from(fits & ((left >> (8 * tile.piece as u32)) as u8 != 0));
            }
            while fitting != 0 {
                let tile = &tiles[fitting.trailing_zeros() as usize];
                fitting &= fitting - 1;
                self.laid.push(*tile);
                let left = left - (1 << (8 * tile.piece as u32));
                found |= self.lay(
                    State { filled: filled | tile.cells, order: order | tile.needs, left },
                    visit,
                )?;
                self.laid.pop();
            }
        }
        if remembers && !found {
            self.dead_ends[slot] = state;
        }
        ControlFlow::Continue(found)
    }
}

//! A quick search for one queue, which may miss a solution but usually finds one.
//!
//! It leaves over one of the queue's last pieces, lets a piece straddle a row only when it must, and
//! colours the cells in two ways to know early when the rest cannot fit:
//!
//! ```text
//! # . # .   A whole T covers an odd number of   # . # .   L and J cover an odd number of
//! . # . #   dark cells, and no other whole      # . # .   these, and so does an upright T.
//! # . # .   piece does.                         # . # .   No other piece does.
//! ```

use banmen_blocks::Piece;

use super::Terms;
use super::order::Orderer;
use super::queues::{Counts, Queues, counts};
use super::tiles::{Tile, Tiles};
use crate::moves::Spot;

/// The tiles that it may lay for each choice of the piece to leave over, in each round.
const ROUNDS: [u32; 2] = [20_000, 400_000];
/// How many of the last pieces it tries leaving over.
const SPARES: usize = 2;
/// Only this many of the last tiles may straddle a row. There are so many such that earlier ones would swamp it.
const LATE: usize = 4;
/// The most whole tiles that can start at one cell.
const SHAPES: usize = 19;

/// A tiling under way.
#[derive(Clone, Copy)]
struct State {
    filled: u64,
    left: Counts,
    /// Whether the chequered cells need a piece to straddle a row.
    must_straddle: bool,
    /// Whether the striped cells need an odd number of the T that are left to stand upright.
    must_stand: bool,
}

struct Guess<'a> {
    tiles: &'a Tiles,
    laid: Vec<Tile>,
    steps_left: u32,
    queues: Queues,
    orderer: Orderer<'a>,
}

/// `queue` holds only the pieces that can take part.
pub(super) fn solve(tiles: &Tiles, queue: &[Piece], terms: &Terms) -> Option<Vec<Spot>> {
    let mut queues = Queues::new(counts(queue), 1);
    queues.add(0, queue, terms.hold);
    let mut guess = Guess {
        tiles,
        laid: Vec::new(),
        steps_left: 0,
        queues,
        orderer: Orderer::new(&terms.moves),
    };

    let start = |spare: Option<&Piece>| {
        let mut left = counts(queue);
        spare.into_iter().for_each(|&spare| left[spare as usize] -= 1);
        let has_odd = |piece: Piece| left[piece as usize] % 2 == 1;
        let must_straddle = is_odd(tiles.chequered) ^ has_odd(Piece::T);
        State {
            filled: 0,
            left,
            must_straddle,
            must_stand: is_odd(tiles.striped) ^ has_odd(Piece::J) ^ has_odd(Piece::L),
        }
    };
    let mut starts: Vec<State> = match queue.len() - tiles.pieces() {
        0 => vec![start(None)],
        _ => queue.iter().rev().take(SPARES).map(Some).map(start).collect(),
    };
    starts.sort_by_key(|state| state.must_straddle);
    for steps in ROUNDS {
        for state in std::mem::take(&mut starts) {
            guess.steps_left = steps;
            if guess.lay(state) {
                return Some(guess.orderer.placements());
            }
            starts.extend((guess.steps_left == 0).then_some(state));
        }
    }
    None
}

fn is_odd(bits: u64) -> bool {
    bits.count_ones() % 2 == 1
}

impl Guess<'_> {
    fn lay(&mut self, state: State) -> bool {
        let to_go = self.tiles.pieces() - self.laid.len();
        if to_go == 0 {
            return self.orderer.playable(self.tiles, &self.laid, &self.queues, &[1]).is_some();
        }
        self.steps_left -= 1;
        let may_straddle = state.must_straddle && to_go <= LATE;
        let tiles =
            &self.tiles.all[self.tiles.starting[state.filled.trailing_ones() as usize].clone()];
        let tiles = &tiles[..tiles.len().min(if may_straddle { 64 } else { SHAPES })];
        let mut fitting = 0u64;
        for tile in tiles.iter().rev() {
            let is_usable =
                (state.left[tile.piece as usize] > 0) & (may_straddle | (tile.skipped == 0));
            fitting = fitting << 1 | u64::from(is_usable & (tile.cells & state.filled == 0));
        }
        while fitting != 0 && self.steps_left > 0 {
            let tile = &tiles[fitting.trailing_zeros() as usize];
            fitting &= fitting - 1;
            let (mut next, is_t) = (state, tile.piece == Piece::T);
            next.filled |= tile.cells;
            next.left[tile.piece as usize] -= 1;
            next.must_straddle ^= tile.is_chequered_odd ^ is_t;
            next.must_stand ^= is_t & (tile.facing % 2 == 1);
            if next.must_stand && next.left[Piece::T as usize] == 0 {
                continue;
            }
            self.laid.push(*tile);
            if self.lay(next) {
                return true;
            }
            self.laid.pop();
        }
        false
    }
}

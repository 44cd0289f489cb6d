//! Finds the queues that can play a tiling, all at once.
//!
//! It builds the tiling up one piece at a time. A *stage* is a subset of the tiles, with the set of
//! queues that can get there.

use banmen_blocks::Spin;

use super::queues::Queues;
use super::tiles::{Tile, Tiles};
use crate::moves::{Field, Lanes, Reach, Spot, WIDTH};

const ROW: u32 = WIDTH as u32;

#[derive(Clone, Copy)]
struct Stage {
    /// The real board, ten bits to a row.
    board: u128,
    filled: u64,
    hand: usize,
    played: u16,
    /// The rows that have gone, as they were numbered at the start.
    cleared: u8,
    /// The stage before, and the placement since.
    from: Option<(usize, Spot)>,
}

pub(super) struct Orderer {
    stages: Vec<Stage>,
    /// The queues of each stage, end to end.
    sets: Vec<u64>,
    reach: Reach<u32>,
    /// Recent answers of the move generator, by board and cells.
    tucks: Vec<(u128, u128, bool)>,
}

impl Orderer {
    pub(super) fn new() -> Self {
        Self { stages: Vec::new(), sets: Vec::new(), reach: Reach::new(0), tucks: Vec::new() }
    }

    /// Those of the `wanted` queues that can play `tiling`, unless there are none.
    pub(super) fn playable(
        &mut self,
        tiles: &Tiles,
        tiling: &[Tile],
        queues: &Queues,
        wanted: &[u64],
    ) -> Option<&[u64]> {
        let words = queues.words;
        self.stages.clear();
        self.stages.push(Stage {
            board: tiles.board,
            filled: 0,
            hand: 0,
            played: 0,
            cleared: 0,
            from: None,
        });
        self.sets.clear();
        self.sets.extend_from_slice(wanted);
        let mut index = 0;
        while let Some(&stage) = self.stages.get(index) {
            for (number, tile) in tiling.iter().enumerate() {
                if stage.played >> number & 1 == 1 || tile.skipped & !stage.cleared != 0 {
                    continue;
                }
                let y = u32::from(tile.y) - (stage.cleared & ((1 << tile.y) - 1)).count_ones();
                let cells = u128::from(tile.stamp) << (ROW * y);
                if y > 0 && cells >> ROW & stage.board == 0 {
                    continue;
                }
                let hand = stage.hand + queues.strides[tile.piece as usize];
                let allowing = queues.allowing(hand);
                let spot = Spot {
                    piece: tile.piece,
                    facing: tile.facing,
                    x: tile.x,
                    y: y as u8,
                    spin: Spin::None,
                };
                let is_wanted = self.sets[index * words..]
                    .iter()
                    .zip(allowing)
                    .any(|(here, there)| here & there != 0);
                if !is_wanted || !self.is_reachable(stage.board, cells, spot) {
                    continue;
                }
                let played = stage.played | 1 << number;
                let known = self.stages[index..].iter().position(|stage| stage.played == played);
                let next = known.map_or(self.stages.len(), |later| index + later);
                if known.is_none() {
                    let (board, filled) = (stage.board | cells, stage.filled | tile.cells);
                    self.stages.push(sweep(
                        tiles,
                        Stage { board, filled, hand, played, from: Some((index, spot)), ..stage },
                    ));
                    self.sets.resize(self.sets.len() + words, 0);
                }
                let (earlier, later) = self.sets.split_at_mut(next * words);
                for ((next, here), allowing) in
                    later.iter_mut().zip(&earlier[index * words..]).zip(allowing)
                {
                    *next |= here & allowing;
                }
            }
            index += 1;
        }
        (self.stages[index - 1].played.count_ones() as usize == tiling.len())
            .then(|| &self.sets[(index - 1) * words..])
    }

    /// An order that the last call of [`playable`](Self::playable) found. It suits the queue if only one was wanted.
    pub(super) fn placements(&self) -> Vec<Spot> {
        let steps =
            std::iter::successors(self.stages.last().and_then(|last| last.from), |&(before, _)| {
                self.stages[before].from
            });
        let mut spots: Vec<Spot> = steps.map(|(_, spot)| spot).collect();
        spots.reverse();
        spots
    }

    fn is_reachable(&mut self, board: u128, cells: u128, spot: Spot) -> bool {
        let shadow =
            [1, 2, 4].into_iter().fold(board, |shadow, rows| shadow | shadow >> (ROW * rows));
        if shadow & cells == 0 {
            return true;
        }
        self.tucks.resize(1 << 9, (0, 0, false));
        let mixed = board ^ cells << 23;
        let slot = ((mixed as u64 ^ (mixed >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 55)
            as usize;
        if (self.tucks[slot].0, self.tucks[slot].1) != (board, cells) {
            let field = Field::<u32>::from_rows((0..8).map(|y| (board >> (ROW * y)) as u16));
            let rows = self.reach.resting(crate::well::modern(), &field, spot.piece, false)
                [usize::from(spot.facing)][usize::from(spot.x)];
            self.tucks[slot] = (board, cells, (rows & rows.row(spot.y.into())).any());
        }
        self.tucks[slot].2
    }
}

/// Removes the rows that have just become full.
fn sweep(tiles: &Tiles, mut stage: Stage) -> Stage {
    for (row, &cells) in tiles.rows.iter().enumerate() {
        if cells & !stage.filled == 0 && stage.cleared >> row & 1 == 0 {
            let y = row as u32 - (stage.cleared & ((1 << row) - 1)).count_ones();
            let below = (1 << (ROW * y)) - 1;
            stage.board = stage.board & below | stage.board >> ROW & !below;
            stage.cleared |= 1 << row;
        }
    }
    stage
}

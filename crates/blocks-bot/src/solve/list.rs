//! Every solution of a perfect clear.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use banmen_blocks::Goal;

use super::build::check_pieces;
use super::goal::Quest;
use super::listing::Tally;
use super::order::Orderer;
use super::part::{Cells, Part};
use super::queues::{Counts, Queues, members};
use super::tiler::Tiler;
use super::tiles::{Tile, Tiles};
use super::{Build, Error, Listing, Pattern, Puzzle, Search, Solution, Ways};
use crate::moves::{Field, Word};

/// One thread's work on the tilings of one choice of pieces.
struct Worker<'a> {
    choice: usize,
    tiler: Tiler<'a>,
    /// The queues that hold those pieces early enough.
    numbers: Vec<u32>,
    queues: Queues,
}

impl Puzzle {
    /// Every solution that fills exactly the puzzle's rows, and that some queue of `pattern` can play.
    pub fn list(&self, pattern: &Pattern, search: &Search) -> Result<Listing, Error> {
        let solutions = self.solutions(self.lines, pattern, search)?;
        Ok(Listing::new(&self.terms, pattern, solutions))
    }

    pub(super) fn solutions(
        &self,
        height: u32,
        pattern: &Pattern,
        search: &Search,
    ) -> Result<Vec<Solution>, Error> {
        let (needed, given) = (self.pieces(height), self.terms.given(pattern));
        if needed == 0 || !self.empty(height).is_multiple_of(4) {
            return Err(Error::Cells { empty: self.empty(height), lines: height });
        }
        check_pieces(needed)?;
        if given < needed {
            return Err(Error::ShortQueue { needed, given });
        }
        match self.tiles(height) {
            Some(tiles) => self.tilings(&tiles, pattern, search),
            None => self.played_out(height, pattern, search),
        }
    }

    pub(super) fn stack(&self) -> Cells {
        Field(self.field.0.map(u32::narrow))
    }

    /// The slow way, for an area that is too tall to tile.
    pub(super) fn played_out(
        &self,
        height: u32,
        pattern: &Pattern,
        search: &Search,
    ) -> Result<Vec<Solution>, Error> {
        let (terms, stack, goal) = (&self.terms, self.stack(), Goal::PerfectClear);
        let quest = Quest { terms, pattern, stack, goal, ceiling: height, ways: Ways::All };
        quest.solutions(self.pieces(height), &vec![true; pattern.size()], search)
    }

    fn tilings(
        &self,
        tiles: &Tiles,
        pattern: &Pattern,
        search: &Search,
    ) -> Result<Vec<Solution>, Error> {
        let pieces = tiles.pieces();
        let groups = self.terms.groups(pattern, 0..pattern.size() as u32, pieces);
        let choices = Vec::from_iter(choices(&groups, pieces));
        // Cutting a choice's work into shares costs a little, so it is done only where there is much.
        let shares = 1 << (2 * pieces.saturating_sub(6)).min(10);
        let (stack, tally) = (self.stack(), Tally::default());
        let memory = || (None::<Worker>, Orderer::new(&self.terms.moves));
        let found = search.share(choices.len() * shares, memory, |(worker, orderer), job| {
            let (choice, (counts, groups)) = (job / shares, &choices[job / shares]);
            worker.take_if(|it| it.choice != choice);
            let Worker { tiler, numbers, queues, .. } = worker.get_or_insert_with(|| {
                let mut numbers = groups.concat();
                numbers.sort_unstable();
                let (mut queues, mut queue) = (Queues::new(*counts, numbers.len()), Vec::new());
                for (index, &number) in numbers.iter().enumerate() {
                    self.terms.queue(pattern, number, pieces, &mut queue);
                    queues.add(index, &queue, self.terms.hold);
                }
                Worker { choice, tiler: Tiler::new(tiles, *counts), numbers, queues }
            });
            let (all, mut found, mut outcome) = (Queues::all(numbers.len()), Vec::new(), Ok(()));
            tiler.run((job % shares, shares), &mut |tiling| {
                if tiling.is_empty() {
                    outcome = search.go_on();
                } else if let Some(playable) = orderer.playable(tiles, tiling, queues, &all) {
                    let queues: Vec<u32> = members(playable).map(|it| numbers[it]).collect();
                    outcome = tally.add(1, queues.len()).and_then(|()| search.go_on());
                    let build = Build::new(stack, tiling.iter().map(part).collect());
                    found.push(Solution { build, queues });
                }
                if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            outcome.map(|()| found)
        })?;
        Ok(found.into_iter().flatten().collect())
    }
}

/// Each choice of so many `pieces` that a queue offers, with the groups that offer it.
fn choices(groups: &BTreeMap<Counts, Vec<u32>>, pieces: usize) -> BTreeMap<Counts, Vec<&[u32]>> {
    let mut choices = BTreeMap::<Counts, Vec<&[u32]>>::new();
    for (&counts, numbers) in groups {
        if usize::from(counts.iter().sum::<u8>()) == pieces {
            choices.entry(counts).or_default().push(numbers);
            continue;
        }
        for spare in (0..7).filter(|&piece| counts[piece] > 0) {
            let mut played = counts;
            played[spare] -= 1;
            choices.entry(played).or_default().push(numbers);
        }
    }
    choices
}

fn part(tile: &Tile) -> Part {
    let Tile { piece, facing, x, rows, .. } = *tile;
    Part { piece, facing, x, rows: u32::from(rows).reverse_bits() }
}

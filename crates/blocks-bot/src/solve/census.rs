//! Solves many queues at once, on many threads.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use banmen_blocks::Piece;

use super::order::Orderer;
use super::queues::{Counts, Queues, members};
use super::tiler::Tiler;
use super::tiles::{Tile, Tiles};
use super::{Pattern, Puzzle, Search, forward, guess};
use crate::moves::Spot;

/// The most queues that are ordered together.
const GROUP: usize = 1 << 13;
/// The same for the solver that takes them one by one.
const FORWARD_GROUP: usize = 16;
/// Groups are cut into shares until there are about this many jobs.
const JOBS: usize = 64;

/// One pass over the unsolved queues, for a clear of exactly `height` rows.
pub(super) struct Census<'a> {
    pub puzzle: &'a Puzzle,
    pub pattern: &'a Pattern,
    pub height: u32,
    /// Without them, the search is the forward one.
    pub tiles: Option<Tiles>,
    pub solved: &'a [AtomicBool],
    /// The placements of the last success. They are of use when there is only one queue.
    pub example: &'a Mutex<Option<Vec<Spot>>>,
    pub stop: &'a (dyn Fn() -> bool + Sync),
}

/// Queues with the same pieces, by their numbers.
type Group = (Counts, Vec<u32>);

impl Census<'_> {
    /// If it is stopped, what has been solved so far stands.
    pub(super) fn run(&self, search: &Search) {
        let groups = self.groups();
        let is_shared = self.tiles.is_some() && (search.threads > 1 || self.pattern.size() > 1);
        let shares = if is_shared { JOBS.div_ceil(groups.len().max(1)) } else { 1 };
        let no_worker = || None::<(usize, Worker)>;
        _ = search.share(groups.len() * shares, no_worker, |worker, job| {
            let group = &groups[job / shares];
            if let Some(tiles) = &self.tiles {
                worker.take_if(|(its, _)| *its != job / shares);
                let (_, worker) =
                    worker.get_or_insert_with(|| (job / shares, Worker::new(self, tiles, group)));
                worker.run((job % shares, shares));
            } else {
                group.1.iter().for_each(|&number| self.play_forward(number));
            }
            Ok(())
        });
    }

    /// The pieces of a queue that can take part.
    fn queue(&self, number: u32, queue: &mut Vec<Piece>) {
        self.puzzle.terms.queue(self.pattern, number, self.puzzle.pieces(self.height), queue);
    }

    fn is_open(&self, number: u32) -> bool {
        !self.solved[number as usize].load(Relaxed)
    }

    fn groups(&self) -> Vec<Group> {
        let open = (0..self.solved.len() as u32).filter(|&number| self.is_open(number));
        let alike = self.puzzle.terms.groups(self.pattern, open, self.puzzle.pieces(self.height));
        let size = if self.tiles.is_some() { GROUP } else { FORWARD_GROUP };
        alike
            .iter()
            .flat_map(|(&counts, numbers)| {
                numbers.chunks(size).map(move |some| (counts, some.to_vec()))
            })
            .collect()
    }

    /// Tries the quick search on the first queue, and says whether that solved it.
    pub(super) fn guess(&self) -> bool {
        let mut queue = Vec::new();
        self.queue(0, &mut queue);
        let found =
            self.tiles.as_ref().and_then(|tiles| guess::solve(tiles, &queue, &self.puzzle.terms));
        found.map(|spots| self.keep(0, spots)).is_some()
    }

    fn play_forward(&self, number: u32) {
        let mut queue = Vec::new();
        self.queue(number, &mut queue);
        if let Some(spots) =
            forward::solve(&self.puzzle.field, self.height, &queue, &self.puzzle.terms, self.stop)
        {
            self.keep(number, spots);
        }
    }

    fn keep(&self, number: u32, spots: Vec<Spot>) {
        self.solved[number as usize].store(true, Relaxed);
        *self.example.lock().expect("no thread panics") = Some(spots);
    }
}

/// One thread's work on one group.
struct Worker<'a> {
    tiler: Tiler<'a>,
    open: Open<'a>,
}

/// The queues of a group that are still unsolved.
struct Open<'a> {
    census: &'a Census<'a>,
    tiles: &'a Tiles,
    counts: Counts,
    numbers: Vec<u32>,
    queues: Queues,
    /// A bit for each of `numbers` that is unsolved, and how many there are.
    wanted: Vec<u64>,
    left: usize,
    orderer: Orderer<'a>,
}

impl<'a> Worker<'a> {
    fn new(census: &'a Census, tiles: &'a Tiles, (counts, numbers): &Group) -> Self {
        let (counts, numbers, orderer) =
            (*counts, numbers.clone(), Orderer::new(&census.puzzle.terms.moves));
        let mut open = Open {
            census,
            tiles,
            counts,
            numbers,
            queues: Queues::new(counts, 0),
            wanted: Vec::new(),
            left: 0,
            orderer,
        };
        open.pack();
        Self { tiler: Tiler::new(tiles, counts), open }
    }

    fn run(&mut self, share: (usize, usize)) {
        if self.open.visit(&[]).is_continue() {
            self.tiler.run(share, &mut |tiling| self.open.visit(tiling));
        }
    }
}

impl Open<'_> {
    /// Drops the solved queues, so that the sets of those that remain are shorter.
    fn pack(&mut self) {
        self.numbers.retain(|&number| self.census.is_open(number));
        self.left = self.numbers.len();
        self.queues = Queues::new(self.counts, self.left);
        self.wanted = vec![0; self.queues.words];
        let mut queue = Vec::new();
        for (index, &number) in self.numbers.iter().enumerate() {
            self.census.queue(number, &mut queue);
            self.queues.add(index, &queue, self.census.puzzle.terms.hold);
            self.wanted[index / 64] |= 1 << (index % 64);
        }
    }

    /// Marks the queues that can play `tiling`. An empty one is a chance to see whether to go on.
    fn visit(&mut self, tiling: &[Tile]) -> ControlFlow<()> {
        if tiling.is_empty() {
            let is_done = (self.census.stop)()
                || !self.numbers.iter().any(|&number| self.census.is_open(number));
            return if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        }
        let Some(playable) = self.orderer.playable(self.tiles, tiling, &self.queues, &self.wanted)
        else {
            return ControlFlow::Continue(());
        };
        for (bits, wanted) in playable.iter().zip(&mut self.wanted) {
            *wanted &= !bits;
        }
        for index in members(playable) {
            self.census.solved[self.numbers[index] as usize].store(true, Relaxed);
            self.left -= 1;
        }
        if self.census.solved.len() == 1 {
            self.census.keep(0, self.orderer.placements());
        }
        if self.queues.words > 1 && self.left < self.numbers.len() / 3 {
            self.pack();
        }
        if self.left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

//! Counts placement sequences, sixteen boards at a time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use crate::moves::{Field, Lanes, Reach, Sets, Shapes, Start, WIDTH, Word};
use crate::well::{self, Unsupported, supports};
use banmen_blocks::{Game, Piece};
use banmen_sheet::limits;

/// Boards in a batch.
const LANES: usize = 16;

/// A batch with fewer boards than this is taken apart, and they wait for others.
const WORTH_SEARCHING: u32 = 12;

/// Threads share the work once the tree is this many boards wide for each.
const SHARES: usize = 256;

/// Counts the ways to place what is left of the sheet's queue, in order, with no hold and no half turns.
///
/// A placement is a set of four cells where a piece can rest. Equal boards are counted each time that they occur.
pub fn perft(game: &Game, threads: usize) -> Result<u64, Unsupported> {
    supports(game)?;
    let queue = queue(game);
    if queue.len() > limits::PERFT_PIECES {
        return Err(Unsupported::Queue(queue.len()));
    }
    Ok(count(Level::new(), well::field(game.board()), &queue, threads))
}

/// A game whose first piece had no room has no piece in play, but it still has that queue.
fn queue(game: &Game) -> Vec<Piece> {
    if game.steps().is_empty() && game.piece().is_none() {
        game.setup().queue.clone()
    } else {
        game.queue()
    }
}

pub(crate) fn count(level: Level, field: Field<u64>, queue: &[Piece], threads: usize) -> u64 {
    let (mut fields, mut queue) = (vec![field], queue);
    while threads > 1 && queue.len() > 3 && fields.len() < SHARES * threads {
        fields = fields.iter().flat_map(|field| children(field, queue[0])).collect();
        queue = &queue[1..];
    }
    let next = AtomicUsize::new(0);
    let work = || {
        dispatch!(level, simd => {
            let mut counter = Counter::new(simd, queue);
            while let Some(field) = fields.get(next.fetch_add(1, Ordering::Relaxed)) {
                counter.add(0, field);
            }
            counter.finish()
        })
    };
    thread::scope(|scope| {
        // If the system has no more threads, those that started do all the work.
        let others: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        work()
            + others
                .into_iter()
                .map(|other| other.join().expect("counting does not panic"))
                .sum::<u64>()
    })
}

fn children(field: &Field<u64>, piece: Piece) -> Vec<Field<u64>> {
    let mut spots = Vec::new();
    Reach::new(0).spots(field, piece, &mut spots);
    spots.into_iter().map(|spot| spot.after(*field)).collect()
}

/// Boards that wait for a batch to fill.
#[derive(Clone, Default)]
struct Waiting {
    columns: [[u16; LANES]; WIDTH],
    boards: usize,
}

struct Counter<'a, S: Simd> {
    simd: S,
    queue: &'a [Piece],
    reach: Reach<u16x16<S>>,
    /// By the number of pieces placed.
    waiting: Vec<Waiting>,
    nodes: u64,
}

impl<'a, S: Simd> Counter<'a, S> {
    fn new(simd: S, queue: &'a [Piece]) -> Self {
        let reach = Reach::new(u16x16::splat(simd, 0));
        Self { simd, queue, reach, waiting: vec![Waiting::default(); queue.len()], nodes: 0 }
    }

    fn finish(mut self) -> u64 {
        for depth in 0..self.queue.len() {
            self.flush(depth);
        }
        self.nodes
    }

    /// Counts from a single board of any height.
    fn add(&mut self, depth: usize, field: &Field<u64>) {
        if depth == self.queue.len() {
            self.nodes += 1;
        } else if field.height() <= u16x16::<S>::LOW_STACK {
            self.wait(depth, field.0.map(|column| (column >> 48) as u16));
        } else if depth + 1 == self.queue.len() {
            let resting = Reach::new(0).resting(field, self.queue[depth]);
            self.nodes +=
                resting.as_flattened().iter().map(|set| u64::from(set.count())).sum::<u64>();
        } else {
            for child in children(field, self.queue[depth]) {
                self.add(depth + 1, &child);
            }
        }
    }

    #[inline(always)]
    fn wait(&mut self, depth: usize, board: [u16; WIDTH]) {
        let waiting = &mut self.waiting[depth];
        for (columns, column) in waiting.columns.iter_mut().zip(board) {
            columns[waiting.boards % LANES] = column;
        }
        waiting.boards += 1;
        if waiting.boards == LANES {
            self.flush(depth);
        }
    }

    fn flush(&mut self, depth: usize) {
        let Waiting { mut columns, boards } = self.waiting[depth];
        self.waiting[depth].boards = 0;
        for column in &mut columns {
            column[boards..].fill(!0);
        }
        self.search(depth, &Field(columns.map(|column| u16x16::simd_from(self.simd, column))));
    }

    /// Counts from a batch of low boards. An unused lane is solid, so nothing fits in it.
    fn search(&mut self, depth: usize, batch: &Field<u16x16<S>>) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let shapes = Shapes::of(self.queue[depth]);
                let none = batch.0[0].none();
                let mut resting = [[none; WIDTH]; 4];
                self.reach.search(batch, shapes, Start::Sky, &mut resting);
                if depth + 1 < self.queue.len() {
                    return self.descend(depth, batch, shapes, &resting);
                }
                let mut counts = none;
                for set in resting[..shapes.distinct].as_flattened() {
                    counts += set.count_ones();
                }
                self.nodes += u64::from(counts.reduce_sum());
            },
        );
    }

    /// Places the piece in every lane at once, one orientation, column and row after another.
    #[inline(always)]
    fn descend(
        &mut self,
        depth: usize,
        batch: &Field<u16x16<S>>,
        shapes: &Shapes,
        resting: &Sets<u16x16<S>>,
    ) {
        let too_high = batch.0[0].row(u16x16::<S>::LOW_STACK - 1).above();
        for (shape, resting) in shapes.distinct().iter().zip(resting) {
            for (x, &(mut left)) in resting.iter().enumerate() {
                while left.any() {
                    let mut row = left.top();
                    left ^= row;
                    let high = row & (too_high | too_high.down(shape.height - 1));
                    for lane in lanes(high) {
                        let mut field = Field(batch.0.map(|column| u64::from(column[lane]) << 48));
                        field.lock(shape, x, high[lane].leading_zeros());
                        self.add(depth + 1, &field);
                    }
                    row ^= high;
                    let mut child = *batch;
                    for (dx, dy) in shape.cells {
                        child.0[x + dx] |= row.up(dy);
                    }
                    child.remove(child.full() & row.if_any());
                    self.follow(depth + 1, child, row);
                }
            }
        }
    }

    /// Goes on with the lanes of `batch` in which `used` has a bit.
    #[inline(always)]
    fn follow(&mut self, depth: usize, mut batch: Field<u16x16<S>>, used: u16x16<S>) {
        if mask(used).count_ones() >= WORTH_SEARCHING {
            for column in &mut batch.0 {
                *column |= !used.if_any();
            }
            self.search(depth, &batch);
        } else {
            for lane in lanes(used) {
                self.wait(depth, std::array::from_fn(|x| batch.0[x][lane]));
            }
        }
    }
}

/// A bit for each lane that is not empty.
#[inline(always)]
fn mask<S: Simd>(set: u16x16<S>) -> u16 {
    !set.simd_eq(set.none()).to_bitmask() as u16
}

/// The lanes that are not empty.
#[inline(always)]
fn lanes<S: Simd>(set: u16x16<S>) -> impl Iterator<Item = usize> {
    let mut left = mask(set);
    std::iter::from_fn(move || {
        let lane = (left != 0).then(|| left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        lane
    })
}

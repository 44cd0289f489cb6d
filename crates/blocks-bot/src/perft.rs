//! Counts placement sequences, a vector of boards at a time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::moves::{
    Batch, Field, Lanes, MoveSet, Moves, Reach, Sets, Shape, Shapes, Start, WIDTH, Word,
};
use crate::well::{self, Unsupported};
use banmen_blocks::{Game, Piece};
use banmen_sheet::limits;

/// Boards in the widest batch.
const MOST_LANES: usize = 32;

/// A batch with fewer quarters in use than this is taken apart, and its boards wait for others.
const WORTH_SEARCHING: usize = 3;

/// Threads share the work once the tree is this many boards wide for each.
const SHARES: usize = 256;

/// Counts the ways to place what is left of the sheet's queue, in order, with no hold and no half turns.
///
/// A placement is a set of four cells where a piece can rest. Equal boards are counted each time that they occur.
pub fn perft(game: &Game, threads: usize) -> Result<u64, Unsupported> {
    perft_with(game, MoveSet::default(), threads)
}

/// The same as [`perft`], for a choice of moves.
pub fn perft_with(game: &Game, set: MoveSet, threads: usize) -> Result<u64, Unsupported> {
    let moves = well::moves(game, set)?;
    let queue = queue(game);
    if queue.len() > limits::PERFT_PIECES {
        return Err(Unsupported::Queue(queue.len()));
    }
    let root = Node { field: well::field(game.board()), follows_clear: game.stats().combo > 0 };
    Ok(count(Level::new(), &moves, root, &queue, threads))
}

/// A game whose first piece had no room has no piece in play, but it still has that queue.
fn queue(game: &Game) -> Vec<Piece> {
    if game.steps().is_empty() && game.piece().is_none() {
        game.setup().queue.clone()
    } else {
        game.queue()
    }
}

/// A board, and whether the lock that made it cleared a row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub field: Field<u64>,
    pub follows_clear: bool,
}

impl Node {
    fn after(mut field: Field<u64>, shape: &Shape, x: usize, y: u32) -> Self {
        let follows_clear = field.lock(shape, x, y) != 0;
        Self { field, follows_clear }
    }

    fn children(&self, moves: &Moves, piece: Piece) -> impl Iterator<Item = Self> {
        let mut spots = Vec::new();
        Reach::new(0).spots(moves, &self.field, piece, self.follows_clear, &mut spots);
        spots.into_iter().map(|it| Self::after(self.field, it.shape(), it.x.into(), it.y.into()))
    }
}

pub(crate) fn count(
    level: Level,
    moves: &Moves,
    root: Node,
    queue: &[Piece],
    threads: usize,
) -> u64 {
    let (mut nodes, mut queue) = (vec![root], queue);
    while threads > 1 && queue.len() > 3 && nodes.len() < SHARES * threads {
        nodes = nodes.iter().flat_map(|node| node.children(moves, queue[0])).collect();
        queue = &queue[1..];
    }
    let next = AtomicUsize::new(0);
    let work = || {
        dispatch!(level, simd => {
            let mut counter = Counter::new(simd, moves, queue);
            while let Some(node) = nodes.get(next.fetch_add(1, Ordering::Relaxed)) {
                counter.add(0, node);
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

/// Boards that wait for a batch to fill.
#[derive(Clone, Default)]
struct Waiting {
    columns: [[u16; MOST_LANES]; WIDTH],
    boards: usize,
}

struct Counter<'a, S: Simd> {
    simd: S,
    moves: &'a Moves,
    /// The tallest stack that a lane can take, if it can take any.
    low_stack: Option<u32>,
    queue: &'a [Piece],
    reach: Reach<Batch<S>>,
    /// By the number of pieces placed.
    waiting: Vec<Waiting>,
    nodes: u64,
}

impl<'a, S: Simd> Counter<'a, S> {
    fn new(simd: S, moves: &'a Moves, queue: &'a [Piece]) -> Self {
        let reach = Reach::new(Batch(S::u16s::splat(simd, 0)));
        let low_stack = moves.low_stack(u16::BITS).filter(|&rows| rows > 0);
        let waiting = vec![Waiting::default(); queue.len()];
        Self { simd, moves, low_stack, queue, reach, waiting, nodes: 0 }
    }

    fn finish(mut self) -> u64 {
        for depth in 0..self.queue.len() {
            self.flush(depth);
        }
        self.nodes
    }

    /// Counts from a single board of any height.
    fn add(&mut self, depth: usize, node: &Node) {
        let Node { field, follows_clear } = node;
        if depth == self.queue.len() {
            self.nodes += 1;
        } else if Some(field.height()) <= self.low_stack {
            self.wait(depth, field.0.map(|column| (column >> 48) as u16));
        } else if depth + 1 == self.queue.len() {
            let resting =
                Reach::new(0).resting(self.moves, field, self.queue[depth], *follows_clear);
            self.nodes +=
                resting.as_flattened().iter().map(|set| u64::from(set.count())).sum::<u64>();
        } else {
            for child in node.children(self.moves, self.queue[depth]) {
                self.add(depth + 1, &child);
            }
        }
    }

    #[inline(always)]
    fn wait(&mut self, depth: usize, board: [u16; WIDTH]) {
        let waiting = &mut self.waiting[depth];
        for (columns, column) in waiting.columns.iter_mut().zip(board) {
            columns[waiting.boards % MOST_LANES] = column;
        }
        waiting.boards += 1;
        if waiting.boards == Batch::<S>::LANES {
            self.flush(depth);
        }
    }

    fn flush(&mut self, depth: usize) {
        let Waiting { mut columns, boards } = self.waiting[depth];
        self.waiting[depth].boards = 0;
        for column in &mut columns {
            column[boards..].fill(!0);
        }
        let load = |column: &[u16]| S::u16s::from_slice(self.simd, &column[..Batch::<S>::LANES]);
        self.search(depth, &Field(columns.map(|column| Batch(load(&column)))));
    }

    /// Counts from a batch of low boards. An unused lane is solid, so nothing fits in it.
    fn search(&mut self, depth: usize, batch: &Field<Batch<S>>) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let shapes = Shapes::of(self.queue[depth]);
                let none = batch.0[0].none();
                let mut resting = [[none; WIDTH]; 4];
                self.reach.search(self.moves, batch, self.queue[depth], Start::Sky, &mut resting);
                if depth + 1 < self.queue.len() {
                    return self.descend(depth, batch, shapes, &resting);
                }
                let mut counts = none.0;
                for set in resting[..shapes.distinct].as_flattened() {
                    counts += set.0.count_ones();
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
        batch: &Field<Batch<S>>,
        shapes: &Shapes,
        resting: &Sets<Batch<S>>,
    ) {
        for (shape, resting) in shapes.distinct().iter().zip(resting) {
            // From this row up, the shape makes a stack that no lane can take.
            let limit = self.low_stack.map_or(0, |rows| (rows + 1).saturating_sub(shape.height));
            let too_high = batch.0[0].row(limit) | batch.0[0].row(limit).above();
            for (x, &(mut left)) in resting.iter().enumerate() {
                while left.any() {
                    let mut row = left.top();
                    left = left ^ row;
                    let high = row & too_high;
                    for lane in high.lanes() {
                        let field = Field(batch.0.map(|column| u64::from(column.0[lane]) << 48));
                        self.add(
                            depth + 1,
                            &Node::after(field, shape, x, high.0[lane].leading_zeros()),
                        );
                    }
                    row = row ^ high;
                    let mut child = *batch;
                    for (dx, dy) in shape.cells {
                        child.0[x + dx] = child.0[x + dx] | row.up(dy);
                    }
                    child.remove(child.full() & row.if_any());
                    self.follow(depth + 1, child, row);
                }
            }
        }
    }

    /// Goes on with the lanes of `batch` in which `used` has a bit.
    #[inline(always)]
    fn follow(&mut self, depth: usize, mut batch: Field<Batch<S>>, used: Batch<S>) {
        if 4 * used.mask().count_ones() as usize >= WORTH_SEARCHING * Batch::<S>::LANES {
            for column in &mut batch.0 {
                *column = *column | !used.if_any();
            }
            self.search(depth, &batch);
        } else {
            for lane in used.lanes() {
                self.wait(depth, std::array::from_fn(|x| batch.0[x].0[lane]));
            }
        }
    }
}

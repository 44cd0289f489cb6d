//! An opener as it is learned: a build over several pages, dealt in bags that can play it.

use banmen_blocks::{Board, Goal, Lock, Piece, Placed, Spin, Tile};
use banmen_sheet::limits::BUILD_ROWS;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use super::build::check_pieces;
use super::drill::bags;
use super::orders::{Builder, Orders};
use super::part::{Cells, Part, each_row};
use super::queues::{Queues, members};
use super::{Build, Error, Search, Terms};
use crate::moves::{Spot, WIDTH};

/// Bags are tried so many at once, and so many times.
const BATCH: usize = 512;
const BATCHES: usize = 100;

/// What is still to be built of an opener.
///
/// ```
/// use banmen_blocks::{Action, Game};
/// use banmen_blocks_bot::solve::Lesson;
///
/// let drawn: Game = "fen 3IIII3".parse()?;
/// let mut game: Game = "queue I".parse()?;
/// game.play(Action::Drop);
/// let left = Lesson::new(drawn.board(), &[])?.after(game.last_lock().unwrap());
/// assert!(left.is_some_and(|left| left.is_built()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    build: Build,
    /// The cells that each page adds.
    pages: Vec<Cells>,
    /// The T-spin that it must still make.
    spin: Option<Goal>,
}

impl Lesson {
    /// Its first page: `placements` on `board` or, if there are none, the board's coloured cells.
    pub fn new(board: &Board, placements: &[Placed]) -> Result<Self, Error> {
        let build = page(board, placements)?;
        Ok(Self { pages: vec![build.whole().without(build.stack)], build, spin: None })
    }

    /// Adds a page, and says whether it could: it must go on from how the last one ends, in any
    /// colours, and with or without its full rows.
    pub fn go_on(&mut self, board: &Board, placements: &[Placed]) -> Result<bool, Error> {
        let (whole, filled) = (self.build.whole(), Cells::of(board, |_| true)?);
        let is_added = |tile: Tile| placements.is_empty() && tile != Tile::Grey;
        let given = Cells::of(board, |tile| !is_added(tile))?;
        let follows =
            |(old, _): &(Cells, u32)| old.with(filled) == filled && given.with(*old) == *old;
        let Some((old, gone)) =
            [(whole, 0), (whole.swept(), whole.full())].into_iter().find(follows)
        else {
            return Ok(false);
        };
        let mut board = board.clone();
        for (x, rows) in (0..).zip(old.0) {
            each_row(rows).for_each(|y| board.set((x, y as i32), Some(Tile::Grey)));
        }
        let next = page(&board, placements)?;
        let rows = (next.whole().height() + gone.count_ones()) as usize;
        if rows > BUILD_ROWS {
            return Err(Error::Rows(rows));
        }
        let parts = next.parts.iter().map(|part| part.lifted(gone));
        let build =
            Build::new(self.build.stack, self.build.parts.iter().copied().chain(parts).collect());
        check_pieces(build.pieces().len())?;
        self.pages.push(build.whole().without(whole));
        self.build = build;
        Ok(true)
    }

    /// All of it, as one build.
    pub fn build(&self) -> &Build {
        &self.build
    }

    /// Its mirror image.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut pages = self.pages.clone();
        pages.iter_mut().for_each(|cells| cells.0.reverse());
        Self { build: self.build.mirrored(), pages, ..*self }
    }

    /// The real board that it stands on, in grey.
    pub fn stack(&self) -> Board {
        Build::new(self.build.stack.swept(), Vec::new()).drawing()
    }

    /// Whether nothing is left.
    pub fn is_built(&self) -> bool {
        self.build.parts.is_empty() && self.spin.is_none()
    }

    /// What is left after `lock`, unless that is no piece of it.
    pub fn after(&self, lock: &Lock) -> Option<Self> {
        let (placed, spin) =
            (lock.placed, self.spin.filter(|it| !it.is_met_by(lock.placed.piece, lock.clear)));
        let Build { stack, parts } = &self.build;
        let played = Part::of(Spot::of(placed, Spin::None, BUILD_ROWS as u32)?, stack.full());
        let stack = stack.with(parts.contains(&played).then(|| played.cells())?);
        let left = parts.iter().copied().filter(|part| !stack.meets(part.cells()));
        let build = Build::new(stack, left.collect());
        (build.whole() == self.build.whole()).then(|| Self {
            build,
            pages: self.pages.clone(),
            spin,
        })
    }

    /// The pieces to place now, on the real board: those of the first unfinished page.
    pub fn outline(&self) -> Board {
        let stack = self.build.stack;
        let mut left = self.pages.iter().map(|page| page.without(stack));
        let shown = left.find(|it| it.first().is_some()).unwrap_or_default();
        let (gone, mut board) = (stack.full(), Board::new(WIDTH));
        for part in self.build.parts.iter().filter(|part| shown.meets(part.cells())) {
            for (x, rows) in (0..).zip(part.cells().0) {
                let real = |y: u32| each_row(!gone).take_while(|&under| under < y).count() as i32;
                each_row(rows).for_each(|y| board.set((x, real(y)), Some(Tile::Piece(part.piece))));
            }
        }
        board
    }
}

fn page(board: &Board, placements: &[Placed]) -> Result<Build, Error> {
    if placements.is_empty() { Build::drawn(board) } else { Build::played(board, placements) }
}

impl Terms {
    /// `lesson`, with the duty to make the best T-spin that any order of its pieces can.
    pub fn with_its_spin(&self, lesson: Lesson) -> Lesson {
        let can_make = |&goal: &Goal| {
            let orders = Orders::new(
                &lesson.build,
                Some(goal),
                &mut Builder::new(&self.moves),
                &Search::new(1),
            );
            orders.is_ok_and(|it| it.has_any())
        };
        let spin =
            [Goal::TSpinTriple, Goal::TSpinDouble, Goal::TSpinSingle].into_iter().find(can_make);
        Lesson { spin, ..lesson }
    }

    /// A placement with which `queue` can begin on all that is left of `lesson`, if it can finish that.
    pub fn next_of(&self, lesson: &Lesson, queue: &[Piece]) -> Option<Placed> {
        Some(self.order(&lesson.build, lesson.spin, &queue.into())?.first()?.placed())
    }

    /// Whole bags, at random from those that can play any of `lessons`, which have equally many
    /// pieces. There are none if they are rarer than about one in 50,000.
    pub fn deal(&self, lessons: &[Lesson], seed: u64) -> Option<Vec<Piece>> {
        let (mut dice, mut builder) =
            (Xoshiro256PlusPlus::seed_from_u64(seed), Builder::new(&self.moves));
        let pieces = lessons.first()?.build.pieces().len();
        let orders =
            |it: &Lesson| Orders::new(&it.build, it.spin, &mut builder, &Search::new(1)).ok();
        let orders: Vec<Orders> = lessons.iter().map(orders).collect::<Option<_>>()?;
        (0..BATCHES).find_map(|_| {
            let mut tried = Vec::from_iter((0..BATCH).map(|_| bags(&mut dice, pieces)));
            let first = |(lesson, orders): (&Lesson, &Orders)| {
                let mut queues = Queues::new(lesson.build.counts(), BATCH);
                for (index, bags) in tried.iter().enumerate() {
                    let queue = self.held.iter().chain(bags).copied().take(self.hold.reach(pieces));
                    queues.add(index, &Vec::from_iter(queue), self.hold);
                }
                members(&orders.finishers(&queues, BATCH)[..queues.words]).next()
            };
            let index = lessons.iter().zip(&orders).filter_map(first).min()?;
            Some(tried.swap_remove(index))
        })
    }
}

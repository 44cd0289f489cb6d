//! The flood over positions: drop, slide and turn whole sets until no resting place is left to find.

use banmen_blocks::{Entrance, Piece};

use super::turns::{Test, Turn};
use super::{Field, Lanes, Moves, Shapes, WIDTH};

/// No kick that can fit moves a piece's corner further sideways than this.
const MARGIN: usize = WIDTH - 1;

/// After a clear, a blocked piece is tried in this many rows where the rules lift it.
const LIFTS: u32 = 20;

/// Positions of a piece's corner, by orientation and column.
pub(crate) type Sets<L> = [[L; WIDTH]; 4];

/// The same with empty columns beyond each wall, so that a kick needs no test of its bounds.
type Padded<L> = [[L; WIDTH + 2 * MARGIN]; 4];

/// Where the search begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// Every position that a straight drop passes. Right only for stacks up to [`Moves::low_stack`].
    Sky,
    /// The one position where a piece appears.
    Spawn { follows_clear: bool },
}

/// The search's working memory, which is reused from board to board.
pub(crate) struct Reach<L> {
    /// The board, and as much of its right wall as a piece can reach.
    walled: [L; WIDTH + 3],
    fits: Padded<L>,
    seen: Padded<L>,
    /// The part of `seen` whose turns have been tried.
    turned: Sets<L>,
}

impl<L: Lanes> Reach<L> {
    #[inline(always)]
    pub(crate) fn new(none: L) -> Self {
        let padded = [[none; WIDTH + 2 * MARGIN]; 4];
        Self { walled: [!none; WIDTH + 3], fits: padded, seen: padded, turned: [[none; WIDTH]; 4] }
    }

    /// Writes the resting places of each distinct orientation to `resting`.
    #[inline(always)]
    pub(crate) fn search(
        &mut self,
        moves: &Moves,
        field: &Field<L>,
        piece: Piece,
        start: Start,
        resting: &mut Sets<L>,
    ) {
        let shapes = Shapes::of(piece);
        self.begin(field, shapes, start);
        if let Start::Spawn { follows_clear } = start {
            self.enter(moves, piece, follows_clear);
            if moves.set().hard_drop_only {
                self.flood::<false>(moves, piece);
                self.drop_all(shapes);
            }
        }
        let mut missing = self.collect(shapes, resting);
        while missing.any() && !moves.set().hard_drop_only {
            // A board whose resting places are all found does not keep the others searching.
            let (mut moved, unfinished) = (false, missing.if_any());
            for facing in 0..shapes.facings() {
                moved |= self.advance::<true>(moves.turns(piece), facing, unfinished);
            }
            if !moved {
                break;
            }
            missing = self.collect(shapes, resting);
        }
    }

    /// After [`search`](Self::search), the positions that some turn arrives at, and those that a deep kick does.
    #[inline(always)]
    pub(super) fn arrivals(&mut self, moves: &Moves, piece: Piece) -> [Sets<L>; 2] {
        if !moves.set().hard_drop_only {
            self.flood::<true>(moves, piece);
        }
        let (none, shapes) = (self.fits[0][0], Shapes::of(piece));
        let mut arrivals = [[[none; WIDTH + 2 * MARGIN]; 4]; 2];
        for (turns, &from) in moves.turns(piece).iter().zip(&self.turned).take(shapes.facings()) {
            for Turn { to, tests } in turns {
                let mut left = from;
                for test in tests {
                    let arrived = &mut arrivals[usize::from(test.is_deep)][to % shapes.distinct];
                    kick(&mut left, test, &self.fits[to & 3], arrived);
                    if !any(&left) {
                        break;
                    }
                }
            }
        }
        let [mut turned, mut deep] = [[[none; WIDTH]; 4]; 2];
        for facing in 0..shapes.distinct {
            for x in 0..WIDTH {
                deep[facing][x] = arrivals[1][facing][MARGIN + x];
                turned[facing][x] = arrivals[0][facing][MARGIN + x] | deep[facing][x];
            }
        }
        [turned, deep]
    }

    /// After [`search`](Self::search), the rows of column `x` where the piece could shift left, right or up.
    #[inline(always)]
    pub(super) fn loose(&self, facing: usize, x: usize) -> L {
        let fits = &self.fits[facing & 3];
        fits[MARGIN + x - 1] | fits[MARGIN + x + 1] | fits[MARGIN + x].down(1)
    }

    /// Goes on until every position is found, resting or not.
    #[inline(always)]
    fn flood<const FALLS: bool>(&mut self, moves: &Moves, piece: Piece) {
        let (mut moved, every_lane) = (true, !self.fits[0][0]);
        while std::mem::take(&mut moved) {
            for facing in 0..Shapes::of(piece).facings() {
                moved |= self.advance::<FALLS>(moves.turns(piece), facing, every_lane);
            }
        }
    }

    #[inline(always)]
    fn drop_all(&mut self, shapes: &Shapes) {
        for (seen, fits) in self.seen.iter_mut().zip(&self.fits).take(shapes.facings()) {
            for x in MARGIN..MARGIN + WIDTH {
                seen[x] = seen[x].fall(fits[x]);
            }
        }
    }

    #[inline(always)]
    fn begin(&mut self, field: &Field<L>, shapes: &Shapes, start: Start) {
        let none = field.0[0].none();
        self.walled[..WIDTH].copy_from_slice(&field.0);
        for (facing, shape) in shapes.distinct().iter().enumerate() {
            let mut blocked = [none; WIDTH];
            for (dx, dy) in shape.cells {
                let columns = &self.walled[dx & 3..][..WIDTH];
                for x in 0..WIDTH {
                    blocked[x] = blocked[x] | columns[x].down(dy);
                }
            }
            // Lowering a wall uncovers its top rows.
            for (x, blocked) in blocked.iter_mut().enumerate().skip(WIDTH - 3) {
                *blocked = if x + shape.width > WIDTH { !none } else { *blocked };
            }
            self.open(facing, &blocked, start);
            if shapes.distinct == 2 {
                self.open(facing + 2, &blocked, start);
            }
        }
    }

    /// Puts the piece where the rules bring it into play, if there is room.
    #[inline(always)]
    fn enter(&mut self, moves: &Moves, piece: Piece, follows_clear: bool) {
        let (x, y) = moves.spawn(piece);
        let fits = self.fits[0][MARGIN + x];
        let mut row = fits.row(y);
        let mut entry = fits & row;
        if moves.rules().entrance() == Entrance::Low {
            let lower = fits & entry.down(1);
            entry = lower | (entry & !lower.up(1));
        } else if follows_clear {
            for _ in 1..LIFTS {
                row = row.up(1);
                entry = entry | (fits & row & !entry.if_any());
            }
        }
        self.seen[0][MARGIN + x] = entry;
    }

    #[inline(always)]
    fn open(&mut self, facing: usize, blocked: &[L; WIDTH], start: Start) {
        for (x, &blocked) in blocked.iter().enumerate() {
            self.fits[facing & 3][MARGIN + x] = !blocked;
            self.seen[facing & 3][MARGIN + x] =
                if start == Start::Sky { blocked.above() } else { blocked.none() };
            self.turned[facing & 3][x] = blocked.none();
        }
    }

    /// Writes the resting places seen so far, and returns the rows of any others where the piece would fit.
    #[inline(always)]
    fn collect(&self, shapes: &Shapes, resting: &mut Sets<L>) -> L {
        let mut missing = self.fits[0][0];
        for (facing, resting) in resting.iter_mut().enumerate().take(shapes.distinct) {
            let twin = if shapes.distinct == 2 { facing + 2 } else { facing } & 3;
            for (x, resting) in resting.iter_mut().enumerate() {
                let fits = self.fits[facing][MARGIN + x];
                let rests = fits & !fits.up(1);
                let seen = self.seen[facing][MARGIN + x] | self.seen[twin][MARGIN + x];
                *resting = rests & seen;
                missing = missing | (rests & !seen);
            }
        }
        missing
    }

    /// Moves left, right and, if it `FALLS`, down until that finds nothing new.
    #[inline(always)]
    fn slide<const FALLS: bool>(&mut self, facing: usize) {
        let (fits, seen) = (&self.fits[facing & 3], &mut self.seen[facing & 3]);
        loop {
            let mut carried = fits[0];
            for x in MARGIN..MARGIN + WIDTH {
                carried = sink::<FALLS, L>(seen[x] | (carried & fits[x]), fits[x]);
                seen[x] = carried;
            }
            // A position found on the way back matters only if it opens one to its right.
            let mut opened = fits[0];
            for x in (MARGIN..MARGIN + WIDTH - 1).rev() {
                let here = sink::<FALLS, L>(seen[x] | (carried & fits[x]), fits[x]);
                opened = opened | (here & fits[x + 1] & !carried);
                (seen[x], carried) = (here, here);
            }
            if !opened.any() {
                break;
            }
        }
    }

    /// Slides one orientation and turns its new positions every way, if any of `lanes` has one. Says whether it did.
    #[inline(always)]
    fn advance<const FALLS: bool>(
        &mut self,
        turns: &[Vec<Turn>; 4],
        facing: usize,
        lanes: L,
    ) -> bool {
        let facing = facing & 3;
        if !(Field(self.fresh(facing)).used() & lanes).any() {
            return false;
        }
        self.slide::<FALLS>(facing);
        let fresh = self.fresh(facing);
        for (turned, &fresh) in self.turned[facing].iter_mut().zip(&fresh) {
            *turned = *turned | fresh;
        }
        for Turn { to, tests } in &turns[facing] {
            let mut left = fresh;
            for test in tests {
                kick(&mut left, test, &self.fits[to & 3], &mut self.seen[to & 3]);
                if !any(&left) {
                    break;
                }
            }
        }
        true
    }

    /// The positions that have been seen but not turned.
    #[inline(always)]
    fn fresh(&self, facing: usize) -> [L; WIDTH] {
        let mut fresh = self.turned[facing];
        for (x, fresh) in fresh.iter_mut().enumerate() {
            *fresh = *fresh ^ self.seen[facing][MARGIN + x];
        }
        fresh
    }
}

#[inline(always)]
fn sink<const FALLS: bool, L: Lanes>(rows: L, free: L) -> L {
    if FALLS { rows.fall(free) } else { rows }
}

#[inline(always)]
fn any<L: Lanes>(set: &[L; WIDTH]) -> bool {
    Field(*set).used().any()
}

/// Moves every position in `left` that fits after the shift `(dx, dy)` from there to `arrived`.
#[inline(always)]
fn kick<L: Lanes>(
    left: &mut [L; WIDTH],
    &Test { dx, dy, .. }: &Test,
    fits: &[L; WIDTH + 2 * MARGIN],
    arrived: &mut [L; WIDTH + 2 * MARGIN],
) {
    let first = (MARGIN.wrapping_add_signed(dx as isize)).min(2 * MARGIN);
    let (fits, arrived) = (&fits[first..][..WIDTH], &mut arrived[first..][..WIDTH]);
    let rows = dy.unsigned_abs() & 15;
    if dy > 0 {
        for x in 0..WIDTH {
            let landed = left[x].up(rows) & fits[x];
            arrived[x] = arrived[x] | landed;
            left[x] = left[x] ^ landed.down(rows);
        }
    } else if dy < 0 {
        for x in 0..WIDTH {
            let landed = left[x].down(rows) & fits[x];
            arrived[x] = arrived[x] | landed;
            left[x] = left[x] ^ landed.up(rows);
        }
    } else {
        for x in 0..WIDTH {
            arrived[x] = arrived[x] | (left[x] & fits[x]);
            left[x] = left[x] & !fits[x];
        }
    }
}

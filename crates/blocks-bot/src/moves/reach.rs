//! The flood over positions: drop, slide and turn whole sets until no resting place is left to find.

use super::shape::Turn;
use super::{Field, Lanes, Shapes, WIDTH};

/// No kick moves a piece's corner further sideways than this.
const MARGIN: usize = 4;

/// Where a new piece's centre appears, before it moves down one row if it can.
const SPAWN: (i32, i32) = (4, 20);

/// Positions of a piece's corner, by orientation and column.
pub(crate) type Sets<L> = [[L; WIDTH]; 4];

/// The same with empty columns beyond each wall, so that a kick needs no test of its bounds.
type Padded<L> = [[L; WIDTH + 2 * MARGIN]; 4];

/// Where the search begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// Every position that a straight drop passes. Right only for stacks up to [`Lanes::LOW_STACK`].
    Sky,
    /// The one position where a piece appears.
    Spawn,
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
        field: &Field<L>,
        shapes: &Shapes,
        start: Start,
        resting: &mut Sets<L>,
    ) {
        self.begin(field, shapes, start);
        if !self.collect(shapes, resting) {
            return;
        }
        // The O never moves when it turns, so one orientation is enough.
        let facings = if shapes.distinct == 1 { 1 } else { 4 };
        loop {
            let mut moved = false;
            for facing in 0..facings {
                moved |= self.advance(shapes, facing);
            }
            if !moved || !self.collect(shapes, resting) {
                break;
            }
        }
    }

    /// Goes on after [`search`](Self::search) until every position is found, resting or not.
    #[inline(always)]
    pub(crate) fn exhaust(&mut self, shapes: &Shapes) {
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for facing in 0..4 {
                moved |= self.advance(shapes, facing);
            }
        }
    }

    /// The positions that some turn arrives at, and those that its last test arrives at.
    #[inline(always)]
    pub(crate) fn arrivals(&self, shapes: &Shapes) -> [Padded<L>; 2] {
        let mut arrivals = [[[self.fits[0][0]; WIDTH + 2 * MARGIN]; 4]; 2];
        for (shape, &from) in shapes.all.iter().zip(&self.turned) {
            for turn in &shape.turns {
                let mut left = from;
                for (number, &test) in turn.tests.iter().enumerate() {
                    kick(&mut left, test, &self.fits[turn.to], &mut arrivals[number / 4][turn.to]);
                }
            }
        }
        for set in arrivals.as_flattened_mut() {
            set.rotate_left(MARGIN);
        }
        arrivals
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
        if start == Start::Spawn {
            let (dx, dy) = shapes.all[0].centre;
            let (x, y) = (MARGIN + (SPAWN.0 - dx) as usize, (SPAWN.1 - dy) as u32);
            let appears = self.fits[0][x] & none.row(y);
            let lower = self.fits[0][x] & appears.down(1);
            self.seen[0][x] = (lower | (appears & !lower.up(1))).fall(self.fits[0][x]);
        }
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

    /// Writes the resting places seen so far, and says whether the piece would fit in any other.
    #[inline(always)]
    fn collect(&self, shapes: &Shapes, resting: &mut Sets<L>) -> bool {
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
        missing.any()
    }

    /// Moves left, right and down until that finds nothing new.
    #[inline(always)]
    fn slide(&mut self, facing: usize) {
        let (fits, seen) = (&self.fits[facing & 3], &mut self.seen[facing & 3]);
        loop {
            let mut carried = fits[0];
            for x in MARGIN..MARGIN + WIDTH {
                carried = (seen[x] | (carried & fits[x])).fall(fits[x]);
                seen[x] = carried;
            }
            // A position found on the way back matters only if it opens one to its right.
            let mut opened = fits[0];
            for x in (MARGIN..MARGIN + WIDTH - 1).rev() {
                let here = (seen[x] | (carried & fits[x])).fall(fits[x]);
                opened = opened | (here & fits[x + 1] & !carried);
                (seen[x], carried) = (here, here);
            }
            if !opened.any() {
                break;
            }
        }
    }

    /// Slides one orientation and turns its new positions both ways. Says whether there were any.
    #[inline(always)]
    fn advance(&mut self, shapes: &Shapes, facing: usize) -> bool {
        let facing = facing & 3;
        if !any(&self.fresh(facing)) {
            return false;
        }
        self.slide(facing);
        let fresh = self.fresh(facing);
        for (turned, &fresh) in self.turned[facing].iter_mut().zip(&fresh) {
            *turned = *turned | fresh;
        }
        if shapes.distinct > 1 {
            for Turn { to, tests } in &shapes.all[facing].turns {
                let mut left = fresh;
                for &test in tests {
                    kick(&mut left, test, &self.fits[to & 3], &mut self.seen[to & 3]);
                    if !any(&left) {
                        break;
                    }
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
fn any<L: Lanes>(set: &[L; WIDTH]) -> bool {
    Field(*set).used().any()
}

/// Moves every position in `left` that fits after the shift `(dx, dy)` from there to `arrived`.
#[inline(always)]
fn kick<L: Lanes>(
    left: &mut [L; WIDTH],
    (dx, dy): (i32, i32),
    fits: &[L; WIDTH + 2 * MARGIN],
    arrived: &mut [L; WIDTH + 2 * MARGIN],
) {
    let first = (MARGIN.wrapping_add_signed(dx as isize)).min(2 * MARGIN);
    let (fits, arrived) = (&fits[first..][..WIDTH], &mut arrived[first..][..WIDTH]);
    let rows = dy.unsigned_abs() & 7;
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

//! Describes a position as a few dozen small patterns. Each has a number, and the net has a row of weights for it.

use super::position::{FULL, Position, ROWS};
use crate::bag::Bag;
use crate::moves::{WIDTH, Word};

/// What a position's worth depends on besides the position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    /// Where the next piece comes from.
    pub bag: Bag,
    /// Whether somebody is sending garbage.
    pub under_fire: bool,
}

/// Heights beyond this are all alike.
const TALLEST: usize = 23;
/// So are steps between neighbouring columns beyond this.
const STEEPEST: i32 = 4;
const STEPS: usize = 2 * STEEPEST as usize + 1;
/// And charges beyond this.
const LONGEST_CHARGE: usize = 32;

// The first number of each family of patterns.
const COLUMN: usize = 0;
const SURFACE: usize = COLUMN + WIDTH * (TALLEST + 1);
const ROW: usize = SURFACE + (WIDTH - 2) * STEPS * STEPS;
const HOLE: usize = ROW + (2 << WIDTH);
const OVERHANG: usize = HOLE + 8 * 3 * 3 * 2;
const SLOT: usize = OVERHANG + (1 << 10);
const SPARE: usize = SLOT + 3 * 6 * 6 * 6;
const BAG: usize = SPARE + 7 * 2 * 12;
const STACK: usize = BAG + (1 << 7);
const LOW: usize = STACK + 2 * (TALLEST + 1);
/// The net's four rows of outputs, which are no patterns.
pub(super) const OUTPUT: usize = LOW + 7 * 32;
// Only a net for rules with a surge has these, so they come last.
const CHARGE: usize = OUTPUT + 4;
/// How many numbers there are.
pub(super) const COUNT: usize = CHARGE + LONGEST_CHARGE;

/// Calls `add` with the number of each pattern in `position`.
#[inline(always)]
pub(super) fn each(position: &Position, outlook: Outlook, mut add: impl FnMut(usize)) {
    let heights = position.field.0.map(Word::height);
    for (x, &height) in heights.iter().enumerate() {
        add(COLUMN + x * (TALLEST + 1) + (height as usize).min(TALLEST));
    }
    let step = |x: usize| {
        ((heights[x + 1] as i32 - heights[x] as i32).clamp(-STEEPEST, STEEPEST) + STEEPEST) as usize
    };
    for x in 0..WIDTH - 2 {
        add(SURFACE + (x * STEPS + step(x)) * STEPS + step(x + 1));
    }

    let height = position.field.height() as usize;
    let (mut shadow, mut over, mut roofed) = (0, 0, 0u32);
    for (y, &row) in position.rows[..height].iter().enumerate().rev() {
        add(ROW + (usize::from(shadow & !row != 0) << WIDTH | usize::from(row & FULL)));
        roofed |= u32::from(over & !row != 0) << y;
        shadow |= row;
        over = row;
    }
    while roofed != 0 {
        let y = (roofed.trailing_zeros() as usize).min(ROWS - 2);
        roofed &= roofed - 1;
        let mut holes = position.rows[y + 1] & !position.rows[y];
        while holes != 0 {
            hole(position, &heights, (holes.trailing_zeros() as usize).min(WIDTH - 1), y, &mut add);
            holes &= holes - 1;
        }
    }

    let streak = usize::from(position.hard_clears > 0) * 12 + usize::from(position.combo.min(11));
    add(SPARE + position.spare as usize * 24 + streak);
    if position.hard_clears > 1 {
        add(CHARGE + usize::from(position.hard_clears - 2).min(LONGEST_CHARGE - 1));
    }
    add(BAG + usize::from(outlook.bag.bits() & 0x7f));
    add(STACK + usize::from(outlook.under_fire) * (TALLEST + 1) + height.min(TALLEST));
    if height <= 6 {
        // How near a perfect clear is.
        add(LOW + height * 32 + position.field.cells() as usize / 2 % 32);
    }
}

/// The patterns of an empty cell that has a filled one on top of it.
#[inline(always)]
fn hole(
    position: &Position,
    heights: &[u32; WIDTH],
    x: usize,
    y: usize,
    add: &mut impl FnMut(usize),
) {
    let rows =
        [if y == 0 { FULL } else { position.rows[y - 1] }, position.rows[y], position.rows[y + 1]];
    let gaps = rows.map(|row| WIDTH.saturating_sub(row.count_ones() as usize));
    // Seven cells of each row, with the hole's column in bit 3 and the walls filled.
    let mut near =
        rows.map(|row| ((u32::from(row) << 3 | !(u32::from(FULL) << 3)) >> x) as u8 & 0x7f);
    let open = near[1] & 0b001_0100 != 0b001_0100;

    let cover = (heights[x] as usize - y - 2).min(7);
    let depth =
        ((position.field.0[x] >> (31 - y)) | 2 << y).trailing_zeros().clamp(1, 3) as usize - 1;
    add(HOLE + ((cover * 3 + depth) * 3 + gaps[1].clamp(1, 3) - 1) * 2 + usize::from(open));
    if !open {
        return;
    }

    // Look at it with its mouth to the right: the side that is open to the sky, if only one is.
    let beside = |x: usize| heights.get(x).map_or(u32::MAX, |&height| height);
    let (left, right) = (beside(x.wrapping_sub(1)), beside(x + 1));
    let mirrored = near[1] & 0b001_0000 != 0 || (near[1] & 0b000_0100 == 0 && left < right);
    if mirrored {
        near = near.map(|row| row.reverse_bits() >> 1);
    }
    let sky = (if mirrored { left } else { right }) as usize <= y;
    let [under, level, over] = near.map(usize::from);
    let cells = (under >> 2 & 0b1111)
        | (level >> 2 & 1) << 4
        | level & 0b110_0000
        | (over >> 4 & 0b11) << 7;
    add(OVERHANG + (cells | usize::from(sky) << 9));

    //   flat     # . .     upright  . #
    //            . . .              . .
    //            # . #              . #
    let flat = under & 0b011_1000 == 0b010_1000 && (level | over) & 0b011_0000 == 0 && sky;
    let upright = under & over & 0b001_1000 == 0b000_1000
        && (under | over) & 0b001_0000 == 0
        && level & 0b010_0000 != 0;
    let kind = if flat { 1 } else { 2 * usize::from(upright) };
    add(SLOT + gaps.iter().fold(kind, |number, &gaps| number * 6 + gaps.saturating_sub(1).min(5)));
}

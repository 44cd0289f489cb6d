//! The places where the last piece could meet a goal, which bound how many cells are still to be filled.

use banmen_blocks::{Goal, Piece};

use super::last_piece;
use crate::moves::{Shape, Shapes, Spot, WIDTH};
use crate::solve::part::Cells;

/// Four rows of sixteen bits each, the lowest first.
type Window = u64;

const ROW: Window = (1 << WIDTH) - 1;
/// The left column.
const COLUMN: Window = 0x0001_0001_0001_0001;

/// A board by its rows, with air enough for a window over any of them.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    rows: [u16; 36],
    height: usize,
}

impl Rows {
    pub(super) fn of(field: Cells) -> Self {
        let (mut rows, height) = ([0; 36], field.height() as usize);
        (0..).zip(&mut rows[..height]).for_each(|(y, row)| *row = field.row(y));
        Self { rows, height }
    }

    /// With `spot` on it, which must clear no row.
    pub(super) fn with(mut self, spot: Spot) -> Self {
        let (shape, y) = (spot.shape(), usize::from(spot.y));
        self.rows[y..].iter_mut().zip(shape.rows).for_each(|(row, own)| *row |= own << spot.x);
        Self { height: self.height.max(y + shape.height as usize), ..self }
    }

    fn window(&self, y: usize) -> Window {
        window(&self.rows[y..y + 4])
    }
}

fn window(rows: &[u16]) -> Window {
    rows.iter().rev().fold(0, |window, &row| window << 16 | Window::from(row))
}

/// One place, and the rows that the piece would clear there.
#[derive(Clone, Copy)]
struct Target {
    /// The lowest row of its windows.
    floor: usize,
    piece: Window,
    /// The rest of the rows that clear, and whether they adjoin.
    rows: Window,
    adjoin: bool,
    /// The T's corners that lie outside them. All but one must be filled.
    corners: Window,
}

impl Target {
    /// The fewest cells that must be added to `board`, if that is at most so many `cells`.
    #[inline(always)]
    fn need(&self, board: &Rows, cells: u32) -> Option<u32> {
        let filled = board.window(self.floor);
        if filled & self.piece != 0 {
            return None;
        }
        let (empty, corners) = (self.rows & !filled, self.corners & !filled);
        let support = self.floor.saturating_sub(board.height) as u32;
        let need = (empty | corners & corners.wrapping_sub(1)).count_ones() + support;
        (need <= cells && (!self.adjoin || 4 * pieces_for(empty) <= cells)).then_some(need)
    }
}

/// No piece can fill cells of adjoining rows on both sides of a seam at which none of them touch.
fn pieces_for(mut empty: Window) -> u32 {
    let columns = |cells: Window| (cells | cells >> 16 | cells >> 32 | cells >> 48) & ROW;
    let (mut ends, mut pieces) = (columns(empty) & !columns(empty & empty >> 1), 0);
    while ends != 0 {
        let gap = empty & ((ends ^ (ends - 1)) * COLUMN);
        pieces += gap.count_ones().div_ceil(4);
        (empty, ends) = (empty ^ gap, ends & (ends - 1));
    }
    pieces
}

/// The places that can still be made ready, if no other row clears first.
pub(super) struct Targets {
    all: Vec<Target>,
    lines: usize,
}

impl Targets {
    pub(super) fn new(goal: Goal, ceiling: u32) -> Self {
        let lines = match goal {
            Goal::TSpinSingle => 1,
            Goal::TSpinDouble => 2,
            Goal::TSpinTriple => 3,
            _ => 4,
        };
        let (mut all, piece) = (Vec::new(), last_piece(goal));
        for shape in piece.into_iter().flat_map(|piece| Shapes::of(piece).distinct()) {
            for chosen in (0u32..1 << shape.height).filter(|it| it.count_ones() as usize == lines) {
                for y in 0..(ceiling + 1).saturating_sub(shape.height) as usize {
                    let at = |x| target(shape, (x, y), chosen, piece == Some(Piece::T));
                    all.extend((0..=WIDTH - shape.width).map(at));
                }
            }
        }
        Self { all, lines }
    }

    /// Those that `board` is within so many `cells` of.
    pub(super) fn within(&self, board: &Rows, cells: u32) -> Self {
        let near = self.all.iter().filter(|it| it.need(board, cells).is_some());
        Self { all: near.copied().collect(), lines: self.lines }
    }

    /// The fewest cells that make any of them ready, if that is at most so many `cells`.
    pub(super) fn need(&self, board: &Rows, cells: u32) -> Option<u32> {
        self.all.iter().filter_map(|it| it.need(board, cells)).min()
    }

    /// The same if some other row is to clear first.
    pub(super) fn need_with_a_clear(&self, board: &Rows, cells: u32) -> Option<u32> {
        let mut empty = [WIDTH as u32; 36];
        let rows = empty.iter_mut().zip(&board.rows[..board.height]);
        rows.for_each(|(empty, row)| *empty -= row.count_ones());
        empty[..board.height].sort_unstable();
        // A T has only three cells in one row.
        let last = if self.lines == 1 { 3 } else { 4 };
        Some(empty[..=self.lines].iter().sum::<u32>().saturating_sub(last))
            .filter(|&it| it <= cells)
    }
}

/// `chosen` has a bit for each row of `shape` that clears.
fn target(shape: &Shape, (x, y): (usize, usize), chosen: u32, spins: bool) -> Target {
    // The corners of a T that points up lie a row under it.
    let under = usize::from(spins && shape.centre.1 == 0 && y > 0);
    let piece = window(&shape.rows) << (x + 16 * under);
    let full =
        window(&[0, 1, 2, 3].map(|row| ROW as u16 * (chosen >> row & 1) as u16)) << (16 * under);
    let (centre_x, centre_y) = (x as i32 + shape.centre.0, under as i32 + shape.centre.1);
    let corners =
        [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(dx, dy)| (centre_x + dx, centre_y + dy));
    let inside =
        corners.into_iter().filter(|&(x, y)| spins && (0..WIDTH as i32).contains(&x) && y >= 0);
    let corners = inside.map(|(x, y)| 1 << (16 * y + x)).sum::<Window>() & !full;
    Target { floor: y - under, piece, rows: full & !piece, adjoin: chosen != 0b101, corners }
}

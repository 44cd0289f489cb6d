//! A column of one board, or the same column of many.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Rows as bits, the floor being the highest, in one or more independent lanes.
pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Row `y` alone, in every lane. `self` only proves that the CPU has the instructions.
    fn row(self, y: u32) -> Self;
    /// Everything `rows` higher.
    fn up(self, rows: u32) -> Self;
    /// Everything `rows` lower.
    fn down(self, rows: u32) -> Self;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Whether any lane has a bit.
    fn any(self) -> bool;
    /// All rows in the lanes that have a bit, and none in the others.
    fn if_any(self) -> Self;

    /// No rows.
    #[inline(always)]
    #[allow(clippy::eq_op)]
    fn none(self) -> Self {
        self ^ self
    }

    /// The rows above the top one of `self`: all rows if there is none.
    #[inline(always)]
    fn above(self) -> Self {
        self.plus(!self.none()) & !self
    }

    /// The top row of `self`.
    #[inline(always)]
    fn top(self) -> Self {
        self & !self.plus(!self.none())
    }

    /// `self` and every row that it can fall to without leaving `free`.
    ///
    /// ```text
    ///          floor     sky
    /// free     1 1 0 1 1 1 1
    /// self     0 0 0 0 0 1 0
    /// sum      1 1 1 0 0 0 1    the carry clears the run and stops at its end
    /// result   0 0 0 1 1 1 0
    /// ```
    #[inline(always)]
    fn fall(self, free: Self) -> Self {
        debug_assert!(!(self & !free).any());
        (free & !free.plus(self)) | self
    }
}

/// A column of a single board.
pub(crate) trait Word: Lanes + Default + Eq {
    /// How many rows it holds.
    const ROWS: u32;
    /// The floor's rows of a 64-row column.
    fn narrow(column: u64) -> Self;
    /// The same rows in a 64-row column.
    fn widen(self) -> u64;
    /// One more than the top row.
    fn height(self) -> u32;
    /// How many rows are set.
    fn count(self) -> u32;
}

macro_rules! word {
    ($word:ty) => {
        impl Lanes for $word {
            #[inline(always)]
            fn row(self, y: u32) -> Self {
                (1 << (Self::BITS - 1)) >> y
            }
            #[inline(always)]
            fn up(self, rows: u32) -> Self {
                self >> rows
            }
            #[inline(always)]
            fn down(self, rows: u32) -> Self {
                self << rows
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn any(self) -> bool {
                self != 0
            }
            #[inline(always)]
            fn if_any(self) -> Self {
                if self == 0 { 0 } else { !0 }
            }
        }

        impl Word for $word {
            const ROWS: u32 = Self::BITS;

            #[inline(always)]
            fn narrow(column: u64) -> Self {
                (column >> (64 - Self::BITS)) as Self
            }
            #[inline(always)]
            fn widen(self) -> u64 {
                u64::from(self) << (64 - Self::BITS)
            }
            #[inline(always)]
            fn height(self) -> u32 {
                Self::BITS - self.trailing_zeros()
            }
            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    };
}
word!(u32);
word!(u64);

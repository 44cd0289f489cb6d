//! The same column of as many low boards as the CPU's widest vector holds.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;

use super::Lanes;

/// Sixteen rows in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Batch<S: Simd>(pub S::u16s);

impl<S: Simd> Batch<S> {
    pub(crate) const LANES: usize = S::u16s::LEN;

    /// A bit for each lane that is not empty.
    #[inline(always)]
    pub(crate) fn mask(self) -> u64 {
        (!self.0.simd_eq(self.none().0)).to_bitmask()
    }

    /// The lanes that are not empty.
    #[inline(always)]
    pub(crate) fn lanes(self) -> impl Iterator<Item = usize> {
        let mut left = self.mask();
        std::iter::from_fn(move || {
            let lane = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            lane
        })
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident) => {
        impl<S: Simd> $trait for Batch<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl<S: Simd> Not for Batch<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<S: Simd> Lanes for Batch<S> {
    #[inline(always)]
    fn row(self, y: u32) -> Self {
        Self(self.none().0 | 0x8000u16.checked_shr(y).unwrap_or(0))
    }
    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        Self(self.0 >> rows)
    }
    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        Self(self.0 << rows)
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
    #[inline(always)]
    fn any(self) -> bool {
        self.0.simd_eq(self.none().0).any_false()
    }
    #[inline(always)]
    fn if_any(self) -> Self {
        Self(self.0.simd_eq(self.none().0).select(self.none().0, !self.none().0))
    }
}

//! Sets of points on a board of up to 19x19.
//!
//! Point (x, y) is bit 20 y + x. The twentieth column is never on the board, so a step sideways
//! cannot wrap into the next row.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use banmen_go::Point;

pub(crate) const LARGEST: u8 = 19;
const STRIDE: u16 = LARGEST as u16 + 1;
const WORDS: usize = 6;

/// A point, by the number of its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(u16);

impl Spot {
    pub(crate) fn of(point: Point) -> Spot {
        debug_assert!(point.x < LARGEST && point.y < LARGEST);
        Spot(u16::from(point.y) * STRIDE + u16::from(point.x))
    }

    pub(crate) fn point(self) -> Point {
        Point::new((self.0 % STRIDE) as u8, (self.0 / STRIDE) as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits([u64; WORDS]);

impl Bits {
    pub(crate) const NONE: Bits = Bits([0; WORDS]);

    #[inline]
    pub(crate) fn one(spot: Spot) -> Bits {
        let (word, bit) = (usize::from(spot.0 / 64), 1 << (spot.0 % 64));
        Bits(std::array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    #[inline]
    pub(crate) fn has(self, spot: Spot) -> bool {
        self.0[usize::from(spot.0 / 64)] >> (spot.0 % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(crate) fn meets(self, other: Bits) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Spot> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Spot(64 * word as u16 + self.0[word].trailing_zeros() as u16))
    }

    #[inline]
    pub(crate) fn spots(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let spot = self.first()?;
            let word = &mut self.0[usize::from(spot.0 / 64)];
            *word &= *word - 1;
            Some(spot)
        })
    }

    /// The set moved one step right, left, down and up. Some bits may then be off the board.
    #[inline]
    fn steps(self) -> [Bits; 4] {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let later = |by: u16| {
            Bits(std::array::from_fn(|i| word(i) << by | word(i.wrapping_sub(1)) >> (64 - by)))
        };
        let earlier =
            |by: u16| Bits(std::array::from_fn(|i| word(i) >> by | word(i + 1) << (64 - by)));
        [later(1), earlier(1), later(STRIDE), earlier(STRIDE)]
    }

    /// The points next to any of these. Some may be off the board.
    #[inline]
    pub(crate) fn around(self) -> Bits {
        let [a, b, c, d] = self.steps();
        a | b | c | d
    }

    /// The points next to two or more of these.
    #[inline]
    pub(crate) fn around_twice(self) -> Bits {
        let [a, b, c, d] = self.steps();
        (a & b) | (c & d) | ((a | b) & (c | d))
    }

    /// These points, and all that they lead to through `within`.
    #[inline]
    pub(crate) fn flood(mut self, within: Bits) -> Bits {
        loop {
            let more = (self.around() & within) - self;
            if more.is_empty() {
                return self;
            }
            self |= more;
        }
    }

    /// The connected parts of `within` that hold any of these points.
    pub(crate) fn parts_of(self, within: Bits) -> impl Iterator<Item = Bits> {
        let mut left = self & within;
        std::iter::from_fn(move || {
            let part = Bits::one(left.first()?).flood(within);
            left -= part;
            Some(part)
        })
    }

    pub(crate) fn parts(self) -> impl Iterator<Item = Bits> {
        self.parts_of(self)
    }
}

impl FromIterator<Spot> for Bits {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Bits {
        spots.into_iter().fold(Bits::NONE, |all, spot| all | Bits::one(spot))
    }
}

macro_rules! operator {
    ($name:ident $method:ident $assign:ident $assign_method:ident |$a:ident, $b:ident| $word:expr) => {
        impl $name for Bits {
            type Output = Bits;

            #[inline]
            fn $method(self, other: Bits) -> Bits {
                let word = |$a: u64, $b: u64| $word;
                Bits(std::array::from_fn(|index| word(self.0[index], other.0[index])))
            }
        }

        impl $assign for Bits {
            #[inline]
            fn $assign_method(&mut self, other: Bits) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
operator!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
operator!(Sub sub SubAssign sub_assign |a, b| a & !b);

//! The eight points around a point, in sixteen bits.

use super::Side;

/// Two bits for each of [`STEPS`](super::STEPS): 0 empty, 1 black, 2 white, 3 off the board.
///
/// ```text
///  7 0 4
///  3 * 1
///  6 2 5
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Around(pub u16);

/// Some of the eight directions: the lower bit of each one's pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Directions(u16);

impl Around {
    pub(crate) const EMPTY: u16 = 0;
    pub(crate) const EDGE: u16 = 3;

    /// The directions in which `what` lies.
    #[inline(always)]
    pub(crate) fn holding(self, what: u16) -> Directions {
        let differences = self.0 ^ (what * 0x5555);
        Directions(!(differences | differences >> 1) & 0x5555)
    }

    /// The neighbours that are empty.
    #[inline(always)]
    pub(crate) fn open(self) -> Directions {
        self.holding(Around::EMPTY).straight()
    }

    /// The neighbours that are stones of `side`.
    #[inline(always)]
    pub(crate) fn stones(self, side: Side) -> Directions {
        self.holding(side as u16).straight()
    }

    /// Whether this could be in a small eye of several points that shuts `side` out: it has no
    /// stone of that side, an empty neighbour, and at most four empty points.
    #[inline(always)]
    pub(crate) fn is_snug(self, side: Side) -> bool {
        let empty = self.holding(Around::EMPTY);
        !self.holding(side as u16).any_at_all()
            & empty.straight().any_at_all()
            & (empty.how_many() <= 4)
    }

    /// The same with `side` playing the black stones.
    #[inline(always)]
    pub(crate) fn seen_by(self, side: Side) -> Around {
        let stones = (self.0 ^ self.0 >> 1) & 0x5555;
        Around(self.0 ^ (stones * (3 * (side as u16 - 1))))
    }
}

impl Directions {
    #[inline(always)]
    pub(crate) fn straight(self) -> Directions {
        Directions(self.0 & 0x55)
    }

    #[inline(always)]
    pub(crate) fn any_at_all(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub(crate) fn has(self, direction: usize) -> bool {
        self.0 >> (2 * direction) & 1 != 0
    }

    /// How many of the eight there are.
    #[inline(always)]
    pub(crate) fn how_many(self) -> u32 {
        self.0.count_ones()
    }

    /// How many of the four straight directions there are.
    #[inline(always)]
    pub(crate) fn degree(self) -> u32 {
        let pairs = (self.0 & 0x11) + (self.0 >> 2 & 0x11);
        u32::from((pairs & 3) + (pairs >> 4))
    }
}

impl Iterator for Directions {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bits = std::num::NonZero::new(self.0)?;
        self.0 &= self.0 - 1;
        Some(bits.trailing_zeros() as usize / 2)
    }
}

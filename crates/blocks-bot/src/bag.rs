//! What is left in a seven-bag.

use banmen_blocks::Piece;

/// A set of pieces that is never empty: taking the last one refills it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bag(u8);

impl Bag {
    pub(crate) const FULL: Self = Self(0x7f);

    /// The bag that holds `pieces`, or a full one if there are none.
    pub(crate) fn of(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self::refilled(pieces.into_iter().fold(0, |bits, piece| bits | 1 << piece as u8))
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(move |&piece| self.0 >> piece as u8 & 1 == 1)
    }

    /// Its piece, if it has just one left.
    pub(crate) fn only(self) -> Option<Piece> {
        self.pieces().next().filter(|_| self.0.is_power_of_two())
    }

    /// The bag after `piece` is dealt.
    pub(crate) fn after(self, piece: Piece) -> Self {
        Self::refilled(self.0 & !(1 << piece as u8))
    }

    /// The bag before `piece` was dealt.
    pub(crate) fn before(self, piece: Piece) -> Self {
        Self(if self == Self::FULL { 0 } else { self.0 } | 1 << piece as u8)
    }

    fn refilled(bits: u8) -> Self {
        if bits == 0 { Self::FULL } else { Self(bits) }
    }
}

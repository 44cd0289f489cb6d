//! Tables of kicks.

use std::array;

use crate::Orientation::{self, East, North, South, West};
use crate::{Piece, srs};

pub(crate) type Offset = (i32, i32);
type Maker = fn() -> Kicks;

/// What each turn of each piece tries when the plain turn is blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kicks(Box<[[[Vec<Offset>; 4]; 4]; 7]>);

impl Kicks {
    /// The tables that have names.
    pub(crate) const NAMED: [(&str, Maker); 3] =
        [("srs", Self::srs), ("srs-plus", Self::srs_plus), ("none", Self::none)];

    fn of(kicks: impl Fn(Piece, Orientation, Orientation) -> &'static [Offset]) -> Self {
        let turns = |piece| {
            Orientation::ALL.map(|from| Orientation::ALL.map(|to| kicks(piece, from, to).to_vec()))
        };
        Self(Box::new(array::from_fn(|piece| turns(Piece::ALL[piece]))))
    }

    fn none() -> Self {
        Self::of(|_, _, _| &[])
    }

    pub(crate) fn srs() -> Self {
        Self::of(srs::tests)
    }

    /// The I kicks alike to the left and the right.
    pub(crate) fn srs_plus() -> Self {
        Self::of(|piece, from, to| match (piece, from, to) {
            (Piece::I, North, East) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
            (Piece::I, North, West) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
            (Piece::I, East, North) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
            (Piece::I, West, South) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
            (Piece::I, South, East) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
            (Piece::I, South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
            _ => srs::tests(piece, from, to),
        })
    }

    /// The moves of the centre that a turn tries, in order. The first is the plain turn, which
    /// moves the centre of an I or an O because they turn about their box.
    pub fn tests(
        &self,
        piece: Piece,
        from: Orientation,
        to: Orientation,
    ) -> impl Iterator<Item = (i32, i32)> {
        srs::after_plain_turn(piece, from, to, self.get(piece, from, to))
    }

    pub(crate) fn get(&self, piece: Piece, from: Orientation, to: Orientation) -> &[Offset] {
        &self.0[piece as usize][from as usize][to as usize]
    }

    pub(crate) fn set(
        &mut self,
        piece: Piece,
        from: Orientation,
        to: Orientation,
        kicks: &[Offset],
    ) {
        kicks.clone_into(&mut self.0[piece as usize][from as usize][to as usize]);
    }
}

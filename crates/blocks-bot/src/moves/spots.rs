//! The placements on a single board, one by one, with their spins.

use super::{Field, Moves, Reach, Sets, Shape, Shapes, Start, WIDTH, Word};
use banmen_blocks::{Orientation, Piece, Placed, Spin};

/// A resting piece, by the corner of its bounding box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub piece: Piece,
    pub facing: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Spot {
    #[inline(always)]
    pub(crate) fn shape(self) -> &'static Shape {
        &Shapes::of(self.piece).all[usize::from(self.facing & 3)]
    }

    /// `field` once this has locked on it.
    #[cfg(test)]
    pub(crate) fn after<W: Word>(self, mut field: Field<W>) -> Field<W> {
        field.lock(self.shape(), self.x.into(), self.y.into());
        field
    }

    pub(crate) fn placed(self) -> Placed {
        let (right, up) = self.shape().centre;
        let facing = Orientation::ALL[usize::from(self.facing)];
        Placed {
            piece: self.piece,
            facing,
            x: i32::from(self.x) + right,
            y: i32::from(self.y) + up,
        }
    }

    /// The spot of `placed`, if it lies between the walls and in the lowest `rows`.
    pub(crate) fn of(placed: Placed, spin: Spin, rows: u32) -> Option<Self> {
        let shapes = Shapes::of(placed.piece);
        let shape = &shapes.all[placed.facing as usize];
        let corner = |centre: i32, offset| u8::try_from(centre.checked_sub(offset)?).ok();
        let (x, y) = (corner(placed.x, shape.centre.0)?, corner(placed.y, shape.centre.1)?);
        let facing = placed.facing as u8 % shapes.distinct as u8;
        let is_inside =
            usize::from(x) + shape.width <= WIDTH && u32::from(y) + shape.height <= rows;
        is_inside.then_some(Self { piece: placed.piece, facing, x, y, spin })
    }
}

impl<W: Word> Reach<W> {
    /// The resting places of `piece` in each of its distinct orientations.
    ///
    /// `follows_clear` matters only to a blocked piece, which some rules lift after a clear.
    #[inline(always)]
    pub(crate) fn resting(
        &mut self,
        moves: &Moves,
        field: &Field<W>,
        piece: Piece,
        follows_clear: bool,
    ) -> Sets<W> {
        let Some(start) = Self::start(moves, field, follows_clear) else {
            return widely(moves, field, piece, follows_clear)[0];
        };
        let mut resting = Sets::default();
        self.search(moves, field, piece, start, &mut resting);
        resting
    }

    /// Appends each placement of `piece` to `spots`, with the best spin that can reach it.
    #[inline(always)]
    pub(crate) fn spots(
        &mut self,
        moves: &Moves,
        field: &Field<W>,
        piece: Piece,
        follows_clear: bool,
        spots: &mut Vec<Spot>,
    ) {
        let [resting, minis, fulls] = match Self::start(moves, field, follows_clear) {
            Some(start) => self.resting_and_spins(moves, field, piece, start),
            None => widely(moves, field, piece, follows_clear),
        };
        for facing in 0..Shapes::of(piece).distinct {
            for x in 0..WIDTH {
                let mut left = resting[facing][x];
                while left.any() {
                    let row = left.top();
                    left = left ^ row;
                    let spin =
                        match ((fulls[facing][x] & row).any(), (minis[facing][x] & row).any()) {
                            (true, _) => Spin::Full,
                            (_, true) => Spin::Mini,
                            _ => Spin::None,
                        };
                    spots.push(Spot {
                        piece,
                        facing: facing as u8,
                        x: x as u8,
                        y: (row.height() - 1) as u8,
                        spin,
                    });
                }
            }
        }
    }

    /// There is none if the stack leaves too little air in a word as narrow as this.
    #[inline(always)]
    fn start(moves: &Moves, field: &Field<W>, follows_clear: bool) -> Option<Start> {
        let height = field.height();
        if Some(height) <= moves.low_stack(W::ROWS) {
            return Some(Start::Sky);
        }
        let is_exact = W::ROWS == u64::ROWS || height < moves.tall_stack(W::ROWS);
        is_exact.then_some(Start::Spawn { follows_clear })
    }

    #[inline(always)]
    fn resting_and_spins(
        &mut self,
        moves: &Moves,
        field: &Field<W>,
        piece: Piece,
        start: Start,
    ) -> [Sets<W>; 3] {
        let mut resting = Sets::default();
        self.search(moves, field, piece, start, &mut resting);
        let [spins, fulls] = self.spins(moves, field, piece, start, &resting);
        [resting, spins, fulls]
    }
}

/// Searches in the widest words. Resting places above the rows of `W` are left out.
#[cold]
fn widely<W: Word>(
    moves: &Moves,
    field: &Field<W>,
    piece: Piece,
    follows_clear: bool,
) -> [Sets<W>; 3] {
    let (field, start) = (Field(field.0.map(W::widen)), Start::Spawn { follows_clear });
    let found = Reach::new(0).resting_and_spins(moves, &field, piece, start);
    found.map(|sets| sets.map(|set| set.map(W::narrow)))
}

//! The placements on a single board, one by one, with their spins.

use super::{Field, Reach, Sets, Shape, Shapes, Start, WIDTH, Word};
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
    #[inline(always)]
    pub(crate) fn resting(&mut self, field: &Field<W>, piece: Piece) -> Sets<W> {
        let start = if field.height() <= W::LOW_STACK { Start::Sky } else { Start::Spawn };
        let mut resting = Sets::default();
        self.search(field, Shapes::of(piece), start, &mut resting);
        resting
    }

    /// Appends each placement of `piece` to `spots`, with the best spin that can reach it.
    #[inline(always)]
    pub(crate) fn spots(&mut self, field: &Field<W>, piece: Piece, spots: &mut Vec<Spot>) {
        let resting = self.resting(field, piece);
        let [minis, fulls] =
            if piece == Piece::T { self.spins(field, &resting) } else { Default::default() };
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

    /// Which resting places of the T a turn can reach as some spin, and which as a full one.
    #[inline(always)]
    fn spins(&mut self, field: &Field<W>, resting: &Sets<W>) -> [Sets<W>; 2] {
        let shapes = Shapes::of(Piece::T);
        let none = W::default();
        let mut walled = [!none; WIDTH + 4];
        walled[1..=WIDTH].copy_from_slice(&field.0);
        let [mut spins, mut fulls]: [Sets<W>; 2] = Default::default();
        let mut found = none;
        for (facing, shape) in shapes.all.iter().enumerate() {
            let (dx, dy) = (shape.centre.0 as usize & 1, shape.centre.1 as u32);
            for x in 0..WIDTH {
                let (left, right) = (walled[x + dx], walled[x + dx + 2]);
                let over = |side: W| side.down(dy + 1);
                let under = |side: W| if dy == 1 { side } else { side.up(1) | none.row(0) };
                // Clockwise from the top left, so that the two beside the point come first.
                let ring = [over(left), over(right), under(right), under(left)];
                let [a, b, c, d] = [0, 1, 2, 3].map(|corner| ring[(facing + corner) % 4]);
                fulls[facing][x] = a & b;
                spins[facing][x] = resting[facing][x] & ((a & b & (c | d)) | (c & d & (a | b)));
                found = found | spins[facing][x];
            }
        }
        if !found.any() {
            return Default::default();
        }
        self.exhaust(shapes);
        let [by_early_test, by_last_test] = self.arrivals(shapes);
        for facing in 0..4 {
            for x in 0..WIDTH {
                spins[facing][x] =
                    spins[facing][x] & (by_early_test[facing][x] | by_last_test[facing][x]);
                fulls[facing][x] = spins[facing][x] & (fulls[facing][x] | by_last_test[facing][x]);
            }
        }
        [spins, fulls]
    }
}

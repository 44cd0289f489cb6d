//! Which resting places are spins.

use banmen_blocks::{Piece, Spins};

use super::{Field, Moves, Reach, Sets, Shapes, Start, WIDTH, Word};

impl<W: Word> Reach<W> {
    /// After a search, which of its `resting` places a turn can reach as some spin, and which as a full one.
    #[inline(always)]
    pub(super) fn spins(
        &mut self,
        moves: &Moves,
        field: &Field<W>,
        piece: Piece,
        start: Start,
        resting: &Sets<W>,
    ) -> [Sets<W>; 2] {
        let kind = moves.rules().spins();
        let never_lands_by_turning = moves.set().hard_drop_only && start == Start::Sky;
        if kind == Spins::None || never_lands_by_turning {
            return Default::default();
        }
        let mut stuck = Sets::default();
        if kind != Spins::T {
            for facing in 0..Shapes::of(piece).distinct {
                for x in 0..WIDTH {
                    stuck[facing][x] = resting[facing][x] & !self.loose(facing, x);
                }
            }
            // Only a turn leads to a place that no shift leaves, unless the piece entered there.
            if start != Start::Sky && any(&stuck) {
                let [turned, _] = self.arrivals(moves, piece);
                stuck = each(|facing, x| stuck[facing][x] & turned[facing][x]);
            }
        }
        if piece != Piece::T {
            return [stuck, if kind == Spins::All { stuck } else { Sets::default() }];
        }
        let [cornered, fronted] = corners(field, resting);
        if !any(&cornered) {
            return [stuck, Sets::default()];
        }
        let [turned, deep] = self.arrivals(moves, piece);
        let spins = each(|facing, x| cornered[facing][x] & turned[facing][x]);
        [
            each(|facing, x| spins[facing][x] | stuck[facing][x]),
            each(|facing, x| spins[facing][x] & (fronted[facing][x] | deep[facing][x])),
        ]
    }
}

/// The resting places of the T that have three filled corners, and all places with both beside its point filled.
#[inline(always)]
fn corners<W: Word>(field: &Field<W>, resting: &Sets<W>) -> [Sets<W>; 2] {
    let shapes = Shapes::of(Piece::T);
    let none = W::default();
    let mut walled = [!none; WIDTH + 4];
    walled[1..=WIDTH].copy_from_slice(&field.0);
    let [mut cornered, mut fronted]: [Sets<W>; 2] = Default::default();
    for (facing, shape) in shapes.all.iter().enumerate() {
        let (dx, dy) = (shape.centre.0 as usize & 1, shape.centre.1 as u32);
        for x in 0..WIDTH {
            let (left, right) = (walled[x + dx], walled[x + dx + 2]);
            let over = |side: W| side.down(dy + 1);
            let under = |side: W| if dy == 1 { side } else { side.up(1) | none.row(0) };
            // Clockwise from the top left, so that the two beside the point come first.
            let ring = [over(left), over(right), under(right), under(left)];
            let [a, b, c, d] = [0, 1, 2, 3].map(|corner| ring[(facing + corner) % 4]);
            fronted[facing][x] = a & b;
            cornered[facing][x] = resting[facing][x] & ((a & b & (c | d)) | (c & d & (a | b)));
        }
    }
    [cornered, fronted]
}

#[inline(always)]
fn each<W: Word>(rows: impl Fn(usize, usize) -> W) -> Sets<W> {
    let mut sets = Sets::default();
    for (facing, set) in sets.iter_mut().enumerate() {
        for (x, column) in set.iter_mut().enumerate() {
            *column = rows(facing, x);
        }
    }
    sets
}

#[inline(always)]
fn any<W: Word>(sets: &Sets<W>) -> bool {
    sets.as_flattened().iter().fold(W::default(), |all, &rows| all | rows).any()
}

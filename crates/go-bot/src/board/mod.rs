//! The board that playouts run on.
//!
//! It keeps exact liberties and every point's 3x3 surroundings up to date, and has no undo: a copy
//! is cheaper.

mod around;
mod chain;
mod load;
mod play;
#[cfg(test)]
mod tests;
mod vertex;

use std::hint::select_unpredictable;

use banmen_go::Size;

pub(crate) use around::Around;
pub(crate) use chain::Chain;
pub(crate) use vertex::{ByVertex, ROW, STEPS, Side, VERTICES, Vertex};

#[derive(Clone, Copy, Default)]
struct Spot {
    /// Valid on the head of a chain. It is all zero on [`Vertex::NONE`].
    chain: Chain,
    around: Around,
    /// The stone that stands for this one's chain; `NONE` if there is no stone.
    head: Vertex,
    /// For a stone, the next in the ring of its chain. For an empty point, its place in `empties`.
    link: u16,
    /// What is here, numbered as in an [`Around`].
    content: u8,
}

/// How far from a vertex a move reads: two rows.
const REACH: usize = 2 * ROW as usize;

/// What is not about any one point.
#[derive(Clone, Copy)]
pub(crate) struct Status {
    pub turn: Side,
    /// Where the player to move may not retake a ko.
    pub ko: Vertex,
    /// The ko of one move ago, which the player who was barred from it can take next.
    pub earlier_kos: [Vertex; 2],
    pub last: Vertex,
    pub before_last: Vertex,
    /// Black's stones less White's.
    pub stone_lead: i32,
    empty_count: usize,
}

#[derive(Clone)]
pub(crate) struct Board {
    spots: [Spot; VERTICES + 2 * REACH + 1],
    empties: [Vertex; VERTICES],
    pub size: Size,
    pub status: Status,
}

/// A value for each straight direction. Unlike an array's `map`, this always unrolls.
#[inline(always)]
pub(crate) fn four<T>(value: impl Fn(usize) -> T) -> [T; 4] {
    [value(0), value(1), value(2), value(3)]
}

/// The largest of a value for each straight direction.
#[inline(always)]
pub(crate) fn most<T: Ord>(value: impl Fn(usize) -> T) -> T {
    value(0).max(value(1)).max(value(2).max(value(3)))
}

impl Board {
    /// Becomes a copy of `other`, which has the same size, touching only the rows in use.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Board) {
        debug_assert_eq!(self.size, other.size);
        let row = ROW as usize;
        let used = REACH + 3 * row..REACH + (3 + usize::from(self.size.height())) * row;
        self.spots[used.clone()].copy_from_slice(&other.spots[used]);
        self.status = other.status;
        self.empties[..other.empties().len()].copy_from_slice(other.empties());
    }

    /// The spot `step` from `vertex`. The array's margins make the sum need no second mask.
    #[inline(always)]
    fn spot(&self, vertex: Vertex, step: i16) -> &Spot {
        &self.spots[(vertex.index() + REACH).wrapping_add_signed(step.into())]
    }

    #[inline(always)]
    fn spot_mut(&mut self, vertex: Vertex, step: i16) -> &mut Spot {
        &mut self.spots[(vertex.index() + REACH).wrapping_add_signed(step.into())]
    }

    /// What is on `vertex`, numbered as in an [`Around`].
    #[inline(always)]
    pub(crate) fn content(&self, vertex: Vertex) -> u16 {
        self.spot(vertex, 0).content.into()
    }

    /// Whether `vertex` is on the board.
    #[inline(always)]
    pub(crate) fn has_point(&self, vertex: Vertex) -> bool {
        self.content(vertex) != Around::EDGE
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self, vertex: Vertex) -> bool {
        self.content(vertex) == Around::EMPTY
    }

    #[inline(always)]
    pub(crate) fn has(&self, side: Side, vertex: Vertex) -> bool {
        self.content(vertex) == side as u16
    }

    #[inline(always)]
    pub(crate) fn around(&self, vertex: Vertex) -> Around {
        self.spot(vertex, 0).around
    }

    /// What is around the point in one of the eight directions from `vertex`, and whether that
    /// point is empty. It is cheaper than stepping there.
    #[inline(always)]
    pub(crate) fn beside(&self, vertex: Vertex, direction: usize) -> (Around, bool) {
        let spot = self.spot(vertex, STEPS[direction]);
        (spot.around, u16::from(spot.content) == Around::EMPTY)
    }

    /// The stone that stands for the chain on `vertex`, or `NONE`.
    #[inline(always)]
    pub(crate) fn head(&self, vertex: Vertex) -> Vertex {
        self.spot(vertex, 0).head
    }

    /// The heads of the four neighbours.
    #[inline(always)]
    pub(crate) fn heads_around(&self, vertex: Vertex) -> [Vertex; 4] {
        four(|direction| self.spot(vertex, STEPS[direction]).head)
    }

    /// The chain that `head` stands for. `NONE` has no stones and no liberties.
    #[inline(always)]
    pub(crate) fn chain(&self, head: Vertex) -> Chain {
        self.spot(head, 0).chain
    }

    /// The stones of the chain that `first` belongs to.
    #[inline(always)]
    pub(crate) fn stones(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        let next =
            move |&stone: &Vertex| Some(Vertex(self.spot(stone, 0).link)).filter(|&v| v != first);
        std::iter::successors(Some(first), next)
    }

    #[inline(always)]
    pub(crate) fn empties(&self) -> &[Vertex] {
        &self.empties[..self.status.empty_count % VERTICES]
    }

    /// Every vertex of the board, in reading order.
    pub(crate) fn vertices(&self) -> impl Iterator<Item = Vertex> + use<> {
        self.size.points().map(Vertex::at)
    }

    /// Whether the player to move may play on the empty `vertex`.
    #[inline(always)]
    pub(crate) fn is_legal(&self, vertex: Vertex) -> bool {
        let (around, heads) = (self.around(vertex), self.heads_around(vertex));
        let (own, theirs) = (around.stones(self.status.turn), around.stones(!self.status.turn));
        let breathes = (0..4).fold(around.open().any_at_all(), |breathes, direction| {
            let in_atari = self.chain(heads[direction]).liberties() == 1;
            breathes | select_unpredictable(in_atari, theirs, own).has(direction)
        });
        breathes & (vertex != self.status.ko)
    }

    /// Whether playing `vertex` is a pass that no ko forces. Two in a row end a game.
    #[inline(always)]
    pub(crate) fn is_free_pass(&self, vertex: Vertex) -> bool {
        vertex == Vertex::NONE && self.status.ko == Vertex::NONE
    }

    /// 1 if Black has `vertex` at the end of a playout, -1 if White has, else 0.
    #[inline(always)]
    pub(crate) fn owner(&self, vertex: Vertex) -> i32 {
        let Spot { content, around, .. } = *self.spot(vertex, 0);
        let touches = |side| i32::from(around.stones(side).any_at_all());
        let stone = i32::from(content & 1) - i32::from(content >> 1);
        select_unpredictable(content == 0, touches(Side::Black) - touches(Side::White), stone)
    }

    /// Black's area less White's at the end of a playout.
    pub(crate) fn area_lead(&self) -> i32 {
        self.status.stone_lead + self.empties().iter().map(|&empty| self.owner(empty)).sum::<i32>()
    }
}

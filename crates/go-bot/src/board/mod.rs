//! The board that playouts run on.
//!
//! It keeps exact liberties and every point's 3x3 surroundings up to date, and has no undo: a copy
//! is cheaper. Most of a playout's time goes to mispredicted branches, so a move does its work for
//! all four neighbours and masks out those that do not count.

mod around;
mod chain;
mod load;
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

    /// Plays a legal move, or passes if `vertex` is `NONE`.
    #[inline(always)]
    pub(crate) fn play(&mut self, vertex: Vertex) {
        let status = &mut self.status;
        let side = status.turn;
        status.earlier_kos = [status.ko, status.earlier_kos[0]];
        (status.turn, status.ko) = (!side, Vertex::NONE);
        (status.before_last, status.last) = (status.last, vertex);
        if vertex == Vertex::NONE {
            return;
        }
        debug_assert!(self.is_empty(vertex));
        let heads = self.put(side, vertex);
        let theirs = self.around(vertex).stones(!side);
        let is_taken = |d: usize| theirs.has(d) & (self.chain(heads[d]).liberties() == 0);
        if is_taken(0) | is_taken(1) | is_taken(2) | is_taken(3) {
            self.capture_around(side, vertex);
        }
    }

    /// Adds a stone, captures nothing, and returns the heads that were around it.
    #[inline(always)]
    fn put(&mut self, side: Side, vertex: Vertex) -> [Vertex; 4] {
        self.status.empty_count -= 1;
        let (place, moved) =
            (self.spot(vertex, 0).link, self.empties[self.status.empty_count % VERTICES]);
        self.empties[usize::from(place) % VERTICES] = moved;
        self.spot_mut(moved, 0).link = place;
        self.status.stone_lead += side.sign();
        self.toggle(side, vertex);
        let heads = self.heads_around(vertex);
        self.add_to_each(heads, Chain::liberty(vertex).negated());

        // The stone joins the largest chain beside it, or else heads a new one.
        let own = self.around(vertex).stones(side);
        let rank = |d: usize| {
            let rank = self.chain(heads[d]).size() << 16 | u32::from(heads[d].0);
            select_unpredictable(own.has(d), rank, 0)
        };
        let best = most(rank).max(vertex.0.into());
        let head = Vertex(best as u16);
        let spot = self.spot_mut(vertex, 0);
        (spot.chain, spot.link) = (Chain::default(), vertex.0);
        self.adopt(head, vertex);
        self.splice(head, vertex);
        let is_apart = |d: usize| own.has(d) & (heads[d] != head);
        if is_apart(0) | is_apart(1) | is_apart(2) | is_apart(3) {
            self.merge_around(side, vertex, head);
        }
        heads
    }

    /// Puts a stone into the surroundings of its eight neighbours, or takes it out.
    #[inline(always)]
    fn toggle(&mut self, side: Side, vertex: Vertex) {
        self.spot_mut(vertex, 0).content ^= side as u8;
        for (direction, step) in STEPS.into_iter().enumerate() {
            self.spot_mut(vertex, -step).around.0 ^= (side as u16) << (2 * direction);
        }
    }

    /// Adds `part` once to each different chain among `heads`.
    #[inline(always)]
    fn add_to_each(&mut self, heads: [Vertex; 4], part: Chain) {
        // All are read before any is written, so a chain named twice gets the same sum twice.
        let chains = four(|d| self.chain(heads[d]));
        for d in 0..4 {
            let (head, mut chain) = (heads[d], chains[d]);
            chain.add_if(true, part);
            self.spot_mut(head, 0).chain = chain;
        }
        self.spot_mut(Vertex::NONE, 0).chain = Chain::default();
    }

    /// Counts `stone` into the chain of `head`, with those of its liberties that are new to it.
    #[inline(always)]
    fn adopt(&mut self, head: Vertex, stone: Vertex) {
        let open = self.around(stone).open();
        let is_other = |step| self.spot(stone, step).head != head;
        let corners = four(|d| is_other(STEPS[4 + d]));
        let mut chain = self.chain(head);
        chain.add_if(true, Chain::STONE);
        for d in 0..4 {
            let is_new = open.has(d) & corners[d] & corners[(d + 3) % 4] & is_other(2 * STEPS[d]);
            chain.add_if(is_new, Chain::liberty(stone.step(STEPS[d])));
        }
        self.spot_mut(head, 0).chain = chain;
        self.spot_mut(stone, 0).head = head;
    }

    /// Joins two rings of stones into one.
    #[inline(always)]
    fn splice(&mut self, a: Vertex, b: Vertex) {
        let (after_a, after_b) = (self.spot(a, 0).link, self.spot(b, 0).link);
        self.spot_mut(a, 0).link = after_b;
        self.spot_mut(b, 0).link = after_a;
    }

    fn merge_around(&mut self, side: Side, vertex: Vertex, head: Vertex) {
        loop {
            let (own, heads) = (self.around(vertex).stones(side), self.heads_around(vertex));
            let apart =
                |d: usize| select_unpredictable(own.has(d) & (heads[d] != head), heads[d].0, 0);
            let first = Vertex(most(apart));
            if first == Vertex::NONE {
                return;
            }
            let mut stone = first;
            for _ in 0..self.chain(first).size() {
                self.adopt(head, stone);
                stone = Vertex(self.spot(stone, 0).link);
            }
            self.splice(head, first);
        }
    }

    fn capture_around(&mut self, side: Side, vertex: Vertex) {
        let before = self.status.empty_count;
        loop {
            let (theirs, heads) = (self.around(vertex).stones(!side), self.heads_around(vertex));
            let taken = |d: usize| {
                let is_taken = theirs.has(d) & (self.chain(heads[d]).liberties() == 0);
                select_unpredictable(is_taken, heads[d].0, 0)
            };
            match Vertex(most(taken)) {
                Vertex::NONE => break,
                head => self.remove(!side, head),
            }
        }
        let own = self.chain(self.head(vertex));
        let is_ko =
            (self.status.empty_count == before + 1) & (own.size() == 1) & (own.liberties() == 1);
        self.status.ko = select_unpredictable(is_ko, self.empties[before % VERTICES], Vertex::NONE);
    }

    #[inline(always)]
    fn remove(&mut self, side: Side, head: Vertex) {
        let (mut stone, size) = (head, self.chain(head).size());
        self.status.stone_lead -= side.sign() * size as i32;
        for _ in 0..size {
            let place = self.status.empty_count;
            self.empties[place % VERTICES] = stone;
            self.status.empty_count += 1;
            self.toggle(side, stone);
            self.add_to_each(self.heads_around(stone), Chain::liberty(stone));
            let spot = self.spot_mut(stone, 0);
            spot.head = Vertex::NONE;
            stone = Vertex(std::mem::replace(&mut spot.link, place as u16));
        }
    }
}

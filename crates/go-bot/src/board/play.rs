//! Playing a move.
//!
//! Mispredicted branches cost more than arithmetic here, so a move does its work for all four
//! neighbours and masks out those that do not count.

use std::hint::select_unpredictable;

use super::{Board, Chain, STEPS, Side, VERTICES, Vertex, four, most};

impl Board {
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
    pub(super) fn put(&mut self, side: Side, vertex: Vertex) -> [Vertex; 4] {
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
    pub(super) fn remove(&mut self, side: Side, head: Vertex) {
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

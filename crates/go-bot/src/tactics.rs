//! What a move does to liberties and eyes, seen without playing it.

use std::hint::select_unpredictable;

use crate::board::{Around, Board, STEPS, Side, Vertex, most};

/// How a move that captures nothing leaves its own chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SelfAtari {
    /// With two liberties or more.
    No,
    /// One stone in atari.
    ThrowIn,
    /// Two stones in atari.
    Pair,
    /// Three to six stones in atari, whose capture leaves room for only one eye.
    Nakade,
    /// Any other chain in atari. Playouts never do this, which is what keeps a seki standing.
    Ruin,
}

/// The most points that an eye can have and still be reduced to one.
const LARGEST_NAKADE: usize = 6;
/// The room for a chain's weak neighbours, and one more to write in.
const MOST_WEAK: usize = 8;

impl Board {
    /// Judges a move on a [`RISKY`](crate::shape::Class::RISKY) cross.
    #[inline(always)]
    pub(crate) fn self_atari(&self, side: Side, vertex: Vertex) -> SelfAtari {
        let (around, heads) = (self.around(vertex), self.heads_around(vertex));
        let own = around.stones(side);
        if !own.any_at_all() {
            return SelfAtari::ThrowIn;
        }
        let mut liberty = around.open().next().map(|d| vertex.step(STEPS[d]));
        let mut size = 1;
        for d in own.filter(|&d| is_first(heads, d)) {
            let chain = self.chain(heads[d]);
            size += chain.size() as usize;
            if chain.liberties() == 2 {
                let other = chain.other_liberty(vertex);
                if *liberty.get_or_insert(other) != other {
                    return SelfAtari::No;
                }
            }
        }
        let ends_in_own_eye = || {
            liberty.is_some_and(|liberty| {
                let around = self.around(liberty);
                let is_ours = |d| liberty.step(STEPS[d]) == vertex;
                !around.stones(!side).any_at_all() && around.open().all(is_ours)
            })
        };
        match size {
            2 => SelfAtari::Pair,
            _ if ends_in_own_eye() => SelfAtari::Ruin,
            3 => SelfAtari::Nakade,
            4..=LARGEST_NAKADE if self.makes_nakade(side, vertex) => SelfAtari::Nakade,
            _ => SelfAtari::Ruin,
        }
    }

    fn makes_nakade(&self, side: Side, vertex: Vertex) -> bool {
        let mut stones = Cluster::of(vertex);
        stones.spread(|stone| self.around(stone).stones(side), |_| true)
            && (stones.vital_point().is_some() || stones.is_square())
    }

    /// The point that decides whether the small empty eye around `start` becomes one eye or two.
    pub(crate) fn vital_point(&self, attacker: Side, start: Vertex) -> Option<Vertex> {
        let is_walled = |point| !self.around(point).stones(attacker).any_at_all();
        // Most spaces are open one step away, which is cheaper to see than to spread to.
        let leaks = |d: usize| {
            let (around, is_empty) = self.beside(start, d);
            is_empty & around.stones(attacker).any_at_all()
        };
        if leaks(0) | leaks(1) | leaks(2) | leaks(3) {
            return None;
        }
        let mut eye = Cluster::of(start);
        eye.spread(|point| self.around(point).open(), is_walled).then(|| eye.vital_point())?
    }

    /// About how many liberties `side` would have after playing on `vertex`. It is exact unless
    /// the move captures, or joins two chains that have three or more each.
    #[inline(always)]
    pub(crate) fn liberties_after(&self, side: Side, vertex: Vertex) -> u32 {
        let (around, heads) = (self.around(vertex), self.heads_around(vertex));
        let own = around.stones(side);
        let rank = |d: usize| {
            u32::from(own.has(d)) * (self.chain(heads[d]).liberties() << 16 | u32::from(heads[d].0))
        };
        let best = most(rank).max(1 << 16 | 1);
        let main = Vertex(best as u16);
        let is_new =
            |point| self.heads_around(point).iter().fold(true, |new, &head| new & (head != main));
        let mut count = (best >> 16) - 1;
        for (d, next) in vertex.neighbors().into_iter().enumerate() {
            let chain = self.chain(heads[d]);
            count += u32::from(around.open().has(d) & is_new(next));
            count += u32::from(!own.has(d) & (chain.liberties() == 1));
        }
        let is_joined = |d: usize| u8::from(own.has(d) & (heads[d] != main)) << d;
        let mut joined = is_joined(0) | is_joined(1) | is_joined(2) | is_joined(3);
        while joined != 0 {
            let d = joined.trailing_zeros() as usize % 4;
            let chain = self.chain(heads[d]);
            joined &= joined - 1;
            count += match chain.liberties() {
                _ if !is_first(heads, d) => 0,
                2 => {
                    let other = chain.other_liberty(vertex);
                    u32::from(is_new(other) & !vertex.touches(other))
                }
                many => many.saturating_sub(2),
            };
        }
        count
    }

    /// Calls `visit` with the head of each opposing chain that touches the chain of `head` and has
    /// at most `limit` liberties, up to seven times. A chain may come again, but not twice in a row.
    #[inline(always)]
    pub(crate) fn weak_neighbors(&self, head: Vertex, limit: u32, mut visit: impl FnMut(Vertex)) {
        let theirs = self.content(head) ^ Around::EDGE;
        let (mut found, mut count, mut latest) = ([Vertex::NONE; MOST_WEAK], 0, Vertex::NONE);
        for stone in self.stones(head) {
            let (touching, heads) = (self.around(stone).holding(theirs), self.heads_around(stone));
            for (d, other) in heads.into_iter().enumerate() {
                let is_new =
                    touching.has(d) & (self.chain(other).liberties() <= limit) & (other != latest);
                latest = select_unpredictable(is_new, other, latest);
                found[count % MOST_WEAK] = other;
                count += usize::from(is_new & (count < MOST_WEAK - 1));
            }
        }
        found[..count % MOST_WEAK].iter().for_each(|&other| visit(other));
    }
}

/// Whether no earlier direction than `d` has the same head.
#[inline(always)]
pub(crate) fn is_first(heads: [Vertex; 4], d: usize) -> bool {
    (0..3).fold(true, |first, other| first & ((other >= d) | (heads[other] != heads[d % 4])))
}

/// A few connected points.
struct Cluster {
    points: [Vertex; LARGEST_NAKADE],
    count: usize,
}

impl Cluster {
    fn of(first: Vertex) -> Cluster {
        Cluster { points: [first; LARGEST_NAKADE], count: 1 }
    }

    /// Takes in every point that `ways` leads to. False if there are too many, or one does not `fit`.
    #[inline]
    fn spread<D>(&mut self, ways: impl Fn(Vertex) -> D, fits: impl Fn(Vertex) -> bool) -> bool
    where
        D: Iterator<Item = usize>,
    {
        let mut done = 0;
        while done < self.count {
            let point = self.points[done];
            done += 1;
            for next in ways(point).map(|d| point.step(STEPS[d])) {
                if !self.has(next) {
                    if self.count == LARGEST_NAKADE || !fits(next) {
                        return false;
                    }
                    self.points[self.count] = next;
                    self.count += 1;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn has(&self, point: Vertex) -> bool {
        self.points.iter().fold(false, |has, &other| has | (other == point))
    }

    fn degrees(&self) -> impl Iterator<Item = (usize, Vertex)> {
        let degree = |point: Vertex| point.neighbors().iter().filter(|n| self.has(**n)).count();
        self.points[..self.count].iter().map(move |&point| (degree(point), point))
    }

    fn is_square(&self) -> bool {
        self.count == 4 && self.degrees().all(|(degree, _)| degree == 2)
    }

    /// The hub of three in a row, the pyramid four, the crossed or bulky five, or the rabbity six.
    fn vital_point(&self) -> Option<Vertex> {
        let (degree, hub) = self.degrees().max_by_key(|&(degree, _)| degree)?;
        let has_square =
            || self.degrees().map(|(degree, _)| degree).sum::<usize>() == 2 * self.count;
        match (self.count, degree) {
            (3, 2) | (4, 3) | (5, 4) => Some(hub),
            (5, 3) | (6, 4) if has_square() => Some(hub),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn filling_a_seki_is_ruin_and_filling_towards_a_killing_shape_is_not() {
        let (board, at) = position("o1xxx1o/ooooooo/xxxxxxx/7");
        assert_eq!(board.self_atari(Side::Black, at("B4")), SelfAtari::Ruin);
        assert_eq!(board.self_atari(Side::White, at("B4")), SelfAtari::Ruin);
        let (board, at) = position("1xxx1o/oo1ooo/1ooo2/6");
        assert!(board.makes_nakade(Side::Black, at("C3")));
    }

    #[test]
    fn a_bulky_five_has_a_vital_point_and_a_straight_four_has_none() {
        let (board, at) = position("3o1/2oo1/ooo2/5");
        assert_eq!(board.vital_point(Side::Black, at("A3")), Some(at("B4")));
        let (board, at) = position("4o/ooooo/5");
        assert_eq!(board.vital_point(Side::Black, at("A3")), None);
    }

    #[test]
    fn shared_liberties_count_once() {
        let (board, at) = position("5/1x1x1/1xxx1/5");
        assert_eq!(board.liberties_after(Side::Black, at("C3")), 10);
    }
}

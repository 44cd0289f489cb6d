//! Whether a sealed-in group can make two eyes, read out move by move.
//!
//! The fight is Go on a small graph. Each point of the eye space is a vertex, and so is each
//! whole wall around it; a set of vertices is a `u64`. The owner moves first, and wins by reaching
//! a shape that could not be captured even if it never moved again (Benson's unconditional life).
//!
//! The players have agreed that the group lives and that the stones inside it are dead, so doubts
//! go its way: its walls cannot be captured, and in a large space it starts with two moves.

use std::collections::HashMap;

type Set = u64;

/// How many positions are read before the space is taken to be roomy enough.
const PATIENCE: usize = 4_000;
/// The same for the owner's moves in one line.
const DEPTH: u32 = 40;

#[derive(Default)]
pub(super) struct EyeSpace {
    neighbors: Vec<Set>,
    points: Set,
    start: Stones,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Stones {
    owner: Set,
    intruder: Set,
}

impl Stones {
    fn swapped(self) -> Stones {
        Stones { owner: self.intruder, intruder: self.owner }
    }
}

impl EyeSpace {
    /// More points than this always hold two eyes. With their walls, 12 points fit a [`Set`].
    pub(super) const LARGEST: usize = 12;

    /// Adds the next point, given the places of its neighbours in the order of adding.
    pub(super) fn add_point(&mut self, neighbors: &[usize], holds_intruder: bool) {
        let vertex = 1 << self.neighbors.len();
        self.neighbors.push(set_of(neighbors));
        self.points |= vertex;
        self.start.intruder |= if holds_intruder { vertex } else { 0 };
    }

    /// Adds a wall of the owner's stones, after all the points.
    pub(super) fn add_wall(&mut self, touches: &[usize]) {
        if !touches.is_empty() {
            let vertex = 1 << self.neighbors.len();
            self.neighbors.push(set_of(touches));
            touches.iter().for_each(|&point| self.neighbors[point] |= vertex);
            self.start.owner |= vertex;
        }
    }

    pub(super) fn can_make_two_eyes(&self) -> bool {
        let mut known = HashMap::new();
        let head_starts = self.moves(self.start).filter(|_| self.is_roomy());
        [self.start]
            .into_iter()
            .chain(head_starts)
            .any(|from| self.owner_wins(from, DEPTH, &mut known))
    }

    /// Whether the owner gets a head start: the space is large, or the intruder has barely entered
    /// it, or has put in so many stones that their capture leaves more than any killing shape.
    fn is_roomy(&self) -> bool {
        let (points, intruders) = (self.points.count_ones(), self.start.intruder.count_ones());
        points >= 9 || points - intruders >= 6 || intruders >= 7
    }

    fn owner_wins(&self, stones: Stones, depth: u32, known: &mut HashMap<Stones, bool>) -> bool {
        if let Some(&wins) = known.get(&stones) {
            return wins;
        }
        if depth == 0 || known.len() >= PATIENCE || self.is_safe(stones) {
            return true;
        }
        // A line that comes back here has achieved nothing, but a ko may not be retaken at once.
        known.insert(stones, false);
        let wins = self.moves(stones).any(|after| {
            let mut replies = self.moves(after.swapped()).map(Stones::swapped).chain([after]);
            self.is_safe(after)
                || replies.all(|next| next == stones || self.owner_wins(next, depth - 1, known))
        });
        known.insert(stones, wins);
        wins
    }

    /// The positions after each legal move of `owner`. A chain that holds a wall always breathes.
    fn moves(&self, stones: Stones) -> impl Iterator<Item = Stones> {
        let Stones { owner, intruder } = stones;
        members(self.points & !(owner | intruder)).filter_map(move |vertex| {
            let owner = owner | vertex;
            let breathes = |chain: Set, taken: Set| {
                chain & !self.points != 0 || self.around(chain) & self.points & !taken != 0
            };
            let survivors =
                self.pieces(intruder).filter(|&chain| breathes(chain, owner | intruder));
            let intruder = survivors.fold(0, |all, chain| all | chain);
            breathes(self.piece(vertex, owner), owner | intruder)
                .then_some(Stones { owner, intruder })
        })
    }

    /// Whether some of the owner's chains each have two eyes that only such chains border.
    fn is_safe(&self, Stones { owner, intruder }: Stones) -> bool {
        let mut safe = owner;
        loop {
            let is_eye_of = |chain, region: Set| {
                self.around(region) & owner & !safe == 0
                    && region & !intruder & !self.around(chain) == 0
            };
            let has_two_eyes = |&chain: &Set| {
                self.pieces(self.points & !owner).filter(|&r| is_eye_of(chain, r)).nth(1).is_some()
            };
            let still_safe =
                self.pieces(safe).filter(has_two_eyes).fold(0, |all, chain| all | chain);
            if still_safe == safe || still_safe == 0 {
                return still_safe != 0;
            }
            safe = still_safe;
        }
    }

    fn around(&self, set: Set) -> Set {
        members(set).fold(0, |all, vertex| all | self.neighbors[vertex.trailing_zeros() as usize])
    }

    /// The part of `within` that is connected to `seed`.
    fn piece(&self, seed: Set, within: Set) -> Set {
        let (mut piece, mut edge) = (seed, seed);
        while edge != 0 {
            edge = self.around(edge) & within & !piece;
            piece |= edge;
        }
        piece
    }

    fn pieces(&self, mut set: Set) -> impl Iterator<Item = Set> {
        std::iter::from_fn(move || {
            let piece = self.piece(members(set).next()?, set);
            set &= !piece;
            Some(piece)
        })
    }
}

fn set_of(places: &[usize]) -> Set {
    places.iter().fold(0, |set, place| set | 1 << place)
}

/// Each vertex of `set`, as a set of one.
fn members(mut set: Set) -> impl Iterator<Item = Set> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

//! Exact reading of life and death in a corner of 8x8 points, which are the bits of a `u64`.
//!
//! The attacker wins by capturing the target. Seki, and play that never ends, are life.

use std::collections::HashSet;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

pub(crate) fn bit(x: u8, y: u8) -> u64 {
    1 << (8 * y + x)
}

pub(crate) fn points(set: u64) -> impl Iterator<Item = u64> {
    let without_lowest = |rest: &u64| Some(rest & rest.wrapping_sub(1));
    let rests = std::iter::successors(Some(set), without_lowest).take_while(|&rest| rest != 0);
    rests.map(|rest| 1 << rest.trailing_zeros())
}

/// `set` and its neighbours.
pub(crate) fn around(set: u64) -> u64 {
    set | set << 8 | set >> 8 | (set << 1) & !FIRST_COLUMN | (set & !FIRST_COLUMN) >> 1
}

/// All of `within` that is joined to `seed`.
pub(crate) fn flood(mut seed: u64, within: u64) -> u64 {
    loop {
        let grown = around(seed) & within;
        if grown == seed {
            return seed;
        }
        seed = grown;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub(crate) fn other(self) -> Side {
        if self == Side::Attacker { Side::Defender } else { Side::Attacker }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The attacker's, and the defender's.
    pub(crate) stones: [u64; 2],
    pub(crate) turn: Side,
    /// The point that would retake a ko at once, or 0.
    pub(crate) ko: u64,
}

impl Position {
    pub(crate) fn pass(self) -> Position {
        Position { turn: self.turn.other(), ko: 0, ..self }
    }

    /// `None` on a stone, or for suicide. Ko is the reader's business.
    pub(crate) fn play(self, point: u64) -> Option<Position> {
        let (me, you) = (self.turn as usize, self.turn.other() as usize);
        let mut stones = self.stones;
        if (stones[me] | stones[you]) & point != 0 {
            return None;
        }
        stones[me] |= point;
        let empty = !(stones[me] | stones[you]);
        let taken = stones[you] & !flood(around(empty) & stones[you], stones[you]);
        stones[you] &= !taken;
        let chain = flood(point, stones[me]);
        let liberties = around(chain) & (empty | taken);
        let is_ko = chain == point && liberties == taken && taken.is_power_of_two();
        let ko = if is_ko { taken } else { 0 };
        (liberties != 0).then_some(Position { stones, turn: self.turn.other(), ko })
    }
}

/// Finds whether `side` gets its way even though it loses every ko.
pub(crate) struct Reader {
    side: Side,
    /// The points that may be played on.
    pub(crate) region: u64,
    target: u64,
    killed: HashSet<Position>,
    alive: HashSet<Position>,
}

impl Reader {
    pub(crate) fn new(side: Side, region: u64, target: u64) -> Reader {
        Reader { side, region, target, killed: HashSet::new(), alive: HashSet::new() }
    }

    /// A search takes a position that it has already met for alive, which may prove untrue. So it is
    /// repeated until it finds no new kill; then the defender can stay among those positions for ever.
    pub(crate) fn wins(&mut self, position: Position) -> bool {
        loop {
            let (kills, mut met) = (self.killed.len(), HashSet::new());
            if self.kills(position, &mut met) {
                return self.side == Side::Attacker;
            } else if self.killed.len() == kills {
                self.alive.extend(met);
                return self.side == Side::Defender;
            }
        }
    }

    /// Every move that wins for `side`, whose turn it is.
    pub(crate) fn winning_moves(&mut self, position: Position) -> u64 {
        let open = points(self.region & !position.ko);
        open.filter(|&point| position.play(point).is_some_and(|next| self.wins(next))).sum()
    }

    fn kills(&mut self, position: Position, met: &mut HashSet<Position>) -> bool {
        let [attackers, defenders] = position.stones;
        if defenders & self.target == 0 || self.killed.contains(&position) {
            return true;
        } else if self.alive.contains(&position) || !met.insert(position) {
            return false;
        }
        let banned = if position.turn == self.side { position.ko } else { 0 };
        let open = self.region & !(attackers | defenders | banned);
        let mut moves: Vec<Position> = points(open).filter_map(|it| position.play(it)).collect();
        let is_killed = match position.turn {
            Side::Attacker => {
                moves.sort_by_key(|next| next.stones[Side::Defender as usize] & self.target);
                moves.into_iter().any(|next| self.kills(next, met))
            }
            Side::Defender => {
                [position.pass()].into_iter().chain(moves).all(|next| self.kills(next, met))
            }
        };
        if is_killed {
            self.killed.insert(position);
        }
        is_killed
    }
}

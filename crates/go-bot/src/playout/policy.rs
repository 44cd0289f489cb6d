//! How a playout chooses a move.
//!
//! First the [`Replies`] compete, each by its weight, with *playing elsewhere*, which weighs 1.
//! Elsewhere means trying random points until one is accepted; a point's weight is its odds of that.
//! A weight is the product of a few learned factors.

use super::replies::{Reason, Replies};
use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::shape::{CLASSES, CLASSES_OF, Class, Classes};
use crate::tactics::SelfAtari;

/// Each kind of self-atari, with and without an atari on the opponent.
const RISKS: usize = 16;
/// The factors of one stage: shapes, crosses, then risks.
const STAGE: usize = 2 * CLASSES + RISKS;
/// Both stages, then the reasons.
pub(crate) const FACTORS: usize = 2 * STAGE + Reason::COUNT;

/// What the policy sees in a move.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    shape: Class,
    cross: Class,
    pub self_atari: SelfAtari,
    is_barred: bool,
}

impl Look {
    #[inline(always)]
    pub(crate) fn at(board: &Board, vertex: Vertex, classes: &Classes) -> Look {
        let side = board.status.turn;
        let shape = classes.shape(board.around(vertex), side);
        let cross = classes.cross(board, vertex, side);
        let fills_eye = shape.is(Class::EYE) & !cross.is(Class::RESCUES);
        let is_barred = fills_eye | cross.is(Class::SUICIDE) | (vertex == board.status.ko);
        let self_atari = match cross.is(Class::RISKY) & !is_barred {
            true => board.self_atari(side, vertex),
            false => SelfAtari::No,
        };
        Look { shape, cross, self_atari, is_barred }
    }

    /// Whether the move is illegal or fills the mover's own eye.
    pub(crate) fn is_barred(self) -> bool {
        self.is_barred
    }

    /// Whether a playout may play it.
    #[inline(always)]
    pub(crate) fn is_playable(self) -> bool {
        !self.is_barred & (self.self_atari != SelfAtari::Ruin)
    }

    /// The factors of its weight as a move elsewhere.
    #[inline(always)]
    pub(crate) fn far(self) -> [usize; 3] {
        let risk = 2 * self.self_atari as usize + usize::from(self.cross.is(Class::ATARIS));
        [self.shape.number(), CLASSES + self.cross.number(), 2 * CLASSES + risk]
    }

    /// The factors of its weight as a reply.
    #[inline(always)]
    pub(crate) fn near(self, reason: Reason) -> [usize; 4] {
        let [shape, cross, risk] = self.far();
        [
            STAGE + shape,
            STAGE + cross,
            STAGE + risk,
            2 * STAGE + usize::from(reason.0) % Reason::COUNT,
        ]
    }
}

/// Watches the policy's choices, in order to learn from them.
pub(crate) trait Watcher {
    /// The log-probability of the playout rises by `slope` for a unit in the log of each factor.
    fn note(&mut self, factors: &[usize], slope: f32);
    /// Whether `note` does anything.
    const IS_WATCHING: bool = true;
}

impl Watcher for () {
    fn note(&mut self, _: &[usize], _: f32) {}
    const IS_WATCHING: bool = false;
}

pub(crate) struct Policy {
    factors: Box<[f32; FACTORS]>,
    classes: &'static Classes,
}

impl Policy {
    /// The policy whose factors have these logarithms.
    pub(crate) fn new(logs: &[f32]) -> Policy {
        Policy { factors: Box::new(std::array::from_fn(|i| exp(logs[i]))), classes: &CLASSES_OF }
    }

    #[inline(always)]
    fn weight<const N: usize>(&self, factors: [usize; N]) -> f32 {
        let mut weight = 1.0;
        for factor in &factors {
            weight *= self.factors[*factor];
        }
        weight
    }

    /// A move for the player whose turn it is, or `NONE` to pass.
    #[inline(always)]
    pub(crate) fn choose<W: Watcher>(
        &self,
        board: &Board,
        replies: &mut Replies,
        dice: &mut Dice,
        watcher: &mut W,
    ) -> Vertex {
        replies.find(board, self.classes);
        let replies = replies.all();
        let mut sums = [0.0; Replies::MOST];
        let mut total = 0.0;
        for (sum, &(vertex, reason)) in sums.iter_mut().zip(replies) {
            let look = Look::at(board, vertex, self.classes);
            total += self.weight(look.near(reason)) * f32::from(u8::from(look.is_playable()));
            *sum = total;
        }
        let drawn = dice.fraction() * (total + 1.0);
        let chosen = sums[..replies.len()].iter().filter(|&&sum| sum <= drawn).count();
        if W::IS_WATCHING {
            for (place, &(vertex, reason)) in replies.iter().enumerate() {
                let weight = sums[place] - place.checked_sub(1).map_or(0.0, |before| sums[before]);
                let slope = f32::from(u8::from(place == chosen)) - weight / (total + 1.0);
                watcher.note(&Look::at(board, vertex, self.classes).near(reason), slope);
            }
        }
        match replies.get(chosen) {
            Some(&(vertex, _)) => vertex,
            None => self.elsewhere(board, dice, watcher),
        }
    }

    /// Goes once round the empty points from a random one. If all are turned down, the likeliest
    /// is played all the same, so that a playout ends only when nothing is left to play.
    #[inline(always)]
    fn elsewhere(&self, board: &Board, dice: &mut Dice, watcher: &mut impl Watcher) -> Vertex {
        let empties = board.empties();
        let (before, after) = empties.split_at(dice.below(empties.len()));
        let mut likeliest = (0.0, Vertex::NONE);
        for &vertex in after.iter().chain(before) {
            let look = Look::at(board, vertex, self.classes);
            if look.is_playable() {
                let odds = self.weight(look.far());
                let is_accepted = dice.fraction() * (1.0 + odds) < odds;
                watcher.note(&look.far(), f32::from(u8::from(is_accepted)) - odds / (1.0 + odds));
                if is_accepted {
                    return vertex;
                }
                likeliest =
                    std::hint::select_unpredictable(odds > likeliest.0, (odds, vertex), likeliest);
            }
        }
        likeliest.1
    }
}

/// Nearly `x.exp()`, and the same on every platform, as seeded games must be.
pub(crate) fn exp(x: f32) -> f32 {
    let x = x.clamp(-30.0, 30.0) / 256.0;
    (0..8).fold(1.0 + x * (1.0 + x * (0.5 + x / 6.0)), |power, _| power * power)
}

//! How a playout chooses a move.
//!
//! First the [`Replies`] compete, each by its weight, with *playing elsewhere*, which weighs 1.
//! Elsewhere means trying points until one is accepted, with its weight as the chance of that.
//!
//! A weight is a product of learned factors. Only those that cost one look-up are used to draw a
//! move. The rest, which can only lower the weight, are worked out for the move that was drawn,
//! and decide whether it stands.

use super::look::{FACTORS, Look, RISKS, Stage};
use super::reason::{Reason, Reply};
use super::replies::Replies;
use super::temper::temper;
use crate::board::{Around, Board, Side, Vertex};
use crate::dice::Dice;
use crate::shape::{CLASSES_OF, Class, Classes};
use crate::tactics::SelfAtari;

/// The factors of shapes and reasons are whole numbers, of which this one stands for 1.
const ONE: u64 = 256;

/// A byte for each side and each [`Around`], which is 0 for an eye of that side's own. Anything
/// wider would not stay in the cache.
type ShapeTable = Box<[u8; 2 << 16]>;
/// The steps of a reply's byte in each unit of its logarithm, and the byte that stands for 0.
const STEPS: f32 = 20.0;
const MIDDLE: f32 = 150.0;

pub(crate) struct Policy {
    factors: Box<[f32; FACTORS]>,
    reply_shapes: ShapeTable,
    /// The factor that each byte of `reply_shapes` stands for.
    reply_factors: [u32; 256],
    /// Chances, out of 256.
    elsewhere_shapes: ShapeTable,
    /// For each reason, the highest factor among its cases.
    bounds: [u32; Reason::COUNT],
    classes: &'static Classes,
}

impl Policy {
    /// The policy that is made from these learned logarithms of its factors.
    pub(crate) fn new(logs: &[f32]) -> Policy {
        let (classes, logs) = (&*CLASSES_OF, temper(logs));
        let mut factors: Box<[f32; FACTORS]> = table(|factor| exp(logs[factor]));
        for stage in [Stage::Elsewhere, Stage::Reply] {
            factors[stage.risks() + 2 * SelfAtari::Ruin as usize..stage.risks() + RISKS].fill(0.0);
        }
        let shapes = |byte: &dyn Fn(usize) -> f32| {
            table(|place| {
                match classes.shape(Around(place as u16), [Side::Black, Side::White][place >> 16]) {
                    shape if shape.is(Class::EYE) => 0,
                    shape => (byte(shape.number()) as u8).max(1),
                }
            })
        };
        let reply_shapes =
            shapes(&|shape| MIDDLE + 0.5 + STEPS * logs[Stage::Reply as usize + shape]);
        let elsewhere_shapes = shapes(&|shape| 256.0 * factors[shape]);
        let reply_factors =
            std::array::from_fn(|byte| (exp((byte as f32 - MIDDLE) / STEPS) * ONE as f32) as u32);
        let bounds = std::array::from_fn(|reason| {
            let cases = Reason(reason as u8).cases().map(|case| factors[case.factor()]);
            (cases.into_iter().fold(0.0, f32::max) * ONE as f32 + 1.0) as u32
        });
        Policy { factors, reply_shapes, reply_factors, elsewhere_shapes, bounds, classes }
    }

    #[inline(always)]
    fn bound(&self, reason: Reason) -> u32 {
        self.bounds[usize::from(reason.0) % Reason::COUNT]
    }

    /// The factors for a move's liberties and those of its neighbours.
    #[inline(always)]
    fn discount(&self, board: &Board, vertex: Vertex, stage: Stage) -> f32 {
        let look = Look::past_the_shape(board, vertex, self.classes);
        if look.is_barred {
            return 0.0;
        }
        self.factors[look.factors(stage)[1]]
            * self.factors[look.risk(stage, look.self_atari(board))]
    }

    /// A move for the player whose turn it is, or `NONE` to pass.
    #[inline(always)]
    pub(super) fn choose(&self, board: &Board, replies: &mut Replies, dice: &mut Dice) -> Vertex {
        replies.find(board);
        match self.reply(board, replies.tactical(), dice) {
            Some(vertex) => vertex,
            None => self.elsewhere(board, dice),
        }
    }

    #[inline(always)]
    fn reply(&self, board: &Board, tactical: &[Reply], dice: &mut Dice) -> Option<Vertex> {
        let weight = |reply: Reply| {
            u64::from(
                self.reply_factors[usize::from(byte(&self.reply_shapes, board, reply.vertex))],
            ) * u64::from(self.bound(reply.reason))
        };
        let empty = board.around(board.status.last).holding(Around::EMPTY);
        let mut weights = [0; 8 + Replies::MOST];
        let mut total = ONE * ONE;
        for (d, slot) in weights[..8].iter_mut().enumerate() {
            *slot = weight(Replies::beside(board, d)) * u64::from(empty.has(d));
            total += *slot;
        }
        for (slot, &reply) in weights[8..].iter_mut().zip(tactical) {
            *slot = weight(reply);
            total += *slot;
        }
        let mut checked = 0_u32;
        loop {
            let drawn = ((u128::from(dice.bits()) * u128::from(total)) >> 64) as u64;
            let drawn = drawn.checked_sub(ONE * ONE)?;
            let place = place_of(drawn, &weights);
            let reply = if place < 8 { Replies::beside(board, place) } else { tactical[place - 8] };
            if checked >> place & 1 != 0 {
                return Some(reply.vertex);
            }
            let case = reply.exact_reason(board).map_or(0.0, |case| self.factors[case.factor()]);
            let share = case * ONE as f32 / self.bound(reply.reason) as f32
                * self.discount(board, reply.vertex, Stage::Reply);
            if dice.fraction() < share {
                return Some(reply.vertex);
            }
            // Drawing again with the true weight makes this exactly as if it had been known.
            let kept = (weights[place] as i64 as f32 * share) as i64 as u64;
            total = total - weights[place] + kept;
            weights[place] = kept;
            checked |= 1 << place;
        }
    }

    /// Goes once round the empty points from a random one.
    #[inline(always)]
    fn elsewhere(&self, board: &Board, dice: &mut Dice) -> Vertex {
        let empties = board.empties();
        let (mut place, mut bits) = (dice.below(empties.len()), dice.bits());
        for _ in 0..empties.len() {
            let vertex = empties[place];
            // Each point needs only a few random bits, which a multiplication can stir up.
            bits = bits.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            let (drawn, chance) =
                ((bits >> 48) as u16, u16::from(byte(&self.elsewhere_shapes, board, vertex)) << 8);
            if drawn < chance
                && f32::from(drawn)
                    < f32::from(chance) * self.discount(board, vertex, Stage::Elsewhere)
            {
                return vertex;
            }
            place = if place + 1 == empties.len() { 0 } else { place + 1 };
        }
        self.likeliest(board)
    }

    /// The move to play when all have been turned down, so that a playout ends only when nothing
    /// is left to play.
    fn likeliest(&self, board: &Board) -> Vertex {
        let mut best = (0.0, Vertex::NONE);
        for &vertex in board.empties() {
            let chance = f32::from(byte(&self.elsewhere_shapes, board, vertex));
            if chance > best.0 {
                let chance = chance * self.discount(board, vertex, Stage::Elsewhere);
                best = if chance > best.0 { (chance, vertex) } else { best };
            }
        }
        best.1
    }
}

#[inline(always)]
fn byte(shapes: &ShapeTable, board: &Board, vertex: Vertex) -> u8 {
    shapes[(board.status.turn as usize - 1) << 16 | usize::from(board.around(vertex).0)]
}

/// The place at which the running sum of `weights` passes `drawn`.
#[inline(always)]
fn place_of(drawn: u64, weights: &[u64; 8 + Replies::MOST]) -> usize {
    let (mut sum, mut place) = (0, 0);
    for twelve in weights.as_chunks::<12>().0 {
        for weight in twelve {
            sum += weight;
            place += usize::from(sum <= drawn);
        }
        if sum > drawn {
            break;
        }
    }
    place
}

/// An array that is too large for the stack.
fn table<T, const N: usize>(entry: impl Fn(usize) -> T) -> Box<[T; N]> {
    let entries: Box<[T]> = (0..N).map(entry).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("it has N entries"))
}

/// Nearly `x.exp()`, and the same on every platform, as seeded games must be.
pub(crate) fn exp(x: f32) -> f32 {
    let x = x.clamp(-30.0, 30.0) / 256.0;
    (0..8).fold(1.0 + x * (1.0 + x * (0.5 + x / 6.0)), |power, _| power * power)
}

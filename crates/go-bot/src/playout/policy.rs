//! How a playout chooses a move.
//!
//! First the [`Replies`] compete, each by its weight, with *playing elsewhere*, which weighs 1.
//! Elsewhere means trying points until one is accepted, with its weight as the chance of that.
//!
//! A weight is a product of learned factors. Only those that cost one look-up are used to draw a
//! move. The rest, which can only lower the weight, are worked out for the move that was drawn,
//! and decide whether it stands.

use std::hint::select_unpredictable;

use super::look::{FACTORS, Look, RISKS, Stage};
use super::reason::{Reason, Reply};
use super::replies::Replies;
use super::temper::temper;
use crate::board::{Around, Board, Side, Vertex};
use crate::dice::Dice;
use crate::shape::{CLASSES_OF, Class, Classes};
use crate::tactics::SelfAtari;

/// A byte for each side and each [`Around`], which is 0 for an eye of that side's own. Anything
/// wider would not stay in the cache.
type ShapeTable = [Box<[u8; 1 << 16]>; 2];
/// The steps of a reply's byte in each unit of its logarithm, and the byte that stands for 0.
const STEPS: f32 = 20.0;
const MIDDLE: f32 = 150.0;

pub(crate) struct Policy {
    factors: Box<[f32; FACTORS]>,
    reply_shapes: ShapeTable,
    /// The factor that each byte of `reply_shapes` stands for.
    reply_factors: [f32; 256],
    /// Chances, out of 256.
    elsewhere_shapes: ShapeTable,
    /// For each reason, the highest factor among its cases.
    bounds: [f32; Reason::COUNT],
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
            [Side::Black, Side::White].map(|side| {
                table(|around| match classes.shape(Around(around as u16), side) {
                    shape if shape.is(Class::EYE) => 0,
                    shape => (byte(shape.number()) as u8).max(1),
                })
            })
        };
        let reply_shapes =
            shapes(&|shape| MIDDLE + 0.5 + STEPS * logs[Stage::Reply as usize + shape]);
        let elsewhere_shapes = shapes(&|shape| 256.0 * factors[shape]);
        let reply_factors =
            std::array::from_fn(
                |byte| if byte == 0 { 0.0 } else { exp((byte as f32 - MIDDLE) / STEPS) },
            );
        let bounds = std::array::from_fn(|reason| {
            let cases = Reason(reason as u8).cases().map(|case| factors[case.factor()]);
            cases.into_iter().fold(0.0, f32::max)
        });
        Policy { factors, reply_shapes, reply_factors, elsewhere_shapes, bounds, classes }
    }

    #[inline(always)]
    fn bound(&self, reason: Reason) -> f32 {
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
        let shapes = of_side(&self.reply_shapes, board);
        let weight = |(around, is_empty): (Around, bool), reason| {
            let byte = select_unpredictable(is_empty, shapes[usize::from(around.0)], 0);
            self.reply_factors[usize::from(byte)] * self.bound(reason)
        };
        // Each reply has a stretch of the line from 1 to the total, and elsewhere has 0 to 1.
        let (mut ends, mut total) = ([f32::INFINITY; 8 + Replies::MOST], 1.0);
        for (d, end) in ends[..8].iter_mut().enumerate() {
            total += weight(board.beside(board.status.last, d), Replies::beside(board, d).reason);
            *end = total;
        }
        for (end, &reply) in ends[8..].iter_mut().zip(tactical) {
            total += weight((board.around(reply.vertex), true), reply.reason);
            *end = total;
        }
        let mut checked = 0_u32;
        loop {
            let [drawn, test] = dice.fractions();
            let drawn = Some(drawn * total).filter(|&drawn| drawn >= 1.0)?;
            let place = ends.iter().map(|&end| u32::from(end <= drawn)).sum::<u32>() as usize;
            let reply = match place.checked_sub(8) {
                None => Replies::beside(board, place),
                Some(place) => *tactical.get(place)?,
            };
            if checked >> place & 1 != 0 {
                return Some(reply.vertex);
            }
            let case = reply.exact_reason(board).map_or(0.0, |case| self.factors[case.factor()]);
            let share =
                case / self.bound(reply.reason) * self.discount(board, reply.vertex, Stage::Reply);
            if test < share {
                return Some(reply.vertex);
            }
            // Drawing again with the true weight makes this exactly as if it had been known.
            let (start, end) =
                (place.checked_sub(1).map_or(1.0, |before| ends[before]), ends[place]);
            let new_end = start + share * (end - start);
            let moved = |later: f32| if later >= end { later - end + new_end } else { later };
            ends.iter_mut().for_each(|later| *later = moved(*later));
            total = moved(total);
            checked |= 1 << place;
        }
    }

    /// Goes once round the empty points from a random one.
    #[inline(always)]
    fn elsewhere(&self, board: &Board, dice: &mut Dice) -> Vertex {
        let (empties, shapes) = (board.empties(), of_side(&self.elsewhere_shapes, board));
        let (mut place, mut bits) = (dice.below(empties.len()), dice.bits());
        for _ in 0..empties.len() {
            let vertex = empties[place];
            // Each point needs only a few random bits, which a multiplication can stir up.
            bits = bits.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            let (drawn, chance) =
                ((bits >> 48) as u16, u16::from(shapes[usize::from(board.around(vertex).0)]) << 8);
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
    #[inline(always)]
    fn likeliest(&self, board: &Board) -> Vertex {
        let (mut best, shapes) = ((0.0, Vertex::NONE), of_side(&self.elsewhere_shapes, board));
        for &vertex in board.empties() {
            let chance = f32::from(shapes[usize::from(board.around(vertex).0)]);
            if chance > best.0 {
                let chance = chance * self.discount(board, vertex, Stage::Elsewhere);
                best = if chance > best.0 { (chance, vertex) } else { best };
            }
        }
        best.1
    }
}

/// The bytes for the player to move.
#[inline(always)]
fn of_side<'a>(shapes: &'a ShapeTable, board: &Board) -> &'a [u8; 1 << 16] {
    &shapes[board.status.turn as usize - 1]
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

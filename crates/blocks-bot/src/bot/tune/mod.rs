//! Tunes the bot's weights by self-play. `examples/tune.rs` drives it.
//!
//! Each lesson deals a few fresh pieces to a position, searches them, and teaches the net that the position is worth what
//! the search found. The end of the best line is the next lesson's position. It was chosen before its own pieces were
//! dealt, so the net learns what a position is worth when the future is unknown, which is how the search uses it.

mod learner;
mod openings;

use fearless_simd::{Level, dispatch};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use self::learner::Learner;
use super::beam::{Beam, LOSS, Step};
use super::features::Outlook;
use super::net::Net;
use super::position::Position;
use crate::bag::Bag;
use crate::moves::{Field, MoveSet, Moves, WIDTH};
use crate::well::{self, Unsupported};
use banmen_blocks::{Piece, Rules};

/// How many recent lessons are kept, and how many of them are gone over after each new one.
const MEMORY: usize = 100_000;
const REVISIONS: usize = 8;
/// Under fire, garbage comes once in this many pieces, in one of these sizes.
const GARBAGE_EVERY: usize = 9;
const GARBAGE_ROWS: [u8; 12] = [1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6, 8];
/// A game starts afresh once in this many lessons, and strays from the best line once in this many.
const RESTART_EVERY: usize = 40;
const STRAY_EVERY: usize = 6;

/// How hard to search and how fast to learn.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// Lines kept at each piece.
    pub width: usize,
    /// Pieces in a lesson.
    pub depth: usize,
    /// The size of a step of gradient descent.
    pub rate: f32,
}

/// A net that is learning, and the game that it learns from.
pub struct Tuner {
    moves: Moves,
    learner: Learner,
    beam: Beam,
    dice: Dice,
    now: (Position, Outlook),
    lessons: Vec<(Position, Outlook, f32)>,
    taught: usize,
}

impl Tuner {
    /// Goes on from `weights`, or starts from random ones, under `modern` with no half turns.
    pub fn new(weights: Option<&[u8]>, seed: u64) -> Self {
        Self::with_moves(well::modern().clone(), weights, seed)
    }

    /// The same under `rules`, with every move that they have.
    pub fn under(rules: &Rules, weights: Option<&[u8]>, seed: u64) -> Result<Self, Unsupported> {
        Ok(Self::with_moves(Moves::new(rules, MoveSet::ALL)?, weights, seed))
    }

    fn with_moves(moves: Moves, weights: Option<&[u8]>, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let learner = weights.map_or_else(
            || Learner::fresh(&mut dice),
            |bytes| Learner::new(Net::from_bytes(bytes)),
        );
        Self {
            learner,
            beam: Beam::new(1),
            now: openings::any(moves.rules(), &mut dice),
            moves,
            dice,
            lessons: Vec::new(),
            taught: 0,
        }
    }

    /// The weights, as `src/bot/weights.bin` holds them.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.net.0.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }

    /// Plays and learns one lesson. Returns the square of the net's error.
    pub fn teach(&mut self, course: Course) -> f32 {
        let (position, outlook) = self.now;
        let lesson = (position, outlook, self.play(course));
        match self.lessons.get_mut(self.taught % MEMORY) {
            Some(oldest) => *oldest = lesson,
            None => self.lessons.push(lesson),
        }
        self.taught += 1;
        let mut squares = 0.0;
        dispatch!(Level::new(), _ => for _ in 0..REVISIONS.min(self.lessons.len() / 1000 + 1) {
            let (mut position, mut outlook, target) = self.lessons[self.dice.below(self.lessons.len())];
            if self.dice.once_in(2) {
                mirror(&mut position, &mut outlook);
            }
            squares += self.learner.learn(&position, outlook, target, course.rate).powi(2);
        });
        squares / REVISIONS as f32
    }

    /// Plays `pieces` as in a real game, always with the same luck. Returns the attack per piece and the games lost.
    pub fn examine(&mut self, width: usize, pieces: usize, under_fire: bool) -> (f32, u32) {
        let mut dice = Dice::new(1);
        let (mut position, mut outlook) = openings::empty(&mut dice, under_fire);
        let mut queue: Vec<Step> = Vec::new();
        let (mut attack, mut losses) = (0, 0);
        for _ in 0..pieces {
            while queue.len() < 6 {
                queue.push(dice.deal(&mut outlook));
            }
            if under_fire {
                dice.bombard(&mut position, 1);
            }
            self.search(position, &queue, width);
            let next = queue.remove(0).piece;
            match self.beam.nodes()[0]
                .first
                .and_then(|spot| position.play(self.moves.rules(), spot, next))
            {
                Some(sent) => attack += sent,
                None => (position, losses) = (Position::new(Field::default(), next), losses + 1),
            }
        }
        (attack as f32 / pieces as f32, losses)
    }

    /// Moves on to the next position, and returns what this one proved to be worth.
    fn play(&mut self, course: Course) -> f32 {
        let (mut position, mut outlook) = self.now;
        if outlook.under_fire {
            self.dice.bombard(&mut position, course.depth);
        }
        let steps: Vec<Step> = (0..course.depth).map(|_| self.dice.deal(&mut outlook)).collect();
        let alive = self.search(position, &steps, course.width);
        let worth = if alive { self.beam.nodes()[0].score } else { LOSS };
        self.now = if !alive || self.dice.once_in(RESTART_EVERY) {
            openings::any(self.moves.rules(), &mut self.dice)
        } else if self.dice.once_in(STRAY_EVERY) {
            // The search also has to judge positions that are half-way along a line, and second best.
            let steps = &steps[..=self.dice.below(steps.len().min(2))];
            self.search(position, steps, course.width);
            (
                self.beam.nodes()[self.dice.below(self.beam.nodes().len())].position,
                steps[steps.len() - 1].outlook,
            )
        } else {
            (self.beam.nodes()[0].position, outlook)
        };
        worth
    }

    fn search(&mut self, position: Position, steps: &[Step], width: usize) -> bool {
        self.beam.start(position);
        steps
            .iter()
            .all(|&step| self.beam.deepen(&self.moves, &self.learner.net, step, width, &|| false))
    }
}

/// The rules are nearly the same in a mirror, so each lesson serves twice.
fn mirror(position: &mut Position, outlook: &mut Outlook) {
    let twin = |piece| match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        other => other,
    };
    position.field.0.reverse();
    position.rows = position.rows.map(|row| row.reverse_bits() >> (16 - WIDTH));
    position.spare = twin(position.spare);
    outlook.bag = Bag::of(outlook.bag.pieces().map(twin));
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    fn once_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn deal(&mut self, outlook: &mut Outlook) -> Step {
        let choice = self.below(outlook.bag.pieces().count());
        let piece = outlook.bag.pieces().nth(choice).expect("the choice is below the count");
        outlook.bag = outlook.bag.after(piece);
        Step { piece, outlook: *outlook, may_swap: true }
    }

    /// Raises the garbage that `pieces` would bring, unless a combo is holding it off.
    fn bombard(&mut self, position: &mut Position, pieces: usize) {
        for _ in 0..pieces {
            if position.combo == 0 && self.once_in(GARBAGE_EVERY) {
                position.raise(GARBAGE_ROWS[self.below(GARBAGE_ROWS.len())], self.below(WIDTH));
            }
        }
    }
}

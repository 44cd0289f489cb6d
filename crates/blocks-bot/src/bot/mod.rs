//! The bot: a beam search over the known pieces, with a small self-taught net to judge where each line ends.

mod appraisal;
mod beam;
mod choices;
mod features;
mod level;
mod net;
mod position;
mod sieve;
mod situation;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tune"))]
pub mod tune;

use std::sync::atomic::{AtomicBool, Ordering};

use banmen_blocks::Game;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub use self::appraisal::Appraisal;
use self::beam::Beam;
use self::choices::Choices;
pub(crate) use self::level::Effort;
pub use self::level::Level;
use self::net::Net;
pub(crate) use self::position::{Position, ROWS};
pub(crate) use self::situation::Situation;
use crate::moves::{MoveSet, Moves, Spot};
use crate::route::Move;
use crate::well::{self, Unsupported};

/// More than the placements of any two pieces.
const ALL_PLACEMENTS: usize = 1024;

/// A player. It remembers nothing from move to move, so one can serve any number of games.
pub struct Bot {
    beam: Beam,
    dice: Xoshiro256PlusPlus,
}

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thought {
    /// There is none if every placement loses at once.
    pub best: Option<Spot>,
    /// The pieces that it had to hurry over.
    pub hurried: usize,
}

impl Bot {
    /// A bot whose mistakes at the lower levels follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_threads(seed, 1)
    }

    pub(crate) fn with_threads(seed: u64, threads: usize) -> Self {
        Self { beam: Beam::new(threads), dice: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Chooses among the placements that can still be reached. There is none only when no piece is in play.
    ///
    /// The strongest level takes some tens of milliseconds. Once `stop` is set, it answers with what it has.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        stop: &AtomicBool,
    ) -> Result<Option<Move>, Unsupported> {
        let moves = well::moves(game, MoveSet::ALL)?;
        let (situation, choices) = (Situation::of(game), Choices::of(game, moves.set()));
        let hurry = || stop.load(Ordering::Relaxed);
        let thought = self.think(&moves, &situation, level.effort(), |it| choices.has(it), &hurry);
        Ok(choices.route(thought.best))
    }

    /// Searches the lines whose first placement `is_open`. While `hurry` says so, it follows only the best few.
    pub(crate) fn think(
        &mut self,
        moves: &Moves,
        situation: &Situation,
        effort: Effort,
        is_open: impl Fn(Spot) -> bool,
        hurry: &(dyn Fn() -> bool + Sync),
    ) -> Thought {
        let (position, steps) = situation.root(moves.rules());
        let net = Net::tuned(moves.rules());
        let mut steps = steps.into_iter().take(effort.depth);
        self.beam.start(position);
        if let Some(step) = steps.next() {
            self.beam.deepen(moves, net, step, ALL_PLACEMENTS, hurry);
        }
        let mut blur = || effort.blur * (self.dice.next_u32() as f32 / u32::MAX as f32);
        self.beam.favour(effort.width, |spot| is_open(spot).then(&mut blur));
        let mut hurried = 0;
        for step in steps {
            if self.beam.is_decided() || !self.beam.deepen(moves, net, step, effort.width, hurry) {
                break;
            }
            hurried += usize::from(hurry());
        }
        Thought { best: self.beam.nodes().first().and_then(|node| node.first), hurried }
    }

    /// How many positions it has ever judged.
    pub(crate) fn judged(&self) -> u64 {
        self.beam.judged()
    }
}

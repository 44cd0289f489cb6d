//! Makes the engine's weights from its own games. `examples/learn.rs` is the command line.
//!
//! In each round a [`Trial`] records what the search makes of each position, [`imitate`] and
//! [`imitate_in_playouts`] teach the network and the playouts to prefer the same moves, and
//! [`duel`] says whether that helped.

mod adam;
mod candidate;
mod duel;
mod imitate;
mod record;
mod self_play;
mod trial;

pub use duel::duel;
pub use imitate::{imitate, imitate_in_playouts};
pub use record::Record;
pub use trial::Trial;

use std::sync::Arc;

use crate::dice::Dice;
use crate::knowledge::{Knowledge, UNIT, decode};
use crate::playout::look::FACTORS;
use crate::playout::reason::Reason;
use crate::prior::features::{INPUTS, REASONS};
use crate::prior::{HIDDEN, PARAMETERS};
use crate::search::Tuning;
use crate::{Engine, Level};

/// A full set of weights, and the constants to search with.
#[derive(Clone)]
pub struct Weights {
    values: Vec<f32>,
    tuning: Tuning,
}

impl Weights {
    /// The weights to start from: they know no shape, only that captures and escapes are urgent.
    pub fn untaught() -> Weights {
        let mut dice = Dice::new(0);
        let mut values = vec![0.0; FACTORS];
        values.extend((0..PARAMETERS).map(|_| 0.2 * (dice.fraction() - 0.5)));
        values[FACTORS + INPUTS * HIDDEN] = 1.0;
        let urgent = [(Reason::CAPTURE, 2), (Reason(Reason::RUN.0 + 2), 6), (Reason::NAKADE, 3)];
        for reason in 0..Reason::COUNT {
            let is_urgent = urgent
                .iter()
                .any(|&(first, cases)| (0..cases).contains(&(reason as u8).wrapping_sub(first.0)));
            values[FACTORS - Reason::COUNT + reason] = if is_urgent { 2.5 } else { -1.5 };
            values[FACTORS + (REASONS + reason) * HIDDEN] = if is_urgent { 2.0 } else { 0.7 };
        }
        Weights { values, tuning: Tuning::default() }
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let weights = Weights { values: decode(bytes), tuning: Tuning::default() };
        (weights.values.len() == FACTORS + PARAMETERS).then_some(weights)
    }

    /// The contents of `weights.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.values.iter().flat_map(|value| ((value / UNIT).round() as i16).to_le_bytes()).collect()
    }

    /// Sets a constant of the search, and says whether there is one of that name.
    pub fn tune(&mut self, name: &str, value: f32) -> bool {
        self.tuning.constant(name).map(|constant| *constant = value).is_some()
    }

    /// A single-threaded engine that plays with these weights.
    pub fn engine(&self, seed: u64) -> Engine {
        let mut engine = Engine::new(Level::FULL, seed, 1);
        engine.knowledge = Arc::new(self.knowledge());
        engine
    }

    fn knowledge(&self) -> Knowledge {
        Knowledge::new(&self.values, self.tuning)
    }
}

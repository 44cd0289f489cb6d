//! All that the engine has learned or been tuned to.

use std::sync::{Arc, LazyLock};

use crate::playout::look::FACTORS;
use crate::playout::policy::Policy;
use crate::prior::{Network, PARAMETERS};
use crate::search::Tuning;

/// A stored weight is a little-endian `i16` that counts in these units.
pub(crate) const UNIT: f32 = 1.0 / 2048.0;

/// Made from the engine's own games by `examples/learn.rs`.
const WEIGHTS: &[u8] = include_bytes!("../weights.bin");

static BUILT_IN: LazyLock<Arc<Knowledge>> =
    LazyLock::new(|| Arc::new(Knowledge::new(&decode(WEIGHTS), Tuning::default())));

pub(crate) struct Knowledge {
    pub policy: Policy,
    pub network: Network,
    pub tuning: Tuning,
}

impl Knowledge {
    pub(crate) fn built_in() -> Arc<Knowledge> {
        Arc::clone(&BUILT_IN)
    }

    /// `weights` holds the logarithms of the policy's factors, then the network's parameters.
    pub(crate) fn new(weights: &[f32], tuning: Tuning) -> Knowledge {
        assert_eq!(weights.len(), FACTORS + PARAMETERS, "these weights are for other features");
        let (factors, parameters) = weights.split_at(FACTORS);
        Knowledge { policy: Policy::new(factors), network: Network::new(parameters), tuning }
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * UNIT).collect()
}

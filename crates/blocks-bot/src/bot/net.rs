//! Judges a position: the attack still to come from it, later pieces counting for less.
//!
//! The rows of weights of its patterns are added up, negative sums are dropped, and the rest are weighed once more.

use std::sync::LazyLock;

use banmen_blocks::{Clear, Rules, Spins, Streak};
use fearless_simd::{i16x16, prelude::*};

use super::features::{self, Outlook};
use super::position::Position;

/// Sums in the hidden layer.
pub(super) const HIDDEN: usize = 64;
/// Rows of weights: one for each pattern, and one for each output.
pub(super) const ROWS: usize = features::COUNT;
/// The stored weight that means 1.
pub(super) const ONE: f32 = 1024.0;
/// An output of 0 means this much attack, and each 1 adds [`SPREAD`].
pub(super) const MIDDLE: f32 = 15.0;
pub(super) const SPREAD: f32 = 10.0;

/// Aligned to cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; HIDDEN]);

pub(crate) struct Net(pub(super) Box<[Row; ROWS]>);

/// Made by `examples/tune.rs`, from random weights and self-play alone.
static MODERN: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("weights.bin")));
/// Made from those, by more self-play under `league`.
static LEAGUE: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("league.bin")));

/// Whether the bot does well to build for a long combo of singles, as it does under `modern`.
pub(super) fn favours_combos(rules: &Rules) -> bool {
    let ninth_single = Clear { lines: 1, combo: 8, ..Clear::default() };
    rules.attack(ninth_single, Streak::default()).total() > 2
        && matches!(rules.spins(), Spins::None | Spins::T)
}

impl Net {
    /// The net that learned under the rules most like these.
    pub(crate) fn tuned(rules: &Rules) -> &'static Self {
        if favours_combos(rules) { &MODERN } else { &LEAGUE }
    }

    /// Reads little-endian weights. Any that are missing are 0.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![Row([0; HIDDEN]); ROWS];
        for (weight, &pair) in rows.iter_mut().flat_map(|row| &mut row.0).zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(pair);
        }
        Self(rows.try_into().ok().expect("there are ROWS rows"))
    }

    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, simd: S, position: &Position, outlook: Outlook) -> f32 {
        let load =
            |row: usize, part: usize| i16x16::from_slice(simd, &self.0[row].0[part * 16..][..16]);
        let zero = i16x16::splat(simd, 0);
        let mut sums = [zero; HIDDEN / 16];
        features::each(
            position,
            outlook,
            #[inline(always)]
            |pattern| {
                for (part, sum) in sums.iter_mut().enumerate() {
                    *sum += load(pattern, part);
                }
            },
        );
        let output = output_row(position, outlook);
        let mut total = simd.pairwise_dot_product_i16x16(zero, zero);
        for (part, sum) in sums.into_iter().enumerate() {
            total += simd.pairwise_dot_product_i16x16(sum.max(zero), load(output, part));
        }
        MIDDLE + total.reduce_sum() as f32 * (SPREAD / (ONE * ONE))
    }
}

/// The same sums are weighed differently under fire and in a combo.
#[inline(always)]
pub(super) fn output_row(position: &Position, outlook: Outlook) -> usize {
    features::OUTPUT + 2 * usize::from(outlook.under_fire) + usize::from(position.combo >= 3)
}

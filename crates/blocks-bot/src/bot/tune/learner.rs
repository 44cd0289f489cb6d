//! Gradient descent on the net, in floating point.

use super::Dice;
use crate::bot::features::{self, Outlook};
use crate::bot::net::{HIDDEN, MIDDLE, Net, ONE, ROWS, SPREAD, output_row};
use crate::bot::position::Position;

/// A rare pattern learns up to this many times faster than a common one.
const RARE_BOOST: f32 = 8.0;
/// The output rows take part in every step, so they learn more slowly.
const OUTPUT_RATE: f32 = 0.1;
/// An error larger than this many spreads pulls no harder.
const LARGEST_ERROR: f32 = 1.5;

pub(super) struct Learner {
    /// The rounded weights, which the search plays with.
    pub net: Net,
    exact: Vec<[f32; HIDDEN]>,
    uses: Vec<f64>,
    steps: f64,
    patterns: Vec<usize>,
}

impl Learner {
    pub(super) fn new(net: Net) -> Self {
        let exact = net.0.iter().map(|row| row.0.map(|weight| f32::from(weight) / ONE)).collect();
        Self { net, exact, uses: vec![1.0; ROWS], steps: 0.0, patterns: Vec::new() }
    }

    /// Small random weights, and outputs of alternating sign.
    pub(super) fn fresh(dice: &mut Dice) -> Self {
        let mut net = Net::from_bytes(&[]);
        for (number, row) in net.0.iter_mut().enumerate() {
            for (sum, weight) in row.0.iter_mut().enumerate() {
                *weight = if !(features::OUTPUT..features::OUTPUT + 4).contains(&number) {
                    dice.below(61) as i16 - 28
                } else {
                    [140, -140][sum % 2]
                };
            }
        }
        Self::new(net)
    }

    /// Moves the value of `position` towards `target`, and returns by how much it was wrong.
    #[inline(always)]
    pub(super) fn learn(
        &mut self,
        position: &Position,
        outlook: Outlook,
        target: f32,
        rate: f32,
    ) -> f32 {
        self.patterns.clear();
        features::each(position, outlook, |pattern| self.patterns.push(pattern));
        let mut sums = [0.0; HIDDEN];
        for &pattern in &self.patterns {
            add(&mut sums, 1.0, &self.exact[pattern]);
        }
        let sums = sums.map(|sum| sum.max(0.0));
        let output = output_row(position, outlook);
        let weights = self.exact[output];
        let error = (target - MIDDLE) / SPREAD
            - sums.iter().zip(weights).map(|(sum, weight)| sum * weight).sum::<f32>();
        let pull = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let slope = std::array::from_fn(|sum| if sums[sum] > 0.0 { weights[sum] } else { 0.0 });
        self.steps += 1.0;
        for index in 0..self.patterns.len() {
            let pattern = self.patterns[index];
            self.uses[pattern] += 1.0;
            let rarity = (self.steps / self.uses[pattern]) as f32;
            self.nudge(pattern, pull * (0.2 * rarity).sqrt().min(RARE_BOOST), &slope);
        }
        self.nudge(output, pull * OUTPUT_RATE, &sums);
        error * SPREAD
    }

    #[inline(always)]
    fn nudge(&mut self, row: usize, amount: f32, direction: &[f32; HIDDEN]) {
        add(&mut self.exact[row], amount, direction);
        for (rounded, exact) in self.net.0[row].0.iter_mut().zip(self.exact[row]) {
            // Adding 1.5 * 2^23 leaves the nearest integer in the low bits, and unlike a cast it vectorises.
            *rounded = (exact * ONE + 12_582_912.0).to_bits() as i16;
        }
    }
}

#[inline(always)]
fn add(to: &mut [f32; HIDDEN], amount: f32, direction: &[f32; HIDDEN]) {
    for (to, direction) in to.iter_mut().zip(direction) {
        *to += amount * direction;
    }
}

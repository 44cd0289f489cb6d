//! Seeded random numbers.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..end`.
    #[inline]
    pub(crate) fn below(&mut self, end: usize) -> usize {
        (((self.bits() >> 32) * end as u64) >> 32) as usize
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f32 {
        self.fractions()[0]
    }

    /// Two such numbers for the price of one.
    #[inline]
    pub(crate) fn fractions(&mut self) -> [f32; 2] {
        let bits = self.bits();
        [bits >> 40, bits & 0xff_ffff].map(|part| part as i32 as f32 / (1 << 24) as f32)
    }

    /// The place of one of `weights`, each as likely as it is heavy.
    pub(crate) fn weighted(&mut self, weights: &[f32]) -> usize {
        let mut left = self.fraction() * weights.iter().sum::<f32>();
        let is_hit = |weight: &f32| {
            left -= weight;
            left < 0.0
        };
        weights.iter().position(is_hit).unwrap_or(0)
    }
}

//! Gradient ascent with Adam's step sizes and weight decay.

pub(super) struct Adam {
    /// The gradient that has been gathered since the last step.
    pub slopes: Vec<f32>,
    moments: Vec<(f32, f32)>,
    steps: i32,
    /// Added to each typical slope, so that a rarely seen weight moves less than a common one.
    damping: f32,
}

impl Adam {
    pub(super) fn new(count: usize, damping: f32) -> Adam {
        Adam { slopes: vec![0.0; count], moments: vec![(0.0, 0.0); count], steps: 0, damping }
    }

    pub(super) fn step(&mut self, weights: &mut [f32], rate: f32, decay: f32) {
        self.steps += 1;
        let unbias = 1.0 / (1.0 - 0.999_f32.powi(self.steps));
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(&mut self.slopes).zip(&mut self.moments)
        {
            // The tiny constants keep idle moments out of the slow subnormal range.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
            *square = 0.999 * *square + 0.001 * *slope * *slope + 1e-20;
            *weight +=
                rate * (*mean / ((*square * unbias).sqrt() + self.damping) - decay * *weight);
            *slope = 0.0;
        }
    }
}

//! What the search plays for: mostly the result, and a little the score.

use std::f32::consts::FRAC_2_PI;

use banmen_go::Size;

use super::opinion::Standing;

// The weights and scales are KataGo's defaults, so that the two engines differ in speed and not in aim.
/// A steady wish for points, and the lead in board widths at which it is half met.
const STEADY: (f32, f32) = (0.1, 2.0);
/// The same for points around the expected score, which keeps a decided game sharp.
const AT_STAKE: (f32, f32) = (0.3, 0.75);
/// No worth is further from 0 than this.
pub(super) const MOST: f32 = 1.0 + STEADY.0 + AT_STAKE.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Scale {
    width: f32,
    centre: f32,
}

impl Scale {
    /// For a search from a position in which Black expects to score `expected`.
    pub(super) fn new(size: Size, expected: f32) -> Scale {
        let width = (size.area() as f32).sqrt();
        let reach = AT_STAKE.1 * width;
        Scale { width, centre: expected - (0.2 * expected).clamp(-reach, reach) }
    }

    /// The worth of `standing` to Black.
    pub(super) fn worth(self, standing: Standing) -> f32 {
        let wish = |(weight, scale): (f32, f32), points: f32| {
            weight * FRAC_2_PI * libm::atanf(points / (scale * self.width))
        };
        let of = |score: f32| wish(STEADY, score) + wish(AT_STAKE, score - self.centre);
        // Three-point Gauss-Hermite quadrature over the spread of the score.
        let (score, step) = (standing.score, 3_f32.sqrt() * standing.spread);
        standing.result + (of(score - step) + 4.0 * of(score) + of(score + step)) / 6.0
    }
}

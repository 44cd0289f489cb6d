//! Elo and the sequential probability ratio test, from pairs of games.
//!
//! The two games of a pair share an opening, so they are one observation with five possible scores.
//! Both figures come from [`Pentanomial::misfit`], which assumes nothing about how those scores are
//! spread. The test is the generalised SPRT that fastchess calls `logistic`.

use serde::{Deserialize, Serialize};

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;
/// A pair's possible scores, as shares of its two points.
const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// Leaves a billionth of a range.
const HALVINGS: u32 = 30;

/// How many pairs ended with each of the five scores, lowest first. They need not be whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pentanomial(pub [f64; 5]);

impl Pentanomial {
    /// The lead in Elo with the ends of its 95% likelihood interval, lowest first. Any may be infinite.
    pub(super) fn elo(self) -> Option<[f64; 3]> {
        let pairs = Some(self.sum(|_| 1.0)).filter(|&pairs| pairs > 0.0)?;
        let mean = self.sum(|score| score) / pairs;
        let end = |limit: f64| {
            let is_likely = |score| self.misfit(score) < Z * Z / 2.0;
            if mean == limit { limit } else { bisect(mean, limit, is_likely) }
        };
        Some([end(0.0), mean, end(1.0)].map(|score| 400.0 * (score / (1.0 - score)).log10()))
    }

    /// The log-likelihood that is lost by insisting that the true mean score is `mean`.
    ///
    /// The likeliest chances with that mean are the observed ones, each divided by
    /// `1 + tilt * (score - mean)`, for the tilt that makes the loss greatest.
    fn misfit(self, mean: f64) -> f64 {
        let divisor = |tilt: f64, score: f64| 1.0 + tilt * (score - mean);
        let is_rising = |tilt| self.sum(|score| (score - mean) / divisor(tilt, score)) > 0.0;
        let tilt = bisect(-1.0 / (1.0 - mean), 1.0 / mean, is_rising);
        self.sum(|score| divisor(tilt, score).ln())
    }

    /// The sum over all pairs of a function of the score.
    fn sum(self, of: impl Fn(f64) -> f64) -> f64 {
        let mut sum = 0.0;
        for (index, &pairs) in self.0.iter().enumerate() {
            if pairs > 0.0 {
                sum += pairs * of(SCORES[index]);
            }
        }
        sum
    }
}

/// The point at which `holds` stops being true, on the way from `inside` to `outside`.
fn bisect(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..HALVINGS {
        let middle = inside.midpoint(outside);
        if holds(middle) { inside = middle } else { outside = middle }
    }
    inside.midpoint(outside)
}

/// A test of whether the first player leads by `elo0` (H0) or by `elo1` (H1).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    /// The chance of accepting H1 when H0 is true, and the other way round.
    pub alpha: f64,
    pub beta: f64,
}

impl Sprt {
    pub(crate) fn new(numbers: &[f64]) -> Option<Self> {
        let (elo0, elo1, alpha, beta) = match *numbers {
            [elo0, elo1] => (elo0, elo1, 0.05, 0.05),
            [elo0, elo1, alpha, beta] => (elo0, elo1, alpha, beta),
            _ => return None,
        };
        let is_sound = -2000.0 < elo0
            && elo0 < elo1
            && elo1 < 2000.0
            && [alpha, beta].iter().all(|&it| 0.0 < it && it < 0.5);
        is_sound.then_some(Self { elo0, elo1, alpha, beta })
    }

    /// The logarithm of how much likelier `pairs` are under H1.
    pub(super) fn ratio(self, pairs: Pentanomial) -> f64 {
        pairs.misfit(expected_score(self.elo0)) - pairs.misfit(expected_score(self.elo1))
    }

    pub(super) fn bounds(self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The number of the hypothesis that it accepts, once it does.
    pub(super) fn accepts(self, pairs: Pentanomial) -> Option<usize> {
        let (ratio, [low, high]) = (self.ratio(pairs), self.bounds());
        [ratio <= low, ratio >= high].iter().position(|&is_past| is_past)
    }
}

pub(super) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near<const N: usize>(ours: [f64; N], theirs: [f64; N], within: f64) {
        let is_near =
            |(&ours, theirs): (&f64, f64)| ours == theirs || (ours - theirs).abs() < within;
        assert!(ours.iter().zip(theirs).all(is_near), "{ours:?}");
    }

    /// The expected figures are SciPy's: `minimize` over the five chances with their mean held, and `brentq`.
    #[test]
    fn the_figures_agree_with_scipy() {
        let pairs = Pentanomial([10.0, 20.0, 40.0, 30.0, 25.0]);
        assert_near(pairs.elo().unwrap(), [18.850, 56.071, 93.646], 1e-2);
        let sprt = Sprt::new(&[0.0, 20.0, 0.05, 0.1]).unwrap();
        assert_near([sprt.ratio(pairs)], [2.5190], 1e-3);
        assert_near(sprt.bounds(), [-2.2513, 2.8904], 1e-3);
    }

    #[test]
    fn with_many_pairs_the_figures_are_those_of_the_normal_approximation() {
        let pairs = Pentanomial([200.0, 2200.0, 5000.0, 2350.0, 250.0]);
        let mean = pairs.sum(|score| score) / 1e4;
        let spread = |about: f64| pairs.sum(|score| (score - about).powi(2)) / 1e4;
        let error = Z * (spread(mean) / 1e4).sqrt();
        let scores = pairs.elo().unwrap().map(expected_score);
        assert_near(scores, [mean - error, mean, mean + error], 1e-5);
        let ratio = 0.5e4 * (spread(0.5) / spread(expected_score(5.0))).ln();
        assert_near([Sprt::new(&[0.0, 5.0]).unwrap().ratio(pairs)], [ratio], 0.01);
    }

    #[test]
    fn pairs_that_all_end_alike_leave_room_for_doubt() {
        assert_eq!(Pentanomial::default().elo(), None);
        // Ten even pairs are likely enough until the chance of one falls to this.
        let least = (-Z * Z / 20.0).exp();
        let even = Pentanomial([0.0, 0.0, 10.0, 0.0, 0.0]).elo().unwrap();
        assert_near(even.map(expected_score), [least / 2.0, 0.5, 1.0 - least / 2.0], 1e-6);
        let [low, elo, high] = Pentanomial([0.0, 0.0, 0.0, 0.0, 10.0]).elo().unwrap();
        assert_near([expected_score(low), elo, high], [least, f64::INFINITY, f64::INFINITY], 1e-6);
    }
}

//! Elo and the sequential probability ratio test. A draw is half a win and half a loss, which
//! overstates its variance, so both err on the side of caution.

use serde::{Deserialize, Serialize};

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// Points won and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Points {
    pub won: f64,
    pub lost: f64,
}

impl Points {
    pub(super) fn add(&mut self, share: f64) {
        (self.won, self.lost) = (self.won + share, self.lost + 1.0 - share);
    }

    /// The lead in Elo with the ends of its 95% Wilson interval, lowest first. Any may be infinite.
    pub(super) fn elo(self) -> Option<[f64; 3]> {
        let games = self.won + self.lost;
        let spread = Z * (self.won * self.lost / games + Z * Z / 4.0).sqrt();
        let [low, high] =
            [-spread, spread].map(|spread| (self.won + Z * Z / 2.0 + spread) / (games + Z * Z));
        let (low, high) =
            (if self.won == 0.0 { 0.0 } else { low }, if self.lost == 0.0 { 1.0 } else { high });
        (games > 0.0).then(|| {
            [low, self.won / games, high].map(|score| 400.0 * (score / (1.0 - score)).log10())
        })
    }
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

    /// The logarithm of how much likelier `points` are under H1.
    pub(super) fn ratio(self, points: Points) -> f64 {
        let [h0, h1] = [self.elo0, self.elo1].map(expected_score);
        points.won * (h1 / h0).ln() + points.lost * ((1.0 - h1) / (1.0 - h0)).ln()
    }

    pub(super) fn bounds(self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The number of the hypothesis that it accepts, once it does.
    pub(super) fn verdict(self, points: Points) -> Option<usize> {
        let (ratio, [low, high]) = (self.ratio(points), self.bounds());
        [ratio <= low, ratio >= high].iter().position(|&is_past| is_past)
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    fn assert_near<const N: usize>(ours: [f64; N], theirs: [f64; N]) {
        assert!(
            ours.iter()
                .zip(theirs)
                .all(|(&ours, theirs)| ours == theirs || (ours - theirs).abs() < 1e-3),
            "{ours:?}"
        );
    }

    /// The expected figures are SciPy's: `binomtest(k, n).proportion_ci(method="wilson")` and `binom.logpmf`.
    #[test]
    fn the_figures_agree_with_scipy() {
        assert_near(Points { won: 60.0, lost: 40.0 }.elo().unwrap(), [1.3915, 70.4365, 139.4815]);
        assert_near(
            Points { won: 30.0, lost: 0.0 }.elo().unwrap(),
            [357.05, f64::INFINITY, f64::INFINITY],
        );
        assert_eq!(Points::default().elo(), None);
        let sprt = Sprt::new(&[0.0, 20.0, 0.05, 0.1]).unwrap();
        assert_near([sprt.ratio(Points { won: 550.0, lost: 450.0 })], [4.1005]);
        assert_near(sprt.bounds(), [-2.2513, 2.8904]);
    }

    /// How often, in 4,000 matches, the test accepts the hypothesis that is not true.
    fn error_rate(truth: usize, draws: f64) -> f64 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(truth as u64);
        let sprt = Sprt::new(&[0.0, 50.0, 0.05, 0.1]).unwrap();
        let wins = expected_score([sprt.elo0, sprt.elo1][truth]) - draws / 2.0;
        let is_wrong = |_: &u32| {
            let mut points = Points::default();
            while sprt.verdict(points).is_none() {
                let luck = f64::from(dice.next_u32()) / f64::from(u32::MAX);
                points.add(if luck < draws { 0.5 } else { f64::from(luck < draws + wins) });
            }
            sprt.verdict(points) != Some(truth)
        };
        (0..4000).filter(is_wrong).count() as f64 / 4000.0
    }

    #[test]
    fn sprt_errs_as_often_as_it_promises_and_less_with_draws() {
        let [alpha, beta] = [0, 1].map(|truth| error_rate(truth, 0.0));
        assert!((0.035..0.056).contains(&alpha) && (0.08..0.108).contains(&beta), "{alpha} {beta}");
        assert!(error_rate(0, 0.3) < alpha && error_rate(1, 0.3) < beta);
    }
}

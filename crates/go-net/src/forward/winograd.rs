//! Winograd's F(5x5, 3x3): a 5x5 tile of a 3x3 convolution in 49 multiplications instead of 225.
//!
//! Tiles of five cover 9, 13 and 19 lines with little waste. Along one axis the filter is taken as
//! a polynomial and evaluated at ±p for three values of p, and at infinity. The order of the seven
//! terms is always +p₀, -p₀, +p₁, -p₁, +p₂, -p₂, ∞.

use fearless_simd::prelude::*;

/// The side of a tile of output.
pub(crate) const TILE: usize = 5;
/// The side of the input that it needs.
pub(crate) const SPAN: usize = TILE + 2;

/// Of all sixteenths, these magnify rounding errors least: tenfold, where the textbook's
/// 0, ±1, ±2, ½ gives seventeenfold.
const POINTS: [f32; 3] = [0.3125, 0.875, 1.75];
const SQUARES: [f32; 3] = [POINTS[0] * POINTS[0], POINTS[1] * POINTS[1], POINTS[2] * POINTS[2]];

/// The squares of the two points other than `pair`.
const fn others(pair: usize) -> (f32, f32) {
    (SQUARES[(pair + 1) % 3], SQUARES[(pair + 2) % 3])
}

/// How much each of a filter's three taps gives to `term`.
pub(super) fn taps(term: usize) -> [f32; 3] {
    let Some(&point) = POINTS.get(term / 2) else { return [0.0, 0.0, 1.0] };
    let (p, (a, b)) = (if term.is_multiple_of(2) { point } else { -point }, others(term / 2));
    // Lagrange's denominator: the product of this point's distances from the other five.
    let denominator = 2.0 * p * (p * p - a) * (p * p - b);
    [1.0, p, p * p].map(|power| power / denominator)
}

/// From seven inputs in a line to the seven terms.
#[inline(always)]
pub(super) fn spread<S: Simd>(d: [S::f32s; SPAN]) -> [S::f32s; SPAN] {
    let mut terms = d;
    for (pair, p) in POINTS.into_iter().enumerate() {
        // The coefficients of (x ± p)(x² - a)(x² - b).
        let (a, b) = others(pair);
        let even = d[0].mul_add(a * b, d[2].mul_add(-(a + b), d[4]));
        let odd = d[1].mul_add(a * b, d[3].mul_add(-(a + b), d[5]));
        terms[2 * pair] = even.mul_add(p, odd);
        terms[2 * pair + 1] = even.mul_add(-p, odd);
    }
    let [a, b, c] = SQUARES;
    let high = d[4].mul_add(-(a + b + c), d[6]);
    terms[6] = d[0].mul_add(-a * b * c, d[2].mul_add(a * b + b * c + c * a, high));
    terms
}

/// From the seven terms to five outputs in a line.
#[inline(always)]
pub(super) fn gather<S: Simd>(m: [S::f32s; SPAN]) -> [S::f32s; TILE] {
    let sums = [m[0] + m[1], m[2] + m[3], m[4] + m[5]];
    let differences = [m[0] - m[1], m[2] - m[3], m[4] - m[5]];
    let ([p, q, r], [a, b, c]) = (POINTS, SQUARES);
    [
        sums[0] + sums[1] + sums[2],
        differences[0].mul_add(p, differences[1].mul_add(q, differences[2] * r)),
        sums[0].mul_add(a, sums[1].mul_add(b, sums[2] * c)),
        differences[0].mul_add(p * a, differences[1].mul_add(q * b, differences[2] * (r * c))),
        sums[0].mul_add(a * a, sums[1].mul_add(b * b, sums[2].mul_add(c * c, m[6]))),
    ]
}

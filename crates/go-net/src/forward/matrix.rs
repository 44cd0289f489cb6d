//! The matrix product that takes most of the time, in 16-bit integers.
//!
//! x86 multiplies twice as many of them in a cycle as floats, and they are half the memory. Each
//! row of inputs and each column of weights is scaled to a fixed Euclidean length. By the
//! Cauchy-Schwarz inequality no sum can then pass 32 bits, and rounding costs one part in 10,000.
//!
//! Two numbers share an `i32`: channel `c` in the low half, and `c + channels / 2` in the high.

use fearless_simd::{Level, dispatch, prelude::*};

use super::buffer::{Buffer, LINE, Line, lanes};
use super::pages::Pages;
use crate::model::{PANEL, padded};

const ROW_LENGTH: f32 = 32_700.0;
const COLUMN_LENGTH: f32 = 65_000.0;
/// Adding 1.5 * 2²³ to a float rounds it, and leaves the whole number in the low bits.
const ROUNDER: f32 = 12_582_912.0;
/// The number of rows is padded to a multiple of this.
pub(super) const ROWS: usize = 4;

/// One or more matrices of weights, all of one shape.
pub(super) struct Weights {
    /// Half the padded number of inputs.
    pub pairs: usize,
    /// The padded number of outputs.
    pub width: usize,
    /// By matrix, panel of outputs, pair of inputs, and output: the order in which they are used.
    pages: Pages,
    /// What a unit is worth, by matrix and output.
    units: Buffer<f32>,
}

impl Weights {
    /// `fill` writes a matrix, by input and output, given its index.
    pub(super) fn new(
        matrices: usize,
        (inputs, outputs): (usize, usize),
        mut fill: impl FnMut(usize, &mut [f32]),
    ) -> Weights {
        let (pairs, width) = (padded(inputs) / 2, padded(outputs));
        let mut pages = Pages::zeros(matrices * pairs * width);
        let mut units = Buffer::zeros(matrices * width);
        let mut floats = vec![0.0; 2 * pairs * outputs];
        let places = pages.numbers_mut().chunks_mut(pairs * width).zip(units.chunks_mut(width));
        for (index, (numbers, units)) in places.enumerate() {
            fill(index, &mut floats[..inputs * outputs]);
            let scales = column_scales(&floats, outputs);
            units.iter_mut().zip(&scales).for_each(|(unit, scale)| *unit = 1.0 / scale);
            let (lows, highs) = floats.split_at(pairs * outputs);
            for (pair, (low, high)) in lows.chunks(outputs).zip(highs.chunks(outputs)).enumerate() {
                let panels = low.chunks(PANEL).zip(high.chunks(PANEL)).zip(scales.chunks(PANEL));
                for (panel, ((low, high), scales)) in panels.enumerate() {
                    let place = &mut numbers[(panel * pairs + pair) * PANEL..];
                    for (((both, low), high), scale) in
                        place.iter_mut().zip(low).zip(high).zip(scales)
                    {
                        let [low, high] = [low, high].map(|it| (it * scale + ROUNDER).to_bits());
                        *both = (low & 0xffff | high << 16).cast_signed();
                    }
                }
            }
        }
        Weights { pairs, width, pages, units }
    }
}

/// For each column, the largest scale that keeps its length and each of its weights in range.
fn column_scales(floats: &[f32], columns: usize) -> Vec<f32> {
    let (mut squares, mut peaks) = (vec![0.0_f32; columns], vec![0.0_f32; columns]);
    for row in floats.chunks(columns) {
        for ((squares, peak), weight) in squares.iter_mut().zip(&mut peaks).zip(row) {
            *squares += weight * weight;
            *peak = if weight.abs() > *peak { weight.abs() } else { *peak };
        }
    }
    let scale = |(squares, peak): (&f32, f32)| {
        (COLUMN_LENGTH / squares.sqrt()).min(ROW_LENGTH / peak).min(1e18)
    };
    squares.iter().zip(peaks).map(scale).collect()
}

/// The inputs to each of some matrices.
#[derive(Default)]
pub(super) struct Rows {
    count: usize,
    /// The cache lines in a row.
    lines: usize,
    /// By matrix, line and row, so that a block of rows is read from one place.
    numbers: Buffer<i32>,
    /// What a unit is worth, by matrix and row.
    units: Buffer<f32>,
}

impl Rows {
    pub(super) fn reshape(&mut self, matrices: usize, count: usize, pairs: usize) {
        (self.count, self.lines) = (count.next_multiple_of(ROWS), pairs / LINE);
        self.numbers.room(matrices * self.count * pairs);
        self.units.room(matrices * self.count);
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Rounds floats into one `row` of `N` matrices, from the `first` on. They are one `group` of
    /// `floats`, which is by line of channels, group and matrix.
    /// `squares` is what the squares of each one's row add up to.
    #[inline(always)]
    pub(super) fn set<S: Simd, const N: usize, const GROUPS: usize>(
        &mut self,
        simd: S,
        (first, row): (usize, usize),
        (floats, group): (&[[[Line; N]; GROUPS]], usize),
        squares: &[Line; N],
    ) {
        let (count, lines, mut scales) = (self.count, self.lines, [0.0; N]);
        let units = &mut self.units[first * count + row..];
        for (matrix, (scale, squares)) in scales.iter_mut().zip(squares).enumerate() {
            let unit = unit(simd, squares);
            (units[matrix * count], *scale) = (unit, 1.0 / unit);
        }
        let numbers = &mut self.numbers.as_chunks_mut::<LINE>().0[first * lines * count + row..];
        for line in 0..lines {
            let (lows, highs) = (&floats[line][group], &floats[lines + line][group]);
            for matrix in 0..N {
                let both = &mut numbers[(matrix * lines + line) * count];
                for lanes in lanes::<S>() {
                    let low = S::f32s::from_slice(simd, &lows[matrix][lanes.clone()]);
                    let high = S::f32s::from_slice(simd, &highs[matrix][lanes.clone()]);
                    let low = low.mul_add(scales[matrix], ROUNDER).to_bits();
                    let high = high.mul_add(scales[matrix], ROUNDER).to_bits();
                    (low & 0xffff | high << 16).bitcast::<S::i32s>().store_slice(&mut both[lanes]);
                }
            }
        }
    }
}

/// What a unit is worth in a row whose squares add up to `squares`.
///
/// Sums are kept in sixteen lanes whatever the CPU, so that all of them round alike.
#[inline(always)]
fn unit<S: Simd>(simd: S, squares: &Line) -> f32 {
    let (left, right) = fearless_simd::f32x16::load_array_ref(simd, squares).split();
    let (left, right) = (left + right).split();
    let [a, b, c, d] = (left + right).to_array();
    (((a + c) + (b + d)).sqrt() + 1e-12) * (1.0 / ROW_LENGTH)
}

/// Multiplies each matrix's rows by its weights. `products` is by row, line of outputs, and matrix.
pub(super) fn multiply(level: Level, rows: &Rows, weights: &Weights, products: &mut [f32]) {
    #[cfg(target_arch = "x86_64")]
    if x86::multiply(level, rows, weights, products) {
        return;
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if let Some(simd) = level.as_wasm_simd128() {
        let dot = |sum, a: fearless_simd::i32x4<_>, b: fearless_simd::i32x4<_>| {
            let pairs = std::arch::wasm32::i32x4_dot_i16x8(a.into(), b.into());
            sum + fearless_simd::i32x4::simd_from(simd, pairs)
        };
        return multiply_with::<_, ROWS>(simd, (rows, weights, products), dot, |_| ());
    }
    dispatch!(level, simd => multiply_portably(simd, rows, weights, products));
}

#[inline(always)]
fn multiply_portably<S: Simd>(simd: S, rows: &Rows, weights: &Weights, products: &mut [f32]) {
    multiply_with::<S, ROWS>(
        simd,
        (rows, weights, products),
        #[inline(always)]
        |sum, a, b| sum + (a >> 16) * (b >> 16) + (a << 16 >> 16) * (b << 16 >> 16),
        |_| (),
    );
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        _MM_HINT_T0, _mm_madd_epi16, _mm_prefetch, _mm256_madd_epi16, _mm512_dpwssds_epi32,
    };

    use fearless_simd::{Level, i32x4, i32x8, kernel, prelude::*};

    use super::{ROWS, Rows, Weights, multiply_with};

    /// False if the level is none of x86's.
    pub(super) fn multiply(level: Level, rows: &Rows, weights: &Weights, out: &mut [f32]) -> bool {
        if let Some(simd) = level.as_avx512() {
            avx512(simd, rows, weights, out);
        } else if let Some(simd) = level.as_avx2() {
            avx2(simd, rows, weights, out);
        } else if let Some(simd) = level.as_sse2() {
            sse2(simd, rows, weights, out);
        } else {
            return false;
        }
        true
    }

    kernel!(
        fn avx512(simd: Avx512, rows: &Rows, weights: &Weights, out: &mut [f32]) {
            // Nothing saturates, but LLVM splits the plain form into two instructions.
            multiply_with::<_, { 2 * ROWS }>(
                simd,
                (rows, weights, out),
                |sum, a, b| _mm512_dpwssds_epi32(sum.into(), a.into(), b.into()).simd_into(simd),
                |line| _mm_prefetch::<_MM_HINT_T0>(line),
            );
        }
    );

    kernel!(
        fn avx2(simd: Avx2, rows: &Rows, weights: &Weights, out: &mut [f32]) {
            multiply_with::<_, ROWS>(
                simd,
                (rows, weights, out),
                |sum, a, b| sum + i32x8::simd_from(simd, _mm256_madd_epi16(a.into(), b.into())),
                |line| _mm_prefetch::<_MM_HINT_T0>(line),
            );
        }
    );

    kernel!(
        fn sse2(simd: Sse2, rows: &Rows, weights: &Weights, out: &mut [f32]) {
            multiply_with::<_, ROWS>(
                simd,
                (rows, weights, out),
                |sum, a, b| sum + i32x4::simd_from(simd, _mm_madd_epi16(a.into(), b.into())),
                |_| (),
            );
        }
    );
}

/// `dot` adds the products of both halves of two vectors to a third. `TALL` rows are taken at a time.
#[inline(always)]
fn multiply_with<S: Simd, const TALL: usize>(
    simd: S,
    (rows, weights, products): (&Rows, &Weights, &mut [f32]),
    dot: impl Fn(S::i32s, S::i32s, S::i32s) -> S::i32s + Copy,
    prefetch: impl Fn(*const i8) + Copy,
) {
    let (pairs, matrices) = (weights.pairs, weights.units.len() / weights.width);
    let passes = rows.count.div_ceil(TALL) * PANEL / (2 * S::i32s::LEN);
    let pace = size_of::<[i32; PANEL]>().div_ceil(passes);
    let (inputs, products) = (rows.numbers.as_chunks().0, products.as_chunks_mut().0);
    let strides = Strides { inputs: rows.count, line: matrices, row: weights.units.len() / LINE };
    let panels = weights.pages.numbers().as_chunks::<PANEL>().0.chunks_exact(pairs);
    let mut panels = panels.zip(weights.units.as_chunks::<PANEL>().0);
    for matrix in 0..matrices {
        let inputs = &inputs[matrix * rows.lines * rows.count..];
        let row_units = &rows.units[matrix * rows.count..][..rows.count];
        for (index, (panel, units)) in (0..weights.width / PANEL).zip(&mut panels) {
            let ahead = panel.as_ptr().wrapping_add(pairs).cast();
            let mut block = Block { simd, panel: panel.as_chunks().0, units, strides, ahead, pace };
            let mut row = 0;
            while row < rows.count {
                let inputs = (&inputs[row..], &row_units[row..]);
                let first = row * strides.row + index * PANEL / LINE * strides.line + matrix;
                row += if row + TALL <= rows.count {
                    block.multiply::<TALL>(inputs, &mut products[first..], dot, prefetch)
                } else {
                    block.multiply::<ROWS>(inputs, &mut products[first..], dot, prefetch)
                };
            }
        }
    }
}

/// Distances, in cache lines.
#[derive(Clone, Copy)]
struct Strides {
    /// From one line of a row of inputs to the next.
    inputs: usize,
    /// From one line of a row of products to the next, and from one such row to the next.
    line: usize,
    row: usize,
}

/// A panel of weights, which stays in the first-level cache while all rows pass it.
struct Block<'a, S> {
    simd: S,
    /// By line of inputs, pair of inputs, and output.
    panel: &'a [[[i32; PANEL]; LINE]],
    units: &'a [f32; PANEL],
    strides: Strides,
    /// Meanwhile the next panel is fetched from main memory, at an even `pace` in bytes a step.
    ahead: *const i8,
    pace: usize,
}

impl<S: Simd> Block<'_, S> {
    /// `TALL` rows by two vectors of sums stay in registers. Returns `TALL`.
    #[inline(always)]
    fn multiply<const TALL: usize>(
        &mut self,
        (inputs, row_units): (&[[i32; LINE]], &[f32]),
        products: &mut [Line],
        dot: impl Fn(S::i32s, S::i32s, S::i32s) -> S::i32s,
        prefetch: impl Fn(*const i8),
    ) -> usize {
        let (simd, lanes, strides) = (self.simd, S::i32s::LEN, self.strides);
        for column in (0..PANEL / (2 * lanes)).map(|part| part * 2 * lanes) {
            let mut sums = [[S::i32s::splat(simd, 0); 2]; TALL];
            for (line, weights) in self.panel.iter().enumerate() {
                let rows = &inputs[line * strides.inputs..][..TALL];
                for (pair, weights) in weights.iter().enumerate() {
                    prefetch(self.ahead);
                    self.ahead = self.ahead.wrapping_add(self.pace);
                    let left = S::i32s::from_slice(simd, &weights[column..][..lanes]);
                    let right = S::i32s::from_slice(simd, &weights[column + lanes..][..lanes]);
                    for (sums, row) in sums.iter_mut().zip(rows) {
                        let input = S::i32s::splat(simd, row[pair]);
                        *sums = [dot(sums[0], input, left), dot(sums[1], input, right)];
                    }
                }
            }
            let units = &self.units[column..][..2 * lanes];
            let units = [&units[..lanes], &units[lanes..]].map(|it| S::f32s::from_slice(simd, it));
            for (row, (sums, &row_unit)) in sums.into_iter().zip(&row_units[..TALL]).enumerate() {
                for half in 0..2 {
                    let output = column + half * lanes;
                    let line = &mut products[row * strides.row + output / LINE * strides.line];
                    let product = sums[half].to_float::<S::f32s>() * units[half] * row_unit;
                    product.store_slice(&mut line[output % LINE..][..lanes]);
                }
            }
        }
        TALL
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows that point the same way as a column give the largest sums that there can be.
    #[test]
    fn every_kernel_survives_the_largest_sums() {
        const INPUTS: usize = 64;
        let value = |input: usize| if input.is_multiple_of(3) { -2.0 } else { 1.0 };
        let fill = |_, all: &mut [f32]| (0..INPUTS).for_each(|input| all[input] = value(input));
        let weights = Weights::new(1, (INPUTS, 1), fill);
        let floats: [_; INPUTS / LINE] =
            std::array::from_fn(|line| [[std::array::from_fn(|lane| value(line * LINE + lane))]]);
        let expected: f32 = (0..INPUTS).map(|input| value(input) * value(input)).sum();

        let (mut rows, squares) = (Rows::default(), [[expected / LINE as f32; LINE]]);
        rows.reshape(1, 1, INPUTS / 2);
        dispatch!(Level::new(), simd => rows.set(simd, (0, 0), (&floats, 0), &squares));
        let [mut best, mut portable] = [[0.0; ROWS * PANEL]; 2];
        multiply(Level::new(), &rows, &weights, &mut best);
        dispatch!(Level::baseline(), simd => multiply_portably(simd, &rows, &weights, &mut portable));
        assert!((best[0] - expected).abs() < 1e-3 * expected, "{} is not {expected}", best[0]);
        assert_eq!(best, portable);
    }
}

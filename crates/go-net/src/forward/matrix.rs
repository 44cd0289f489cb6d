//! The matrix product that takes most of the time, in 16-bit integers.
//!
//! x86 multiplies twice as many of them in a cycle as floats, and they are half the memory. Each
//! row of inputs and each column of weights is scaled to a fixed Euclidean length. By the
//! Cauchy-Schwarz inequality no sum can then pass 32 bits, and rounding costs one part in 10,000.
//!
//! Two numbers share an `i32`: channel `c` in the low half, and `c + channels / 2` in the high.

use fearless_simd::{Level, dispatch, prelude::*};

use super::buffer::{Buffer, LINE};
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
    numbers: Buffer<i32>,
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
        let mut numbers = Buffer::zeros(matrices * pairs * width);
        let mut units = Buffer::zeros(matrices * width);
        let mut floats = vec![0.0; 2 * pairs * outputs];
        let places = numbers.chunks_mut(pairs * width).zip(units.chunks_mut(width));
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
        Weights { pairs, width, numbers, units }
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
    pairs: usize,
    /// By matrix, row and pair.
    numbers: Buffer<i32>,
    /// What a unit is worth, by matrix and row.
    units: Buffer<f32>,
}

impl Rows {
    pub(super) fn reshape(&mut self, matrices: usize, count: usize, pairs: usize) {
        (self.count, self.pairs) = (count.next_multiple_of(ROWS), pairs);
        self.numbers.room(matrices * self.count * pairs);
        self.units.room(matrices * self.count);
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Rounds `floats` into a row. `unit` comes from [`unit`].
    #[inline(always)]
    pub(super) fn set<S: Simd>(
        &mut self,
        simd: S,
        (matrix, row): (usize, usize),
        floats: &[f32],
        unit: f32,
    ) {
        let (index, lanes) = (matrix * self.count + row, S::f32s::LEN);
        self.units[index] = unit;
        let scale = S::f32s::splat(simd, 1.0 / unit);
        let (lows, highs) = floats.split_at(self.pairs);
        let numbers = self.numbers[index * self.pairs..][..self.pairs].chunks_exact_mut(lanes);
        for ((both, low), high) in
            numbers.zip(lows.chunks_exact(lanes)).zip(highs.chunks_exact(lanes))
        {
            let low = S::f32s::from_slice(simd, low).mul_add(scale, ROUNDER).to_bits();
            let high = S::f32s::from_slice(simd, high).mul_add(scale, ROUNDER).to_bits();
            (low & 0xffff | high << 16).bitcast::<S::i32s>().store_slice(both);
        }
    }
}

/// What a unit is worth in a row whose squares add up to `squares`.
///
/// Sums are kept in sixteen lanes whatever the CPU, so that all of them round alike.
#[inline(always)]
pub(super) fn unit<S: Simd>(simd: S, squares: &[f32; LINE]) -> f32 {
    let (left, right) = fearless_simd::f32x16::load_array_ref(simd, squares).split();
    let (left, right) = (left + right).split();
    let [a, b, c, d] = (left + right).to_array();
    (((a + c) + (b + d)).sqrt() + 1e-12) * (1.0 / ROW_LENGTH)
}

/// Multiplies each matrix's rows by its weights. `products` is by row, matrix and output.
pub(super) fn multiply(level: Level, rows: &Rows, weights: &Weights, products: &mut [f32]) {
    #[cfg(target_arch = "x86_64")]
    if x86::multiply(level, rows, weights, products) {
        return;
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
                |line| _mm_prefetch::<_MM_HINT_T0>(line.cast()),
            );
        }
    );

    kernel!(
        fn avx2(simd: Avx2, rows: &Rows, weights: &Weights, out: &mut [f32]) {
            multiply_with::<_, ROWS>(
                simd,
                (rows, weights, out),
                |sum, a, b| sum + i32x8::simd_from(simd, _mm256_madd_epi16(a.into(), b.into())),
                |line| _mm_prefetch::<_MM_HINT_T0>(line.cast()),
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
    prefetch: impl Fn(*const i32) + Copy,
) {
    let (pairs, stride) = (weights.pairs, weights.units.len());
    let panels = weights.numbers.as_chunks::<PANEL>().0.chunks_exact(pairs);
    for (index, (panel, units)) in panels.zip(weights.units.as_chunks::<PANEL>().0).enumerate() {
        let first = index * PANEL / weights.width * rows.count;
        let block = Block { simd, panel, units, stride };
        let mut row = 0;
        while row < rows.count {
            let inputs = (&rows.numbers[(first + row) * pairs..], &rows.units[first + row..]);
            let products = &mut products[row * stride + index * PANEL..];
            row += if row + TALL <= rows.count {
                block.multiply::<TALL>(inputs, products, dot, prefetch)
            } else {
                block.multiply::<ROWS>(inputs, products, dot, prefetch)
            };
        }
    }
}

/// A panel of weights, which stays in the first-level cache while all rows pass it.
struct Block<'a, S> {
    simd: S,
    panel: &'a [[i32; PANEL]],
    units: &'a [f32; PANEL],
    /// From one row of products to the next.
    stride: usize,
}

impl<S: Simd> Block<'_, S> {
    /// `TALL` rows by two vectors of sums stay in registers. Returns `TALL`.
    #[inline(always)]
    fn multiply<const TALL: usize>(
        &self,
        (numbers, row_units): (&[i32], &[f32]),
        products: &mut [f32],
        dot: impl Fn(S::i32s, S::i32s, S::i32s) -> S::i32s,
        prefetch: impl Fn(*const i32),
    ) -> usize {
        let (simd, lanes, pairs) = (self.simd, S::i32s::LEN, self.panel.len());
        let mut rows = [&numbers[..pairs]; TALL];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = &numbers[index * pairs..][..pairs];
        }
        for column in (0..PANEL / (2 * lanes)).map(|part| part * 2 * lanes) {
            let mut sums = [[S::i32s::splat(simd, 0); 2]; TALL];
            for pair in 0..pairs {
                let weights = &self.panel[pair][column..][..2 * lanes];
                // The next panel comes from far away while this one is worked on.
                for line in 0..(2 * lanes).div_ceil(LINE) {
                    prefetch(weights.as_ptr().wrapping_add(pairs * PANEL + line * LINE));
                }
                let left = S::i32s::from_slice(simd, &weights[..lanes]);
                let right = S::i32s::from_slice(simd, &weights[lanes..]);
                for (sums, row) in sums.iter_mut().zip(rows) {
                    let input = S::i32s::splat(simd, row[pair]);
                    *sums = [dot(sums[0], input, left), dot(sums[1], input, right)];
                }
            }
            for (row, (sums, &row_unit)) in sums.into_iter().zip(&row_units[..TALL]).enumerate() {
                let products = &mut products[row * self.stride + column..][..2 * lanes];
                for (half, sum) in sums.into_iter().enumerate() {
                    let unit = &self.units[column + half * lanes..][..lanes];
                    let product = sum.to_float::<S::f32s>() * S::f32s::from_slice(simd, unit);
                    (product * row_unit).store_slice(&mut products[half * lanes..][..lanes]);
                }
            }
        }
        TALL
    }
}

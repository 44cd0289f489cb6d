//! A convolution: cut the input into rows, multiply, and put the products in their places.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Shape;
use super::buffer::{Buffer, LINE, Layer};
use super::matrix::{self, Rows, Weights};
use super::winograd::{SPAN, TILE, gather, spread, taps};
use crate::model::Conv;

const TERMS: usize = SPAN * SPAN;

/// A convolution's weights, ready to use.
pub(crate) struct Packed {
    is_tiled: bool,
    weights: Weights,
}

impl Packed {
    pub(crate) fn new(conv: Conv) -> Packed {
        let shape = (conv.inputs, conv.outputs);
        if conv.side == 1 {
            let weights = Weights::new(1, shape, |_, all| all.copy_from_slice(&conv.weights));
            return Packed { is_tiled: false, weights };
        }
        // The filter's three rows are blended once for each row of terms.
        let mut line = vec![0.0; conv.weights.len() / 3];
        let weights = Weights::new(TERMS, shape, |term, matrix| {
            if term.is_multiple_of(SPAN) {
                blend(&conv.weights, taps(term / SPAN), &mut line);
            }
            blend(&line, taps(term % SPAN), matrix);
        });
        Packed { is_tiled: true, weights }
    }

    pub(super) fn width(&self) -> usize {
        self.weights.width
    }
}

/// Adds up the three thirds of `parts`, each by its share.
fn blend(parts: &[f32], shares: [f32; 3], sums: &mut [f32]) {
    let (first, rest) = parts.split_at(sums.len());
    let (second, third) = rest.split_at(sums.len());
    for (((sum, a), b), c) in sums.iter_mut().zip(first).zip(second).zip(third) {
        *sum = shares[0] * a + shares[1] * b + shares[2] * c;
    }
}

/// What becomes of what the output layer held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Write {
    Replace,
    Add,
}

/// The working memory of convolutions.
#[derive(Default)]
pub(super) struct Convolver {
    rows: Rows,
    products: Buffer<f32>,
    /// One tile, transformed along one axis.
    half: Buffer<f32>,
    /// What lies beyond the edge of the board.
    zeros: Buffer<f32>,
}

/// Where a tile's output begins: the index of its position's first point, a column and a row.
#[derive(Clone, Copy)]
struct Corner {
    base: usize,
    x: usize,
    y: usize,
}

fn corners(shape: Shape, points: usize) -> impl Iterator<Item = Corner> {
    let row = move |base, y| (0..shape.width).step_by(TILE).map(move |x| Corner { base, x, y });
    let board = move |base| (0..shape.height).step_by(TILE).flat_map(move |y| row(base, y));
    (0..points).step_by(shape.area()).flat_map(board)
}

impl Convolver {
    pub(super) fn run(
        &mut self,
        (level, shape): (Level, Shape),
        conv: &Packed,
        input: &Layer,
        (output, write): (&mut Layer, Write),
    ) {
        let (weights, points) = (&conv.weights, input.points());
        output.reshape(points, weights.width);
        let (matrices, count) = if conv.is_tiled {
            (TERMS, points / shape.area() * shape.tiles())
        } else {
            (1, points)
        };
        self.rows.reshape(matrices, count, weights.pairs);
        if conv.is_tiled {
            for (row, corner) in corners(shape, points).enumerate() {
                dispatch!(level, simd => self.cut_tile(simd, shape, input, corner, row));
            }
        } else {
            dispatch!(level, simd => self.cut_points(simd, input));
        }
        let products = self.products.room(self.rows.count() * matrices * weights.width);
        matrix::multiply(level, &self.rows, weights, products);
        if conv.is_tiled {
            for (row, corner) in corners(shape, points).enumerate() {
                dispatch!(level, simd => self.place_tile(simd, shape, output, corner, row, write));
            }
        } else if write == Write::Add {
            output.all_mut().iter_mut().zip(products).for_each(|(sum, product)| *sum += *product);
        } else {
            output.all_mut().copy_from_slice(&products[..points * weights.width]);
        }
    }

    #[inline(always)]
    fn cut_points<S: Simd>(&mut self, simd: S, input: &Layer) {
        let lanes = S::f32s::LEN;
        for point in 0..input.points() {
            let (channels, mut squares) = (input.at(point), [0.0; LINE]);
            for lane in (0..LINE).step_by(lanes) {
                let mut sum = S::f32s::splat(simd, 0.0);
                for line in channels.as_chunks::<LINE>().0 {
                    let x = S::f32s::from_slice(simd, &line[lane..][..lanes]);
                    sum = x.mul_add(x, sum);
                }
                sum.store_slice(&mut squares[lane..][..lanes]);
            }
            self.rows.set(simd, (0, point), channels, matrix::unit(simd, &squares));
        }
    }

    /// Transforms the 7x7 points around a tile into one row of each of the 49 matrices.
    #[inline(always)]
    fn cut_tile<S: Simd>(&mut self, simd: S, shape: Shape, input: &Layer, at: Corner, row: usize) {
        let (lanes, width) = (S::f32s::LEN, input.width);
        let (lines, zero) = (width / LINE, S::f32s::splat(simd, 0.0));
        let zeros = &self.zeros.room(width).as_chunks::<LINE>().0[..lines];
        // By column, line of channels, and row.
        let half = self.half.room((TERMS + SPAN) * width).as_chunks_mut::<LINE>().0;
        let (half, terms) = half.split_at_mut(TERMS * lines);
        let half = half.as_chunks_mut::<SPAN>().0;
        for (dx, column) in half.chunks_exact_mut(lines).enumerate() {
            let mut points = [zeros; SPAN];
            for (dy, point) in points.iter_mut().enumerate() {
                let (x, y) = ((at.x + dx).wrapping_sub(1), (at.y + dy).wrapping_sub(1));
                if x < shape.width && y < shape.height {
                    *point = input.at(at.base + y * shape.width + x).as_chunks().0;
                }
                *point = &point[..lines];
            }
            for line in 0..lines {
                for lane in (0..LINE / lanes).map(|part| part * lanes) {
                    let mut values = [zero; SPAN];
                    for (value, point) in values.iter_mut().zip(points) {
                        *value = S::f32s::from_slice(simd, &point[line][lane..][..lanes]);
                    }
                    for (value, place) in spread::<S>(values).into_iter().zip(&mut column[line]) {
                        value.store_slice(&mut place[lane..][..lanes]);
                    }
                }
            }
        }
        for dy in 0..SPAN {
            let mut squares = [[0.0; LINE]; SPAN];
            for lane in (0..LINE / lanes).map(|part| part * lanes) {
                let mut sums = [zero; SPAN];
                for line in 0..lines {
                    let mut values = [zero; SPAN];
                    for (dx, value) in values.iter_mut().enumerate() {
                        let place = &half[dx * lines + line][dy];
                        *value = S::f32s::from_slice(simd, &place[lane..][..lanes]);
                    }
                    for (dx, value) in spread::<S>(values).into_iter().enumerate() {
                        sums[dx] = value.mul_add(value, sums[dx]);
                        value.store_slice(&mut terms[dx * lines + line][lane..][..lanes]);
                    }
                }
                for (sum, squares) in sums.into_iter().zip(&mut squares) {
                    sum.store_slice(&mut squares[lane..][..lanes]);
                }
            }
            let mut units = [0.0; SPAN];
            for (unit, squares) in units.iter_mut().zip(&squares) {
                *unit = matrix::unit(simd, squares);
            }
            for (dx, term) in terms.chunks_exact(lines).enumerate() {
                self.rows.set(simd, (dy * SPAN + dx, row), term.as_flattened(), units[dx]);
            }
        }
    }

    /// Transforms one row of each of the 49 products into a tile.
    #[inline(always)]
    fn place_tile<S: Simd>(
        &mut self,
        simd: S,
        shape: Shape,
        output: &mut Layer,
        at: Corner,
        row: usize,
        write: Write,
    ) {
        let (lanes, width) = (S::f32s::LEN, output.width);
        let (lines, zero) = (width / LINE, S::f32s::splat(simd, 0.0));
        let products = self.products[row * TERMS * width..][..TERMS * width].as_chunks::<LINE>().0;
        // By line of channels, column, and row of terms.
        let half = self.half.room(TILE * SPAN * width).as_chunks_mut::<LINE>().0;
        let half = &mut half.as_chunks_mut::<SPAN>().0.as_chunks_mut::<TILE>().0[..lines];
        for (dy, terms) in products.chunks_exact(SPAN * lines).enumerate().take(SPAN) {
            for (line, columns) in half.iter_mut().enumerate() {
                for lane in (0..LINE / lanes).map(|part| part * lanes) {
                    let mut values = [zero; SPAN];
                    for (dx, value) in values.iter_mut().enumerate() {
                        let term = &terms[dx * lines + line];
                        *value = S::f32s::from_slice(simd, &term[lane..][..lanes]);
                    }
                    for (value, column) in gather::<S>(values).into_iter().zip(&mut *columns) {
                        value.store_slice(&mut column[dy][lane..][..lanes]);
                    }
                }
            }
        }
        let output = output.all_mut().as_chunks_mut::<LINE>().0;
        let height = TILE.min(shape.height - at.y);
        for dx in 0..TILE.min(shape.width - at.x) {
            let top = (at.base + at.y * shape.width + at.x + dx) * lines;
            for (line, columns) in half.iter().enumerate() {
                for lane in (0..LINE / lanes).map(|part| part * lanes) {
                    let mut values = [zero; SPAN];
                    for (value, term) in values.iter_mut().zip(&columns[dx]) {
                        *value = S::f32s::from_slice(simd, &term[lane..][..lanes]);
                    }
                    for (dy, mut value) in gather::<S>(values).into_iter().enumerate() {
                        if dy < height {
                            let place = &mut output[top + dy * shape.width * lines + line];
                            let place = &mut place[lane..][..lanes];
                            if write == Write::Add {
                                value += S::f32s::from_slice(simd, place);
                            }
                            value.store_slice(place);
                        }
                    }
                }
            }
        }
    }
}

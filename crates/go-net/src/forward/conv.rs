//! A convolution: cut the input into rows, multiply, and put the products in their places.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::Shape;
use super::buffer::{Buffer, LINE, Layer, Line, lanes};
use super::matrix::{self, Rows, Weights};
use super::winograd::{SPAN, TILE, gather, spread, taps};
use crate::model::Conv;

const TERMS: usize = SPAN * SPAN;

/// The terms of one tile for one line of channels, by row and column.
type Tile = [[Line; SPAN]; SPAN];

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
    /// The tile that is being cut, and the sums of its squares.
    tile: Buffer<f32>,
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
                dispatch!(level, simd => self.place_tile(simd, shape, (output, write), corner, row));
            }
        } else if write == Write::Add {
            output.all_mut().iter_mut().zip(products).for_each(|(sum, product)| *sum += *product);
        } else {
            output.all_mut().copy_from_slice(&products[..points * weights.width]);
        }
    }

    #[inline(always)]
    fn cut_points<S: Simd>(&mut self, simd: S, input: &Layer) {
        for point in 0..input.points() {
            let (lines, mut squares) = (input.at(point).as_chunks::<LINE>().0, [0.0; LINE]);
            for lanes in lanes::<S>() {
                let mut sum = S::f32s::splat(simd, 0.0);
                for line in lines {
                    let x = S::f32s::from_slice(simd, &line[lanes.clone()]);
                    sum = x.mul_add(x, sum);
                }
                sum.store_slice(&mut squares[lanes]);
            }
            let floats: &[[[Line; 1]; 1]] = lines.as_chunks().0.as_chunks().0;
            self.rows.set(simd, (0, point), (floats, 0), &[squares]);
        }
    }

    /// Transforms the 7x7 points around a tile into one row of each of the 49 matrices.
    #[inline(always)]
    fn cut_tile<S: Simd>(&mut self, simd: S, shape: Shape, input: &Layer, at: Corner, row: usize) {
        let (count, zero) = (input.width / LINE, S::f32s::splat(simd, 0.0));
        let zeros = &self.zeros.room(input.width).as_chunks::<LINE>().0[..count];
        let tiles =
            self.tile.room(TERMS * (input.width + LINE)).as_chunks_mut().0.as_chunks_mut().0;
        let (tiles, squares): (&mut [Tile], _) = tiles.as_chunks_mut().0.split_at_mut(count);
        let board = input.from(at.base).as_chunks::<LINE>().0;
        for dx in 0..SPAN {
            let mut points = [zeros; SPAN];
            for (dy, point) in points.iter_mut().enumerate() {
                let (x, y) = ((at.x + dx).wrapping_sub(1), (at.y + dy).wrapping_sub(1));
                if x < shape.width && y < shape.height {
                    *point = &board[(y * shape.width + x) * count..][..count];
                }
            }
            for line in 0..count {
                for lanes in lanes::<S>() {
                    let mut values = [zero; SPAN];
                    for (value, point) in values.iter_mut().zip(points) {
                        *value = S::f32s::from_slice(simd, &point[line][lanes.clone()]);
                    }
                    for (value, terms) in spread::<S>(values).into_iter().zip(&mut tiles[line]) {
                        value.store_slice(&mut terms[dx][lanes.clone()]);
                    }
                }
            }
        }
        // Rounding waits on a chain of sums, a root and a division, so all rows are begun first.
        let squares = &mut squares[0];
        for (dy, squares) in squares.iter_mut().enumerate() {
            for lanes in lanes::<S>() {
                let mut sums = [zero; SPAN];
                for tile in &mut *tiles {
                    let values = spread::<S>(load(simd, &tile[dy], lanes.clone()));
                    for ((value, sum), term) in values.into_iter().zip(&mut sums).zip(&mut tile[dy])
                    {
                        *sum = value.mul_add(value, *sum);
                        value.store_slice(&mut term[lanes.clone()]);
                    }
                }
                for (sum, squares) in sums.into_iter().zip(&mut *squares) {
                    sum.store_slice(&mut squares[lanes.clone()]);
                }
            }
        }
        for (dy, squares) in squares.iter().enumerate() {
            self.rows.set(simd, (dy * SPAN, row), (tiles, dy), squares);
        }
    }

    /// Transforms one row of each of the 49 products into a tile.
    #[inline(always)]
    fn place_tile<S: Simd>(
        &self,
        simd: S,
        shape: Shape,
        (output, write): (&mut Layer, Write),
        at: Corner,
        row: usize,
    ) {
        let (count, zero) = (output.width / LINE, S::f32s::splat(simd, 0.0));
        let tiles: &[Tile] = self.products.as_chunks().0.as_chunks().0.as_chunks().0;
        let output = output.all_mut().as_chunks_mut::<LINE>().0;
        let output = &mut output[(at.base + at.y * shape.width + at.x) * count..];
        let (width, height) = (TILE.min(shape.width - at.x), TILE.min(shape.height - at.y));
        let mut columns = [[zero; SPAN]; TILE];
        for (line, tile) in tiles[row * count..][..count].iter().enumerate() {
            for lanes in lanes::<S>() {
                for (dy, terms) in tile.iter().enumerate() {
                    let values = gather::<S>(load(simd, terms, lanes.clone()));
                    for (value, column) in values.into_iter().zip(&mut columns) {
                        column[dy] = value;
                    }
                }
                for (dx, column) in columns[..width].iter().enumerate() {
                    for (dy, mut value) in gather::<S>(*column).into_iter().enumerate() {
                        if dy < height {
                            let place = &mut output[(dy * shape.width + dx) * count + line];
                            if write == Write::Add {
                                value += S::f32s::from_slice(simd, &place[lanes.clone()]);
                            }
                            value.store_slice(&mut place[lanes.clone()]);
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, lines: &[Line; SPAN], lanes: Range<usize>) -> [S::f32s; SPAN] {
    let mut values = [S::f32s::splat(simd, 0.0); SPAN];
    for (value, line) in values.iter_mut().zip(lines) {
        *value = S::f32s::from_slice(simd, &line[lanes.clone()]);
    }
    values
}

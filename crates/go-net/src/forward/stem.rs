//! The first convolution. Its input is all ones and zeros, and mostly zeros, so each one simply adds
//! its weights to the points around it.

use fearless_simd::prelude::*;

use super::buffer::{Buffer, Layer};
use super::{Feature, Inputs, Shape};
use crate::model::{Conv, Dense, PLANES, padded};

pub(super) struct Stem {
    shape: Shape,
    side: usize,
    width: usize,
    /// What a one adds to the square around it, by plane, row, column and channel.
    stamps: Buffer<f32>,
    /// What plane 0 adds, which is one on every point of the board.
    board: Vec<f32>,
}

impl Stem {
    pub(super) fn new(conv: &Conv, shape: Shape) -> Stem {
        let (side, width) = (conv.side, padded(conv.outputs));
        let mut stamps = Buffer::zeros(PLANES * side * side * width);
        for (index, weights) in conv.weights.chunks(conv.outputs).enumerate() {
            // A point sees a one on its left by the weight that the one stamps to its right.
            let (tap, plane) = (side * side - 1 - index / PLANES, index % PLANES);
            stamps[(plane * side * side + tap) * width..][..conv.outputs].copy_from_slice(weights);
        }
        let mut stem = Stem { shape, side, width, stamps, board: Vec::new() };
        let mut board = vec![0.0; shape.area() * width];
        for point in 0..shape.area() {
            let (x, y) = ((point % shape.width) as u8, (point / shape.width) as u8);
            let (level, feature) = (fearless_simd::Level::baseline(), Feature { plane: 0, x, y });
            fearless_simd::dispatch!(level, simd => stem.stamp(simd, feature, &mut board));
        }
        stem.board = board;
        stem
    }

    #[inline(always)]
    pub(super) fn run<S: Simd>(&self, simd: S, globals: &Dense, batch: &[Inputs], out: &mut Layer) {
        out.reshape(batch.len() * self.shape.area(), self.width);
        for (inputs, board) in batch.iter().zip(out.all_mut().chunks_exact_mut(self.board.len())) {
            let mut bias = globals.apply(&inputs.globals);
            bias.resize(self.width, 0.0);
            let points = board.chunks_exact_mut(self.width).zip(self.board.chunks(self.width));
            for (sums, empty) in points {
                for ((sum, empty), bias) in sums.iter_mut().zip(empty).zip(&bias) {
                    *sum = empty + bias;
                }
            }
            for &feature in &inputs.features {
                self.stamp(simd, feature, board);
            }
        }
    }

    #[inline(always)]
    fn stamp<S: Simd>(&self, simd: S, feature: Feature, board: &mut [f32]) {
        let (side, width, lanes) = (self.side, self.width, S::f32s::LEN);
        let (x, y, reach) = (usize::from(feature.x), usize::from(feature.y), side / 2);
        let (left, right) = (x.saturating_sub(reach), (x + reach + 1).min(self.shape.width));
        for row in y.saturating_sub(reach)..(y + reach + 1).min(self.shape.height) {
            let tap = (row + reach - y) * side + left + reach - x;
            let stamp = &self.stamps[(usize::from(feature.plane) * side * side + tap) * width..];
            let sums = &mut board[(row * self.shape.width + left) * width..];
            let sums = sums[..(right - left) * width].chunks_exact_mut(lanes);
            for (sum, weight) in sums.zip(stamp.chunks_exact(lanes)) {
                (S::f32s::from_slice(simd, sum) + S::f32s::from_slice(simd, weight))
                    .store_slice(sum);
            }
        }
    }
}

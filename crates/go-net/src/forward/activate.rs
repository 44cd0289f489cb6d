//! What is done between convolutions: scaling, activation and pooling.

use fearless_simd::prelude::*;

use super::Shape;
use super::buffer::Layer;
use crate::model::{Activation, Norm};

/// Applies `norm` to the channels of `input` from `first` on. `shifts` has nothing, or for each
/// position what to add to its channels beforehand.
#[inline(always)]
pub(super) fn activate<S: Simd>(
    simd: S,
    shape: Shape,
    (input, first): (&Layer, usize),
    (shifts, norm): (&[Vec<f32>], &Norm),
    output: &mut Layer,
) {
    let (lanes, width) = (S::f32s::LEN, norm.scale.len());
    output.reshape(input.points(), width);
    let mut bias = norm.bias.clone();
    for (position, board) in output.all_mut().chunks_exact_mut(shape.area() * width).enumerate() {
        for (channel, shift) in shifts.get(position).into_iter().flatten().enumerate() {
            bias[channel] = norm.bias[channel] + norm.scale[channel] * shift;
        }
        for (point, results) in board.chunks_exact_mut(width).enumerate() {
            let values = &input.from(position * shape.area() + point)[first..][..width];
            let terms = norm.scale.chunks_exact(lanes).zip(bias.chunks_exact(lanes));
            let places = values.chunks_exact(lanes).zip(results.chunks_exact_mut(lanes));
            for ((value, result), (scale, bias)) in places.zip(terms) {
                let scale = S::f32s::from_slice(simd, scale);
                let bias = S::f32s::from_slice(simd, bias);
                let x = S::f32s::from_slice(simd, value).mul_add(scale, bias);
                match norm.activation {
                    Activation::Identity => x,
                    Activation::Relu => x.max(0.0),
                    Activation::Mish => mish::<S>(x),
                }
                .store_slice(result);
            }
        }
    }
}

/// x tanh(ln(1 + eˣ)), which is x n / (n + 2) for n = eˣ (eˣ + 2).
#[inline(always)]
fn mish<S: Simd>(x: S::f32s) -> S::f32s {
    const ROUNDER: f32 = 12_582_912.0;
    // eˣ is 2 to a whole power, which is added to the exponent's bits, times a short series.
    let power = x.max(-30.0).min(20.0) * std::f32::consts::LOG2_E;
    let whole = power + ROUNDER;
    let rest = (power - (whole - ROUNDER)) * std::f32::consts::LN_2;
    let mut series = rest.mul_add(1.0 / 120.0, 1.0 / 24.0);
    for coefficient in [1.0 / 6.0, 0.5, 1.0, 1.0] {
        series = series.mul_add(rest, coefficient);
    }
    let exp = S::f32s::from_bits(series.to_bits() + (whole.to_bits() << 23));
    let n = exp * (exp + 2.0);
    x * n / (n + 2.0)
}

/// The third figure that pooling gives for each channel.
#[derive(Clone, Copy)]
pub(super) enum Third {
    Maximum,
    /// The mean again, by the square of the board's size. The value head has this.
    Mean,
}

/// For one position: each channel's mean, then the same by the board's size, then a third figure.
#[inline(always)]
pub(super) fn pool(
    shape: Shape,
    (layer, channels): (&Layer, usize),
    position: usize,
    third: Third,
) -> Vec<f32> {
    let (mut sums, mut peaks) = (vec![0.0; channels], vec![f32::MIN; channels]);
    for point in 0..shape.area() {
        let values = layer.at(position * shape.area() + point);
        for ((sum, peak), &value) in sums.iter_mut().zip(&mut peaks).zip(values) {
            *sum += value;
            *peak = if value > *peak { value } else { *peak };
        }
    }
    let area = shape.area() as f32;
    let size = (area.sqrt() - 14.0) / 10.0;
    let means = |by: f32| sums.iter().map(move |sum| sum / area * by);
    let thirds = match third {
        Third::Maximum => peaks,
        Third::Mean => means(size * size - 0.1).collect(),
    };
    means(1.0).chain(means(size)).chain(thirds).collect()
}

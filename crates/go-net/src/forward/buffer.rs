//! Memory that begins on a cache line. A vector that straddles two takes twice as long to load.

use std::ops::{Deref, DerefMut, Range};

use fearless_simd::prelude::*;

/// Four-byte numbers in a cache line.
pub(super) const LINE: usize = 16;

pub(super) type Line = [f32; LINE];

/// The places of the vectors in a line.
#[inline(always)]
pub(super) fn lanes<S: Simd>() -> impl Iterator<Item = Range<usize>> {
    (0..LINE / S::f32s::LEN).map(|part| part * S::f32s::LEN..(part + 1) * S::f32s::LEN)
}

#[derive(Default)]
pub(super) struct Buffer<T> {
    numbers: Vec<T>,
    start: usize,
}

impl<T: Copy + Default> Buffer<T> {
    pub(super) fn zeros(length: usize) -> Buffer<T> {
        let mut numbers = vec![T::default(); length + LINE];
        let start = numbers.as_ptr().align_offset(4 * LINE).min(LINE);
        numbers.truncate(start + length);
        Buffer { numbers, start }
    }

    /// The first `length` numbers, for a caller that will overwrite them.
    pub(super) fn room(&mut self, length: usize) -> &mut [T] {
        if self.len() < length {
            *self = Buffer::zeros(length);
        }
        &mut self[..length]
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.numbers[self.start..]
    }
}

impl<T> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.numbers[self.start..]
    }
}

/// The channels of every point of every position in a batch, point by point.
#[derive(Default)]
pub(super) struct Layer {
    numbers: Buffer<f32>,
    points: usize,
    /// The padded number of channels.
    pub width: usize,
}

impl Layer {
    /// Gives it a shape. What it then holds is left over from earlier.
    pub(super) fn reshape(&mut self, points: usize, width: usize) {
        (self.points, self.width) = (points, width);
        // A padded run of channels that starts in the middle of the last point ends beyond it.
        self.numbers.room((points + 1) * width);
    }

    pub(super) fn points(&self) -> usize {
        self.points
    }

    /// Everything from `point` on.
    pub(super) fn from(&self, point: usize) -> &[f32] {
        &self.numbers[point * self.width..]
    }

    pub(super) fn at(&self, point: usize) -> &[f32] {
        &self.from(point)[..self.width]
    }

    pub(super) fn all_mut(&mut self) -> &mut [f32] {
        &mut self.numbers[..self.points * self.width]
    }
}

//! A number for each point, laid out so that sums over the board and around each point vectorise.

use banmen_go::Size;

use crate::board::{ByVertex, Vertex};

/// How much a point so many steps along a row or a column counts as being around another.
const SPREAD: [f32; 2 * MARGIN + 1] = [0.3, 0.7, 1.0, 1.0, 1.0, 1.0, 1.0, 0.7, 0.3];
/// The zeros between two rows.
const MARGIN: usize = 4;

/// Where each point's number is kept.
pub(super) struct Layout {
    /// Each point and its place, in reading order.
    pub points: Vec<(Vertex, usize)>,
    /// Off the board it is the last place, which is in a margin.
    places: ByVertex<u16>,
    stride: usize,
    len: usize,
    padded: [Vec<f32>; 2],
}

impl Layout {
    pub(super) fn new(size: Size) -> Layout {
        let stride = usize::from(size.width()) + MARGIN;
        let len = stride * usize::from(size.height());
        let points: Vec<_> = (size.points())
            .map(|at| (Vertex::at(at), usize::from(at.y) * stride + usize::from(at.x)))
            .collect();
        let mut places = ByVertex::filled(len as u16 - 1);
        points.iter().for_each(|&(vertex, place)| places[vertex] = place as u16);
        let padded = [1, stride].map(|step| vec![0.0; len + 2 * MARGIN * step]);
        Layout { points, places, stride, len, padded }
    }

    pub(super) fn zeros(&self) -> Vec<f32> {
        vec![0.0; self.len]
    }

    #[inline(always)]
    pub(super) fn place(&self, vertex: Vertex) -> usize {
        self.places[vertex].into()
    }

    /// Sets each of `sums` to the sum of the `values` around its point.
    #[inline(always)]
    pub(super) fn sum_around(&mut self, values: &[f32], sums: &mut [f32]) {
        let [along, across] = &mut self.padded;
        along[MARGIN..][..self.len].copy_from_slice(values);
        spread(along, 1, &mut across[MARGIN * self.stride..][..self.len]);
        spread(across, self.stride, sums);
    }
}

#[inline(always)]
fn spread(padded: &[f32], step: usize, sums: &mut [f32]) {
    let shifted: [_; SPREAD.len()] = std::array::from_fn(|n| &padded[n * step..][..sums.len()]);
    for place in 0..sums.len() {
        sums[place] = (0..SPREAD.len()).fold(0.0, |sum, n| sum + SPREAD[n] * shifted[n][place]);
    }
}

#[cfg(test)]
mod tests {
    use banmen_go::Point;

    use super::*;

    #[test]
    fn a_value_spreads_to_the_points_around_it_and_not_round_the_edge() {
        let mut layout = Layout::new("7x6".parse().unwrap());
        let place = |layout: &Layout, x, y| layout.place(Vertex::at(Point::new(x, y)));
        let (mut values, mut sums) = (layout.zeros(), layout.zeros());
        values[place(&layout, 6, 0)] = 10.0;
        layout.sum_around(&values, &mut sums);
        let found =
            [(6, 0), (3, 1), (6, 4), (6, 5), (0, 1)].map(|(x, y)| sums[place(&layout, x, y)]);
        assert_eq!(found, [10.0, 7.0, 3.0, 0.0, 0.0]);
    }
}

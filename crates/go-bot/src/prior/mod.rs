//! A first opinion of every move, from a network with one small hidden layer.

mod climate;
pub(crate) mod features;
mod opening;

use features::INPUTS;

pub(crate) const HIDDEN: usize = 32;
/// A row for each input, then the row that sums the hidden layer.
pub(crate) const PARAMETERS: usize = (INPUTS + 1) * HIDDEN;

pub(crate) type Row = [f32; HIDDEN];

pub(crate) struct Network {
    pub rows: Vec<Row>,
}

impl Network {
    pub(crate) fn new(parameters: &[f32]) -> Network {
        Network { rows: parameters.as_chunks().0.to_vec() }
    }

    #[inline(always)]
    pub(crate) fn hidden(&self, inputs: &[u16]) -> Row {
        let mut sums = [0.0; HIDDEN];
        for &input in inputs {
            sums.iter_mut().zip(&self.rows[usize::from(input)]).for_each(|(sum, add)| *sum += add);
        }
        sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        sums
    }

    /// The logarithm of a move's weight among the other moves.
    #[inline(always)]
    pub(crate) fn output(&self, hidden: &Row) -> f32 {
        let mut lanes = [0.0; 4];
        for (place, (value, weight)) in hidden.iter().zip(&self.rows[INPUTS]).enumerate() {
            lanes[place % 4] += value * weight;
        }
        lanes.iter().sum()
    }
}

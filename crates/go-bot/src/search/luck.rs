//! Taking the luck out of a playout.
//!
//! The tree's moves bear on a few parts of the board. What a playout makes of the other parts says
//! nothing about those moves, and on a large board it is most of the result. So it is replaced by
//! what usually happens there, which all playouts that leave a part alone help to measure.

use std::collections::VecDeque;

use super::Tuning;
use super::field::Layout;
use crate::board::{Board, ByVertex, Vertex};

/// A move's bearing on a point fades out over so many steps.
const FADE: f32 = 3.0;

pub(super) struct Luck {
    /// For a move at each place, how far each point is from it: 0 for near, up to 1.
    distances: Vec<Vec<f32>>,
    /// The same for the nearest move of the latest line.
    pub far: Vec<f32>,
    /// The average owner of each point while it is far, and the playouts that this rests on.
    usual: Vec<f32>,
    seen: Vec<f32>,
    /// How much more of each far point Black got than usual in the latest playout.
    pub by_point: Vec<f32>,
}

impl Luck {
    pub(super) fn new(layout: &Layout) -> Luck {
        let zeros = layout.zeros();
        Luck {
            distances: vec![Vec::new(); zeros.len()],
            seen: vec![1e-3; zeros.len()],
            far: zeros.clone(),
            usual: zeros.clone(),
            by_point: zeros,
        }
    }

    /// Notes which points are far from the moves of `line`, which begins on `start`.
    #[inline(always)]
    pub(super) fn follow(
        &mut self,
        line: &[Vertex],
        start: &Board,
        layout: &Layout,
        tuning: &Tuning,
    ) {
        self.far.fill(1.0);
        for &vertex in line.iter().filter(|&&vertex| vertex != Vertex::NONE) {
            let distances = &mut self.distances[layout.place(vertex)];
            if distances.is_empty() {
                *distances = distances_from(vertex, start, layout, tuning.reach);
            }
            for (far, &distance) in self.far.iter_mut().zip(&*distances) {
                *far = if distance < *far { distance } else { *far };
            }
        }
    }

    /// The points that Black had by luck in a playout that ended with these `owners`.
    #[inline(always)]
    pub(super) fn measure(&mut self, owners: &[f32]) -> f32 {
        let len = owners.len();
        let (far, usual) = (&self.far[..len], &mut self.usual[..len]);
        let (seen, by_point) = (&mut self.seen[..len], &mut self.by_point[..len]);
        for place in 0..len {
            let weight = far[place] * far[place];
            seen[place] += weight;
            usual[place] += weight * (owners[place] - usual[place]) / seen[place];
            by_point[place] = far[place] * (owners[place] - usual[place]);
        }
        let (eights, rest) = by_point.as_chunks::<8>();
        let add = |sums: [f32; 8], eight: &[f32; 8]| std::array::from_fn(|n| sums[n] + eight[n]);
        eights.iter().fold([0.0; 8], add).iter().chain(rest).sum()
    }
}

/// Steps along a chain are free, since a move beside one bears on all of it.
fn distances_from(from: Vertex, board: &Board, layout: &Layout, reach: f32) -> Vec<f32> {
    let mut steps = ByVertex::filled(u8::MAX);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((vertex, taken)) = queue.pop_front() {
        if steps[vertex] <= taken || !board.has_point(vertex) || f32::from(taken) >= reach {
            continue;
        }
        steps[vertex] = taken;
        for next in vertex.neighbors().into_iter().filter(|&next| steps[next] > taken) {
            match !board.is_empty(vertex) && board.head(next) == board.head(vertex) {
                true => queue.push_front((next, taken)),
                false => queue.push_back((next, taken + 1)),
            }
        }
    }
    let mut distances = layout.zeros();
    for &(vertex, place) in &layout.points {
        distances[place] = (1.0 + (f32::from(steps[vertex]) - reach) / FADE).clamp(0.0, 1.0);
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn only_what_happens_far_from_the_line_is_luck() {
        let (board, at) = position("19/1xxxxxxxx10/19");
        let layout = Layout::new(board.size);
        let luck_of_winning = |point: &str| {
            let (mut luck, mut owners) = (Luck::new(&layout), layout.zeros());
            luck.follow(&[at("A2")], &board, &layout, &Tuning::default());
            (0..99).for_each(|_| _ = luck.measure(&owners));
            owners[layout.place(at(point))] = 1.0;
            (luck.measure(&owners) * 100.0).round()
        };
        assert_eq!(["B3", "K2", "T2"].map(luck_of_winning), [0.0, 0.0, 99.0]);
    }
}

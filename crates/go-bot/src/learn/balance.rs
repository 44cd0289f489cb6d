//! Simulation balancing, on ownership.
//!
//! A playout need not play well, so long as its mistakes cancel out. This follows the policy
//! gradient that brings the playouts' average ownership of every point closer to how the recorded
//! game went on. One playout then gives a signal for each group, where a result would give one bit.

use super::Weights;
use super::adam::Adam;
use super::candidate::{Candidate, constrain};
use super::record::{Positions, Record};
use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::playout::look::FACTORS;
use crate::playout::play_out;
use crate::playout::policy::Policy;
use crate::playout::replies::Replies;

const PLAYOUTS: usize = 16;
const BATCH: usize = 24;
/// Each later search counts this much less towards what a position's ownership should have been.
const FADING: f32 = 0.85;

/// How the log of a playout's probability changes with the logs of the factors.
#[derive(Default)]
struct Trace(Vec<([usize; 4], f32)>);

impl Trace {
    /// Chooses as the policy does, and notes each draw.
    fn choose(&mut self, board: &Board, logs: &[f32], policy: &Policy, dice: &mut Dice) -> Vertex {
        let replies = Candidate::replies(logs, board);
        let weights: Vec<f32> = replies.iter().map(|reply| reply.weight).chain([1.0]).collect();
        let (chosen, total) = (dice.weighted(&weights), weights.iter().sum::<f32>());
        for (place, reply) in replies.iter().enumerate() {
            self.0.push((reply.factors, f32::from(place == chosen) - reply.weight / total));
        }
        if let Some(reply) = replies.get(chosen) {
            return reply.vertex;
        }
        let (before, after) = board.empties().split_at(dice.below(board.empties().len()));
        for other in
            after.iter().chain(before).filter_map(|&at| Candidate::elsewhere(logs, board, at))
        {
            let is_accepted = dice.fraction() < other.weight;
            self.0.push((
                other.factors,
                if is_accepted { 1.0 } else { -(other.weight / (1.0 - other.weight)).min(20.0) },
            ));
            if is_accepted {
                return other.vertex;
            }
        }
        policy.likeliest(board)
    }
}

/// Trains the playouts on `count` positions, with steps of about `rate`. Returns their mean squared
/// error on the ownership at the end of the test games.
pub fn balance(weights: &mut Weights, records: &[Record], count: usize, rate: f32) -> f32 {
    let (training, test) = Positions::split(records);
    let logs = &mut weights.values[..FACTORS];
    let (mut adam, mut dice) = (Adam::new(FACTORS, 2.0), Dice::new(count as u64));
    let mut traces: [Trace; PLAYOUTS] = Default::default();
    for done in (0..count).step_by(BATCH) {
        let policy = Policy::new(logs);
        for _ in 0..BATCH {
            let (record, number) = training.any(&mut dice);
            let start = record.example(number, 0).board;
            let owners = traces.each_mut().map(|trace| {
                trace.0.clear();
                owners_after(&start, |board| trace.choose(board, logs, &policy, &mut dice))
            });
            let (target, sums) = (target(record, number, FADING), sums(&owners));
            for (trace, owners) in traces.iter().zip(&owners) {
                // Leaving this playout out of the average keeps the gradient unbiased.
                let gains =
                    (owners.iter().zip(&sums).zip(&target)).map(|((owner, sum), target)| {
                        let others = (sum - owner) / (PLAYOUTS - 1) as f32;
                        (target - others) * (owner - others)
                    });
                let gain = gains.sum::<f32>() * 81.0 / (record.size.area() * PLAYOUTS) as f32;
                for (factors, slope) in &trace.0 {
                    factors.iter().for_each(|&factor| adam.slopes[factor] += gain * slope);
                }
            }
        }
        adam.step(logs, rate * (1.0 - done as f32 / count as f32), 0.0);
        constrain(logs);
    }
    error(&Policy::new(logs), &test)
}

fn error(policy: &Policy, test: &Positions) -> f32 {
    let mut dice = Dice::new(0);
    let errors: Vec<f32> = (0..2000)
        .map(|place| {
            let (record, number) = test.0[place * test.0.len() / 2000];
            let start = record.example(number, 0).board;
            let owners = [(); PLAYOUTS].map(|()| {
                owners_after(&start, |board| policy.choose(board, &mut Replies::new(), &mut dice))
            });
            let pairs = sums(&owners).into_iter().zip(target(record, number, 1.0));
            let squares = pairs.map(|(sum, target)| (sum / PLAYOUTS as f32 - target).powi(2));
            squares.sum::<f32>() / record.size.area() as f32
        })
        .collect();
    errors.iter().sum::<f32>() / errors.len() as f32
}

fn owners_after(start: &Board, choose: impl FnMut(&Board) -> Vertex) -> Vec<f32> {
    let mut board = start.clone();
    play_out(&mut board, i32::MAX, &mut Vec::with_capacity(256), choose);
    board.vertices().map(|vertex| board.owner(vertex) as f32).collect()
}

fn sums(owners: &[Vec<f32>]) -> Vec<f32> {
    (0..owners[0].len()).map(|point| owners.iter().map(|owners| owners[point]).sum()).collect()
}

/// A fading average of what the searches from move `number` on said about ownership.
fn target(record: &Record, number: usize, fading: f32) -> Vec<f32> {
    let mut later = record.steps[number..].iter().rev();
    let mut target: Vec<f32> =
        later.next().into_iter().flat_map(|last| last.searched.values()).collect();
    for step in later {
        for (target, owner) in target.iter_mut().zip(step.searched.values()) {
            *target = fading * *target + (1.0 - fading) * owner;
        }
    }
    target
}

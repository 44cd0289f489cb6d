//! Learning to prefer the moves that the search preferred.

use super::Weights;
use super::adam::Adam;
use super::record::{Example, Positions, Record};
use crate::board::Vertex;
use crate::dice::Dice;
use crate::playout::policy::{FACTORS, Look};
use crate::playout::replies::Replies;
use crate::prior::features::{Features, INPUTS};
use crate::prior::{HIDDEN, Network, PARAMETERS};
use crate::shape::CLASSES_OF;

const BATCH: usize = 32;
/// How often the network has to do without ownership, as it does deep in the tree.
const BLIND: f32 = 0.4;
/// The share of points that a playout should accept when it plays elsewhere. Fewer would be slow.
const ACCEPTED: f32 = 0.3;

/// Trains the network on `count` positions, and returns its cross-entropy on the test games.
pub fn imitate(weights: &mut Weights, records: &[Record], count: usize) -> f32 {
    let mut features = std::collections::HashMap::new();
    let mut network = Network::new(&weights.values[FACTORS..]);
    let lesson =
        |parameters: &[f32], example: &Example, slopes: &mut [f32], place, dice: &mut Dice| {
            if place == 0 {
                network = Network::new(parameters);
            }
            let features = features.entry(example.board.size).or_insert_with(Features::new);
            network_lesson(&network, features, example, dice.fraction() < BLIND, slopes)
        };
    debug_assert_eq!(weights.values.len() - FACTORS, PARAMETERS);
    train(&mut weights.values[FACTORS..], records, count, (0.006, 0.03), lesson)
}

/// The same for the playouts' policy.
pub fn imitate_in_playouts(weights: &mut Weights, records: &[Record], count: usize) -> f32 {
    let lesson = |logs: &[f32], example: &Example, slopes: &mut [f32], _, _: &mut Dice| {
        reply_lesson(logs, example, slopes) + elsewhere_lesson(logs, example, slopes)
    };
    train(&mut weights.values[..FACTORS], records, count, (0.03, 0.005), lesson)
}

/// A `lesson` is given the weights, an example, slopes to add to and its place in the batch, and
/// returns its loss.
fn train(
    weights: &mut [f32],
    records: &[Record],
    count: usize,
    (rate, decay): (f32, f32),
    mut lesson: impl FnMut(&[f32], &Example, &mut [f32], usize, &mut Dice) -> f32,
) -> f32 {
    let (training, test) = Positions::split(records);
    let (mut adam, mut dice) = (Adam::new(weights.len(), 0.05), Dice::new(count as u64));
    for done in (0..count).step_by(BATCH) {
        for place in 0..BATCH {
            let (record, number) = training.any(&mut dice);
            let example = record.example(number, dice.below(8));
            lesson(weights, &example, &mut adam.slopes, place, &mut dice);
        }
        adam.step(weights, rate * (1.0 - done as f32 / count as f32), decay);
    }
    let mut dice = Dice::new(0);
    let losses = test.0.iter().enumerate().map(|(place, &(record, number))| {
        lesson(weights, &record.example(number, 0), &mut adam.slopes, place, &mut dice)
    });
    losses.sum::<f32>() / test.0.len() as f32
}

fn network_lesson(
    network: &Network,
    features: &mut Features,
    example: &Example,
    is_blind: bool,
    slopes: &mut [f32],
) -> f32 {
    let (mut moves, mut all_inputs) = (Vec::new(), Vec::new());
    let ownership = (!is_blind).then_some(&example.surveyed);
    features.of_each_move(&example.board, ownership, |vertex, inputs| {
        let (hidden, start) = (network.hidden(inputs), all_inputs.len());
        all_inputs.extend_from_slice(inputs);
        moves.push((
            example.shares[vertex],
            network.output(&hidden).exp(),
            hidden,
            start..all_inputs.len(),
        ));
    });
    let (shares, total) = moves.iter().fold((0.0, 0.0), |(a, b), m| (a + m.0, b + m.1));
    let slopes = slopes.as_chunks_mut::<HIDDEN>().0;
    let mut loss = 0.0;
    for (share, weight, hidden, inputs) in moves {
        loss -= share * (weight / total).ln();
        let slope = share - shares * weight / total;
        let output = &network.rows[INPUTS];
        let back: [f32; HIDDEN] =
            std::array::from_fn(|h| if hidden[h] > 0.0 { slope * output[h] } else { 0.0 });
        slopes[INPUTS].iter_mut().zip(hidden).for_each(|(sum, value)| *sum += slope * value);
        for &input in &all_inputs[inputs] {
            slopes[usize::from(input)].iter_mut().zip(back).for_each(|(sum, add)| *sum += add);
        }
    }
    loss
}

fn weight(logs: &[f32], factors: &[usize]) -> f32 {
    factors.iter().map(|&factor| logs[factor]).sum::<f32>().exp()
}

fn replies(example: &Example) -> Replies {
    let mut replies = Replies::new();
    replies.find(&example.board, &CLASSES_OF);
    replies
}

fn playable(example: &Example, vertex: Vertex) -> Option<Look> {
    Some(Look::at(&example.board, vertex, &CLASSES_OF)).filter(|look| look.is_playable())
}

/// Which reply to play, if any.
fn reply_lesson(logs: &[f32], example: &Example, slopes: &mut [f32]) -> f32 {
    let replies = replies(example);
    let weighed = replies.all().iter().filter_map(|&(vertex, reason)| {
        let factors = playable(example, vertex)?.near(reason);
        Some((vertex, factors, weight(logs, &factors)))
    });
    let weighed: Vec<_> = weighed.collect();
    let total = 1.0 + weighed.iter().map(|reply| reply.2).sum::<f32>();
    let mut loss = total.ln();
    for &(vertex, factors, weight) in &weighed {
        let of_point: f32 =
            weighed.iter().filter(|reply| reply.0 == vertex).map(|reply| reply.2).sum();
        let share = example.shares[vertex] * weight / of_point;
        loss -= share * of_point.ln();
        factors.iter().for_each(|&factor| slopes[factor] += share - weight / total);
    }
    loss
}

/// Where to play instead.
fn elsewhere_lesson(logs: &[f32], example: &Example, slopes: &mut [f32]) -> f32 {
    let replies = replies(example);
    let is_far = |&&vertex: &&Vertex| replies.all().iter().all(|reply| reply.0 != vertex);
    let points = example.board.empties().iter().filter(is_far).filter_map(|&vertex| {
        let factors = playable(example, vertex)?.far();
        Some((example.shares[vertex], factors, 1.0 - 1.0 / (1.0 + weight(logs, &factors))))
    });
    let points: Vec<_> = points.collect();
    let (shares, total) = points.iter().fold((0.0, 1e-9), |(a, b), p| (a + p.0, b + p.2));
    let shortfall = ACCEPTED - total / points.len() as f32;
    let mut loss = 0.0;
    for (share, factors, chance) in points {
        loss -= share * (chance / total).max(1e-9).ln();
        let slope = (share + (shortfall - shares) * chance / total) * (1.0 - chance);
        factors.iter().for_each(|&factor| slopes[factor] += slope);
    }
    loss
}

//! Learning to prefer the moves that the search preferred.

use super::Weights;
use super::adam::Adam;
use super::candidate::{Candidate, constrain};
use super::record::{Example, Positions, Record};
use crate::dice::Dice;
use crate::playout::look::FACTORS;
use crate::prior::features::{Features, INPUTS};
use crate::prior::{HIDDEN, Network, PARAMETERS};

const BATCH: usize = 32;
/// The ownership that the network is told is up to this many moves old, as it is in the tree.
const STALEST: usize = 3;
/// The share of points that a playout should accept when it plays elsewhere. Fewer would be slow.
const ACCEPTED: f32 = 0.4;
/// What a move that is drawn in vain costs, beside the cross-entropy.
const THRIFT: f32 = 0.1;

/// Trains the network on `count` positions, and returns its cross-entropy on the test games.
pub fn imitate(weights: &mut Weights, records: &[Record], count: usize) -> f32 {
    let mut features = std::collections::HashMap::new();
    let mut network = Network::new(&weights.values[FACTORS..]);
    let lesson = |parameters: &[f32], example: &Example, slopes: &mut [f32], place| {
        if place == 0 {
            network = Network::new(parameters);
        }
        let size = example.board.size;
        let features = features.entry(size).or_insert_with(|| Features::new(size));
        network_lesson(&network, features, example, slopes)
    };
    debug_assert_eq!(weights.values.len() - FACTORS, PARAMETERS);
    train(&mut weights.values[FACTORS..], records, count, (0.003, 0.02), |_| {}, lesson)
}

/// The same for the playouts' policy.
pub fn imitate_in_playouts(weights: &mut Weights, records: &[Record], count: usize) -> f32 {
    let lesson = |logs: &[f32], example: &Example, slopes: &mut [f32], _| {
        let replies = Candidate::replies(logs, &example.board);
        let others = example
            .board
            .empties()
            .iter()
            .filter(|&&at| replies.iter().all(|reply| reply.vertex != at));
        let others: Vec<_> =
            others.filter_map(|&at| Candidate::elsewhere(logs, &example.board, at)).collect();
        thrift_lesson(logs, &replies, slopes);
        thrift_lesson(logs, &others, slopes);
        reply_lesson(&replies, example, slopes) + elsewhere_lesson(&others, example, slopes)
    };
    train(&mut weights.values[..FACTORS], records, count, (0.03, 0.005), constrain, lesson)
}

/// A `lesson` is given the weights, an example, slopes to add to and its place in the batch, and
/// returns its loss.
fn train(
    weights: &mut [f32],
    records: &[Record],
    count: usize,
    (rate, decay): (f32, f32),
    constrain: fn(&mut [f32]),
    mut lesson: impl FnMut(&[f32], &Example, &mut [f32], usize) -> f32,
) -> f32 {
    let (training, test) = Positions::split(records);
    let (mut adam, mut dice) = (Adam::new(weights.len(), 0.05), Dice::new(count as u64));
    for done in (0..count).step_by(BATCH) {
        for place in 0..BATCH {
            let (record, number) = training.any(&mut dice);
            let example = record.example(number, dice.below(8), dice.below(STALEST + 1));
            lesson(weights, &example, &mut adam.slopes, place);
        }
        adam.step(weights, rate * (1.0 - done as f32 / count as f32), decay);
        constrain(weights);
    }
    let losses = test.0.iter().enumerate().map(|(place, &(record, number))| {
        lesson(weights, &record.example(number, 0, 0), &mut adam.slopes, place)
    });
    losses.sum::<f32>() / test.0.len() as f32
}

fn network_lesson(
    network: &Network,
    features: &mut Features,
    example: &Example,
    slopes: &mut [f32],
) -> f32 {
    let (mut moves, mut all_inputs) = (Vec::new(), Vec::new());
    features.of_each_move(&example.board, &example.surveyed, |vertex, inputs, appeal| {
        let (hidden, start) = (network.hidden(inputs), all_inputs.len());
        all_inputs.extend_from_slice(inputs);
        moves.push((
            example.shares[vertex],
            (network.output(&hidden) + appeal).exp(),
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

/// Shifts a low weight from the cross to the shape, where it is cheaper: the move is then not
/// drawn at all, instead of drawn and turned down.
fn thrift_lesson(logs: &[f32], candidates: &[Candidate], slopes: &mut [f32]) {
    let total = 1.0 + candidates.iter().map(|candidate| candidate.weight).sum::<f32>();
    for &Candidate { weight, factors: [shape, cross, ..], .. } in candidates {
        let waste = THRIFT * weight / total * ((-logs[cross]).exp() - 1.0);
        slopes[cross] += waste;
        slopes[shape] -= waste;
    }
}

/// Which reply to play, if any.
fn reply_lesson(replies: &[Candidate], example: &Example, slopes: &mut [f32]) -> f32 {
    let total = 1.0 + replies.iter().map(|reply| reply.weight).sum::<f32>();
    let mut loss = total.ln();
    for &Candidate { vertex, weight, factors } in replies {
        let twins = replies.iter().filter(|reply| reply.vertex == vertex);
        let of_point: f32 = twins.map(|reply| reply.weight).sum();
        let share = example.shares[vertex] * weight / of_point;
        loss -= share * of_point.ln();
        factors.iter().for_each(|&factor| slopes[factor] += share - weight / total);
    }
    loss
}

/// Where to play instead.
fn elsewhere_lesson(others: &[Candidate], example: &Example, slopes: &mut [f32]) -> f32 {
    let shares: f32 = others.iter().map(|other| example.shares[other.vertex]).sum();
    let total = 1e-9 + others.iter().map(|other| other.weight).sum::<f32>();
    let shortfall = ACCEPTED - total / others.len() as f32;
    let mut loss = 0.0;
    for other in others {
        let (share, chance) = (example.shares[other.vertex], other.weight);
        loss -= share * (chance / total).max(1e-9).ln();
        let slope = share + (shortfall - shares) * chance / total;
        other.factors.iter().for_each(|&factor| slopes[factor] += slope);
    }
    loss
}

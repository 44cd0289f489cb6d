//! The same network in the obvious way, in floats, to check the fast one against.

use fearless_simd::Level;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Feature, Inputs, Outputs, Packed, Runner, Shape};
use crate::file::{random::unpacked, read};
use crate::model::{Block, Conv, Middle, Model, Norm, PLANES, Pooling};

/// By point and channel.
type Planes = Vec<Vec<f32>>;

fn convolve(shape: Shape, conv: &Conv, input: &Planes) -> Planes {
    let mut output = vec![vec![0.0; conv.outputs]; shape.area()];
    for (point, sums) in output.iter_mut().enumerate() {
        for tap in 0..conv.side * conv.side {
            let x = (point % shape.width + tap % conv.side).wrapping_sub(conv.side / 2);
            let y = (point / shape.width + tap / conv.side).wrapping_sub(conv.side / 2);
            if x >= shape.width || y >= shape.height {
                continue;
            }
            for (channel, value) in input[y * shape.width + x].iter().enumerate() {
                let weights = &conv.weights[(tap * conv.inputs + channel) * conv.outputs..];
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
            }
        }
    }
    output
}

fn activate(norm: &Norm, input: &Planes, first: usize) -> Planes {
    let one = |point: &[f32], c: usize| norm.activation.of(point[c] * norm.scale[c] + norm.bias[c]);
    input
        .iter()
        .map(|point| (0..norm.channels).map(|c| one(&point[first..], c)).collect())
        .collect()
}

fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

fn pool(input: &Planes, is_for_value: bool) -> Vec<f32> {
    let (area, channels) = (input.len() as f32, 0..input[0].len());
    let size = (area.sqrt() - 14.0) / 10.0;
    let mean = |c: usize| input.iter().map(|point| point[c]).sum::<f32>() / area;
    let most = |c: usize| input.iter().map(|point| point[c]).fold(f32::MIN, f32::max);
    let third = |c| if is_for_value { mean(c) * (size * size - 0.1) } else { most(c) };
    let means = channels.clone().map(mean).chain(channels.clone().map(|c| mean(c) * size));
    means.chain(channels.map(third)).collect()
}

/// Pools the later channels of `planes`, and adds the bias that they give to the others.
fn bias_by_pool(pooling: &Pooling, planes: &mut Planes) -> Vec<f32> {
    let pooled = pool(&activate(&pooling.norm, planes, pooling.to_bias.outputs()), false);
    let bias = pooling.to_bias.apply(&pooled);
    planes.iter_mut().for_each(|point| add(point, &bias));
    pooled
}

fn run_blocks(shape: Shape, blocks: &[Block<Conv>], trunk: &mut Planes) {
    for block in blocks {
        let mut inner = convolve(shape, &block.first, &activate(&block.before, trunk, 0));
        match &block.middle {
            Middle::Nothing => {}
            Middle::Pooling(pooling) => drop(bias_by_pool(pooling, &mut inner)),
            Middle::Blocks(blocks) => run_blocks(shape, blocks, &mut inner),
        }
        let change = convolve(shape, &block.last, &activate(&block.after, &inner, 0));
        trunk.iter_mut().zip(&change).for_each(|(point, change)| add(point, change));
    }
}

fn run(model: &Model<Conv>, shape: Shape, inputs: &Inputs) -> Outputs {
    let mut planes = vec![vec![0.0; PLANES]; shape.area()];
    planes.iter_mut().for_each(|point| point[0] = 1.0);
    for &Feature { plane, x, y } in &inputs.features {
        planes[usize::from(y) * shape.width + usize::from(x)][usize::from(plane)] = 1.0;
    }
    let mut trunk = convolve(shape, &model.stem, &planes);
    trunk.iter_mut().for_each(|point| add(point, &model.stem_globals.apply(&inputs.globals)));
    run_blocks(shape, &model.blocks, &mut trunk);
    let (trunk, Model { policy, value, .. }) = (activate(&model.tip, &trunk, 0), model);
    let channel = |planes: &Planes, c: usize| {
        planes.iter().map(|point| point.get(c).copied().unwrap_or(0.0)).collect()
    };

    let mut moves = convolve(shape, &policy.first, &trunk);
    let pooled = bias_by_pool(&policy.pooling, &mut moves);
    let moves = convolve(shape, &policy.last, &activate(&policy.after, &moves, 0));
    let values = activate(&value.after, &convolve(shape, &value.first, &trunk), 0);
    let hidden = value.hidden.apply(&pool(&values, true));
    Outputs {
        policy: [channel(&moves, 0), channel(&moves, 1)],
        pass: policy.pass.iter().fold(pooled, |inputs, layer| layer.apply(&inputs)),
        outcome: value.outcome.apply(&hidden),
        score: value.score.apply(&hidden),
        ownership: channel(&convolve(shape, &value.ownership, &values), 0),
    }
}

fn random_inputs(shape: Shape, dice: &mut Xoshiro256PlusPlus) -> Inputs {
    let all = (1..PLANES as u8).flat_map(|plane| {
        let point =
            move |it| Feature { plane, x: (it % shape.width) as u8, y: (it / shape.width) as u8 };
        (0..shape.area()).map(point)
    });
    let features = all.filter(|_| dice.next_u32().is_multiple_of(5)).collect();
    Inputs { features, globals: std::array::from_fn(|_| (dice.next_u32() % 5) as f32 / 2.0 - 1.0) }
}

fn flat(outputs: &Outputs) -> Vec<f32> {
    let Outputs { policy: [usual, hopeful], pass, outcome, score, ownership } = outputs;
    [usual, hopeful, pass, outcome, score, ownership].into_iter().flatten().copied().collect()
}

/// Each level that this CPU has, the best last.
fn levels() -> Vec<Level> {
    let (best, mut levels) = (Level::new(), vec![Level::baseline()]);
    #[cfg(target_arch = "x86_64")]
    levels.extend(best.as_avx2().map(Level::Avx2));
    levels.push(best);
    levels
}

#[test]
fn the_fast_network_agrees_with_the_slow_one_at_every_level() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let cases = [(8, 9, 9, 3), (11, 7, 12, 2), (15, 19, 19, 1), (16, 10, 5, 5), (14, 2, 3, 1)];
    for (version, width, height, positions) in cases {
        let (file, shape) = (unpacked(dice.next_u64(), version, true), Shape { width, height });
        let plain = read(&mut &file[..], |conv| conv).unwrap();
        let packed = read(&mut &file[..], Packed::new).unwrap();
        let batch: Vec<Inputs> = (0..positions).map(|_| random_inputs(shape, &mut dice)).collect();
        let slow: Vec<f32> = batch.iter().flat_map(|it| flat(&run(&plain, shape, it))).collect();
        let size = slow.iter().fold(0.0, |most, it| it.abs().max(most));
        assert!(size > 0.5, "the random network says nothing");
        for level in levels() {
            let outputs = Runner::new(&packed, level, shape).run(&packed, &batch);
            let fast: Vec<f32> = outputs.iter().flat_map(flat).collect();
            assert_eq!(fast.len(), slow.len());
            let is_near = |(fast, slow): (&f32, &f32)| (fast - slow).abs() < 0.003 * size;
            assert!(fast.iter().zip(&slow).all(is_near), "format {version} at {level:?}");
        }
    }
}

#[test]
fn a_position_gets_the_same_answer_in_any_batch() {
    let (shape, mut dice) = (Shape { width: 9, height: 9 }, Xoshiro256PlusPlus::seed_from_u64(2));
    let model = read(&mut &unpacked(2, 15, true)[..], Packed::new).unwrap();
    let batch: Vec<Inputs> = (0..5).map(|_| random_inputs(shape, &mut dice)).collect();
    let mut runner = Runner::new(&model, Level::new(), shape);
    let together = runner.run(&model, &batch);
    assert_eq!(flat(&runner.run(&model, &batch[3..4])[0]), flat(&together[3]));
}

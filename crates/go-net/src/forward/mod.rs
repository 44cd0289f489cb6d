//! Running a network on a batch of positions.

mod activate;
mod buffer;
mod conv;
mod matrix;
mod pages;
#[cfg(test)]
mod slow;
mod stem;
mod winograd;

use banmen_go::Size;
use fearless_simd::{Level, dispatch};

use crate::model::{Block, GLOBALS, Middle, Model, Norm, Pooling};
use activate::{Third, activate, pool};
use buffer::Layer;
pub(crate) use conv::Packed;
use conv::{Convolver, Write};
pub(crate) use pages::footprint;
use stem::Stem;
pub(crate) use winograd::SPAN;
use winograd::TILE;

/// A board's size, as indices want it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub(crate) fn of(size: Size) -> Shape {
        Shape { width: size.width().into(), height: size.height().into() }
    }

    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn tiles(self) -> usize {
        self.width.div_ceil(TILE) * self.height.div_ceil(TILE)
    }
}

/// A one in an input plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feature {
    pub plane: u8,
    pub x: u8,
    pub y: u8,
}

/// A position as the network takes it. Plane 0, which is all ones, is left out.
pub(crate) struct Inputs {
    pub features: Vec<Feature>,
    pub globals: [f32; GLOBALS],
}

/// The last layers' outputs, for the player to move.
pub(crate) struct Outputs {
    /// Logits, in reading order: the usual ones, and from format 12 those of moves that turned out
    /// better than expected.
    pub policy: [Vec<f32>; 2],
    /// The pass's logit in each policy that there is.
    pub pass: Vec<f32>,
    /// Logits of a win, a loss and no result.
    pub outcome: Vec<f32>,
    pub score: Vec<f32>,
    pub ownership: Vec<f32>,
}

/// One thread's working memory for one network on one size of board.
pub(crate) struct Runner {
    level: Level,
    shape: Shape,
    stem: Stem,
    convolver: Convolver,
    /// The input to the next convolution.
    active: Layer,
    /// The trunk, the inside of a block, and the inside of a block in that.
    layers: [Layer; 3],
}

impl Runner {
    pub(crate) fn new(model: &Model<Packed>, level: Level, shape: Shape) -> Runner {
        let (stem, convolver) = (Stem::new(&model.stem, shape), Convolver::default());
        Runner { level, shape, stem, convolver, active: Layer::default(), layers: <_>::default() }
    }

    pub(crate) fn run(&mut self, model: &Model<Packed>, batch: &[Inputs]) -> Vec<Outputs> {
        let mut layers = std::mem::take(&mut self.layers);
        let trunk = &mut layers[0];
        dispatch!(self.level, simd => self.stem.run(simd, &model.stem_globals, batch, trunk));
        self.blocks(&model.blocks, &mut layers);
        let outputs = self.heads(model, &mut layers);
        self.layers = layers;
        outputs
    }

    fn blocks(&mut self, blocks: &[Block<Packed>], layers: &mut [Layer]) {
        let (trunk, inner) = layers.split_first_mut().expect("blocks nest only once");
        for block in blocks {
            self.activate((trunk, 0), &[], &block.before);
            self.convolve(&block.first, &mut inner[0], Write::Replace);
            let mut shifts = Vec::new();
            match &block.middle {
                Middle::Nothing => {}
                Middle::Blocks(blocks) => self.blocks(blocks, inner),
                Middle::Pooling(pooling) => {
                    let pools = self.pool_beside(&inner[0], &block.after, pooling);
                    shifts.extend(pools.iter().map(|pool| pooling.to_bias.apply(pool)));
                }
            }
            self.activate((&inner[0], 0), &shifts, &block.after);
            self.convolve(&block.last, trunk, Write::Add);
        }
    }

    fn heads(&mut self, model: &Model<Packed>, layers: &mut [Layer; 3]) -> Vec<Outputs> {
        let ([trunk, moves, values], Model { policy, value, .. }) = (layers, model);
        self.activate((trunk, 0), &[], &model.tip);
        self.convolve(&policy.first, moves, Write::Replace);
        self.convolve(&value.first, values, Write::Replace);

        let pools = self.pool_beside(moves, &policy.after, &policy.pooling);
        let shifts: Vec<_> = pools.iter().map(|pool| policy.pooling.to_bias.apply(pool)).collect();
        self.activate((moves, 0), &shifts, &policy.after);
        self.convolve(&policy.last, moves, Write::Replace);

        self.activate((values, 0), &[], &value.after);
        let summaries = self.pool(value.after.channels, Third::Mean);
        self.convolve(&value.ownership, values, Write::Replace);

        let area = self.shape.area();
        let outputs = |(position, (pool, summary)): (usize, (Vec<f32>, Vec<f32>))| {
            let channel = |layer: &Layer, index: usize| {
                (0..area).map(|point| layer.at(position * area + point)[index]).collect()
            };
            let hidden = value.hidden.apply(&summary);
            Outputs {
                policy: [channel(moves, 0), channel(moves, 1)],
                pass: policy.pass.iter().fold(pool, |inputs, layer| layer.apply(&inputs)),
                outcome: value.outcome.apply(&hidden),
                score: value.score.apply(&hidden),
                ownership: channel(values, 0),
            }
        };
        pools.into_iter().zip(summaries).enumerate().map(outputs).collect()
    }

    fn activate(&mut self, input: (&Layer, usize), shifts: &[Vec<f32>], norm: &Norm) {
        let (shape, active) = (self.shape, &mut self.active);
        dispatch!(self.level, simd => activate(simd, shape, input, (shifts, norm), active));
    }

    fn convolve(&mut self, conv: &Packed, output: &mut Layer, write: Write) {
        debug_assert!(write == Write::Replace || output.width == conv.width());
        self.convolver.run((self.level, self.shape), conv, &self.active, (output, write));
    }

    /// Pools the channels of `layer` that come after those of `main`.
    fn pool_beside(&mut self, layer: &Layer, main: &Norm, pooling: &Pooling) -> Vec<Vec<f32>> {
        self.activate((layer, main.channels), &[], &pooling.norm);
        self.pool(pooling.norm.channels, Third::Maximum)
    }

    fn pool(&self, channels: usize, third: Third) -> Vec<Vec<f32>> {
        let (shape, input) = (self.shape, (&self.active, channels));
        let one = |position| dispatch!(self.level, _ => pool(shape, input, position, third));
        (0..self.active.points() / shape.area()).map(one).collect()
    }
}

//! The layers of a network. `C` is a convolution: a [`Conv`] as the file has it, or packed for speed.

/// The planes that describe a position.
pub(crate) const PLANES: usize = 22;
/// The numbers that describe it as a whole.
pub(crate) const GLOBALS: usize = 19;
/// A point's channels are padded with zeros to a multiple of this, so no kernel has a remainder.
pub(crate) const PANEL: usize = 32;

pub(crate) fn padded(channels: usize) -> usize {
    channels.next_multiple_of(PANEL)
}

pub(crate) struct Model<C> {
    pub name: String,
    pub version: usize,
    pub scales: Scales,
    pub stem: Conv,
    pub stem_globals: Dense,
    pub blocks: Vec<Block<C>>,
    pub tip: Norm,
    pub policy: PolicyHead<C>,
    pub value: ValueHead<C>,
}

/// What turns the value head's outputs into points and moves.
#[derive(Clone, Copy)]
pub(crate) struct Scales {
    pub score: f32,
    pub spread: f32,
    pub lead: f32,
    pub time: f32,
    pub value_error: f32,
    pub score_error: f32,
}

/// Adds `last(after(middle(first(before(x)))))` to the trunk `x`.
pub(crate) struct Block<C> {
    pub before: Norm,
    pub first: C,
    pub middle: Middle<C>,
    pub after: Norm,
    pub last: C,
}

pub(crate) enum Middle<C> {
    Nothing,
    /// The first convolution has further channels, which become a bias on the others.
    Pooling(Pooling),
    /// A narrower trunk of its own: a nested bottleneck.
    Blocks(Vec<Block<C>>),
}

/// Sums up some channels over the whole board.
pub(crate) struct Pooling {
    pub norm: Norm,
    pub to_bias: Dense,
}

pub(crate) struct PolicyHead<C> {
    pub first: C,
    pub pooling: Pooling,
    pub after: Norm,
    pub last: C,
    /// From the pooled channels to the pass.
    pub pass: Vec<Dense>,
}

pub(crate) struct ValueHead<C> {
    pub first: C,
    pub after: Norm,
    pub hidden: Dense,
    pub outcome: Dense,
    pub score: Dense,
    pub ownership: C,
}

pub(crate) struct Conv {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// By row, column, input and output.
    pub weights: Vec<f32>,
}

impl Conv {
    /// One convolution with the outputs of both, which read the same input.
    pub(crate) fn beside(&self, other: &Conv) -> Conv {
        let rows = self.weights.chunks(self.outputs).zip(other.weights.chunks(other.outputs));
        let weights = rows.flat_map(|(own, others)| own.iter().chain(others)).copied().collect();
        Conv { outputs: self.outputs + other.outputs, weights, ..*self }
    }
}

/// A scale and a bias for each channel, both padded, and then an activation.
pub(crate) struct Norm {
    pub channels: usize,
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
}

impl Activation {
    pub(crate) fn of(self, x: f32) -> f32 {
        match self {
            Activation::Identity => x,
            Activation::Relu => x.max(0.0),
            Activation::Mish => x * libm::tanhf(softplus(x)),
        }
    }
}

pub(crate) fn softplus(x: f32) -> f32 {
    if x > 20.0 { x } else { libm::log1pf(libm::expf(x)) }
}

/// A fully connected layer.
pub(crate) struct Dense {
    /// By input and output.
    pub weights: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

impl Dense {
    pub(crate) fn outputs(&self) -> usize {
        self.bias.len()
    }

    pub(crate) fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut sums = self.bias.clone();
        for (input, weights) in inputs.iter().zip(self.weights.chunks_exact(self.outputs())) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums.iter_mut().for_each(|sum| *sum = self.activation.of(*sum));
        sums
    }
}

//! Reading one layer, and keeping count of the memory that it will take.

use std::ops::RangeInclusive;

use banmen_language::msg;

use super::{BadNetwork, Reader, Result};
use crate::forward::{SPAN, footprint};
use crate::model::{Activation, Conv, Dense, Norm, padded};

pub(super) const CHANNELS: RangeInclusive<usize> = 1..=1024;
/// Room for 60 blocks of 320 channels.
const MOST_MEGABYTES: usize = 1500;

/// The memory of a convolution once it is packed, and somewhat more for the first one.
pub(super) fn conv_bytes(side: usize, inputs: usize, outputs: usize) -> usize {
    let matrices = if side == 1 { 1 } else { SPAN * SPAN };
    footprint(matrices * (2 * padded(inputs) + 4) * padded(outputs))
}

impl<C> Reader<'_, C> {
    pub(super) fn check_memory(&self, bytes: usize) -> Result<()> {
        if bytes <= MOST_MEGABYTES * 1_000_000 {
            return Ok(());
        }
        let name = self.name.as_str();
        Err(BadNetwork(msg!("network-too-large", name = name, megabytes = MOST_MEGABYTES)))
    }

    fn reserve(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        self.check_memory(self.bytes)
    }

    pub(super) fn check_channels(&self, found: usize, expected: usize) -> Result<()> {
        let why = || msg!("network-wrong-shape", found = found, expected = expected);
        if found == expected { Ok(()) } else { Err(self.words.damaged(why())) }
    }

    pub(super) fn any_channels(&mut self) -> Result<usize> {
        match self.words.count(1..=usize::MAX)? {
            channels if CHANNELS.contains(&channels) => Ok(channels),
            channels => Err(self.has_unknown(format!("{channels} channels"))),
        }
    }

    pub(super) fn channels(&mut self, expected: usize) -> Result<()> {
        let found = self.words.count(0..=usize::MAX)?;
        self.check_channels(found, expected)
    }

    pub(super) fn conv(&mut self, inputs: usize, sides: &[usize]) -> Result<Conv> {
        let name = self.words.begin_layer()?;
        let (side, width) = (self.words.count(1..=99)?, self.words.count(1..=99)?);
        self.channels(inputs)?;
        let outputs = self.any_channels()?;
        let dilations = [self.words.count(1..=99)?, self.words.count(1..=99)?];
        if side != width || !sides.contains(&side) {
            return Err(self.has_unknown(format!("{name} {side}x{width}")));
        } else if dilations != [1, 1] {
            return Err(self.has_unknown(format!("{name} dilated")));
        }
        self.reserve(conv_bytes(side, inputs, outputs))?;
        let weights = self.words.weights(side * side * inputs * outputs)?;
        Ok(Conv { side, inputs, outputs, weights })
    }

    /// A batch normalisation, and the activation that always follows one.
    pub(super) fn norm(&mut self, channels: usize) -> Result<Norm> {
        self.words.begin_layer()?;
        self.channels(channels)?;
        let epsilon = self.words.float()?;
        let (has_scale, has_bias) = (self.words.count(0..=1)? == 1, self.words.count(0..=1)? == 1);
        let (mean, variance) = (self.words.weights(channels)?, self.words.weights(channels)?);
        let mut scale = if has_scale { self.words.weights(channels)? } else { vec![1.0; channels] };
        let mut bias = if has_bias { self.words.weights(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * mean[channel];
        }
        if !scale.iter().chain(&bias).all(|it| it.is_finite()) {
            return Err(self.words.damaged(msg!("network-bad-weight")));
        }
        scale.resize(padded(channels), 0.0);
        bias.resize(padded(channels), 0.0);
        Ok(Norm { channels, scale, bias, activation: self.activation()? })
    }

    pub(super) fn activation(&mut self) -> Result<Activation> {
        self.words.begin_layer()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        let kind = self.words.word()?;
        match kind.as_str() {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            _ => Err(self.has_unknown(kind)),
        }
    }

    /// A matrix, with no bias or activation yet.
    pub(super) fn dense(&mut self, inputs: usize, outputs: RangeInclusive<usize>) -> Result<Dense> {
        self.words.begin_layer()?;
        self.channels(inputs)?;
        let outputs = self.words.count(outputs)?;
        self.reserve(4 * inputs * outputs)?;
        let weights = self.words.weights(inputs * outputs)?;
        Ok(Dense { weights, bias: vec![0.0; outputs], activation: Activation::Identity })
    }

    pub(super) fn bias(&mut self, dense: &mut Dense) -> Result<()> {
        self.words.begin_layer()?;
        self.channels(dense.outputs())?;
        dense.bias = self.words.weights(dense.outputs())?;
        Ok(())
    }
}

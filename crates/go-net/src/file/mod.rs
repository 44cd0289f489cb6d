//! Reading KataGo's network files. Every layer's shape is checked here, and nowhere later.

mod layers;
pub(crate) mod random;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;
use std::io::{BufRead, BufReader, Read};

use banmen_language::{Message, msg};
use flate2::bufread::GzDecoder;

use crate::model::{
    Block, Conv, GLOBALS, Middle, Model, PLANES, PolicyHead, Pooling, Scales, ValueHead,
};
use words::Words;

/// The format of the g170 run. Older ones describe a position with other planes.
const OLDEST: usize = 8;
const NEWEST: usize = 16;
const MOST_BLOCKS: usize = 256;
const GZIP_MARK: u8 = 0x1f;
/// What formats before 13 leave unsaid.
const OLD_SCALES: Scales = Scales {
    score: 20.0,
    spread: 20.0,
    lead: 20.0,
    time: 40.0,
    value_error: 0.25,
    score_error: 30.0,
};

/// Why a file is not a network that can be run.
#[derive(Clone, Debug)]
pub struct BadNetwork(Message);

impl BadNetwork {
    /// What is wrong and where, in any language.
    pub fn message(&self) -> &Message {
        &self.0
    }
}

impl fmt::Display for BadNetwork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for BadNetwork {}

type Result<T> = std::result::Result<T, BadNetwork>;

/// Reads a network, packed with gzip or not, and gives each convolution to `prepare` as it comes.
pub(crate) fn read<C>(input: &mut dyn Read, prepare: fn(Conv) -> C) -> Result<Model<C>> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    let input: Box<dyn BufRead> = match input.fill_buf() {
        Ok([GZIP_MARK, ..]) => Box::new(BufReader::with_capacity(1 << 16, GzDecoder::new(input))),
        _ => Box::new(input),
    };
    let mut words = Words::new(input);
    let heading = words.begin_layer().and_then(|name| Ok((name, words.count(1..=999)?)));
    let (name, version) = heading.map_err(|_| BadNetwork(msg!("network-not-one")))?;
    Reader { words, name, version, bytes: 0, prepare }.model()
}

struct Reader<'a, C> {
    words: Words<Box<dyn BufRead + 'a>>,
    name: String,
    version: usize,
    /// The memory that the layers so far take.
    bytes: usize,
    prepare: fn(Conv) -> C,
}

impl<C> Reader<'_, C> {
    fn unsupported(&self, kind: Message) -> BadNetwork {
        BadNetwork(msg!("network-unsupported", name = self.name.as_str(), kind = kind))
    }

    fn has_unknown(&self, part: String) -> BadNetwork {
        self.unsupported(msg!("network-kind-part", part = part))
    }

    fn model(mut self) -> Result<Model<C>> {
        let scales = self.header()?;
        let (count, channels) = self.trunk_header()?;
        let stem = self.conv(PLANES, &[1, 3, 5])?;
        self.check_channels(stem.outputs, channels)?;
        let stem_globals = self.dense(GLOBALS, channels..=channels)?;
        let blocks = self.blocks(count, channels, false)?;
        let tip = self.norm(channels)?;
        let (policy, value) = (self.policy_head(channels)?, self.value_head(channels)?);
        self.words.finish()?;
        let Reader { name, version, .. } = self;
        Ok(Model { name, version, scales, stem, stem_globals, blocks, tip, policy, value })
    }

    fn header(&mut self) -> Result<Scales> {
        let version = self.version;
        if version < OLDEST {
            return Err(self.unsupported(msg!("network-kind-old", version = version)));
        } else if version > NEWEST {
            let kind = msg!("network-kind-new", version = version, newest = NEWEST);
            return Err(self.unsupported(kind));
        }
        self.channels(PLANES)?;
        self.channels(GLOBALS)?;
        let mut scales = OLD_SCALES;
        if version >= 13 {
            // The first is for an output that only training uses.
            self.words.float()?;
            let Scales { score, spread, lead, time, value_error, score_error } = &mut scales;
            for scale in [score, spread, lead, time, value_error, score_error] {
                *scale = self.words.float()?;
            }
        }
        if version >= 15 {
            if self.words.count(0..=usize::MAX)? != 0 {
                return Err(self.unsupported(msg!("network-kind-human")));
            }
            self.no_options("model", 7)?;
        }
        Ok(scales)
    }

    /// Passes over switches that are kept for later kinds of network, and must be off.
    fn no_options(&mut self, of: &str, count: usize) -> Result<()> {
        for option in 1..=count {
            let value = self.words.count(0..=usize::MAX)?;
            if value != 0 {
                return Err(self.has_unknown(format!("{of} option {option} = {value}")));
            }
        }
        Ok(())
    }

    /// The number of blocks, and of the trunk's channels.
    fn trunk_header(&mut self) -> Result<(usize, usize)> {
        self.words.begin_layer()?;
        let count = self.words.count(1..=MOST_BLOCKS)?;
        let (channels, inner) = (self.any_channels()?, self.any_channels()?);
        self.check_memory(layers::conv_bytes(3, inner, inner).saturating_mul(2 * count))?;
        // The layers repeat these three widths.
        for _ in 0..3 {
            self.words.count(0..=usize::MAX)?;
        }
        if self.version >= 15 {
            self.no_options("trunk", 6)?;
        }
        Ok((count, channels))
    }

    fn blocks(&mut self, count: usize, channels: usize, is_inner: bool) -> Result<Vec<Block<C>>> {
        (0..count).map(|_| self.block(channels, is_inner)).collect()
    }

    fn block(&mut self, channels: usize, is_inner: bool) -> Result<Block<C>> {
        let kind = self.words.word()?;
        let is_nested = kind == "nested_bottleneck_block" && !is_inner;
        if !is_nested && kind != "ordinary_block" && kind != "gpool_block" {
            return Err(self.has_unknown(kind));
        }
        self.words.begin_layer()?;
        let inner_count = if is_nested { self.words.count(1..=MOST_BLOCKS)? } else { 0 };
        let before = self.norm(channels)?;
        let mut first = self.conv(channels, &[1, 3])?;
        let inner = first.outputs;
        let middle = match kind.as_str() {
            "ordinary_block" => Middle::Nothing,
            "gpool_block" => Middle::Pooling(self.pooling(&mut first)?),
            _ => Middle::Blocks(self.blocks(inner_count, inner, true)?),
        };
        let after = self.norm(inner)?;
        let last = self.conv(inner, &[1, 3])?;
        self.check_channels(last.outputs, channels)?;
        let (first, last) = ((self.prepare)(first), (self.prepare)(last));
        Ok(Block { before, first, middle, after, last })
    }

    /// The pooled channels join those of `conv`, so that their input is transformed only once.
    fn pooling(&mut self, conv: &mut Conv) -> Result<Pooling> {
        let pooled = self.conv(conv.inputs, &[conv.side])?;
        let norm = self.norm(pooled.outputs)?;
        let to_bias = self.dense(3 * pooled.outputs, conv.outputs..=conv.outputs)?;
        *conv = conv.beside(&pooled);
        Ok(Pooling { norm, to_bias })
    }

    fn policy_head(&mut self, channels: usize) -> Result<PolicyHead<C>> {
        self.words.begin_layer()?;
        let mut first = self.conv(channels, &[1, 3])?;
        let inner = first.outputs;
        let pooling = self.pooling(&mut first)?;
        let after = self.norm(inner)?;
        let last = self.conv(inner, &[1, 3])?;
        let mut pass = vec![self.dense(3 * pooling.norm.channels, layers::CHANNELS)?];
        if self.version >= 15 {
            self.bias(&mut pass[0])?;
            pass[0].activation = self.activation()?;
            pass.push(self.dense(pass[0].outputs(), layers::CHANNELS)?);
        }
        let (first, last) = ((self.prepare)(first), (self.prepare)(last));
        Ok(PolicyHead { first, pooling, after, last, pass })
    }

    fn value_head(&mut self, channels: usize) -> Result<ValueHead<C>> {
        self.words.begin_layer()?;
        let first = self.conv(channels, &[1, 3])?;
        let after = self.norm(first.outputs)?;
        let mut hidden = self.dense(3 * first.outputs, layers::CHANNELS)?;
        self.bias(&mut hidden)?;
        hidden.activation = self.activation()?;
        let mut outcome = self.dense(hidden.outputs(), 3..=3)?;
        self.bias(&mut outcome)?;
        let figures = if self.version >= 9 { 6 } else { 4 };
        let mut score = self.dense(hidden.outputs(), figures..=figures)?;
        self.bias(&mut score)?;
        let ownership = self.conv(first.outputs, &[1, 3])?;
        let (first, ownership) = ((self.prepare)(first), (self.prepare)(ownership));
        Ok(ValueHead { first, after, hidden, outcome, score, ownership })
    }
}

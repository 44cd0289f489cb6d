//! Writing a tiny network of random weights, so that tests need no download.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::model::{GLOBALS, PLANES};

/// None of the widths is a whole number of panels, so that all padding is exercised.
const TRUNK: usize = 40;
const INNER: usize = 12;
const POOLED: usize = 6;

/// The bytes of a `.bin.gz` file with one block of each kind. It plays at random.
#[doc(hidden)]
pub fn random_network(seed: u64) -> Vec<u8> {
    let mut archive = GzEncoder::new(Vec::new(), Compression::fast());
    let written = archive.write_all(&unpacked(seed, 15, true)).and_then(|()| archive.finish());
    written.expect("writing to memory cannot fail")
}

pub(crate) fn unpacked(seed: u64, version: usize, is_binary: bool) -> Vec<u8> {
    let dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut writer = Writer { bytes: Vec::new(), dice, version, is_binary };
    writer.trunk();
    writer.heads();
    writer.bytes
}

struct Writer {
    bytes: Vec<u8>,
    dice: Xoshiro256PlusPlus,
    version: usize,
    is_binary: bool,
}

impl Writer {
    fn line(&mut self, text: &str) {
        self.bytes.extend(text.bytes().chain([b'\n']));
    }

    fn line_since(&mut self, version: usize, text: &str) {
        if self.version >= version {
            self.line(text);
        }
    }

    fn weights(&mut self, count: usize, middle: f32, reach: f32) {
        if self.is_binary {
            self.bytes.extend(b"@BIN@");
        }
        for _ in 0..count {
            let weight = middle + reach * (self.dice.next_u32() as f32 / 2_147_483_648.0 - 1.0);
            match self.is_binary {
                true => self.bytes.extend(weight.to_le_bytes()),
                false => self.bytes.extend(format!("{weight} ").bytes()),
            }
        }
        self.line("");
    }

    fn conv(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.line(&format!("conv {side} {side} {inputs} {outputs} 1 1"));
        let fan_in = side * side * inputs;
        self.weights(fan_in * outputs, 0.0, (4.0 / fan_in as f32).sqrt());
    }

    fn dense(&mut self, inputs: usize, outputs: usize) {
        self.line(&format!("dense {inputs} {outputs}"));
        self.weights(inputs * outputs, 0.0, (1.0 / inputs as f32).sqrt());
    }

    fn biased(&mut self, inputs: usize, outputs: usize) {
        self.dense(inputs, outputs);
        self.line(&format!("bias {outputs}"));
        self.weights(outputs, 0.0, 0.2);
    }

    fn activation(&mut self) {
        self.line("activation");
        self.line_since(11, "ACTIVATION_MISH");
    }

    fn norm(&mut self, channels: usize) {
        self.line(&format!("norm {channels} 0.001 1 1"));
        for middle in [0.0, 1.0, 1.0, 0.0] {
            self.weights(channels, middle, 0.3);
        }
        self.activation();
    }

    fn pooling(&mut self, side: usize, inputs: usize) {
        self.conv(side, inputs, POOLED);
        self.norm(POOLED);
        self.dense(3 * POOLED, INNER);
    }

    fn block(&mut self, kind: &str, channels: usize) {
        let is_nested = kind == "nested_bottleneck_block";
        let side = if is_nested { 1 } else { 3 };
        self.line(&format!("{kind} block{}", if is_nested { " 2" } else { "" }));
        self.norm(channels);
        self.conv(side, channels, INNER);
        if is_nested {
            self.block("gpool_block", INNER);
            self.block("ordinary_block", INNER);
        } else if kind == "gpool_block" {
            self.pooling(side, channels);
        }
        self.norm(INNER);
        self.conv(side, INNER, channels);
    }

    fn trunk(&mut self) {
        self.line(&format!("random {} {PLANES} {GLOBALS}", self.version));
        self.line_since(13, "20 20 20 20 40 0.25 150");
        self.line_since(15, "0 0 0 0 0 0 0 0");
        self.line(&format!("trunk 3 {TRUNK} {INNER} {INNER} {POOLED} {POOLED}"));
        self.line_since(15, "0 0 0 0 0 0");
        self.conv(5, PLANES, TRUNK);
        self.dense(GLOBALS, TRUNK);
        for kind in ["ordinary_block", "gpool_block", "nested_bottleneck_block"] {
            self.block(kind, TRUNK);
        }
        self.norm(TRUNK);
    }

    fn heads(&mut self) {
        let policies = 1 + usize::from(self.version >= 12) + 2 * usize::from(self.version >= 16);
        self.line("policy");
        self.conv(1, TRUNK, INNER);
        self.pooling(1, TRUNK);
        self.norm(INNER);
        self.conv(1, INNER, policies);
        if self.version >= 15 {
            self.biased(3 * POOLED, INNER);
            self.activation();
        }
        self.dense(if self.version >= 15 { INNER } else { 3 * POOLED }, policies);

        self.line("value");
        self.conv(1, TRUNK, INNER);
        self.norm(INNER);
        self.biased(3 * INNER, INNER);
        self.activation();
        self.biased(INNER, 3);
        self.biased(INNER, if self.version >= 9 { 6 } else { 4 });
        self.conv(1, INNER, 1);
    }
}

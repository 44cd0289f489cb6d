//! The pieces of a network file: words between spaces, and runs of weights as text or as bytes.

use std::io::{self, BufRead};
use std::ops::RangeInclusive;

use banmen_language::{Message, msg};
use banmen_sheet::text::{plain, shorten};

use super::BadNetwork;

/// The longest word, and the longest gap. Without it a small archive could be read for hours.
const LONGEST: usize = 256;
const BINARY_MARK: &[u8; 5] = b"@BIN@";

pub(super) struct Words<R> {
    input: R,
    word: Vec<u8>,
    /// The name of the layer that is being read, for errors.
    layer: String,
}

impl<R: BufRead> Words<R> {
    pub(super) fn new(input: R) -> Words<R> {
        Words { input, word: Vec::new(), layer: String::new() }
    }

    pub(super) fn damaged(&self, why: Message) -> BadNetwork {
        BadNetwork(msg!("network-damaged", layer = self.layer.as_str(), why = why))
    }

    fn failed(&self, error: &io::Error) -> BadNetwork {
        self.damaged(match error.kind() {
            io::ErrorKind::UnexpectedEof => msg!("network-ends-early"),
            _ => msg!("network-unreadable", error = error.to_string()),
        })
    }

    /// Gathers bytes while they are spaces, or while they are not. Returns the byte after them.
    fn take_run(&mut self, of_spaces: bool) -> Result<Option<u8>, BadNetwork> {
        self.word.clear();
        loop {
            let ahead = match self.input.fill_buf() {
                Ok(ahead) => ahead,
                Err(error) => return Err(self.failed(&error)),
            };
            let length =
                ahead.iter().take_while(|it| it.is_ascii_whitespace() == of_spaces).count();
            if self.word.len() + length > LONGEST {
                return Err(self.damaged(msg!("network-long-word")));
            }
            self.word.extend_from_slice(&ahead[..length]);
            let next = ahead.get(length).copied();
            self.input.consume(length);
            if next.is_some() || length == 0 {
                return Ok(next);
            }
        }
    }

    fn advance(&mut self) -> Result<(), BadNetwork> {
        self.take_run(true)?.ok_or_else(|| self.damaged(msg!("network-ends-early")))?;
        self.take_run(false).map(drop)
    }

    /// The latest word, safe to show.
    fn shown(&self) -> String {
        shorten(&plain(&String::from_utf8_lossy(&self.word)), 60).to_string()
    }

    pub(super) fn word(&mut self) -> Result<String, BadNetwork> {
        self.advance()?;
        Ok(self.shown())
    }

    /// Reads the name that each layer begins with.
    pub(super) fn begin_layer(&mut self) -> Result<String, BadNetwork> {
        self.layer = self.word()?;
        Ok(self.layer.clone())
    }

    fn parsed<T: std::str::FromStr>(&mut self, fits: impl Fn(&T) -> bool) -> Result<T, BadNetwork> {
        self.advance()?;
        let number = str::from_utf8(&self.word).ok().and_then(|word| word.parse().ok());
        let wrong = || self.damaged(msg!("network-expected-number", word = self.shown()));
        number.filter(fits).ok_or_else(wrong)
    }

    pub(super) fn count(&mut self, range: RangeInclusive<usize>) -> Result<usize, BadNetwork> {
        self.parsed(|count| range.contains(count))
    }

    pub(super) fn float(&mut self) -> Result<f32, BadNetwork> {
        self.parsed(|float: &f32| float.is_finite())
    }

    /// Memory is taken as the weights arrive, so a count that lies costs nothing.
    pub(super) fn weights(&mut self, count: usize) -> Result<Vec<f32>, BadNetwork> {
        if self.take_run(true)? != Some(BINARY_MARK[0]) {
            return (0..count).map(|_| self.float()).collect();
        }
        let (mut weights, mut bytes) = (Vec::new(), [0; 4096]);
        self.fill(&mut bytes[..BINARY_MARK.len()])?;
        if !bytes.starts_with(BINARY_MARK) {
            return Err(self.damaged(msg!("network-bad-weight")));
        }
        while weights.len() < count {
            let bytes = &mut bytes[..4 * (count - weights.len()).min(1024)];
            self.fill(bytes)?;
            weights.extend(bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)));
        }
        if weights.iter().fold(true, |all, weight| all & weight.is_finite()) {
            Ok(weights)
        } else {
            Err(self.damaged(msg!("network-bad-weight")))
        }
    }

    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), BadNetwork> {
        self.input.read_exact(bytes).map_err(|error| self.failed(&error))
    }

    /// Reading to the end is also what makes the archive check its checksum.
    pub(super) fn finish(&mut self) -> Result<(), BadNetwork> {
        self.take_run(true)?.map_or(Ok(()), |_| Err(self.damaged(msg!("network-trailing"))))
    }
}

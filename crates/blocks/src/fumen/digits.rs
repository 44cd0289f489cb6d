//! A fumen's numbers: base 64, least digit first.

use banmen_language::{Message, msg};
use banmen_sheet::Error;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) fn value_of(digit: char) -> Option<usize> {
    ALPHABET.iter().position(|&it| char::from(it) == digit)
}

pub(super) fn push(data: &mut Vec<u8>, value: usize, digits: usize) {
    data.extend((0..digits).map(|place| ALPHABET[value >> (6 * place) & 63]));
}

/// Digits to read, each with its place in the text: characters from the fumen's first, from 1.
pub(super) struct Digits {
    digits: Vec<(u8, u32)>,
    read: usize,
    /// The place of the number that was read last.
    place: u32,
    pub(super) page: usize,
}

impl Digits {
    pub(super) fn new(digits: Vec<(u8, u32)>) -> Self {
        Self { digits, read: 0, place: 0, page: 1 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.read == self.digits.len()
    }

    pub(super) fn number(&mut self, length: usize) -> Result<usize, Error> {
        let Some(digits) = self.digits.get(self.read..self.read + length) else {
            let end = self.digits.last().map_or(5, |&(_, place)| place);
            let message = msg!("fumen-cut-short", end = end, page = self.page);
            return Err(Error::new(message).help(msg!("fumen-cut-short-help")));
        };
        (self.read, self.place) = (self.read + length, digits[0].1);
        Ok(digits.iter().rev().fold(0, |sum, &(digit, _)| sum * 64 + usize::from(digit)))
    }

    /// An error about the number that was read last.
    pub(super) fn error(&self, fault: Message) -> Error {
        let Self { place, page, .. } = self;
        Error::new(msg!("fumen-wrong", place = *place, page = *page, fault = fault))
            .help(msg!("fumen-wrong-help"))
    }
}

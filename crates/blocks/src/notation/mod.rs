//! Games as sheets and as JSON.

mod json;
mod read;
mod values;
mod words;
mod write;

pub use words::WORDS;

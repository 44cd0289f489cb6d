//! Games as sheets and as JSON.

mod json;
mod kicks;
mod read;
mod rules;
mod values;
mod words;
mod write;

pub use rules::changes_a_rule;
pub use words::WORDS;

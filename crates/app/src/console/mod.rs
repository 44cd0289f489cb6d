//! Typed lines: over a game on the screen, or one by one in `banmen console`.

mod help;
mod prompt;

pub(crate) use help::{complete, help};
pub use prompt::Prompt;

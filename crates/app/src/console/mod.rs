//! Typed lines: over a game on the screen, or one by one in `banmen console`.

mod commands;
mod editor;
mod help;
mod prompt;

pub(crate) use editor::Editor;
pub(crate) use help::complete;
pub use prompt::Prompt;

//! The syntax of a *sheet*: plain text, one command a line, with boards drawn as they look.
//!
//! This crate knows no game. It turns bytes into [`Entry`] values that remember where they came
//! from, so that a game can refuse one with an [`Error`] that shows the line.
//!
//! ```
//! use banmen_sheet::Sheet;
//!
//! let sheet = Sheet::parse("example", "Komi-Chinese: 5,5  # by agreement\nfen 3/1x1/3")?;
//! let [komi, board] = sheet.entries() else { unreachable!() };
//! assert!(komi.is("komi_chinese"));
//! assert_eq!(komi.number()?, 5.5);
//! assert_eq!(board.diagram().unwrap().grid(3)?[1], ['.', 'x', '.']);
//! # Ok::<(), banmen_sheet::Error>(())
//! ```
//!
//! Begin with `sheet.rs`, which joins the lines of `scan.rs` into entries.

mod anchor;
mod comments;
mod diagram;
mod encoding;
mod entry;
mod error;
pub mod limits;
mod scan;
mod sheet;
pub mod text;
pub mod word;
pub mod write;

pub use comments::{keep_comments, keep_lines, split_log};
pub use diagram::{Diagram, Row};
pub use encoding::{Charset, Decoded, Decoder, Flavour, decode};
pub use entry::Entry;
pub use error::{Error, Place};
pub use sheet::Sheet;
pub use word::Word;

/// The version of the format that this release reads and writes.
pub const FORMAT: u32 = 1;

//! What players write for solution-finder: its `field.txt`, its kick files, and its options in a fumen's comment.
//!
//! ```
//! use banmen_blocks::finder::Field;
//!
//! let field = Field::parse("field.txt", "2  # rows to clear\nXXXXXX____\nXXXXXX____")?;
//! assert_eq!(field.lines(), 2);
//! assert_eq!(field.to_game().board().letters(), ["XXXXXX....", "XXXXXX...."]);
//! # Ok::<(), banmen_sheet::Error>(())
//! ```

mod field;
mod kicks;
mod options;

pub use field::Field;
pub use kicks::kick_lines;
pub use options::Options;

/// The rows of solution-finder's field.
const ROWS: u32 = 24;
const WIDTH: usize = 10;

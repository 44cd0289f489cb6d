//! The questions that opener researchers ask, answered exactly for every queue of a pattern.
//!
//! ```
//! use banmen_blocks_bot::solve::{Puzzle, Search};
//!
//! let game = "fen XXXX4XX/XXXX3XXX/XXXX2XXXX/XXXX3XXX".parse()?;
//! let chance = Puzzle::new(&game, Some(4), true)?.chance(&"*p4".parse()?, &Search::new(1))?;
//! assert_eq!((chance.solved, chance.total), (514, 840));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Puzzle`] asks about perfect clears. The solver first finds each way to *tile* the empty cells
//! (`tiler.rs`), and then the queues that can play that tiling in some order (`order.rs`), with one
//! bit for each queue (`queues.rs`). `census.rs` stops at a queue's first solution; `list.rs` does not.
//!
//! [`Terms`] answer the other questions, each in its own file: `cover.rs`, `goal.rs`, `setup.rs` and
//! `combo.rs`. They speak of a [`Build`], which is a set of placed pieces.
//!
//! For a trainer there are a [`Lesson`], which is a build over several bags, and a [`Drill`].

mod build;
mod census;
mod combo;
mod cover;
mod drill;
mod fewest;
mod forward;
mod goal;
mod guess;
mod hint;
mod lesson;
mod list;
mod listing;
mod order;
mod orders;
mod outlook;
mod part;
mod pattern;
mod puzzle;
mod queues;
mod save;
mod search;
mod setup;
mod terms;
#[cfg(test)]
mod tests;
mod tiler;
mod tiles;

use banmen_blocks::Piece;
use banmen_sheet::limits::{BUILD_PIECES, BUILD_ROWS};

pub use self::build::Build;
pub use self::drill::Drill;
pub use self::goal::Ways;
pub(crate) use self::hint::clear_in_sight;
pub use self::hint::{Prospect, played, prospect};
pub use self::lesson::Lesson;
pub use self::listing::{Listing, Solution};
pub use self::outlook::{Outlook, Plan, outlook};
pub use self::pattern::{BadPattern, Pattern};
pub use self::puzzle::{Chance, Puzzle};
pub use self::save::{BadSave, Save};
pub use self::search::Search;
pub use self::setup::Area;
pub use self::terms::Terms;
use crate::well::Unsupported;

/// The most rows in a perfect clear.
const MOST_LINES: u32 = 20;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    #[error("a perfect clear has from 1 to {MOST_LINES} lines, not {0}")]
    Lines(u32),
    #[error("the stack is {height} rows high, so it cannot be cleared within {lines} lines")]
    TooHigh { height: u32, lines: u32 },
    #[error("no whole number of pieces can fill the {empty} empty cells of {lines} lines")]
    Cells { empty: u32, lines: u32 },
    #[error("a perfect clear needs {needed} pieces here, and the queue has {given}")]
    ShortQueue { needed: usize, given: usize },
    #[error("the search was stopped")]
    Stopped,
    #[error("this takes {0} pieces, and the most is {BUILD_PIECES}")]
    Pieces(usize),
    #[error("this is {0} rows high, and the most is {BUILD_ROWS}")]
    Rows(usize),
    #[error(
        "the cells of {piece} do not part into whole pieces, from column {x} and row {y} (0 is the left and the floor); draw what is already there in grey"
    )]
    Shapeless { piece: Piece, x: usize, y: u32 },
    #[error("piece {number}, the {piece}, is outside the well or on a filled cell")]
    Misplaced { number: usize, piece: Piece },
    #[error("this is too large to hold: it has more than {most} {of}")]
    TooMany { most: usize, of: &'static str },
}

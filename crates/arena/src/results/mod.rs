//! What is known of finished games: their records, the folder that keeps them, and the figures.

mod folder;
mod record;
mod standings;
mod statistics;
mod table;

pub use folder::report;
pub(crate) use folder::{Folder, Identity, Lineup};
pub(crate) use record::{Counts, DeadBy, Ending, Record, signature};
pub use standings::Standings;
pub(crate) use statistics::Sprt;

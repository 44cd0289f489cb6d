//! What is known of finished games: their records, the folder that keeps them, and the figures.

mod folder;
mod lineup;
mod pairs;
mod record;
mod report;
#[cfg(test)]
mod simulations;
mod standings;
mod statistics;
mod stored;
mod table;
mod trial;

pub(crate) use folder::Folder;
pub(crate) use lineup::{ByoYomi, Dealing, Identity, Lineup, Plan};
pub(crate) use record::{Counts, DeadBy, Ending, Record, signature};
pub use report::report;
pub use standings::Standings;
pub(crate) use statistics::Sprt;
pub use stored::StoredMatch;
pub(crate) use trial::Trial;

//! Everything that Banmen's front ends share.

mod game;
mod open;
pub mod words;

pub use game::{Game, Kind};
pub use open::{Opened, Opener};

//! The move generator: every place where a piece can rest, found a whole set at a time.
//!
//! A board is ten columns, each a word whose **highest bit is the floor**. A set of positions has the same form, so moving
//! sideways is indexing, and falling is an addition whose carry runs down to the floor. One word can be a vector that holds
//! the same column of many boards (`batch.rs`), and `reach.rs` then searches all of them with the same instructions.

mod allowed;
mod batch;
mod field;
mod lanes;
mod reach;
mod shape;
mod spins;
mod spots;
mod turns;

#[cfg(test)]
mod tests;

pub use allowed::MoveSet;
pub(crate) use allowed::Moves;
pub(crate) use batch::Batch;
pub(crate) use field::{Field, WIDTH};
pub(crate) use lanes::{Lanes, Word};
pub(crate) use reach::{Reach, Sets, Start};
pub(crate) use shape::{Shape, Shapes};
pub(crate) use spots::Spot;
pub(crate) use turns::TALLEST_KICK;

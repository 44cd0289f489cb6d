//! A Monte Carlo Go engine that also judges dead stones and speaks GTP.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use banmen_go_bot::{Budget, Choice, Engine, Level};
//!
//! let mut game: banmen_go::Game = "board_size 9".parse()?;
//! let mut engine = Engine::new(Level::FULL, 7, 1);
//! let verdict = engine.think(&game, Budget::playouts(500), &AtomicBool::new(false));
//! if let Choice::Move(mv) = verdict.choice {
//!     game.play(mv)?;
//! }
//! assert_eq!(game.move_count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Begin with `engine.rs`, then `search/worker.rs`. The search asks `prior/` which moves to try,
//! `playout/` how they turn out, and `search/judge.rs` what that is worth. All run on `board/`,
//! with weights that `learn/` makes. Given a [`Network`], `guided/` chooses the moves instead.

mod analyst;
pub mod bench;
mod board;
mod budget;
mod dead;
mod dice;
mod ending;
mod engine;
pub mod gtp;
mod guided;
mod knowledge;
mod komi;
mod ladder;
#[cfg(feature = "learn")]
pub mod learn;
mod level;
mod playout;
mod prior;
mod search;
mod shape;
mod tactics;
#[cfg(test)]
mod testing;
mod turn;

pub use analyst::Analyst;
pub use banmen_go_net::{BadNetwork, Network};
pub use budget::Budget;
pub use dead::{dead_stones, dead_stones_with};
pub use engine::{Choice, Engine, Verdict};
pub use level::{BadLevel, Level};

//! The falling-block engine: a move generator, a perfect-clear solver, a bot, and the protocol that bots speak.
//!
//! All of it works on a [`Game`](banmen_blocks::Game) under guideline rules, in the usual well. Every call blocks, and
//! the long ones take a flag that stops them.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use banmen_blocks::Game;
//! use banmen_blocks_bot::{Bot, Level, perft};
//!
//! let mut game: Game = "queue IO\nfen XXX4XXX".parse()?;
//! assert_eq!(perft(&game, 1)?, 153);
//! let best = Bot::new(0).choose(&game, Level::new(4), &AtomicBool::new(false))?.unwrap();
//! best.actions.iter().for_each(|&action| game.play(action));
//! assert!(game.board().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Begin with `moves/mod.rs`. `bot/beam.rs` is the bot's search, and `solve/mod.rs` explains the solver.

mod bag;
mod bot;
mod coach;
mod moves;
mod perft;
mod route;
pub mod solve;
pub mod tbp;
mod well;

#[cfg(any(test, feature = "tune"))]
pub use bot::tune;
pub use bot::{Appraisal, Bot, Level};
pub use coach::{Lapse, Review, Reviewed};
pub use moves::MoveSet;
pub use perft::{perft, perft_with};
pub use route::{Move, route};
pub use well::{Unsupported, supports};

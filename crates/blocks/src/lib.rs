//! Falling blocks: the rule sets, the modes, and their sheet and fumen notation.
//!
//! The rules read no clock. A [`Game`] is a [`Setup`] and a list of timed [`Step`]s, so the same
//! sheet always gives the same game.
//!
//! ```
//! use banmen_blocks::{Action, Game};
//!
//! let mut game: Game = "queue IO\nfen XXX4XXX".parse()?;
//! game.wait(1500);
//! game.play(Action::Drop);
//! assert!(game.board().is_empty());
//! assert_eq!(game.stats().attack, 10);
//! # Ok::<(), banmen_sheet::Error>(())
//! ```
//!
//! Begin with `phase.rs`, the life of a piece. `rule.rs` and `rules/` hold what rule sets differ in.

mod action;
mod active;
#[cfg(feature = "serde")]
mod as_sheet;
mod board;
mod clear;
mod course;
mod dealer;
mod dice;
mod event;
pub mod finder;
pub mod finesse;
pub mod fumen;
mod game;
mod garbage;
mod gravity;
mod handling;
mod history;
mod mode;
mod notation;
mod phase;
mod piece;
mod placed;
mod play;
mod repeat;
mod replay;
mod rule;
mod rules;
mod setup;
pub mod srs;
mod stats;
mod step;
mod table;
mod versus;

pub use action::Action;
pub use board::{Board, Tile};
pub use clear::{Clear, Lock, Spin};
pub use course::Course;
pub use event::Event;
pub use game::Game;
pub use handling::{BadDelay, Delay, Handling, Timing};
pub use mode::{Ending, Goal, Mode};
pub use notation::{WORDS, changes_a_rule};
pub use piece::{Orientation, Piece};
pub use placed::{Cell, Placed};
pub use replay::Replay;
pub use rule::Rule;
pub use rules::{Attack, Entrance, Holding, Kicks, Rules, Spins, Streak};
pub use setup::{Impossible, Setup};
pub use stats::Stats;
pub use step::Step;
pub use versus::Versus;

/// The phases of a piece, as a Mermaid diagram.
pub const PHASES: &str = <phase::Phase as banmen_fsm::States>::MERMAID;

/// The rules keep time in microseconds, because fast gravity is finer than a millisecond.
type Micros = u64;
const MS: Micros = 1000;

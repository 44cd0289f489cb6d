//! Outside engines, and matches between them.
//!
//! [`GoEngine`], [`GoAnalyst`] and [`BlocksEngine`] each talk to one child process, and turn anything
//! that it does wrong into a [`Fault`]. A [`Match`] referees many games between them.
//!
//! ```no_run
//! use std::{sync::atomic::AtomicBool, time::Duration};
//! use banmen_arena::{GoEngine, known_engine};
//!
//! let game: banmen_go::Game = "boardSize 9".parse()?;
//! let command = known_engine("gnugo", game.settings.rule).unwrap();
//! let mut engine = GoEngine::start(&command, Duration::from_secs(30))?;
//! let reply = engine.genmove(&game, Duration::from_secs(60), &AtomicBool::new(false))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Begin with `runner.rs`, which hands the games of `schedule.rs` to the `referee/` and their
//! records to `results/`.

mod check;
mod clock;
mod engine;
mod referee;
mod results;
mod runner;
mod schedule;
mod terms;

pub use check::{Probe, check_gtp, check_tbp};
pub use engine::{
    BlocksEngine, Depth, Fault, GoAnalyst, GoEngine, GoReply, GtpLine, known_engine,
    known_engine_for,
};
pub use results::{Standings, StoredMatch, report};
pub use runner::{Error, Match, Openings, Player};
pub use schedule::Shard;
pub use terms::{Terms, WORDS};

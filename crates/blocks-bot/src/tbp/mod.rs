//! The Tetris Bot Protocol: its messages, for both ends, and a server for the built-in bot.
//!
//! Each message is one line of JSON. [`FromStr`](std::str::FromStr) reads one, and
//! [`Display`](std::fmt::Display) writes it without its line end.

mod message;
mod player;
mod server;
mod wire;

pub use message::{Malformed, Reply, Request, Start};
pub use server::{serve, serve_under};

//! Rooms over WebSocket: the [`Server`] of rooms and of the page, and a guest's [`Connection`].
//!
//! ```
//! use banmen_net::{Options, Server};
//!
//! let server = Server::start("127.0.0.1:0".parse()?, Options::default())?;
//! assert!(server.address().port() > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Begin with `server.rs`, which takes connections. `guest.rs` serves one of them, and `rooms.rs`
//! passes its messages to the referee in `banmen-room`.

mod connection;
mod guest;
mod rooms;
mod server;
mod shelf;
mod site;

pub use connection::{Connection, Heard};
pub use server::{Options, Server};
pub use site::Site;

/// 80 bits from the system's random source, as 20 letters and digits: the name of a room, or a secret.
pub fn token() -> String {
    format!("{:016x}{:04x}", entropy(), entropy() as u16)
}

fn entropy() -> u64 {
    getrandom::u64().expect("the system has a random source")
}

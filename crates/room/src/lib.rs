//! A room: one game between two friends, and its referee. It does no I/O and reads no clock.
//!
//! ```
//! use banmen_room::wire::{self, Call, Hello};
//! use banmen_room::Room;
//!
//! let mut room = Room::new(7);
//! for (guest, secret) in [(1, "known to Ann alone"), (2, "known to Bob alone")] {
//!     let hello = Call::Hello(Hello::new(secret));
//!     room.hear(guest, &wire::write(&hello, "game go\nboard_size 9"), 0);
//!     room.hear(guest, &wire::write(&Call::Ready, ""), 0);
//! }
//! room.hear(1, &wire::write(&Call::Act(1), "play E5"), 500);
//! let post = room.take_post().pop().and_then(|post| post.text);
//! assert!(post.is_some_and(|text| text.ends_with("play black E5\n")));
//! ```
//!
//! Begin with `wire.rs`, then `room/mod.rs`. `blocks.rs` and `go.rs` referee the two games.

mod address;
mod blocks;
mod go;
mod room;
pub mod wire;

pub use address::Address;
pub use room::{Guest, Post, Room};

//! Runs KataGo's Go networks on a CPU, with a tree search. Nothing here reads a clock or opens a file.
//!
//! ```
//! use banmen_go_net::{Network, Search};
//!
//! # let file = &banmen_go_net::random_network(1)[..];
//! let network = Network::read(file)?;
//! let game: banmen_go::Game = "board_size 9".parse()?;
//! let mut search = Search::new(&network, &game, game.turn(), 7).ok_or("an unknown size")?;
//! search.run(1, false, |done| 50_u32.saturating_sub(done));
//! assert_eq!(search.visits(), 50);
//! assert!(game.check(game.turn(), search.branches()[0].candidate.mv).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Begin with `search/worker.rs`. It has `position/` describe a leaf, and `forward/` run the layers
//! of `model.rs` on that, as `file/` read them. `forward/slow.rs` is the same arithmetic, plainly.

mod evaluation;
mod file;
mod forward;
mod model;
mod network;
mod position;
mod search;

pub use evaluation::Evaluation;
pub use file::BadNetwork;
#[doc(hidden)]
pub use file::random::random_network;
pub use network::Network;
pub use search::{Branch, Search};

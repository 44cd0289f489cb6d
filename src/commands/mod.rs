//! One module for each subcommand. Each has an `Args` with a `run`.

pub(crate) mod check;
pub(crate) mod console;
pub(crate) mod contest;
pub(crate) mod gtp;
pub(crate) mod manual;
pub(crate) mod network;
pub(crate) mod perft;
pub(crate) mod play;
pub(crate) mod research;
pub(crate) mod review;
pub(crate) mod score;
#[cfg(feature = "rooms")]
pub(crate) mod serve;
pub(crate) mod show;
pub(crate) mod stats;
pub(crate) mod tbp;

//! One module for each subcommand. Each has an `Args` with a `run`.

pub(crate) mod console;
pub(crate) mod gtp;
pub(crate) mod manual;
pub(crate) mod play;
pub(crate) mod score;
pub(crate) mod show;

//! One module for each subcommand. Each has an `Args` with a `run`.

pub(crate) mod gtp;
pub(crate) mod score;
pub(crate) mod show;

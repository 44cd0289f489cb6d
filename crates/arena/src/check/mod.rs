//! Tries an engine against its protocol, one rule at a time, for someone who is writing one.

mod gtp;
mod tbp;

use std::time::Duration;

pub use gtp::check_gtp;
pub use tbp::check_tbp;

use crate::Fault;
use crate::referee::Engine;

/// One rule of a protocol, and how an engine fared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// What an engine should do.
    pub rule: &'static str,
    /// What this one did instead.
    pub fault: Option<Fault>,
}

/// A rule, and its test, which gets the engine and the time for each answer.
type Rule<E> = (&'static str, fn(&mut E, Duration) -> Result<(), Fault>);

/// After a fault the engine is started again, so that one mistake does not fail the later rules.
fn run<E: Engine>(
    command: &str,
    patience: Duration,
    rules: &[Rule<E>],
    mut tell: impl FnMut(Probe),
) -> Result<(), Fault> {
    let mut sound = None;
    for &(rule, test) in rules {
        let mut engine = sound.take().map_or_else(|| E::launch(command, patience), Ok)?;
        let fault = test(&mut engine, patience).err();
        sound = fault.is_none().then_some(engine);
        tell(Probe { rule, fault });
    }
    Ok(())
}

fn require(holds: bool, otherwise: impl std::fmt::Display) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(otherwise.to_string())) }
}

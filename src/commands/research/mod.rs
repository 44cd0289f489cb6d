//! The opener researcher's commands: `solve`, `cover`, `setup` and `combo`.

mod combo;
mod cover;
mod effort;
mod question;
mod report;
mod setup;
mod solve;

use banmen_blocks::Piece;

pub(crate) use self::combo::Args as Combo;
pub(crate) use self::cover::Args as Cover;
pub(crate) use self::setup::Args as Setup;
pub(crate) use self::solve::Args as Solve;
use crate::output;

fn letters(queue: &[Piece]) -> String {
    queue.iter().map(|piece| piece.letter()).collect()
}

/// Such as `711 of 840 queues, 84.64%`.
fn share(some: usize, total: usize) -> String {
    format!("{some} of {total} queues, {}", percent(some, total))
}

fn percent(some: usize, total: usize) -> String {
    format!("{:.2}%", 100.0 * some as f64 / total as f64)
}

/// Such as `1 solution` or `18 solutions`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn note(message: impl Into<String>) {
    output::notes([message.into()]);
}

#![doc = include_str!("../README.md")]
//!
//! Begin reading at [`machine!`], then [`State`] and [`Machine`].
#![no_std]

mod context;
mod declaration;
mod event;
mod machine;
mod macros;
mod next;
mod state;

pub use context::{Below, Context};
pub use declaration::States;
pub use event::{Event, Refusal};
pub use machine::Machine;
pub use next::Next;
pub use state::State;

/// What [`machine!`] expands to. Not for use by hand.
#[doc(hidden)]
pub mod internal {
    pub use crate::context::Parts;
    pub use crate::declaration::{Layer, Member, Source, Target};
    pub use crate::next::{GoesBack, GoesTo, Pops, Pushes, Request, ResetsTo, Step};
}

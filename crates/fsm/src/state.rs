//! The hooks of a state.

use crate::declaration::Member;
use crate::{Context, Next, States};

/// What a state does. Every hook is optional, so `impl State for Idle {}` is a whole state.
#[diagnostic::on_unimplemented(
    message = "the state `{Self}` has no hooks",
    label = "declared here",
    note = "write `impl State for {Self} {{}}`; each hook is optional"
)]
#[allow(unused_variables)]
pub trait State: Member {
    /// Runs when the state begins. A change that it asks for happens at once.
    #[inline]
    fn enter(&mut self, cx: Context<Self>) -> Next<Self> {
        Next::stay()
    }

    /// Runs on each update.
    #[inline]
    fn execute(
        &mut self,
        cx: Context<Self>,
        input: <Self::Machine as States>::Input<'_>,
    ) -> Next<Self> {
        Next::stay()
    }

    /// Runs when the state ends.
    #[inline]
    fn exit(&mut self, cx: Context<Self>) {}
}

//! The traits through which a declaration describes itself to [`Machine`](crate::Machine).

use crate::Event;
use crate::context::Parts;
use crate::next::Request;

/// The enum of a machine's states. [`machine!`](crate::machine) implements this.
pub trait States: Layer<Self, Beside = Self::Global> + Source<Machine = Self> {
    /// What the hooks may change.
    type Owner<'a>;
    /// What `execute` is given on each update.
    type Input<'a>: Copy;
    /// The enum of global states, or `()`.
    type Global: Layer<Self, Beside = Self>;
    #[doc(hidden)]
    type Stack: AsRef<[Option<Self>]> + AsMut<[Option<Self>]>;
    #[doc(hidden)]
    const EMPTY_STACK: Self::Stack;

    /// How many states can wait beneath the current one.
    const DEPTH: usize;
    /// The declaration as a Mermaid state diagram.
    const MERMAID: &'static str;

    #[doc(hidden)]
    #[inline]
    fn observe(_: &mut Self::Owner<'_>, _: Event) {}
}

/// An enum that passes each hook on to the state that it holds: the ordinary or the global one.
pub trait Layer<M: States>: Sized {
    /// The machine's other layer.
    type Beside;
    /// Tells the observer, then runs `enter`.
    fn enter(&mut self, parts: Parts<M, Self::Beside>) -> Request<M>;
    /// Runs `execute`.
    fn execute(&mut self, parts: Parts<M, Self::Beside>, input: M::Input<'_>) -> Request<M>;
    /// Tells the observer, then runs `exit`.
    fn exit(&mut self, parts: Parts<M, Self::Beside>);
}

/// The global layer of a machine that declares none.
impl<M: States> Layer<M> for () {
    type Beside = M;

    #[inline]
    fn enter(&mut self, _: Parts<M, M>) -> Request<M> {
        Request::STAY
    }

    #[inline]
    fn execute(&mut self, _: Parts<M, M>, _: M::Input<'_>) -> Request<M> {
        Request::STAY
    }

    #[inline]
    fn exit(&mut self, _: Parts<M, M>) {}
}

/// Where a transition starts: a state, or the enum itself for a request from outside.
pub trait Source: Sized {
    /// The machine that it belongs to.
    type Machine: States;
}

/// A state of either layer.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a state",
    note = "list it in a `machine!` declaration"
)]
pub trait Member: Source {
    /// The enum that holds it.
    type Layer: Layer<Self::Machine> + From<Self>;
}

/// A layer that a transition can lead into.
#[diagnostic::on_unimplemented(
    message = "a transition of `{M}` leads into another machine, `{Self}`",
    label = "every state after `=>` must be listed in this declaration"
)]
pub trait Target<M: States> {
    /// The request for a change to `self`.
    fn request(self) -> Request<M>;
}

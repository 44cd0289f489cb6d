//! What a hook asks for, and the traits that make an undeclared request a compile error.

use core::marker::PhantomData;

use crate::States;
use crate::declaration::{Source, Target};

/// What the state `S` wants to happen next. Only declared transitions can be built.
#[must_use = "a transition happens only when it is returned from a hook or given to `apply`"]
pub struct Next<S: Source>(Request<S::Machine>, PhantomData<S>);

impl<S: Source> Next<S> {
    /// No change.
    #[inline]
    pub fn stay() -> Self {
        Self(Request::STAY, PhantomData)
    }

    /// A change to `state`, which may be an ordinary or a global one.
    #[inline]
    pub fn to<T>(state: T) -> Self
    where
        S: GoesTo<T>,
    {
        Self(S::request(state), PhantomData)
    }

    /// A change to the previous state.
    #[inline]
    pub fn back() -> Self
    where
        S: GoesBack,
    {
        Self::step(Step::Back)
    }

    /// Lays `state` over the current one, which waits.
    #[inline]
    pub fn push<T>(state: T) -> Self
    where
        S: Pushes<T>,
    {
        Self::step(Step::Push(S::wrap(state)))
    }

    /// Ends the current state, and goes on with the one beneath.
    #[inline]
    pub fn pop() -> Self
    where
        S: Pops,
    {
        Self::step(Step::Pop)
    }

    /// Ends every state on the stack, and begins `state`.
    #[inline]
    pub fn reset<T>(state: T) -> Self
    where
        S: ResetsTo<T>,
    {
        Self::step(Step::Reset(S::wrap(state)))
    }

    /// The same request, with a switch of the global state as well.
    #[inline]
    pub fn and<G>(mut self, global: G) -> Self
    where
        S: GoesTo<G>,
        <S::Machine as States>::Global: From<G>,
    {
        self.0.global = Some(global.into());
        self
    }

    #[inline]
    fn step(step: Step<S::Machine>) -> Self {
        Self(Request { step, global: None }, PhantomData)
    }

    #[doc(hidden)]
    #[inline]
    pub fn into_request(self) -> Request<S::Machine> {
        self.0
    }
}

/// A [`Next`] that has passed the compiler's check.
pub struct Request<M: States> {
    /// What becomes of the current state.
    pub step: Step<M>,
    /// The new global state, if it switches.
    pub global: Option<M::Global>,
}

impl<M: States> Request<M> {
    pub(crate) const STAY: Self = Self { step: Step::Stay, global: None };

    #[inline]
    pub(crate) fn is_stay(&self) -> bool {
        matches!(self.step, Step::Stay) && self.global.is_none()
    }
}

#[diagnostic::do_not_recommend]
impl<M: States> Target<M> for M {
    #[inline]
    fn request(self) -> Request<M> {
        Request { step: Step::To(self), global: None }
    }
}

/// What becomes of the current state; see the constructors of [`Next`].
#[allow(missing_docs)]
pub enum Step<M> {
    Stay,
    To(M),
    Back,
    Push(M),
    Pop,
    Reset(M),
}

/// Declared by `Self => T`.
#[diagnostic::on_unimplemented(
    message = "no transition from `{Self}` to `{T}` is declared",
    label = "`{Self}` cannot change to this",
    note = "if both are states of one machine, add `{T}` after `{Self} =>` in its `machine!`",
    note = "a change from outside the hooks is declared after `_ =>`"
)]
pub trait GoesTo<T>: Source {
    /// The request for this transition.
    fn request(state: T) -> Request<Self::Machine>;
}

/// Declared by `Self => push T`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not declared to push `{T}`",
    label = "`{Self}` cannot push this",
    note = "if both are states of one machine, add `push {T}` after `{Self} =>` in its `machine!`"
)]
pub trait Pushes<T>: Source {
    /// The state as its machine's enum.
    fn wrap(state: T) -> Self::Machine;
}

/// Declared by `Self => reset T`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not declared to reset to `{T}`",
    label = "`{Self}` cannot reset to this",
    note = "if both are states of one machine, add `reset {T}` after `{Self} =>` in its `machine!`"
)]
pub trait ResetsTo<T>: Source {
    /// The state as its machine's enum.
    fn wrap(state: T) -> Self::Machine;
}

/// Declared by `Self => back`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not declared to go back",
    note = "add `back` after `{Self} =>` in its `machine!`"
)]
pub trait GoesBack {}

/// Declared by `Self => pop`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not declared to pop",
    note = "add `pop` after `{Self} =>` in its `machine!`"
)]
pub trait Pops {}

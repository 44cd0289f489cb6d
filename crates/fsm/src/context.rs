//! What a hook can reach.

use crate::States;
use crate::declaration::{Layer, Member};

type Beside<S> =
    <<S as Member>::Layer as Layer<<S as crate::declaration::Source>::Machine>>::Beside;

/// What a hook of the state `S` can reach besides the state's own data.
pub struct Context<'a, 'o, S: Member> {
    /// The entity that the machine runs.
    pub owner: &'a mut <S::Machine as States>::Owner<'o>,
    /// The states waiting on the stack.
    pub below: Below<'a, S::Machine>,
    beside: &'a Beside<S>,
}

impl<'a, M: States, S: Member<Machine = M, Layer = M>> Context<'a, '_, S> {
    /// The global state, for an ordinary state to read.
    pub fn global(&self) -> &'a M::Global {
        self.beside
    }
}

impl<'a, M: States, S: Member<Machine = M, Layer = M::Global>> Context<'a, '_, S> {
    /// The current state, for a global state to read.
    pub fn current(&self) -> &'a M {
        self.beside
    }
}

/// The states beneath the current one. Assigning to one replaces it without running a hook.
pub struct Below<'a, M>(&'a mut [Option<M>]);

impl<M> Below<'_, M> {
    /// The states, bottom first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &M> {
        self.0.iter().flatten()
    }

    /// The states, bottom first, to change.
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut M> {
        self.0.iter_mut().flatten()
    }
}

/// A [`Context`] before the state's type is known.
pub struct Parts<'a, 'o, M: States, B> {
    /// The entity that the machine runs.
    pub owner: &'a mut M::Owner<'o>,
    pub(crate) below: &'a mut [Option<M>],
    pub(crate) beside: &'a B,
}

impl<'a, 'o, M: States, B> Parts<'a, 'o, M, B> {
    /// The context for a hook of `S`.
    #[inline]
    pub fn context<S>(self) -> Context<'a, 'o, S>
    where
        S: Member<Machine = M, Layer: Layer<M, Beside = B>>,
    {
        Context { owner: self.owner, below: Below(self.below), beside: self.beside }
    }
}

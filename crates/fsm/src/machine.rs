//! A running machine, and the order in which it calls hooks.

use core::{fmt, iter, mem};

use crate::context::Parts;
use crate::declaration::{Layer, Member};
use crate::next::{Request, Step};
use crate::{Event, Next, Refusal, States};

/// How many changes in a row `enter` hooks may ask for before the chain counts as endless.
const LONGEST_CHAIN: usize = 64;

/// One entity's current, previous and global state, and the states waiting beneath the current one.
pub struct Machine<M: States> {
    current: M,
    previous: Option<M>,
    global: M::Global,
    below: M::Stack,
}

impl<M: States<Global = ()>> Machine<M> {
    /// Starts in `first`, whose `enter` runs now.
    pub fn start<S: Member<Machine = M, Layer = M>>(first: S, owner: &mut M::Owner<'_>) -> Self
    where
        M: From<S>,
    {
        Self::start_in(M::from(first), (), owner)
    }
}

impl<M: States> Machine<M> {
    /// Starts with a global state, or from a value of the enum. The global state enters first.
    pub fn start_in(
        first: impl Into<M>,
        global: impl Into<M::Global>,
        owner: &mut M::Owner<'_>,
    ) -> Self {
        let (current, global) = (first.into(), global.into());
        let mut machine = Self { current, previous: None, global, below: M::EMPTY_STACK };
        let from_global = machine.in_global(owner, Layer::enter);
        let from_current = machine.in_current(owner, Layer::enter);
        machine.follow(from_global.or(from_current), owner);
        machine
    }

    /// Executes the global state and then the current one, and makes the changes they ask for.
    #[inline]
    pub fn update(&mut self, owner: &mut M::Owner<'_>, input: M::Input<'_>) {
        let request = self.in_global(owner, |state, parts| state.execute(parts, input));
        let overruled = !matches!(request.step, Step::Stay);
        self.follow(request, owner);
        if !overruled {
            let request = self.in_current(owner, |state, parts| state.execute(parts, input));
            self.follow(request, owner);
        }
    }

    /// Makes a change from outside the hooks. It must be declared after `_ =>`.
    pub fn apply(&mut self, next: Next<M>, owner: &mut M::Owner<'_>) {
        self.follow(next.into_request(), owner);
    }

    /// The state that executes: the top of the stack.
    pub fn current(&self) -> &M {
        &self.current
    }

    /// The current state, to change its data. Assigning to it runs no hook.
    pub fn current_mut(&mut self) -> &mut M {
        &mut self.current
    }

    /// The state that the last change left.
    pub fn previous(&self) -> Option<&M> {
        self.previous.as_ref()
    }

    /// The global state.
    pub fn global(&self) -> &M::Global {
        &self.global
    }

    /// Every state on the stack, bottom first, ending with the current one.
    pub fn stack(&self) -> impl DoubleEndedIterator<Item = &M> {
        self.below.as_ref().iter().flatten().chain(iter::once(&self.current))
    }

    /// The same as [`stack`](Self::stack), to change their data. Assigning to one runs no hook.
    pub fn stack_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut M> {
        self.below.as_mut().iter_mut().flatten().chain(iter::once(&mut self.current))
    }

    /// Meets a request, and those that it leads to. The first is met in line, where the compiler
    /// can see which one it is.
    #[inline(always)]
    fn follow(&mut self, request: Request<M>, owner: &mut M::Owner<'_>) {
        if !request.is_stay() {
            let request = self.meet(request, owner);
            if !request.is_stay() {
                self.follow_chain(request, owner);
            }
        }
    }

    #[cold]
    fn follow_chain(&mut self, mut request: Request<M>, owner: &mut M::Owner<'_>) {
        for _ in 0..LONGEST_CHAIN {
            request = self.meet(request, owner);
            if request.is_stay() {
                return;
            }
        }
        M::observe(owner, Event::Refused(Refusal::Endless));
    }

    /// Meets one request, and returns what the `enter` hooks ask for in turn.
    #[inline(always)]
    fn meet(&mut self, request: Request<M>, owner: &mut M::Owner<'_>) -> Request<M> {
        let from_global = match request.global {
            Some(global) => {
                self.in_global(owner, Layer::exit);
                self.global = global;
                self.in_global(owner, Layer::enter)
            }
            None => Request::STAY,
        };
        let from_current = self.step(request.step, owner).unwrap_or_else(|refusal| {
            M::observe(owner, Event::Refused(refusal));
            Request::STAY
        });
        from_global.or(from_current)
    }

    #[inline(always)]
    fn step(&mut self, step: Step<M>, owner: &mut M::Owner<'_>) -> Result<Request<M>, Refusal> {
        let next = match step {
            Step::Stay => return Ok(Request::STAY),
            Step::To(next) => next,
            Step::Back => self.previous.take().ok_or(Refusal::NoPrevious)?,
            Step::Reset(next) => {
                while self.pop(owner).is_ok() {}
                next
            }
            Step::Pop => return self.pop(owner).map(|()| Request::STAY),
            Step::Push(next) => {
                let free = self.below.as_mut().iter_mut().find(|slot| slot.is_none());
                let free = free.ok_or(Refusal::StackFull)?;
                *free = Some(mem::replace(&mut self.current, next));
                return Ok(self.in_current(owner, Layer::enter));
            }
        };
        self.in_current(owner, Layer::exit);
        self.previous = Some(mem::replace(&mut self.current, next));
        Ok(self.in_current(owner, Layer::enter))
    }

    fn pop(&mut self, owner: &mut M::Owner<'_>) -> Result<(), Refusal> {
        let top = self.below.as_ref().iter().rposition(Option::is_some);
        let top = top.ok_or(Refusal::StackEmpty)?;
        self.in_current(owner, Layer::exit);
        if let Some(beneath) = self.below.as_mut()[top].take() {
            self.current = beneath;
        }
        Ok(())
    }

    #[inline(always)]
    fn in_current<'o, R>(
        &mut self,
        owner: &mut M::Owner<'o>,
        hook: impl FnOnce(&mut M, Parts<'_, 'o, M, M::Global>) -> R,
    ) -> R {
        hook(&mut self.current, Parts { owner, below: self.below.as_mut(), beside: &self.global })
    }

    #[inline(always)]
    fn in_global<'o, R>(
        &mut self,
        owner: &mut M::Owner<'o>,
        hook: impl FnOnce(&mut M::Global, Parts<'_, 'o, M, M>) -> R,
    ) -> R {
        hook(&mut self.global, Parts { owner, below: self.below.as_mut(), beside: &self.current })
    }
}

impl<M: States> Request<M> {
    /// Both requests, with `self` winning where they differ.
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        let step = if matches!(self.step, Step::Stay) { other.step } else { self.step };
        Self { step, global: self.global.or(other.global) }
    }
}

impl<M: States<Global: Clone, Stack: Clone> + Clone> Clone for Machine<M> {
    fn clone(&self) -> Self {
        Self {
            current: self.current.clone(),
            previous: self.previous.clone(),
            global: self.global.clone(),
            below: self.below.clone(),
        }
    }
}

impl<M: States<Global: Copy, Stack: Copy> + Copy> Copy for Machine<M> {}

impl<M: States<Global: PartialEq> + PartialEq> PartialEq for Machine<M> {
    fn eq(&self, other: &Self) -> bool {
        self.stack().eq(other.stack())
            && self.previous == other.previous
            && self.global == other.global
    }
}

impl<M: States<Global: Eq> + Eq> Eq for Machine<M> {}

impl<M: States<Global: fmt::Debug> + fmt::Debug> fmt::Debug for Machine<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Machine")
            .field("current", &self.current)
            .field("previous", &self.previous)
            .field("global", &self.global)
            .field("below", &self.below.as_ref())
            .finish()
    }
}

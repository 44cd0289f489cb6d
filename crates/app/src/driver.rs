//! The app joined to whatever carries out its effects.

use std::collections::VecDeque;

use crate::view::View;
use crate::{App, Code, Effect, Input, Reply, Request};

/// How another thread reaches the front end's loop, and wakes it.
pub type Mailbox = std::sync::Arc<dyn Fn(Input) + Send + Sync>;

/// The outside world: a clock, files and engines.
pub trait Host {
    /// Milliseconds since some fixed moment.
    fn now(&self) -> u64;

    /// Carries out `effect`. A reply that takes time comes later, as an [`Input::Reply`].
    fn perform(&mut self, effect: Effect) -> Option<Reply>;
}

/// What a front end runs: give it input, draw its view, and then let it [`settle`](Self::settle).
/// Files are written after the screen, so they never delay it.
pub struct Driver {
    app: App,
    host: Box<dyn Host>,
    effects: VecDeque<Effect>,
    request: Option<Request>,
    has_quit: bool,
}

impl Driver {
    /// Joins the two, and does what the app needs before its first frame.
    pub fn new(app: App, host: Box<dyn Host>) -> Self {
        let mut driver =
            Self { app, host, effects: VecDeque::new(), request: None, has_quit: false };
        driver.input(Input::Time);
        driver.settle();
        driver
    }

    /// Gives the app one input.
    pub fn input(&mut self, input: Input) {
        self.effects.extend(self.app.update(self.host.now(), input));
    }

    /// What to draw.
    pub fn view(&self) -> View {
        self.app.view()
    }

    /// Carries out the waiting effects, and says whether the view may have changed.
    pub fn settle(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(effect) = self.effects.pop_front() {
            self.has_quit |= matches!(effect, Effect::Quit);
            if let Effect::Request(request) = effect {
                self.request = Some(request);
            } else if let Some(reply) = self.host.perform(effect) {
                self.input(Input::Reply(reply));
                has_changed = true;
            }
        }
        has_changed
    }

    /// The latest thing that settling has left for the front end to do.
    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Whether the player is holding Control or Alt as a game key. Other keys then make no chord
    /// with it.
    pub fn is_held_for_play(&self, modifier: Code) -> bool {
        self.app.is_held_for_play(modifier)
    }

    /// Whether this key moves a piece just now.
    pub fn is_game_key(&self, code: Code) -> bool {
        self.app.is_game_key(code)
    }

    /// The milliseconds until the app wants an [`Input::Time`], if it wants one at all.
    pub fn timeout(&self) -> Option<u64> {
        self.app.next_deadline().map(|deadline| deadline.saturating_sub(self.host.now()))
    }

    /// The same as [`timeout`](Self::timeout).
    pub fn patience(&self) -> Option<u64> {
        self.timeout()
    }

    /// Whether the program should end.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}

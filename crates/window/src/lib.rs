//! Banmen in a desktop window: events in, a view out. It holds no menu and no rule.
//!
//! The system's libraries are looked for at run time and not linked, so the program starts on a
//! machine that has none. Begin with `window.rs`.

mod clipboard;
mod input_method;
mod keyboard;
mod keys;
mod surface;
mod window;

use std::sync::{Arc, Mutex};

use banmen_app::{Driver, Input, Mailbox};
use banmen_paint::Painter;
use winit::event_loop::EventLoop;

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no X11 or Wayland display, or no library to reach it with.
    #[error("there is no display to open a window on ({0})")]
    NoDisplay(String),
    /// The display refused the window or its pixels.
    #[error("the window failed: {0}")]
    Failed(String),
}

/// Runs the app that `connect` makes until it quits or its window is closed.
pub fn run(painter: Painter, connect: impl FnOnce(Mailbox) -> Driver) -> Result<(), Error> {
    let events = event_loop()?;
    let proxy = Mutex::new(events.create_proxy());
    let mailbox = move |input| _ = proxy.lock().map(|proxy| proxy.send_event(input));
    let mut front = window::Front::new(connect(Arc::new(mailbox)), painter);
    let ran = events.run_app(&mut front).map_err(|error| error.to_string());
    front.close().and(ran).map_err(Error::Failed)
}

/// winit panics where a library that it needs is missing. That is as plain a fault as no display.
fn event_loop() -> Result<EventLoop<Input>, Error> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let built = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    std::panic::set_hook(report);
    match built {
        Ok(Ok(events)) => Ok(events),
        // Its message begins with a place in its own source.
        Ok(Err(error)) => {
            let message = error.to_string();
            let cause = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
            Err(Error::NoDisplay(
                cause.map_or(&*message, |it| it.1).trim_end_matches('.').to_owned(),
            ))
        }
        Err(panic) => Err(Error::NoDisplay(
            panic.downcast::<String>().map_or("a library is missing".into(), |it| *it),
        )),
    }
}

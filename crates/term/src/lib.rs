//! Banmen in a terminal: events in, a view out. It holds no menu and no rule.
//!
//! [`run`] is the loop. `events/` reads the terminal, `draw/` lays a view out in cells, and
//! `writer.rs` sends the cells that have changed.

mod colors;
mod draw;
mod events;
mod grid;
mod screen;
mod tty;
mod writer;

use std::io::{self, IsTerminal};
use std::time::Duration;

use banmen_app::{Code, Driver, Input, Mailbox, Request};
#[cfg(unix)]
use banmen_app::{Key, Stroke};

use events::{Event, Events};
pub use screen::Screen;
use tty::Tty;

/// Why this process cannot draw a game, if it cannot.
pub fn obstacle() -> Option<&'static str> {
    if !io::stdout().is_terminal() || !events::has_keyboard() {
        Some("there is no terminal to draw in")
    } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Some("this terminal cannot draw a game (TERM=dumb)")
    } else {
        None
    }
}

/// Runs the app that `connect` makes until it quits, and leaves the terminal as it was found.
pub fn run(connect: impl FnOnce(Mailbox) -> Driver) -> io::Result<()> {
    let mut events = Events::new()?;
    let mut driver = connect(events.mailbox());
    let outcome = Tty::enter().and_then(|tty| play(&mut driver, &mut events, &tty));
    driver.input(Input::Close);
    driver.settle();
    drop(driver);
    events.end_as_signalled();
    outcome
}

fn play(driver: &mut Driver, events: &mut Events, tty: &Tty) -> io::Result<()> {
    let mut screen = Screen::new(tty::size(), colors::detect());
    loop {
        draw(driver, &mut screen)?;
        let has_changed = driver.settle();
        // A terminal pastes by a key of its own, and cannot be asked to.
        if let Some(Request::Copy(text)) = driver.take_request() {
            tty::send(tty::copying(&text))?;
        }
        if driver.has_quit() {
            return Ok(());
        } else if has_changed {
            continue;
        }
        let arrived = events.wait(driver.patience().map(Duration::from_millis));
        if arrived.is_empty() {
            driver.input(Input::Time);
        }
        for event in arrived {
            match event {
                #[cfg(unix)]
                Event::Input(Input::Key(key, Stroke::Press | Stroke::Tap))
                    if key == Key::ctrl('z') && !driver.is_held_for_play(Code::Control) =>
                {
                    events.ask_to_suspend();
                }
                Event::Input(input) => driver.input(input),
                Event::WithAlt(key, stroke) => {
                    if driver.is_held_for_play(Code::Alt) {
                        driver.input(Input::Key(key, stroke));
                    }
                }
                Event::Mouse(column, row, gesture) => {
                    driver.input(Input::Pointer(screen.target(column, row), gesture));
                }
                Event::Resized => screen.resize(tty::size()),
                Event::Suspend => {
                    driver.input(Input::Interrupted);
                    driver.settle();
                    tty.leave();
                    events.stop();
                    tty.take()?;
                    screen.resize(tty::size());
                }
                Event::Continued => {
                    driver.input(Input::Interrupted);
                    tty.leave();
                    tty.take()?;
                    screen.resize(tty::size());
                }
            }
        }
    }
}

fn draw(driver: &mut Driver, screen: &mut Screen) -> io::Result<()> {
    if driver.has_quit() {
        return Ok(());
    }
    let view = driver.view();
    tty::send(screen.draw(&view))?;
    #[cfg(unix)]
    tty::send(screen.follow_mouse(&view))?;
    if screen.is_too_small() {
        driver.input(Input::Interrupted);
    }
    Ok(())
}

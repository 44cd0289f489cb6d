//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::terminal;

use crate::events::{self, END_REPORTS, START_REPORTS};

/// The alternate screen, no cursor and no wrapping.
const TAKE: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// While this lives, the terminal is ours.
pub(crate) struct Tty(());

impl Tty {
    pub(crate) fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let (report, drawing) = (std::panic::take_hook(), std::thread::current().id());
            // The message of a panic must reach the ordinary screen.
            std::panic::set_hook(Box::new(move |panic| {
                if std::thread::current().id() == drawing {
                    leave();
                }
                report(panic);
            }));
        });
        let tty = Self(());
        tty.take().map(|()| tty)
    }

    pub(crate) fn take(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        events::prepare()?;
        send([TAKE, START_REPORTS].concat())
    }

    pub(crate) fn leave(&self) {
        leave();
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        leave();
    }
}

/// A terminal that has vanished needs no tidying, so failures are of no interest.
fn leave() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        _ = send([END_REPORTS, LEAVE].concat());
        _ = terminal::disable_raw_mode();
    }
}

/// What puts `text` on the terminal's clipboard: OSC 52. A terminal that refuses does not say so.
pub(crate) fn copying(text: &str) -> String {
    format!("\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(text))
}

pub(crate) fn send(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = output();
    out.write_all(bytes.as_ref()).and_then(|()| out.flush())
}

/// Standard output without its line buffer, which would split a large frame into two writes.
#[cfg(unix)]
fn output() -> impl Write {
    struct Unbuffered(io::Stdout);
    impl Write for Unbuffered {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(rustix::io::write(&self.0, bytes)?)
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    Unbuffered(io::stdout())
}

#[cfg(not(unix))]
fn output() -> impl Write {
    io::stdout()
}

/// Columns and rows. A terminal that does not know its size is taken to have the usual one.
pub(crate) fn size() -> (u16, u16) {
    terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
}

#[test]
fn copied_text_travels_as_base64_so_that_it_can_hold_anything() {
    assert_eq!(copying("碁\x07\n"), "\x1b]52;c;56KBBwo=\x1b\\");
}

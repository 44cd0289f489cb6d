//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal;

/// The alternate screen, no cursor, no wrapping; reports of buttons and drags, of focus and of
/// pastes; every key event by the kitty protocol, and a query of that protocol. Nothing waits for
/// the answer: it arrives among the keys, or never.
const TAKE: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?2004h\
                    \x1b[>31u\x1b[?u";
const LEAVE: &str = "\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[0m\x1b[?7h\
                     \x1b[?25h\x1b[?1049l";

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
        crate::events::prepare()?;
        send(TAKE)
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
        _ = send(LEAVE);
        _ = terminal::disable_raw_mode();
    }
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

//! One `poll` for keys, signals and engines' answers, so that the process sleeps until one comes.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use banmen_app::{Input, Mailbox};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::{flag, low_level};

use super::Event;
use super::parser::Parser;

/// Reports of buttons and drags, of focus and of pastes; every key event by the kitty protocol, and
/// a query of that protocol. Nothing waits for the answer: it arrives among the keys, or never.
pub(crate) const START_REPORTS: &str =
    "\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?2004h\x1b[>31u\x1b[?u";
pub(crate) const END_REPORTS: &str =
    "\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1002l";

/// The keyboard, even when standard input has brought a file.
fn keyboard() -> io::Result<File> {
    if io::stdin().is_terminal() {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    } else {
        File::open("/dev/tty")
    }
}

pub(crate) fn has_keyboard() -> bool {
    keyboard().is_ok()
}

pub(crate) fn prepare() -> io::Result<()> {
    Ok(())
}

pub(crate) struct Events {
    keyboard: File,
    parser: Parser,
    last_read: Instant,
    /// A byte on this ends the wait.
    bell: UnixStream,
    ringer: Arc<UnixStream>,
    mail: (mpsc::Sender<Input>, mpsc::Receiver<Input>),
    /// The signal that asked the process to end, or 0.
    ending: Arc<AtomicUsize>,
    /// Whether a resize, a request to stop, and a continuation have been signalled.
    signalled: [Arc<AtomicBool>; 3],
}

impl Events {
    pub(crate) fn new() -> io::Result<Self> {
        let (bell, ringer) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        ringer.set_nonblocking(true)?;
        let (ending, signalled) = (Arc::default(), <[Arc<AtomicBool>; 3]>::default());
        for signal in [SIGTERM, SIGHUP, SIGINT, SIGQUIT] {
            flag::register_usize(signal, Arc::clone(&ending), signal as usize)?;
        }
        for (signal, is_set) in [SIGWINCH, SIGTSTP, SIGCONT].into_iter().zip(&signalled) {
            flag::register(signal, Arc::clone(is_set))?;
        }
        for signal in [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT] {
            low_level::pipe::register(signal, ringer.try_clone()?)?;
        }
        let (keyboard, parser, last_read) = (keyboard()?, Parser::default(), Instant::now());
        let (ringer, mail) = (Arc::new(ringer), mpsc::channel());
        Ok(Self { keyboard, parser, last_read, bell, ringer, mail, ending, signalled })
    }

    pub(crate) fn mailbox(&self) -> Mailbox {
        let (sender, ringer) = (self.mail.0.clone(), Arc::clone(&self.ringer));
        Arc::new(move |input| {
            _ = sender.send(input);
            _ = ringer.as_ref().write(&[0]);
        })
    }

    /// Sleeps until something comes or `patience` runs out.
    pub(crate) fn wait(&mut self, patience: Option<Duration>) -> Vec<Event> {
        let unfinished =
            self.parser.patience().map(|it| it.saturating_sub(self.last_read.elapsed()));
        let timeout =
            patience.into_iter().chain(unfinished).min().and_then(|it| it.try_into().ok());
        let mut sources =
            [PollFd::new(&self.keyboard, PollFlags::IN), PollFd::new(&self.bell, PollFlags::IN)];
        // An error is an interruption by a signal, whose flag is read below.
        _ = poll(&mut sources, timeout.as_ref());
        let [has_keys, has_rung] = sources.map(|source| !source.revents().is_empty());
        let mut events = Vec::new();
        if has_rung {
            _ = self.bell.read(&mut [0; 256]);
        }
        let flagged = self.signalled.iter().zip([Event::Resized, Event::Suspend, Event::Continued]);
        events.extend(flagged.filter(|(it, _)| it.swap(false, Ordering::SeqCst)).map(|it| it.1));
        events.extend(self.mail.1.try_iter().map(Event::Input));
        if has_keys {
            self.read_keys(&mut events);
        } else if self.parser.patience().is_some_and(|it| it <= self.last_read.elapsed()) {
            self.parser.give_up(&mut events);
        }
        events.extend(
            (self.ending.load(Ordering::SeqCst) != 0).then_some(Event::Input(Input::Close)),
        );
        events
    }

    /// Does as the terminal would for Ctrl-Z: a script that started us must stop too.
    pub(crate) fn ask_to_suspend(&self) {
        _ = kill_current_process_group(Signal::TSTP);
    }

    /// Stops the process until the shell's `fg`.
    pub(crate) fn stop(&self) {
        _ = low_level::emulate_default_handler(SIGTSTP);
        self.signalled[1..].iter().for_each(|it| it.store(false, Ordering::SeqCst));
    }

    /// If a signal asked the process to end, ends it by that signal, as its sender expects.
    pub(crate) fn end_as_signalled(self) {
        // The release of the last key would otherwise reach the shell.
        _ = rustix::termios::tcflush(&self.keyboard, rustix::termios::QueueSelector::IFlush);
        if let signal @ 1.. = self.ending.load(Ordering::SeqCst) {
            _ = low_level::emulate_default_handler(signal as i32);
        }
    }

    fn read_keys(&mut self, events: &mut Vec<Event>) {
        let mut bytes = [0; 4096];
        match self.keyboard.read(&mut bytes) {
            Ok(length @ 1..) => self.parser.feed(&bytes[..length], events),
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock
                ) => {}
            _ => events.push(Event::Input(Input::Close)),
        }
        self.last_read = Instant::now();
    }
}

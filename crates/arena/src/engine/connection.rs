//! Lines to and from a child, with a deadline on each.

use std::io::{ErrorKind, Write};
use std::process::ChildStderr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use banmen_language::{Message, msg};
use banmen_sheet::limits;

use super::lines::{Cutter, Lines};
use super::process::Process;
use super::transcript::{Transcript, Voice};
use super::usage::{self, Usage};
use super::{Fault, command};

/// How soon a stop is noticed.
const POLL: Duration = Duration::from_millis(20);
/// How long an engine that is ending gets to finish.
const FAREWELL: Duration = Duration::from_millis(300);

/// A stop flag that is never set.
pub(crate) static NEVER: AtomicBool = AtomicBool::new(false);

/// How long we will wait for something.
#[derive(Clone, Copy)]
pub(crate) struct Wait<'a> {
    since: Instant,
    limit: Duration,
    stop: &'a AtomicBool,
}

impl<'a> Wait<'a> {
    pub(crate) fn new(limit: Duration, stop: &'a AtomicBool) -> Self {
        Self { since: Instant::now(), limit, stop }
    }

    pub(crate) fn is_stopped(self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// How long to sleep before looking again, unless the wait is over.
    pub(crate) fn slice(self) -> Option<Duration> {
        self.limit
            .checked_sub(self.since.elapsed())
            .filter(|_| !self.is_stopped())
            .map(|left| left.min(POLL))
    }
}

pub(crate) struct Connection {
    process: Process,
    lines: Lines,
    errors: JoinHandle<()>,
    transcript: Arc<Mutex<Transcript>>,
}

impl Connection {
    pub(crate) fn open(command: &str) -> Result<Self, Fault> {
        let command = command::parse(command)?;
        let program = command.get_program().display().to_string();
        let cannot = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound => Fault::new(msg!("fault-no-program", program = &program)),
            _ => Fault::new(msg!(
                "fault-cannot-start",
                program = &program,
                error = error.to_string()
            )),
        };
        let mut process = Process::spawn(command).map_err(cannot)?;
        let transcript = Arc::<Mutex<Transcript>>::default();
        let (output, errors) =
            process.child.stdout.take().zip(process.child.stderr.take()).expect("both are piped");
        let lines = Lines::new(output).map_err(cannot)?;
        let errors = drain(errors, Arc::clone(&transcript)).map_err(cannot)?;
        Ok(Self { process, lines, errors, transcript })
    }

    /// Sends `text` and a line end. An engine that has gone is noticed when its answer is read.
    pub(crate) fn send(&mut self, text: &str, wait: Wait) -> Result<(), Fault> {
        lock(&self.transcript).add(Voice::Ours, text);
        let line = format!("{text}\n");
        let mut left = line.as_bytes();
        while let Some(input) = self.process.child.stdin.as_mut().filter(|_| !left.is_empty()) {
            match input.write(left) {
                Ok(written) => left = &left[written..],
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
                {
                    thread::sleep(
                        wait.slice().ok_or_else(|| self.fault(msg!("fault-not-reading")))?,
                    );
                }
                Err(_) => break,
            }
        }
        Ok(())
    }

    /// The next line, without its end. `awaited` names what it should answer.
    pub(crate) fn receive(&mut self, awaited: &str, wait: Wait) -> Result<String, Fault> {
        while let Some(slice) = wait.slice() {
            if let Some(line) = self.line_within(slice, awaited)? {
                return Ok(line);
            }
        }
        let seconds = wait.limit.as_millis() as f64 / 1000.0;
        let late = || self.fault(msg!("fault-late", awaited = awaited, seconds = seconds));
        Err(if wait.is_stopped() { Fault::new(msg!("fault-interrupted")) } else { late() })
    }

    /// The next line, if it comes in a moment.
    pub(crate) fn poll(&mut self, awaited: &str) -> Result<Option<String>, Fault> {
        self.line_within(POLL, awaited)
    }

    fn line_within(&mut self, time: Duration, awaited: &str) -> Result<Option<String>, Fault> {
        match self.lines.next(time).inspect(|it| lock(&self.transcript).add(Voice::Output, it)) {
            Ok(line) if line.len() >= limits::REPLY_BYTES => {
                Err(self.fault(msg!("fault-endless-line")))
            }
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                let status = self.close().map_or(String::new(), |status| format!(" ({status})"));
                Err(self.fault(msg!("fault-ended", status = status, awaited = awaited)))
            }
        }
    }

    /// Whether it ends by itself, or at least closes its output, before the wait is over.
    pub(crate) fn ends(&mut self, wait: Wait) -> bool {
        let mut slices = std::iter::from_fn(|| wait.slice());
        slices.any(|slice| self.lines.next(slice) == Err(RecvTimeoutError::Disconnected))
    }

    pub(crate) fn fault(&self, why: impl Into<Message>) -> Fault {
        Fault { last_words: lock(&self.transcript).last_words(), ..Fault::new(why) }
    }

    pub(crate) fn take_transcript(&self) -> String {
        lock(&self.transcript).take()
    }

    pub(crate) fn usage(&self) -> Option<Usage> {
        usage::of(self.process.child.id())
    }

    pub(crate) fn pause(&self, is_paused: bool) {
        self.process.pause(is_paused);
    }

    /// Sends a last line, and gives it a moment to act on that.
    pub(crate) fn dismiss(&mut self, line: &str) {
        self.pause(false);
        _ = self.send(line, Wait::new(Duration::ZERO, &NEVER));
        self.close();
    }

    /// Lets it finish its last words, and then makes sure that it has ended.
    fn close(&mut self) -> Option<std::process::ExitStatus> {
        self.process.child.stdin = None;
        let since = Instant::now();
        while !self.errors.is_finished() && since.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(1));
        }
        self.process.kill()
    }
}

fn lock(transcript: &Mutex<Transcript>) -> MutexGuard<'_, Transcript> {
    transcript.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps standard error empty, so that the engine never waits for it to be read.
fn drain(
    errors: ChildStderr,
    transcript: Arc<Mutex<Transcript>>,
) -> std::io::Result<JoinHandle<()>> {
    thread::Builder::new().spawn(move || {
        let mut cutter = Cutter::new(errors);
        while let Ok(Some(line)) = cutter.next() {
            lock(&transcript).add(Voice::Errors, &line);
        }
    })
}

//! A child's output as lines, with a limit on how long to wait for each.

use std::io::{self, BufRead, BufReader, Read};
use std::process::ChildStdout;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use banmen_sheet::limits;

/// Cuts a pipe into lines. One that is too long is cut at the limit.
pub(super) struct Cutter<R> {
    pipe: BufReader<R>,
    /// The beginning of a line whose end has not come.
    pending: Vec<u8>,
}

impl<R: Read> Cutter<R> {
    pub(super) fn new(pipe: R) -> Self {
        Self { pipe: BufReader::new(pipe), pending: Vec::new() }
    }

    /// The next line, without its end. There is none once the pipe has closed.
    pub(super) fn next(&mut self) -> io::Result<Option<String>> {
        let room = limits::REPLY_BYTES - self.pending.len();
        self.pipe.by_ref().take(room as u64).read_until(b'\n', &mut self.pending)?;
        let line = String::from_utf8_lossy(&self.pending).trim_end_matches(['\r', '\n']).to_owned();
        let is_line = !self.pending.is_empty();
        self.pending.clear();
        Ok(is_line.then_some(line))
    }
}

/// It reads on the caller's thread, because waking another would double the cost of a quick answer.
#[cfg(unix)]
pub(super) struct Lines(Cutter<ChildStdout>);

#[cfg(unix)]
impl Lines {
    pub(super) fn new(pipe: ChildStdout) -> io::Result<Self> {
        rustix::fs::fcntl_setfl(&pipe, rustix::fs::OFlags::NONBLOCK)?;
        Ok(Self(Cutter::new(pipe)))
    }

    /// It may give up early, when only part of a line has come.
    pub(super) fn next(&mut self, timeout: Duration) -> Result<String, RecvTimeoutError> {
        use rustix::event::{PollFd, PollFlags, poll};

        if self.0.pipe.buffer().is_empty() {
            _ = poll(
                &mut [PollFd::new(self.0.pipe.get_ref(), PollFlags::IN)],
                timeout.try_into().ok().as_ref(),
            );
        }
        match self.0.next() {
            Ok(Some(line)) => Ok(line),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                Err(RecvTimeoutError::Timeout)
            }
            Ok(None) | Err(_) => Err(RecvTimeoutError::Disconnected),
        }
    }
}

#[cfg(not(unix))]
pub(super) struct Lines(std::sync::mpsc::Receiver<String>);

#[cfg(not(unix))]
impl Lines {
    pub(super) fn new(pipe: ChildStdout) -> io::Result<Self> {
        let (mut cutter, (sender, lines)) = (Cutter::new(pipe), std::sync::mpsc::sync_channel(1));
        let pass_on = move || {
            while let Ok(Some(line)) = cutter.next()
                && sender.send(line).is_ok()
            {}
        };
        std::thread::Builder::new().spawn(pass_on).map(|_| Self(lines))
    }

    pub(super) fn next(&mut self, timeout: Duration) -> Result<String, RecvTimeoutError> {
        self.0.recv_timeout(timeout)
    }
}

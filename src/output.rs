//! Results, messages and the exit status.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use banmen_language::Message;
use banmen_sheet::text::plain;

use crate::speech::{self, tr};

/// The most notes that are worth reading.
const NOTES: usize = 10;

/// The `--format` of a command that prints either a report or its figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Report {
    #[default]
    Text,
    Json,
}

/// An error that the command line is to blame for.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct BadFlag(pub(crate) String);

/// Writes a result to standard output, as it is.
pub(crate) fn print(result: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(result.as_ref()).and_then(|()| out.flush())
}

/// Writes a message to standard error. Whatever it quotes cannot drive the terminal.
pub(crate) fn tell(message: impl Display) {
    let lines: Vec<String> = message.to_string().lines().map(plain).collect();
    // With standard error gone there is nobody left to tell.
    _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

pub(crate) fn notes<T: Into<Message>>(notes: impl IntoIterator<Item = T>) {
    let mut notes = notes.into_iter().map(Into::<Message>::into);
    notes.by_ref().take(NOTES).for_each(|note| tell(tr!("note", note = note)));
    if let more @ 1.. = notes.count() {
        tell(tr!("more-notes", count = more));
    }
}

/// Reports how a command went: 0 done, 1 bad input or a failed job, 2 a bad flag.
pub(crate) fn finish(result: Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("banmen: {}", speech::describe(&error)));
    let is_in_flag = error.downcast_ref().is_some_and(banmen_sheet::Error::is_in_flag);
    ExitCode::from(if is_in_flag || error.is::<BadFlag>() { 2 } else { 1 })
}

/// Makes a write beyond `ulimit -f` an error like a full disk, rather than the end of the process.
pub(crate) fn survive_size_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

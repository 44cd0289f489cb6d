//! Reading commands, either as they are needed or ahead on a thread.

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use banmen_sheet::limits;

pub(super) struct Line {
    pub text: String,
    pub is_too_long: bool,
}

pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    if input.take(limits::LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    let is_cut = line.len() == limits::LINE_BYTES && !line.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    let is_too_long = is_cut && !line.contains(&b'#');
    Ok(Some(Line { text: String::from_utf8_lossy(&line).into_owned(), is_too_long }))
}

/// A thread that reads one line ahead, so that a search can tell when to stop.
pub(super) struct Ahead {
    /// Set once the next line, or the end of the input, has arrived.
    pub is_waiting: Arc<AtomicBool>,
    lines: mpsc::Receiver<io::Result<Option<Line>>>,
    taken: mpsc::Sender<()>,
}

impl Ahead {
    pub(super) fn start(mut input: impl BufRead + Send + 'static) -> io::Result<Ahead> {
        let ((sender, lines), (taken, go_on)) = (mpsc::channel(), mpsc::channel());
        let is_waiting = Arc::new(AtomicBool::new(false));
        let flag = is_waiting.clone();
        std::thread::Builder::new().spawn(move || {
            loop {
                let line = read(&mut input);
                let is_last = !matches!(line, Ok(Some(_)));
                flag.store(true, Ordering::Relaxed);
                // Waiting until the flag is cleared keeps the next line from being missed.
                if sender.send(line).is_err() || is_last || go_on.recv().is_err() {
                    return;
                }
            }
        })?;
        Ok(Ahead { is_waiting, lines, taken })
    }

    pub(super) fn next(&self) -> io::Result<Option<Line>> {
        let line = self.lines.recv().unwrap_or(Ok(None));
        self.is_waiting.store(false, Ordering::Relaxed);
        _ = self.taken.send(());
        line
    }
}

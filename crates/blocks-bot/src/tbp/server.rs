//! The built-in bot behind the protocol. It thinks whenever no message is waiting.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use banmen_blocks::Rules;
use banmen_sheet::limits;

use super::player::Player;
use super::{Malformed, Reply, Request};
use crate::bot::Bot;
use crate::moves::{MoveSet, Moves};
use crate::well;

/// A `new_piece` usually follows a `play` within this time, and would waste a search that had begun.
const NEW_PIECE_WAIT: Duration = Duration::from_millis(2);

/// Plays until `quit` or the end of `input`. A line that makes no sense goes to `complain`, and is otherwise ignored.
///
/// It plays `modern` with no half turns, which is what a front end expects unless it is told otherwise.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    threads: usize,
    seed: u64,
    complain: impl FnMut(&Malformed),
) -> io::Result<()> {
    run(well::modern().clone(), input, output, threads, seed, complain)
}

/// The same as [`serve`] under `rules`, with every move that they have. The protocol cannot name them.
///
/// Rules that the engine cannot take are an error of the kind [`Unsupported`](io::ErrorKind::Unsupported).
pub fn serve_under(
    rules: &Rules,
    input: impl BufRead + Send + 'static,
    output: impl Write,
    threads: usize,
    seed: u64,
    complain: impl FnMut(&Malformed),
) -> io::Result<()> {
    let moves = Moves::new(rules, MoveSet::ALL)
        .map_err(|why| io::Error::new(io::ErrorKind::Unsupported, why))?;
    run(moves, input, output, threads, seed, complain)
}

fn run(
    moves: Moves,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
    threads: usize,
    seed: u64,
    mut complain: impl FnMut(&Malformed),
) -> io::Result<()> {
    let mut say = |reply: Reply| {
        output.write_all(format!("{reply}\n").as_bytes()).and_then(|()| output.flush())
    };
    say(Reply::Info("Banmen".into(), env!("CARGO_PKG_VERSION").into()))?;
    let (waiting, requests) = listen(input);
    let is_wanted = || waiting.load(Ordering::Relaxed) > 0;
    let mut player = Player::new(Bot::with_threads(seed, threads), moves);
    let mut early = None;
    loop {
        while !is_wanted() && player.can_improve() {
            player.improve(&is_wanted);
        }
        let Some(request) = early.take().or_else(|| requests.recv().ok()) else { return Ok(()) };
        waiting.fetch_sub(1, Ordering::Relaxed);
        match request {
            Ok(Request::Rules) => say(Reply::Ready)?,
            Ok(Request::Start(start)) => player.start(start),
            Ok(Request::Suggest) => say(player.suggest())?,
            Ok(Request::Play(placed, spin)) => {
                player.play(placed, spin).unwrap_or_else(|malformed| complain(&malformed));
                early = requests.recv_timeout(NEW_PIECE_WAIT).ok();
            }
            Ok(Request::NewPiece(piece)) => player.new_piece(piece),
            Ok(Request::Stop) => player.stop(),
            Ok(Request::Quit) => return Ok(()),
            Ok(Request::Unknown) => {}
            Err(malformed) => complain(&malformed),
        }
    }
}

/// Reads requests on another thread, and counts those that wait. The end of the input is a `quit`.
fn listen(
    mut input: impl BufRead + Send + 'static,
) -> (Arc<AtomicUsize>, mpsc::Receiver<Result<Request, Malformed>>) {
    let waiting = Arc::new(AtomicUsize::new(0));
    let (sender, requests) = mpsc::sync_channel(64);
    let counter = Arc::clone(&waiting);
    thread::spawn(move || {
        let mut line = Vec::new();
        loop {
            line.clear();
            let request = match input
                .by_ref()
                .take(limits::LINE_BYTES as u64)
                .read_until(b'\n', &mut line)
            {
                Ok(0) | Err(_) => Ok(Request::Quit),
                Ok(limits::LINE_BYTES) if !line.ends_with(b"\n") => {
                    _ = input.skip_until(b'\n');
                    Err(Malformed(format!("a line is longer than {} bytes", limits::LINE_BYTES)))
                }
                Ok(_) if line.trim_ascii().is_empty() => continue,
                Ok(_) => String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').parse(),
            };
            let is_last = request == Ok(Request::Quit);
            counter.fetch_add(1, Ordering::Relaxed);
            if sender.send(request).is_err() || is_last {
                return;
            }
        }
    });
    (waiting, requests)
}

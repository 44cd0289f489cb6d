//! Perfect clears in a real game: whether one is still on, and one played out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use banmen_blocks::{Action, Board, Game, Mode, Piece, Placed, Spin, Step};

use super::{Error, Puzzle, Search};
use crate::route::{Move, route};
use crate::well::Unsupported;

/// Nobody waits longer than this for a hint.
const LONGEST: Duration = Duration::from_secs(2);

/// A solution shows a piece this often, so that it can be watched.
const PIECE_MS: u64 = 1000;

/// The answer to "is a perfect clear still on?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// Yes.
    On {
        /// The next placement. Its actions are empty if the piece in play has already gone past it.
        next: Move,
        /// The placements that it takes, that one included.
        pieces: usize,
    },
    /// Not in four lines, nor in the fewest that a higher stack allows.
    Off,
    /// The search was stopped, or took more than two seconds.
    Unknown,
}

/// Looks for a perfect clear with the pieces that will really come, shown or not.
pub fn prospect(game: &Game, stop: &AtomicBool) -> Result<Prospect, Unsupported> {
    let deadline = Instant::now() + LONGEST;
    let search = Search {
        stop: &|| stop.load(Ordering::Relaxed) || Instant::now() > deadline,
        ..Search::new(1)
    };
    let solution = Puzzle::new(game, None, true).and_then(|puzzle| {
        puzzle.solve(&coming(game, puzzle.pieces(puzzle.lines) + 1).unwrap_or_default(), &search)
    });
    match solution {
        Ok(Some(placements)) => {
            let (placed, spin) = (placements[0], Spin::None);
            let next =
                route(game, placed, spin).unwrap_or(Move { placed, spin, actions: Vec::new() });
            Ok(Prospect::On { next, pieces: placements.len() })
        }
        Err(Error::Unsupported(why)) => Err(why),
        Err(Error::Stopped) => Ok(Prospect::Unknown),
        Ok(None) | Err(_) => Ok(Prospect::Off),
    }
}

/// A game that starts from the position of `game` with `queue`, and has made `placements`.
///
/// It is `None` if one of them cannot be reached, which is never so for those of [`Puzzle::solve`].
pub fn played(game: &Game, queue: &[Piece], placements: &[Placed]) -> Option<Game> {
    let mut setup = game.position();
    (setup.queue, setup.piece, setup.mode, setup.goal) =
        (queue.to_vec(), None, Mode::Practice, None);
    setup.gravity = None;
    setup.board.clear_rows();
    let mut game = Game::new(setup).ok()?;
    for &placed in placements {
        game.wait(PIECE_MS);
        route(&game, placed, Spin::None)?.actions.into_iter().for_each(|action| game.play(action));
    }
    Some(game)
}

/// The piece in play and those after it, found by dropping them into a copy of the game.
fn coming(game: &Game, count: usize) -> Option<Vec<Piece>> {
    game.piece()?;
    let mut setup = game.position();
    (setup.mode, setup.goal) = (Mode::Practice, None);
    let mut copy = Game::new(setup).ok()?;
    let next = |_| {
        let piece = copy.piece()?.piece;
        copy.take(Step::Board(Board::new(game.width()))).ok()?;
        copy.play(Action::Drop);
        Some(piece)
    };
    (0..count).map(next).collect()
}

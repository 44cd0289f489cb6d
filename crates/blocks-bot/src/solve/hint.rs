//! Perfect clears in a real game: whether one is still on, and one played out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banmen_blocks::{Action, Board, Game, Goal, Mode, Piece, Placed, Spin, Step};
use web_time::Instant;

use super::{Build, Error, Puzzle, Search, Terms};
use crate::moves::MoveSet;
use crate::route::{Move, Routes, route};
use crate::well::{self, Unsupported};

/// Nobody is expected to see a perfect clear from a higher stack.
const LOW_STACK: usize = 6;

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
    let solution = players_puzzle(game).and_then(|puzzle| {
        puzzle.solve(&coming(game, puzzle.pieces(puzzle.lines) + 1).unwrap_or_default(), &search)
    });
    match solution {
        Ok(Some(placements)) => {
            Ok(Prospect::On { next: way_to(game, placements[0]), pieces: placements.len() })
        }
        Err(Error::Unsupported(why)) => Err(why),
        Err(Error::Stopped) => Ok(Prospect::Unknown),
        Ok(None) | Err(_) => Ok(Prospect::Off),
    }
}

/// The first placement of a perfect clear that needs only the pieces in sight, if there is one.
pub(crate) fn clear_in_sight(game: &Game) -> Option<Placed> {
    let puzzle = players_puzzle(game).ok().filter(|_| game.board().stack_height() <= LOW_STACK)?;
    puzzle.solve(&well::visible(game), &Search::new(1)).ok()??.first().copied()
}

/// A perfect clear from where `game` stands, with every move that its player has.
pub(super) fn players_puzzle(game: &Game) -> Result<Puzzle, Error> {
    Puzzle::under(Terms::new(game, MoveSet::ALL, true)?, game.board(), None)
}

/// It has no actions if the piece in play has already gone past `placed`.
pub(super) fn way_to(game: &Game, placed: Placed) -> Move {
    let spin = Spin::None;
    route(game, placed, spin).unwrap_or(Move { placed, spin, actions: Vec::new() })
}

/// A game that starts from the position of `game` with `queue`, and has made `placements`.
///
/// It is `None` if one of them cannot be reached, which is never so for those of [`Puzzle::solve`].
pub fn played(game: &Game, queue: &[Piece], placements: &[Placed]) -> Option<Game> {
    Terms::new(game, MoveSet::ALL, true).ok()?.played(game, queue, placements)
}

impl Terms {
    /// The same as [`played`], with only the moves of these terms.
    pub fn played(&self, game: &Game, queue: &[Piece], placements: &[Placed]) -> Option<Game> {
        self.with_spins(game, queue, placements.iter().map(|&placed| (placed, Spin::None)))
    }

    /// The same for `build`, in an order that suits `queue` and meets `goal`, if there is one.
    pub fn built(
        &self,
        game: &Game,
        queue: &[Piece],
        build: &Build,
        goal: Option<Goal>,
    ) -> Option<Game> {
        let order = self.order(build, goal, &queue.into())?;
        self.with_spins(game, queue, order.into_iter().map(|spot| (spot.placed(), spot.spin)))
    }

    fn with_spins(
        &self,
        game: &Game,
        queue: &[Piece],
        placements: impl Iterator<Item = (Placed, Spin)>,
    ) -> Option<Game> {
        let mut setup = game.position();
        (setup.queue, setup.piece, setup.mode, setup.goal) =
            (queue.to_vec(), None, Mode::Practice, None);
        setup.gravity = None;
        setup.board.clear_rows();
        let mut game = Game::new(setup).ok()?;
        let all = self.moves.set();
        for (placed, spin) in placements {
            game.wait(PIECE_MS);
            while game.is_clearing() {
                game.wait(PIECE_MS);
            }
            if game.piece()?.piece != placed.piece {
                game.play(Action::Hold);
            }
            let by = |set| Routes::at_hand(&game, set, placed.piece)?.to(placed, spin);
            let plain = by(MoveSet { half_turns: false, ..all }).filter(|it| it.spin >= spin);
            plain.or_else(|| by(all))?.actions.into_iter().for_each(|action| game.play(action));
        }
        Some(game)
    }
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
        while copy.is_clearing() {
            copy.wait(PIECE_MS);
        }
        Some(piece)
    };
    (0..count).map(next).collect()
}

//! From the app's time to a block game's: countdowns, pauses, and when to wake.

use banmen_blocks::{Game, Mode, Rule};
use banmen_sheet::limits;

use crate::session::Manner;
use crate::view::Well;

/// A countdown is three beats of this length.
const BEAT_MS: u64 = 500;
/// A clock that shows milliseconds is redrawn this often. It is prime, so that every digit runs.
const TICK_MS: u64 = 47;

/// What a game waits for before its clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Waiting {
    Nothing,
    /// This many more milliseconds.
    Countdown(u64),
    Player,
    /// For both players of a room to be there.
    Room,
}

pub(super) struct Clock {
    waiting: Waiting,
    is_paused: bool,
    /// The app's time when it was last read, unless it has been paused since.
    read_at: Option<u64>,
}

impl Clock {
    pub(super) fn new(game: &Game, manner: Manner) -> Self {
        let is_falling = manner.continues && game.gravity() != Some(0);
        let waiting = match (game.rule(), game.mode()) {
            _ if !manner.is_live || game.ending().is_some() => Waiting::Nothing,
            (_, Mode::Watch) => Waiting::Nothing,
            (Rule::Classic, mode) if mode != Mode::Versus => Waiting::Player,
            (_, mode) if game.course().is_timed() || mode == Mode::Versus || is_falling => {
                Waiting::Countdown(3 * BEAT_MS)
            }
            _ => Waiting::Nothing,
        };
        Self { waiting, is_paused: false, read_at: None }
    }

    /// The game time that has passed since it was last read, if the game is running.
    pub(super) fn read(&mut self, now: u64) -> Option<u64> {
        if self.is_paused {
            return None;
        }
        let ms = self.read_at.replace(now).map_or(0, |last| now.saturating_sub(last));
        match self.waiting {
            Waiting::Nothing => Some(ms),
            Waiting::Player | Waiting::Room => None,
            Waiting::Countdown(left) if left > ms => {
                self.waiting = Waiting::Countdown(left - ms);
                None
            }
            Waiting::Countdown(left) => {
                self.waiting = Waiting::Nothing;
                Some(ms - left)
            }
        }
    }

    pub(super) fn start(&mut self) {
        if self.waiting == Waiting::Player {
            self.waiting = Waiting::Nothing;
        }
    }

    /// Waits for a room, and says whether it was not already.
    pub(super) fn hold(&mut self) -> bool {
        std::mem::replace(&mut self.waiting, Waiting::Room) != Waiting::Room
    }

    /// Goes on after `ms`, if it waits for a room.
    pub(super) fn count_down(&mut self, ms: u64) {
        if self.waiting == Waiting::Room {
            self.waiting = Waiting::Countdown(ms);
        }
    }

    pub(super) fn pause(&mut self) {
        (self.is_paused, self.read_at) = (true, None);
    }

    pub(super) fn resume(&mut self) {
        self.is_paused = false;
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn waiting(&self) -> Waiting {
        self.waiting
    }

    /// The number that a countdown shows.
    pub(super) fn beats_left(&self) -> Option<u64> {
        if let Waiting::Countdown(left) = self.waiting {
            Some(left.div_ceil(BEAT_MS))
        } else {
            None
        }
    }

    /// The app's time at which `game` next looks different. `bots` is when one next moves, in game time.
    pub(super) fn deadline(&self, game: &Game, bots: Option<u64>, is_smooth: bool) -> Option<u64> {
        let (read_at, now) = (self.read_at?, game.now());
        match self.waiting {
            Waiting::Player | Waiting::Room => return None,
            Waiting::Countdown(left) => return Some(read_at + (left - 1) % BEAT_MS + 1),
            Waiting::Nothing => {}
        }
        let shows_seconds = game.rules().is_guideline() && game.gravity() != Some(0);
        let tick =
            if game.course().is_timed() { Some(TICK_MS) } else { shows_seconds.then_some(1000) };
        let tick = tick.map(|tick| now + tick - now % tick);
        let times = [game.deadline(), Well::next_effect(game, is_smooth), tick, bots];
        let next = times.into_iter().flatten().min().filter(|_| now < limits::GAME_MS)?;
        Some(read_at + next.saturating_sub(now))
    }
}

//! Telling a Go engine of its clock, in the best words that it knows.

use std::sync::atomic::AtomicBool;

use banmen_go::{Game, TimeControl};

use super::{Fault, GoEngine, Wait};

/// A period with no stones to play in it.
const NO_LIMIT: &str = "time_settings 0 1 0";

/// The clock that an engine has been told of.
#[derive(Clone, Copy, Default)]
pub(super) struct Timing {
    control: Option<TimeControl>,
    /// Whether it took a command that is better than `time_settings`.
    knows_kind: bool,
}

impl GoEngine {
    /// Tells it the game's clock, and what the player to move has left. An engine that knows no
    /// clock may refuse, but it is held to the time all the same.
    pub(crate) fn tell_time(&mut self, game: &Game, stop: &AtomicBool) -> Result<(), Fault> {
        let (control, wait) = (game.settings.clock, Wait::new(self.patience, stop));
        if self.timing.control != control {
            let knows_kind = match control.and_then(extension) {
                Some(command) => self.ask(&command, wait)?.is_ok(),
                None => false,
            };
            if !knows_kind {
                _ = self.ask(&control.map_or(NO_LIMIT.to_owned(), standard), wait)?;
            }
            self.timing = Timing { control, knows_kind };
        }
        let Some(left) = control.and(game.time_left(game.turn())) else { return Ok(()) };
        // To `time_settings` a period is Canadian overtime of one stone.
        let count = left.periods.map_or(0, |it| if self.timing.knows_kind { it } else { 1 });
        let (turn, seconds) = (game.turn().word(), whole_seconds(left.ms.max(1)));
        self.ask(&format!("time_left {turn} {seconds} {count}"), wait).map(drop)
    }
}

/// KGS's command for byo-yomi, or KataGo's for an increment.
fn extension(control: TimeControl) -> Option<String> {
    let [main, period] = [control.main_ms(), control.period_ms()].map(whole_seconds);
    match (control.periods(), control.increment_ms()) {
        (0, 0) => None,
        (0, ms) => Some(format!("kata-time_settings fischer {main} {}", ms as f64 / 1000.0)),
        (periods, _) => Some(format!("kgs-time_settings byoyomi {main} {period} {periods}")),
    }
}

/// It has no word for an increment, which an engine sees only in each `time_left`.
fn standard(control: TimeControl) -> String {
    let [main, period] = [control.main_ms(), control.period_ms()].map(whole_seconds);
    format!("time_settings {main} {period} {}", control.periods().min(1))
}

/// Rounded down, so that an engine never counts on time that it lacks; but zero means "none".
fn whole_seconds(ms: u64) -> u64 {
    (ms / 1000).max(ms.min(1))
}

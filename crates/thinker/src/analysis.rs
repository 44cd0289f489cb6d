//! How long the built-in engine looks at a position, and how often it says what it has seen.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banmen_app::Effort;
use banmen_go::{Analysis, Game};
use banmen_go_bot::{Analyst, Budget};
use web_time::Instant;

use crate::Thinker;

const FIRST_REPORT: Duration = Duration::from_millis(80);
const LATER_REPORTS: Duration = Duration::from_millis(250);
/// A deep look ends at whichever comes first.
const DEEP_TIME: Duration = Duration::from_secs(20);
const DEEP_PLAYOUTS: u64 = 300_000;
/// A review gives a position this many playouts divided by its area, which takes about as long on
/// any board: 1,500 on 19x19.
const REVIEW_WORK: usize = 541_500;
const MOST_REVIEW_PLAYOUTS: usize = 8_000;
/// The same in visits with a network: 100 on 19x19. A large network is cut short.
const REVIEW_VISIT_WORK: usize = 36_100;
const LONGEST_REVIEW: Duration = Duration::from_secs(2);

/// A deep look at one position.
pub struct Look {
    analyst: Analyst,
    started: Instant,
    step: Duration,
}

impl Look {
    /// Thinks for a moment more. Returns what it has seen so far, and whether that is the last word.
    pub fn deepen(&mut self, stop: &AtomicBool) -> (Analysis, bool) {
        let time = std::mem::replace(&mut self.step, LATER_REPORTS);
        let analysis = self.analyst.deepen(Budget::time(time), stop);
        let is_enough = analysis.visits >= DEEP_PLAYOUTS || self.started.elapsed() >= DEEP_TIME;
        (analysis, is_enough || stop.load(Ordering::Relaxed))
    }
}

impl Thinker {
    /// The last word on the position of `game`. On the way there, `report` hears the earlier ones.
    pub fn analyse(
        &self,
        game: &Game,
        effort: Effort,
        stop: &AtomicBool,
        mut report: impl FnMut(Analysis),
    ) -> Analysis {
        if effort == Effort::Review && self.has_network_for(game) {
            let mut budget = Budget::playouts((REVIEW_VISIT_WORK / game.size().area()) as u32);
            budget.time = game.settings.seed.is_none().then_some(LONGEST_REVIEW);
            return self.analyst(game).deepen(budget, stop);
        } else if effort == Effort::Review {
            let playouts = (REVIEW_WORK / game.size().area()).min(MOST_REVIEW_PLAYOUTS);
            return self.analyse_with(game, playouts as u32, stop);
        }
        let mut look = self.look_at(game);
        loop {
            match look.deepen(stop) {
                (analysis, true) => return analysis,
                (analysis, false) => report(analysis),
            }
        }
    }

    /// The same for [`Effort::Deep`], a step at a time, for a host that has no second thread to stop it from.
    pub fn look_at(&self, game: &Game) -> Look {
        Look { analyst: self.analyst(game), started: Instant::now(), step: FIRST_REPORT }
    }

    /// What so many playouts, or visits with a network, make of the position.
    pub fn analyse_with(&self, game: &Game, playouts: u32, stop: &AtomicBool) -> Analysis {
        self.analyst(game).deepen(Budget::playouts(playouts), stop)
    }

    /// It leaves a core for the screen. A sheet with a `seed` gets one thread, so that it repeats.
    fn analyst(&self, game: &Game) -> Analyst {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        match game.settings.seed {
            Some(seed) => Analyst::with_network(game, seed, 1, self.network.as_ref()),
            None => Analyst::with_network(game, self.entropy, cores - 1, self.network.as_ref()),
        }
    }
}

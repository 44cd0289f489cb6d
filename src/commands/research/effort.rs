//! The threads and the time that a search is given, and the bar that shows how it goes.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use banmen_blocks_bot::solve::{Error, Listing, Pattern, Search};

use super::counted;
use crate::commands::perft::threads;
use crate::progress;

/// The steps of the progress bar.
const STEPS: f64 = 10_000.0;
/// A search that would take longer than this is refused, and a set cover gives its best after this.
const SEARCH_SECONDS: u64 = 3600;
const COVER_SECONDS: u64 = 60;
/// A pass runs for this long before its pace is judged.
const TRIAL: Duration = Duration::from_secs(5);
/// A pass that has not finished its first job counts as having done this part.
const FIRST_JOB: f64 = 1e-3;
const GLANCE: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub(super) struct Effort {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    threads: Option<u16>,
    /// Refuses a search that would take longer, and ends a set cover then [default: 3600 and 60]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    time_limit: Option<u64>,
}

/// The pass of a search that is under way.
#[derive(Clone, Copy)]
struct Pass {
    began: Instant,
    part: f64,
}

impl Pass {
    fn seconds_in_all(self) -> f64 {
        self.began.elapsed().as_secs_f64() / if self.part > 0.0 { self.part } else { FIRST_JOB }
    }
}

impl Effort {
    /// Runs a search over `pattern`, unless its pace shows that it cannot finish in time.
    pub(super) fn run<T>(
        &self,
        pattern: &Pattern,
        work: impl FnOnce(&Search) -> Result<T, Error>,
    ) -> Result<T> {
        self.within(self.time_limit.unwrap_or(SEARCH_SECONDS), pattern, work)
    }

    /// The same for a search that usually speeds up as it goes, so that only a flag limits it.
    pub(super) fn run_on<T>(
        &self,
        pattern: &Pattern,
        work: impl FnOnce(&Search) -> Result<T, Error>,
    ) -> Result<T> {
        self.within(self.time_limit.unwrap_or(u64::MAX), pattern, work)
    }

    /// Keeps the fewest solutions, and gives a number that they cannot go under.
    pub(super) fn fewest(&self, listing: &mut Listing) -> usize {
        let (seconds, began) = (self.time_limit.unwrap_or(COVER_SECONDS), Instant::now());
        let bar = progress::bar(seconds, "at most");
        bar.set_message("looking for the fewest");
        let is_late = |_| {
            bar.set_position(began.elapsed().as_secs());
            began.elapsed().as_secs() >= seconds
        };
        self.watch(is_late, &|_| (), |search| listing.keep_fewest(search))
    }

    fn within<T>(
        &self,
        seconds: u64,
        pattern: &Pattern,
        work: impl FnOnce(&Search) -> Result<T, Error>,
    ) -> Result<T> {
        let (bar, began) = (progress::bar(STEPS as u64, "{percent}%"), Instant::now());
        let trial = TRIAL.min(Duration::from_secs(seconds));
        let mut refused = None;
        let is_hopeless = |pass: Pass| {
            let is_slow = pass.began.elapsed() > trial && pass.seconds_in_all() > seconds as f64;
            refused = Some(pass).filter(|_| is_slow || began.elapsed().as_secs() >= seconds);
            refused.is_some()
        };
        let show = |part: f64| {
            if part == 0.0 {
                bar.reset();
            }
            bar.set_position((part * STEPS) as u64);
        };
        let outcome = self.watch(is_hopeless, &show, work);
        let queues = counted(pattern.size(), "queue");
        match (outcome, refused) {
            (Err(Error::Stopped), Some(pass)) => bail!(
                "this is too large: at its pace so far, the search over {queues} would take {} {}, and the limit is {}\n\
                 help: place a piece or two yourself, narrow the pattern, or raise --time-limit",
                if pass.part > 0.0 { "about" } else { "more than" },
                roughly(pass.seconds_in_all().max(began.elapsed().as_secs_f64())),
                roughly(seconds as f64)
            ),
            (Err(why @ Error::TooMany { .. }), _) => bail!(
                "{why}, over {queues}\nhelp: place a piece or two yourself, or narrow the pattern"
            ),
            (outcome, _) => Ok(outcome?),
        }
    }

    /// Runs `work`, while another thread asks now and then whether it `must_stop`.
    fn watch<T>(
        &self,
        mut must_stop: impl FnMut(Pass) -> bool + Send,
        show: &(dyn Fn(f64) + Sync),
        work: impl FnOnce(&Search) -> T,
    ) -> T {
        let (stop, pass) =
            (AtomicBool::new(false), Mutex::new(Pass { began: Instant::now(), part: 0.0 }));
        let pass = || pass.lock().expect("no thread panics");
        let progress = |part: f64| {
            let mut pass = pass();
            *pass = Pass { began: if part == 0.0 { Instant::now() } else { pass.began }, part };
            show(part);
        };
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let mut search = Search::new(self.threads.map_or_else(cores, usize::from));
        let is_stopped = || stop.load(Relaxed);
        (search.stop, search.progress) = (&is_stopped, &progress);
        let (working, ended) = mpsc::channel::<()>();
        let (stop, pass) = (&stop, &pass);
        thread::scope(|scope| {
            // If the system has no thread to spare, the work has no limit.
            _ = thread::Builder::new().spawn_scoped(scope, move || {
                while !stop.load(Relaxed)
                    && ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout)
                {
                    let now = *pass();
                    stop.store(must_stop(now), Relaxed);
                }
            });
            let _until_it_ends = working;
            work(&search)
        })
    }
}

fn roughly(seconds: f64) -> String {
    let units = [(86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    let (size, unit) =
        units.into_iter().find(|(size, _)| seconds >= 2.0 * size).unwrap_or((1.0, "second"));
    counted((seconds / size).round() as usize, unit)
}

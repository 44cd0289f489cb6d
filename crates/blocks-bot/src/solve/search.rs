//! Running a search: its threads, its progress and its end.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::Error;

/// How to run a search.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Search<'a> {
    /// How many threads to use.
    pub threads: usize,
    /// Asked often; the search gives up as soon as it says so.
    pub stop: &'a (dyn Fn() -> bool + Sync),
    /// Told the part that is done, from 0 to 1. A search of several passes starts again from 0.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

impl Search<'_> {
    /// On this many threads, to the end and in silence.
    pub fn new(threads: usize) -> Self {
        Self { threads, stop: &|| false, progress: &|_| () }
    }

    pub(super) fn silent(self) -> Self {
        Self { progress: &|_| (), ..self }
    }

    pub(super) fn go_on(&self) -> Result<(), Error> {
        if (self.stop)() { Err(Error::Stopped) } else { Ok(()) }
    }

    /// Shares out `jobs` among the threads, each of which has its own `memory`, and gives their
    /// results in order. The first error ends them all.
    pub(super) fn share<M, T: Send>(
        &self,
        jobs: usize,
        memory: impl Fn() -> M + Sync,
        work: impl Fn(&mut M, usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let has_failed = AtomicBool::new(false);
        let take_jobs = || {
            let (mut memory, mut results) = (memory(), Vec::new());
            while let job = taken.fetch_add(1, Relaxed)
                && job < jobs
                && !has_failed.load(Relaxed)
            {
                let result = self.go_on().and_then(|()| work(&mut memory, job));
                has_failed.fetch_or(result.is_err(), Relaxed);
                results.push((job, result));
                (self.progress)((done.fetch_add(1, Relaxed) + 1) as f64 / jobs as f64);
            }
            results
        };
        (self.progress)(0.0);
        let mut results = thread::scope(|scope| {
            // If the system has no more threads, those that started do all the work.
            let others: Vec<_> = (1..self.threads.min(jobs))
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_jobs).ok())
                .collect();
            let mut results = take_jobs();
            results.extend(others.into_iter().flat_map(|it| it.join().expect("no thread panics")));
            results
        });
        results.sort_unstable_by_key(|&(job, _)| job);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

//! Which queues can play a given build.

use std::collections::BTreeMap;
use std::ops::Range;

use banmen_blocks::Goal;

use super::listing::Tally;
use super::orders::{Builder, Orders};
use super::queues::{Counts, Queues, members};
use super::{Build, Error, Pattern, Search, Terms};
use crate::moves::Spot;

/// The queues of one job.
const BATCH: usize = 1 << 10;

impl Terms {
    /// For each of `builds`, the numbers of the queues that can play it, and meet `goal` on the way.
    pub fn cover(
        &self,
        builds: &[Build],
        goal: Option<Goal>,
        pattern: &Pattern,
        search: &Search,
    ) -> Result<Vec<Vec<u32>>, Error> {
        let builder = || Builder::new(&self.moves);
        let orders = search.share(builds.len(), builder, |builder, index| {
            Orders::new(&builds[index], goal, builder, search)
        })?;
        let mut alike = BTreeMap::<Counts, Vec<usize>>::new();
        (0..builds.len()).for_each(|it| alike.entry(builds[it].counts()).or_default().push(it));
        let (alike, tally) = (Vec::from_iter(alike), Tally::default());
        let jobs = pattern.size().div_ceil(BATCH) * alike.len();
        let work = |(): &mut (), job: usize| {
            let ((counts, indices), first) = (&alike[job % alike.len()], job / alike.len() * BATCH);
            let batch = first..pattern.size().min(first + BATCH);
            let queues = self.queues(pattern, batch.clone(), *counts);
            let served = |&index: &usize| {
                let sets = orders[index].finishers(&queues, batch.len());
                let numbers = members(&sets[..queues.words]).map(|it| (first + it) as u32);
                let numbers: Vec<u32> = numbers.collect();
                tally.add(0, numbers.len()).map(|()| (index, numbers))
            };
            indices.iter().map(served).collect::<Result<Vec<_>, _>>()
        };
        let mut each = vec![Vec::new(); builds.len()];
        for (index, numbers) in search.share(jobs, || (), work)?.into_iter().flatten() {
            each[index].extend(numbers);
        }
        Ok(each)
    }

    /// The order of play for `build` that suits the most queues of a small `pattern`, if any can play it.
    pub(super) fn order(
        &self,
        build: &Build,
        goal: Option<Goal>,
        pattern: &Pattern,
    ) -> Option<Vec<Spot>> {
        let orders =
            Orders::new(build, goal, &mut Builder::new(&self.moves), &Search::new(1)).ok()?;
        orders.best(&self.queues(pattern, 0..pattern.size(), build.counts()), pattern.size())
    }

    fn queues(&self, pattern: &Pattern, numbers: Range<usize>, counts: Counts) -> Queues {
        let pieces = counts.iter().map(|&count| usize::from(count)).sum();
        let (mut queues, mut queue) = (Queues::new(counts, numbers.len()), Vec::new());
        for (index, number) in numbers.enumerate() {
            self.queue(pattern, number as u32, pieces, &mut queue);
            queues.add(index, &queue, self.hold);
        }
        queues
    }
}

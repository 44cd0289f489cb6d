//! What a process and its descendants have had of the CPU. Only Linux tells.

use std::fs;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    /// Time on a core.
    pub cpu: Duration,
    /// Time that it was ready to run, but had to wait for a core.
    pub waited: Duration,
}

/// A family tree is followed no further down than this.
const GENERATIONS: u32 = 8;

pub(super) fn of(process: u32) -> Option<Usage> {
    family(process, GENERATIONS)
}

fn family(process: u32, generations: u32) -> Option<Usage> {
    let numbers = |text: &str| {
        text.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect::<Vec<u64>>()
    };
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // Its own and its dead children's time, in ticks. That is coarse, but threads that have ended are in it.
    let ticks: u64 = numbers(stat.rsplit_once(')')?.1).get(11..15)?.iter().sum();
    let (mut own, mut children) = (Usage::default(), Vec::new());
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten() {
        let read =
            |name| numbers(&fs::read_to_string(thread.path().join(name)).unwrap_or_default());
        if let [cpu, waited, ..] = read("schedstat")[..] {
            own.cpu += Duration::from_nanos(cpu);
            own.waited += Duration::from_nanos(waited);
        }
        children.extend(read("children"));
    }
    own.cpu = own.cpu.max(Duration::from_millis(ticks * 1000 / ticks_a_second()));
    let children =
        children.into_iter().filter_map(|child| family(child as u32, generations.checked_sub(1)?));
    Some(children.fold(own, |sum, child| Usage {
        cpu: sum.cpu + child.cpu,
        waited: sum.waited + child.waited,
    }))
}

fn ticks_a_second() -> u64 {
    #[cfg(unix)]
    return rustix::param::clock_ticks_per_second();
    #[cfg(not(unix))]
    100
}

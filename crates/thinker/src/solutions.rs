//! The perfect clears from a position, in as long as a player will wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banmen_app::Solutions;
use banmen_blocks::Game;
use banmen_blocks_bot::solve::{Error, Search, outlook};
use banmen_language::{Message, msg};
use web_time::Instant;

const LONGEST: Duration = Duration::from_secs(8);

pub(crate) fn of(game: &Game, stop: &AtomicBool) -> Result<Solutions, Message> {
    let deadline = Instant::now() + LONGEST;
    let is_over = || stop.load(Ordering::Relaxed) || Instant::now() > deadline;
    let mut search = Search::new(std::thread::available_parallelism().map_or(1, usize::from));
    search.stop = &is_over;
    let outlook = outlook(game, &search).map_err(|error| match error {
        Error::Unsupported(why) => why.message(),
        Error::Stopped => msg!("perfect-clear-timed-out"),
        _ => msg!("perfect-clear-too-open"),
    })?;
    let mut solutions = Solutions::new(outlook.solved, outlook.total, outlook.count);
    for plan in outlook.plans {
        solutions.push(plan.drawing, plan.queues, plan.next.placed);
    }
    Ok(solutions)
}

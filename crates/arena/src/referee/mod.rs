//! Plays single games. The rules are ours, and an engine that breaks them forfeits.

pub(crate) mod blocks;
mod deal;
pub(crate) mod go;
mod ponder;

use std::time::Duration;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use crate::engine::{Connection, Fault};
use crate::results::{Ending, Record};
use crate::{Openings, Player, Terms};

/// What a referee needs of either kind of engine.
pub(crate) trait Engine: Sized + Send {
    fn launch(command: &str, patience: Duration) -> Result<Self, Fault>;
    fn connection(&self) -> &Connection;

    fn launch_for(_: &Openings, command: &str, patience: Duration) -> Result<Self, Fault> {
        Self::launch(command, patience)
    }
}

/// A player, and its process while it has a sound one.
pub(crate) struct Seat<'a, E> {
    pub player: &'a Player,
    pub terms: &'a Terms,
    openings: &'a Openings,
    engine: Option<E>,
    /// Its CPU time when this game began.
    cpu_before: Duration,
    /// This game's, as far as they have been collected from the process.
    cpu: Option<Duration>,
    transcript: String,
}

impl<'a, E: Engine> Seat<'a, E> {
    pub(crate) fn new(player: &'a Player, terms: &'a Terms, openings: &'a Openings) -> Self {
        Self {
            player,
            terms,
            openings,
            engine: None,
            cpu_before: Duration::ZERO,
            cpu: None,
            transcript: String::new(),
        }
    }

    /// Its engine, started anew if the last one failed.
    pub(crate) fn engine(&mut self) -> Result<&mut E, Fault> {
        let engine = match self.engine.take() {
            Some(engine) => engine,
            None => {
                let engine =
                    E::launch_for(self.openings, &self.player.command, self.terms.start_time)?;
                self.cpu_before = engine.connection().usage().unwrap_or_default().cpu;
                engine
            }
        };
        Ok(self.engine.insert(engine))
    }

    /// Runs `action` on its engine, and ends the engine if that fails.
    pub(crate) fn attempt<T>(
        &mut self,
        action: impl FnOnce(&mut E) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.engine().and_then(action).inspect_err(|fault| {
            self.collect();
            self.transcript += &format!("# {} {}\n", self.player.name, fault.brief());
            self.engine = None;
        })
    }

    /// The CPU time of its process so far.
    fn cpu_now(&self) -> Option<Duration> {
        Some(self.engine.as_ref()?.connection().usage()?.cpu)
    }

    fn collect(&mut self) {
        let Some(connection) = self.engine.as_ref().map(E::connection) else { return };
        self.transcript += &connection.take_transcript();
        if let Some(usage) = connection.usage() {
            *self.cpu.get_or_insert_default() += usage.cpu.saturating_sub(self.cpu_before);
            self.cpu_before = usage.cpu;
        }
    }
}

/// A finished game.
pub(crate) struct Played {
    pub record: Record,
    /// The end of each file's name, and its text.
    pub files: Vec<(String, String)>,
}

impl Played {
    /// Adds the winner's name, and each side's CPU time and transcript.
    fn with_engines<E: Engine>(mut self, seats: [&mut Seat<E>; 2], sides: [&str; 2]) -> Self {
        self.record.winner_name = self.record.winner.map(|side| seats[side].player.name.clone());
        for (side, seat) in seats.into_iter().enumerate() {
            seat.collect();
            self.record.cpu_ms[side] = seat.cpu.take().map(|cpu| cpu.as_micros() as f64 / 1000.0);
            self.files
                .push((format!("-{}.log", sides[side]), std::mem::take(&mut seat.transcript)));
        }
        self
    }
}

impl Record {
    fn forfeit(&mut self, side: usize, fault: Fault) {
        (self.winner, self.ending) = (Some(1 - side), Ending::Forfeit);
        (self.reason, self.last_output) = (fault.why, fault.last_words);
    }
}

/// The luck of one round.
fn dice(seed: u64, round: u32) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(32) ^ u64::from(round))
}

//! One finished game, as a line of a results file. Each pair is Black then White, or the first well then the second.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::schedule::Fixture;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Its number in the schedule.
    pub game: u32,
    /// Their places in the match's list of players.
    pub players: [usize; 2],
    /// The side that won, which is a place in this game's `players`.
    pub winner: Option<usize>,
    pub winner_name: Option<String>,
    pub result: String,
    pub ending: Ending,
    /// What the loser of a forfeit did.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub last_output: Vec<String>,
    pub moves: [u32; 2],
    pub cpu_ms: [Option<f64>; 2],
    /// The part of that which was used on the opponent's turn, if either side did so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ponder_ms: Option<[u64; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counts: Option<Counts>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attack: Option<[u32; 2]>,
    /// The same for games with the same moves.
    pub signature: String,
    /// When it was stored, in microseconds since 1970. This tells a copy from a game played alike.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stored_at: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Count,
    Resignation,
    TopOut,
    MoveLimit,
    Forfeit,
}

/// A Go game's result by each way of counting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub chinese: String,
    pub japanese: String,
    pub winners_differ: bool,
    pub dead_by: DeadBy,
}

/// Who named the dead stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DeadBy {
    Engines,
    Judge,
}

impl Record {
    /// A draw in which nothing has happened.
    pub(crate) fn new(fixture: Fixture) -> Self {
        Self {
            game: fixture.number,
            players: fixture.players,
            winner: None,
            winner_name: None,
            result: String::new(),
            ending: Ending::MoveLimit,
            reason: String::new(),
            last_output: Vec::new(),
            moves: [0; 2],
            cpu_ms: [None; 2],
            ponder_ms: None,
            counts: None,
            attack: None,
            signature: String::new(),
            stored_at: None,
        }
    }

    pub(crate) fn sign(&mut self, moves: impl IntoIterator<Item = String>) {
        self.signature = format!("{:016x}", signature(moves));
    }

    /// An engine that fails again has failed twice, however alike the moves were. That goes for a
    /// block bot's resignation too, which is a failure to name a move.
    pub(super) fn can_be_repeat(&self) -> bool {
        let is_blocks = self.attack.is_some();
        self.ending != Ending::Forfeit && !(is_blocks && self.ending == Ending::Resignation)
    }

    /// The same for copies of this line. A game that was played again differs at least in its CPU times.
    pub(super) fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.game, self.players, self.winner, &self.signature, &self.reason).hash(&mut hasher);
        (self.stored_at, self.cpu_ms.map(|ms| ms.map(f64::to_bits))).hash(&mut hasher);
        hasher.finish()
    }

    /// Whether its numbers make sense in a match of this many players.
    pub(super) fn is_sound(&self, players: usize) -> bool {
        self.players.iter().all(|&player| player < players)
            && self.winner.is_none_or(|side| side < 2)
    }
}

/// FNV-1a, because stored signatures must mean the same in every version.
pub(crate) fn signature(texts: impl IntoIterator<Item = String>) -> u64 {
    let bytes = texts.into_iter().flat_map(|text| text.into_bytes().into_iter().chain([0]));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

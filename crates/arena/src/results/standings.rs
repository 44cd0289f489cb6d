//! The totals of a match, which take a few bytes for each game.

use std::collections::HashSet;

use banmen_sheet::text::plain;

use super::statistics::{Points, Sprt};
use super::{DeadBy, Ending, Lineup, Record, signature};

/// The most forfeits that are told in full. The folder has them all.
const FORFEITS_TOLD: usize = 5;

/// How a match stands. It displays as a table.
#[derive(Clone, Debug)]
pub struct Standings {
    pub(super) is_go: bool,
    pub(super) players: Vec<Tally>,
    pub(super) sprt: Option<Sprt>,
    /// The hypothesis that was accepted, which later games do not change.
    pub(super) verdict: Option<usize>,
    pub(super) counted: u32,
    pub(super) winners_differ: u32,
    pub(super) judged: u32,
    pub(super) at_move_limit: u32,
    pub(super) forfeits: Vec<Record>,
    numbers: HashSet<u32>,
    /// Each different game's moves, and the same with its players and its winner.
    lines_of_play: HashSet<u64>,
    evidence: HashSet<u64>,
}

/// One player's totals. Pairs are by side.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub name: String,
    pub games: [u32; 2],
    pub wins: [u32; 2],
    pub losses: u32,
    pub forfeits: u32,
    pub moves: u64,
    pub attack: u64,
    /// The milliseconds of CPU, and the moves that they were measured over.
    pub cpu: (f64, u64),
    /// From each different game, once.
    pub points: Points,
}

impl Standings {
    pub(crate) fn new(lineup: &Lineup) -> Self {
        let tally = |name: &String| Tally { name: plain(name), ..Tally::default() };
        Self {
            is_go: lineup.identity.game == "go",
            players: lineup.identity.players.iter().map(tally).collect(),
            sprt: lineup.sprt,
            verdict: None,
            counted: 0,
            winners_differ: 0,
            judged: 0,
            at_move_limit: 0,
            forfeits: Vec::new(),
            numbers: HashSet::new(),
            lines_of_play: HashSet::new(),
            evidence: HashSet::new(),
        }
    }

    /// How many games have finished.
    pub fn games(&self) -> usize {
        self.numbers.len()
    }

    pub(super) fn repeats(&self) -> usize {
        self.games() - self.lines_of_play.len()
    }

    pub(crate) fn has(&self, game: u32) -> bool {
        self.numbers.contains(&game)
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.verdict.is_some()
    }

    /// Counts a game, unless one of its number has been counted.
    pub(crate) fn add(&mut self, record: Record) {
        if !self.numbers.insert(record.game) {
            return;
        }
        self.lines_of_play.insert(signature([record.signature.clone()]));
        let outcome = format!("{:?}", (record.players, record.winner));
        let is_evidence = self.evidence.insert(signature([record.signature.clone(), outcome]));
        for side in 0..2 {
            self.players[record.players[side]].add(&record, side, is_evidence);
        }
        if let Some(counts) = &record.counts {
            self.counted += 1;
            self.winners_differ += u32::from(counts.winners_differ);
            self.judged += u32::from(counts.dead_by == DeadBy::Judge);
        }
        self.at_move_limit += u32::from(record.ending == Ending::MoveLimit);
        self.verdict =
            self.verdict.or(self.sprt.and_then(|sprt| sprt.verdict(self.players[0].points)));
        if record.ending == Ending::Forfeit {
            self.forfeits.push(record);
            self.forfeits.sort_by_key(|record| record.game);
            self.forfeits.truncate(FORFEITS_TOLD);
        }
    }
}

impl Tally {
    fn add(&mut self, record: &Record, side: usize, is_evidence: bool) {
        let (won, lost) = (record.winner == Some(side), record.winner == Some(1 - side));
        self.games[side] += 1;
        self.wins[side] += u32::from(won);
        self.losses += u32::from(lost);
        self.forfeits += u32::from(lost && record.ending == Ending::Forfeit);
        self.moves += u64::from(record.moves[side]);
        self.attack += u64::from(record.attack.map_or(0, |attack| attack[side]));
        if let Some(ms) = record.cpu_ms[side] {
            self.cpu = (self.cpu.0 + ms, self.cpu.1 + u64::from(record.moves[side]));
        }
        if is_evidence {
            self.points.add(record.winner.map_or(0.5, |_| f64::from(won)));
        }
    }

    pub(super) fn won(&self) -> u32 {
        self.wins[0] + self.wins[1]
    }

    pub(super) fn draws(&self) -> u32 {
        self.games[0] + self.games[1] - self.won() - self.losses
    }

    pub(super) fn cpu_ms_per_move(&self) -> Option<f64> {
        (self.cpu.1 > 0).then(|| self.cpu.0 / self.cpu.1 as f64)
    }

    pub(super) fn attack_per_piece(&self) -> f64 {
        self.attack as f64 / self.moves.max(1) as f64
    }
}

//! The totals of a match, which take a few bytes for each game.

use std::collections::{BTreeMap, HashSet};

use banmen_sheet::text::plain;

use super::pairs::{Evidence, Pair, Unpaired};
use super::trial::Verdict;
use super::{DeadBy, Ending, Lineup, Record, Sprt, Trial, signature};

/// The most forfeits that are told in full. The folder has them all.
const FORFEITS_TOLD: usize = 5;

/// How a match stands. It displays as a table.
#[derive(Clone, Debug)]
pub struct Standings {
    pub(super) is_go: bool,
    pub(super) players: Vec<Tally>,
    pub(super) sprt: Option<Sprt>,
    /// Its folders ask for different tests, so it has none.
    pub(super) has_rival_tests: bool,
    pub(super) has_broken_bags: bool,
    pub(super) repeats: usize,
    pub(super) unpaired: Unpaired,
    pub(super) counted: u32,
    pub(super) winners_differ: u32,
    pub(super) judged: u32,
    pub(super) at_move_limit: u32,
    pub(super) forfeits: Vec<Record>,
    numbers: HashSet<u32>,
    fingerprints: HashSet<u64>,
    /// Each different game's moves.
    lines_of_play: HashSet<u64>,
    /// By their numbers. Only an SPRT needs them.
    pairs: BTreeMap<u32, Vec<Pair>>,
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
    /// The games in which it thought on its opponent's turn, and the CPU time that it used so.
    pub ponder_games: u32,
    pub ponder_ms: u64,
    pub evidence: Evidence,
}

impl Standings {
    pub(crate) fn new(lineup: &Lineup) -> Self {
        let tally = |name: &String| Tally { name: plain(name), ..Tally::default() };
        Self {
            is_go: lineup.identity.is_go(),
            players: lineup.identity.players.iter().map(tally).collect(),
            sprt: lineup.plan.sprt,
            has_rival_tests: false,
            has_broken_bags: lineup.identity.has_broken_bags(),
            repeats: 0,
            unpaired: Unpaired::default(),
            counted: 0,
            winners_differ: 0,
            judged: 0,
            at_move_limit: 0,
            forfeits: Vec::new(),
            numbers: HashSet::new(),
            fingerprints: HashSet::new(),
            lines_of_play: HashSet::new(),
            pairs: BTreeMap::new(),
        }
    }

    /// How many games have finished.
    pub fn games(&self) -> usize {
        self.fingerprints.len()
    }

    pub(crate) fn has(&self, game: u32) -> bool {
        self.numbers.contains(&game)
    }

    /// The SPRT's verdict on all the pairs.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.judge(&mut Trial::default(), u32::MAX)
    }

    /// Takes `trial` as far as the game numbered `end`. No game up to that may be added later.
    pub(crate) fn judge(&self, trial: &mut Trial, end: u32) -> Option<Verdict> {
        trial.advance(self.sprt?, &self.pairs, end)
    }

    /// Counts a game, unless it is a copy of one that has been counted.
    pub(crate) fn add(&mut self, record: Record) {
        if !self.fingerprints.insert(record.fingerprint()) {
            return;
        }
        self.numbers.insert(record.game);
        if record.can_be_repeat() {
            let is_new = self.lines_of_play.insert(signature([record.signature.clone()]));
            self.repeats += usize::from(!is_new);
        }
        for side in 0..2 {
            self.players[record.players[side]].add(&record, side);
        }
        if let Some(pair) = self.unpaired.add(&record) {
            for player in pair.players {
                self.players[player].evidence.add(&pair, player);
            }
            if self.sprt.is_some() {
                self.pairs.entry(pair.number).or_insert_with(|| Vec::with_capacity(1)).push(pair);
            }
        }
        if let Some(counts) = &record.counts {
            self.counted += 1;
            self.winners_differ += u32::from(counts.winners_differ);
            self.judged += u32::from(counts.dead_by == DeadBy::Judge);
        }
        self.at_move_limit += u32::from(record.ending == Ending::MoveLimit);
        if record.ending == Ending::Forfeit {
            self.forfeits.push(record);
            self.forfeits.sort_by_key(|record| record.game);
            self.forfeits.truncate(FORFEITS_TOLD);
        }
    }
}

impl Tally {
    fn add(&mut self, record: &Record, side: usize) {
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
        if let Some(ms) = record.ponder_ms.map(|ms| ms[side]).filter(|&ms| ms > 0) {
            self.ponder_games += 1;
            self.ponder_ms = self.ponder_ms.saturating_add(ms);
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

//! Games joined into pairs, and how much those prove.

use std::collections::HashMap;

use super::statistics::Pentanomial;
use super::{Record, signature};

/// An opening that two players have played from both sides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    /// The number of its second game.
    pub number: u32,
    pub players: [usize; 2],
    games: [Half; 2],
}

/// What a pair needs of each of its games.
#[derive(Clone, Copy, Debug)]
struct Half {
    winner: Option<usize>,
    /// The same for a game that the same players repeat. One that cannot be a repeat has none.
    line: Option<u64>,
}

/// The games whose return game has not finished, by their pair's number and their players.
#[derive(Clone, Debug, Default)]
pub(super) struct Unpaired(HashMap<(u32, [usize; 2]), Vec<Half>>);

impl Unpaired {
    /// Returns the pair that this game completes, or keeps the game until there is one.
    pub(super) fn add(&mut self, record: &Record) -> Option<Pair> {
        let (number, players) = (record.game.saturating_add(record.game % 2), record.players);
        let winner = record.winner.map(|side| players[side]);
        let line = || signature([record.signature.clone(), format!("{players:?}{winner:?}")]);
        let game = Half { winner, line: record.can_be_repeat().then(line) };
        let swapped = (number, [players[1], players[0]]);
        let Some(waiting) = self.0.get_mut(&swapped) else {
            self.0.entry((number, players)).or_default().push(game);
            return None;
        };
        let other = waiting.pop()?;
        if waiting.is_empty() {
            self.0.remove(&swapped);
        }
        Some(Pair { number, players, games: [other, game] })
    }

    pub(super) fn count(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }
}

/// One player's pairs.
///
/// Leaving repeats out would skew the score toward whichever side's wins are the more varied. So
/// every game counts in the score, and repeats make the sample smaller instead.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    /// How many pairs brought no points, half a point, and so on up to two.
    pub pairs: [u32; 5],
    times_played: HashMap<u64, u32>,
    /// The sum over different games of the square of how often each was played.
    squares: u64,
}

impl Evidence {
    pub(super) fn add(&mut self, pair: &Pair, player: usize) {
        let half_points = |game: Half| game.winner.map_or(1, |it| 2 * usize::from(it == player));
        self.pairs[pair.games.map(half_points).iter().sum::<usize>()] += 1;
        for game in pair.games {
            let times = game.line.map_or(1, |line| {
                *self.times_played.entry(line).and_modify(|times| *times += 1).or_insert(1)
            });
            self.squares += 2 * u64::from(times) - 1;
        }
    }

    pub(super) fn games(&self) -> u32 {
        2 * self.pairs.iter().sum::<u32>()
    }

    /// The pairs, scaled down to Kish's effective sample size. With no repeats that changes nothing,
    /// and games that were all played ten times count as if played once.
    pub(super) fn weighed(&self) -> Pentanomial {
        let scale = f64::from(self.games()) / self.squares.max(1) as f64;
        Pentanomial(self.pairs.map(|pairs| f64::from(pairs) * scale))
    }
}

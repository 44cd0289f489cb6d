//! Which games there are. A game's number says all about it, however many games follow.

use std::fmt;
use std::str::FromStr;

use crate::Terms;

/// One share of a schedule, written `I/N` with I from 1 to N.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) index: u32,
    pub(crate) count: u32,
}

/// The whole schedule.
impl Default for Shard {
    fn default() -> Self {
        Self { index: 1, count: 1 }
    }
}

impl Shard {
    /// Whether a long enough schedule has a game that is in both.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        let (mut divisor, mut rest) = (self.count, other.count);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        self.index % divisor == other.index % divisor
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(index, count): (&str, &str)| {
            Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        let shard = text
            .split_once('/')
            .and_then(read)
            .filter(|shard| (1..=shard.count).contains(&shard.index));
        shard.ok_or("write it as I/N with I from 1 to N, such as 2/8")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// A game that is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    /// From 1.
    pub number: u32,
    /// Every game of a round has the same opening and the same pieces.
    pub round: u32,
    /// Who has Black, or the first well, and who has the other.
    pub players: [usize; 2],
}

/// Who meets whom in each round.
pub(crate) fn meetings(players: usize, gauntlet: bool) -> Vec<[usize; 2]> {
    let hosts = if gauntlet { 1 } else { players };
    (0..hosts).flat_map(|host| (host + 1..players).map(move |guest| [host, guest])).collect()
}

impl Terms {
    pub(crate) fn meetings(&self) -> Vec<[usize; 2]> {
        meetings(self.players.len(), self.gauntlet)
    }

    /// In each round, each meeting is two games with the sides swapped. A shard takes both or neither.
    pub(crate) fn fixtures(&self, shard: Shard) -> impl Iterator<Item = Fixture> + Send + use<> {
        let (meetings, games) = (self.meetings(), self.games);
        let size = meetings.len() as u32;
        (0..2 * games.div_ceil(2) * size).filter_map(move |index| {
            let (pair, swapped) = (index / 2, index % 2);
            let (round, mut players) = (pair / size, meetings[(pair % size) as usize]);
            players.rotate_left(swapped as usize);
            let is_ours = pair % shard.count == shard.index - 1 && 2 * round + swapped < games;
            is_ours.then_some(Fixture { number: index + 1, round, players })
        })
    }
}

#[cfg(test)]
mod tests {
    use banmen_sheet::Sheet;

    use super::*;

    fn fixtures(sheet: &str, shard: &str) -> Vec<Fixture> {
        let terms = Terms::read(Sheet::parse("", sheet).unwrap().entries()).unwrap();
        terms.fixtures(shard.parse().unwrap()).collect()
    }

    #[test]
    fn each_meeting_is_played_from_both_sides() {
        let sides = |sheet| fixtures(sheet, "1/1").iter().map(|it| it.players).collect::<Vec<_>>();
        assert_eq!(sides("players a,b,c"), [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]]);
        assert_eq!(
            sides("players a,b,c\ngauntlet yes\ngames 3"),
            [[0, 1], [1, 0], [0, 2], [2, 0], [0, 1], [0, 2]]
        );
    }

    #[test]
    fn shards_overlap_if_they_share_a_game() {
        let shards = (1..=6).flat_map(|count| (1..=count).map(move |index| Shard { index, count }));
        for (a, b) in shards.clone().flat_map(|a| shards.clone().map(move |b| (a, b))) {
            let [ours, theirs] = [a, b].map(|it| fixtures("games 60", &it.to_string()));
            assert_eq!(a.overlaps(b), ours.iter().any(|it| theirs.contains(it)), "{a} {b}");
        }
    }

    #[test]
    fn the_shards_together_are_the_whole_schedule() {
        let sheet = "players a,b,c,d\ngames 7";
        let mut shards: Vec<Fixture> =
            (1..=5).flat_map(|index| fixtures(sheet, &format!("{index}/5"))).collect();
        shards.sort_by_key(|fixture| fixture.number);
        assert_eq!(shards.len(), 42);
        assert_eq!(shards, fixtures(sheet, "1/1"));
    }
}

//! How the player is doing: each game's figures, and what all of them add up to.

mod played;
mod show;
mod story;
mod zone;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use played::Played;
use played::{BlockGame, Fate, Measure};
pub(crate) use story::Story;
pub(crate) use zone::Zone;

use crate::opponent::Opponent;
use crate::scores::Aim;

/// The most points of a graph. With more games, each is the mean of several.
const POINTS: usize = 60;
/// The games of a recent average.
const RECENT: usize = 10;
/// The most games that are listed, and the most courses that have graphs.
const LISTED: usize = 200;
const COURSES: usize = 40;

/// What all the stored games add up to. Its size does not grow with their number, and a host may store it with serde.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Of all games, and then of each course, the last played first.
    trends: Vec<Trend>,
    /// The rounds won and lost against each opponent, the weakest first.
    duels: Vec<(String, [u32; 2])>,
    /// The latest games, newest first.
    latest: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Trend {
    /// Its rule set and course, unless it is of all games.
    of: Option<(String, String)>,
    games: usize,
    ms: u64,
    result: Option<Series>,
    /// In the order of [`Measure::RATES`].
    rates: [Option<Series>; 3],
}

/// One figure, over the games that have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Series {
    points: Vec<f64>,
    best: f64,
    recent: f64,
    mean: f64,
    /// The first and the last of their records.
    records: [String; 2],
}

type Counted<'a> = (&'a str, &'a BlockGame);

impl Progress {
    /// Adds up `games`, which are in the order that they were played.
    pub fn of(games: &[Played]) -> Self {
        let blocks = || games.iter().filter_map(|it| Some((&*it.record, it.blocks()?)));
        let counted = Vec::from_iter(blocks().filter(|(_, game)| game.shows_skill()));
        let mut courses: BTreeMap<_, Vec<Counted<'_>>> = BTreeMap::new();
        for &(record, game) in &counted {
            courses.entry((&game.rule, &game.course)).or_default().push((record, game));
        }
        let mut courses = Vec::from_iter(courses);
        courses.sort_by_key(|(_, games)| std::cmp::Reverse(games.last().map(|it| it.0)));
        let trends = courses.into_iter().take(COURSES).map(|((rule, course), games)| Trend {
            of: Some((rule.clone(), course.clone())),
            result: Series::of(&games, Measure::Result(Aim::of(games[0].1.course()))),
            ..Trend::of(&games)
        });
        Self {
            trends: [Trend::of(&counted)].into_iter().chain(trends).collect(),
            duels: duels(blocks().map(|(_, game)| game)),
            latest: games.iter().rev().take(LISTED).cloned().collect(),
        }
    }

    /// How many pages it has: one for all games, and one for each course.
    pub fn pages(&self) -> usize {
        self.trends.len()
    }

    pub(crate) fn latest(&self) -> &[Played] {
        &self.latest
    }
}

impl Trend {
    fn of(games: &[Counted<'_>]) -> Self {
        let rates = Measure::RATES.map(|measure| Series::of(games, measure));
        let ms = games.iter().map(|(_, game)| game.ms).sum();
        Self { of: None, games: games.len(), ms, result: None, rates }
    }
}

impl Series {
    fn of(games: &[Counted<'_>], measure: Measure) -> Option<Self> {
        let (records, values): (Vec<&str>, Vec<f64>) =
            games.iter().filter_map(|&(record, game)| Some((record, game.get(measure)?))).unzip();
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let (count, points) = (values.len(), values.len().min(POINTS));
        let point =
            |index: usize| mean(&values[index * count / points..(index + 1) * count / points]);
        let better = if measure == Measure::Result(Aim::Fastest) { f64::min } else { f64::max };
        Some(Self {
            best: values.iter().copied().reduce(better)?,
            points: (0..points).map(point).collect(),
            recent: mean(&values[count.saturating_sub(RECENT)..]),
            mean: mean(&values),
            records: [records.first()?, records.last()?].map(|&record| record.to_owned()),
        })
    }
}

/// A bot at any speed counts under its level.
fn duels<'a>(games: impl Iterator<Item = &'a BlockGame>) -> Vec<(String, [u32; 2])> {
    let mut duels: BTreeMap<String, [u32; 2]> = BTreeMap::new();
    for game in
        games.filter(|it| matches!(it.fate, Fate::Won | Fate::Lost) && !it.against.is_empty())
    {
        let name = Opponent::named(&game.against)
            .map_or(game.against.clone(), |it| it.at_own_pace().to_string());
        duels.entry(name).or_default()[usize::from(game.fate == Fate::Lost)] += 1;
    }
    duels.into_iter().collect()
}

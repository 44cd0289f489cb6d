//! The match that a folder holds, read back so that it can go on.

use std::path::Path;

use banmen_sheet::Entry;

use super::folder::{read_results, sole_shard};
use super::{ByoYomi, Lineup};
use crate::{Error, Openings, Shard, Terms};

/// What a folder says of its match: all that [`Match::new`](crate::Match::new) needs.
#[derive(Clone, Debug)]
pub struct StoredMatch {
    lineup: Lineup,
    /// For each meeting.
    games: u32,
    shard: Shard,
}

impl StoredMatch {
    /// The match in `folder`, if there is one.
    pub fn read(folder: &Path) -> Result<Option<Self>, Error> {
        let Some(lineup) = Lineup::read(folder)? else { return Ok(None) };
        let games = lineup.plan.games.map_or_else(|| games_begun(folder, &lineup), Ok)?;
        Ok(Some(Self { lineup, games, shard: sole_shard(folder)?.unwrap_or_default() }))
    }

    /// Its terms, for [`Terms::read`](crate::Terms::read).
    pub fn terms(&self) -> Result<Vec<Entry>, banmen_sheet::Error> {
        let Lineup { identity, plan, .. } = &self.lineup;
        let clock = |[main, increment]: [u64; 2]| match identity.byo_yomi {
            Some(ByoYomi { periods, ms }) => format!("{main}ms {periods}x{ms}ms"),
            None => format!("{main}ms {increment}ms"),
        };
        let lines = [
            ("players", Some(self.names().join(","))),
            ("games", Some(self.games.to_string())),
            ("gauntlet", Some(identity.gauntlet.to_string())),
            ("move_time", identity.move_time_ms.map(|ms| ms.to_string())),
            ("clock", identity.clock_ms.map(clock)),
            ("grace", plan.grace_ms.map(|ms| ms.to_string())),
            ("start_time", plan.start_time_ms.map(|ms| ms.to_string())),
            ("move_limit", identity.move_limit.map(|moves| moves.to_string())),
            ("random_moves", Some(identity.random_moves.to_string())),
            ("go_level", identity.go_level.map(|level| level.to_string())),
            ("network", identity.network.clone()),
            ("sprt", self.sprt()),
        ];
        lines.into_iter().filter_map(|(name, value)| Some(Entry::flag(name, &value?))).collect()
    }

    /// Whether it says how many games it was to have. If not, its terms end with its last round.
    pub fn has_length(&self) -> bool {
        self.lineup.plan.games.is_some()
    }

    /// What it would give up if it went on under `terms`, each as a sentence for the user.
    pub fn given_up_for(&self, terms: &Terms) -> Vec<String> {
        let (old, new) = (self.games, terms.games);
        let games = (self.has_length() && new < old).then(|| {
            format!("the match is cut from {old} games to {new}, and keeps those it has played; `--games {old}` goes back")
        });
        let sprt = self.sprt().filter(|_| terms.sprt.is_none()).map(|numbers| {
            format!("the match no longer has its SPRT; `--sprt {numbers}` brings it back")
        });
        games.into_iter().chain(sprt).collect()
    }

    /// Its openings. In Go, `judge` names the dead stones when the engines do not agree.
    pub fn openings(
        &self,
        judge: fn(&banmen_go::Game) -> Vec<banmen_go::Point>,
    ) -> Result<Openings, banmen_sheet::Error> {
        let sheets = self.lineup.identity.openings.iter();
        Ok(if self.lineup.identity.is_go() {
            Openings::Go(sheets.map(|sheet| sheet.parse()).collect::<Result<_, _>>()?, judge)
        } else {
            Openings::Blocks(sheets.map(|sheet| sheet.parse()).collect::<Result<_, _>>()?)
        })
    }

    /// Each outside engine's name and command. Whoever wrote the folder chose them.
    pub fn engines(&self) -> Vec<(String, String)> {
        let named = self.names().into_iter().zip(&self.lineup.identity.commands);
        named.filter_map(|(name, command)| Some((name.to_owned(), command.clone()?))).collect()
    }

    /// The one share that has been played into the folder, or else the whole schedule.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    /// The value of its `sprt` line.
    fn sprt(&self) -> Option<String> {
        let it = self.lineup.plan.sprt?;
        Some([it.elo0, it.elo1, it.alpha, it.beta].map(|it| it.to_string()).join(","))
    }

    /// The players as they were asked for, without the numbers that tell twins apart.
    fn names(&self) -> Vec<&str> {
        let identity = &self.lineup.identity;
        let mut asked: Vec<(&str, &Option<String>)> = Vec::new();
        for (name, command) in identity.players.iter().zip(&identity.commands) {
            let is_twin = |&(stem, number): &(&str, &str)| {
                let earlier = asked.iter().filter(|&&it| it == (stem, command)).count();
                earlier > 0 && number == (earlier + 1).to_string()
            };
            let stem = name.rsplit_once('-').filter(is_twin).map(|(stem, _)| stem);
            asked.push((stem.unwrap_or(name), command));
        }
        asked.into_iter().map(|(name, _)| name).collect()
    }
}

/// The games that each meeting has had by the end of the last round that has a result.
fn games_begun(folder: &Path, lineup: &Lineup) -> Result<u32, Error> {
    let (players, mut last) = (lineup.identity.players.len(), 1);
    read_results(folder, players, |record| last = last.max(record.game))?;
    let meetings = crate::schedule::meetings(players, lineup.identity.gauntlet).len() as u32;
    Ok(last.div_ceil(2 * meetings).saturating_mul(2))
}

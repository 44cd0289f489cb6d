//! Runs a match: several games at once, each job with engines of its own.

use std::fmt::Display;
use std::iter::Peekable;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::thread;

use banmen_blocks::{Rule, Rules};
use banmen_sheet::text::plain;

use crate::referee::{self, Engine, Played, Seat};
use crate::results::{ByoYomi, Dealing, Folder, Identity, Lineup, Plan, Standings, Trial};
use crate::schedule::{Fixture, Shard};
use crate::{Fault, Terms};

/// Why a match or a report cannot go on. It is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(crate) fn about(path: &Path, what: impl Display) -> Self {
        Self(plain(&format!("{}: {what}", path.display())))
    }
}

/// An engine in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(crate) name: String,
    pub(crate) command: String,
    is_builtin: bool,
    /// Its command gives the time for each move, more finely than GTP can.
    pub(crate) knows_time: bool,
}

impl Player {
    /// An outside engine.
    pub fn new(name: &str, command: &str) -> Self {
        Self { name: plain(name), command: command.into(), is_builtin: false, knows_time: false }
    }

    /// The built-in engine of `program`, which is Banmen itself, for a match on these terms.
    pub fn builtin(program: &Path, openings: &Openings, terms: &Terms) -> Self {
        let time = terms.move_time().filter(|_| matches!(openings, Openings::Go(..)));
        let protocol = if matches!(openings, Openings::Go(..)) { "gtp" } else { "tbp" };
        let mut command =
            format!("{} {protocol} --threads 1", shell_words::quote(&program.to_string_lossy()));
        command.extend(time.map(|time| format!(" --move-time {}", time.as_millis().max(1))));
        let level = terms.go_level.filter(|_| matches!(openings, Openings::Go(..)));
        command.extend(level.map(|level| format!(" --level {level}")));
        if matches!(openings, Openings::Go(..)) {
            // Left to itself it would follow the settings, which may change during a match.
            let network = shell_words::quote(terms.network().unwrap_or("none"));
            command += &format!(" --network={network}");
        }
        if let Openings::Blocks(games) = openings {
            command.extend(games.first().map(|game| rule_flags(game.rules())));
        }
        Self { name: "builtin".into(), command, is_builtin: true, knows_time: time.is_some() }
    }
}

/// What tells `banmen tbp` these rules. Unchanged `modern` needs nothing, and is then played with no half turns.
fn rule_flags(rules: &Rules) -> String {
    if *rules == Rule::Modern.rules() {
        return String::new();
    }
    let changes = rules.to_string();
    let flag = |(name, value): (&str, &str)| {
        format!(" --{}={}", name.replace('_', "-"), shell_words::quote(value.trim()))
    };
    let lines = changes.lines().filter_map(|line| line.split_once(' '));
    [("rule", rules.preset().name())].into_iter().chain(lines).map(flag).collect()
}

/// The game, and the positions that its rounds start from in turn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Openings {
    /// With the judge that names the dead stones when the engines do not agree.
    Go(Vec<banmen_go::Game>, fn(&banmen_go::Game) -> Vec<banmen_go::Point>),
    /// Both wells start alike.
    Blocks(Vec<banmen_blocks::Game>),
}

impl Openings {
    /// Each as a sheet, once it is known that engines can play it.
    fn sheets(&self) -> Result<Vec<String>, Error> {
        let refuse = |why: &dyn Display| Err(Error(format!("a match cannot start here: {why}")));
        let sheets: Result<Vec<String>, Error> = match self {
            Self::Go(games, _) => (games.iter())
                .map(|game| match game.size() {
                    _ if game.is_over() => refuse(&"the game is over"),
                    size if size.width() != size.height() => refuse(&"GTP has only square boards"),
                    _ => Ok(game.to_sheet()),
                })
                .collect(),
            Self::Blocks(games) => (games.iter())
                .map(|game| match banmen_blocks_bot::supports(game) {
                    Err(why) => refuse(&why),
                    Ok(()) if game.ending().is_some() => refuse(&"the game is over"),
                    Ok(()) if game.rules() != games[0].rules() => {
                        refuse(&"the openings differ in their rules, and TBP cannot tell a bot so")
                    }
                    Ok(()) => Ok(game.to_string()),
                })
                .collect(),
        };
        sheets.and_then(|sheets| {
            if sheets.is_empty() { Err(Error("there are no openings".into())) } else { Ok(sheets) }
        })
    }
}

/// A match, and how to run it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    terms: Terms,
    openings: Openings,
    players: Vec<Player>,
    /// How many games to play at once.
    pub jobs: usize,
    /// The share of the games to play.
    pub shard: Shard,
    /// Where to keep the games, and to go on from.
    pub out: Option<PathBuf>,
}

/// What the jobs share.
struct Desk<'a, I: Iterator> {
    /// The games that no job has taken, and those from the first that has not finished.
    fixtures: I,
    unfinished: Peekable<I>,
    standings: Standings,
    trial: Trial,
    left: usize,
    failure: Option<Error>,
    watch: &'a mut (dyn FnMut(&Standings, usize) + Send),
}

impl Match {
    /// The whole match, one game at a time, with no folder. `player` is asked about each name in `terms`.
    pub fn new<E>(
        terms: Terms,
        openings: Openings,
        mut player: impl FnMut(&str, &Openings, &Terms) -> Result<Player, E>,
    ) -> Result<Self, E> {
        let mut players = terms
            .players
            .iter()
            .map(|name| player(name, &openings, &terms))
            .collect::<Result<Vec<_>, E>>()?;
        for (index, name) in terms.players.iter().enumerate() {
            let earlier = terms.players[..index].iter().filter(|other| *other == name).count();
            players[index].name.extend((earlier > 0).then(|| format!("-{}", earlier + 1)));
        }
        Ok(Self { terms, openings, players, jobs: 1, shard: Shard::default(), out: None })
    }

    /// Plays the games that are left. `watch` sees the standings and the number of games still to
    /// play, before the first game and after each.
    pub fn run(
        &self,
        watch: &mut (dyn FnMut(&Standings, usize) + Send),
    ) -> Result<Standings, Error> {
        let opening = |fixture: Fixture, count: usize| fixture.round as usize % count;
        match &self.openings {
            Openings::Go(games, judge) => self.run_with(watch, |fixture, _, seats| {
                referee::go::play(fixture, &games[opening(fixture, games.len())], seats, *judge)
            }),
            Openings::Blocks(games) => self.run_with(watch, |fixture, identity, seats| {
                let dealing = identity.dealing.unwrap_or_default();
                referee::blocks::play(
                    fixture,
                    &games[opening(fixture, games.len())],
                    dealing,
                    seats,
                )
            }),
        }
    }

    fn run_with<E: Engine>(
        &self,
        watch: &mut (dyn FnMut(&Standings, usize) + Send),
        play: impl Fn(Fixture, &Identity, [&mut Seat<E>; 2]) -> Played + Sync,
    ) -> Result<Standings, Error> {
        let mut lineup = self.lineup()?;
        let seat = |player| Seat::new(player, &self.terms, &self.openings);
        let seats = || self.players.iter().map(seat).collect::<Vec<_>>();
        // Engines start before the folder is made, so that a mistyped command does not become the match's.
        let mut first = seats();
        for seat in &mut first {
            let name = &seat.player.name;
            seat.engine().map_err(|fault: Fault| Error(format!("{name} {fault}")))?;
        }
        let (folder, standings) = match &self.out {
            Some(out) => {
                let (folder, standings) = Folder::open(out, &mut lineup, self.shard)?;
                (Some(folder), standings)
            }
            None => (None, Standings::new(&lineup)),
        };
        let fixtures = || self.terms.fixtures(self.shard);
        let left = match standings.verdict() {
            Some(_) => 0,
            None => fixtures().filter(|fixture| !standings.has(fixture.number)).count(),
        };
        watch(&standings, left);

        let desk = Mutex::new(Desk {
            fixtures: fixtures(),
            unfinished: fixtures().peekable(),
            standings,
            trial: Trial::default(),
            left,
            failure: None,
            watch,
        });
        let job = |mut seats: Vec<Seat<E>>| {
            // The lock must be released before the game is played, so it is taken in a closure.
            let next = || lock(&desk).next();
            while let Some(fixture) = next() {
                let Played { record, files } = play(
                    fixture,
                    &lineup.identity,
                    seats.get_disjoint_mut(fixture.players).expect("two players meet"),
                );
                let written =
                    folder.iter().try_for_each(|folder| folder.write_files(record.game, &files));
                let desk = &mut *lock(&desk);
                match written
                    .and_then(|()| folder.iter().try_for_each(|folder| folder.append(&record)))
                {
                    Ok(()) => {
                        desk.standings.add(record);
                        desk.left -= 1;
                        (desk.watch)(&desk.standings, desk.left);
                    }
                    Err(error) => desk.failure = Some(error),
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.jobs.min(left) {
                // If the system has no more threads, those that started do all the work.
                _ = thread::Builder::new().spawn_scoped(scope, || job(seats()));
            }
            job(first);
        });
        let desk = desk.into_inner().expect("no job panics");
        desk.failure.map_or(Ok(desk.standings), Err)
    }

    fn lineup(&self) -> Result<Lineup, Error> {
        let Terms { gauntlet, clock, move_limit, random_moves, go_level, sprt, .. } = self.terms;
        let ms = |time: std::time::Duration| time.as_millis() as u64;
        let is_go = matches!(self.openings, Openings::Go(..));
        let has_builtin = self.players.iter().any(|player| player.is_builtin);
        let byo_yomi = clock.control().filter(|control| control.periods() > 0);
        if byo_yomi.is_some() && !is_go {
            return Err(Error("byo-yomi is for Go; give blocks a clock such as 60+0.5".into()));
        }
        let identity = Identity {
            game: if is_go { "go" } else { "blocks" }.into(),
            players: self.players.iter().map(|player| player.name.clone()).collect(),
            commands: self
                .players
                .iter()
                .map(|it| (!it.is_builtin).then(|| it.command.clone()))
                .collect(),
            gauntlet,
            move_time_ms: self.terms.move_time().map(ms),
            clock_ms: clock.control().map(|it| [it.main_ms(), it.increment_ms()]),
            byo_yomi: byo_yomi.map(|it| ByoYomi { periods: it.periods(), ms: it.period_ms() }),
            move_limit,
            random_moves,
            go_level: go_level.filter(|_| is_go && has_builtin),
            network: self.terms.network.clone().filter(|_| is_go && has_builtin),
            openings: self.openings.sheets()?,
            dealing: (!is_go).then_some(Dealing::WholeBags),
        };
        let plan = Plan {
            sprt,
            games: Some(self.terms.games),
            grace_ms: Some(ms(self.terms.grace)),
            start_time_ms: Some(ms(self.terms.start_time)),
        };
        Ok(Lineup { format: banmen_sheet::FORMAT, identity, plan })
    }
}

impl<I: Iterator<Item = Fixture>> Desk<'_, I> {
    fn next(&mut self) -> Option<Fixture> {
        let goes_on = self.failure.is_none() && self.left > 0 && !self.is_decided();
        goes_on.then(|| self.fixtures.find(|fixture| !self.standings.has(fixture.number)))?
    }

    /// The test waits for games that are under way, or the side whose wins are quicker would be favoured.
    fn is_decided(&mut self) -> bool {
        while self.unfinished.next_if(|fixture| self.standings.has(fixture.number)).is_some() {}
        let end = self.unfinished.peek().map_or(u32::MAX, |fixture| fixture.number - 1);
        self.standings.judge(&mut self.trial, end).is_some()
    }
}

fn lock<T>(desk: &Mutex<T>) -> MutexGuard<'_, T> {
    desk.lock().expect("no job panics")
}

//! The terms of a match, as lines of a sheet.

use std::time::Duration;

use banmen_go::TimeControl;
use banmen_sheet::text::{fold, same};
use banmen_sheet::{Entry, Error, Word, limits};

use crate::clock::Clock;
use crate::results::Sprt;

/// The settings of a match. Each is also a flag of `banmen match`.
pub const WORDS: &[Word] = &[
    Word::setting("players", "A,B", "The engines that play, by name").or("builtin,builtin"),
    Word::setting("games", "N", "Games for each pair of players").or("2"),
    Word::switch("gauntlet", "The first player meets each other one, instead of a round robin"),
    Word::setting("move_time", "MS", "Time for each move"),
    Word::setting(
        "clock",
        "TIME",
        "For a whole game, such as 60+0.5 in seconds, or for Go `byo-yomi 1m 3x5s`",
    ),
    Word::setting("grace", "MS", "How far over its time an engine may go").or("1000"),
    Word::setting("start_time", "MS", "Time to start, and for commands other than a move")
        .or("30000"),
    Word::setting("move_limit", "N", "Ends a game [default: 3 moves a point, or 2000 pieces each]"),
    Word::setting("random_moves", "N", "Begins each pair of Go games with random moves").or("0"),
    Word::setting(
        "go_level",
        "N",
        "The level of `builtin` at Go, from 1 to 10, or to 13 with a network",
    )
    .or("its best"),
    Word::setting("network", "FILE", "A KataGo network for `builtin` at Go, or `none`")
        .or("as the settings say"),
    Word::setting("openings", "DIR", "A folder of starting positions, which are taken in turn"),
    Word::setting(
        "sprt",
        "ELO0,ELO1[,ALPHA,BETA]",
        "Stops once the first player's lead is clearly one or the other",
    ),
];

/// The most players in a match.
pub(crate) const PLAYERS: usize = 64;
/// The built-in Go engine's best level, and the same with a network.
const FULL_LEVEL: u8 = 10;
const STRONGEST_LEVEL: u8 = 13;

/// Who plays, how often and how fast.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub(crate) players: Vec<String>,
    pub(crate) games: u32,
    pub(crate) gauntlet: bool,
    pub(crate) clock: Clock,
    pub(crate) grace: Duration,
    pub(crate) start_time: Duration,
    pub(crate) move_limit: Option<usize>,
    pub(crate) random_moves: usize,
    /// The level of `builtin`, unless it is its best.
    pub(crate) go_level: Option<u8>,
    pub(crate) network: Option<String>,
    pub(crate) sprt: Option<Sprt>,
}

impl Terms {
    /// The file of the network that `builtin` plays Go with.
    pub fn network(&self) -> Option<&str> {
        self.network.as_deref()
    }

    /// Reads the entries that are in [`WORDS`], and passes over the rest. A later one wins.
    pub fn read(entries: &[Entry]) -> Result<Self, Error> {
        let mut terms = Self {
            players: vec!["builtin".into(); 2],
            games: 2,
            gauntlet: false,
            clock: Clock::Untimed,
            grace: Duration::from_secs(1),
            start_time: Duration::from_secs(30),
            move_limit: None,
            random_moves: 0,
            go_level: None,
            network: None,
            sprt: None,
        };
        entries.iter().try_for_each(|entry| terms.apply(entry))?;
        let best = if terms.network.is_some() { STRONGEST_LEVEL } else { FULL_LEVEL };
        terms.go_level.take_if(|level| *level >= best);
        let last = |name| entries.iter().rfind(|entry| entry.is(name));
        if let Some(entry) =
            last("sprt").filter(|_| terms.sprt.is_some() && terms.players.len() > 2)
        {
            return Err(entry.error("`sprt` is for a match between two players"));
        }
        let (games, most) =
            (u64::from(terms.games) * terms.meetings().len() as u64, limits::MATCH_GAMES);
        match last("games").filter(|_| games > most.into()) {
            Some(entry) => {
                Err(entry.error(format!("that makes {games} games, and the most is {most}")))
            }
            None => Ok(terms),
        }
    }

    /// The engines' names, in order. One that plays itself comes twice.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The time for each move, if that is how the match is timed.
    pub fn move_time(&self) -> Option<Duration> {
        if let Clock::PerMove(time) = self.clock { Some(time) } else { None }
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Error> {
        let time = |least| entry.whole(least..=limits::ENGINE_MS).map(Duration::from_millis);
        match WORDS.iter().find(|word| entry.is(word.name)).map_or("", |word| word.name) {
            "players" => {
                self.players = entry
                    .text()
                    .split([',', '，', '、', ' '])
                    .filter(|name| !name.is_empty())
                    .map(str::to_owned)
                    .collect();
                if !(2..=PLAYERS).contains(&self.players.len()) {
                    return Err(
                        entry.wants(format!("from 2 to {PLAYERS} names, such as builtin,gnugo"))
                    );
                }
            }
            "games" => self.games = entry.whole(1..=limits::MATCH_GAMES)?,
            "gauntlet" => self.gauntlet = entry.yes()?,
            "move_time" => self.clock = Clock::PerMove(time(0)?),
            "clock" => self.clock = clock(entry)?,
            "grace" => self.grace = time(1)?,
            "start_time" => self.start_time = time(1)?,
            "move_limit" => self.move_limit = Some(entry.whole(1..=limits::MOVES / 50)?),
            "random_moves" => self.random_moves = entry.whole(0..=50)?,
            "go_level" => self.go_level = Some(entry.whole(1..=STRONGEST_LEVEL)?),
            "network" => {
                let is_named =
                    !entry.text().is_empty() && !entry.text().eq_ignore_ascii_case("none");
                self.network = is_named.then(|| entry.text().to_owned());
            }
            "sprt" if same(entry.text(), "none") => self.sprt = None,
            "sprt" => {
                let wanted = "two rising Elo figures, and perhaps two error rates, such as 0,20 or 0,20,0.05,0.05";
                self.sprt = Some(
                    numbers(entry)
                        .and_then(|it| Sprt::new(&it))
                        .ok_or_else(|| entry.wants(wanted))?,
                );
            }
            _ => {}
        }
        Ok(())
    }
}

fn numbers(entry: &Entry) -> Option<Vec<f64>> {
    fold(entry.text())
        .split([',', ' '])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

fn clock(entry: &Entry) -> Result<Clock, Error> {
    if same(entry.text(), "none") {
        return Ok(Clock::Untimed);
    }
    let wanted = "seconds and an increment, such as 60+0.5, or a clock such as `byo-yomi 1m 3x5s`";
    let is_within = |it: &TimeControl| {
        [it.main_ms(), it.increment_ms(), it.period_ms()].iter().all(|&ms| ms <= limits::ENGINE_MS)
    };
    let control = entry.text().parse().ok().filter(is_within).ok_or_else(|| entry.wants(wanted))?;
    Ok(Clock::Running(control, control.start()))
}

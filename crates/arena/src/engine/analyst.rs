//! An outside engine that says what it thinks of a position, by `kata-analyze` or `lz-analyze`.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use banmen_go::{Analysis, Color, Game, Move, Size};
use banmen_language::msg;

use super::info::{self, Dialect};
use super::stream::{Heard, Stream};
use super::{Fault, GoEngine, NEVER, Wait};

/// KataGo's search that ends by itself at `maxVisits`, so that none is wasted.
const BOUNDED_SEARCH: &str = "kata-search_analyze_cancellable";
/// The engine is asked for a line this often, in centiseconds.
const INTERVAL: u32 = 10;
/// The least time between two reports. The next line after it comes at 0.3 s.
const REPORTS: Duration = Duration::from_millis(220);
/// A search whose visits have not grown for this long has gone as far as it will.
const STALL: Duration = Duration::from_secs(10);

/// How far an analysis goes: to whichever limit comes first, once there is an opinion at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth {
    visits: u64,
    time: Option<Duration>,
}

impl Depth {
    /// So many visits, however long they take.
    pub fn visits(visits: u64) -> Self {
        Self { visits, time: None }
    }

    /// The same, for no longer than `time`.
    pub fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }
}

/// A Go engine in a child process, which ends when this is dropped.
pub struct GoAnalyst {
    engine: GoEngine,
    dialect: Dialect,
    has_bounded_search: bool,
    /// The `maxVisits` that it was last given. Giving it again would clear its tree.
    bound: Option<u64>,
    viewpoint: Viewpoint,
}

/// Whose figures the engine reports.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Viewpoint {
    Mover,
    Always(Color),
    /// KataGo's configuration chooses, and no command tells what it chose.
    Unknown,
}

impl GoAnalyst {
    /// Runs `command`, and waits up to `to_load` for it to load. It then gets `patience` for each
    /// command, and for its first opinion of each position.
    pub fn start(command: &str, to_load: Duration, patience: Duration) -> Result<Self, Fault> {
        let started = Instant::now();
        let mut engine = GoEngine::start(command, to_load).map_err(|fault| {
            let slow = Fault::new(msg!("fault-slow-to-load", seconds = to_load.as_secs_f64()));
            if started.elapsed() < to_load {
                fault
            } else {
                Fault { last_words: fault.last_words, ..slow }
            }
        })?;
        engine.patience = patience;
        let wait = Wait::new(patience, &NEVER);
        let list = engine.ask("list_commands", wait)?.unwrap_or_default();
        let lists = |name: &str| list.split_whitespace().any(|it| it == name);
        let mut knows = |name: &str| -> Result<bool, Fault> {
            Ok(lists(name)
                || engine.ask(&format!("known_command {name}"), wait)? == Ok("true".into()))
        };
        let dialect = if knows("kata-analyze")? {
            Dialect::Kata
        } else if knows("lz-analyze")? {
            Dialect::Leela
        } else {
            return Err(Fault::new(msg!("fault-cannot-analyse")));
        };
        engine.takes_rectangles = lists("rectangular_boardsize");
        let viewpoint = if lists("kata-get-rules") { Viewpoint::Unknown } else { Viewpoint::Mover };
        let has_bounded_search = lists(BOUNDED_SEARCH);
        Ok(Self { engine, dialect, has_bounded_search, bound: None, viewpoint })
    }

    /// The last word on the position of `game`. On the way there, `report` hears the earlier ones,
    /// a few each second.
    ///
    /// Setting `stop` ends the search, and then there is none. After a fault it is best dropped.
    pub fn analyse(
        &mut self,
        game: &Game,
        depth: Depth,
        stop: &AtomicBool,
        report: impl FnMut(Analysis),
    ) -> Result<Option<Analysis>, Fault> {
        if self.viewpoint == Viewpoint::Unknown {
            self.viewpoint = self.find_viewpoint(game.size())?;
        }
        let game =
            if self.dialect == Dialect::Leela { unpassed(game) } else { Cow::Borrowed(game) };
        self.search(&game, depth, stop, report)
    }

    /// Gives each side in turn the move and a komi that wins, and sees whose win is reported.
    fn find_viewpoint(&mut self, size: Size) -> Result<Viewpoint, Fault> {
        let mut is_seen_to_win = |mover: Color, sign: f64| -> Result<bool, Fault> {
            let mut game = Game::new(size);
            game.set_turn(mover);
            game.settings.komi_chinese = Some(sign * (size.area().min(60) as f64 + 0.5));
            let analysis = self.search(&game, Depth::visits(1), &NEVER, drop)?.unwrap_or_default();
            Ok((analysis.outlook.winrate > 0.5) == (mover == Color::Black))
        };
        Ok(match (is_seen_to_win(Color::Black, -1.0)?, is_seen_to_win(Color::White, 1.0)?) {
            (true, false) => Viewpoint::Always(Color::Black),
            (false, true) => Viewpoint::Always(Color::White),
            _ => Viewpoint::Mover,
        })
    }

    fn search(
        &mut self,
        game: &Game,
        depth: Depth,
        stop: &AtomicBool,
        mut report: impl FnMut(Analysis),
    ) -> Result<Option<Analysis>, Fault> {
        // Stopping halfway would only mean telling it the whole game again.
        self.engine.tell(game, &NEVER)?;
        let command = self.command(game, depth)?;
        let side = if let Viewpoint::Always(color) = self.viewpoint { color } else { game.turn() };
        let patience = self.engine.patience;
        let mut stream = Stream::open(&mut self.engine.connection, &command, patience)?;
        let (started, mut grown, mut reported) = (Instant::now(), Instant::now(), None::<Instant>);
        let mut latest = None::<Analysis>;
        while !stop.load(Ordering::Relaxed) {
            match stream.next()? {
                Heard::End => break,
                Heard::Line(line)
                    if let Some(analysis) = info::read(&line, self.dialect, game.size(), side) =>
                {
                    if latest.as_ref().is_none_or(|old| analysis.visits > old.visits) {
                        grown = Instant::now();
                    }
                    if reported.is_none_or(|at| at.elapsed() >= REPORTS) {
                        reported = Some(Instant::now());
                        report(analysis.clone());
                    }
                    latest = Some(analysis);
                }
                Heard::Line(_) | Heard::Nothing => {}
            }
            let is_late = depth.time.is_some_and(|time| started.elapsed() >= time);
            match &latest {
                Some(it) if it.visits >= depth.visits || is_late || grown.elapsed() > STALL => {
                    break;
                }
                None if started.elapsed() > patience => break,
                _ => {}
            }
        }
        if stop.load(Ordering::Relaxed) {
            return stream.close().map(|()| None);
        }
        match latest {
            Some(analysis) => stream.close().map(|()| Some(analysis)),
            None => Err(self.engine.connection.fault(msg!("fault-no-analysis"))),
        }
    }

    fn command(&mut self, game: &Game, depth: Depth) -> Result<String, Fault> {
        let turn = game.turn().word();
        // In a handicap game the bounded search, which is meant for play, assumes a weak opponent.
        let may_bound = self.has_bounded_search && depth.time.is_none() && game.handicap() < 2;
        let is_bounded = may_bound && self.set_bound(depth.visits)?;
        Ok(match self.dialect {
            Dialect::Kata if is_bounded => {
                format!("{BOUNDED_SEARCH} {turn} 100 ownership true")
            }
            Dialect::Kata => format!("kata-analyze {turn} {INTERVAL} ownership true"),
            Dialect::Leela => format!("lz-analyze {turn} {INTERVAL}"),
        })
    }

    /// Says whether the engine took it. A search of one visit tries no move.
    fn set_bound(&mut self, visits: u64) -> Result<bool, Fault> {
        if self.bound != Some(visits) {
            let wait = Wait::new(self.engine.patience, &NEVER);
            let mut set = |it: &str| self.engine.ask(&format!("kata-set-param {it}"), wait);
            let is_taken = set("maxTime 1000000")?.is_ok()
                && set(&format!("maxVisits {}", visits.max(2)))?.is_ok();
            self.bound = is_taken.then_some(visits);
        }
        Ok(self.bound.is_some())
    }
}

/// Leela Zero has nothing to say after two passes, so it gets the same board from before them.
fn unpassed(game: &Game) -> Cow<'_, Game> {
    let mut game = Cow::Borrowed(game);
    while let [.., (_, Move::Pass), (_, Move::Pass)] = game.history().1[..] {
        let before = game.move_count() - 2;
        while game.move_count() > before && game.to_mut().back() {}
    }
    game
}

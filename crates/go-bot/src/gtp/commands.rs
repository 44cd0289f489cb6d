//! The commands, and what each does. One that fails changes nothing.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banmen_go::{
    Board, ByColor, Color, Coordinates, Format, Game, Illegal, Move, Point, RowOrder, RuleSet,
    Score, Size,
};
use web_time::Instant;

use super::analysis::Dialect;
use super::arguments::{Arguments, expected};
use super::clock::Clock;
use super::{Reply, Server};
use crate::{Budget, Choice, dead_stones_with};

type Command = fn(&mut Server, Arguments) -> Reply;

/// A move with a network and no limit. The first then comes within a second of starting, though the
/// network has to be read.
const NETWORK_MOVE: Duration = Duration::from_millis(750);

const DONE: Reply = Ok(String::new());

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |server, _| Ok(server.name.clone())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, mut words| Ok(find(words.word("a command")?).is_some().to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().flat_map(|(name, _)| [name, "\n"]).collect())),
    ("quit", Server::quit),
    ("boardsize", Server::boardsize),
    ("clear_board", |server, _| server.start(&Board::new(server.game.size()), 0)),
    ("komi", Server::komi),
    ("play", Server::play),
    ("genmove", |server, mut words| server.genmove(words.color()?)),
    ("undo", |server, _| if server.game.undo() { DONE } else { Err("cannot undo".into()) }),
    ("fixed_handicap", Server::fixed_handicap),
    ("place_free_handicap", Server::place_free_handicap),
    ("set_free_handicap", Server::set_free_handicap),
    ("time_settings", Server::time_settings),
    ("time_left", Server::time_left),
    ("final_score", |server, _| Ok(server.score().outcome().to_string())),
    ("final_status_list", Server::final_status_list),
    ("loadsgf", Server::loadsgf),
    ("reg_genmove", Server::reg_genmove),
    ("showboard", |server, _| Ok(server.game.diagram())),
    ("kgs-genmove_cleanup", Server::genmove_cleanup),
    ("kgs-rules", Server::rules),
    ("kgs-time_settings", Server::kgs_time_settings),
    ("lz-analyze", |server, words| server.ask_analysis(Dialect::LeelaZero, words)),
    ("kata-analyze", |server, words| server.ask_analysis(Dialect::KataGo, words)),
    ("lz-genmove_analyze", |server, words| server.genmove_analyze(Dialect::LeelaZero, words)),
    ("kata-genmove_analyze", |server, words| server.genmove_analyze(Dialect::KataGo, words)),
    ("kata-raw-nn", Server::raw_network),
    ("kata-set-rules", Server::rules),
    ("rectangular_boardsize", Server::boardsize),
    // Any line ends an analysis, and this one does nothing else.
    ("stop", |_, _| DONE),
    ("clear_cache", Server::clear_cache),
];

pub(super) fn find(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, command)| command)
}

/// A time. No game lasts longer than a year.
fn seconds(words: &mut Arguments) -> Result<f64, String> {
    let seconds = Some(words.number::<f64>()?).filter(|seconds| !seconds.is_nan());
    Ok(seconds.ok_or_else(|| expected("seconds"))?.clamp(0.0, 3e7))
}

impl Server {
    fn names(&self) -> Coordinates {
        Coordinates::gtp(self.game.size())
    }

    fn quit(&mut self, _: Arguments) -> Reply {
        self.has_quit = true;
        DONE
    }

    fn clear_cache(&mut self, _: Arguments) -> Reply {
        self.engine.forget();
        DONE
    }

    /// Begins a game on `board`, with the same komi, rule and time settings.
    fn start(&mut self, board: &Board, handicap: u16) -> Reply {
        let mut game = Game::from_board(board, handicap).map_err(|_| "bad vertex list")?;
        game.settings = self.game.settings.clone();
        self.game = game;
        self.clocks = ByColor::from_fn(|color| self.clocks[color].restarted());
        DONE
    }

    /// Controllers write a rectangle as `9x13`, `9:13` or `9 13`.
    fn boardsize(&mut self, mut words: Arguments) -> Reply {
        let first = words.word("a size")?;
        let height = words.next_if(|word| word.parse::<i64>().ok());
        let size = height.map_or(first.to_owned(), |height| format!("{first}x{height}"));
        let size = size.parse::<Size>().map_err(|_| "unacceptable size")?;
        self.start(&Board::new(size), 0)
    }

    fn komi(&mut self, mut words: Arguments) -> Reply {
        let komi = Some(words.number::<f32>()?).filter(|komi| komi.is_finite());
        let komi = komi
            .and_then(|komi| komi.to_string().parse().ok())
            .ok_or_else(|| expected("a number"))?;
        (self.game.settings.komi_chinese, self.game.settings.komi_japanese) =
            (Some(komi), Some(komi));
        DONE
    }

    /// KataGo's JSON may have spaces in it.
    fn rules(&mut self, mut words: Arguments) -> Reply {
        let name = format!("{} {}", words.word("rules")?, words.rest());
        let rules = RuleSet::nearest_to(&name).ok_or("unknown rules")?;
        self.game.settings.set_rule_set(rules);
        DONE
    }

    fn play(&mut self, mut words: Arguments) -> Reply {
        let (color, mv) = (words.color()?, words.vertex()?);
        // The controller may play by rules that allow a repetition.
        let played = match self.game.play_as(color, mv) {
            Err(Illegal::Superko(_)) => self.game.force(color, mv),
            played => played,
        };
        played.map_or(Err("illegal move".into()), |()| DONE)
    }

    /// Whether a network plays on this board.
    pub(super) fn is_guided(&self) -> bool {
        self.engine.network().is_some_and(|it| it.knows(self.game.size()))
    }

    fn choose(&mut self, color: Color) -> crate::Verdict {
        let empty_points = self.game.size().area() - self.game.board().stones().count();
        let allowed = self.clocks[color].allowance(empty_points).map(Duration::from_secs_f64);
        let usual = if self.is_guided() { Budget::time(NETWORK_MOVE) } else { Budget::default() };
        let mut budget = self.budget.or(allowed.map(Budget::time)).unwrap_or(usual);
        budget.time = budget.time.into_iter().chain(allowed).min();
        self.engine.think_for(color, &self.game, budget, &AtomicBool::new(false))
    }

    pub(super) fn genmove(&mut self, color: Color) -> Reply {
        let started = Instant::now();
        let choice = self.choose(color).choice;
        self.clocks[color].spend(started.elapsed().as_secs_f64());
        match choice {
            Choice::Move(mv) if self.game.play_as(color, mv).is_ok() => {
                Ok(self.names().move_name(mv))
            }
            _ => Ok("resign".into()),
        }
    }

    fn genmove_cleanup(&mut self, mut words: Arguments) -> Reply {
        let color = words.color()?;
        let usual = std::mem::replace(&mut self.engine.cleans_up, true);
        let reply = self.genmove(color);
        self.engine.cleans_up = usual;
        reply
    }

    /// A regression test wants the same answer whatever was asked before, so it gets a new tree
    /// and the same dice.
    fn reg_genmove(&mut self, mut words: Arguments) -> Reply {
        let color = words.color()?;
        self.engine.forget();
        let usual = std::mem::replace(&mut self.engine.varies, false);
        let best = self.choose(color).best;
        self.engine.varies = usual;
        Ok(self.names().move_name(best))
    }

    fn give_handicap(&mut self, stones: &[Point]) -> Reply {
        if !self.game.board().is_empty() {
            return Err("board not empty".into());
        }
        let mut board = Board::new(self.game.size());
        stones.iter().for_each(|&stone| board.set(stone, Some(Color::Black)));
        if stones.len() < 2 || board.count(Color::Black) != stones.len() {
            return Err("bad vertex list".into());
        }
        self.start(&board, stones.len() as u16)?;
        Ok(self.names().names(stones))
    }

    fn fixed_handicap(&mut self, mut words: Arguments) -> Reply {
        let stones = self.game.size().handicap_points(words.number()?);
        self.give_handicap(&stones.ok_or("invalid number of stones")?)
    }

    /// The standard points, and then each stone as far as it can be from the others and the edge.
    fn place_free_handicap(&mut self, mut words: Arguments) -> Reply {
        let (size, count) = (self.game.size(), words.number::<u16>()?);
        if !(2..size.area()).contains(&count.into()) {
            return Err("invalid number of stones".into());
        }
        let mut stones = size.handicap_points(count.min(size.most_handicap())).unwrap_or_default();
        while stones.len() < usize::from(count).min(size.area() / 2) {
            let room = |&point: &Point| {
                let apart = |other: &Point| point.x.abs_diff(other.x) + point.y.abs_diff(other.y);
                let (x, y) = (
                    point.x.min(size.width() - 1 - point.x),
                    point.y.min(size.height() - 1 - point.y),
                );
                (stones.iter().map(apart).fold(2 * x.min(y) + 1, u8::min), x.min(y))
            };
            stones.extend(size.points().max_by_key(room));
        }
        self.give_handicap(&stones)
    }

    fn set_free_handicap(&mut self, mut words: Arguments) -> Reply {
        let mut stones = Vec::new();
        while !words.is_empty() {
            stones.push(words.vertex().ok().and_then(Move::point).ok_or("bad vertex list")?);
        }
        self.give_handicap(&stones).and(DONE)
    }

    fn set_clocks(&mut self, clock: Clock) -> Reply {
        self.clocks = ByColor::from_fn(|_| clock);
        DONE
    }

    fn time_settings(&mut self, mut words: Arguments) -> Reply {
        self.set_clocks(Clock::new(seconds(&mut words)?, seconds(&mut words)?, words.number()?))
    }

    fn kgs_time_settings(&mut self, mut words: Arguments) -> Reply {
        const SYSTEMS: &str = "none, absolute, byoyomi or canadian";
        let clock = match words.word(SYSTEMS)? {
            "none" => Clock::default(),
            "absolute" => Clock::new(seconds(&mut words)?, 0.0, 0),
            "byoyomi" => {
                Clock::japanese(seconds(&mut words)?, seconds(&mut words)?, words.number()?)
            }
            "canadian" => return self.time_settings(words),
            _ => return Err(expected(SYSTEMS)),
        };
        self.set_clocks(clock)
    }

    fn time_left(&mut self, mut words: Arguments) -> Reply {
        self.clocks[words.color()?].set_left(seconds(&mut words)?, words.number()?);
        DONE
    }

    fn score(&self) -> Score {
        Score::new(&self.game, &dead_stones_with(&self.game, self.engine.network()))
    }

    fn final_status_list(&mut self, mut words: Arguments) -> Reply {
        const STATUSES: &str = "alive, seki or dead";
        let wanted = words.word(STATUSES)?;
        if !["alive", "seki", "dead"].contains(&wanted) {
            return Err(expected(STATUSES));
        }
        let score = self.score();
        let status = |stone| match (score.dead().contains(&stone), score.seki().contains(&stone)) {
            (true, _) => "dead",
            (_, true) => "seki",
            _ => "alive",
        };
        let chains =
            self.game.board().chains().into_iter().filter(|chain| status(chain[0]) == wanted);
        Ok(chains.map(|chain| self.names().names(&chain) + "\n").collect())
    }

    fn loadsgf(&mut self, mut words: Arguments) -> Reply {
        let name = words.word("a file's name")?;
        let before = if words.is_empty() { usize::MAX } else { words.number::<usize>()?.max(1) };
        let read = |bytes: Vec<u8>| Format::of(&bytes)?.read(name, &bytes, 1, None).ok();
        let imported = (self.opener)(name).and_then(read);
        let mut record = imported.ok_or("cannot load file")?.game;
        let mut turn = record.turn();
        while record.move_count() >= before {
            turn = record.last_move().map_or(turn, |(color, _)| color);
            record.back();
        }
        // Playing the moves into a new game leaves the record's result and variations behind.
        let (start, moves) = record.history();
        let mut game =
            Game::from_board(&start, record.handicap()).map_err(|_| "cannot load file")?;
        for (color, mv) in moves {
            game.force(color, mv).map_err(|_| "cannot load file")?;
        }
        if game.captures() != record.captures() {
            Color::ALL
                .into_iter()
                .for_each(|color| game.set_captures(color, record.captures()[color]));
        }
        let komi = Some(record.komi(record.settings.rule));
        game.settings = record.settings;
        (game.settings.komi_chinese, game.settings.komi_japanese) = (komi, komi);
        game.settings.rows = RowOrder::BottomUp;
        self.game = game;
        Ok(turn.word().into())
    }
}

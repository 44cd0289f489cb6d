//! Answers the app's questions with the built-in engines. It starts no process and reads no file,
//! so any host can run it.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use banmen_app::{Answer, Question};
//! use banmen_thinker::Thinker;
//!
//! let question = Question::DeadStones(Box::new("fen 1x1o1/ox1o1/1x1o1".parse().unwrap()));
//! let answer = Thinker::new(1).answer(question, &AtomicBool::new(false));
//! assert!(matches!(answer, Ok(Answer::Dead(_))));
//! ```

mod analysis;
mod clock;
mod solutions;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banmen_app::{Answer, GoAdvice, Question};
use banmen_blocks_bot::solve::{Prospect, prospect};
use banmen_blocks_bot::{Bot, Unsupported};
use banmen_go::Color;
use banmen_go_bot::{Budget, Choice, Engine, Level, Network, Verdict, dead_stones_with};
use banmen_language::{Message, msg};

pub use analysis::Look;

/// How long the Go engine takes over a move with no clock, and over a hint.
const GO_MOVE: Duration = Duration::from_millis(1500);
const GO_STUDY: Duration = Duration::from_millis(700);
/// The levels that a network adds take longer.
const GO_LONG_MOVE: Duration = Duration::from_secs(5);
/// A sheet with a `seed` gets one thread and this many playouts, so that its games repeat.
const SEEDED_PLAYOUTS: u32 = 10_000;
/// With a network it gets this many visits for each second that it would otherwise have had.
const SEEDED_VISITS: f32 = 300.0;

/// One engine of each kind, each made at its first question. Give the Go opponent and its hints a
/// thinker each, so that a hint changes nothing in the game.
pub struct Thinker {
    entropy: u64,
    bot: Option<Bot>,
    /// The Go engine, with the sheet's seed that it was made for.
    go: Option<(Option<u64>, Engine)>,
    network: Option<Network>,
}

impl Thinker {
    /// `entropy` seeds the Go engine for games that have no seed of their own.
    pub fn new(entropy: u64) -> Self {
        Self { entropy, bot: None, go: None, network: None }
    }

    /// From now on the Go engine thinks with this network, or with none.
    pub fn use_network(&mut self, network: Option<Network>) {
        if network != self.network {
            (self.network, self.go) = (network, None);
        }
    }

    fn has_network_for(&self, game: &banmen_go::Game) -> bool {
        self.network.as_ref().is_some_and(|network| network.knows(game.size()))
    }

    /// Thinks until it has an answer, or `stop` is set. It takes no notice of an engine's name.
    pub fn answer(&mut self, question: Question, stop: &AtomicBool) -> Result<Answer, Message> {
        Ok(match question {
            Question::BlockMove { game, level, .. } => {
                let bot = self.bot.get_or_insert_with(|| Bot::new(game.setup().seed));
                let best = bot.choose(&game, banmen_blocks_bot::Level::new(level.into()), stop);
                Answer::Placement(
                    best.map_err(Unsupported::message)?.map(|it| (it.placed, it.actions)),
                )
            }
            Question::PerfectClear(game) => match prospect(&game, stop)
                .map_err(Unsupported::message)?
            {
                Prospect::On { next, .. } => Answer::Placement(Some((next.placed, next.actions))),
                Prospect::Off => Answer::Placement(None),
                _ => return Err(msg!("perfect-clear-timed-out")),
            },
            Question::BlockReview(game) => {
                Answer::Review(Bot::new(0).review(&game, stop, drop).map_err(Unsupported::message)?)
            }
            Question::Solutions(game) => Answer::Solutions(solutions::of(&game, stop)?),
            Question::GoMove { game, level, .. } => {
                let level = Level::new(level).map_err(|bad| bad.to_string())?;
                let is_long = level > Level::FULL && self.has_network_for(&game);
                let time = if is_long { GO_LONG_MOVE } else { GO_MOVE };
                let verdict = self.think(&game, level, time, clock::allowance(&game), stop);
                let choice =
                    if let Choice::Move(played) = verdict.choice { Some(played) } else { None };
                Answer::Go(GoAdvice { choice, outlook: None })
            }
            Question::GoStudy(game) => {
                let Verdict { best, winning_chance, ownership, .. } =
                    self.think(&game, Level::STRONGEST, GO_STUDY, None, stop);
                let chance =
                    if game.turn() == Color::Black { winning_chance } else { 1.0 - winning_chance };
                Answer::Go(GoAdvice { choice: Some(best), outlook: Some((chance, ownership)) })
            }
            Question::GoAnalysis { game, effort, .. } => {
                let analysis = Box::new(self.analyse(&game, effort, stop, drop));
                Answer::Analysis { analysis, is_final: true }
            }
            Question::DeadStones(game) => {
                Answer::Dead(dead_stones_with(&game, self.network.as_ref()))
            }
            _ => return Err(msg!("no-engine-can-answer")),
        })
    }

    fn think(
        &mut self,
        game: &banmen_go::Game,
        level: Level,
        time: Duration,
        on_clock: Option<Duration>,
        stop: &AtomicBool,
    ) -> Verdict {
        let seed = game.settings.seed;
        self.go.take_if(|(made_for, _)| *made_for != seed);
        let seeded_playouts = match self.has_network_for(game) {
            true => (SEEDED_VISITS * time.as_secs_f32()) as u32,
            false => SEEDED_PLAYOUTS,
        };
        let make = || {
            let engine =
                Engine::new(level, seed.unwrap_or(self.entropy), usize::from(seed.is_some()));
            engine.with_network(self.network.clone())
        };
        let (_, engine) = self.go.get_or_insert_with(|| (seed, make()));
        (engine.level, engine.varies) = (level, seed.is_none());
        let mut budget = seed.map_or(Budget::time(time), |_| Budget::playouts(seeded_playouts));
        budget.time = on_clock.or(budget.time);
        engine.think(game, budget, stop)
    }
}

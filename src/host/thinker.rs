//! Putting the app's questions to the engines.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, bail};
use banmen_app::{Answer, GoAdvice, Question};
use banmen_blocks_bot::Bot;
use banmen_blocks_bot::solve::{Prospect, prospect};
use banmen_go::Color;
use banmen_go_bot::{Budget, Choice, Engine, Level, Verdict};

use super::entropy;
use super::outside::Outside;

/// How long the built-in Go engine takes over a move, and over a hint.
const GO_MOVE: Duration = Duration::from_millis(1500);
const GO_STUDY: Duration = Duration::from_millis(700);
/// A sheet with a `seed` gets one thread and this many playouts, so that its games repeat.
const SEEDED_PLAYOUTS: u32 = 10_000;

pub(super) struct Thinker {
    outside: Outside,
    bot: Option<Bot>,
    /// The Go opponent, and another engine for hints, so that a hint changes nothing in the game.
    opponent: GoSeat,
    adviser: GoSeat,
}

impl Thinker {
    pub(super) fn new(outside: Outside) -> Self {
        Self { outside, bot: None, opponent: GoSeat::default(), adviser: GoSeat::default() }
    }

    pub(super) fn answer(
        &mut self,
        question: Question,
        stop: &AtomicBool,
    ) -> Result<Answer, String> {
        self.think(question, stop).map_err(|error| format!("{error:#}"))
    }

    fn think(&mut self, question: Question, stop: &AtomicBool) -> Result<Answer> {
        Ok(match question {
            Question::BlockMove { game, engine, level } if engine == "builtin" => {
                let bot = self.bot.get_or_insert_with(|| Bot::new(game.setup().seed));
                let best = bot.choose(&game, banmen_blocks_bot::Level::new(level.into()), stop)?;
                Answer::Placement(best.map(|best| (best.placed, best.actions)))
            }
            Question::BlockMove { game, engine, level } => {
                self.outside.block_move(&engine, &game, level, stop)?
            }
            Question::PerfectClear(game) => match prospect(&game, stop)? {
                Prospect::On { next, .. } => Answer::Placement(Some((next.placed, next.actions))),
                Prospect::Off => Answer::Placement(None),
                _ => bail!("The search for a perfect clear ran out of time"),
            },
            Question::GoMove { game, engine, level } if engine == "builtin" => {
                let verdict = self.opponent.think(&game, Level::new(level)?, GO_MOVE, stop);
                let choice =
                    if let Choice::Move(played) = verdict.choice { Some(played) } else { None };
                Answer::Go(GoAdvice { choice, outlook: None })
            }
            Question::GoMove { game, engine, .. } => self.outside.go_move(&engine, &game, stop)?,
            Question::GoStudy(game) => {
                let Verdict { best, winning_chance, ownership, .. } =
                    self.adviser.think(&game, Level::FULL, GO_STUDY, stop);
                let chance =
                    if game.turn() == Color::Black { winning_chance } else { 1.0 - winning_chance };
                Answer::Go(GoAdvice { choice: Some(best), outlook: Some((chance, ownership)) })
            }
            Question::DeadStones(game) => Answer::Dead(banmen_go_bot::dead_stones(&game)),
            _ => bail!("no engine can answer that"),
        })
    }
}

/// A Go engine, with the sheet's seed that it was made for.
#[derive(Default)]
struct GoSeat(Option<(Option<u64>, Engine)>);

impl GoSeat {
    fn think(
        &mut self,
        game: &banmen_go::Game,
        level: Level,
        time: Duration,
        stop: &AtomicBool,
    ) -> Verdict {
        let seed = game.settings.seed;
        self.0.take_if(|(made_for, _)| *made_for != seed);
        let make = || Engine::new(level, seed.unwrap_or_else(entropy), usize::from(seed.is_some()));
        let (_, engine) = self.0.get_or_insert_with(|| (seed, make()));
        (engine.level, engine.varies) = (level, seed.is_none());
        engine.think(
            game,
            seed.map_or(Budget::time(time), |_| Budget::playouts(SEEDED_PLAYOUTS)),
            stop,
        )
    }
}

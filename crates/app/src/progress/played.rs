//! What one stored game came to.

use banmen_blocks::{Course, Ending, Mode};
use banmen_language::{Language, Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Zone;
use crate::scores::Aim;
use crate::view::{clock, course_name};
use crate::{Game, Settings, opponent};

/// A game that was left sooner than this says nothing about the player.
const FEWEST_PIECES: u32 = 10;

/// The figures of one record, of either game. A host may store it with serde.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub(crate) record: String,
    pub(super) game: Summary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Summary {
    Blocks(BlockGame),
    Go { size: String, moves: usize, result: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct BlockGame {
    pub(super) rule: String,
    pub(super) course: String,
    pub(super) against: String,
    pub(super) fate: Fate,
    pub(super) ms: u64,
    pieces: u32,
    lines: u32,
    score: u64,
    keys: u32,
    /// The older rule sets have neither of these.
    attack: Option<u32>,
    finesse_faults: Option<u32>,
    is_ranked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fate {
    Finished,
    ToppedOut,
    Won,
    Lost,
    Solved,
    Missed,
    Unfinished,
    /// Versus that the player did not lose, from a record with one well.
    Unknown,
}

/// A figure that is followed over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    /// What the course is played for.
    Result(Aim),
    Pps,
    Apm,
    /// The percentage of pieces with no finesse fault.
    Finesse,
}

impl Measure {
    pub(super) const RATES: [Self; 3] = [Self::Pps, Self::Apm, Self::Finesse];

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Result(aim) => aim.label(),
            Self::Pps => "fact-pps",
            Self::Apm => "fact-apm",
            Self::Finesse => "fact-clean-pieces",
        }
    }

    pub(super) fn show(self, value: f64) -> String {
        match self {
            Self::Result(aim) => aim.figure(value.round() as u64),
            Self::Pps => format!("{value:.2}"),
            Self::Apm => format!("{value:.1}"),
            Self::Finesse => format!("{value:.1}%"),
        }
    }
}

impl BlockGame {
    pub(super) fn of(game: &banmen_blocks::Game) -> Self {
        let (stats, is_guideline) = (game.stats(), game.rules().is_guideline());
        let fate = match (game.ending(), game.mode(), game.rival().map(|it| it.ending())) {
            (Some(_), Mode::Versus, _) => Fate::Lost,
            (Some(Ending::Finished), ..) => Fate::Finished,
            (Some(Ending::Solved), ..) => Fate::Solved,
            (Some(Ending::Missed), ..) => Fate::Missed,
            (Some(_), ..) => Fate::ToppedOut,
            (None, _, Some(Some(_))) => Fate::Won,
            (None, Mode::Versus, None) => Fate::Unknown,
            (None, ..) => Fate::Unfinished,
        };
        Self {
            rule: game.rule().name().to_owned(),
            course: game.course().to_string(),
            against: game.setup().against.clone(),
            fate,
            ms: game.now(),
            pieces: stats.pieces,
            lines: stats.lines,
            score: stats.score,
            keys: stats.keys,
            attack: is_guideline.then_some(stats.attack),
            finesse_faults: is_guideline.then_some(stats.finesse_faults),
            is_ranked: game.is_ranked(),
        }
    }

    pub(super) fn course(&self) -> Course {
        Course::named(&self.course).unwrap_or(Mode::Marathon.into())
    }

    /// Whether a person played it in earnest.
    pub(super) fn shows_skill(&self) -> bool {
        let is_long = self.pieces >= FEWEST_PIECES || self.fate == Fate::Finished;
        let is_drill = matches!(self.course().mode(), Mode::Practice | Mode::Finesse | Mode::Watch);
        is_long && !is_drill && self.ms > 0
    }

    /// A result counts only as it would among the best scores.
    pub(super) fn get(&self, measure: Measure) -> Option<f64> {
        let per_second =
            |count: u32| (self.ms > 0).then(|| 1000.0 * f64::from(count) / self.ms as f64);
        match measure {
            Measure::Result(aim) => {
                let has_ended = self.fate == Fate::Finished
                    || self.fate == Fate::ToppedOut && aim != Aim::Fastest;
                (has_ended && self.is_ranked).then(|| aim.pick(self.score, self.ms) as f64)
            }
            Measure::Pps => per_second(self.pieces),
            Measure::Apm => Some(60.0 * per_second(self.attack?)?),
            Measure::Finesse => {
                let faults = self.finesse_faults.filter(|_| self.pieces > 0)?;
                Some(100.0 - 100.0 * f64::from(faults) / f64::from(self.pieces))
            }
        }
    }

    fn result(&self, language: Language) -> String {
        let aim = Aim::of(self.course());
        let id = match self.fate {
            Fate::ToppedOut if aim == Aim::Fastest => "result-topped-out",
            Fate::Finished | Fate::ToppedOut => return aim.figure(aim.pick(self.score, self.ms)),
            Fate::Won => "result-won",
            Fate::Lost => "result-lost",
            Fate::Solved => "result-solved",
            Fate::Missed => "result-missed",
            Fate::Unfinished | Fate::Unknown => {
                return msg!("result-pieces", count = self.pieces).text(language);
            }
        };
        language.label(id).to_owned()
    }
}

impl Played {
    /// The figures of `game`, whose record has this name.
    pub fn new(record: &str, game: &Game) -> Self {
        let game = match game {
            Game::Blocks(game) => Summary::Blocks(BlockGame::of(game)),
            Game::Go(game) => Summary::Go {
                size: format!("{}x{}", game.size().width(), game.size().height()),
                moves: game.move_count(),
                result: game.outcome().map(|outcome| outcome.to_string()),
            },
        };
        Self { record: record.to_owned(), game }
    }

    /// A block game as `banmen stats` lists it. Each has the same fields, in the same order.
    pub fn to_json(&self, settings: &Settings) -> Option<Value> {
        let it = self.blocks()?;
        let rate = |measure| it.get(measure).map(|rate| (rate * 1000.0).round() / 1000.0);
        Some(json!({
            "time": settings.zone.time_of(&self.record).map(|time| time.to_rfc3339()),
            "mode": it.course().mode().name(),
            "rule": it.rule,
            "course": it.course,
            "result": it.fate,
            "ranked": it.is_ranked,
            "ms": it.ms,
            "pieces": it.pieces,
            "lines": it.lines,
            "score": it.score,
            "attack": it.attack,
            "keys": it.keys,
            "finesse_faults": it.finesse_faults,
            "pps": rate(Measure::Pps),
            "apm": rate(Measure::Apm),
            "against": Some(&it.against).filter(|it| !it.is_empty()),
            "record": self.record,
        }))
    }

    /// The fields of [`to_json`](Self::to_json).
    pub fn fields() -> Vec<String> {
        let game = banmen_blocks::Game::new(Default::default()).expect("the usual setup is sound");
        let json = Self::new("", &game.into()).to_json(&Settings::default());
        json.iter().filter_map(Value::as_object).flat_map(|it| it.keys().cloned()).collect()
    }

    pub(super) fn blocks(&self) -> Option<&BlockGame> {
        if let Summary::Blocks(game) = &self.game { Some(game) } else { None }
    }

    /// Its row in a list of games.
    pub(crate) fn listing(&self, zone: Zone, language: Language) -> Listing {
        let text = |message: Message| message.text(language);
        let (what, result, note) = match &self.game {
            Summary::Go { size, moves, result } => {
                let moves = text(msg!("result-moves", count = *moves));
                (
                    format!("{} {size}", language.label("go")),
                    result.clone().unwrap_or(moves.clone()),
                    moves,
                )
            }
            Summary::Blocks(it) => {
                let pps = Measure::Pps.show(it.get(Measure::Pps).unwrap_or(0.0));
                let what = match &*it.against {
                    "" => course_name(it.course(), language),
                    against => text(msg!("against", name = opponent::name(against, language))),
                };
                let note = msg!(
                    "listed-note",
                    rule = &it.rule,
                    lines = it.lines,
                    time = clock(it.ms, false),
                    pps = pps
                );
                (what, it.result(language), text(note))
            }
        };
        Listing { label: format!("{}  {what}", zone.minute_of(&self.record)), result, note }
    }
}

pub(crate) struct Listing {
    pub(crate) label: String,
    pub(crate) result: String,
    pub(crate) note: String,
}

//! A block bot as an opponent: which engine, how well it plays, and how fast.

use std::fmt;
use std::ops::RangeInclusive;

use banmen_language::{Language, msg};
use banmen_sheet::text::shorten;

use crate::Settings;
use crate::settings::{BOT_LEVELS, bot_level_name};

/// The speeds that can be set, in pieces a second.
pub(crate) const PPS: RangeInclusive<f64> = 0.1..=20.0;
/// The milliseconds that a piece takes at each level.
const PIECE_MS: [u64; BOT_LEVELS as usize] = [2400, 1600, 1100, 750, 480, 280];

/// It displays as the value of a sheet's `against` line: `builtin level 3`, or `builtin level 3 at 1.5 pps`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opponent {
    pub(crate) engine: String,
    pub(crate) level: u8,
    pps: Option<f64>,
}

impl Opponent {
    pub(crate) fn of(settings: &Settings) -> Self {
        Self { engine: settings.bot.clone(), level: settings.bot_level, pps: settings.bot_pps }
    }

    /// The bot that an `against` line names, if it names one.
    pub(crate) fn named(against: &str) -> Option<Self> {
        let (engine, rest) = against.rsplit_once(" level ")?;
        let (level, pps) = match rest.strip_suffix(" pps").and_then(|it| it.split_once(" at ")) {
            Some((level, pps)) => (level, Some(pps.parse().ok().filter(|it| PPS.contains(it))?)),
            None => (rest, None),
        };
        let level = level.parse().ok().filter(|level| (1..=BOT_LEVELS).contains(level))?;
        Some(Self { engine: engine.to_owned(), level, pps })
    }

    pub(crate) fn at_own_pace(self) -> Self {
        Self { pps: None, ..self }
    }

    pub(crate) fn piece_ms(&self) -> u64 {
        self.pps.map_or(PIECE_MS[usize::from(self.level - 1)], |pps| (1000.0 / pps).round() as u64)
    }

    pub(crate) fn pps(&self) -> f64 {
        self.pps.unwrap_or(1000.0 / self.piece_ms() as f64)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} level {}", self.engine, self.level)?;
        self.pps.map_or(Ok(()), |pps| write!(f, " at {pps} pps"))
    }
}

/// What a screen calls whoever an `against` line names.
pub(crate) fn name(against: &str, language: Language) -> String {
    let Some(bot) = Opponent::named(against) else { return shorten(against, 20) };
    let parts = [
        (bot.engine != "builtin").then(|| shorten(&bot.engine, 12)),
        Some(bot_level_name(bot.level, language).to_owned()),
        bot.pps.map(|pps| msg!("pps", pps = format!("{pps:.1}")).text(language)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

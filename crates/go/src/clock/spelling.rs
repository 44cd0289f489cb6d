//! Time controls as people and servers write them.

use std::fmt;
use std::str::FromStr;

use banmen_language::{Message, msg};
use banmen_sheet::text::fold;

use super::{Overtime, TimeControl};

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// Far beyond any correspondence game, and small enough that no sum overflows.
const LONGEST: u64 = 1000 * DAY;
const MOST_PERIODS: u32 = 1000;

const UNITS: [(&[&str], u64); 5] = [
    (&["d", "day", "days", "日"], DAY),
    (&["h", "hr", "hrs", "hour", "hours", "時間"], HOUR),
    (&["m", "min", "mins", "minute", "minutes", "分"], MINUTE),
    (&["s", "sec", "secs", "second", "seconds", "秒"], SECOND),
    (&["ms"], 1),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Absolute,
    Fischer,
    ByoYomi,
}

/// A longer name comes before one that it contains.
const KINDS: [(&[&str], Kind); 3] = [
    (&["absolute", "sudden death", "sudden-death", "切れ負け"], Kind::Absolute),
    (&["fischer", "fisher", "increment", "フィッシャー"], Kind::Fischer),
    (
        &["byo-yomi", "byo_yomi", "byo yomi", "byoyomi", "byo", "japanese", "simple", "秒読み"],
        Kind::ByoYomi,
    ),
];

/// Text that is no time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock is {}", self.wanted())]
#[non_exhaustive]
pub struct BadClock;

impl BadClock {
    /// What it should have been, in any language.
    pub fn wanted(self) -> Message {
        msg!("needs-clock")
    }
}

impl FromStr for TimeControl {
    type Err = BadClock;

    fn from_str(text: &str) -> Result<TimeControl, BadClock> {
        let (kind, parts) = split(text);
        let read = || match (kind, &parts[..]) {
            (None, [main]) => TimeControl::new(duration(main)?, Overtime::None),
            (Some(Kind::Absolute), parts) => {
                TimeControl::new(duration(&parts.concat())?, Overtime::None)
            }
            (_, [main, more]) => TimeControl::new(duration(main)?, overtime(kind, more)?),
            _ => None,
        };
        // Periods may stand alone, with no main time.
        let periods_alone = || match &parts[..] {
            [periods] => TimeControl::new(0, overtime(kind, periods)?),
            _ => None,
        };
        read().or_else(periods_alone).ok_or(BadClock)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let main = spell(self.main_ms);
        match self.overtime {
            Overtime::None => write!(f, "absolute {main}"),
            Overtime::Fischer { increment_ms } => {
                write!(f, "fischer {main} {}", spell(increment_ms))
            }
            Overtime::ByoYomi { periods, period_ms } => {
                write!(f, "byo-yomi {main} {periods}x{}", spell(period_ms))
            }
        }
    }
}

impl Overtime {
    /// The value of SGF's `OT`, as KGS and OGS write it.
    pub(crate) fn sgf_value(self) -> Option<String> {
        match self {
            Overtime::None => None,
            Overtime::Fischer { increment_ms: ms } => Some(format!("{} fischer", seconds(ms))),
            Overtime::ByoYomi { periods, period_ms } => {
                Some(format!("{periods}x{} byo-yomi", seconds(period_ms)))
            }
        }
    }
}

/// Whether the main time of a clock is a small bare number. To a player `5+3` begins with minutes,
/// and to a match with seconds.
pub(crate) fn is_ambiguous(text: &str) -> bool {
    let (kind, parts) = split(text);
    let is_small = |main: &String| main.parse().is_ok_and(|it: f64| it > 0.0 && it <= 120.0);
    parts.first().is_some_and(is_small) && (parts.len() > 1 || kind != Some(Kind::ByoYomi))
}

/// The value of SGF's `OT`, unless it is of a kind that we do not keep, such as Canadian.
pub(crate) fn read_overtime(text: &str) -> Option<Overtime> {
    let (kind, parts) = split(text);
    match &parts[..] {
        [] => Some(Overtime::None),
        [word] if word == "none" => Some(Overtime::None),
        // A number alone could be a period as well as an increment.
        [part] if kind.is_some() || text.contains('+') || part.contains('x') => {
            overtime(kind, part).map(Overtime::unless_empty)
        }
        _ => None,
    }
}

/// The kind of clock that `text` names, and its other parts, such as `10m` and `5x30s`.
fn split(text: &str) -> (Option<Kind>, Vec<String>) {
    let mut text = fold(text).to_lowercase().replace(['×', '*'], "x").replace('回', "");
    let mut names = KINDS.iter().flat_map(|(names, kind)| names.iter().map(|name| (*name, *kind)));
    let named = names.find(|(name, _)| text.contains(name));
    if let Some((name, _)) = named {
        text = text.replacen(name, " ", 1);
    }
    let is_digit = |at: Option<usize>| {
        at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_digit)
    };
    let is_decimal = |at: usize| is_digit(at.checked_sub(1)) && is_digit(Some(at + 1));
    let text: String = text
        .char_indices()
        .map(|(at, c)| if c == ',' && is_decimal(at) { '.' } else { c })
        .collect();
    let mut parts: Vec<String> = Vec::new();
    let words = text.split([' ', '\t', '+', ',', '、', '(', ')']).map(|it| it.trim_matches(':'));
    for word in words.filter(|word| !word.is_empty()) {
        match parts.last_mut() {
            // A unit or an `x` that stands apart belongs to the number beside it.
            Some(last) if last.ends_with('x') || !word.starts_with(is_numeric) => *last += word,
            _ => parts.push(word.to_owned()),
        }
    }
    (named.map(|(_, kind)| kind), parts)
}

fn overtime(kind: Option<Kind>, text: &str) -> Option<Overtime> {
    let periods = |count: &str, length: &str| {
        let periods = count.parse().ok().filter(|&it| it <= MOST_PERIODS)?;
        Some(Overtime::ByoYomi { periods, period_ms: duration(length)? })
    };
    match (kind, text.split_once('x')) {
        (None | Some(Kind::ByoYomi), Some((a, b))) => periods(a, b).or_else(|| periods(b, a)),
        (Some(Kind::ByoYomi), None) => periods("1", text),
        (None | Some(Kind::Fischer), None) => {
            Some(Overtime::Fischer { increment_ms: duration(text)? })
        }
        _ => None,
    }
}

fn is_numeric(c: char) -> bool {
    c.is_ascii_digit() || c == '.'
}

/// The milliseconds in `90`, `1.5m`, `1m30s` or `1:30`.
pub(crate) fn duration(text: &str) -> Option<u64> {
    let number = |text: &str| text.parse::<f64>().ok().filter(|_| text.chars().all(is_numeric));
    let mut ms = 0.0;
    if text.chars().all(|c| is_numeric(c) || c == ':') {
        for part in text.split(':') {
            ms = ms * 60.0 + number(part)? * SECOND as f64;
        }
    } else {
        let mut rest = text;
        while !rest.is_empty() {
            let (amount, after) = rest.split_at(rest.find(|c| !is_numeric(c))?);
            let (name, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
            let (_, unit) = UNITS.iter().find(|(names, _)| names.contains(&name.trim()))?;
            (ms, rest) = (ms + number(amount)? * *unit as f64, after);
        }
    }
    (ms <= LONGEST as f64).then(|| ms.round() as u64)
}

/// Such as `12.5`.
pub(crate) fn seconds(ms: u64) -> String {
    (ms as f64 / SECOND as f64).to_string()
}

/// In the largest unit that it is a whole number of.
fn spell(ms: u64) -> String {
    let units = [(DAY, 'd'), (HOUR, 'h'), (MINUTE, 'm')];
    match units.into_iter().find(|&(unit, _)| ms > 0 && ms.is_multiple_of(unit)) {
        Some((unit, letter)) => format!("{}{letter}", ms / unit),
        None => seconds(ms) + "s",
    }
}

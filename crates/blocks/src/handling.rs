//! The times that decide how held keys repeat.

use std::fmt;
use std::str::FromStr;

use crate::{MS, Micros};

/// A frame is a sixtieth of a second, as in the games whose settings players bring.
const FRAME_MS: f64 = 1000.0 / 60.0;

/// A time of up to a minute, to the microsecond. It displays as milliseconds.
///
/// ```
/// use banmen_blocks::Delay;
///
/// assert_eq!("16.7".parse::<Delay>()?.to_string(), "16.7");
/// assert_eq!("8f".parse::<Delay>()?.to_string(), "133.333");
/// # Ok::<(), banmen_blocks::BadDelay>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Delay(Micros);

/// Text that is no number of milliseconds or frames, from none to a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a time from 0 to 60,000 milliseconds")]
#[non_exhaustive]
pub struct BadDelay;

impl Delay {
    /// Its length in milliseconds.
    pub fn ms(self) -> f64 {
        self.0 as f64 / MS as f64
    }

    /// Its length in frames.
    pub fn frames(self) -> f64 {
        self.ms() / FRAME_MS
    }

    pub(crate) fn whole(ms: u32) -> Self {
        Self(Micros::from(ms) * MS)
    }

    /// Its milliseconds, if they are whole.
    pub(crate) fn as_whole(self) -> Option<u32> {
        self.0.is_multiple_of(MS).then_some((self.0 / MS) as u32)
    }
}

impl FromStr for Delay {
    type Err = BadDelay;

    fn from_str(text: &str) -> Result<Self, BadDelay> {
        let text = text.to_ascii_lowercase().replace(',', ".");
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let unit = match (number, unit) {
            ("", "instant") => return Ok(Self(0)),
            (_, "" | "ms") => 1.0,
            (_, "f" | "frame" | "frames") => FRAME_MS,
            _ => return Err(BadDelay),
        };
        let ms = number.trim().parse::<f64>().map_err(|_| BadDelay)? * unit;
        (0.0..=60_000.0)
            .contains(&ms)
            .then(|| Self((ms * MS as f64).round() as Micros))
            .ok_or(BadDelay)
    }
}

impl fmt::Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ms().fmt(f)
    }
}

/// One of the times in a [`Handling`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// [`Handling::das`].
    Das,
    /// [`Handling::arr`].
    Arr,
    /// [`Handling::soft_drop`].
    SoftDrop,
    /// How long a held left or right rests after a rotation, and when a piece appears.
    DasCut,
}

impl Timing {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Das, Self::Arr, Self::SoftDrop, Self::DasCut];

    /// Its name in a sheet.
    pub const fn name(self) -> &'static str {
        ["das", "arr", "soft_drop", "das_cut"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }
}

/// How held keys repeat. The fields are whole milliseconds, and [`get`](Self::get) has the fractions too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// From pressing left or right to the first repeat.
    pub das: u32,
    /// Between later repeats; 0 slides to the wall at once.
    pub arr: u32,
    /// Between rows while down is held; 0 reaches the floor at once.
    pub soft_drop: u32,
    das_cut: u32,
    /// The microseconds beyond each of those.
    fractions: [u16; 4],
}

/// Sheets that name no handling depend on these figures.
impl Default for Handling {
    fn default() -> Self {
        Self { das: 140, arr: 20, soft_drop: 20, das_cut: 0, fractions: [0; 4] }
    }
}

impl Handling {
    /// One of its times.
    pub fn get(&self, timing: Timing) -> Delay {
        let ms = [self.das, self.arr, self.soft_drop, self.das_cut][timing as usize];
        Delay(Micros::from(ms) * MS + Micros::from(self.fractions[timing as usize]))
    }

    /// Changes one of its times.
    pub fn set(&mut self, timing: Timing, Delay(micros): Delay) {
        let wholes = [&mut self.das, &mut self.arr, &mut self.soft_drop, &mut self.das_cut];
        *wholes[timing as usize] = (micros / MS) as u32;
        self.fractions[timing as usize] = (micros % MS) as u16;
    }

    pub(crate) fn micros(&self, timing: Timing) -> Micros {
        self.get(timing).0
    }
}

//! A mode together with its size. Only games on the same course can be compared.

use std::fmt;
use std::ops::RangeInclusive;

use banmen_sheet::write::line;

use crate::Mode;

pub(crate) const LINES: RangeInclusive<u32> = 1..=10_000;
pub(crate) const MESSINESS: RangeInclusive<u32> = 0..=100;
pub(crate) const RATES: RangeInclusive<u32> = 1..=600;

/// The size of every mode that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sizes {
    pub(crate) sprint_lines: u32,
    pub(crate) cheese_rows: u32,
    pub(crate) messiness: u32,
    pub(crate) survival_rate: u32,
}

impl Sizes {
    /// Sheets that name no size depend on these figures.
    pub(crate) const USUAL: Self =
        Self { sprint_lines: 40, cheese_rows: 18, messiness: 100, survival_rate: 30 };
}

/// A mode and its size, such as a sprint of 20 lines.
///
/// It displays as one word: the mode, and any size that is not the usual one.
///
/// ```
/// use banmen_blocks::{Course, Game};
///
/// let game: Game = "mode cheese\ncheese_rows 10\nmessiness 70".parse()?;
/// assert_eq!(game.course().to_string(), "dig-10-70");
/// assert_eq!(Course::named("dig-10-70"), Some(game.course()));
/// # Ok::<(), banmen_sheet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    mode: Mode,
    /// Those that the mode has no use for are the usual ones.
    pub(crate) sizes: Sizes,
}

impl Course {
    pub(crate) fn new(mode: Mode, sizes: Sizes) -> Self {
        let Sizes { sprint_lines, cheese_rows, messiness, survival_rate } = sizes;
        let sizes = match mode {
            Mode::Sprint => Sizes { sprint_lines, ..Sizes::USUAL },
            Mode::Dig => Sizes { cheese_rows, messiness, ..Sizes::USUAL },
            Mode::Survival => Sizes { survival_rate, messiness, ..Sizes::USUAL },
            _ => Sizes::USUAL,
        };
        Self { mode, sizes }
    }

    /// The course that displays as `word`.
    pub fn named(word: &str) -> Option<Self> {
        let mut parts = word.split('-');
        let name = parts.next().map(|it| if it == "cheese" { Mode::Dig.name() } else { it })?;
        let mode = *Mode::ALL.iter().find(|it| it.name() == name)?;
        let mut next = |range: RangeInclusive<u32>, usual| match parts.next() {
            Some(part) => part.parse().ok().filter(|it| range.contains(it)),
            None => Some(usual),
        };
        let mut sizes = Sizes::USUAL;
        match mode {
            Mode::Sprint => sizes.sprint_lines = next(LINES, sizes.sprint_lines)?,
            Mode::Dig => sizes.cheese_rows = next(LINES, sizes.cheese_rows)?,
            Mode::Survival => sizes.survival_rate = next(RATES, sizes.survival_rate)?,
            _ => {}
        }
        if matches!(mode, Mode::Dig | Mode::Survival) {
            sizes.messiness = next(MESSINESS, sizes.messiness)?;
        }
        parts.next().is_none().then_some(Self { mode, sizes })
    }

    /// Its mode.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The lines that finish it: any lines in a sprint, and garbage in a dig.
    pub fn line_target(self) -> Option<u32> {
        match self.mode {
            Mode::Sprint => Some(self.sizes.sprint_lines),
            Mode::Dig => Some(self.sizes.cheese_rows),
            _ => None,
        }
    }

    /// The rows of garbage that come each minute, in survival.
    pub fn garbage_rate(self) -> Option<u32> {
        (self.mode == Mode::Survival).then_some(self.sizes.survival_rate)
    }

    /// The percentage of its garbage rows whose hole is not above the last one's.
    pub fn messiness(self) -> u32 {
        self.sizes.messiness
    }

    /// Whether it is played against the clock.
    pub fn is_timed(self) -> bool {
        self.size().is_some() || self.mode.time_limit().is_some()
    }

    /// The lines of a sheet for those of its sizes that are not the usual ones.
    pub(crate) fn lines(self) -> String {
        let named = |it: Sizes| {
            [
                ("sprint_lines", it.sprint_lines),
                ("cheese_rows", it.cheese_rows),
                ("survival_rate", it.survival_rate),
                ("messiness", it.messiness),
            ]
        };
        let changed = named(self.sizes).into_iter().filter(|it| !named(Sizes::USUAL).contains(it));
        changed.map(|(name, size)| line(name, size)).collect()
    }

    fn size(self) -> Option<u32> {
        self.line_target().or(self.garbage_rate())
    }
}

/// The mode at its usual size.
impl From<Mode> for Course {
    fn from(mode: Mode) -> Self {
        Self::new(mode, Sizes::USUAL)
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size().filter(|_| self.sizes != Sizes::USUAL);
        let messiness = Some(self.messiness()).filter(|&it| it != Sizes::USUAL.messiness);
        f.write_str(self.mode.name())?;
        size.into_iter().chain(messiness).try_for_each(|part| write!(f, "-{part}"))
    }
}

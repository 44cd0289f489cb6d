//! How long each player may think. Time is an argument here, in milliseconds.

mod spelling;

pub use spelling::BadClock;
pub(crate) use spelling::{duration, is_ambiguous, read_overtime, seconds};

/// What both players' clocks hold at the start, and what they gain.
///
/// It displays as, and is parsed from, the value of a sheet's `clock` line.
///
/// ```
/// use banmen_go::{TimeControl, TimeLeft};
///
/// let clock: TimeControl = "byo-yomi 1m 3x10s".parse()?;
/// assert_eq!(clock.running(clock.start(), 74_000), Some(TimeLeft::new(6_000, Some(2))));
/// assert_eq!(clock.after_move(clock.start(), 74_000), Some(TimeLeft::new(10_000, Some(2))));
/// assert_eq!(clock.after_move(clock.start(), 90_000), None);
/// # Ok::<(), banmen_go::BadClock>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub(crate) main_ms: u64,
    pub(crate) overtime: Overtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overtime {
    None,
    Fischer { increment_ms: u64 },
    ByoYomi { periods: u32, period_ms: u64 },
}

/// What one player's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeLeft {
    /// What is left of the main time, or in byo-yomi of the present period.
    pub ms: u64,
    /// Once in byo-yomi, how many periods are left, the present one included.
    pub periods: Option<u32>,
}

impl TimeLeft {
    /// A clock that shows these.
    pub fn new(ms: u64, periods: Option<u32>) -> TimeLeft {
        TimeLeft { ms, periods }
    }
}

impl TimeControl {
    /// `None` if the flag would fall at once. Overtime that gives nothing is no overtime.
    pub(crate) fn new(main_ms: u64, overtime: Overtime) -> Option<TimeControl> {
        let control = TimeControl { main_ms, overtime: overtime.unless_empty() };
        (control.until_flag(control.start()) > 0).then_some(control)
    }

    /// The time before any overtime.
    pub fn main_ms(self) -> u64 {
        self.main_ms
    }

    /// What each move adds under Fischer's rule, and otherwise 0.
    pub fn increment_ms(self) -> u64 {
        if let Overtime::Fischer { increment_ms } = self.overtime { increment_ms } else { 0 }
    }

    /// How many periods of byo-yomi follow the main time.
    pub fn periods(self) -> u32 {
        if let Overtime::ByoYomi { periods, .. } = self.overtime { periods } else { 0 }
    }

    /// The length of each, or 0 if there are none.
    pub fn period_ms(self) -> u64 {
        if let Overtime::ByoYomi { period_ms, .. } = self.overtime { period_ms } else { 0 }
    }

    /// Each clock before the first move.
    pub fn start(self) -> TimeLeft {
        match (self.main_ms, self.periods()) {
            (0, periods @ 1..) => TimeLeft::new(self.period_ms(), Some(periods)),
            (main_ms, _) => TimeLeft::new(main_ms, None),
        }
    }

    /// How long a move that begins with `left` lasts before the flag falls.
    pub fn until_flag(self, left: TimeLeft) -> u64 {
        left.ms.saturating_add(u64::from(self.periods_after(left)) * self.period_ms())
    }

    /// What the clock shows `elapsed_ms` into a move, or `None` once the flag has fallen.
    pub fn running(self, left: TimeLeft, elapsed_ms: u64) -> Option<TimeLeft> {
        let Some(over) = elapsed_ms.checked_sub(left.ms) else {
            return Some(TimeLeft { ms: left.ms - elapsed_ms, ..left });
        };
        let used = u32::try_from(over.checked_div(self.period_ms())?).ok()?;
        let periods = self.periods_after(left).checked_sub(used).filter(|&it| it > 0)?;
        Some(TimeLeft::new(self.period_ms() - over % self.period_ms(), Some(periods)))
    }

    /// What it shows once that move is made: the increment is added, or the period begins again.
    pub fn after_move(self, left: TimeLeft, elapsed_ms: u64) -> Option<TimeLeft> {
        let left = self.running(left, elapsed_ms)?;
        let ms = match (self.overtime, left.periods) {
            (Overtime::ByoYomi { period_ms, .. }, Some(_)) => period_ms,
            _ => left.ms.saturating_add(self.increment_ms()),
        };
        Some(TimeLeft { ms, ..left })
    }

    /// The whole periods that follow what the clock shows.
    fn periods_after(self, left: TimeLeft) -> u32 {
        left.periods.map_or(self.periods(), |it| it.saturating_sub(1).min(self.periods()))
    }
}

impl Overtime {
    pub(crate) fn unless_empty(self) -> Overtime {
        match self {
            Overtime::Fischer { increment_ms: 0 }
            | Overtime::ByoYomi { periods: 0, .. }
            | Overtime::ByoYomi { period_ms: 0, .. } => Overtime::None,
            given => given,
        }
    }
}

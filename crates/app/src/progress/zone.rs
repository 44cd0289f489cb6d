//! When a record was made, by the user's clocks.

use banmen_sheet::text::shorten;
use chrono::{DateTime, FixedOffset, NaiveDateTime};

/// The seconds by which local time is ahead of UTC, at a Unix time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone(pub(crate) fn(i64) -> i32);

impl Default for Zone {
    fn default() -> Self {
        Self(|_| 0)
    }
}

impl Zone {
    /// A record's name begins with its time in UTC, as `2026-01-31-093000`.
    pub(super) fn time_of(self, record: &str) -> Option<DateTime<FixedOffset>> {
        let time =
            NaiveDateTime::parse_from_str(record.get(..17)?, "%Y-%m-%d-%H%M%S").ok()?.and_utc();
        Some(time.with_timezone(&FixedOffset::east_opt(self.0(time.timestamp()))?))
    }

    /// A record that has been renamed shows its name.
    pub(crate) fn minute_of(self, record: &str) -> String {
        self.time_of(record)
            .map_or_else(|| shorten(record, 16), |it| it.format("%F %R").to_string())
    }

    pub(super) fn day_of(self, record: &str) -> String {
        self.time_of(record).map(|it| it.format("%F").to_string()).unwrap_or_default()
    }
}

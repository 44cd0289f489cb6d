//! How the player has done at each opener and drill.

use banmen_sheet::Sheet;

/// One round of training that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) subject: String,
    /// How long it took, if it succeeded.
    pub(crate) ms: Option<u64>,
}

/// A `trained` line of the scores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skill {
    pub(crate) subject: String,
    pub(crate) tries: u64,
    pub(crate) successes: u64,
    /// The time of all the successes.
    ms: u64,
    /// It goes up by one with each success and down by two with each failure.
    pub(crate) level: u64,
}

impl Skill {
    /// So that a run of failures soon brings help back.
    const HIGHEST: u64 = 24;

    pub(crate) fn read(line: &str) -> Option<Self> {
        let words = Sheet::parse("", line).ok()?.get("trained")?.words();
        let [subject, numbers @ ..] = &words[..] else { return None };
        let numbers: Vec<u64> = numbers.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let &[tries, successes, ms, level, ..] = &numbers[..] else { return None };
        Some(Self { subject: subject.clone(), tries, successes, ms, level })
    }

    pub(crate) fn line(&self) -> String {
        let Self { subject, tries, successes, ms, level } = self;
        format!("trained {subject} {tries} {successes} {ms} {level}")
    }

    pub(crate) fn after(&self, Attempt { subject, ms }: &Attempt) -> Self {
        let level =
            if ms.is_some() { self.level.saturating_add(1) } else { self.level.saturating_sub(2) };
        Self {
            subject: subject.clone(),
            tries: self.tries.saturating_add(1),
            successes: self.successes.saturating_add(ms.is_some().into()),
            ms: self.ms.saturating_add(ms.unwrap_or(0)),
            level: level.min(Self::HIGHEST),
        }
    }

    pub(crate) fn mean_ms(&self) -> Option<u64> {
        self.ms.checked_div(self.successes)
    }

    /// Lower is weaker: the level, then the rate of success, then the speed.
    pub(crate) fn strength(&self) -> impl Ord + use<> {
        let rate = self.successes.saturating_mul(1000) / self.tries.max(1);
        (self.level, rate, std::cmp::Reverse(self.mean_ms()))
    }
}

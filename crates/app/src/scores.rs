//! The best scores of each mode and rule set, and the file that they are kept in.

use banmen_blocks::{Ending, Game, Mode, Replay, Rule};
use banmen_sheet::text::lines;
use banmen_sheet::{Error, Sheet};

use crate::settings::check_format;
use crate::training::{Attempt, Skill};

/// How many scores each mode and rule set keeps.
const KEPT: usize = 10;
/// A game for points notes its score this often, for later games to keep pace with.
const PACE_MS: u64 = 5000;
/// The modes that have a table.
pub(crate) const RANKED: [Mode; 4] = [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig];

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(crate) rule: Rule,
    pub(crate) mode: Mode,
    pub(crate) points: u64,
    pub(crate) lines: u32,
    pub(crate) ms: u64,
    /// The name of its record.
    pub(crate) record: String,
    /// In a race, the time of each line. In ultra, the score at each `PACE_MS`.
    pace: Vec<u64>,
}

impl Score {
    /// The score of a game that has ended and ranks.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (mode, stats) = (game.mode(), game.stats());
        let counts = match mode.line_target() {
            Some(_) => game.ending() == Some(Ending::Finished),
            None => game.ending().is_some() && stats.score > 0,
        };
        (counts && game.is_ranked() && RANKED.contains(&mode)).then(|| Self {
            rule: game.rule(),
            mode,
            points: stats.score,
            lines: stats.lines,
            ms: game.now(),
            record: String::new(),
            pace: pace(game),
        })
    }

    /// The same score, with the name of its record.
    #[must_use]
    pub fn named(self, record: &str) -> Self {
        Self { record: record.to_owned(), ..self }
    }

    /// Lower is better.
    pub(crate) fn rank(&self) -> (u64, u64) {
        if self.mode.line_target().is_some() { (self.ms, 0) } else { (!self.points, self.ms) }
    }

    /// How far `game` is behind this one: in milliseconds at its last line, in a race; else in
    /// points at this moment.
    pub(crate) fn lead_over(&self, game: &Game) -> Option<i64> {
        if self.mode.line_target().is_some() {
            let line = (game.progress() as usize).min(self.pace.len()).checked_sub(1)?;
            Some(game.last_feat()?.at as i64 - i64::try_from(self.pace[line]).ok()?)
        } else {
            let noted =
                |later| self.pace.get((game.now() / PACE_MS) as usize + later).map(|&it| it as f64);
            let (before, part) = (noted(0)?, (game.now() % PACE_MS) as f64 / PACE_MS as f64);
            let then = before + (noted(1).unwrap_or(before) - before) * part;
            Some((then - game.stats().score as f64) as i64)
        }
    }

    fn line(&self) -> String {
        let Self { rule, mode, points, lines, ms, record, pace } = self;
        let pace: String = pace.iter().map(|figure| format!(" {figure}")).collect();
        format!("best {} {} {points} {lines} {ms} {record}{pace}", rule.name(), mode.name())
    }

    fn read(line: &str) -> Option<Self> {
        let words = Sheet::parse("", line).ok()?.get("best")?.words();
        let [rule, mode, points, lines, ms, record, pace @ ..] = &words[..] else { return None };
        Some(Self {
            rule: *Rule::ALL.iter().find(|it| it.name() == rule)?,
            mode: *Mode::ALL.iter().find(|it| it.name() == mode)?,
            points: points.parse().ok()?,
            lines: lines.parse().ok()?,
            ms: ms.parse().ok()?,
            record: record.clone(),
            pace: pace.iter().map(|figure| figure.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

fn pace(game: &Game) -> Vec<u64> {
    let mut pace = Vec::new();
    let replay = || Replay::new(game.clone());
    if let Some(limit) = game.mode().time_limit() {
        let mut replay = replay();
        for ms in (0..=limit).step_by(PACE_MS as usize) {
            replay.seek(ms);
            pace.push(replay.shown().stats().score);
        }
    } else if game.mode().line_target().is_some() {
        let mut replay = replay();
        while replay.next_change().is_some() {
            replay.next_piece();
            let at = replay.shown().last_feat().map_or(0, |lock| lock.at);
            pace.resize(replay.shown().progress() as usize, at);
        }
    }
    pace
}

/// The table of best scores, and how training has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(Vec<Score>, Vec<Skill>);

impl Scores {
    /// Reads the lines of `text` that are scores. A file of a newer format is refused.
    pub fn read(source: &str, text: &str) -> Result<Self, Error> {
        check_format(source, text)?;
        let mut scores: Vec<Score> = lines(text).filter_map(Score::read).collect();
        scores.sort_by_key(Score::rank);
        Ok(Self(scores, lines(text).filter_map(Skill::read).collect()))
    }

    /// The file `text` with `score` in it, less any score that this pushes out of the best ten.
    pub fn add(source: &str, text: &str, score: &Score) -> Result<String, Error> {
        let text = format!("{}\n{}", or_heading(text), score.line());
        let scores = Self::read(source, &text)?;
        let beaten: Vec<&Score> = scores.of(score.rule, score.mode).skip(KEPT).collect();
        let is_kept = |line: &&str| Score::read(line).is_none_or(|it| !beaten.contains(&&it));
        Ok(lines(&text).filter(is_kept).map(|line| format!("{line}\n")).collect())
    }

    /// The file `text` with `attempt` counted in it.
    pub fn count(source: &str, text: &str, attempt: &Attempt) -> Result<String, Error> {
        let skill = Self::read(source, text)?.skill(&attempt.subject).after(attempt);
        let is_other = |line: &&str| Skill::read(line).is_none_or(|it| it.subject != skill.subject);
        let others: String =
            lines(or_heading(text)).filter(is_other).map(|it| format!("{it}\n")).collect();
        Ok(format!("{others}{}\n", skill.line()))
    }

    pub(crate) fn skill(&self, subject: &str) -> Skill {
        self.1.iter().rfind(|skill| skill.subject == subject).cloned().unwrap_or_default()
    }

    /// The scores of one rule set and mode, best first.
    pub(crate) fn of(&self, rule: Rule, mode: Mode) -> impl Iterator<Item = &Score> {
        self.0.iter().filter(move |score| (score.rule, score.mode) == (rule, mode))
    }
}

fn or_heading(text: &str) -> &str {
    let heading = "format 1\n# best RULE MODE POINTS LINES MILLISECONDS RECORD PACE...\n\
                   # trained SUBJECT TRIES SUCCESSES MILLISECONDS LEVEL";
    if text.trim().is_empty() { heading } else { text.trim_end() }
}

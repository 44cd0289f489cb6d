//! The best scores of each mode and rule set, and the file that they are kept in.

use banmen_blocks::{Course, Ending, Game, Mode, Replay, Rule};
use banmen_sheet::text::lines;
use banmen_sheet::{Error, Sheet};

use crate::settings::check_format;
use crate::training::{Attempt, Skill};
use crate::view::clock;

/// How many scores each mode and rule set keeps.
const KEPT: usize = 10;
/// A game for points notes its score this often, for later games to keep pace with.
const PACE_MS: u64 = 5000;
/// The modes that have a table.
pub(crate) const RANKED: [Mode; 5] =
    [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Survival];

/// What a course is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Fastest,
    Longest,
    Points,
}

impl Aim {
    pub(crate) fn of(course: Course) -> Self {
        match course.mode() {
            Mode::Sprint | Mode::Dig => Self::Fastest,
            Mode::Survival => Self::Longest,
            _ => Self::Points,
        }
    }

    /// Whichever of the two it goes by.
    pub(crate) fn pick(self, points: u64, ms: u64) -> u64 {
        if self == Self::Points { points } else { ms }
    }

    pub(crate) fn figure(self, figure: u64) -> String {
        if self == Self::Points { figure.to_string() } else { clock(figure, true) }
    }

    /// One figure less another, with its sign.
    pub(crate) fn difference(self, by: i64) -> String {
        if self == Self::Points { format!("{by:+}") } else { format!("{:+.3}", by as f64 / 1000.0) }
    }

    /// The id of its figure's label.
    pub(crate) fn label(self) -> &'static str {
        if self == Self::Points { "fact-score" } else { "fact-time" }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(crate) rule: Rule,
    pub(crate) course: Course,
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
        let (course, stats) = (game.course(), game.stats());
        let counts = match course.line_target() {
            Some(_) => game.ending() == Some(Ending::Finished),
            None => game.ending().is_some() && stats.score > 0,
        };
        (counts && game.is_ranked() && RANKED.contains(&game.mode())).then(|| Self {
            rule: game.rule(),
            course,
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
        match Aim::of(self.course) {
            Aim::Fastest => (self.ms, 0),
            Aim::Longest => (!self.ms, 0),
            Aim::Points => (!self.points, self.ms),
        }
    }

    /// The milliseconds or the points that it is ranked by.
    pub(crate) fn figure(&self) -> u64 {
        Aim::of(self.course).pick(self.points, self.ms)
    }

    /// In a race, when it had cleared so many lines. In ultra, its score at this time.
    pub(crate) fn split(&self, at: u64) -> Option<u64> {
        let is_race = self.course.line_target().is_some();
        self.pace.get(if is_race { at.checked_sub(1)? } else { at / PACE_MS } as usize).copied()
    }

    /// How far `game` is behind this one: in milliseconds at its last line, in a race; else in
    /// points at this moment.
    pub(crate) fn lead_over(&self, game: &Game) -> Option<i64> {
        if self.course.line_target().is_some() {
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
        let Self { rule, course, points, lines, ms, record, pace } = self;
        let pace: String = pace.iter().map(|figure| format!(" {figure}")).collect();
        format!("best {} {course} {points} {lines} {ms} {record}{pace}", rule.name())
    }

    fn read(line: &str) -> Option<Self> {
        let words = Sheet::parse("", line).ok()?.get("best")?.words();
        let [rule, mode, points, lines, ms, record, pace @ ..] = &words[..] else { return None };
        Some(Self {
            rule: *Rule::ALL.iter().find(|it| it.name() == rule)?,
            course: Course::named(mode)?,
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
    } else if game.course().line_target().is_some() {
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
        let beaten: Vec<&Score> = scores.of(score.rule, score.course).skip(KEPT).collect();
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

    /// The scores of one rule set and course, best first.
    pub(crate) fn of(&self, rule: Rule, course: Course) -> impl Iterator<Item = &Score> {
        self.0.iter().filter(move |score| (score.rule, score.course) == (rule, course))
    }

    /// The usual tables, and any others that have a score.
    pub(crate) fn tables(&self) -> Vec<(Rule, Course)> {
        let usual =
            Rule::ALL.iter().flat_map(|&rule| RANKED.map(|mode| (rule, Course::from(mode))));
        let usual =
            usual.filter(|(rule, it)| rule.rules().is_guideline() || !it.mode().needs_modern());
        let mut tables = Vec::from_iter(usual.chain(self.0.iter().map(|it| (it.rule, it.course))));
        tables.sort_by_key(|&(rule, it)| {
            (rule as u8, it.mode() as u8, it.line_target().or(it.garbage_rate()), it.messiness())
        });
        tables.dedup();
        tables
    }
}

fn or_heading(text: &str) -> &str {
    let heading = "format 1\n# best RULE MODE POINTS LINES MILLISECONDS RECORD PACE...\n\
                   # trained SUBJECT TRIES SUCCESSES MILLISECONDS LEVEL";
    if text.trim().is_empty() { heading } else { text.trim_end() }
}

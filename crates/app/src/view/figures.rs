//! The words and numbers beside a well.

use banmen_blocks::finesse::{self, Key};
use banmen_blocks::{Game, Lock, Mode, Placed, Rule, Rules, Spin};
use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;

use super::Fact;

/// What a figure beside a well is, whatever its label says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Role {
    Score,
    Level,
    Lines,
    Clock,
    Other,
}

/// One of a well's main facts, with its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure<'a> {
    /// What it is.
    pub role: Role,
    /// What is shown.
    pub fact: &'a Fact,
}

/// `1:02.345`, or `1:02` when it is not exact.
pub(crate) fn clock(ms: u64, is_exact: bool) -> String {
    let whole = format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
    if is_exact { format!("{whole}.{:03}", ms % 1000) } else { whole }
}

pub(crate) fn mode_name(mode: Mode, language: Language) -> &'static str {
    language.label(&format!("mode-{}-short", mode.name()))
}

pub(super) fn facts(game: &Game, language: Language) -> impl Iterator<Item = (Role, Fact)> {
    let (mode, stats) = (game.mode(), game.stats());
    let is_timed = mode.line_target().is_some() || mode.time_limit().is_some();
    let ms = mode.time_limit().map_or(game.now(), |limit| limit.saturating_sub(game.now()));
    let lines = match mode.line_target() {
        Some(target) => format!("{}/{target}", game.progress()),
        None => stats.lines.to_string(),
    };
    let has_clock = is_timed || game.rules().is_guideline() && game.gravity() != Some(0);
    let facts = [
        Some((Role::Score, "fact-score", stats.score.to_string())),
        game.rules().is_guideline().then(|| (Role::Level, "fact-level", game.level().to_string())),
        (game.rule() != Rule::Teteris || is_timed).then_some((Role::Lines, "fact-lines", lines)),
        has_clock
            .then(|| (Role::Clock, "fact-time", clock(ms, is_timed || game.ending().is_some()))),
        game.rules().surge_from().map(|least| {
            let ready = || msg!("charge-is-ready", count = stats.charge).text(language);
            (
                Role::Other,
                "fact-charge",
                if stats.charge >= least { ready() } else { stats.charge.to_string() },
            )
        }),
    ];
    facts
        .into_iter()
        .flatten()
        .map(move |(role, label, figure)| (role, (language.label(label), figure)))
}

/// They change only when a piece locks, which keeps them calm to read and cheap to draw.
pub(super) fn rates(game: &Game, language: Language) -> Vec<Fact> {
    if !game.rules().is_guideline() {
        return Vec::new();
    }
    let stats = game.stats();
    let seconds = game.last_lock().map_or(0.0, |lock| lock.at as f64 / 1000.0);
    let per = |count: u32, whole: f64| if whole > 0.0 { f64::from(count) / whole } else { 0.0 };
    vec![
        (language.label("fact-pps"), format!("{:.2}", per(stats.pieces, seconds))),
        (language.label("fact-apm"), format!("{:.1}", per(stats.attack, seconds / 60.0))),
        (language.label("fact-kpp"), format!("{:.2}", per(stats.keys, stats.pieces.into()))),
        (language.label("fact-finesse"), stats.finesse_faults.to_string()),
    ]
}

pub(super) fn callouts(lock: &Lock, rules: &Rules, language: Language) -> Vec<String> {
    let (clear, lines, piece) = (lock.clear, lock.clear.lines, lock.placed.piece.letter());
    let (charges, attack) = (rules.surge_from().is_some(), lock.attack);
    let kind = match clear.spin {
        Spin::None => (lines > 1).then(|| msg!("clear-plain", lines = lines)),
        Spin::Mini => Some(msg!("clear-mini", piece = piece, lines = lines)),
        Spin::Full => Some(msg!("clear-spin", piece = piece, lines = lines)),
    };
    let callouts = [
        clear.perfect.then(|| msg!("clear-perfect")),
        kind,
        clear.back_to_back.then(|| match charges {
            true => msg!("clear-charge", count = lock.charge),
            false => msg!("clear-back-to-back"),
        }),
        (attack.surge > 0).then(|| msg!("clear-surge", rows = attack.surge)),
        (clear.combo > 0).then(|| msg!("clear-combo", count = clear.combo)),
        // Where a run can be charged, nobody can work the figure out while playing.
        (charges && attack.total() > 0).then(|| msg!("clear-sends", rows = attack.total())),
    ];
    callouts.iter().flatten().map(|callout| callout.text(language)).collect()
}

pub(super) fn note(game: &Game, language: Language) -> String {
    let Some(target) = game.target() else {
        let comment = &game.setup().comment;
        let is_quiz = comment.starts_with("#Q=");
        let comment = if is_quiz { comment.split_once(';').map_or("", |it| it.1) } else { comment };
        return crate::drills::note(comment, language)
            .map_or_else(|| shorten(comment, 400), Into::into);
    };
    let keys = shortest_keys(game.width(), target);
    let is_retry = game.last_lock().is_some_and(|lock| lock.finesse_fault);
    if is_retry {
        msg!("finesse-again", keys = keys)
    } else {
        msg!("finesse-shortest", keys = keys)
    }
    .text(language)
}

/// The fewest keys that put a piece on `target`, in a well of this `width`.
pub(crate) fn shortest_keys(width: usize, target: Placed) -> Message {
    let name = |action: banmen_blocks::Action| Message::new(format!("finesse-{}", action.name()));
    let keys = finesse::shortest(width, target).into_iter().map(|key| match key {
        Key::Tap(action) => name(action),
        Key::Slide(action) => msg!("finesse-slide", side = name(action)),
    });
    keys.rfold(msg!("finesse-drop"), |rest, first| msg!("finesse-then", first = first, rest = rest))
}

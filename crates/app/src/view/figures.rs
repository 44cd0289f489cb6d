//! The words and numbers beside a well.

use banmen_blocks::finesse::{self, Key};
use banmen_blocks::{Course, Game, Lock, Mode, Placed, Rule, Rules, Spin};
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

/// The mode, and its size unless that is the usual one.
pub(crate) fn course_name(course: Course, language: Language) -> String {
    let size = course.line_target().or(course.garbage_rate());
    let parts = [
        Some(mode_name(course.mode(), language).to_owned()),
        size.filter(|_| course != course.mode().into()).map(|size| size.to_string()),
        (course.messiness() < 100).then(|| format!("{}%", course.messiness())),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

pub(super) fn facts(game: &Game, language: Language) -> impl Iterator<Item = (Role, Fact)> {
    let (mode, stats) = (game.mode(), game.stats());
    let is_timed = game.course().is_timed();
    let ms = mode.time_limit().map_or(game.now(), |limit| limit.saturating_sub(game.now()));
    let lines = match game.course().line_target() {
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
        charge(game, language).map(|charge| (Role::Other, "fact-charge", charge)),
    ];
    facts
        .into_iter()
        .flatten()
        .map(move |(role, label, figure)| (role, (language.label(label), figure)))
}

fn charge(game: &Game, language: Language) -> Option<String> {
    let count = game.stats().charge;
    let ready = || msg!("charge-is-ready", count = count).text(language);
    game.rules().surge_from().map(|least| if count >= least { ready() } else { count.to_string() })
}

/// The main figures and the lesser ones of either well in versus.
pub(super) fn versus_figures(game: &Game, language: Language) -> (Vec<Fact>, Vec<Fact>) {
    let attack = (language.label("fact-attack"), game.stats().attack.to_string());
    let count = game.stats().charge;
    let charge = game
        .rules()
        .surge_from()
        .map(|least| format!("{count}{}", if count >= least { "!" } else { "" }));
    let charge = charge.map(|figure| (language.label("fact-charge"), figure));
    let speeds = rates(game, language).into_iter().take(2);
    ([attack].into_iter().chain(charge).collect(), speeds.collect())
}

/// They change only when a piece locks, which keeps them calm to read and cheap to draw.
pub(super) fn rates(game: &Game, language: Language) -> Vec<Fact> {
    if !game.rules().is_guideline() {
        return Vec::new();
    }
    let stats = game.stats();
    // Between locks they fall once a second, which is as often as the clock is drawn.
    let idle_ms = if game.ending().is_none() { game.now() / 1000 * 1000 } else { 0 };
    let seconds = game.last_lock().map_or(0.0, |lock| lock.at.max(idle_ms) as f64 / 1000.0);
    let per = |count: u32, whole: f64| if whole > 0.0 { f64::from(count) / whole } else { 0.0 };
    vec![
        (language.label("fact-pps"), format!("{:.2}", per(stats.pieces, seconds))),
        (language.label("fact-apm"), format!("{:.1}", per(stats.attack, seconds / 60.0))),
        (language.label("fact-kpp"), format!("{:.2}", per(stats.keys, stats.pieces.into()))),
        (language.label("fact-finesse"), stats.finesse_faults.to_string()),
    ]
}

/// What `lock` cleared or spun, if it did either.
pub(crate) fn clear_name(lock: &Lock) -> Option<Message> {
    let (lines, piece) = (lock.clear.lines, lock.placed.piece.letter());
    match lock.clear.spin {
        Spin::None => (lines > 0).then(|| msg!("clear-plain", lines = lines)),
        Spin::Mini => Some(msg!("clear-mini", piece = piece, lines = lines)),
        Spin::Full => Some(msg!("clear-spin", piece = piece, lines = lines)),
    }
}

pub(super) fn callouts(lock: &Lock, rules: &Rules, language: Language) -> Vec<String> {
    let clear = lock.clear;
    let (charges, attack) = (rules.surge_from().is_some(), lock.attack);
    let callouts = [
        clear.perfect.then(|| msg!("clear-perfect")),
        clear_name(lock).filter(|_| clear.lines > 1 || clear.spin != Spin::None),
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

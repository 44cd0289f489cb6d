//! The words and numbers beside a well.

use banmen_blocks::{Game, Lock, Rule, Spin, finesse};
use banmen_sheet::text::shorten;

use super::Fact;

/// `1:02.345`, or `1:02` when it is not exact.
pub(crate) fn clock(ms: u64, is_exact: bool) -> String {
    let whole = format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
    if is_exact { format!("{whole}.{:03}", ms % 1000) } else { whole }
}

pub(super) fn facts(game: &Game) -> Vec<Fact> {
    let (mode, stats) = (game.mode(), game.stats());
    let is_timed = mode.line_target().is_some() || mode.time_limit().is_some();
    let ms = mode.time_limit().map_or(game.now(), |limit| limit.saturating_sub(game.now()));
    let lines = match mode.line_target() {
        Some(target) => format!("{}/{target}", game.progress()),
        None => stats.lines.to_string(),
    };
    let has_clock = is_timed || game.rule() == Rule::Modern && game.gravity() != Some(0);
    let facts = [
        Some(("Score", stats.score.to_string())),
        (game.rule() == Rule::Modern).then(|| ("Level", game.level().to_string())),
        (game.rule() != Rule::Teteris || is_timed).then_some(("Lines", lines)),
        has_clock.then(|| ("Time", clock(ms, is_timed || game.ending().is_some()))),
    ];
    facts.into_iter().flatten().collect()
}

/// They change only when a piece locks, which keeps them calm to read and cheap to draw.
pub(super) fn rates(game: &Game) -> Vec<Fact> {
    if game.rule() != Rule::Modern {
        return Vec::new();
    }
    let stats = game.stats();
    let seconds = game.last_lock().map_or(0.0, |lock| lock.at as f64 / 1000.0);
    let per = |count: u32, whole: f64| if whole > 0.0 { f64::from(count) / whole } else { 0.0 };
    vec![
        ("Pieces/s", format!("{:.2}", per(stats.pieces, seconds))),
        ("Attack/min", format!("{:.1}", per(stats.attack, seconds / 60.0))),
        ("Keys/piece", format!("{:.2}", per(stats.keys, stats.pieces.into()))),
        ("Finesse faults", stats.finesse_faults.to_string()),
    ]
}

pub(super) fn callouts(lock: &Lock) -> Vec<String> {
    let clear = lock.clear;
    let callouts = [
        clear.perfect.then(|| "Perfect clear".to_owned()),
        (clear.lines > 1 || clear.spin != Spin::None).then(|| clear.to_string()),
        clear.back_to_back.then(|| "Back-to-back".to_owned()),
        (clear.combo > 0).then(|| format!("Combo {}", clear.combo)),
    ];
    callouts.into_iter().flatten().collect()
}

pub(super) fn note(game: &Game) -> String {
    let Some(target) = game.target() else {
        let comment = &game.setup().comment;
        let is_quiz = comment.starts_with("#Q=");
        return shorten(
            if is_quiz { comment.split_once(';').map_or("", |it| it.1) } else { comment },
            400,
        );
    };
    let keys = finesse::shortest(game.width(), target).into_iter().map(|key| format!("{key}, "));
    let is_retry = game.last_lock().is_some_and(|lock| lock.finesse_fault);
    format!("{}: {}drop", if is_retry { "Again" } else { "Shortest" }, keys.collect::<String>())
}

//! The best scores, and the recent games.

use banmen_blocks::{Mode, Rule};
use banmen_language::msg;
use banmen_sheet::text::shorten;

use crate::command::{Begin, Page};
use crate::scene::list::{Row, around};
use crate::scores::RANKED;
use crate::state::AppState;
use crate::view::{clock, mode_name};

pub(super) fn best(table: Option<(Rule, Mode)>, state: &AppState) -> Vec<Row> {
    let (rule, mode) = table.unwrap_or((state.settings().rule(), Mode::Marathon));
    let tables: Vec<_> =
        Rule::ALL.iter().flat_map(|&rule| RANKED.map(|mode| (rule, mode))).collect();
    let mut rows = vec![
        Row::new(state.label("score-table"))
            .value(format!("{} {}", rule.name(), mode_name(mode, state.language())))
            .steps(around(&tables, &(rule, mode)), |table| [Page::Scores(Some(table)).into()]),
    ];
    for (place, score) in (1..).zip(state.scores().of(rule, mode)) {
        let time = clock(score.ms, true);
        let figure =
            if mode.line_target().is_some() { time.clone() } else { score.points.to_string() };
        let note = msg!("score-note", points = score.points, lines = score.lines, time = time);
        let row = Row::new(format!("{place:>2}. {}", date(&score.record))).value(figure);
        rows.push(row.note(state.text(&note)).runs(Begin::Replay(Some(score.record.clone()))));
    }
    if rows.len() == 1 {
        rows.push(Row::new(state.label("no-scores")));
    }
    rows.push(
        Row::new(state.label("recent-games"))
            .note(state.label("recent-games-note"))
            .runs(Page::Records),
    );
    rows
}

pub(super) fn recent(state: &AppState) -> impl Iterator<Item = Row> {
    state.records().iter().map(|name| {
        let game = state.label(if name.ends_with("go.txt") { "go" } else { "blocks" });
        Row::new(date(name)).value(game).runs(Begin::Replay(Some(name.clone())))
    })
}

/// A record's name begins with its time, as `2026-01-31-093000`.
fn date(name: &str) -> String {
    match (name.get(..10), name.get(11..13), name.get(13..15)) {
        (Some(day), Some(hour), Some(minute)) => shorten(&format!("{day} {hour}:{minute} UTC"), 24),
        _ => shorten(name, 24),
    }
}

//! The best scores, the player's progress, and the recent games.

use banmen_blocks::{Course, Mode, Rule};
use banmen_language::msg;

use super::noted;
use crate::command::{Begin, Command, Page};
use crate::scene::list::{Row, around};
use crate::scores::Aim;
use crate::state::AppState;
use crate::view::{Dialog, clock, course_name};

pub(super) fn best(table: Option<(Rule, Course)>, state: &AppState) -> Vec<Row> {
    let usual = (state.settings().rule(), Mode::Marathon.into());
    let has_scores = |&(rule, course): &(Rule, Course)| state.scores().of(rule, course).count() > 0;
    let first = || [usual].into_iter().chain(state.scores().tables()).find(has_scores);
    let (rule, course) = table.or_else(first).unwrap_or(usual);
    let tables = around(&state.scores().tables(), &(rule, course));
    let mut rows = vec![
        Row::new(state.label("score-table"))
            .value(format!("{} {}", rule.name(), course_name(course, state.language())))
            .steps(tables, |table| [Page::Scores(Some(table)).into()]),
    ];
    for (place, score) in (1..).zip(state.scores().of(rule, course)) {
        let (time, figure) = (clock(score.ms, true), Aim::of(course).figure(score.figure()));
        let note = msg!("score-note", points = score.points, lines = score.lines, time = time);
        let row =
            Row::new(format!("{place:>2}. {}", state.settings().zone.minute_of(&score.record)));
        rows.push(
            row.value(figure)
                .note(state.text(&note))
                .runs(Begin::Replay(Some(score.record.clone()))),
        );
    }
    if rows.len() == 1 {
        rows.push(Row::new(state.label("no-scores")));
    }
    rows.push(noted("progress", state).runs(Page::Progress(None)));
    rows.push(noted("recent-games", state).runs(Page::Records));
    if state.is_in_page() {
        rows.extend([
            noted("export", state).runs(Command::Export),
            noted("import", state).runs(Page::Open),
        ]);
    }
    rows
}

/// Until a record has been counted, only its name is known.
pub(super) fn recent(state: &AppState) -> impl Iterator<Item = Row> {
    let (zone, counted) =
        (state.settings().zone, state.progress().map_or(&[][..], |it| it.latest()));
    state.records().iter().map(move |name| {
        let row = match counted.iter().find(|it| it.record == *name) {
            Some(game) => {
                let listing = game.listing(zone, state.language());
                Row::new(listing.label).value(listing.result).note(listing.note)
            }
            None => Row::new(zone.minute_of(name)),
        };
        row.runs(Begin::Replay(Some(name.clone())))
    })
}

/// What stands for the graphs when there are none, or no room for them.
pub(super) fn progress_dialog(page: usize, state: &AppState) -> Dialog {
    let note = match state.progress().map(|it| it.report(page, state.settings())) {
        None => "progress-counting",
        Some(None) => "progress-none",
        Some(Some(_)) => "progress-needs-room",
    };
    Dialog {
        title: state.label("progress").to_owned(),
        note: state.label(note).to_owned(),
        ..Dialog::default()
    }
}

pub(super) fn progress(page: usize, state: &AppState) -> impl Iterator<Item = Row> {
    let chooser = state.progress().filter(|it| it.pages() > 1).map(|progress| {
        let pages = around(&Vec::from_iter(0..progress.pages()), &page);
        Row::new("")
            .value(progress.page_name(page, state.language()))
            .steps(pages, |it| [Page::Progress(Some(it)).into()])
    });
    chooser.into_iter().chain([Row::new(state.label("recent-games")).runs(Page::Records)])
}

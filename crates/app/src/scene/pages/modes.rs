//! The modes, and their sizes.

use banmen_blocks::Mode;
use banmen_language::msg;

use super::noted;
use crate::command::{Begin, Command, Page, entry};
use crate::opponent::{Opponent, PPS};
use crate::scene::list::{Field, Row, around};
use crate::settings::{BOT_LEVELS, MOST_ROUNDS, bot_level_name};
use crate::state::AppState;

const MODES: [Mode; 9] = [
    Mode::Marathon,
    Mode::Sprint,
    Mode::Ultra,
    Mode::Dig,
    Mode::Survival,
    Mode::Practice,
    Mode::Finesse,
    Mode::Versus,
    Mode::Watch,
];

/// The sizes that left and right go through. Any other can be typed.
const SPRINTS: &[u32] = &[10, 20, 40, 100, 1000];
const CHEESES: &[u32] = &[5, 10, 18, 40, 100];
const RATES: &[u32] = &[10, 20, 30, 45, 60, 90, 120];
const MESSINESS: &[u32] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const ROUNDS: &[u32] = &[1, 2, 3, 5, 7, 10, MOST_ROUNDS];

pub(super) fn modes(state: &AppState) -> Vec<Row> {
    let mode = |mode: Mode| {
        sized(noted(&format!("mode-{}", mode.name()), state), mode, state).runs(Begin::Mode(mode))
    };
    let pages =
        [("mode-options", Page::ModeOptions), ("drills", Page::Drills), ("openers", Page::Openers)];
    MODES.map(mode).into_iter().chain(pages.map(|(id, page)| noted(id, state).runs(page))).collect()
}

pub(super) fn options(state: &AppState) -> impl Iterator<Item = Row> {
    let settings = state.settings();
    let size = |mode: Mode| sized(noted(&format!("option-{}", mode.name()), state), mode, state);
    let (messiness, pps) = (settings.course(Mode::Dig).messiness(), Opponent::of(settings).pps());
    let speed = state.text(&match settings.bot_pps {
        Some(pps) => msg!("pps", pps = pps.to_string()),
        None => msg!("pps-of-level", pps = format!("{pps:.1}")),
    });
    let step = |by: f64| match ((pps + by) * 10.0).round() / 10.0 {
        pps if pps < *PPS.start() => "auto".to_owned(),
        pps => pps.min(*PPS.end()).to_string(),
    };
    [
        size(Mode::Sprint),
        size(Mode::Dig),
        size(Mode::Survival),
        number(noted("option-messiness", state), "messiness", messiness, MESSINESS)
            .value(format!("{messiness}%")),
        size(Mode::Versus),
        noted("option-speed", state)
            .value(speed)
            .field(Field::Number("bot_pps"))
            .steps([step(-0.1), step(0.1)], |it| [Command::Set(entry("bot_pps", it))]),
        first_to(state),
    ]
    .into_iter()
}

pub(super) fn first_to(state: &AppState) -> Row {
    let rounds = state.settings().first_to;
    number(noted("option-first-to", state), "first_to", rounds, ROUNDS).value(rounds)
}

/// `row` with the setting that matters most in `mode`.
fn sized(row: Row, mode: Mode, state: &AppState) -> Row {
    let (course, level) = (state.settings().course(mode), state.settings().bot_level);
    let count = course.line_target().or(course.garbage_rate()).unwrap_or(0);
    let (name, choices, value) = match mode {
        Mode::Sprint => ("sprint_lines", SPRINTS, msg!("size-lines", count = count)),
        Mode::Dig => ("cheese_rows", CHEESES, msg!("size-rows", count = count)),
        Mode::Survival => ("survival_rate", RATES, msg!("size-rate", count = count)),
        Mode::Versus | Mode::Watch => {
            let levels = around(&Vec::from_iter(1..=BOT_LEVELS), &level);
            let row = row.value(bot_level_name(level, state.language()));
            return row.steps(levels, |level| [Command::Set(entry("bot_level", level))]);
        }
        _ => return row,
    };
    number(row, name, count, choices).value(state.text(&value))
}

/// Left and right go to the nearest of `choices`.
fn number(row: Row, name: &'static str, now: u32, choices: &[u32]) -> Row {
    let steps = [choices.iter().rfind(|&&it| it < now), choices.iter().find(|&&it| it > now)];
    let steps = steps.map(|step| step.copied().unwrap_or(now));
    row.field(Field::Number(name)).steps(steps, |it| [Command::Set(entry(name, it))])
}

//! Where everything goes.

mod charts;
mod dialog;
mod footer;
mod frame;
mod goban;
pub(crate) mod markup;
mod motion;
mod panels;
mod players;
mod report;
mod well;

use banmen_app::view::{Console, LOGO, Stage, View};
use banmen_blocks::{Rule, Tile};

pub(crate) use frame::{Frame, Zone};

use crate::art::Subject;
use crate::canvas::Area;
use crate::text::{Face, Font};
use crate::theme::{ACCENT, BLACK, FAULT, MUTED, TEXT, WELL};

const HEIGHT: i32 = 680;
const CONSOLE_LINES: usize = 12;

pub(crate) fn natural_size(view: &View) -> (i32, i32) {
    let beside = view.dialog.as_ref().filter(|it| it.is_beside).map_or(0, |_| dialog::WIDTH + 40);
    let width = match &view.stage {
        _ if view.report.is_some() => report::WIDTH,
        Stage::Title => 900,
        Stage::Wells(wells) => well::natural_width(wells) + beside,
        Stage::Goban(goban) if goban.study.is_some() => 1060,
        Stage::Goban(_) => 960,
    };
    (width, HEIGHT)
}

pub(crate) fn view(frame: &mut Frame<'_>, view: &View) {
    let all = frame.canvas.area();
    let has_footer = !view.hints.is_empty() || view.notice.is_some();
    let above_footer =
        Area { height: all.height - if has_footer { frame.px(footer::HEIGHT) } else { 0 }, ..all };
    match view.report.as_ref().zip(view.dialog.as_ref()) {
        Some((report, menu)) => report::draw(frame, above_footer, report, menu),
        None => stage_and_dialog(frame, above_footer, view),
    }
    view.console.iter().for_each(|it| console(frame, above_footer, it));
    footer::draw(
        frame,
        Area { y: above_footer.bottom(), height: all.height - above_footer.height, ..all },
        view,
    );
}

fn stage_and_dialog(frame: &mut Frame<'_>, room: Area, view: &View) {
    let (mut stage, mut dialog_room) = (room, room);
    let is_beside = view.dialog.as_ref().is_some_and(|dialog| dialog.is_beside);
    if is_beside {
        let both = stage.centred(frame.px(natural_size(view).0), stage.height);
        dialog_room = Area { width: frame.px(dialog::WIDTH + 60), ..both };
        stage = Area {
            x: dialog_room.right() - frame.px(20),
            width: both.width - dialog_room.width + frame.px(20),
            ..both
        };
    }
    match &view.stage {
        Stage::Title if view.dialog.as_ref().is_some_and(|it| it.is_roomy) => {
            frame.sky(Area::default())
        }
        Stage::Title => dialog_room = title(frame, stage, view.motto()),
        Stage::Wells(wells) => well::draw(frame, stage, wells),
        Stage::Goban(goban) => goban::draw(frame, stage, goban),
    }
    if let Some(dialog) = &view.dialog {
        if !is_beside && view.stage != Stage::Title {
            frame.canvas.tint(frame.canvas.area(), BLACK, 0.55);
        }
        frame.zones.clear();
        dialog::draw(frame, dialog_room, dialog);
    }
}

/// Draws the name, and returns the room beneath it.
fn title(frame: &mut Frame<'_>, stage: Area, motto: &str) -> Area {
    frame.sky(Area::default());
    let stage = stage.centred(stage.width, frame.px(HEIGHT - footer::HEIGHT));
    let cell = frame.px(20);
    let logo = Area {
        y: stage.y + frame.px(48),
        ..stage.centred(cell * LOGO[0].len() as i32, cell * LOGO.len() as i32)
    };
    for (y, row) in (0..).zip(LOGO) {
        for (x, tile) in (0..).zip(row.chars().map(Tile::from_letter)) {
            let area = Area::new(logo.x + x * cell, logo.y + y * cell, cell, cell);
            tile.into_iter().for_each(|tile| frame.sprite(area, Subject::Tile(Rule::Modern, tile)));
        }
    }
    let y = logo.bottom() + frame.px(32);
    frame.centre((stage.middle().0, y), motto, frame.plain(19, MUTED));
    let half = frame.width(motto, frame.plain(19, MUTED)) / 2 + frame.px(30);
    for (color, x) in banmen_go::Color::ALL.into_iter().zip([-half, half]) {
        frame.sprite(
            Area::new(stage.middle().0 + x, y, 0, 0).inset(-frame.px(17)),
            Subject::Stone(color),
        );
    }
    Area { y: y + frame.px(14), height: stage.bottom() - y - frame.px(14), ..stage }
}

fn console(frame: &mut Frame<'_>, stage: Area, console: &Console) {
    let (step, margin) = (frame.px(21), frame.px(16));
    let font = Font { face: Face::Mono, ..frame.plain(15, TEXT) };
    let mut lines = Vec::new();
    for line in console.lines.iter().rev().take(CONSOLE_LINES) {
        let color = if line.is_fault {
            FAULT
        } else if line.is_typed {
            MUTED
        } else {
            TEXT
        };
        lines.extend(
            frame
                .wrap(&line.text, stage.width - 2 * margin, font)
                .into_iter()
                .rev()
                .map(|it| (it, color)),
        );
    }
    lines.truncate(CONSOLE_LINES);
    let height = step * (lines.len() as i32 + 1) + 2 * margin;
    let area = Area { y: stage.bottom() - height, height, ..stage };
    frame.canvas.tint(area, WELL, 0.94);
    frame.canvas.fill(Area { height: frame.px(2), ..area }, ACCENT);
    let prompt = area.bottom() - margin - step / 3;
    for (up, (text, color)) in (1..).zip(lines) {
        frame.left(margin, prompt - up * step - step / 5, &text, Font { color, ..font });
    }
    let x = frame.left(margin, prompt, ": ", Font { color: ACCENT, ..font });
    let (before, after) = &console.typed;
    frame.field(
        Area::new(x, prompt - step / 2, stage.width - margin - x, step),
        before,
        after,
        font,
    );
}

//! Where everything goes.

mod charts;
mod dialog;
mod footer;
mod frame;
mod goban;
mod invitation;
pub(crate) mod markup;
mod motion;
mod panels;
mod players;
mod report;
mod small_wells;
mod well;

use banmen_app::view::{Console, Dialog, LOGO, Stage, View};
use banmen_blocks::{Rule, Tile};

pub(crate) use frame::{Frame, Screen, Zone};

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
        _ if view.invitation.is_some() => 900,
        Stage::Title => 900,
        Stage::Wells(wells) => well::natural_width(wells) + beside,
        Stage::Goban(goban) if goban.study.is_some() => 1060,
        Stage::Goban(_) => 960,
    };
    (width, HEIGHT)
}

pub(crate) fn view(frame: &mut Frame<'_>, view: &View) {
    let all = frame.canvas.area();
    let footer = match view.look.is_touch {
        true => view.timeline.filter(|_| view.dialog.is_none()).map_or(0, |_| footer::HEIGHT / 2),
        false if view.hints.is_empty() && view.notice.is_none() => 0,
        false => footer::HEIGHT,
    };
    let above_footer = Area { height: all.height - frame.px(footer), ..all };
    match (&view.report, &view.invitation, &view.dialog) {
        (Some(report), _, Some(menu)) => report::draw(frame, above_footer, report, menu),
        (_, Some(link), Some(menu)) => invitation::draw(frame, above_footer, link, menu),
        _ => stage_and_dialog(frame, above_footer, view),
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
    let is_beside =
        view.dialog.as_ref().is_some_and(|dialog| dialog.is_beside) && !frame.is_small();
    // On a small screen a menu gives way to the well that the keys have gone to.
    let has_keys =
        |dialog: &&Dialog| !frame.is_small() || !dialog.is_beside || dialog.selected.is_some();
    let dialog = view.dialog.as_ref().filter(has_keys);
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
        Stage::Title
            if dialog.is_some_and(|it| it.is_roomy || frame.is_small() && !it.title.is_empty()) =>
        {
            frame.sky(Area::default())
        }
        Stage::Title => dialog_room = title(frame, stage, view.motto()),
        Stage::Wells(wells) if frame.is_small() => small_wells::draw(frame, stage, wells),
        Stage::Wells(wells) => well::draw(frame, stage, wells),
        Stage::Goban(goban) => goban::draw(frame, stage, goban),
    }
    if let Some(dialog) = dialog {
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
    // On its side, a phone has the name beside the menu.
    let menu = frame.px(dialog::WIDTH + 20);
    let beside = (frame.screen == Screen::Short).then(|| Area {
        x: stage.right() - menu,
        width: menu,
        ..stage
    });
    let stage = match beside {
        Some(_) => {
            Area { width: stage.width - menu, ..stage }.centred(stage.width - menu, frame.px(200))
        }
        None => stage.centred(stage.width, stage.height.min(frame.px(HEIGHT - footer::HEIGHT))),
    };
    let cell = frame.px(20).min(stage.width / (LOGO[0].len() as i32 + 2));
    let font = frame.fitted(motto, stage.width - frame.px(110), frame.plain(19, MUTED));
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
    frame.centre((stage.middle().0, y), motto, font);
    let half = frame.width(motto, font) / 2 + frame.px(30);
    for (color, x) in banmen_go::Color::ALL.into_iter().zip([-half, half]) {
        frame.sprite(
            Area::new(stage.middle().0 + x, y, 0, 0).inset(-frame.px(17)),
            Subject::Stone(color),
        );
    }
    beside.unwrap_or(Area {
        y: y + frame.px(14),
        height: stage.bottom() - y - frame.px(14),
        ..stage
    })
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

//! The bottom line: key hints or a message, and a replay's timeline.

use banmen_app::Target;
use banmen_app::view::{Hint, Notice, Stage, View};

use super::{Frame, Zone};
use crate::canvas::Area;
use crate::theme::{ACCENT, CARD, EDGE, FAULT, MUTED, TEXT};

pub(super) const HEIGHT: i32 = 44;

pub(super) fn draw(frame: &mut Frame<'_>, area: Area, view: &View) {
    match (&view.notice, &view.stage) {
        (Some(it), _) => {
            let height = area.height.max(frame.px(HEIGHT));
            notice(frame, Area { y: area.bottom() - height, height, ..area }, it)
        }
        (_, Stage::Goban(goban)) if !goban.typed.is_empty() => {
            frame.centre(area.middle(), &format!("{}_", goban.typed), frame.bold(20, TEXT));
        }
        _ if view.look.is_touch => {}
        _ => hints(frame, area, &view.hints),
    }
    if let Some(part) = view.timeline.filter(|_| view.dialog.is_none()) {
        let track = Area {
            y: area.y + frame.px(if view.look.is_touch { 6 } else { -2 }),
            ..area.centred(area.width - frame.px(48), frame.px(4))
        };
        let done = Area { width: (track.width as f32 * part) as i32, ..track };
        frame.canvas.round(track, track.height, EDGE, 1.0);
        frame.canvas.round(done, track.height, ACCENT, 1.0);
        for &(at, hue) in &view.timeline_marks {
            let x = track.x + (track.width as f32 * at) as i32;
            let tick = Area::new(x - frame.px(1), track.y - frame.px(4), frame.px(3), frame.px(12));
            frame.canvas.round(tick, frame.px(1), hue.rgb, 1.0);
        }
        let knob = Area::new(done.right(), track.middle().1, 0, 0).inset(-frame.px(6));
        frame.canvas.round(knob, knob.width, TEXT, 1.0);
        frame.zones.push((track.centred(track.width, frame.px(20)), Zone::Timeline));
    }
}

fn notice(frame: &mut Frame<'_>, area: Area, notice: &Notice) {
    let font = frame.plain(15, if notice.is_fault { FAULT } else { ACCENT });
    let lines = frame.wrap(&notice.text, area.width - frame.px(56), font);
    let width = lines.iter().map(|line| frame.width(line, font)).max().unwrap_or(0) + frame.px(32);
    let (step, last) = (frame.px(22), area.middle().1);
    let height = step * lines.len() as i32 + frame.px(10);
    frame.card(Area { y: last + frame.px(16) - height, ..area.centred(width, height) });
    for (up, line) in (0..).zip(lines.iter().rev()) {
        frame.centre((area.middle().0, last - up * step), line, font);
    }
}

fn hints(frame: &mut Frame<'_>, area: Area, hints: &[Hint]) {
    let (key_font, font) = (frame.bold(12, TEXT), frame.plain(13, MUTED));
    let (pad, gap, y) = (frame.px(7), frame.px(16), area.middle().1);
    let mut widths: Vec<(i32, i32)> = hints
        .iter()
        .map(|it| (frame.width(&it.name, key_font) + 2 * pad, frame.width(it.label, font)))
        .collect();
    let total = |widths: &[(i32, i32)]| {
        widths.iter().map(|(key, label)| key + pad + label + gap).sum::<i32>() - gap
    };
    while total(&widths) > area.width - gap && widths.pop().is_some() {}
    let mut x = area.middle().0 - total(&widths) / 2;
    for (index, (hint, (key, label))) in hints.iter().zip(widths).enumerate() {
        let cap = Area::new(x, y - frame.px(11), key, frame.px(22));
        frame.canvas.round(cap, frame.px(5), EDGE, 1.0);
        frame.canvas.round(
            Area { height: cap.height - frame.px(2), ..cap },
            frame.px(5),
            CARD,
            1.0,
        );
        frame.centre((cap.middle().0, y - frame.px(1)), &hint.name, key_font);
        frame.left(cap.right() + pad, y, hint.label, font);
        frame.zones.push((Area { width: key + pad + label, ..cap }, Zone::Is(Target::Hint(index))));
        x += key + pad + label + gap;
    }
}

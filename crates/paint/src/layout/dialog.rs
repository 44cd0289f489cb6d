//! A menu on a card.

use banmen_app::Target;
use banmen_app::view::{Dialog, Item};

use super::{Frame, Screen, Zone};
use crate::canvas::Area;
use crate::theme::{ACCENT, CARD, EDGE, MUTED, TEXT, WELL};

pub(super) const WIDTH: i32 = 372;
/// A list of files is this wide, and as high as there is room for.
const ROOMY: i32 = 540;

pub(super) fn draw(frame: &mut Frame<'_>, room: Area, dialog: &Dialog) {
    let (pad, line) = (frame.px(14), frame.px(20));
    let width = frame.px(if dialog.is_roomy { ROOMY } else { WIDTH }).min(room.width - frame.px(8));
    let note_font = frame.plain(13, MUTED);
    let note = frame.wrap(&dialog.note, width - 2 * pad, note_font);
    let heading = if dialog.title.is_empty() { 0 } else { frame.px(46) };
    let shown = &dialog.facts
        [..dialog.facts.len().min(if frame.screen == Screen::Short { 3 } else { usize::MAX })];
    let facts = frame.px(26) * shown.len() as i32 + if shown.is_empty() { 0 } else { pad };
    // Each row has its own note, and rows must not move under a finger as that changes.
    let kept = if frame.look.is_touch && dialog.items.len() > 6 { 2 } else { 0 };
    let lines = note.len().max(kept) as i32;
    let notes = line * lines + if lines == 0 { 0 } else { frame.px(10) };
    let others = 2 * pad + heading + facts + notes;
    let spare = room.height - others - pad;
    let (least, most) = match (frame.look.is_touch, dialog.is_roomy) {
        (true, _) => (40, 46),
        (false, true) => (30, 30),
        (false, false) => (26, 40),
    };
    let step = (spare / dialog.items.len().max(1) as i32).clamp(frame.px(least), frame.px(most));
    let visible = dialog.visible((spare / step).max(1) as usize);

    let rows = if dialog.is_roomy { spare / step } else { visible.len() as i32 };
    let card = room.centred(width, others + step * rows);
    frame.canvas.round(card.inset(-frame.px(1)), frame.px(15), EDGE, 1.0);
    frame.canvas.round(card, frame.px(14), CARD, 1.0);
    let inner = card.inset(pad);
    frame.centre((inner.middle().0, inner.y + frame.px(18)), &dialog.title, frame.bold(22, TEXT));
    for (index, fact) in (0..).zip(shown) {
        frame.fact(inner.inset(pad), inner.y + heading + frame.px(12 + 26 * index), fact, 15);
    }
    let list = Area { y: inner.y + heading + facts, height: step * rows, ..inner };
    if dialog.text.is_some() {
        text(frame, list, dialog);
    }
    if visible.len() < dialog.items.len() {
        let along = |index: usize| list.height * index as i32 / dialog.items.len() as i32;
        let thumb = Area::new(
            card.right() - frame.px(8),
            list.y + along(visible.start),
            frame.px(3),
            along(visible.len()),
        );
        frame.canvas.round(thumb, thumb.width, MUTED, 1.0);
    }
    for (place, index) in (0..).zip(visible) {
        let row = Area { y: list.y + place * step, height: step, ..list };
        item(frame, row, index, &dialog.items[index], dialog.selected == Some(index));
    }
    for (index, text) in (1..).zip(&note) {
        frame.centre((inner.middle().0, list.bottom() + index * line), text, note_font);
    }
}

fn text(frame: &mut Frame<'_>, area: Area, dialog: &Dialog) {
    frame.canvas.round(area, frame.px(8), WELL, 1.0);
    let (area, step, font) = (area.inset(frame.px(10)), frame.px(23), frame.plain(15, TEXT));
    let (room, type_case) =
        (area.width - frame.px(12), std::cell::RefCell::new(&mut *frame.type_case));
    let width = |line: &str| type_case.borrow_mut().width(line, font) as f32;
    let rows = dialog.text_rows((area.height / step).max(1) as usize, room as f32, width);
    for (index, (before, after)) in (0..).zip(rows) {
        let row = Area { y: area.y + index * step, height: step, ..area };
        match after {
            Some(after) => frame.field(row, &before, &after, font),
            None => _ = frame.left(row.x, row.middle().1, &before, font),
        }
    }
}

pub(super) fn item(frame: &mut Frame<'_>, row: Area, index: usize, item: &Item, is_selected: bool) {
    let (pad, y) = (frame.px(14), row.middle().1);
    let size = if row.height < frame.px(32) { 14 } else { 16 };
    let (label, value) = if is_selected { (WELL, WELL) } else { (TEXT, ACCENT) };
    if is_selected {
        frame.canvas.round(row.inset(frame.px(1)), frame.px(8), ACCENT, 1.0);
    }
    let font = if is_selected { frame.bold(size, label) } else { frame.plain(size, label) };
    let text = frame.clipped(&item.label, row.width - 2 * pad, font);
    let end = frame.left(row.x + pad, y, &text, font);
    frame.zones.push((row, Zone::Is(Target::Item(index))));
    if let Some((before, after)) = item.cursor.and_then(|at| item.value.split_at_checked(at)) {
        let field = Area { x: end + pad, width: row.right() - end - pad, ..row }.inset(frame.px(4));
        frame.canvas.round(field, frame.px(5), WELL, 1.0);
        let inside = Area { x: field.x + pad / 2, width: field.width - pad, ..field };
        return frame.field(inside, before, after, frame.plain(size, TEXT));
    }
    let text =
        if item.is_adjustable { format!("‹  {}  ›", item.value) } else { item.value.clone() };
    let room = row.right() - end - 2 * pad;
    let text = frame.clipped(&text, room, frame.plain(11, value));
    let font = frame.fitted(&text, room, frame.plain(size - 1, value));
    let x = frame.right(row.right() - pad, y, &text, font);
    if item.is_adjustable {
        let reach = if frame.look.is_touch { frame.px(24) } else { pad };
        frame
            .zones
            .push((Area { x, width: row.right() - x, ..row }, Zone::Is(Target::More(index))));
        frame
            .zones
            .push((Area { x: x - reach, width: 2 * reach, ..row }, Zone::Is(Target::Less(index))));
    }
}

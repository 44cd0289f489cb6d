//! A menu in a box.

use banmen_app::Target;
use banmen_app::view::{Dialog, Item};
use ratatui_core::layout::{Margin, Rect};
use ratatui_core::style::Style;

use super::canvas::{Canvas, Zone, centred, wrap};
use crate::colors::{ACCENT, MUTED};

/// A box with a note or values has one width, so that it stays still while they change.
pub(super) const WIDE: u16 = 46;
const NARROW: u16 = 24;
/// A list of files is this large, however many it has.
const ROOMY: (u16, u16) = (64, 21);
/// The most columns that a field takes.
const FIELD: u16 = 48;

fn note(dialog: &Dialog) -> Vec<String> {
    let room = usize::from(columns(dialog)) - 4;
    if dialog.note.is_empty() { Vec::new() } else { wrap(&dialog.note, room) }
}

fn columns(dialog: &Dialog) -> u16 {
    match is_wide(dialog) {
        _ if dialog.is_roomy => ROOMY.0,
        true => WIDE,
        false => NARROW,
    }
}

/// The rows that are not items.
fn other_rows(dialog: &Dialog) -> u16 {
    let with_gap = |rows: usize| rows + usize::from(rows > 0);
    (2 + with_gap(dialog.facts.len()) + with_gap(note(dialog).len())) as u16
}

pub(super) fn is_wide(dialog: &Dialog) -> bool {
    let has_values = dialog.items.iter().any(|item| !item.value.is_empty());
    has_values || !dialog.note.is_empty() || !dialog.facts.is_empty()
}

pub(super) fn height(dialog: &Dialog) -> u16 {
    if dialog.is_roomy { ROOMY.1 } else { other_rows(dialog) + dialog.items.len() as u16 + 2 }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, dialog: &Dialog) {
    let area = centred(room, (columns(dialog), height(dialog)));
    frame(canvas, area, &dialog.title);
    let inner = area.inner(Margin::new(2, 1 + u16::from(area.height == height(dialog))));
    let rows = dialog
        .text_rows(inner.height.into(), f32::from(inner.width - 3), |it| canvas.width(it).into());
    for (row, (before, after)) in inner.rows().zip(rows) {
        match after {
            Some(after) => canvas.field(row, &before, &after, Style::new()),
            None => _ = canvas.text(row.x, row.y, &before, Style::new()),
        }
    }
    let note = note(dialog);
    let kept = (1 + dialog.items.len() + note.len()).min(6);
    let facts =
        &dialog.facts[..dialog.facts.len().min(usize::from(inner.height).saturating_sub(kept))];
    let mut y = inner.y;
    for fact in facts {
        canvas.fact(inner.inner(Margin::new(2, 0)), y, fact, Style::new().bold());
        y += 1;
    }
    y += u16::from(!facts.is_empty());
    let spare = usize::from(inner.bottom() - y);
    let note = &note[..note.len().min(spare.saturating_sub(3))];
    let visible = dialog.visible(spare - note.len() - usize::from(!note.is_empty()));
    let marks = [
        (visible.start > 0, y, "↑"),
        (visible.end < dialog.items.len(), y + visible.len() as u16 - 1, "↓"),
    ];
    for index in visible {
        item(
            canvas,
            Rect { y, height: 1, ..inner },
            index,
            &dialog.items[index],
            dialog.selected == Some(index),
        );
        y += 1;
    }
    for (_, y, arrow) in marks.into_iter().filter(|mark| mark.0) {
        canvas.text(area.right() - 1, y, arrow, canvas.palette.text(ACCENT).bold());
    }
    let below = if dialog.is_roomy { inner.bottom() - note.len() as u16 } else { y + 1 };
    for (y, line) in (below..).zip(note) {
        canvas.centre(inner, y, line, canvas.palette.text(MUTED));
    }
}

fn frame(canvas: &mut Canvas<'_>, area: Rect, title: &str) {
    let (style, inside) = (canvas.palette.text(MUTED), usize::from(area.width - 2));
    canvas.clear(area);
    for y in area.top()..area.bottom() {
        canvas.text(area.x, y, "│", style);
        canvas.text(area.right() - 1, y, "│", style);
    }
    canvas.text(area.x, area.y, &format!("╭{}╮", "─".repeat(inside)), style);
    canvas.text(area.x, area.bottom() - 1, &format!("╰{}╯", "─".repeat(inside)), style);
    if !title.is_empty() {
        canvas.centre(area, area.y, &format!(" {title} "), Style::new().bold());
    }
}

pub(super) fn item(
    canvas: &mut Canvas<'_>,
    row: Rect,
    index: usize,
    item: &Item,
    is_selected: bool,
) {
    let style =
        if is_selected { canvas.palette.text(ACCENT).reversed().bold() } else { Style::new() };
    let label = canvas.clipped(&item.label, row.width - 3);
    canvas.text(row.x, row.y, &" ".repeat(row.width.into()), style);
    let end = canvas.text(
        row.x,
        row.y,
        &format!("{} {label}", if is_selected { '>' } else { ' ' }),
        style,
    );
    let room = (row.right() - 1).saturating_sub(end + 1);
    let value =
        if item.is_adjustable { format!("‹ {} ›", item.value) } else { item.value.clone() };
    let value = canvas.clipped(&value, room);
    let x = (row.right() - 1).saturating_sub(canvas.width(&value));
    if let Some((before, after)) = item.cursor.and_then(|at| item.value.split_at_checked(at)) {
        let field = Rect { x: row.right() - 1 - room.min(FIELD), width: room.min(FIELD), ..row };
        canvas.clear(field);
        canvas.field(field, before, after, Style::new().bold());
    } else {
        canvas.text(
            x,
            row.y,
            &value,
            if is_selected { style } else { canvas.palette.text(ACCENT) },
        );
    }
    canvas.zones.push((row, Zone::Is(Target::Item(index))));
    if item.is_adjustable {
        canvas
            .zones
            .push((Rect { x, width: row.right() - x, ..row }, Zone::Is(Target::More(index))));
        canvas.zones.push((
            Rect { x: x.saturating_sub(1), width: 3, ..row },
            Zone::Is(Target::Less(index)),
        ));
    }
}

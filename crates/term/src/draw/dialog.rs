//! A menu in a box.

use banmen_app::Target;
use banmen_app::view::{Dialog, Item};
use ratatui_core::layout::{Margin, Rect};
use ratatui_core::style::Style;

use super::canvas::{Canvas, Zone, centred, width, wrap};
use crate::colors::{ACCENT, MUTED};

/// A box with a note or values has one width, so that it stays still while they change.
pub(super) const WIDE: u16 = 46;
const NARROW: u16 = 24;

fn note(dialog: &Dialog) -> Vec<String> {
    if dialog.note.is_empty() { Vec::new() } else { wrap(&dialog.note, usize::from(WIDE) - 4) }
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
    other_rows(dialog) + dialog.items.len() as u16 + 2
}

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, dialog: &Dialog) {
    let area = centred(room, (if is_wide(dialog) { WIDE } else { NARROW }, height(dialog)));
    frame(canvas, area, &dialog.title);
    let inner = area.inner(Margin::new(2, 1 + u16::from(area.height == height(dialog))));
    let note = note(dialog);
    let facts =
        &dialog.facts[..dialog.facts.len().min(usize::from(inner.height).saturating_sub(6))];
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
    for (y, line) in (y + 1..).zip(note) {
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

fn item(canvas: &mut Canvas<'_>, row: Rect, index: usize, item: &Item, is_selected: bool) {
    let style =
        if is_selected { canvas.palette.text(ACCENT).reversed().bold() } else { Style::new() };
    let value =
        if item.is_adjustable { format!("‹ {} ›", item.value) } else { item.value.clone() };
    let value: String =
        value.chars().take(usize::from(row.width.saturating_sub(width(&item.label) + 4))).collect();
    canvas.text(row.x, row.y, &" ".repeat(row.width.into()), style);
    canvas.text(
        row.x,
        row.y,
        &format!("{} {}", if is_selected { '>' } else { ' ' }, item.label),
        style,
    );
    let x = (row.right() - 1).saturating_sub(canvas.width(&value));
    canvas.text(x, row.y, &value, if is_selected { style } else { canvas.palette.text(ACCENT) });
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

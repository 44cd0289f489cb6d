//! What stands beside a well: the hold and the figures at its left, the previews at its right.

use banmen_app::view::{Hue, Well, hue};
use banmen_blocks::{Orientation, Piece, Rule, Tile};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::canvas::{Canvas, wrap};
use super::well::tile;
use crate::colors::{ACCENT, MUTED};

/// The rows that they can use.
pub(super) const HEIGHT: u16 = 21;
const LEFT: u16 = 20;
const RIGHT: u16 = 12;
const NOTE: u16 = 26;
/// Each side of one of two wells has this much at least.
const SLIM: u16 = 9;

/// The columns that they need on each side.
pub(super) fn widths(well: &Well) -> (u16, u16) {
    match well {
        Well { is_bare: true, .. } => (0, 0),
        Well { is_paired: true, .. } => (SLIM, SLIM),
        Well { next, .. } => (LEFT, if next.is_empty() { 0 } else { RIGHT }),
    }
}

/// How many more columns each left side can use, of the `spare` ones.
pub(super) fn widening(wells: &[Well], spare: u16) -> u16 {
    if wells.len() > 1 { (spare / wells.len() as u16).min(LEFT + 2 - SLIM) } else { 0 }
}

/// Draws them within `room`, around the well at `area`.
pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, area: Rect, well: &Well) {
    if well.is_bare {
        return;
    }
    let top =
        room.y + if room.height >= HEIGHT { (well.rows - well.height).max(1) as u16 } else { 0 };
    let rows = Rect { y: top, height: room.bottom() - top, ..room };
    let gap = if well.is_paired { 1 } else { 2 };
    let width = (area.x - room.x - gap).min(LEFT - 2);
    left(canvas, Rect { x: area.x - gap - width, width, ..rows }, well);
    let x = (area.right() + gap).min(room.right());
    right(canvas, Rect { x, width: (room.right() - x).min(NOTE), ..rows }, well);
}

fn left(canvas: &mut Canvas<'_>, area: Rect, well: &Well) {
    let mut rows = area.top()..area.bottom();
    if let Some((held, is_ready)) = well.hold {
        canvas.text(
            area.right() - canvas.width(well.hold_label),
            area.y,
            well.hold_label,
            canvas.palette.text(MUTED).bold(),
        );
        if let Some(held) = held {
            let tile = if is_ready { Tile::Piece(held) } else { Tile::Grey };
            let columns = [8, 4, 6, 6, 6, 6, 6][held as usize];
            piece(canvas, area.right() - columns, area.y + 1, held, hue(well.rule, tile));
        }
        rows.start += 4;
    }
    for (facts, style) in [(&well.facts, Style::new().bold()), (&well.rates, Style::new())] {
        for fact @ (label, figure) in facts {
            let Some(y) = rows.next() else { return };
            if !well.is_paired || canvas.width(label) + 1 + canvas.width(figure) <= area.width {
                canvas.fact(area, y, fact, style);
            } else if let Some(below) = rows.next() {
                canvas.text(area.x, y, &canvas.cut(label, area.width), canvas.palette.text(MUTED));
                canvas.fact(area, below, &("", canvas.cut(figure, area.width)), style);
            }
        }
        rows.next();
    }
    let room = if well.is_paired { area.width } else { area.right() };
    for (callout, y) in well.callouts.iter().flat_map(|it| wrap(it, room.into())).zip(rows) {
        let x = area.right().saturating_sub(canvas.width(&callout));
        canvas.text(x, y, &callout, canvas.palette.text(ACCENT).bold());
    }
}

fn right(canvas: &mut Canvas<'_>, area: Rect, well: &Well) {
    let mut y = area.y;
    let mut note_area = area;
    if !well.next.is_empty() {
        canvas.text(area.x, y, well.next_label, canvas.palette.text(MUTED).bold());
        for &next in well.next.iter().take(usize::from(area.height / 3)) {
            piece(canvas, area.x, y + 1, next, hue(Rule::Modern, Tile::Piece(next)));
            y += 3;
        }
        y += 1;
    }
    if well.note.is_empty() || area.width < 8 {
        return;
    }
    // The note goes under the previews if it fits there, and else beside them.
    let lines = |area: Rect| wrap(&well.note, area.width.into());
    if lines(area).len() > usize::from(area.bottom().saturating_sub(y)) && area.width >= NOTE {
        (note_area.x, note_area.width, y) = (area.x + 10, area.width - 10, area.y);
    }
    for (y, line) in (y..area.bottom()).zip(lines(note_area)) {
        canvas.text(note_area.x, y, &line, Style::new());
    }
}

/// `piece` as it appears, with its top left corner here.
fn piece(canvas: &mut Canvas<'_>, x: u16, y: u16, piece: Piece, hue: Hue) {
    for (right, up) in piece.cells(Orientation::North) {
        let column = right + i32::from(piece != Piece::O);
        tile(canvas, x + 2 * column as u16, y + 1 - up as u16, hue, Style::new());
    }
}

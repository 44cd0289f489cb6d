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

/// The columns that they need on each side.
pub(super) fn widths(well: &Well) -> (u16, u16) {
    match well {
        Well { is_bare: true, .. } => (0, 0),
        Well { next, .. } => (LEFT, if next.is_empty() { 0 } else { RIGHT }),
    }
}

/// Draws them within `room`, around the well at `area`.
pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, area: Rect, well: &Well) {
    if well.is_bare {
        return;
    }
    let top =
        room.y + if room.height >= HEIGHT { (well.rows - well.height).max(1) as u16 } else { 0 };
    let rows = Rect { y: top, height: room.bottom() - top, ..room };
    left(canvas, Rect { width: LEFT - 2, ..rows }, well);
    let x = (area.right() + 2).min(room.right());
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
        facts.iter().zip(&mut rows).for_each(|(fact, y)| canvas.fact(area, y, fact, style));
        rows.next();
    }
    for (callout, y) in well.callouts.iter().zip(rows) {
        let x = area.right().saturating_sub(canvas.width(callout));
        canvas.text(x, y, callout, canvas.palette.text(ACCENT).bold());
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

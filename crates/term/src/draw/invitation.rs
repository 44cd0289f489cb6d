//! A room's link over its menu, with the QR code beside that if there is room.

use banmen_app::view::{Dialog, Invitation};
use ratatui_core::layout::Rect;

use super::canvas::{Canvas, centred, wrap};
use super::dialog;
use crate::colors::{ACCENT, DARK, LIGHT};

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, invitation: &Invitation, menu: &Dialog) {
    let (link, side) = (wrap(&invitation.link, room.width.into()), invitation.code.len() as u16);
    let (head, rows) = ((link.len() as u16).min(3), side.div_ceil(2));
    let block = centred(room, (room.width, head + dialog::height(menu).max(rows) + 1));
    for (y, line) in (block.y..block.y + head).zip(&link) {
        canvas.centre(block, y, line, canvas.palette.text(ACCENT).bold());
    }
    let gap = u16::from(block.height > head + dialog::height(menu));
    let below = Rect { y: block.y + head + gap, height: block.height - head - gap, ..block };
    if dialog::WIDE + 1 + side > below.width || rows > below.height || canvas.look.cjk_width {
        return dialog::draw(canvas, below, menu);
    }
    let both = centred(below, (dialog::WIDE + 1 + side, below.height));
    dialog::draw(canvas, Rect { width: dialog::WIDE, ..both }, menu);
    // The light squares are drawn, which with no colours suits a dark terminal.
    for (y, pair) in (centred(both, (side, rows)).y..).zip(invitation.code.chunks(2)) {
        let is_light = |row: usize, x: usize| pair.get(row).is_none_or(|row| !row[x]);
        let glyph =
            |x| [' ', '▄', '▀', '█'][2 * usize::from(is_light(0, x)) + usize::from(is_light(1, x))];
        canvas.text(
            both.right() - side,
            y,
            &String::from_iter((0..side.into()).map(glyph)),
            canvas.palette.on(LIGHT, DARK),
        );
    }
}

//! A room's link and its QR code, with its menu.

use banmen_app::view::{Dialog, Invitation};

use super::{Frame, Screen, dialog};
use crate::canvas::Area;
use crate::theme::{ACCENT, BLACK, WHITE};

pub(super) fn draw(frame: &mut Frame<'_>, room: Area, invitation: &Invitation, menu: &Dialog) {
    frame.sky(Area::default());
    let (side, menu_width) = (
        frame.px(if frame.screen == Screen::Narrow { 132 } else { 270 }),
        frame.px(dialog::WIDTH + 20),
    );
    let (own, rest) = if frame.screen == Screen::Narrow {
        let height = side + frame.px(36);
        (Area { height, ..room }, Area { y: room.y + height, height: room.height - height, ..room })
    } else {
        let both = room.centred(room.width.min(menu_width + frame.px(440)), room.height);
        (
            Area { x: both.x + menu_width, width: both.width - menu_width, ..both },
            Area { width: menu_width, ..both },
        )
    };
    dialog::draw(frame, rest, menu);
    let (count, line) = (invitation.code.len().max(1) as i32, frame.px(30));
    let square = (side.min(own.width - frame.px(12)) / count).max(1);
    let code = own.centred(square * count, square * count + line);
    for (y, row) in (0..).zip(&invitation.code) {
        for (x, &is_dark) in (0..).zip(row) {
            let area = Area::new(code.x + x * square, code.y + y * square, square, square);
            frame.canvas.fill(area, if is_dark { BLACK } else { WHITE });
        }
    }
    let font = frame.fitted(&invitation.link, own.width - frame.px(12), frame.plain(16, ACCENT));
    frame.centre((own.middle().0, code.bottom() - line / 2), &invitation.link, font);
}

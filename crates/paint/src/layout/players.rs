//! What stands beside a Go board: the two sides, the counts and the comment.

use banmen_app::view::{Goban, Player};
use banmen_go::Color;

use super::Frame;
use crate::art::Subject;
use crate::canvas::Area;
use crate::theme::{ACCENT, GOLD, MUTED, TEXT, WOOD};

pub(super) const WIDTH: i32 = 272;

pub(super) fn draw(frame: &mut Frame<'_>, area: Area, goban: &Goban) {
    let font = frame.fitted(&goban.status, area.width, frame.bold(22, TEXT));
    frame.left(area.x, area.y + frame.px(18), &goban.status, font);
    let mut y = area.y + frame.px(46);
    for color in Color::ALL {
        player(frame, Area { y, height: frame.px(62), ..area }, color, &goban.players[color]);
        y += frame.px(72);
    }
    let text = area.inset(frame.px(4));
    for fact in &goban.facts {
        frame.fact(text, y + frame.px(14), fact, 14);
        y += frame.px(25);
    }
    for ((heading, working), color) in goban.counts.iter().zip([GOLD, TEXT]) {
        let (font, inside) = (frame.plain(12, MUTED), area.inset(frame.px(14)));
        let lines = frame.wrap(&working.join("\n"), inside.width, font).len() as i32;
        let card = Area {
            y: y + frame.px(10),
            height: frame.px(46) + lines * (font.size * 3 / 2),
            ..area
        };
        frame.card(card);
        frame.left(inside.x, card.y + frame.px(20), heading, frame.bold(16, color));
        frame.paragraph(
            Area { y: card.y + frame.px(35), height: card.height, ..inside },
            &working.join("\n"),
            font,
        );
        y = card.bottom();
    }
    y += frame.px(12);
    frame.paragraph(
        Area { y, height: area.bottom() - y, ..text },
        &goban.note,
        frame.plain(14, TEXT),
    );
}

fn player(frame: &mut Frame<'_>, card: Area, color: Color, player: &Player) {
    if player.is_to_play {
        frame.canvas.round(card.inset(-frame.px(2)), frame.px(12), ACCENT, 1.0);
    }
    frame.card(card);
    let bowl = Area { width: card.height, ..card }.inset(frame.px(9));
    frame.canvas.round(bowl, frame.px(8), WOOD, 1.0);
    frame.sprite(bowl.inset(-frame.px(2)), Subject::Stone(color));
    let (x, name) = (
        card.x + card.height + frame.px(2),
        if player.name.is_empty() { player.title.clone() } else { player.name.clone() },
    );
    let font = frame.fitted(&name, card.right() - x - frame.px(10), frame.plain(17, TEXT));
    frame.left(x, card.y + frame.px(22), &name, font);
    frame.left(x, card.y + frame.px(43), &player.captured, frame.plain(13, MUTED));
}

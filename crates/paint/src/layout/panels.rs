//! What stands beside a well: the hold and the figures at its left, the previews at its right.

use banmen_app::view::{Figure, Role, Well};
use banmen_blocks::{Orientation, Piece, Rule, Tile};

use super::Frame;
use super::well::tile;
use crate::canvas::Area;
use crate::theme::{ACCENT, GOLD, MUTED, TEXT};

/// The height that they can use.
pub(super) const HEIGHT: i32 = 540;
const CARD_WIDTH: i32 = 150;
const GAP: i32 = 22;
const PREVIEW_STEP: i32 = 62;

/// The width that they take on each side. The plain classic game has only its status bar.
pub(super) fn widths(well: &Well) -> (i32, i32) {
    if well.is_bare || !well.needs_panels {
        (GAP, GAP)
    } else {
        let (width, gap) = card_and_gap(well);
        // Two wells' panels keep a gap between them.
        let side = width + gap + if well.is_paired { gap } else { 0 };
        (side, side)
    }
}

fn card_and_gap(well: &Well) -> (i32, i32) {
    if well.is_paired { (108, 13) } else { (CARD_WIDTH, GAP) }
}

pub(super) fn draw(frame: &mut Frame<'_>, well_area: Area, well: &Well) {
    if widths(well).0 > GAP {
        let (width, gap) = card_and_gap(well);
        let (width, gap) = (frame.px(width), frame.px(gap));
        left(frame, Area { x: well_area.x - gap - width, width, ..well_area }, well);
        right(frame, Area { x: well_area.right() + gap, width, ..well_area }, well);
    }
}

fn left(frame: &mut Frame<'_>, area: Area, well: &Well) {
    let mut y = area.y;
    if let Some((held, is_ready)) = well.hold {
        let card = titled_card(frame, area, well.hold_label, 1);
        let tile = |held| if is_ready { Tile::Piece(held) } else { Tile::Grey };
        held.into_iter().for_each(|held| on_card(frame, card, 0, held, tile(held)));
        y = card.bottom() + frame.px(10);
    }
    let text = area.inset(frame.px(4));
    for Figure { role, fact: fact @ (label, figure), .. } in well.figures() {
        let is_main = matches!(role, Role::Score | Role::Clock);
        if is_main {
            frame.left(text.x, y + frame.px(16), label, frame.plain(14, MUTED));
            let font = frame.fitted(figure, text.width, frame.bold(27, TEXT));
            frame.left(text.x, y + frame.px(41), figure, font);
        } else {
            frame.fact(text, y + frame.px(14), fact, 16);
        }
        y += frame.px(if is_main { 60 } else { 28 });
    }
    y += frame.px(8);
    for rate in &well.rates {
        frame.fact(text, y + frame.px(11), rate, 13);
        y += frame.px(22);
    }
    for (callout, color) in well.callouts.iter().zip([GOLD].into_iter().chain([ACCENT; 5])) {
        let font = frame.fitted(callout, text.width, frame.bold(19, color));
        frame.right(text.right(), y + frame.px(26), callout, font);
        y += frame.px(26);
    }
}

fn right(frame: &mut Frame<'_>, area: Area, well: &Well) {
    let mut y = area.y;
    if !well.next.is_empty() {
        let card = titled_card(frame, area, well.next_label, well.next.len() as i32);
        (0..)
            .zip(&well.next)
            .for_each(|(place, &next)| on_card(frame, card, place, next, Tile::Piece(next)));
        y = card.bottom() + frame.px(12);
    }
    let rest = Area {
        y,
        height: frame.canvas.area().bottom().min(area.bottom() + frame.px(20)) - y,
        ..area
    };
    frame.paragraph(rest, &well.note, frame.plain(14, TEXT));
}

fn titled_card(frame: &mut Frame<'_>, area: Area, title: &str, pieces: i32) -> Area {
    let card = Area { height: frame.px(38 + PREVIEW_STEP * pieces), ..area };
    frame.card(card);
    frame.left(card.x + frame.px(14), card.y + frame.px(18), title, frame.bold(12, MUTED));
    card
}

/// `piece` in the middle of its place on a card.
fn on_card(frame: &mut Frame<'_>, card: Area, place: i32, it: Piece, color: Tile) {
    let slot = Area {
        y: card.y + frame.px(30 + PREVIEW_STEP * place),
        height: frame.px(PREVIEW_STEP),
        ..card
    };
    piece(frame, slot, frame.px(22), it, color);
}

/// `piece` in the middle of `slot`, with cells of this `size`.
pub(super) fn piece(frame: &mut Frame<'_>, slot: Area, size: i32, piece: Piece, color: Tile) {
    let cells = piece.cells(Orientation::North);
    let (left, columns, rows) = match piece {
        Piece::I => (-1, 4, 1),
        Piece::O => (0, 2, 2),
        _ => (-1, 3, 2),
    };
    let bounds = slot.centred(size * columns, size * rows);
    for (x, y) in cells {
        let area =
            Area::new(bounds.x + (x - left) * size, bounds.bottom() - (y + 1) * size, size, size);
        tile(frame, area, Rule::Modern, color);
    }
}

//! Wells on a phone. The panels are slim, a rival's well is half size, and a note goes underneath.

use banmen_app::view::Well;
use banmen_blocks::Tile;

use super::motion::{self, Site};
use super::{Frame, panels, well};
use crate::canvas::Area;
use crate::theme::{ACCENT, BLACK, GOLD, MUTED, TEXT};

const PANEL: i32 = 66;
const GAP: i32 = 11;
const NOTE: i32 = 62;
const SLOT: i32 = 38;

pub(super) fn draw(frame: &mut Frame<'_>, stage: Area, wells: &[Well]) {
    frame.sky(Area::default());
    let Some(own) = wells.first() else { return };
    let (room, gap, rival) = (stage.inset(frame.px(4)), frame.px(GAP), wells.get(1));
    let note = if own.note.is_empty() { 0 } else { frame.px(NOTE) };
    let below = note + frame.px(if own.status.is_some() { 36 } else { 24 });
    let left = if own.needs_panels && !own.is_bare { frame.px(PANEL) + gap } else { gap };
    // A rival stands under the previews, and widens their panel.
    let right = rival.map_or(left, |_| room.width * 3 / 11);
    let size = ((room.width - left - right) / own.width as i32)
        .min((room.height - below) / own.rows as i32)
        .max(1);
    let (width, height) = (size * own.width as i32, size * own.height as i32);
    let block = room.centred(left + width + right, size * own.rows as i32 + below);
    let area = Area::new(block.x + left, block.bottom() - below - height, width, height);
    let mut sites = vec![Site { well: own, area, size }];
    let side = Area {
        x: area.right() + gap,
        y: block.y,
        width: right - gap,
        height: area.bottom() - block.y,
    };
    let mut previews = side;
    if let Some(well) = rival {
        let size = (side.width / well.width as i32).min(side.height / 2 / well.rows as i32).max(1);
        let (width, height) = (size * well.width as i32, size * well.height as i32);
        let area = Area::new(side.x, side.bottom() - height, width, height);
        previews.height -= size * well.rows as i32;
        sites.push(Site { well, area, size });
    }
    sites.iter().rev().for_each(|&site| well::draw_one(frame, site));
    if left > gap {
        figures(frame, Area { x: block.x, width: left - gap, ..side }, own);
        next(frame, previews, own);
    }
    callouts(frame, area, own);
    let under = Area::new(room.x + gap, block.bottom() - note, room.width - 2 * gap, note);
    frame.paragraph(under, &own.note, frame.plain(13, TEXT));
    motion::over(frame, &sites);
}

fn figures(frame: &mut Frame<'_>, area: Area, well: &Well) {
    let mut y = area.y;
    if let Some((held, is_ready)) = well.hold {
        let card = card(frame, area, well.hold_label, 1);
        let tile = |held| if is_ready { Tile::Piece(held) } else { Tile::Grey };
        held.into_iter().for_each(|held| {
            panels::piece(frame, slot(frame, card, 0), frame.px(13), held, tile(held))
        });
        y = card.bottom() + frame.px(4);
    }
    for (label, figure) in well.facts.iter().chain(&well.rates) {
        if y + frame.px(36) > area.bottom() + frame.px(20) {
            break;
        }
        for (down, text, font) in
            [(9, *label, frame.plain(12, MUTED)), (25, figure, frame.bold(16, TEXT))]
        {
            let font = frame.fitted(text, area.width, font);
            frame.left(area.x, y + frame.px(down), text, font);
        }
        y += frame.px(37);
    }
}

fn next(frame: &mut Frame<'_>, area: Area, well: &Well) {
    let count =
        well.next.len().min(((area.height - frame.px(24)) / frame.px(SLOT)).max(0) as usize);
    if count > 0 {
        let card = card(frame, area, well.next_label, count as i32);
        for (place, &next) in (0..).zip(&well.next[..count]) {
            panels::piece(frame, slot(frame, card, place), frame.px(13), next, Tile::Piece(next));
        }
    }
}

fn card(frame: &mut Frame<'_>, area: Area, title: &str, pieces: i32) -> Area {
    let card = Area { height: frame.px(24 + SLOT * pieces), ..area };
    frame.card(card);
    frame.centre((card.middle().0, card.y + frame.px(12)), title, frame.bold(11, MUTED));
    card
}

fn slot(frame: &Frame<'_>, card: Area, place: i32) -> Area {
    Area { y: card.y + frame.px(20 + SLOT * place), height: frame.px(SLOT), ..card }
}

/// They have no room beside the well, so they lie over its top.
fn callouts(frame: &mut Frame<'_>, area: Area, well: &Well) {
    for (line, (callout, color)) in
        (2..).zip(well.callouts.iter().zip([GOLD].into_iter().chain([ACCENT; 5])))
    {
        let row = Area { y: area.y + frame.px(22) * line, height: frame.px(22), ..area };
        let font = frame.fitted(callout, area.width, frame.bold(16, color));
        frame.canvas.tint(row, BLACK, 0.35);
        frame.centre(row.middle(), callout, font);
    }
}

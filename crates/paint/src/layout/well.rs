//! Wells. A cell is a whole number of pixels, so that every tile is as sharp as the next.

use banmen_app::view::{Flash, Square, Well, hue};
use banmen_blocks::{Cell, Piece, Rule, Tile};

use super::motion::{self, Site};
use super::{Frame, Zone, panels};
use crate::art::Subject;
use crate::canvas::Area;
use crate::text::{Face, Font};
use crate::theme::{ALARM, BLACK, CARD, EDGE, FAULT, GOLD, MUTED, TEXT, WHITE, mix};

const MARGIN: i32 = 22;
const STATUS_BAR: i32 = 34;
const CAPTION: i32 = 22;

/// The width that suits wells of this shape.
pub(super) fn natural_width(wells: &[Well]) -> i32 {
    let width = |well: &Well| (580 * well.width / well.rows).clamp(120, 900) as i32 + beside(well);
    (wells.iter().map(width).sum::<i32>() + 2 * MARGIN).max(400)
}

fn beside(well: &Well) -> i32 {
    let (left, right) = panels::widths(well);
    left + right
}

pub(super) fn draw(frame: &mut Frame<'_>, stage: Area, wells: &[Well]) {
    let Some(first) = wells.first() else { return frame.sky(Area::default()) };
    let room = stage.inset(frame.px(MARGIN / 2));
    let below = frame.px(if first.status.is_some() { STATUS_BAR } else { CAPTION });
    let panels = frame.px(wells.iter().map(beside).sum());
    let columns = wells.iter().map(|well| well.width as i32).sum::<i32>();
    let cell = ((room.width - panels) / columns)
        .min((room.height - below) / first.rows as i32)
        .clamp(1, frame.px(64));
    let block = room.centred(cell * columns + panels, cell * first.rows as i32 + below);
    let (mut x, mut sites) = (block.x, Vec::new());
    for well in wells {
        let (left, right) = panels::widths(well);
        let (width, height) = (cell * well.width as i32, cell * well.height as i32);
        let area = Area::new(x + frame.px(left), block.bottom() - below - height, width, height);
        if x == block.x {
            frame.sky(area);
        }
        let site = Site { well, area, size: cell };
        draw_one(frame, site);
        sites.push(site);
        let tall = area.centred(width, height.max(frame.px(panels::HEIGHT)));
        panels::draw(frame, Area { y: tall.y.min(room.bottom() - tall.height), ..tall }, well);
        x = area.right() + frame.px(right);
    }
    motion::over(frame, &sites);
}

pub(super) fn draw_one(frame: &mut Frame<'_>, site @ Site { well, area, size }: Site<'_>) {
    let place =
        |(x, y): Cell| Area::new(area.x + x * size, area.bottom() - (y + 1) * size, size, size);
    walls(frame, area, well);
    frame.sprite(area, Subject::Back(well.rule, size));
    if well.rule == Rule::Teteris {
        frame.canvas.tint(Area { height: 2 * size, ..area }, CARD, 0.7);
    }
    motion::behind(frame, site);
    for cell in (0..well.rows as i32).flat_map(|y| (0..well.width as i32).map(move |x| (x, y))) {
        match well.square(cell) {
            Square::Empty => {}
            Square::Locked(locked) => tile(frame, place(cell), well.rule, locked),
            Square::Active(piece) => tile(frame, place(cell), well.rule, Tile::Piece(piece)),
            Square::Ghost(piece) => {
                frame.sprite(place(cell), Subject::Ghost(color_of(frame, well, piece)))
            }
            Square::Mark(piece) => {
                frame.sprite(place(cell), Subject::Ghost(WHITE));
                if well.marked_ghost.contains(&cell) {
                    frame.canvas.tint(place(cell), WHITE, 0.4);
                }
                let color = color_of(frame, well, piece);
                frame.canvas.round(place(cell).inset(size / 3), size, color, 1.0);
            }
        }
    }
    for flash in &well.flashes {
        match *flash {
            Flash::Cell(cell, strength) => frame.canvas.tint(place(cell), WHITE, 0.55 * strength),
            Flash::Row(row, strength) => {
                let row = Area { width: area.width, ..place((0, row as i32)) };
                frame.canvas.tint(
                    row.centred(row.width, (size as f32 * strength) as i32),
                    WHITE,
                    0.85 * strength.sqrt(),
                );
            }
        }
    }
    well.cursor
        .into_iter()
        .for_each(|cell| frame.canvas.outline(place(cell), (size / 10).max(1), WHITE));
    let rising = size * well.garbage.min(well.height as u32) as i32;
    let meter = Area::new(area.x - frame.px(9), area.bottom() - rising, frame.px(6), rising);
    // Red would be lost beside a wall that warns.
    frame.canvas.fill(meter, if well.danger > 0.0 { GOLD } else { FAULT });
    if let Some(banner) = &well.banner {
        let band = Area { y: area.y + area.height / 3, height: frame.px(84), ..area };
        let font = frame.fitted(banner, area.width * 4 / 5, frame.bold(56, TEXT));
        frame.canvas.tint(band, BLACK, 0.6);
        frame.centre(band.middle(), banner, font);
    }
    if !well.is_bare {
        let height = size * well.rows as i32;
        frame.zones.push((Area { y: area.bottom() - height, height, ..area }, Zone::Well(size)));
    }
}

/// The walls, and beneath them the status bar or the caption.
fn walls(frame: &mut Frame<'_>, area: Area, well: &Well) {
    let wall = frame.px(3);
    let lid = if well.rows == well.height { wall } else { 0 };
    let color = if well.danger > 0.0 { mix(EDGE, ALARM, 0.7 + 0.3 * well.danger) } else { EDGE };
    for side in [
        Area::new(area.x - wall, area.y - lid, wall, area.height + lid),
        Area::new(area.right(), area.y - lid, wall, area.height + lid),
        Area::new(area.x - wall, area.bottom(), area.width + 2 * wall, wall),
        Area::new(area.x, area.y - lid, area.width, lid),
    ] {
        frame.canvas.fill(side, color);
    }
    match &well.status {
        Some(status) => {
            let bar = Area::new(
                area.x - wall,
                area.bottom(),
                area.width + 2 * wall,
                frame.px(STATUS_BAR),
            );
            let font = frame.fitted(status, bar.width - frame.px(16), frame.bold(16, TEXT));
            frame.canvas.fill(bar, EDGE);
            frame.centre(bar.middle(), status, font);
        }
        None => frame.centre(
            (area.middle().0, area.bottom() + frame.px(16)),
            &well.title,
            frame.plain(13, MUTED),
        ),
    }
}

pub(super) fn color_of(frame: &Frame<'_>, well: &Well, piece: Piece) -> u32 {
    frame.look.tile_hue(hue(well.rule, Tile::Piece(piece))).rgb
}

pub(super) fn tile(frame: &mut Frame<'_>, area: Area, rule: Rule, tile: Tile) {
    if frame.look.bw {
        frame.sprite(area, Subject::Tile(rule, Tile::Grey));
        let font = Font { face: Face::Bold, size: area.height * 3 / 5, color: WHITE };
        frame.centre(area.middle(), &hue(rule, tile).initial.to_string(), font);
    } else {
        frame.sprite(area, Subject::Tile(rule, tile));
    }
}

//! Wells, two columns and a line to a cell, or squeezed when room is short.

use banmen_app::view::{Flash, Hue, Square, Well, hue};
use banmen_blocks::{Cell, Rule, Tile};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::canvas::{Canvas, Zone, centred};
use super::squeezed::Squeeze;
use super::{Size, panels};
use crate::colors::{ACCENT, FAULT, GRID, Ink, LIGHT, MUTED, WELL};

/// A well with fewer columns than this shows no title.
const TITLED: u16 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Full,
    /// The same with no floor, for a well whose pieces enter a row higher than there is room for.
    Floorless,
    Squeezed(Squeeze),
}

impl Scale {
    fn half(cjk_width: bool) -> Self {
        Self::Squeezed(Squeeze::Halves(1 + u16::from(cjk_width)))
    }

    /// The size of `well` with its walls, floor and lid.
    fn size(self, well: &Well) -> Size {
        let (columns, rows) = match self {
            Self::Full => (2 * well.width as u16, well.rows as u16),
            Self::Floorless => (2 * well.width as u16, well.rows as u16 - 1),
            Self::Squeezed(it) => (it.columns() * well.width as u16, it.lines(well.rows) as u16),
        };
        (
            columns + 2,
            rows + 1 + u16::from(well.rows == well.height) + u16::from(well.status.is_some()),
        )
    }

    fn total(self, wells: &[Well]) -> Size {
        wells.iter().fold((0, 0), |(width, height), well| {
            let (size, (left, right)) = (self.size(well), panels::widths(well));
            (width + left + size.0 + right, height.max(size.1))
        })
    }
}

pub(super) fn least_size(wells: &[Well], cjk_width: bool) -> Size {
    Scale::half(cjk_width).total(wells)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, stage: Rect, wells: &[Well], has_panels: bool) {
    let fits = |scale: &Scale| {
        let (width, height) = scale.total(wells);
        let is_allowed = match scale {
            Scale::Full => true,
            Scale::Floorless => wells.iter().all(|it| it.rows > it.height + 2),
            Scale::Squeezed(_) => !canvas.look.cjk_width,
        };
        is_allowed && width <= stage.width && height <= stage.height
    };
    let scale =
        [Scale::Full, Scale::Floorless, Scale::Squeezed(Squeeze::Thirds)].into_iter().find(fits);
    let scale = scale.unwrap_or(Scale::half(canvas.look.cjk_width));
    let (width, height) = scale.total(wells);
    let wider = panels::widening(wells, stage.width.saturating_sub(width));
    let block = centred(stage, (width + wider * wells.len() as u16, height.max(panels::HEIGHT)));
    let mut x = block.x;
    for well in wells {
        let (size, (left, right)) = (scale.size(well), panels::widths(well));
        let left = left + wider;
        // A well that stands alone takes the very middle, if its panels leave room for that.
        let middle = (stage.x + (stage.width - size.0) / 2)
            .clamp(stage.x + left, stage.right() - size.0 - right);
        let area =
            Rect::new(if wells.len() == 1 { middle } else { x + left }, block.y, size.0, size.1);
        let far_edge = if wells.len() == 1 { stage.right() } else { area.right() + right };
        draw_one(canvas, area, well, scale);
        if has_panels {
            panels::draw(
                canvas,
                Rect { x: area.x - left, width: far_edge + left - area.x, ..block },
                area,
                well,
            );
        }
        x = area.right() + right;
    }
}

fn draw_one(canvas: &mut Canvas<'_>, area: Rect, well: &Well, scale: Scale) {
    let has_lid = well.rows == well.height;
    let has_floor = scale != Scale::Floorless;
    let squeeze = if let Scale::Squeezed(squeeze) = scale { Some(squeeze) } else { None };
    let floor = area.bottom() - u16::from(has_floor) - u16::from(well.status.is_some());
    let top = area.y + u16::from(has_lid);
    let inside = Rect::new(area.x + 1, top, area.width - 2, floor - top);
    let (side, wall) = match (well.danger > 0.0, canvas.palette.has_color()) {
        (true, true) => ("┃", canvas.palette.text(FAULT)),
        (true, false) => ("!", Style::new().bold()),
        (false, _) => ("│", canvas.palette.text(MUTED)),
    };
    let rule = "─".repeat(inside.width.into());
    if has_floor {
        canvas.text(area.x, floor, &format!("╰{rule}╯"), wall);
    }
    if inside.width >= TITLED {
        let y = if has_floor { floor } else { floor - 1 - well.height as u16 };
        // "Endless perfect clears" loses its first word.
        let tails = well.title.match_indices(' ').map(|(at, _)| &well.title[at + 1..]);
        let mut titles = [well.title.as_str()].into_iter().chain(tails.filter(|_| !well.is_paired));
        let title = titles.find(|it| canvas.width(it) + 2 <= inside.width);
        let title = canvas.cut(title.unwrap_or(&well.title), inside.width - 2);
        canvas.centre(area, y, &format!(" {title} "), wall);
    }
    for (line, y) in (top..floor).rev().enumerate() {
        let row = squeeze.map_or(line, |it| it.row(line));
        for column in 0..well.width as u16 {
            let cell = (i32::from(column), row as i32);
            match squeeze {
                Some(it) => it.draw(canvas, inside.x + it.columns() * column, y, well, cell),
                None => whole_cell(canvas, inside.x + 2 * column, y, well, cell),
            }
        }
        if row < well.height {
            let meter =
                (row < well.garbage as usize).then(|| (" ", canvas.palette.text(FAULT).reversed()));
            let (glyph, style) = meter.unwrap_or((side, wall));
            canvas.text(area.x, y, glyph, style);
            canvas.text(inside.right(), y, side, wall);
        }
    }
    if has_lid {
        canvas.text(area.x, area.y, &format!("╭{rule}╮"), wall);
    }
    if let Some(status) = &well.status {
        let bar = centred(canvas.grid.area, (area.width.max(canvas.width(status) + 2), 1));
        canvas.text(bar.x, floor + 1, &" ".repeat(bar.width.into()), Style::new().reversed());
        canvas.centre(bar, floor + 1, status, Style::new().reversed());
    }
    if let Some(banner) = &well.banner {
        let style = canvas.palette.on(LIGHT, ACCENT).bold();
        canvas.centre(inside, inside.y + inside.height * 2 / 5, &format!("  {banner}  "), style);
    }
    if squeeze.is_none() && !well.is_bare {
        canvas.zones.push((inside, Zone::Well));
    }
}

/// A terminal cannot fade, so a row is lit for the first half of its flash and a lock not at all.
pub(super) fn is_lit(well: &Well, (_, y): Cell) -> bool {
    well.flashes.iter().any(|flash| matches!(*flash, Flash::Row(row, 0.5..) if row as i32 == y))
}

/// Whether `teteris` shows its next piece in this cell's row.
pub(super) fn is_preview(well: &Well, (_, y): Cell) -> bool {
    well.rule == Rule::Teteris && y as usize + 2 >= well.height
}

/// A solid tile: two columns of reverse video, or under `bw` its colour's initial.
pub(super) fn tile(canvas: &mut Canvas<'_>, x: u16, y: u16, hue: Hue, ground: Style) {
    if canvas.look.bw {
        canvas.text(x, y, &String::from_iter([hue.initial; 2]), Style::new().bold());
    } else if hue.initial == 'X' && !canvas.palette.has_color() {
        canvas.text(x, y, "##", Style::new());
    } else {
        canvas.text(
            x,
            y,
            "  ",
            ground.patch(canvas.palette.text(canvas.look.tile_hue(hue))).reversed(),
        );
    }
}

fn whole_cell(canvas: &mut Canvas<'_>, x: u16, y: u16, well: &Well, cell: Cell) {
    let is_inside = (cell.1 as usize) < well.height;
    let palette = if canvas.look.bw {
        crate::colors::Palette(banmen_app::view::Colors::None)
    } else {
        canvas.palette
    };
    let ground = if is_inside { Style::new().bg(palette.color(WELL)) } else { Style::new() };
    let pen = |ink: Ink| ground.patch(palette.text(ink));
    let look = canvas.look;
    let pen_of = |tile| pen(look.tile_hue(hue(well.rule, tile)).into());
    let (glyphs, style) = match well.square(cell) {
        Square::Locked(locked) if well.cursor == Some(cell) => ("><", pen_of(locked).reversed()),
        _ if well.cursor == Some(cell) => ("><", pen(LIGHT).bold()),
        _ if is_lit(well, cell) && palette.has_color() => ("  ", pen(LIGHT).reversed()),
        _ if is_lit(well, cell) => ("==", ground),
        Square::Locked(locked) => return tile(canvas, x, y, hue(well.rule, locked), ground),
        Square::Active(piece) => {
            return tile(canvas, x, y, hue(well.rule, Tile::Piece(piece)), ground);
        }
        Square::Ghost(piece) => ("░░", pen_of(Tile::Piece(piece))),
        Square::Mark(piece) if well.marked_ghost.contains(&cell) => {
            ("▒▒", pen_of(Tile::Piece(piece)).bold())
        }
        // With no colour, nothing else tells one piece's outline from the next.
        Square::Mark(piece) if !palette.has_color() => {
            let letters = String::from_iter([piece.letter().to_ascii_lowercase(); 2]);
            canvas.text(x, y, &letters, ground);
            return;
        }
        Square::Mark(piece) => ("[]", pen_of(Tile::Piece(piece)).bold()),
        Square::Empty if !is_inside => return,
        Square::Empty if is_preview(well, cell) => ("  ", pen(GRID)),
        Square::Empty => (" .", pen(GRID)),
    };
    canvas.text(x, y, glyphs, style);
}

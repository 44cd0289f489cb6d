//! A Go board as a sheet's own diagram, with the sheet's lines beside it. Every other word follows
//! a `#`, so that the screen can be copied into a file.

mod charts;
mod large;
mod panel;
mod signs;
mod small;

use banmen_app::view::Goban;
use banmen_go::{Color, Point};
use ratatui_core::layout::Rect;

use super::Size;
use super::canvas::{Canvas, Zone, centred};
use crate::colors::{BLACKS_LAND, FAINT, GRAIN, Ink, MUTED, WHITES_LAND, WOOD};

/// The columns and rows of a point.
const SMALL: Size = (2, 1);
const LARGE: Size = (4, 2);
/// The least screen on which a whole board is drawn large. A part of one always is, if it fits.
const LARGE_SCREEN: Size = (100, 29);
const LEAST_PANEL: u16 = 26;
/// The panel's columns and rows in a game, and in a study.
const PANEL: Size = (42, 23);
const STUDY_PANEL: Size = (60, 42);

/// The diagram with its `board` line, labels, header and rulers.
fn diagram_size(goban: &Goban, cell: Size) -> Size {
    let [first, last] = goban.part;
    (cell.0 * u16::from(last.x - first.x + 1) + 5, cell.1 * u16::from(last.y - first.y + 1) + 4)
}

pub(super) fn least_size(goban: &Goban) -> Size {
    let (width, height) = diagram_size(goban, SMALL);
    (width + LEAST_PANEL, height - 1)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, stage: Rect, goban: &Goban) {
    let cell = if is_large(canvas, stage, goban) { LARGE } else { SMALL };
    let (width, height) = diagram_size(goban, cell);
    let panel = if goban.study.is_some() { STUDY_PANEL } else { PANEL };
    let block = centred(stage, (width + panel.0, height.max(panel.1)));
    // Where not even the `board` line fits, the rows alone are still a diagram.
    let top = block.y + u16::from(block.height >= height);
    if top > block.y {
        canvas.text(block.x, block.y, "board", canvas.palette.text(MUTED));
    }
    let points = frame(canvas, Rect { y: top, width, height: height - 1, ..block }, goban, cell);
    let signs = signs::of(goban);
    if cell == LARGE {
        large::draw(canvas, points, goban, &signs);
    } else {
        small::draw(canvas, points, goban, &signs);
    }
    canvas.zones.push((points, Zone::Goban(goban.part[0], cell)));
    panel::draw(
        canvas,
        Rect { x: block.x + width + 1, width: block.width - width - 1, ..block },
        goban,
    );
}

fn is_large(canvas: &Canvas<'_>, stage: Rect, goban: &Goban) -> bool {
    let (width, height) = diagram_size(goban, LARGE);
    let is_wanted = goban.part != goban.coordinates.size.corners()
        || stage.width >= LARGE_SCREEN.0 && stage.height >= LARGE_SCREEN.1;
    let fits = width + LEAST_PANEL + 6 <= stage.width && height <= stage.height;
    is_wanted && fits && canvas.palette.has_many_colors() && !canvas.look.cjk_width
}

/// Draws the wood and its labels, and returns the area of the points.
fn frame(canvas: &mut Canvas<'_>, area: Rect, goban: &Goban, cell: Size) -> Rect {
    let (edge, label) = (canvas.palette.on(FAINT, WOOD), canvas.palette.on(GRAIN, WOOD));
    let ([first, last], inside) = (goban.part, usize::from(area.width - 4));
    let points = Rect::new(area.x + 4, area.y + 2, area.width - 5, area.height - 3);
    for y in area.top()..area.bottom() {
        let is_row = y < points.y || (y - points.y).is_multiple_of(cell.1);
        let line = match (y == area.y + 1 || y == points.bottom(), if is_row { '|' } else { '¦' })
        {
            (true, _) => format!("--+{}+", "-".repeat(inside)),
            (_, bar) => format!("  {bar}{}{bar}", " ".repeat(inside)),
        };
        canvas.text(area.x, y, &line, edge);
    }
    for (x, letter) in
        (first.x..=last.x).zip(goban.coordinates.letters().chars().skip(first.x.into()))
    {
        let (x, _) = place(points, goban, cell, Point::new(x, first.y));
        canvas.text(x + cell.0 / 4, area.y, letter.encode_utf8(&mut [0; 4]), label);
    }
    for row in first.y..=last.y {
        let (_, y) = place(points, goban, cell, Point::new(first.x, row));
        canvas.text(area.x, y, &format!("{:>2}", goban.coordinates.row_label(row)), label);
    }
    points
}

/// The top left cell of `point`.
fn place(points: Rect, goban: &Goban, cell: Size, point: Point) -> (u16, u16) {
    let first = goban.part[0];
    (
        points.x + cell.0 * u16::from(point.x - first.x),
        points.y + cell.1 * u16::from(point.y - first.y),
    )
}

/// The wood, or whose territory it is.
fn ground(goban: &Goban, point: Point) -> Ink {
    let spot = goban.spots[point];
    match spot.owner {
        0.4.. if spot.stone != Some(Color::Black) => BLACKS_LAND,
        ..-0.4 if spot.stone != Some(Color::White) => WHITES_LAND,
        _ => WOOD,
    }
}

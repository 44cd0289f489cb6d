//! A Go board as a sheet's own diagram. Every other word follows a `#`, so that the screen can be
//! copied into a file.

use banmen_app::view::{Goban, Spot};
use banmen_go::{Color, Point};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::Size;
use super::canvas::{Canvas, Zone, centred, wrap};
use crate::colors::{ACCENT, BLACKS_LAND, DARK, GRAIN, LIGHT, MARKER, MUTED, WHITES_LAND, WOOD};

const PANEL: u16 = 40;
const LEAST_PANEL: u16 = 26;

/// The diagram with its labels, header and rulers.
fn diagram_size(goban: &Goban) -> Size {
    let size = goban.coordinates.size;
    (2 * u16::from(size.width()) + 5, u16::from(size.height()) + 3)
}

pub(super) fn least_size(goban: &Goban) -> Size {
    let (width, height) = diagram_size(goban);
    (width + LEAST_PANEL, height)
}

pub(super) fn draw(canvas: &mut Canvas<'_>, stage: Rect, goban: &Goban) {
    let (width, height) = diagram_size(goban);
    let block = centred(stage, (width + PANEL, height.max(18) + 1));
    let top = block.y + u16::from(block.height > height);
    if top > block.y {
        canvas.text(block.x, block.y, "board", canvas.palette.text(MUTED));
    }
    diagram(canvas, Rect { y: top, width, height, ..block }, goban);
    let area = Rect::new(block.x + width + 1, top, block.width - width - 1, block.bottom() - top);
    for (y, (text, style)) in (area.top()..area.bottom()).zip(panel(canvas, goban, area.width - 2))
    {
        let x = canvas.text(area.x, y, "# ", canvas.palette.text(MUTED));
        canvas.text(x, y, &text, style);
    }
}

fn diagram(canvas: &mut Canvas<'_>, area: Rect, goban: &Goban) {
    let (size, frame) = (goban.coordinates.size, canvas.palette.on(GRAIN, WOOD));
    let letters: String = goban.coordinates.letters().chars().flat_map(|it| [it, ' ']).collect();
    let ruler = format!("--+{}+", "-".repeat(letters.len() + 1));
    canvas.text(area.x, area.y, &format!("  | {letters}|"), frame);
    canvas.text(area.x, area.y + 1, &ruler, frame);
    canvas.text(area.x, area.bottom() - 1, &ruler, frame);
    let place =
        |point: Point| (area.x + 4 + 2 * u16::from(point.x), area.y + 2 + u16::from(point.y));
    for row in 0..size.height() {
        let line =
            format!("{:>2}|{}|", goban.coordinates.row_label(row), " ".repeat(letters.len() + 1));
        canvas.text(area.x, place(Point::new(0, row)).1, &line, frame);
    }
    for point in size.points() {
        let ((x, y), (glyph, style)) = (place(point), spot(canvas, goban.spots[point]));
        canvas.text(x, y, glyph, style);
        canvas.text(x + 1, y, " ", style);
    }
    let markers = [
        (goban.last, ["(", ")"], MARKER),
        (goban.hint, ["(", ")"], LIGHT),
        (goban.cursor, ["[", "]"], DARK),
    ];
    for (point, [open, close], ink) in markers {
        let Some((x, y)) = point.map(place) else { continue };
        canvas.text(x - 1, y, open, canvas.palette.on(ink, WOOD).bold());
        canvas.text(x + 1, y, close, canvas.palette.on(ink, WOOD).bold());
    }
    let (x, y) = place(Point::new(0, 0));
    canvas
        .zones
        .push((Rect::new(x, y, 2 * u16::from(size.width()), size.height().into()), Zone::Goban));
}

/// Dead stones are letters, which a sheet reads as stones too.
fn spot(canvas: &Canvas<'_>, spot: Spot) -> (&'static str, Style) {
    let (glyph, ink) = match (spot.stone, spot.is_dead && !canvas.look.cjk_width) {
        (Some(Color::Black), false) => ("●", DARK),
        (Some(Color::White), false) => ("○", LIGHT),
        (Some(Color::Black), true) => ("x", DARK),
        (Some(Color::White), true) => ("o", LIGHT),
        (None, _) if spot.letter.is_some() => ("+", MARKER),
        (None, _) if spot.is_star => ("+", GRAIN),
        (None, _) => ("·", GRAIN),
    };
    let ground = match spot.owner {
        0.4.. if spot.stone != Some(Color::Black) => BLACKS_LAND,
        ..-0.4 if spot.stone != Some(Color::White) => WHITES_LAND,
        _ => WOOD,
    };
    let style = canvas.palette.on(ink, ground);
    let is_shaded = !canvas.palette.has_color() && spot.owner > 0.4 && spot.stone.is_none();
    (
        glyph,
        if is_shaded {
            style.reversed()
        } else if spot.stone == Some(Color::White) {
            style.bold()
        } else {
            style
        },
    )
}

fn panel(canvas: &Canvas<'_>, goban: &Goban, width: u16) -> Vec<(String, Style)> {
    let (plain, muted) = (Style::new(), canvas.palette.text(MUTED));
    let mut lines =
        vec![(goban.status.clone(), canvas.palette.text(ACCENT).bold()), (String::new(), plain)];
    for (color, stone) in Color::ALL.into_iter().zip(['●', '○']) {
        let player = &goban.players[color];
        let style = if player.is_to_play { plain.bold() } else { plain };
        lines.push((format!("{stone} {}  {}", player.title, player.name), style));
        lines.push((format!("  {}", player.captured), muted));
    }
    lines.push((String::new(), plain));
    lines.extend(goban.facts.iter().map(|(label, figure)| (format!("{label} {figure}"), plain)));
    for (heading, working) in &goban.counts {
        lines.push((heading.clone(), plain.bold()));
        lines.extend(working.iter().map(|line| (line.replace(" + ", "+"), plain)));
    }
    if !goban.note.is_empty() {
        lines.extend([(String::new(), plain), (goban.note.clone(), plain)]);
    }
    let wrapped = |(text, style): (String, Style)| {
        wrap(&text, width.into()).into_iter().map(move |it| (it, style))
    };
    lines.into_iter().flat_map(wrapped).collect()
}

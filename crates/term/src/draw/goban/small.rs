//! A board with two columns to a point.

use banmen_app::view::Goban;
use banmen_go::{Color, Grid, Point};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::signs::Sign;
use super::{SMALL, ground, place};
use crate::colors::{
    BLACKS_LAND, CURSOR, DARK, DEAD_BLACK, DEAD_WHITE, GRAIN, GRID, HINT, Ink, LIGHT, MARKER,
    SHELL, SLATE,
};
use crate::draw::Canvas;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, goban: &Goban, signs: &Grid<Sign>) {
    let at = |point| place(area, goban, SMALL, point);
    let wood = |point: Point| if signs[point].is_dim { BLACKS_LAND } else { ground(goban, point) };
    for point in goban.points() {
        let (glyph, style) = stone(canvas, goban, point, wood(point));
        canvas.text(at(point).0, at(point).1, &format!("{glyph} "), style);
    }
    let last = goban.last_loss.map_or(MARKER, Ink::from);
    let markers = [
        (goban.last, "(", ")", last),
        (goban.hint, "(", ")", LIGHT),
        (goban.cursor, "[", "]", DARK),
    ];
    for (point, open, close, ink) in markers {
        let Some(point) = point.filter(|&it| goban.shows(it)) else { continue };
        let ((x, y), style) = (at(point), canvas.palette.on(ink, wood(point)).bold());
        canvas.text(x - 1, y, open, style);
        canvas.text(x + 1, y, close, style);
    }
    for point in goban.points() {
        if let Some((text, style)) = writing(canvas, goban, point, &signs[point], wood(point)) {
            canvas.text(at(point).0, at(point).1, &canvas.cut(&text, SMALL.0), style);
        }
    }
    for suggestion in &goban.suggestions {
        let ((x, y), loss) = (at(suggestion.point), suggestion.loss.round().min(9.0) as u8);
        let style = canvas.palette.on(DARK, suggestion.hue.into());
        canvas.text(
            x,
            y,
            &loss.to_string(),
            if canvas.palette.has_color() { style } else { style.reversed() },
        );
    }
}

/// Dead stones are letters, which a sheet reads as stones too.
fn stone(canvas: &Canvas<'_>, goban: &Goban, point: Point, wood: Ink) -> (&'static str, Style) {
    let (spot, has_color) = (goban.spots[point], canvas.palette.has_color());
    let (glyph, ink) = match (spot.stone, spot.is_dead) {
        (Some(Color::Black), false) => ("●", DARK),
        (Some(Color::White), false) => ("○", LIGHT),
        (Some(Color::Black), true) => ("x", DEAD_BLACK),
        (Some(Color::White), true) => ("o", DEAD_WHITE),
        (None, _) if spot.next.is_some() => ("+", MARKER),
        (None, _) if spot.is_star => ("+", GRAIN),
        (None, _) => ("·", GRAIN),
    };
    let wood = match Some(point) {
        it if it == goban.hint => HINT,
        it if it == goban.hover.map(|hover| hover.0) => CURSOR,
        _ => wood,
    };
    let style = canvas.palette.on(ink, wood);
    match spot.stone {
        None if !has_color && spot.owner > 0.4 => (glyph, style.reversed()),
        Some(Color::White) if !spot.is_dead => (glyph, style.bold()),
        None if spot.next.is_some() => (glyph, style.bold()),
        _ => (glyph, style),
    }
}

/// A sign, or the number of a move. On a stone, letters and figures have its colour behind them.
fn writing(
    canvas: &Canvas<'_>,
    goban: &Goban,
    point: Point,
    sign: &Sign,
    wood: Ink,
) -> Option<(String, Style)> {
    let spot = goban.spots[point];
    let text = match sign.text.as_str() {
        "" => format!("{:<2}", spot.number? % 100),
        // A copy of the screen must not take a label for a stone, or for an empty point.
        text if sign.is_label && is_drawing(text) => {
            text.chars().next().filter(|c| c.is_ascii()).map_or("?".to_owned(), |c| format!("{c}'"))
        }
        text => text.to_owned(),
    };
    let is_shape = !sign.is_label && text.contains(['△', '▲', '□', '■', '◎', '◉', '⊠', '⊗']);
    // Neighbours differ a little, so that their numbers do not run together.
    let shade = usize::from(point.x % 2);
    let style = match spot.stone {
        None => canvas.palette.on(MARKER, wood),
        Some(Color::Black) if is_shape => canvas.palette.on(DARK, wood),
        Some(Color::White) if is_shape => canvas.palette.on(LIGHT, wood),
        Some(Color::Black) if !canvas.palette.has_color() => Style::new().reversed(),
        Some(Color::Black) => canvas.palette.on(LIGHT, [SLATE, GRID][shade]),
        Some(Color::White) => canvas.palette.on(DARK, [SHELL, DEAD_WHITE][shade]),
    };
    Some((text, style.bold()))
}

/// Whether `label` begins with something that a diagram could be drawn with.
fn is_drawing(label: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() && !"xXoOｘＸｏＯ〇".contains(c);
    !label.starts_with(is_plain)
}

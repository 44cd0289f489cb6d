//! A board with four columns and two rows to a point.
//!
//! The upper row holds the character that a sheet reads, in the colour of whatever it stands on.
//! Its underline is the board's line across.

use banmen_app::view::{Goban, Spot};
use banmen_go::{Color, Grid, Point};
use ratatui_core::layout::Rect;

use super::signs::Sign;
use super::{LARGE, ground, place};
use crate::colors::{
    BLACKS_LAND, CURSOR, DARK, DEAD_BLACK, DEAD_WHITE, FAINT, GRAIN, HINT, Ink, LIGHT, MARKER,
    SHELL, SLATE, WHITES_LAND,
};
use crate::draw::Canvas;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, goban: &Goban, signs: &Grid<Sign>) {
    for point in goban.points() {
        let (at, spot, sign) =
            (place(area, goban, LARGE, point), goban.spots[point], &signs[point]);
        let wood = match Some(point) {
            it if it == goban.cursor || it == goban.hover.map(|hover| hover.0) => CURSOR,
            it if it == goban.hint => HINT,
            _ if sign.is_dim => BLACKS_LAND,
            _ => ground(goban, point),
        };
        let text = match (sign.text.as_str(), spot.number) {
            ("", Some(number)) => (number % 100).to_string(),
            (text, _) => canvas.cut(text, 2),
        };
        match spot.stone {
            Some(color) => {
                let (body, ink) = colors(color, spot);
                let (text, ink) = match goban.last == Some(point) && text.is_empty() {
                    true => ("▝▘".to_owned(), goban.last_loss.map_or(ink, Ink::from)),
                    false => (text, ink),
                };
                disc(
                    canvas,
                    at,
                    if color == Color::Black { "●" } else { "○" },
                    &text,
                    [ink, body, wood],
                );
            }
            None if !text.is_empty() => disc(canvas, at, "▕", &text, [MARKER, WHITES_LAND, wood]),
            None => crossing(canvas, at, goban, point, wood),
        }
    }
    for suggestion in &goban.suggestions {
        let (x, y) = place(area, goban, LARGE, suggestion.point);
        let style = canvas.palette.on(DARK, suggestion.hue.into());
        let lead = canvas.cut(&suggestion.lead, LARGE.0);
        canvas.text(x, y, &format!("{:>4}", lead.trim_end_matches('.')), style.bold());
        canvas.text(x, y + 1, &format!("{:>4}", suggestion.chance), style);
    }
}

/// A stone's own colour, and that of what is written on it.
fn colors(color: Color, spot: Spot) -> (Ink, Ink) {
    match (color, spot.is_dead) {
        (Color::Black, is_dead) => (if is_dead { DEAD_BLACK } else { SLATE }, LIGHT),
        (Color::White, is_dead) => (if is_dead { DEAD_WHITE } else { SHELL }, DARK),
    }
}

fn disc(
    canvas: &mut Canvas<'_>,
    (x, y): (u16, u16),
    cell: &str,
    text: &str,
    [ink, body, wood]: [Ink; 3],
) {
    canvas.text(x, y, "▟  ▙", canvas.palette.on(body, wood));
    canvas.text(x, y + 1, "▜  ▛", canvas.palette.on(body, wood));
    canvas.text(x + 1, y, &format!("{cell} "), canvas.palette.on(body, body));
    canvas.text(x + 1, y + 1, "  ", canvas.palette.on(body, body));
    canvas.text(x + 1, y + 1, text, canvas.palette.on(ink, body).bold());
}

fn crossing(canvas: &mut Canvas<'_>, (x, y): (u16, u16), goban: &Goban, point: Point, wood: Ink) {
    let ([first, last], spot) = (goban.coordinates.size.corners(), goban.spots[point]);
    let (line, middle) = (
        canvas.palette.on(FAINT, wood),
        canvas.palette.on(if spot.is_star { GRAIN } else { FAINT }, wood),
    );
    let across = |style: ratatui_core::style::Style, is_drawn| {
        if is_drawn { style.underlined() } else { style }
    };
    canvas.text(x, y, " ", across(line, point.x > first.x));
    canvas.text(
        x + 1,
        y,
        if point.y > first.y { "▕" } else { "_" },
        across(middle, point.x > first.x),
    );
    canvas.text(x + 2, y, " ", across(middle, point.x < last.x));
    canvas.text(x + 3, y, " ", across(line, point.x < last.x));
    canvas.text(x, y + 1, if point.y < last.y { " ▕  " } else { "    " }, middle);
    if let Some(color) = spot.next {
        canvas.text(x + 1, y + 1, "▝▘", canvas.palette.on(colors(color, Spot::default()).0, wood));
    }
}

//! A mistake as a book would draw it: the move that was played, and the better line in numbers.

use banmen_go::{Board, Color, Coordinates, Point};

use super::judge::Judged;

/// The distance between two lines, and from the edge to the first.
const STEP: u32 = 30;
const MARGIN: u32 = 42;
const MOST_NUMBERS: usize = 6;

/// `board` is as it stood before the move. The page's style sheet gives the colours.
pub(super) fn svg(board: &Board, names: Coordinates, judged: &Judged) -> String {
    let size = board.size();
    let (right, bottom) = (at(size.width() - 1), at(size.height() - 1));
    let (width, height) = (right + MARGIN - 16, bottom + MARGIN - 16);
    let mut svg = format!(
        r#"<svg class="board" viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}" rx="8"/>"#
    );
    let mut lines = String::new();
    for (x, letter) in (0..size.width()).map(at).zip(names.letters().chars()) {
        lines += &format!("M{x} {MARGIN}V{bottom}");
        svg += &format!(r#"<text x="{x}" y="15">{letter}</text>"#);
    }
    for row in 0..size.height() {
        lines += &format!("M{MARGIN} {}H{right}", at(row));
        svg += &format!(r#"<text x="14" y="{}">{}</text>"#, at(row), names.row_label(row));
    }
    svg += &format!(r#"<path d="{lines}"/>"#);
    svg.extend(size.star_points().into_iter().map(|point| circle(point, 3, "star")));
    svg.extend(board.stones().map(|(point, color)| circle(point, 14, color.word())));
    for (number, color, point) in numbered(board, judged) {
        let best = if number == 1 { " best" } else { "" };
        svg += &circle(point, 14, &format!("{}{best}", color.word()));
        let (x, y, ink) = (at(point.x), at(point.y), color.word());
        svg += &format!(r#"<text x="{x}" y="{y}" class="on-{ink}">{number}</text>"#);
    }
    svg.extend(judged.played.point().map(|point| circle(point, 12, "played")));
    svg + "</svg>"
}

/// The better line, up to its first pass or its first move where a stone is already drawn.
fn numbered(board: &Board, judged: &Judged) -> Vec<(usize, Color, Point)> {
    let mut stones: Vec<(usize, Color, Point)> = Vec::new();
    let colors = [judged.color, !judged.color].into_iter().cycle();
    for (color, mv) in colors.zip(&judged.best_line).take(MOST_NUMBERS) {
        let is_free = |point: &Point| {
            board.get(*point).is_none() && stones.iter().all(|(.., taken)| taken != point)
        };
        let Some(point) = mv.point().filter(is_free) else { break };
        stones.push((stones.len() + 1, color, point));
    }
    stones
}

fn circle(point: Point, radius: u32, class: &str) -> String {
    format!(r#"<circle cx="{}" cy="{}" r="{radius}" class="{class}"/>"#, at(point.x), at(point.y))
}

fn at(index: u8) -> u32 {
    MARGIN + u32::from(index) * STEP
}

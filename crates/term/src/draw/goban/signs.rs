//! Marks, labels, lines and arrows, as characters on points.

use banmen_app::view::Goban;
use banmen_go::{Color, Grid, Mark, Point};

/// What is written on one point.
#[derive(Clone, Default)]
pub(super) struct Sign {
    pub(super) text: String,
    pub(super) is_label: bool,
    pub(super) is_dim: bool,
}

/// A label covers a mark, which covers a line.
pub(super) fn of(goban: &Goban) -> Grid<Sign> {
    let (mut signs, markup) =
        (Grid::filled(goban.coordinates.size, Sign::default()), &goban.markup);
    for &ends in markup.lines.iter().chain(&markup.arrows) {
        let is_clear = |it: &Point| goban.spots[*it].stone.is_none() || ends.contains(it);
        for point in between(ends).filter(is_clear) {
            signs[point].text = ["─", "╲", "│", "╱"][direction(ends) % 4].to_owned();
        }
    }
    for &ends in &markup.arrows {
        signs[ends[1]].text = ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"][direction(ends)].to_owned();
    }
    for &(point, mark) in &markup.marks {
        // As in a book, a filled sign is on a black stone. A sheet reads each as what it stands on.
        let under = goban.spots[point].stone.map_or(2, |color| usize::from(color == Color::White));
        match mark {
            Mark::Dim => signs[point].is_dim = true,
            Mark::Triangle => signs[point].text = ["▲", "△", "▵"][under].to_owned(),
            Mark::Square => signs[point].text = ["■", "□", "▫"][under].to_owned(),
            Mark::Circle => signs[point].text = ["◉", "◎", "◦"][under].to_owned(),
            Mark::Cross => signs[point].text = ["⊠", "⊗", "╳"][under].to_owned(),
            _ => signs[point].text = "◆".to_owned(),
        }
    }
    for (point, label) in &markup.labels {
        (signs[*point].text, signs[*point].is_label) = (label.clone(), true);
    }
    signs
}

/// In eighths of a turn, clockwise from the right.
fn direction([from, to]: [Point; 2]) -> usize {
    let (dx, dy) = (f32::from(to.x) - f32::from(from.x), f32::from(to.y) - f32::from(from.y));
    ((dy.atan2(dx) / std::f32::consts::FRAC_PI_4).round() as i32).rem_euclid(8) as usize
}

fn between([from, to]: [Point; 2]) -> impl Iterator<Item = Point> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    (0..=steps).map(move |step| {
        let part = f32::from(step) / f32::from(steps);
        let along =
            |a: u8, b: u8| (f32::from(a) * (1.0 - part) + f32::from(b) * part).round() as u8;
        Point::new(along(from.x, to.x), along(from.y, to.y))
    })
}

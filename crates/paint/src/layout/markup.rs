//! What is drawn over a Go board: marks, labels, lines, move numbers and an analyst's moves.

use banmen_app::view::{Goban, Suggestion};
use banmen_go::{Color, Mark, Point};

use super::Frame;
use super::goban::{CURSOR, Lines};
use crate::art::Subject;
use crate::canvas::Area;
use crate::text::{Face, Font};
use crate::theme::{BLACK, GRAIN, WHITE, WOOD, mix};

/// Lines, arrows and the number of the last move. It reads on wood and on both stones.
pub(crate) const PEN: u32 = 0xd8342c;
const TEXT: u32 = 0x15161a;

/// Whether something is written on `point`.
pub(crate) fn covers(goban: &Goban, point: Point) -> bool {
    goban.spots[point].number.is_some() || has_sign(goban, point)
}

fn has_sign(goban: &Goban, point: Point) -> bool {
    goban.markup.marks.iter().any(|it| it.0 == point && it.1 != Mark::Dim)
        || goban.markup.labels.iter().any(|it| it.0 == point)
}

/// The strokes of a mark, in a square from -1 to 1. A circle has none.
pub(crate) fn strokes(mark: Mark) -> &'static [[(f32, f32); 2]] {
    const CORNERS: [(f32, f32); 4] = [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)];
    const TIPS: [(f32, f32); 3] = [(0.0, -1.1), (0.95, 0.55), (-0.95, 0.55)];
    match mark {
        Mark::Triangle => &[[TIPS[0], TIPS[1]], [TIPS[1], TIPS[2]], [TIPS[2], TIPS[0]]],
        Mark::Square => &[
            [CORNERS[0], CORNERS[1]],
            [CORNERS[1], CORNERS[2]],
            [CORNERS[2], CORNERS[3]],
            [CORNERS[3], CORNERS[0]],
        ],
        Mark::Cross => &[[CORNERS[0], CORNERS[2]], [CORNERS[1], CORNERS[3]]],
        _ => &[],
    }
}

/// The shaft of an arrow, and its two barbs of this `length`.
pub(crate) fn arrow([from, to]: [(f32, f32); 2], length: f32) -> [[(f32, f32); 2]; 3] {
    let back = (from.1 - to.1).atan2(from.0 - to.0);
    let barb = |turn: f32| {
        [to, (to.0 + length * (back + turn).cos(), to.1 + length * (back + turn).sin())]
    };
    [[from, to], barb(0.45), barb(-0.45)]
}

pub(crate) fn ink(goban: &Goban, point: Point) -> u32 {
    if goban.spots[point].stone == Some(Color::Black) { WHITE } else { TEXT }
}

pub(super) fn draw(frame: &mut Frame<'_>, lines: Lines, goban: &Goban) {
    let markup = &goban.markup;
    for point in goban.points().filter(|&it| !has_sign(goban, it)) {
        let Some(number) = goban.spots[point].number else { continue };
        let color = if goban.last == Some(point) { PEN } else { ink(goban, point) };
        write(frame, lines.square(point, 0.78), &number.to_string(), color);
    }
    for &(point, sign) in markup.marks.iter().filter(|it| goban.shows(it.0)) {
        if sign == Mark::Dim {
            frame.canvas.tint(lines.square(point, 0.99), BLACK, 0.35);
        } else {
            clear(frame, lines, goban, point);
            mark(frame, lines.square(point, 0.52), sign, ink(goban, point));
        }
    }
    for (point, label) in markup.labels.iter().filter(|it| goban.shows(it.0)) {
        clear(frame, lines, goban, *point);
        write(
            frame,
            lines.square(*point, 0.9),
            &String::from_iter(label.chars().take(6)),
            ink(goban, *point),
        );
    }
    let (step, middle) = (lines.step as f32, |point| centre(lines.square(point, 0.5)));
    let is_shown = |ends: &&[Point; 2]| ends.iter().all(|&it| goban.shows(it));
    let shafts = markup.lines.iter().filter(is_shown).map(|ends| ends.map(middle));
    let arrows =
        markup.arrows.iter().filter(is_shown).flat_map(|ends| arrow(ends.map(middle), step * 0.42));
    shafts.chain(arrows).for_each(|ends| frame.canvas.stroke(ends, step * 0.1, PEN, 1.0));
    goban.suggestions.iter().for_each(|it| suggestion(frame, lines, goban, it));
}

pub(super) fn centre(area: Area) -> (f32, f32) {
    (area.x as f32 + (area.width - 1) as f32 / 2.0, area.y as f32 + (area.height - 1) as f32 / 2.0)
}

pub(super) fn mark(frame: &mut Frame<'_>, area: Area, mark: Mark, color: u32) {
    let ((x, y), reach) = (centre(area), area.width as f32 / 2.0);
    match mark {
        Mark::Circle => frame.sprite(area.inset(-1), Subject::Ring(color)),
        Mark::Selected => frame.canvas.round(area, area.width / 5, CURSOR, 0.8),
        _ => {}
    }
    for ends in strokes(mark) {
        frame.canvas.stroke(
            ends.map(|it| (x + it.0 * reach, y + it.1 * reach)),
            (reach / 4.0).max(1.2),
            color,
            1.0,
        );
    }
}

/// Takes the board's lines from behind a sign on an empty point.
fn clear(frame: &mut Frame<'_>, lines: Lines, goban: &Goban, point: Point) {
    if goban.spots[point].stone.is_none() {
        let disc = lines.square(point, 0.8);
        frame.canvas.round(disc, disc.width, mix(mix(WOOD, GRAIN, 0.3), WHITE, 0.04), 1.0);
    }
}

fn write(frame: &mut Frame<'_>, area: Area, text: &str, color: u32) {
    let face = if text.is_ascii() { Face::Bold } else { Face::Plain };
    let font = frame.fitted(text, area.width, Font { face, size: area.height * 5 / 8, color });
    frame.centre(area.middle(), text, font);
}

/// The move that the record goes on with has a ring in its player's colour.
fn suggestion(frame: &mut Frame<'_>, lines: Lines, goban: &Goban, it: &Suggestion) {
    let mut disc = lines.square(it.point, 0.98);
    if let Some(color) = goban.spots[it.point].next {
        frame.canvas.round(
            disc.inset(-frame.px(1)),
            disc.width,
            if color == Color::Black { BLACK } else { WHITE },
            1.0,
        );
        disc = disc.inset(frame.px(1));
    }
    frame.canvas.round(disc, disc.width, it.hue.rgb, 0.96);
    let ((x, y), size) = (disc.middle(), lines.step * 36 / 100);
    if it.lead.is_empty() {
        return frame.centre((x, y), &it.chance, Font { face: Face::Bold, size, color: TEXT });
    }
    let font =
        frame.fitted(&it.lead, disc.width * 9 / 10, Font { face: Face::Bold, size, color: TEXT });
    frame.centre((x, y - size * 2 / 5), &it.lead, font);
    frame.centre(
        (x, y + size * 3 / 5),
        &it.chance,
        Font { face: Face::Plain, size: size * 5 / 6, color: TEXT },
    );
}

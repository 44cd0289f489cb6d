//! A Go board. Its lines are a whole number of pixels apart, so that they are sharp and even.

use banmen_app::view::{Goban, Spot};
use banmen_go::{Color, Point};

use super::{Frame, Zone, players};
use crate::art::Subject;
use crate::canvas::Area;
use crate::text::{Face, Font};
use crate::theme::{BLACK, GRAIN, INK, WHITE, WOOD, mix};

const CURSOR: u32 = 0x1668b8;
const HINT: u32 = 0x128a48;

#[derive(Clone, Copy)]
struct Lines {
    /// The top left pixel of the first crossing.
    first: (i32, i32),
    step: i32,
    thickness: i32,
}

impl Lines {
    /// A square on `point`, about `part` of a step wide, that is centred exactly on the crossing.
    fn square(self, point: Point, part: f32) -> Area {
        let reach = ((self.step as f32 * part - self.thickness as f32) / 2.0).round() as i32;
        let (x, y) = (
            self.first.0 + i32::from(point.x) * self.step,
            self.first.1 + i32::from(point.y) * self.step,
        );
        Area::new(x, y, self.thickness, self.thickness).inset(-reach)
    }
}

pub(super) fn draw(frame: &mut Frame<'_>, stage: Area, goban: &Goban) {
    let size = goban.coordinates.size;
    let (columns, rows) = (i32::from(size.width()), i32::from(size.height()));
    let (room, panel, border) =
        (stage.inset(frame.px(16)), frame.px(players::WIDTH + 24), frame.px(24));
    let step = ((room.width - panel - 2 * border) / columns)
        .min((room.height - 2 * border) / rows)
        .clamp(1, frame.px(90));
    let both = room.centred(step * columns + 2 * border + panel, step * rows + 2 * border);
    let board = Area { width: both.width - panel, ..both };
    let points = board.inset(border);
    let thickness = (frame.px(10) / 9).max(1);
    let lines = Lines {
        first: (points.x + (step - thickness) / 2, points.y + (step - thickness) / 2),
        step,
        thickness,
    };

    let (corner, side) = (board.width.max(board.height) / 80 + 2, frame.px(6));
    frame.sky(board.inset(corner));
    let near_side = Area { y: board.bottom() - 2 * corner, height: 2 * corner + side, ..board };
    frame.canvas.round(near_side, corner - 2, mix(GRAIN, BLACK, 0.5), 1.0);
    frame.sprite(board, Subject::Wood);
    grid(frame, board, lines, goban);
    size.points().for_each(|point| spot(frame, lines, point, goban.spots[point]));
    markers(frame, lines, goban);
    frame.zones.push((points, Zone::Goban(step)));
    let column = both.centred(both.width, both.height.max(room.height.min(frame.px(600))));
    players::draw(
        frame,
        Area {
            x: both.right() - frame.px(players::WIDTH),
            width: frame.px(players::WIDTH),
            ..column
        },
        goban,
    );
}

fn grid(frame: &mut Frame<'_>, board: Area, lines: Lines, goban: &Goban) {
    let size = goban.coordinates.size;
    let (first, last) = (
        lines.square(Point::new(0, 0), 0.0),
        lines.square(Point::new(size.width() - 1, size.height() - 1), 0.0),
    );
    let (first, last) = (
        first.centred(lines.thickness, lines.thickness),
        last.centred(lines.thickness, lines.thickness),
    );
    let all = Area::new(first.x, first.y, last.right() - first.x, last.bottom() - first.y);
    let (line, font) = (mix(WOOD, INK, 0.8), frame.plain(12, mix(WOOD, INK, 0.75)));
    let inset = frame.px(14);
    for (column, letter) in (0..).zip(goban.coordinates.letters().chars()) {
        let x = all.x + column * lines.step;
        frame.canvas.fill(Area { x, width: lines.thickness, ..all }, line);
        for y in [board.y + inset, board.bottom() - inset] {
            frame.centre((x, y), &letter.to_string(), font);
        }
    }
    for row in 0..size.height() {
        let y = all.y + i32::from(row) * lines.step;
        frame.canvas.fill(Area { y, height: lines.thickness, ..all }, line);
        for x in [board.x + inset, board.right() - inset] {
            frame.centre((x, y), &goban.coordinates.row_label(row).to_string(), font);
        }
    }
    frame.canvas.outline(all.inset(-lines.thickness), 2 * lines.thickness, INK);
    for star in size.points().filter(|&point| goban.spots[point].is_star) {
        let dot =
            lines.square(star, 0.0).centred(lines.thickness, lines.thickness).inset(-frame.px(3));
        frame.canvas.round(dot, dot.width, INK, 1.0);
    }
}

fn spot(frame: &mut Frame<'_>, lines: Lines, point: Point, spot: Spot) {
    if let Some(color) = spot.stone {
        let stone = if spot.is_dead { Subject::FaintStone(color) } else { Subject::Stone(color) };
        frame.sprite(lines.square(point, 1.45), stone);
    }
    let (owner, paint) =
        if spot.owner > 0.0 { (Color::Black, 0x15161a) } else { (Color::White, WHITE) };
    if spot.owner.abs() > 0.15 && spot.stone != Some(owner) {
        let mark = lines.square(point, 0.36 * spot.owner.abs().sqrt());
        frame.canvas.round(mark, mark.width / 5, paint, 0.5 + 0.45 * spot.owner.abs());
    }
    if let Some(letter) = spot.letter {
        let disc = lines.square(point, 0.72);
        frame.canvas.round(disc, disc.width, CURSOR, 0.9);
        frame.centre(
            disc.middle(),
            &letter.to_ascii_uppercase().to_string(),
            Font { face: Face::Bold, size: lines.step * 2 / 5, color: WHITE },
        );
    }
}

fn markers(frame: &mut Frame<'_>, lines: Lines, goban: &Goban) {
    if let Some(last) = goban.last {
        let color = if goban.spots[last].stone == Some(Color::Black) { WHITE } else { BLACK };
        frame.sprite(lines.square(last, 0.48), Subject::Ring(color));
    }
    if let Some((point, color)) = goban.hover {
        frame.sprite(lines.square(point, 1.45), Subject::FaintStone(color));
    }
    if let Some(hint) = goban.hint {
        frame.sprite(lines.square(hint, 0.8), Subject::Ring(HINT));
    }
    if let Some(cursor) = goban.cursor.map(|cursor| lines.square(cursor, 1.0)) {
        let (arm, line) = (cursor.width / 4, frame.px(2));
        for (x, y) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            for (width, height) in [(arm, line), (line, arm)] {
                let corner = (
                    cursor.x + x * (cursor.width - width),
                    cursor.y + y * (cursor.height - height),
                );
                frame.canvas.fill(Area::new(corner.0, corner.1, width, height), CURSOR);
            }
        }
    }
}

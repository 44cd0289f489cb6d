//! A Go board. Its lines are a whole number of pixels apart, so that they are sharp and even.

use banmen_app::view::{Goban, Spot};
use banmen_go::{Color, Point};

use super::{Frame, Screen, Zone, markup, players};
use crate::art::Subject;
use crate::canvas::Area;
use crate::theme::{BLACK, GRAIN, INK, WHITE, WOOD, mix};

pub(super) const CURSOR: u32 = 0x1668b8;
const HINT: u32 = 0x128a48;

#[derive(Clone, Copy)]
pub(super) struct Lines {
    /// The top left pixel of the whole board's first crossing, which may not be shown.
    first: (i32, i32),
    pub(super) step: i32,
    thickness: i32,
}

impl Lines {
    /// A square on `point`, about `part` of a step wide, that is centred exactly on the crossing.
    pub(super) fn square(self, point: Point, part: f32) -> Area {
        let reach = ((self.step as f32 * part - self.thickness as f32) / 2.0).round() as i32;
        self.crossing(point).inset(-reach)
    }

    fn crossing(self, point: Point) -> Area {
        let (x, y) = (i32::from(point.x) * self.step, i32::from(point.y) * self.step);
        Area::new(self.first.0 + x, self.first.1 + y, self.thickness, self.thickness)
    }
}

pub(super) fn draw(frame: &mut Frame<'_>, stage: Area, goban: &Goban) {
    let [first, last] = goban.part;
    let (columns, rows) = (i32::from(last.x - first.x + 1), i32::from(last.y - first.y + 1));
    let border = frame.px(if frame.is_small() { 16 } else { 24 });
    let Places { board, panel, step } = Places::of(frame, stage, goban, (columns, rows), border);
    let points = board.inset(border);
    let thickness = (frame.px(10) / 9).max(1);
    let start = |edge: i32, skipped: u8| edge + (step - thickness) / 2 - i32::from(skipped) * step;
    let lines =
        Lines { first: (start(points.x, first.x), start(points.y, first.y)), step, thickness };

    let (corner, side) = (board.width.max(board.height) / 80 + 2, frame.px(6));
    frame.sky(board.inset(corner));
    let near_side = Area { y: board.bottom() - 2 * corner, height: 2 * corner + side, ..board };
    frame.canvas.round(near_side, corner - 2, mix(GRAIN, BLACK, 0.5), 1.0);
    frame.sprite(board, Subject::Wood);
    grid(frame, board, lines, goban);
    goban.points().for_each(|point| spot(frame, lines, point, goban.spots[point]));
    markers(frame, lines, goban);
    markup::draw(frame, lines, goban);
    goban.cursor.into_iter().for_each(|point| cursor(frame, lines.square(point, 1.0)));
    frame.zones.push((points, Zone::Goban(first, step)));
    players::draw(frame, panel, goban);
}

/// Where the board and its panel go, and the pixels from one line to the next.
struct Places {
    board: Area,
    panel: Area,
    step: i32,
}

impl Places {
    fn of(
        frame: &Frame<'_>,
        stage: Area,
        goban: &Goban,
        (columns, rows): (i32, i32),
        border: i32,
    ) -> Self {
        let step = |width: i32, height: i32| {
            ((width - 2 * border) / columns)
                .min((height - 2 * border) / rows)
                .clamp(1, frame.px(90))
        };
        let size = |step| (step * columns + 2 * border, step * rows + 2 * border);
        if frame.screen == Screen::Narrow {
            let (room, gap) = (stage.inset(frame.px(3)), frame.px(10));
            let step = step(room.width, room.height - frame.px(players::LEAST_HEIGHT));
            let board = Area { y: room.y, ..room.centred(size(step).0, size(step).1) };
            let panel = Area::new(
                room.x + gap,
                board.bottom() + gap,
                room.width - 2 * gap,
                room.bottom() - board.bottom() - gap,
            );
            return Self { board, panel, step };
        }
        let (least, most) = match (&goban.study, frame.screen) {
            (_, Screen::Short) => (players::WIDTH + 30, players::STUDY_WIDTHS.0),
            (Some(_), _) => players::STUDY_WIDTHS,
            (None, _) => (players::WIDTH, players::WIDTH),
        };
        let (margin, gap) = if frame.is_small() { (8, 14) } else { (16, 24) };
        let (room, gap) = (stage.inset(frame.px(margin)), frame.px(gap));
        let step = step(room.width - frame.px(least) - gap, room.height);
        let (width, height) = size(step);
        let both = room.centred((width + gap + frame.px(most)).min(room.width), height);
        let column = both.centred(both.width, both.height.max(room.height.min(frame.px(600))));
        let panel = Area { x: both.x + width + gap, width: both.width - width - gap, ..column };
        Self { board: Area { width, ..both }, panel, step }
    }
}

/// Where only a part is shown, the lines run on past its open sides.
fn grid(frame: &mut Frame<'_>, board: Area, lines: Lines, goban: &Goban) {
    let ([first, last], [origin, end]) = (goban.part, goban.coordinates.size.corners());
    let beyond = |is_open: bool| if is_open { lines.step * 2 / 5 } else { 0 };
    let (x, y) = (
        lines.crossing(first).x - beyond(first.x > origin.x),
        lines.crossing(first).y - beyond(first.y > origin.y),
    );
    let right = lines.crossing(last).right() + beyond(last.x < end.x);
    let all =
        Area::new(x, y, right - x, lines.crossing(last).bottom() + beyond(last.y < end.y) - y);
    let (size, inset) = if frame.is_small() { (10, 9) } else { (12, 14) };
    let (font, inset, thin) =
        (frame.plain(size, mix(WOOD, INK, 0.75)), frame.px(inset), lines.thickness);
    let line = |at: i32, index: u8, last: u8| match index {
        0 => (at - thin, 2 * thin, INK),
        _ if index == last => (at, 2 * thin, INK),
        _ => (at, thin, mix(WOOD, INK, 0.8)),
    };
    for (column, letter) in
        (0..=last.x).zip(goban.coordinates.letters().chars()).skip(first.x.into())
    {
        let middle = lines.crossing(Point::new(column, 0)).x;
        let (x, width, color) = line(middle, column, end.x);
        frame.canvas.fill(Area { x, width, ..all }, color);
        for y in [board.y + inset, board.bottom() - inset] {
            frame.centre((middle, y), &letter.to_string(), font);
        }
    }
    for row in first.y..=last.y {
        let middle = lines.crossing(Point::new(0, row)).y;
        let (y, height, color) = line(middle, row, end.y);
        let overlap = height - thin;
        frame.canvas.fill(Area::new(all.x - overlap, y, all.width + 2 * overlap, height), color);
        for x in [board.x + inset, board.right() - inset] {
            frame.centre((x, middle), &goban.coordinates.row_label(row).to_string(), font);
        }
    }
    for star in goban.points().filter(|&point| goban.spots[point].is_star) {
        let dot = lines.crossing(star).inset(-frame.px(3));
        frame.canvas.round(dot, dot.width, INK, 1.0);
    }
}

fn spot(frame: &mut Frame<'_>, lines: Lines, point: Point, spot: Spot) {
    if let Some(color) = spot.stone {
        let stone = if spot.is_dead { Subject::FaintStone(color) } else { Subject::Stone(color) };
        frame.sprite(lines.square(point, 1.45), stone);
    } else if let Some(color) = spot.next {
        frame.sprite(lines.square(point, 0.66), Subject::Stone(color));
    }
    let (owner, paint) =
        if spot.owner > 0.0 { (Color::Black, 0x15161a) } else { (Color::White, WHITE) };
    if spot.owner.abs() > 0.15 && spot.stone != Some(owner) {
        let mark = lines.square(point, 0.36 * spot.owner.abs().sqrt());
        frame.canvas.round(mark, mark.width / 5, paint, 0.5 + 0.45 * spot.owner.abs());
    }
}

fn markers(frame: &mut Frame<'_>, lines: Lines, goban: &Goban) {
    let is_bare = |&point: &Point| goban.shows(point) && !markup::covers(goban, point);
    if let Some(last) = goban.last.filter(is_bare) {
        let (ring, is_black) =
            (lines.square(last, 0.48), goban.spots[last].stone == Some(Color::Black));
        if let Some(hue) = goban.last_loss {
            frame.canvas.round(ring.inset(1), ring.width, hue.rgb, 1.0);
        }
        frame.sprite(ring, Subject::Ring(if is_black { WHITE } else { BLACK }));
    }
    if let Some((point, color)) = goban.hover {
        frame.sprite(lines.square(point, 1.45), Subject::FaintStone(color));
    }
    if let Some(hint) = goban.hint {
        frame.sprite(lines.square(hint, 0.8), Subject::Ring(HINT));
    }
}

fn cursor(frame: &mut Frame<'_>, area: Area) {
    let (arm, line) = (area.width / 4, frame.px(2));
    for (x, y) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        for (width, height) in [(arm, line), (line, arm)] {
            let corner = (area.x + x * (area.width - width), area.y + y * (area.height - height));
            frame.canvas.fill(Area::new(corner.0, corner.1, width, height), CURSOR);
        }
    }
}

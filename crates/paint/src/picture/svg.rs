//! A position as SVG, with its words as text.

use banmen_app::view::{Goban, Square, Stage, View, Well, hue, wrap};
use banmen_blocks::{Orientation, Piece, Tile};
use banmen_go::{Color, Mark, Point};

use crate::layout::markup::{PEN, arrow, covers, ink, strokes};
use crate::theme::{EDGE, GRID, INK, SKY_TOP, TEXT, WELL, WOOD};

/// The side of a cell, and the distance between the lines of a Go board.
const STEP: i32 = 30;
const MARGIN: i32 = 20;
const PANEL: i32 = 330;
const LINE: i32 = 22;

const STONES: &str = r##"<defs>
<radialGradient id="black" cx=".33" cy=".3" r=".8"><stop stop-color="#666"/><stop offset=".45" stop-color="#1c1c20"/><stop offset="1" stop-color="#050507"/></radialGradient>
<radialGradient id="white" cx=".33" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".55" stop-color="#eeebe4"/><stop offset="1" stop-color="#b4b1ab"/></radialGradient>
</defs>
"##;

/// The stage of `view` as an SVG file.
pub fn svg(view: &View) -> String {
    let mut picture = Picture::default();
    let (size, lines) = match &view.stage {
        Stage::Wells(wells) if !wells.is_empty() => picture.well(&wells[0]),
        Stage::Goban(goban) => picture.goban(goban),
        _ => ((0, 0), Vec::new()),
    };
    // A Latin letter is about half as wide as a Japanese one.
    let measure = |line: &str| line.chars().map(|c| if c < '\u{1100}' { 8.2 } else { 15.0 }).sum();
    let lines = wrap(&lines.join("\n"), (PANEL - MARGIN) as f32, measure);
    for (index, line) in (1..).zip(&lines).filter(|(_, line)| !line.is_empty()) {
        picture.text((size.0 + 2 * MARGIN, MARGIN + index * LINE), line, TEXT, r#"font-size="15""#);
    }
    let (width, height) =
        (size.0 + 2 * MARGIN + PANEL, size.1.max(LINE * (lines.len() as i32 + 1)) + 2 * MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#{SKY_TOP:06x}\"/>\n{}</svg>\n",
        picture.0
    )
}

#[derive(Default)]
struct Picture(String);

impl Picture {
    /// Draws the well, and returns its size and the lines to put beside it.
    fn well(&mut self, well: &Well) -> ((i32, i32), Vec<String>) {
        let (columns, rows) = (well.width as i32, well.rows as i32);
        let rim = MARGIN + (rows - well.height as i32) * STEP;
        self.rect((MARGIN - 3, rim), (columns * STEP + 6, well.height as i32 * STEP + 3), EDGE, "");
        self.rect((MARGIN, rim), (columns * STEP, well.height as i32 * STEP), GRID, "");
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let (corner, size) =
                ((MARGIN + x * STEP, MARGIN + (rows - 1 - y) * STEP), (STEP - 1, STEP - 1));
            let color = |piece| hue(well.rule, Tile::Piece(piece)).rgb;
            match well.square((x, y)) {
                Square::Empty if y < well.height as i32 => self.rect(corner, size, WELL, ""),
                Square::Empty => {}
                Square::Locked(tile) => {
                    self.rect(corner, size, hue(well.rule, tile).rgb, r#"rx="3""#)
                }
                Square::Active(piece) => self.rect(corner, size, color(piece), r#"rx="3""#),
                Square::Ghost(piece) | Square::Mark(piece) => {
                    self.rect(corner, size, color(piece), r#"rx="3" opacity=".25""#)
                }
            }
        }
        let held: Vec<Piece> = well.hold.and_then(|(held, _)| held).into_iter().collect();
        let mut lines = Vec::new();
        for (label, pieces) in [(well.hold_label, &held), (well.next_label, &well.next)]
            .into_iter()
            .filter(|it| !it.1.is_empty())
        {
            let corner =
                (columns * STEP + 2 * MARGIN + 80, MARGIN + lines.len() as i32 * LINE + 18);
            (0..).zip(pieces).for_each(|(place, &piece)| {
                self.preview((corner.0 + 50 * place, corner.1), piece, well)
            });
            lines.extend([label.to_owned(), " ".to_owned()]);
        }
        lines.extend(well.facts.iter().map(|(label, figure)| format!("{label} {figure}")));
        lines.extend([" ".to_owned(), well.note.clone()]);
        ((columns * STEP, rows * STEP), lines)
    }

    fn preview(&mut self, (x, y): (i32, i32), piece: Piece, well: &Well) {
        for (right, up) in piece.cells(Orientation::North) {
            self.rect(
                (x + 11 * right, y - 11 * up),
                (10, 10),
                hue(well.rule, Tile::Piece(piece)).rgb,
                r#"rx="1""#,
            );
        }
    }

    fn goban(&mut self, goban: &Goban) -> ((i32, i32), Vec<String>) {
        let (names, size) = (goban.coordinates, goban.coordinates.size);
        let at = |index: u8| MARGIN + 42 + i32::from(index) * STEP;
        let (right, bottom) = (at(size.width() - 1), at(size.height() - 1));
        let (extent, label) =
            ((right + 42 - MARGIN, bottom + 42 - MARGIN), r#"font-size="12" text-anchor="middle""#);
        self.0 += STONES;
        self.rect((MARGIN, MARGIN), extent, WOOD, r#"rx="6""#);
        let mut path = String::new();
        for (x, letter) in (0..).map(at).zip(names.letters().chars()).take(size.width().into()) {
            path += &format!("M{x} {}V{bottom}", at(0));
            self.text((x, MARGIN + 18), &letter.to_string(), INK, label);
        }
        for row in 0..size.height() {
            path += &format!("M{} {}H{right}", at(0), at(row));
            self.text((MARGIN + 14, at(row) + 4), &names.row_label(row).to_string(), INK, label);
        }
        self.0 +=
            &format!("<path d=\"{path}\" stroke=\"#{INK:06x}\" stroke-linecap=\"square\"/>\n");
        for point in size.points() {
            let (spot, (x, y)) = (goban.spots[point], (at(point.x), at(point.y)));
            let mut circle =
                |more: String| self.0 += &format!("<circle cx=\"{x}\" cy=\"{y}\" {more}/>\n");
            let opacity = if spot.is_dead { r#" opacity=".45""# } else { "" };
            match spot.stone {
                Some(color) => {
                    circle(format!(r#"r="14.5" fill="url(#{})"{opacity}"#, color.word()))
                }
                None if spot.is_star => circle(format!(r##"r="3" fill="#{INK:06x}""##)),
                None => {}
            }
            if let Some(color) =
                spot.stone.filter(|_| goban.last == Some(point) && !covers(goban, point))
            {
                circle(format!(
                    r#"r="6.5" fill="none" stroke="{}" stroke-width="2""#,
                    (!color).word()
                ));
            }
            if spot.owner != 0.0 {
                self.rect(
                    (x - 5, y - 5),
                    (10, 10),
                    if spot.owner > 0.0 { 0 } else { 0xffffff },
                    r#"rx="2""#,
                );
            }
        }
        self.markup(goban, |point| (at(point.x), at(point.y)));
        let mut lines = vec![goban.status.clone(), " ".to_owned()];
        for color in Color::ALL {
            let player = &goban.players[color];
            lines.push(
                format!("{}: {}", player.title, player.name)
                    .trim_end_matches([':', ' '])
                    .to_owned(),
            );
            lines.push(player.captured.clone());
        }
        lines.extend(goban.facts.iter().map(|(label, figure)| format!("{label} {figure}")));
        lines.extend(
            goban
                .counts
                .iter()
                .map(|(heading, working)| format!(" \n{heading}\n{}", working.join("\n"))),
        );
        lines.extend([" ".to_owned(), goban.note.clone()]);
        (extent, lines)
    }

    fn markup(&mut self, goban: &Goban, place: impl Fn(Point) -> (i32, i32)) {
        let (markup, middle) =
            (&goban.markup, |point| (place(point).0 as f32, place(point).1 as f32));
        let signs = markup.marks.iter().filter(|it| it.1 != Mark::Dim).map(|it| it.0);
        for point in signs.chain(markup.labels.iter().map(|it| it.0)) {
            if goban.spots[point].stone.is_none() {
                self.rect((place(point).0 - 12, place(point).1 - 12), (24, 24), WOOD, r#"rx="12""#);
            }
        }
        for &(point, mark) in &markup.marks {
            let ((x, y), color) = (place(point), ink(goban, point));
            match mark {
                Mark::Dim => self.rect((x - 15, y - 15), (STEP, STEP), 0, r#"opacity=".35""#),
                Mark::Selected => self.rect((x - 8, y - 8), (16, 16), 0x1668b8, r#"rx="3""#),
                Mark::Circle => {
                    self.0 += &format!(
                        "<circle cx=\"{x}\" cy=\"{y}\" r=\"8\" fill=\"none\" stroke=\"#{color:06x}\" stroke-width=\"2\"/>\n"
                    );
                }
                _ => {
                    let placed = |it: (f32, f32)| (x as f32 + 8.0 * it.0, y as f32 + 8.0 * it.1);
                    self.strokes(strokes(mark).iter().map(|ends| ends.map(placed)), color, 2);
                }
            }
        }
        for (point, label) in &markup.labels {
            let ((x, y), size) =
                (place(*point), (44 / label.chars().count().max(1) as i32).clamp(8, 17));
            let more = format!(r#"font-size="{size}" font-weight="bold" text-anchor="middle""#);
            self.text((x, y + size / 3), label, ink(goban, *point), &more);
        }
        let arrows = markup.arrows.iter().flat_map(|ends| arrow(ends.map(middle), 12.0));
        self.strokes(markup.lines.iter().map(|ends| ends.map(middle)).chain(arrows), PEN, 3);
    }

    fn strokes(&mut self, strokes: impl Iterator<Item = [(f32, f32); 2]>, color: u32, width: u8) {
        let path: String = strokes
            .map(|[from, to]| format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1))
            .collect();
        if !path.is_empty() {
            self.0 += &format!(
                "<path d=\"{path}\" stroke=\"#{color:06x}\" stroke-width=\"{width}\" stroke-linecap=\"round\"/>\n"
            );
        }
    }

    fn rect(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), color: u32, more: &str) {
        self.0 += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#{color:06x}\" {more}/>\n"
        );
    }

    fn text(&mut self, (x, y): (i32, i32), text: &str, color: u32, more: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let text = text
            .replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}");
        self.0 +=
            &format!("<text x=\"{x}\" y=\"{y}\" fill=\"#{color:06x}\" {more}>{text}</text>\n");
    }
}

//! The `$$` diagrams of Sensei's Library: a title line, then rows that may show only part of a board.

use banmen_language::msg;
use banmen_sheet::Error;
use banmen_sheet::text::fold;

use super::record::Record;
use super::{Line, Text, no_page, turn_named_in};
use crate::sgf::point_value;
use crate::{Color, Coordinates, Move, Point, Size};

/// Each SGF mark, and how it is drawn on a black stone, a white one and an empty point.
const MARKS: [(&str, [char; 3]); 5] = [
    ("", ['X', 'O', '.']),
    ("CR", ['B', 'W', 'C']),
    ("SQ", ['#', '@', 'S']),
    ("TR", ['Y', 'Q', 'T']),
    ("MA", ['Z', 'P', 'M']),
];
const STONES: [Option<Color>; 3] = [Some(Color::Black), Some(Color::White), None];
/// Other ways to draw an empty point.
const EMPTY: [char; 4] = [',', '?', '*', '_'];

#[derive(Default)]
struct Diagram<'a> {
    /// What is glued to the first `$$`, such as `Wc19m40`.
    options: String,
    caption: Vec<String>,
    rows: Vec<(Line<'a>, Vec<char>)>,
    /// The `{AR A1 B2}` lines.
    arrows: Vec<String>,
    left: bool,
    right: bool,
    top: bool,
    bottom: bool,
}

/// What follows the `$$`. Forums put a diagram between `[go]` tags.
fn body(line: &str) -> Option<&str> {
    let line = line.strip_prefix("[go]").unwrap_or(line);
    Some(line.strip_prefix("$$")?.trim_end_matches("[/go]"))
}

pub(super) fn is_in(lines: &[&str]) -> bool {
    lines.iter().filter_map(|line| body(line)).filter(|body| cells(&fold(body)).is_some()).count()
        >= 2
}

pub(super) fn read(text: Text, page: usize) -> Result<Record, Error> {
    let (mut wanted, mut count) = (None, 0);
    let mut finish = |diagram: Diagram<'_>| -> Result<(), Error> {
        count += usize::from(!diagram.rows.is_empty());
        if count == page && !diagram.rows.is_empty() {
            wanted = Some(diagram.record()?);
        }
        Ok(())
    };
    let (mut diagram, mut last) = (Diagram::default(), 0);
    for line in text.lines() {
        let body = body(line.text).map(fold);
        // A web page can put a blank line after each row, so a gap ends only what a title follows.
        let is_title = |body: &str| {
            let is_row = is_edge(body) || cells(body).is_some();
            diagram.bottom && is_row || !is_row && (line.number > last + 1 || is_options(body))
        };
        if body.as_deref().is_none_or(is_title) && !diagram.rows.is_empty() {
            finish(std::mem::take(&mut diagram))?;
        }
        if let Some(body) = body {
            diagram.take(&body, line)?;
            last = line.number;
        }
    }
    finish(diagram)?;
    let mut record = wanted.ok_or_else(|| no_page(page, count))?;
    record.games = count;
    Ok(record)
}

fn is_edge(body: &str) -> bool {
    body.contains('-') && body.chars().all(|c| "-+| \t".contains(c))
}

/// Whether `body` begins with a diagram's options.
fn is_options(body: &str) -> bool {
    let first = body.split([' ', '\t']).next().unwrap_or("");
    !first.is_empty() && first.chars().all(|c| "BWcm".contains(c) || c.is_ascii_digit())
}

/// The cells of a row, which are parted by spaces unless they are beyond doubt without.
fn cells(body: &str) -> Option<Vec<char>> {
    let is_bar = |c| c == '|' || c == '+' || c == '-';
    let inside = body.trim().trim_matches(is_bar).trim();
    let is_spaced = inside.split_whitespace().all(|word| word.chars().count() == 1);
    let is_barred = body.trim().starts_with('|') || body.trim().ends_with('|');
    let is_dense = !inside.contains(' ') && inside.contains("..");
    let cells: Vec<char> = inside.chars().filter(|c| !c.is_whitespace()).collect();
    let is_row = is_barred || (is_spaced || is_dense) && cells.len() > 1 && !is_options(body);
    (is_row && !is_edge(body) && !cells.is_empty()).then_some(cells)
}

impl<'a> Diagram<'a> {
    fn take(&mut self, body: &str, line: Line<'a>) -> Result<(), Error> {
        let text = body.trim();
        if is_edge(body) {
            *(if self.rows.is_empty() { &mut self.top } else { &mut self.bottom }) = true;
        } else if let Some(arrow) = text.strip_prefix('{') {
            self.arrows.push(arrow.trim_end_matches('}').to_owned());
        } else if let Some(cells) = cells(body) {
            let width = self.rows.first().map_or(cells.len(), |(_, first)| first.len());
            if cells.len() != width {
                let message = msg!("diagram-row-width", length = cells.len(), width = width);
                return Err(line.error(message));
            } else if width.max(self.rows.len() + 1) > usize::from(Size::MAX) {
                return Err(line.error(crate::BadSize.message()));
            }
            self.left |= text.starts_with('|');
            self.right |= text.ends_with('|');
            self.rows.push((line, cells));
        } else if self.rows.is_empty() && is_options(body) {
            let (options, title) = body.split_once([' ', '\t']).unwrap_or((body, ""));
            self.options = options.to_owned();
            self.caption.push(title.trim().to_owned());
        } else if !text.starts_with('[') {
            self.caption.push(text.to_owned());
        }
        Ok(())
    }

    /// The board, and the point that the first cell is on.
    fn layout(&self) -> Result<(Size, Point), Error> {
        let (line, first) = &self.rows[0];
        let (width, height) = (first.len(), self.rows.len());
        let is_bare = !(self.left || self.right || self.top || self.bottom);
        let is_whole = is_bare && width == height && [9, 13, 19].contains(&width);
        let across = (self.left && self.right || is_whole).then_some(width);
        let down = (self.top && self.bottom).then_some(height);
        let digits = self.options.split('m').next().unwrap_or("").trim_matches(char::is_alphabetic);
        let side = across.or(down).or(digits.parse().ok()).unwrap_or(19);
        let size = Size::new(across.unwrap_or(side.max(width)), down.unwrap_or(side.max(height)));
        let size = size.map_err(|why| line.error(why.message()))?;
        let offset = |is_at_start: bool, is_at_end: bool, spare: u8| match (is_at_start, is_at_end)
        {
            (true, _) => 0,
            (false, true) => spare,
            (false, false) => spare / 2,
        };
        let x = offset(self.left, self.right, size.width() - width as u8);
        Ok((size, Point::new(x, offset(self.top, self.bottom, size.height() - height as u8))))
    }

    fn record(&self) -> Result<Record, Error> {
        let (size, corner) = self.layout()?;
        let mut record = Record::new(size);
        let mut drawn = Vec::new();
        for (y, (line, cells)) in (corner.y..).zip(&self.rows) {
            drawn.extend((corner.x..).zip(cells).map(|(x, &cell)| (Point::new(x, y), cell, *line)));
        }
        if drawn.len() < size.area() {
            record.warnings.push(msg!("diagram-part", size = size.to_string()));
        }
        let caption = self.caption.join("\n");
        let stated = self.options.get(..1).and_then(Color::parse);
        let first = stated.or_else(|| turn_named_in(&caption)).unwrap_or(Color::Black);
        record.set("PL", first.initial());
        record.set("C", &caption);
        self.play_numbers(&drawn, first, &caption, &mut record)?;

        let last = record.moves();
        for &(point, cell, line) in &drawn {
            let look = |&(mark, looks): &(&'static str, [char; 3])| {
                Some((mark, STONES[looks.iter().position(|&look| look == cell)?]))
            };
            if let Some((mark, stone)) = MARKS.iter().find_map(look) {
                record.board.set(point, stone);
                if !mark.is_empty() {
                    record.annotate(last, mark, &point_value(point));
                }
            } else if cell.is_ascii_lowercase() {
                record.annotate(last, "LB", &format!("{}:{cell}", point_value(point)));
            } else if !cell.is_ascii_digit() && !EMPTY.contains(&cell) {
                let error = line.error(msg!("diagram-cell", cell = cell));
                return Err(error.underline(&cell.to_string()).help(msg!("diagram-cell-help")));
            }
        }
        for (name, value) in
            self.arrows.iter().filter_map(|it| arrow(it, &record, corner)).collect::<Vec<_>>()
        {
            record.annotate(last, name, &value);
        }
        Ok(record)
    }

    /// Plays 1 to 9 and 0 in turn. The caption may place one that is not drawn, as in "4 at a".
    fn play_numbers(
        &self,
        drawn: &[(Point, char, Line)],
        first: Color,
        caption: &str,
        record: &mut Record,
    ) -> Result<(), Error> {
        let start =
            self.options.split_once('m').and_then(|(_, it)| it.parse().ok()).unwrap_or(1u16);
        let words: Vec<&str> = caption
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|it| !it.is_empty())
            .collect();
        let digit = |index: usize| char::from(b"1234567890"[index]);
        let index_of = |word: &str| {
            let number: u16 = word.trim_start_matches(['B', 'W']).parse().ok()?;
            Some(usize::from(number.checked_sub(start)?)).filter(|&index| index < 10)
        };
        let named = |index| {
            let said =
                words.windows(3).find(|it| it[1] == "at" && index_of(it[0]) == Some(index))?[2];
            index_of(said).map(digit).or(said.parse().ok().filter(char::is_ascii_lowercase))
        };
        let mut skipped = Vec::new();
        for index in 0..10 {
            let mut places = drawn.iter().filter(|it| it.1 == digit(index));
            let place =
                places.next().or_else(|| drawn.iter().find(|it| Some(it.1) == named(index)));
            if let Some(&(_, cell, line)) = places.next() {
                return Err(line.error(msg!("move-drawn-twice", cell = cell)));
            }
            let Some(&(point, _, line)) = place else {
                skipped.push(usize::from(start) + index);
                continue;
            };
            record.warnings.extend(skipped.drain(..).map(|it| msg!("move-not-drawn", it = it)));
            record.play(if index % 2 == 0 { first } else { !first }, Move::Play(point), line)?;
        }
        Ok(())
    }
}

/// `AR A1 B2` or `LN 1:1 2:2` as an SGF property. The numbers count within the diagram.
fn arrow(text: &str, record: &Record, corner: Point) -> Option<(&'static str, String)> {
    let [name, from, to] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let point = |name: &str| match name.split_once(':') {
        Some((x, y)) => {
            let along = |start: u8, it: &str| {
                Some(i64::from(start) + i64::from(it.parse::<u8>().ok()?) - 1)
            };
            record.point(along(corner.x, x)?, along(corner.y, y)?)
        }
        None => Coordinates::gtp(record.board.size()).point(name).ok(),
    };
    let name = ["AR", "LN"].into_iter().find(|&it| it == name)?;
    Some((name, format!("{}:{}", point_value(point(from)?), point_value(point(to)?))))
}

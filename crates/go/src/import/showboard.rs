//! What engines print for `showboard`: column letters, numbered rows with no bars, and notes.

use banmen_language::msg;
use banmen_sheet::Error;
use banmen_sheet::text::fold;

use super::record::{Record, komi};
use super::{Line, Text, no_page, turn_named_in};
use crate::sgf::PRIVATE;
use crate::{Color, Point, RuleSet, Size};

/// How many lines above or below a board can belong to it.
const NEARBY: usize = 7;

/// How engines give the stones that each player has captured. KataGo names the captives' colour.
const PRISONERS: [(&str, Color); 6] = [
    ("black (x) has captured", Color::Black),
    ("white (o) has captured", Color::White),
    ("black (x) prisoners:", Color::Black),
    ("white (o) prisoners:", Color::White),
    ("w stones captured:", Color::Black),
    ("b stones captured:", Color::White),
];

struct Row {
    label: usize,
    cells: Vec<char>,
    /// The column of a stone in brackets, which was played last.
    last_move: Option<usize>,
}

/// The width of a board whose column letters `line` is.
fn columns(line: &str) -> Option<usize> {
    let line = fold(line.trim_start_matches('=').trim_start_matches(|c: char| c.is_ascii_digit()));
    let letters: String = line.split_whitespace().collect::<String>().to_ascii_uppercase();
    let alphabets = ["ABCDEFGHJKLMNOPQRSTUVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXY"];
    let is_header = letters.len() >= 2 && alphabets.iter().any(|it| it.starts_with(&letters));
    is_header.then_some(letters.len())
}

/// A row of at most `width` cells. KataGo numbers its last moves in place of the spaces.
fn row(line: &str, width: usize) -> Option<Row> {
    let line = fold(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let label = line[..line.len() - rest.len()].parse().ok()?;
    let (mut cells, mut last_move) = (Vec::new(), None);
    for c in rest.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit() && *c != ')') {
        match c {
            _ if cells.len() == width && !".+".contains(c) => break,
            '(' => last_move = Some(cells.len()),
            'X' | 'O' | 'x' | 'o' | '.' | '+' | ',' => cells.push(c.to_ascii_uppercase()),
            _ => break,
        }
    }
    (!cells.is_empty()).then_some(Row { label, cells, last_move })
}

/// The width of the board that begins with these two lines.
fn opens(header: &str, first_row: &str) -> Option<usize> {
    columns(header).filter(|&width| row(first_row, width).is_some())
}

pub(super) fn is_in(lines: &[&str]) -> bool {
    let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    filled.windows(2).any(|pair| opens(pair[0], pair[1]).is_some())
}

pub(super) fn read(text: Text, page: usize) -> Result<Record, Error> {
    let lines: Vec<Line> = text.lines().collect();
    let start = |(at, pair): (usize, &[Line])| Some((at, opens(pair[0].text, pair[1].text)?));
    let boards: Vec<(usize, usize)> = lines.windows(2).enumerate().filter_map(start).collect();
    let found = page.checked_sub(1).and_then(|index| boards.get(index));
    let &(header, width) = found.ok_or_else(|| no_page(page, boards.len()))?;
    let rows: Vec<(Line, Row)> = lines[header + 1..]
        .iter()
        .map_while(|&line| Some((line, row(line.text, width)?)))
        .collect();

    let size = Size::new(width, rows.len()).map_err(|why| lines[header].error(why.message()))?;
    let mut record = Record::new(size);
    record.games = boards.len();
    let counts_down = rows[0].1.label == 1;
    let mut last_mover = None;
    for (y, (line, row)) in rows.iter().enumerate().rev() {
        let due = if counts_down { y + 1 } else { rows.len() - y };
        if row.label != due {
            let message = msg!("row-label", label = row.label, due = due);
            return Err(line.error(message).help(msg!("row-missing")));
        } else if row.cells.len() != width {
            let message = msg!("showboard-row-width", length = row.cells.len(), width = width);
            return Err(line.error(message).help(msg!("showboard-cells")));
        }
        for (x, cell) in row.cells.iter().enumerate() {
            let stone = Color::ALL.into_iter().find(|it| cell.eq_ignore_ascii_case(&it.symbol()));
            record.board.set(Point::new(x as u8, y as u8), stone);
            last_mover = last_mover.or(stone.filter(|_| row.last_move == Some(x)));
        }
    }
    if counts_down {
        record.set(PRIVATE, "rows top-down");
    }

    // KataGo's notes follow its board, and Leela Zero's come first.
    let is_katago = header > 0 && lines[header - 1].text.contains("MoveNum");
    let above =
        if is_katago { header } else { header.saturating_sub(if page == 1 { NEARBY } else { 2 }) };
    let next = boards.get(page).map_or(lines.len(), |&(next, _)| next);
    let below = next.min(header + 1 + rows.len() + NEARBY);
    read_notes(&lines[above..below], last_mover, &mut record)?;
    Ok(record)
}

fn read_notes(lines: &[Line], last_mover: Option<Color>, record: &mut Record) -> Result<(), Error> {
    let after = |phrase: &str| {
        lines.iter().find_map(|&line| {
            let small = line.text.to_lowercase();
            let rest = small.split_once(phrase)?.1.trim_start();
            Some((rest.split([' ', ',', '}']).next()?.to_owned(), line))
        })
    };
    for (phrase, captor) in PRISONERS {
        record.set_captures(captor, after(phrase).and_then(|(it, _)| it.parse().ok()).unwrap_or(0));
    }
    let rules =
        lines.iter().find_map(|line| RuleSet::nearest_to(line.text.strip_prefix("Rules:")?));
    record.set("RU", rules.map(RuleSet::sgf_name).unwrap_or_default());
    if let Some((points, line)) = after("\"komi\":") {
        record.set_komi(komi(&points, line)?);
    }
    let next = after("next player:").and_then(|(color, _)| Color::parse(&color));
    let named = || lines.iter().find_map(|line| turn_named_in(line.text));
    match next.or_else(named).or(last_mover.map(|color| !color)) {
        Some(color) => record.set("PL", color.initial()),
        None => record.warnings.push(msg!("showboard-no-turn")),
    }
    Ok(())
}

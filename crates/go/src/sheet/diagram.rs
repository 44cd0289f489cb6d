//! Boards as they are drawn.

use std::fmt::Write;

use banmen_language::msg;
use banmen_sheet::{Diagram, Entry, Error, Row};

use crate::size::star_lines;
use crate::{Board, Color, Coordinates, Point, RowOrder, Size};

/// What to do about rows that have lost their spaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ShortRows {
    Refuse,
    Guess,
}

/// All that a `board` or a `fen` says.
pub(super) struct Drawn {
    pub board: Board,
    /// The way that its labels count, if it has any.
    pub rows: Option<RowOrder>,
    pub turn: Option<Color>,
}

pub(super) fn read(
    entry: &Entry,
    diagram: &Diagram,
    stated: Option<Size>,
    short_rows: ShortRows,
) -> Result<Drawn, Error> {
    let rows = row_order(&diagram.rows)?;
    let size = size(entry, diagram, stated)?;
    let board = match diagram.grid(size.width().into()) {
        Ok(cells) => board_of(size, &diagram.rows, &cells)?,
        Err(error) => match on_star_points(size, &diagram.rows) {
            Some(board) if short_rows == ShortRows::Guess => board,
            Some(board) => {
                let drawing = draw(&board, rows.unwrap_or_default());
                return Err(error.help(msg!("go-spaces-collapse", drawing = drawing)));
            }
            None => return Err(error),
        },
    };
    let turn = match diagram.suffix.as_str() {
        "" => None,
        word => Some(Color::parse(word).ok_or_else(|| {
            let error = entry.place().error(msg!("fen-suffix"));
            error.underline(word).help(msg!("fen-suffix-help"))
        })?),
    };
    Ok(Drawn { board, rows, turn })
}

/// The `board` line and the rows, with their header and labels.
pub(super) fn draw(board: &Board, rows: RowOrder) -> String {
    let coordinates = Coordinates { size: board.size(), rows };
    let ruler = format!("--+{}+\n", "-".repeat(board.size().width().into()));
    let mut text = format!("board\n  |{}|\n{ruler}", coordinates.letters());
    for (y, row) in (0..).zip(board.rows()) {
        let _ = writeln!(text, "{:2}|{row}|", coordinates.row_label(y));
    }
    text + &ruler
}

fn size(entry: &Entry, diagram: &Diagram, stated: Option<Size>) -> Result<Size, Error> {
    let (mut width, height) = (diagram.width(), diagram.rows.len());
    if diagram.header.is_none() && may_be_collapsed(diagram) {
        width = stated.map_or(width.max(height), |size| size.width().into());
    }
    let size = Size::new(width, height).map_err(|why| {
        entry.place().error(msg!("board-is", width = width, height = height)).help(why.message())
    })?;
    match stated {
        Some(stated) if stated != size => Err(entry
            .place()
            .error(msg!("board-size-differs", size = size.to_string(), stated = stated.to_string()))
            .help(msg!("board-size-differs-help"))),
        _ => Ok(size),
    }
}

/// Whether spaces stand for empty points, yet never two together. Then the rows' lengths are no
/// guide to the width.
fn may_be_collapsed(diagram: &Diagram) -> bool {
    let rows = || diagram.rows.iter().map(|row| &row.cells);
    rows().any(|cells| cells.contains(&' '))
        && !rows().any(|cells| cells.windows(2).any(|pair| pair == [' ', ' ']))
}

/// The way that the labels count. Labels that fit neither way betray a lost or doubled row.
fn row_order(rows: &[Row]) -> Result<Option<RowOrder>, Error> {
    let labelled = || (1..).zip(rows).filter_map(|(n, row)| Some((n, row.label?, row)));
    let (Some((_, first, _)), Some((_, last, _))) = (labelled().next(), labelled().last()) else {
        return Ok(None);
    };
    let height = rows.len() as u32;
    let top_down =
        first < last || labelled().all(|(n, label, _)| label == n && 2 * n != height + 1);
    let expected = |n| if top_down { n } else { height + 1 - n };
    let mut wrong = labelled().filter(|&(n, label, _)| label != expected(n));
    match if top_down { wrong.next() } else { wrong.last() } {
        None => Ok(Some(if top_down { RowOrder::TopDown } else { RowOrder::BottomUp })),
        Some((n, label, row)) => Err(row
            .place
            .error(msg!("row-label", label = label, due = expected(n)))
            .help(msg!("row-label-help"))),
    }
}

/// What a character draws: `Some(None)` is an empty point.
fn stone(cell: char) -> Option<Option<Color>> {
    match cell {
        'x' | 'X' | '●' | '⚫' => Some(Some(Color::Black)),
        'o' | 'O' | '○' | '〇' | '◯' | '⚪' => Some(Some(Color::White)),
        ' ' | '.' | '+' | ',' | '・' | '･' | '·' | '┼' | '▕' | '_' => Some(None),
        // The screen's marks.
        '▲' | '■' | '◉' | '⊠' => Some(Some(Color::Black)),
        '△' | '□' | '◎' | '⊗' => Some(Some(Color::White)),
        '▵' | '▫' | '◦' | '╳' => Some(None),
        _ => None,
    }
}

fn board_of(size: Size, rows: &[Row], cells: &[Vec<char>]) -> Result<Board, Error> {
    let mut board = Board::new(size);
    for point in size.points() {
        let cell = cells[usize::from(point.y)][usize::from(point.x)];
        let unknown = || {
            let error = rows[usize::from(point.y)].place.error(msg!("no-go-stone", cell = cell));
            error.underline(&cell.to_string()).help(msg!("no-go-stone-help"))
        };
        board.set(point, stone(cell).ok_or_else(unknown)?);
    }
    Ok(board)
}

/// The board with the stones of each short row on that row's star points, if they all fit.
fn on_star_points(size: Size, rows: &[Row]) -> Option<Board> {
    let mut board = Board::new(size);
    let stars = star_lines(size.width());
    for (y, row) in (0..).zip(rows).filter(|(_, row)| !row.is_blank()) {
        let mut cells: Vec<_> = row.cells.iter().map(|&c| stone(c)).collect::<Option<_>>()?;
        let columns = if cells.len() == usize::from(size.width()) {
            (0..size.width()).collect()
        } else {
            cells.retain(Option::is_some);
            let is_short = row.cells.len() < size.width().into() && row.cells.contains(&' ');
            match (cells.len(), &stars[..]) {
                _ if !is_short || !star_lines(size.height()).contains(&y) => return None,
                (1, &[_, middle, _]) => vec![middle],
                (2, &[left, .., right]) => vec![left, right],
                (3, [_, _, _]) => stars.clone(),
                _ => return None,
            }
        };
        columns.into_iter().zip(cells).for_each(|(x, stone)| board.set(Point::new(x, y), stone));
    }
    Some(board)
}

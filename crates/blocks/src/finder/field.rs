//! `field.txt`: the number of rows to clear, and then rows of ten cells, top first.

use banmen_language::msg;
use banmen_sheet::text::{fold, lines};
use banmen_sheet::{Error, Place};

use super::{ROWS, WIDTH};
use crate::{Board, Game, Setup, Tile};

/// A field file that draws its board. One that holds a fumen instead is read as a
/// [`Fumen`](crate::fumen::Fumen).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    lines: u32,
    board: Board,
}

/// A line that is more than a comment.
struct Line<'a> {
    number: usize,
    whole: &'a str,
    code: String,
}

impl Field {
    /// Whether `text` is a field file, sound or not: apart from comments, a small number and then
    /// either nothing or a row of cells. It reads no further than that.
    pub fn is_in(text: &str) -> bool {
        let is_row = |row: &str| {
            let is_drawn = row.chars().all(|c| c == '_' || Tile::from_letter(c).is_some());
            let is_about_wide = row.len().abs_diff(WIDTH) <= 2;
            is_drawn && (row.len() == WIDTH || is_about_wide && row.contains('_'))
        };
        let mut lines = significant(text);
        lines.next().is_some_and(|line| line.code.parse::<u8>().is_ok())
            && lines.next().is_none_or(|line| is_row(&line.code))
    }

    /// Reads a field file. Errors call it `source`.
    pub fn parse(source: &str, text: &str) -> Result<Self, Error> {
        let place = |line: &Line| Place::new(source, line.number, line.whole);
        let mut rest = significant(text);
        let first = rest.next().unwrap_or(Line { number: 0, whole: "", code: String::new() });
        let lines = first.code.parse().ok().filter(|lines| (1..=ROWS).contains(lines));
        let lines =
            lines.ok_or_else(|| place(&first).error(msg!("field-first-line", rows = ROWS)))?;
        let mut board = Board::new(WIDTH);
        for (count, line) in (1..).zip(rest) {
            if count > ROWS {
                return Err(place(&line).error(msg!("field-too-high", rows = ROWS)));
            }
            let row = row(&line.code).map_err(|error| error.at(place(&line)))?;
            board.rise(|x| row[x]);
        }
        Ok(Self { lines, board })
    }

    /// The number of rows to clear.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The board as the start of a modern game.
    pub fn setup(&self) -> Setup {
        Setup { board: self.board.clone(), ..Setup::default() }
    }

    /// The game that starts there.
    pub fn to_game(&self) -> Game {
        Game::new(self.setup()).expect("the usual well holds any field")
    }
}

fn significant(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(lines(text)).filter_map(|(number, whole)| {
        let code = fold(whole.split(['#', '＃']).next()?).trim().to_owned();
        (!code.is_empty()).then_some(Line { number, whole, code })
    })
}

/// solution-finder fills a cell for any other sign, even `.`, which is seldom what was meant.
fn row(code: &str) -> Result<[Option<Tile>; WIDTH], Error> {
    let cell = |sign: char| match Tile::from_letter(sign) {
        None if sign != '_' => Err(Error::new(msg!("field-cell", sign = sign))
            .underline(&sign.to_string())
            .help(msg!("field-cell-help"))),
        tile => Ok(tile),
    };
    let cells: Vec<_> = code.chars().map(cell).collect::<Result<_, _>>()?;
    cells.try_into().map_err(|cells: Vec<_>| {
        Error::new(msg!("field-row-width", length = cells.len(), width = WIDTH))
            .help(msg!("field-row-width-help"))
    })
}

//! The values of a falling-block sheet's lines.

use std::str::FromStr;

use banmen_language::msg;
use banmen_sheet::text::{fold, same};
use banmen_sheet::{Diagram, Entry, Error, limits};

use crate::{Action, Board, Delay, Orientation, Piece, Placed, Step, Tile};

/// The slowest gravity, in milliseconds.
const SLOWEST: u32 = 60_000;

pub(super) fn named<T: Copy>(
    entry: &Entry,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Error> {
    chosen(entry, &all.iter().map(|&value| (name(value), value)).collect::<Vec<_>>())
}

/// What players call some values, and each one's name in a sheet.
const ALIASES: [(&str, &str); 8] = [
    ("tss", "t-spin-single"),
    ("tsd", "t-spin-double"),
    ("tst", "t-spin-triple"),
    ("pc", "perfect-clear"),
    ("all-mini+", "all-mini"),
    ("7-bag", "bag"),
    ("14-bag", "double-bag"),
    ("off", "never"),
];

pub(super) fn chosen<T: Copy>(entry: &Entry, choices: &[(&str, T)]) -> Result<T, Error> {
    let meant = ALIASES.iter().find(|(alias, _)| same(alias, entry.text()));
    let meant = meant.and_then(|(_, name)| choices.iter().find(|choice| choice.0 == *name));
    meant.map_or_else(|| entry.choice(choices), |&(_, value)| Ok(value))
}

pub(super) fn key(entry: &Entry) -> Result<Action, Error> {
    named(entry, &Action::ALL, Action::name)
}

pub(super) fn count(entry: &Entry) -> Result<u32, Error> {
    if entry.text().is_empty() { Ok(1) } else { entry.whole(0..=limits::REPEAT) }
}

pub(super) fn queue(entry: &Entry) -> Result<Vec<Piece>, Error> {
    let piece = |letter| {
        Piece::from_letter(letter).ok_or_else(|| {
            entry.error(msg!("not-a-piece", letter = letter)).help(msg!("not-a-piece-help"))
        })
    };
    match entry.words().concat() {
        letters if letters.is_empty() => Err(entry.needs(msg!("needs-pieces"))),
        letters => letters.chars().map(piece).collect(),
    }
}

pub(super) fn held(entry: &Entry) -> Result<Option<Piece>, Error> {
    if same(entry.text(), "none") {
        return Ok(None);
    }
    let piece = parse(&fold(entry.text())).and_then(Piece::from_letter);
    piece.map(Some).ok_or_else(|| entry.needs(msg!("needs-piece")))
}

pub(super) fn placed(entry: &Entry) -> Result<Placed, Error> {
    let read = || {
        let [piece, facing, x, y] = &entry.words()[..] else { return None };
        let facing = Orientation::ALL.into_iter().find(|it| same(it.name(), facing))?;
        Some(Placed {
            piece: Piece::from_letter(parse(piece)?)?,
            facing,
            x: parse(x)?,
            y: parse(y)?,
        })
    };
    read().ok_or_else(|| entry.needs(msg!("needs-placed")))
}

pub(super) fn gravity(entry: &Entry) -> Result<Option<u32>, Error> {
    if same(entry.text(), "curve") { Ok(None) } else { entry.whole(0..=SLOWEST).map(Some) }
}

pub(super) fn delay(entry: &Entry) -> Result<Delay, Error> {
    fold(entry.text()).parse().map_err(|_| entry.needs(msg!("needs-delay")))
}

pub(super) fn paint(entry: &Entry) -> Result<Step, Error> {
    let read = || {
        let [x, y, tile] = &entry.words()[..] else { return None };
        let tile = if tile == "." { None } else { Some(Tile::from_letter(parse(tile)?)?) };
        Some(Step::Paint((parse(x)?, parse(y)?), tile))
    };
    read().ok_or_else(|| entry.needs(msg!("needs-paint")))
}

pub(super) fn garbage(entry: &Entry) -> Result<Step, Error> {
    let read = || {
        let [rows, hole] = &entry.words()[..] else { return None };
        let rows = parse(rows).filter(|rows| (1..=limits::REPEAT).contains(rows))?;
        Some(Step::Garbage(rows, parse(hole)?))
    };
    read().ok_or_else(|| entry.needs(msg!("needs-garbage")))
}

pub(super) fn board(diagram: &Diagram, width: usize) -> Result<Board, Error> {
    if !diagram.suffix.is_empty() {
        let error = diagram.rows[0].place.error(msg!("blocks-fen-suffix"));
        return Err(error.underline(&diagram.suffix));
    }
    let mut board = Board::new(width);
    for (y, (cells, row)) in diagram.grid(width)?.iter().zip(&diagram.rows).rev().enumerate() {
        for (x, &letter) in cells.iter().enumerate().filter(|(_, c)| !matches!(c, '.' | '·' | '_'))
        {
            let tile = Tile::from_letter(letter).ok_or_else(|| {
                let error = row.place.error(msg!("not-a-cell", letter = letter));
                let error = error.underline(&letter.to_string());
                error.help(msg!("not-a-cell-help"))
            })?;
            board.set((x as i32, y as i32), Some(tile));
        }
    }
    Ok(board)
}

fn parse<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

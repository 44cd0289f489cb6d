//! A board as it was drawn, before any game has given its characters a meaning.

use banmen_language::msg;

use crate::text::fold;
use crate::{Error, Place, limits};

/// One drawn row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The number before the first bar.
    pub label: Option<u32>,
    /// The characters between the bars, full-width ones folded to ASCII. Spaces are kept.
    pub cells: Vec<char>,
    /// The line that it stands on.
    pub place: Place,
}

impl Row {
    /// A row of nothing but spaces is empty whatever its length.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|&c| c == ' ')
    }
}

/// The rows of a `board` or a `fen`, top row first. There is at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The letters of the column header, in capitals and without spaces.
    pub header: Option<String>,
    /// The rows.
    pub rows: Vec<Row>,
    /// What follows the rows of a `fen`, such as `w`; otherwise empty.
    pub suffix: String,
    /// Whether a space stands between the header's letters.
    spaced: bool,
}

impl Diagram {
    /// The header's width, or else the commonest length of a row that has something in it.
    pub fn width(&self) -> usize {
        if let Some(header) = &self.header {
            return header.len();
        }
        let drawn = || self.rows.iter().filter(|row| !row.is_blank()).map(|row| row.cells.len());
        drawn()
            .max_by_key(|&length| (drawn().filter(|&other| other == length).count(), length))
            .or_else(|| self.rows.iter().map(|row| row.cells.len()).max())
            .unwrap_or(0)
    }

    /// The rows as `width` cells each, with `.` for a space. A row of another length is an error.
    pub fn grid(&self, width: usize) -> Result<Vec<Vec<char>>, Error> {
        let cells = |row: &Row| {
            if row.is_blank() {
                Ok(vec!['.'; width])
            } else if row.cells.contains(&'\t') {
                Err(row.place.error(msg!("row-has-tab")).help(msg!("write-dots")))
            } else if row.cells.len() == width {
                Ok(row.cells.iter().map(|&c| if c == ' ' { '.' } else { c }).collect())
            } else {
                let length = row.cells.len();
                Err(row
                    .place
                    .error(msg!("row-width", length = length, width = width))
                    .help(msg!("spaces-collapse")))
            }
        };
        self.rows.iter().map(cells).collect()
    }

    pub(crate) fn push(&mut self, row: Row) -> Result<(), Error> {
        if self.rows.len() >= limits::DIAGRAM_SIDE || row.cells.len() > limits::DIAGRAM_SIDE {
            return Err(too_large(&row.place));
        }
        if row.label.is_some() || !self.take_header(&row.cells) {
            self.rows.push(row);
        }
        Ok(())
    }

    /// Takes `cells` as the column header if they spell the alphabet, with or without I.
    pub(crate) fn take_header(&mut self, cells: &[char]) -> bool {
        let letters: String =
            cells.iter().filter(|&&c| c != ' ').map(char::to_ascii_uppercase).collect();
        let is_header = letters.len() >= 2
            && ["ABCDEFGHJKLMNOPQRSTUVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
                .iter()
                .any(|alphabet| alphabet.starts_with(&letters));
        if is_header {
            self.spaced = cells.iter().collect::<String>().trim().contains(' ');
            self.header = Some(letters);
        }
        is_header
    }

    /// Closes up a board that was drawn with a space between cells, as the screen draws it. A
    /// large stone there has two rounded corners.
    pub(crate) fn close_up(&mut self) {
        let is_gap = |c: &char| matches!(c, ' ' | '(' | ')' | '[' | ']' | '▟' | '▙');
        let alternates = |row: &Row| {
            let text: String = row.cells.iter().map(|c| if is_gap(c) { ' ' } else { *c }).collect();
            let text = text.trim();
            text.contains(' ') && text.chars().enumerate().all(|(i, c)| (c == ' ') == (i % 2 == 1))
        };
        let dotted = self.rows.iter().flat_map(|row| &row.cells).any(|c| matches!(c, '.' | '·'));
        if self.spaced || self.header.is_none() && dotted && self.rows.iter().all(alternates) {
            self.rows.iter_mut().for_each(|row| row.cells.retain(|c| !is_gap(c)));
        }
    }

    pub(crate) fn from_fen(value: &str, place: &Place) -> Result<Self, Error> {
        let value = fold(value);
        let (rows, suffix) = value.split_once([' ', '\t']).unwrap_or((&value, ""));
        let mut diagram = Self { suffix: suffix.trim().to_owned(), ..Self::default() };
        for row in rows.split('/') {
            let cells = expand(row).ok_or_else(|| too_large(place))?;
            if cells.is_empty() {
                return Err(place.error(msg!("fen-row-empty")).help(msg!("fen-help")));
            }
            if diagram.rows.len() >= limits::DIAGRAM_SIDE {
                return Err(too_large(place));
            }
            diagram.rows.push(Row { label: None, cells, place: place.clone() });
        }
        Ok(diagram)
    }
}

/// `1x2` as `.x..`, unless it is longer than any board.
fn expand(mut row: &str) -> Option<Vec<char>> {
    let mut cells = Vec::new();
    while let Some(first) = row.chars().next() {
        let digits = row.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            cells.push(first);
            row = &row[first.len_utf8()..];
        } else {
            cells.extend(std::iter::repeat_n('.', row[..digits].parse::<u8>().ok()?.into()));
            row = &row[digits..];
        }
        if cells.len() > limits::DIAGRAM_SIDE {
            return None;
        }
    }
    Some(cells)
}

fn too_large(place: &Place) -> Error {
    place.error(msg!("diagram-too-large", most = limits::DIAGRAM_SIDE))
}

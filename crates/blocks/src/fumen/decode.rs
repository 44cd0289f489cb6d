//! From a fumen's digits to its pages.

use std::str::FromStr;

use banmen_language::msg;
use banmen_sheet::{Error, limits};

use super::digits::Digits;
use super::page::{FACINGS, ROWS, TILES, WIDTH, cell_at, to_centre};
use super::{Fumen, Page, comment, find};
use crate::{Board, Placed, Tile};

impl FromStr for Fumen {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (version, digits) = find::digits(text)?;
        let rows = match version {
            "115" => ROWS,
            "110" => 21,
            _ => {
                let message = msg!("fumen-version", version = version);
                return Err(Error::new(message).help(msg!("fumen-version-help")));
            }
        };
        let mut decoder = Decoder { digits, rows, unchanged: 0 };
        let mut pages = vec![decoder.page(Page::new(Board::new(WIDTH), None))?];
        while !decoder.digits.is_empty() {
            if pages.len() >= limits::FUMEN_PAGES {
                let most = limits::FUMEN_PAGES;
                return Err(Error::new(msg!("fumen-too-many-pages", most = most)));
            }
            decoder.digits.page += 1;
            pages.push(decoder.page(pages[pages.len() - 1].following())?);
        }
        Ok(Self { pages })
    }
}

struct Decoder {
    digits: Digits,
    rows: usize,
    /// How many more pages leave their field out.
    unchanged: usize,
}

impl Decoder {
    fn page(&mut self, mut page: Page) -> Result<Page, Error> {
        match self.unchanged.checked_sub(1) {
            Some(left) => self.unchanged = left,
            None => self.field(&mut page)?,
        }
        let (cells, action) = (self.cells(), self.digits.number(3)?);
        let (kind, facing, index) = (action % 8, FACINGS[action / 8 % 4], action / 32 % cells);
        if let Some(Tile::Piece(piece)) = kind.checked_sub(1).map(|kind| TILES[kind]) {
            let ((x, y), (right, up)) = (cell_at(index, self.rows), to_centre(piece, facing));
            page.piece = Some(Placed { piece, facing, x, y }.moved(right, up));
        }
        let flags = action / 32 / cells;
        if flags >= 32 || !page.fits() {
            return Err(self.digits.error(msg!("fumen-piece-outside")));
        }
        let [rises, mirrors, is_coloured, has_comment, floats] =
            [0, 1, 2, 3, 4].map(|bit| flags >> bit & 1 == 1);
        if has_comment {
            page.comment = self.comment()?;
        }
        // Only the first page's flag has a meaning.
        let is_coloured = is_coloured || self.digits.page > 1;
        Ok(Page { locks: !floats, rises, mirrors, is_coloured, ..page })
    }

    /// Runs of cells, each with the change in its tile's number, plus 8.
    fn field(&mut self, page: &mut Page) -> Result<(), Error> {
        let (cells, mut index) = (self.cells(), 0);
        while index < cells {
            let run = self.digits.number(2)?;
            let (change, end) = (run / cells, index + run % cells + 1);
            if end > cells {
                return Err(self.digits.error(msg!("fumen-cells-overrun")));
            } else if change == 8 && end - index == cells {
                self.unchanged = self.digits.number(1)?;
            }
            for index in (index..end).filter(|_| change != 8) {
                let tile = match page.number_at(index, self.rows) + change {
                    8 => None,
                    number @ 9..=16 => Some(TILES[number - 9]),
                    _ => return Err(self.digits.error(msg!("fumen-no-colour"))),
                };
                page.set_at(index, self.rows, tile);
            }
            index = end;
        }
        Ok(())
    }

    /// A length, then four characters to each five digits.
    fn comment(&mut self) -> Result<String, Error> {
        let length = self.digits.number(2)?;
        let mut escaped = Vec::new();
        while escaped.len() < length {
            let four = self.digits.number(5)?;
            escaped.extend((0..4).map(|place| b' ' + (four / 96_usize.pow(place) % 96) as u8));
        }
        Ok(comment::unescape(&escaped[..length]))
    }

    fn cells(&self) -> usize {
        (self.rows + 1) * WIDTH
    }
}

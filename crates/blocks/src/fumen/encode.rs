//! From pages to a fumen of version 115.

use std::fmt;

use super::digits::push;
use super::page::{FACINGS, ROWS, WIDTH, number_of, to_centre};
use super::{Fumen, Page, comment};
use crate::{Board, Tile};

const CELLS: usize = (ROWS + 1) * WIDTH;
/// Editors put a `?` after this many characters, so that a browser can wrap the line.
const BREAK: usize = 47;

impl fmt::Display for Fumen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut encoder = Encoder { data: b"v115@".to_vec(), unchanged: None };
        let mut expected = Page::new(Board::new(WIDTH), None);
        for (index, page) in self.pages.iter().enumerate() {
            encoder.field(&expected, page);
            encoder.action(page, page.comment != expected.comment, index == 0);
            expected = page.following();
        }
        f.write_str(&String::from_utf8_lossy(
            &encoder.data.chunks(BREAK).collect::<Vec<_>>().join(&b'?'),
        ))
    }
}

struct Encoder {
    data: Vec<u8>,
    /// Where the count of unchanged fields stands, and what it says.
    unchanged: Option<(usize, usize)>,
}

impl Encoder {
    fn field(&mut self, old: &Page, new: &Page) {
        let change = |index| new.number_at(index, ROWS) + 8 - old.number_at(index, ROWS);
        let changes: Vec<usize> = (0..CELLS).map(change).collect();
        let is_same = changes.iter().all(|&change| change == 8);
        if is_same && let Some((at, count @ ..63)) = self.unchanged {
            push(&mut self.data, count + 1, 1);
            self.data.swap_remove(at);
            self.unchanged = Some((at, count + 1));
            return;
        }
        for run in changes.chunk_by(|a, b| a == b) {
            push(&mut self.data, run[0] * CELLS + run.len() - 1, 2);
        }
        self.unchanged = is_same.then_some((self.data.len(), 0));
        push(&mut self.data, 0, usize::from(is_same));
    }

    fn action(&mut self, page: &Page, has_comment: bool, is_first: bool) {
        let piece = page.piece.map_or(0, |placed| {
            let (right, up) = to_centre(placed.piece, placed.facing);
            let (x, y) = ((placed.x - right) as usize, (placed.y - up) as usize);
            let facing = FACINGS.iter().position(|&it| it == placed.facing).unwrap_or(0);
            number_of(Tile::Piece(placed.piece)) + 8 * facing + 32 * ((ROWS - 1 - y) * WIDTH + x)
        });
        let bits =
            [page.rises, page.mirrors, page.is_coloured && is_first, has_comment, !page.locks];
        let flags = bits.iter().rev().fold(0, |flags, &bit| flags * 2 + usize::from(bit));
        push(&mut self.data, piece + 32 * CELLS * flags, 3);
        if has_comment {
            let escaped = comment::escape(&page.comment);
            push(&mut self.data, escaped.len(), 2);
            for four in escaped.as_bytes().chunks(4) {
                let four = four.iter().rev().fold(0, |sum, &c| sum * 96 + usize::from(c - b' '));
                push(&mut self.data, four, 5);
            }
        }
    }
}

//! The fewest bytes that turn one frame into the next.
//!
//! A stock backend goes through the changes in reading order and resets its colours after each
//! frame. This sends all the cells of one style together and keeps the pen between frames, which
//! matters over ssh: a move of a piece and its ghost is three styles.

use std::io::Write;

use unicode_width::UnicodeWidthChar;

use crate::grid::{Cell, Grid, Pen};

#[derive(Default)]
pub(crate) struct Writer {
    bytes: Vec<u8>,
    changes: Vec<usize>,
    /// `None` until the screen has been cleared.
    pen: Option<Pen>,
    cursor: Option<(usize, usize)>,
}

impl Writer {
    pub(crate) fn update(&mut self, old: &Grid, new: &Grid, cjk_width: bool) -> &[u8] {
        self.bytes.clear();
        let mut pen = *self.pen.get_or_insert_with(|| {
            self.bytes.extend(b"\x1b[0m\x1b[2J");
            Pen::default()
        });
        let (old, columns, new) = (&old.cells, usize::from(new.area.width), &new.cells);
        let mut changes = std::mem::take(&mut self.changes);
        for (at, (old, new)) in old.iter().zip(new).enumerate() {
            if old != new && new.glyph != Cell::COVERED {
                changes.push(at);
            }
        }
        while let Some(&first) = changes.first() {
            if !changes.iter().any(|&at| new[at].pen == pen) {
                self.change_pen(std::mem::replace(&mut pen, new[first].pen), new[first].pen);
            }
            for at in changes.extract_if(.., |at| new[*at].pen == pen) {
                self.put(at % columns, at / columns, new[at].glyph, cjk_width);
            }
        }
        (self.changes, self.pen) = (changes, Some(pen));
        &self.bytes
    }

    fn put(&mut self, x: usize, y: usize, glyph: char, cjk_width: bool) {
        _ = match self.cursor {
            Some(cursor) if cursor == (x, y) => Ok(()),
            Some((_, row)) if row == y => write!(self.bytes, "\x1b[{}G", x + 1),
            _ => write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1),
        };
        self.bytes.extend(glyph.encode_utf8(&mut [0; 4]).as_bytes());
        // Terminals disagree about the width of other characters, so the cursor is then placed anew.
        let is_narrow =
            glyph.is_ascii() || !cjk_width && glyph < '\u{2600}' && glyph.width() == Some(1);
        self.cursor = is_narrow.then_some((x + 1, y));
    }

    fn change_pen(&mut self, mut old: Pen, new: Pen) {
        self.bytes.extend(b"\x1b[");
        if new == Pen::default() {
            self.bytes.extend(b"0;");
            old = new;
        }
        for (bit, on, off) in [(Pen::BOLD, 1, 22), (Pen::REVERSED, 7, 27), (Pen::UNDERLINED, 4, 24)]
        {
            if (old.ink ^ new.ink) & bit != 0 {
                _ = write!(self.bytes, "{};", if new.ink & bit == 0 { off } else { on });
            }
        }
        for (old, new, base) in [(old.ink, new.ink, 30), (old.ground, new.ground, 40)] {
            let [_, red, green, last] = new.to_be_bytes();
            _ = match last {
                _ if (old ^ new) & Pen::COLOR == 0 => Ok(()),
                blue if new & Pen::RGB != 0 => {
                    write!(self.bytes, "{};2;{red};{green};{blue};", base + 8)
                }
                _ if new & Pen::INDEXED == 0 => write!(self.bytes, "{};", base + 9),
                index @ ..8 => write!(self.bytes, "{};", base + index),
                index @ ..16 => write!(self.bytes, "{};", base + 52 + index),
                index => write!(self.bytes, "{};5;{index};", base + 8),
            };
        }
        self.bytes.pop_if(|last| *last == b';');
        self.bytes.push(b'm');
    }
}

//! The fewest bytes that turn one frame into the next.
//!
//! A stock backend goes through the changes in reading order and resets its colours after each
//! frame. This sends all the cells of one style together and keeps the pen between frames, which
//! matters over ssh: a move of a piece and its ghost is three styles.

use std::io::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }
}

#[derive(Default)]
pub(crate) struct Writer {
    bytes: Vec<u8>,
    changes: Vec<usize>,
    /// `None` until the screen has been cleared.
    pen: Option<Pen>,
    cursor: Option<(usize, usize)>,
}

impl Writer {
    pub(crate) fn update(&mut self, old: &Buffer, new: &Buffer, cjk_width: bool) -> &[u8] {
        self.bytes.clear();
        let mut pen = *self.pen.get_or_insert_with(|| {
            self.bytes.extend(b"\x1b[0m\x1b[2J");
            Pen::default()
        });
        let width = |cell: &Cell| match cell.symbol() {
            symbol if symbol.len() == 1 => 1,
            symbol if cjk_width => symbol.width_cjk(),
            symbol => symbol.width(),
        };
        let (old, columns, new) = (&old.content, usize::from(new.area.width), &new.content);
        let mut changes = std::mem::take(&mut self.changes);
        // A wide character hides the cell after it, and blanks that cell when it goes.
        let is_hidden =
            |cells: &[Cell], at: usize| !at.is_multiple_of(columns) && width(&cells[at - 1]) > 1;
        for at in (0..new.len()).filter(|&at| old[at] != new[at]) {
            changes.extend((!is_hidden(new, at)).then_some(at));
            let bares_next =
                at + 1 < new.len() && is_hidden(old, at + 1) && !is_hidden(new, at + 1);
            changes.extend((bares_next && old[at + 1] == new[at + 1]).then_some(at + 1));
        }
        while let Some(&first) = changes.first() {
            if !changes.iter().any(|&at| Pen::of(&new[at]) == pen) {
                self.change_pen(pen, Pen::of(&new[first]));
                pen = Pen::of(&new[first]);
            }
            for at in changes.extract_if(.., |at| Pen::of(&new[*at]) == pen) {
                self.put(at % columns, at / columns, new[at].symbol(), cjk_width);
            }
        }
        (self.changes, self.pen) = (changes, Some(pen));
        &self.bytes
    }

    fn put(&mut self, x: usize, y: usize, symbol: &str, cjk_width: bool) {
        _ = match self.cursor {
            Some(cursor) if cursor == (x, y) => Ok(()),
            Some((_, row)) if row == y => write!(self.bytes, "\x1b[{}G", x + 1),
            _ => write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1),
        };
        self.bytes.extend(symbol.as_bytes());
        // Terminals disagree about the width of other characters, so the cursor is then placed anew.
        let is_narrow = symbol.len() == 1 || !cjk_width && symbol.len() <= 3 && symbol.width() == 1;
        self.cursor = is_narrow.then_some((x + 1, y));
    }

    fn change_pen(&mut self, mut old: Pen, new: Pen) {
        self.bytes.extend(b"\x1b[");
        if new == Pen::default() {
            self.bytes.extend(b"0;");
            old = new;
        }
        for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
            if old.modifier.contains(modifier) != new.modifier.contains(modifier) {
                _ = write!(
                    self.bytes,
                    "{};",
                    if new.modifier.contains(modifier) { on } else { off }
                );
            }
        }
        for (old, new, base) in [(old.fg, new.fg, 30), (old.bg, new.bg, 40)] {
            _ = match new {
                _ if old == new => Ok(()),
                Color::Rgb(r, g, b) => write!(self.bytes, "{};2;{r};{g};{b};", base + 8),
                Color::Indexed(index @ ..8) => write!(self.bytes, "{};", base + index),
                Color::Indexed(index @ ..16) => write!(self.bytes, "{};", base + 52 + index),
                Color::Indexed(index) => write!(self.bytes, "{};5;{index};", base + 8),
                _ => write!(self.bytes, "{};", base + 9),
            };
        }
        self.bytes.pop_if(|last| *last == b';');
        self.bytes.push(b'm');
    }
}

//! A screenful of cells, small enough to be cleared and compared for every key.

use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};

/// A style in two words. Each is a colour: 0 for the terminal's own, else a value and its kind.
/// `ink` also has the modifiers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pen {
    pub(crate) ink: u32,
    pub(crate) ground: u32,
}

impl Pen {
    pub(crate) const RGB: u32 = 1 << 24;
    pub(crate) const INDEXED: u32 = 1 << 25;
    pub(crate) const BOLD: u32 = 1 << 26;
    pub(crate) const REVERSED: u32 = 1 << 27;
    pub(crate) const UNDERLINED: u32 = 1 << 28;
    /// The bits of a word that are its colour.
    pub(crate) const COLOR: u32 = Self::BOLD - 1;
}

impl From<Style> for Pen {
    fn from(style: Style) -> Self {
        let color = |color| match color {
            Some(Color::Rgb(red, green, blue)) => {
                Self::RGB | u32::from_be_bytes([0, red, green, blue])
            }
            Some(Color::Indexed(index)) => Self::INDEXED | u32::from(index),
            _ => 0,
        };
        let bit = |modifier, bit| if style.add_modifier.contains(modifier) { bit } else { 0 };
        let modifiers = bit(Modifier::BOLD, Self::BOLD)
            | bit(Modifier::REVERSED, Self::REVERSED)
            | bit(Modifier::UNDERLINED, Self::UNDERLINED);
        Self { ink: color(style.fg) | modifiers, ground: color(style.bg) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) glyph: char,
    pub(crate) pen: Pen,
}

impl Cell {
    const BLANK: Self = Self { glyph: ' ', pen: Pen { ink: 0, ground: 0 } };
    /// The glyph of a cell that the wide character before it covers.
    pub(crate) const COVERED: char = '\0';
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub(crate) area: Rect,
    pub(crate) cells: Vec<Cell>,
}

impl Grid {
    pub(crate) fn new(columns: u16, rows: u16) -> Self {
        let cells = vec![Cell::BLANK; usize::from(columns) * usize::from(rows)];
        Self { area: Rect::new(0, 0, columns, rows), cells }
    }

    pub(crate) fn clear(&mut self) {
        self.cells.fill(Cell::BLANK);
    }

    /// Puts a character that is one or two columns wide, and blanks any that it cuts in half.
    /// It must fit in its row.
    pub(crate) fn put(&mut self, x: u16, y: u16, cell: Cell, is_wide: bool) {
        let at = usize::from(y) * usize::from(self.area.width) + usize::from(x);
        if self.cells[at].glyph == Cell::COVERED {
            self.cells[at - 1].glyph = ' ';
        }
        self.cells[at] = cell;
        if is_wide {
            self.cells[at + 1] = Cell { glyph: Cell::COVERED, ..cell };
        }
        let next = self.cells.get_mut(at + 1 + usize::from(is_wide));
        next.filter(|next| next.glyph == Cell::COVERED)
            .into_iter()
            .for_each(|next| next.glyph = ' ');
    }
}

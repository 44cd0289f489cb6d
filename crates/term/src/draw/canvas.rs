//! Cells to draw on, which nothing can overrun.

use banmen_app::Target;
use banmen_app::view::{self, Look};
use banmen_go::Point;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Size;
use crate::colors::{MUTED, Palette};
use crate::grid::{Cell, Grid};

/// Our own glyphs that some terminals draw double width, each with an ASCII stand-in.
const STAND_INS: [(&str, char); 19] = [
    ("│┃", '|'),
    ("╲↖↘", '\\'),
    ("╱↗↙", '/'),
    ("▲△▵", '^'),
    ("■□▫▄▅▆▇█", '#'),
    ("▁▂▃", '_'),
    ("◉◎◦◆", '@'),
    ("×╳⊠⊗", '*'),
    ("─", '-'),
    ("━", '='),
    ("╭╮╰╯├┬", '+'),
    ("·…", '.'),
    ("░", ':'),
    ("●", 'x'),
    ("○", 'o'),
    ("←‹", '<'),
    ("→›", '>'),
    ("↑", '^'),
    ("↓", 'v'),
];

/// A bar of each height, in eighths of a row.
pub(super) const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// What a click in an area means.
#[derive(Clone, Copy)]
pub(crate) enum Zone {
    Is(Target),
    /// A well, two columns to a cell.
    Well,
    /// A Go board from this point on, with so many columns and rows to a point.
    Goban(Point, Size),
    Timeline,
}

impl Zone {
    pub(crate) fn target(self, area: Rect, x: u16, y: u16) -> Target {
        match self {
            Self::Is(target) => target,
            Self::Well => Target::Cell(((x / 2).into(), (area.height - 1 - y).into())),
            Self::Goban(first, (columns, rows)) => {
                Target::Point(Point::new(first.x + (x / columns) as u8, first.y + (y / rows) as u8))
            }
            Self::Timeline => Target::Timeline(f32::from(x) / f32::from(area.width - 1)),
        }
    }
}

pub(crate) struct Canvas<'a> {
    pub(crate) grid: &'a mut Grid,
    pub(crate) zones: &'a mut Vec<(Rect, Zone)>,
    pub(crate) palette: Palette,
    pub(crate) look: Look,
}

impl Canvas<'_> {
    /// Writes `text` from this cell to the edge at most, and returns the column after it.
    pub(super) fn text(&mut self, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        let (area, pen) = (self.grid.area, style.into());
        for c in text.chars() {
            let (glyph, columns) = self.glyph(c);
            if y >= area.height || x + columns > area.width {
                break;
            } else if columns > 0 {
                self.grid.put(x, y, Cell { glyph, pen }, columns > 1);
                x += columns;
            }
        }
        x
    }

    pub(super) fn centre(&mut self, area: Rect, y: u16, text: &str, style: Style) {
        self.text(area.x + area.width.saturating_sub(self.width(text)) / 2, y, text, style);
    }

    /// A label at the left of `area`'s row `y`, and its figure at the right.
    pub(super) fn fact(&mut self, area: Rect, y: u16, (label, figure): &view::Fact, style: Style) {
        self.text(area.x, y, label, self.palette.text(MUTED));
        self.text(area.right().saturating_sub(self.width(figure)), y, figure, style);
    }

    /// A line that is being typed, with the cursor between its halves and always in sight.
    pub(super) fn field(&mut self, area: Rect, before: &str, after: &str, style: Style) {
        let start = before.char_indices().rev().scan(2, |columns, (at, c)| {
            *columns += self.glyph(c).1;
            (*columns <= area.width).then_some(at)
        });
        let x = self.text(area.x, area.y, &before[start.last().unwrap_or(before.len())..], style);
        let mut after = after.chars();
        let x = self.text(x, area.y, &after.next().unwrap_or(' ').to_string(), style.reversed());
        self.text(x, area.y, &self.clipped(after.as_str(), area.right().saturating_sub(x)), style);
    }

    /// As much of `text` as fits in `columns`, ending in `…` if that is not all.
    pub(super) fn clipped(&self, text: &str, columns: u16) -> String {
        if self.width(text) <= columns {
            return text.to_owned();
        }
        self.cut(text, columns.saturating_sub(1)) + if columns > 0 { "…" } else { "" }
    }

    /// As much of `text` as fits in `columns`.
    pub(super) fn cut(&self, text: &str, columns: u16) -> String {
        let fits = text.chars().scan(0, |used, c| {
            *used += self.glyph(c).1;
            (*used <= columns).then_some(c)
        });
        fits.collect()
    }

    pub(super) fn clear(&mut self, area: Rect) {
        let blank = " ".repeat(area.width.into());
        area.rows().for_each(|row| _ = self.text(area.x, row.y, &blank, Style::new()));
    }

    pub(super) fn width(&self, text: &str) -> u16 {
        text.chars().fold(0, |sum, c| sum.saturating_add(self.glyph(c).1))
    }

    /// What to draw for `c`, and the columns that it takes.
    fn glyph(&self, c: char) -> (char, u16) {
        if c.is_ascii() {
            return (c, u16::from(!c.is_control()));
        } else if !self.look.cjk_width {
            return (c, c.width().unwrap_or(0).min(2) as u16);
        }
        match STAND_INS.iter().find(|(glyphs, _)| glyphs.contains(c)) {
            Some(&(_, plain)) => (plain, 1),
            None => (c, c.width_cjk().unwrap_or(0).min(2) as u16),
        }
    }
}

pub(super) fn width(text: &str) -> u16 {
    text.width().min(10_000) as u16
}

pub(super) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let lines = view::wrap(text, columns as f32, |line| line.width() as f32);
    if lines.is_empty() { vec![String::new()] } else { lines }
}

/// An area of `size` in the middle of `area`, or as much of it as fits.
pub(super) fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.0.min(area.width), size.1.min(area.height));
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}

//! Wells that are too tall for a line a row. Each character shows parts of two cells.
//!
//! ```text
//! halves      thirds
//! row 3 ▀     row 2 ▀ 5/8
//! row 2 ▄     row 1 ▄ 3/8
//! row 1 ▀     row 1 ▀ 3/8
//! row 0 ▄     row 0 ▄ 5/8
//! ```

use banmen_app::view::{Square, Well, hue};
use banmen_blocks::{Cell, Tile};
use ratatui_core::style::Style;

use super::canvas::Canvas;
use super::well::{is_lit, is_preview};
use crate::colors::{GRID, Ink, LIGHT, MUTED, WELL};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Squeeze {
    /// Three rows to two lines, and two columns to a cell.
    Thirds,
    /// Two rows to a line, and one character to a cell, which is this many columns wide.
    Halves(u16),
}

impl Squeeze {
    pub(super) fn columns(self) -> u16 {
        if let Self::Halves(columns) = self { columns } else { 2 }
    }

    pub(super) fn lines(self, rows: usize) -> usize {
        if self == Self::Thirds { (2 * rows).div_ceil(3) } else { rows.div_ceil(2) }
    }

    /// The lower of the two rows on `line`, which counts from the floor.
    pub(super) fn row(self, line: usize) -> usize {
        if self == Self::Thirds { 3 * line / 2 } else { 2 * line }
    }

    /// Draws the cell `lower` and the one above it.
    pub(super) fn draw(self, canvas: &mut Canvas<'_>, x: u16, y: u16, well: &Well, lower: Cell) {
        let upper = (lower.0, lower.1 + 1);
        let (look, palette) = (canvas.look, canvas.palette);
        let has_color = palette.has_color() && !look.bw;
        let ink = |cell: Cell| match well.square(cell) {
            _ if is_lit(well, cell) || well.cursor == Some(cell) => has_color.then_some(LIGHT),
            Square::Locked(tile) => Some(Ink::from(look.tile_hue(hue(well.rule, tile)))),
            Square::Active(piece) => Some(look.tile_hue(hue(well.rule, Tile::Piece(piece))).into()),
            Square::Ghost(_) | Square::Mark(_) => has_color.then_some(GRID),
            Square::Empty => None,
        };
        // A glyph fills one cell's part, and its ground is the other's. `main` has the more of it.
        let (glyphs, filled, ground, main) = match self {
            Self::Thirds if lower.1 % 3 == 0 => ("▅▅", lower, upper, lower),
            Self::Thirds => ("▃▃", lower, upper, upper),
            Self::Halves(1) if ink(upper).is_none() => ("▄", lower, upper, lower),
            Self::Halves(_) => ("▀", upper, lower, lower),
        };
        let solid = Style::new().reversed();
        let (glyphs, style) = match (ink(filled), ink(ground)) {
            (None, None) if has_color => (self.guide(well, upper), palette.on(GRID, WELL)),
            (None, None) => (self.guide(well, upper), palette.text(MUTED)),
            (filled, ground) if has_color => {
                (glyphs, palette.on(filled.unwrap_or(WELL), ground.unwrap_or(WELL)))
            }
            (Some(_), None) => (glyphs, Style::new()),
            (None, Some(_)) => (glyphs, solid),
            (Some(_), Some(_)) => {
                // Letters mark the stack alone, so that the piece in play stands out from it.
                // On cells as small as halves they would hide its shape.
                let letter = match well.square(main) {
                    Square::Locked(tile) if look.bw && self == Self::Thirds => {
                        hue(well.rule, tile).initial
                    }
                    _ => ' ',
                };
                canvas.text(x, y, &letter.to_string().repeat(self.columns().into()), solid);
                return;
            }
        };
        canvas.text(x, y, glyphs, style);
    }

    /// An empty character. Dots lead the eye down the columns.
    fn guide(self, well: &Well, upper: Cell) -> &'static str {
        let is_dotted = upper.1 as usize <= well.height && !is_preview(well, upper);
        match self.columns() {
            1 if is_dotted && upper.0 % 2 == 1 => ".",
            1 => " ",
            _ if is_dotted => " .",
            _ => "  ",
        }
    }
}

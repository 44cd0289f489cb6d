//! The colour of each tile, in each rule set, and of each size of mistake.

use banmen_blocks::{Rule, Tile};

/// A colour, for every kind of screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hue {
    /// Red, green and blue, as `0xRRGGBB`.
    pub rgb: u32,
    /// The nearest of a terminal's sixteen colours.
    pub ansi: u8,
    /// The initial of its name, which `bw` draws.
    pub initial: char,
}

pub(super) const RED: Hue = Hue { rgb: 0xe8505b, ansi: 1, initial: 'R' };
pub(super) const GREEN: Hue = Hue { rgb: 0x6fcf57, ansi: 2, initial: 'G' };
pub(super) const LIME: Hue = Hue { rgb: 0xbfe04e, ansi: 10, initial: 'G' };
pub(super) const YELLOW: Hue = Hue { rgb: 0xf7d84a, ansi: 11, initial: 'Y' };
pub(super) const BLUE: Hue = Hue { rgb: 0x4a72e8, ansi: 4, initial: 'B' };
pub(super) const MAGENTA: Hue = Hue { rgb: 0xb565e0, ansi: 5, initial: 'M' };
pub(super) const CYAN: Hue = Hue { rgb: 0x4fd1e8, ansi: 6, initial: 'C' };
pub(super) const WHITE: Hue = Hue { rgb: 0xe6e8ee, ansi: 7, initial: 'W' };
pub(super) const ORANGE: Hue = Hue { rgb: 0xf2953c, ansi: 3, initial: 'O' };
pub(super) const PINK: Hue = Hue { rgb: 0xf58bc0, ansi: 13, initial: 'P' };
pub(super) const LIGHT_BLUE: Hue = Hue { rgb: 0x8fd3ff, ansi: 14, initial: 'L' };
const GREY: Hue = Hue { rgb: 0x7c8296, ansi: 8, initial: 'X' };

/// The colour of `tile` under `rule`.
pub fn hue(rule: Rule, tile: Tile) -> Hue {
    let Tile::Piece(piece) = tile else { return GREY };
    // In the order I O T S Z J L.
    let hues = match rule {
        Rule::Teteris => [RED, YELLOW, CYAN, MAGENTA, GREEN, BLUE, WHITE],
        Rule::Classic => [RED, YELLOW, LIGHT_BLUE, PINK, GREEN, BLUE, ORANGE],
        _ => [CYAN, YELLOW, MAGENTA, GREEN, RED, BLUE, ORANGE],
    };
    hues[piece as usize]
}

impl Hue {
    /// The colour of a Go move that loses so many points.
    pub(crate) fn of_loss(points: f32) -> Self {
        match points {
            ..0.5 => GREEN,
            ..1.5 => LIME,
            ..3.0 => YELLOW,
            ..6.0 => ORANGE,
            ..12.0 => RED,
            _ => MAGENTA,
        }
    }

    /// The colour of an analyst's own choice.
    pub(crate) const BEST: Self = CYAN;
}

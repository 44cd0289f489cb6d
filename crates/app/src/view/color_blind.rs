//! Colours that stay apart with no red, green or blue cones, since they differ in lightness too.
//!
//! Each is one of a terminal's 256, which therefore shows it exactly. A piece's colour keeps its
//! name, so a player's habits still hold.

use super::palette::{
    BLUE, CYAN, GREEN, LIGHT_BLUE, LIME, MAGENTA, ORANGE, PINK, RED, WHITE, YELLOW,
};
use super::{Hue, Look, Stage, View};

/// A usual colour, and what stands in its place: `0xRRGGBB`, and one of a terminal's sixteen.
type Swap = (Hue, u32, u8);

/// No rule set has both cyan and light blue, or both magenta and pink.
const TILES: [Swap; 10] = [
    (RED, 0xff5f5f, 1),
    (GREEN, 0xafff87, 10),
    (YELLOW, 0xffd700, 11),
    (BLUE, 0x005fff, 4),
    (MAGENTA, 0xaf5fd7, 5),
    (PINK, 0xaf5fd7, 5),
    (CYAN, 0x5fd7ff, 14),
    (LIGHT_BLUE, 0x5fd7ff, 14),
    (ORANGE, 0xd78700, 3),
    (WHITE, 0xffffff, 15),
];

/// From the best move to the worst: blues for good ones, through grey, to warm colours and violet.
const MISTAKES: [Swap; 7] = [
    (Hue::BEST, 0x0087af, 4),
    (GREEN, 0x5fd7ff, 14),
    (LIME, 0xafafaf, 7),
    (YELLOW, 0xffd700, 11),
    (ORANGE, 0xd78700, 3),
    (RED, 0xff005f, 1),
    (MAGENTA, 0x875fff, 5),
];

fn swapped(hue: Hue, swaps: &[Swap]) -> Hue {
    let swap = swaps.iter().find(|(usual, ..)| *usual == hue);
    swap.map_or(hue, |&(_, rgb, ansi)| Hue { rgb, ansi, ..hue })
}

impl Look {
    /// The colour in which to draw a tile whose [`hue`](super::hue) is `usual`.
    pub fn tile_hue(self, usual: Hue) -> Hue {
        if self.color_blind { swapped(usual, &TILES) } else { usual }
    }
}

impl View {
    /// Puts the colours of its mistakes into the palette that its look asks for.
    pub(crate) fn adapt_mistakes(&mut self) {
        if !self.look.color_blind {
            return;
        }
        let mut hues = Vec::from_iter(self.timeline_marks.iter_mut().map(|(_, hue)| hue));
        if let Stage::Goban(goban) = &mut self.stage {
            let graph = goban.study.as_mut().and_then(|study| study.graph.as_mut());
            let plots = graph.into_iter().flat_map(|graph| graph.plots.iter_mut().flatten());
            hues.extend(plots.filter_map(|plot| plot.mistake.as_mut()));
            hues.extend(goban.suggestions.iter_mut().map(|it| &mut it.hue));
            hues.extend(&mut goban.last_loss);
        }
        hues.into_iter().for_each(|hue| *hue = swapped(*hue, &MISTAKES));
    }
}

#[cfg(test)]
mod tests;

//! One set of colours, for terminals with any number of them.

use banmen_app::view::{Colors, Hue};
use ratatui_core::style::{Color, Style};

/// What the environment says of the terminal.
pub(crate) fn detect() -> Colors {
    let var = |name| std::env::var(name).unwrap_or_default();
    let term = var("TERM");
    if !var("NO_COLOR").is_empty() || term.starts_with("vt") {
        Colors::None
    } else if matches!(&*var("COLORTERM"), "truecolor" | "24bit")
        || ["direct", "kitty", "alacritty", "ghostty", "foot", "wezterm"]
            .iter()
            .any(|it| term.contains(it))
        || cfg!(windows)
    {
        Colors::True
    } else if term.contains("256") {
        Colors::Indexed
    } else {
        Colors::Sixteen
    }
}

/// A colour as `0xRRGGBB`, as one of 256, and as one of 16.
#[derive(Clone, Copy)]
pub(crate) struct Ink(u32, u8, u8);

// Text on the terminal's own background uses only the first four, which read on light and dark.
pub(crate) const ACCENT: Ink = Ink(0x2f97c9, 32, 6);
pub(crate) const FAULT: Ink = Ink(0xe0454f, 167, 1);
pub(crate) const MUTED: Ink = Ink(0x808698, 244, 8);
pub(crate) const GOLD: Ink = Ink(0xc99a1a, 178, 3);
pub(crate) const WELL: Ink = Ink(0x171a24, 234, 0);
pub(crate) const GRID: Ink = Ink(0x363c50, 238, 8);
pub(crate) const LIGHT: Ink = Ink(0xffffff, 231, 15);
pub(crate) const DARK: Ink = Ink(0x000000, 16, 0);
pub(crate) const WOOD: Ink = Ink(0xbf9150, 137, 3);
pub(crate) const GRAIN: Ink = Ink(0x553a14, 236, 0);
pub(crate) const FAINT: Ink = Ink(0xa17738, 94, 0);
pub(crate) const SLATE: Ink = Ink(0x1b1c21, 233, 0);
pub(crate) const SHELL: Ink = Ink(0xf3f0e8, 255, 15);
pub(crate) const DEAD_BLACK: Ink = Ink(0x77633f, 241, 8);
pub(crate) const DEAD_WHITE: Ink = Ink(0xc9b48c, 144, 7);
pub(crate) const CURSOR: Ink = Ink(0x7fb6e6, 110, 6);
pub(crate) const CHANCE: Ink = Ink(0x2f6b45, 29, 2);
pub(crate) const HINT: Ink = Ink(0x62c470, 71, 2);
pub(crate) const BLACKS_LAND: Ink = Ink(0x7d5c2b, 94, 4);
pub(crate) const WHITES_LAND: Ink = Ink(0xe2c795, 180, 7);
pub(crate) const MARKER: Ink = Ink(0xa31515, 124, 1);

impl From<Hue> for Ink {
    fn from(hue: Hue) -> Self {
        let step = |shift: u32| ((hue.rgb >> shift & 255) as u8).saturating_sub(35) / 40;
        Self(
            hue.rgb,
            if hue.ansi == 8 { 244 } else { 16 + 36 * step(16) + 6 * step(8) + step(0) },
            hue.ansi,
        )
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Palette(pub(crate) Colors);

impl Palette {
    pub(crate) fn color(self, ink: impl Into<Ink>) -> Color {
        let Ink(rgb, indexed, ansi) = ink.into();
        match self.0 {
            Colors::True => Color::from_u32(rgb),
            Colors::Indexed => Color::Indexed(indexed),
            Colors::Sixteen => Color::Indexed(ansi),
            Colors::None => Color::Reset,
        }
    }

    pub(crate) fn text(self, ink: impl Into<Ink>) -> Style {
        Style::new().fg(self.color(ink))
    }

    pub(crate) fn on(self, ink: impl Into<Ink>, ground: Ink) -> Style {
        self.text(ink).bg(self.color(ground))
    }

    pub(crate) fn has_many_colors(self) -> bool {
        matches!(self.0, Colors::True | Colors::Indexed)
    }

    pub(crate) fn has_color(self) -> bool {
        self.0 != Colors::None
    }
}

//! The colours of everything but tiles, as `0xRRGGBB`.

pub(crate) const SKY_TOP: u32 = 0x1b2032;
pub(crate) const SKY_BOTTOM: u32 = 0x0e1019;
pub(crate) const WELL: u32 = 0x090b12;
pub(crate) const GRID: u32 = 0x161a28;
pub(crate) const CARD: u32 = 0x222840;
pub(crate) const EDGE: u32 = 0x3a4366;
pub(crate) const TEXT: u32 = 0xeceff8;
pub(crate) const MUTED: u32 = 0x8f98b8;
pub(crate) const ACCENT: u32 = 0x5cc8f2;
pub(crate) const GOLD: u32 = 0xf7d84a;
pub(crate) const FAULT: u32 = 0xff6b76;
pub(crate) const ALARM: u32 = 0xff2e44;
pub(crate) const WOOD: u32 = 0xe3b466;
pub(crate) const GRAIN: u32 = 0xc48a3c;
pub(crate) const INK: u32 = 0x3b2810;
pub(crate) const WHITE: u32 = 0xffffff;
pub(crate) const BLACK: u32 = 0x000000;

/// The colour that is `part` of the way from `from` to `to`.
pub(crate) fn mix(from: u32, to: u32, part: f32) -> u32 {
    blend(from, to, (part.clamp(0.0, 1.0) * 256.0) as u32)
}

/// The same in 256ths. Red and blue are far enough apart to be multiplied together.
pub(crate) fn blend(from: u32, to: u32, part: u32) -> u32 {
    let lane = |mask: u32| ((from & mask) * (256 - part) + (to & mask) * part) >> 8 & mask;
    lane(0xff00ff) | lane(0x00ff00)
}

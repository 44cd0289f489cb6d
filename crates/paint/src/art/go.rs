//! Wood, slate and shell.

use banmen_go::Color;

use super::{depth, noise};
use crate::sprite::Sprite;
use crate::theme::{BLACK, GRAIN, WHITE, WOOD, mix};

/// Straight grain that wanders a little, as in a quarter-sawn board.
pub(super) fn wood(width: i32, height: i32) -> Sprite {
    let (size, unit) = ((width as f32, height as f32), width.max(height) as f32);
    Sprite::shaded(width, height, |x, y| {
        let down = y / unit;
        let across = x / unit + 0.012 * noise(x / unit * 5.0, down * 2.0);
        let grain = 0.3 * noise(across * 14.0, down * 0.8)
            + 0.42 * noise(across * 150.0, down * 2.5).powi(2)
            + 0.2 * noise(across * 420.0, down * 14.0);
        let lit = mix(mix(WOOD, GRAIN, grain), WHITE, 0.1 - 0.07 * (across + down));
        let inside = depth((x, y), size, unit * 0.012);
        (mix(lit, GRAIN, 0.7 - inside / (unit * 0.008)), inside + 0.5)
    })
}

/// The stone is two thirds of `size` across; the rest is room for its shadow.
pub(super) fn stone(color: Color, size: i32, is_faint: bool) -> Sprite {
    let (middle, radius) = (size as f32 / 2.0, size as f32 / 3.0);
    Sprite::shaded(size, size, |x, y| {
        let (x, y) = ((x - middle) / radius, (y - middle) / radius);
        let cover = ((1.0 - x.hypot(y)) * radius + 0.5).clamp(0.0, 1.0);
        let from_light = (x + 0.36).hypot(y + 0.42);
        let surface = match color {
            Color::Black => mix(
                mix(0x2e3036, 0x0a0a0d, from_light / 1.3),
                0x9aa0ad,
                0.5 * (-from_light * from_light * 7.0).exp(),
            ),
            Color::White => {
                let stripe = ((x + 2.6).hypot(y - 1.4) * 34.0).sin() * 0.5 + 0.5;
                mix(mix(WHITE, 0xe9e2d2, stripe * 0.22), 0xb4b1ab, (from_light / 1.6).powi(2))
            }
        };
        if is_faint {
            return (surface, cover * 0.5);
        }
        let shadow = 0.42 * ((1.16 - (x - 0.09).hypot(y - 0.14)) / 0.36).clamp(0.0, 1.0).powf(1.5);
        let alpha = cover + shadow * (1.0 - cover);
        (mix(BLACK, surface, cover / alpha.max(0.001)), alpha)
    })
}

pub(super) fn ring(color: u32, size: i32) -> Sprite {
    let (radius, line) = (size as f32 / 2.0, (size as f32 / 8.0).max(1.2));
    Sprite::shaded(size, size, |x, y| {
        let inside = radius - (x - radius).hypot(y - radius);
        (color, (inside + 0.5).min(line - inside + 0.5))
    })
}

//! Our own tiles.

use super::depth;
use crate::sprite::Sprite;
use crate::theme::{BLACK, WHITE, mix};

/// How far a point is inside a tile, which leaves a hairline between itself and the next.
fn inside(x: f32, y: f32, size: f32) -> f32 {
    let gap = if size < 8.0 { 0.0 } else { (size / 32.0).round().max(1.0) };
    depth((x, y), (size - gap, size - gap), size * 0.11)
}

/// A rounded tile, lit from above, with a shallow dish in its face.
pub(super) fn glossy(color: u32, size: i32) -> Sprite {
    let side = size as f32;
    Sprite::shaded(size, size, |x, y| {
        let (inside, down) = (inside(x, y, side), y / side);
        let rim = mix(mix(color, WHITE, 0.34), mix(color, BLACK, 0.26), down);
        let face = mix(mix(color, BLACK, 0.07), mix(color, WHITE, 0.08), down);
        (mix(rim, face, inside - side * 0.11 + 0.5), inside + 0.5)
    })
}

/// A square tile with four sloping sides.
pub(super) fn bevelled(color: u32, size: i32) -> Sprite {
    let side = size as f32;
    Sprite::shaded(size, size, |x, y| {
        let slopes =
            [(y, WHITE, 0.55), (x, WHITE, 0.25), (side - x, BLACK, 0.22), (side - y, BLACK, 0.42)];
        let (inside, light, part) =
            slopes.into_iter().fold(slopes[0], |a, b| if b.0 < a.0 { b } else { a });
        let face = mix(mix(color, WHITE, 0.14), color, (x + y) / side);
        (if inside < (side * 0.15).round() { mix(color, light, part) } else { face }, 1.0)
    })
}

pub(super) fn ghost(color: u32, size: i32) -> Sprite {
    let side = size as f32;
    Sprite::shaded(size, size, |x, y| {
        let inside = inside(x, y, side);
        let line = ((side / 16.0).max(1.0) + 0.5 - inside).clamp(0.0, 1.0);
        (color, (inside + 0.5).clamp(0.0, 1.0) * (0.14 + 0.56 * line))
    })
}

/// A white-hot point in a haze of `color`.
pub(super) fn glow(color: u32, size: i32) -> Sprite {
    let radius = size as f32 / 2.0;
    Sprite::shaded(size, size, |x, y| {
        let near = (1.0 - (x - radius).hypot(y - radius) / radius).max(0.0);
        (mix(color, WHITE, (near - 0.66) * 7.0), 1.7 * near.powi(3))
    })
}

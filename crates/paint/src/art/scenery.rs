//! Our own backgrounds for a well.

use super::{noise, speckle};
use crate::sprite::Sprite;
use crate::theme::{GRID, WELL, WHITE, mix};

pub(super) fn grid(width: i32, height: i32, cell: i32) -> Sprite {
    let line = if cell < 8 { 0 } else { ((cell + 16) / 32).max(1) };
    Sprite::shaded(width, height, |x, y| {
        let is_line = [x, y].iter().any(|&at| at as i32 % cell >= cell - line);
        (mix(if is_line { GRID } else { WELL }, GRID, 0.4 * y / height as f32), 1.0)
    })
}

/// A mountain under a moon. It is dark enough for every tile to stand out.
pub(super) fn dusk(width: i32, height: i32) -> Sprite {
    let unit = height as f32;
    Sprite::shaded(width, height, |x, y| {
        let (across, down) = ((x - width as f32 / 2.0) / unit, y / unit);
        let cover = |inside: f32| inside * unit + 0.5;
        let mut color = mix(mix(0x0a0f2c, 0x2b2a63, down / 0.5), 0xa8527a, (down - 0.42) / 0.5);

        let (patch_x, patch_y) = ((across * 36.0).floor(), (down * 36.0).floor());
        let dice = |salt: i32| speckle(patch_x as i32 + salt * 1000, patch_y as i32);
        let star = (across * 36.0 - patch_x - 0.2 - 0.6 * dice(1))
            .hypot(down * 36.0 - patch_y - 0.2 - 0.6 * dice(2));
        if dice(0) < 0.22 && down < 0.6 {
            color = mix(
                color,
                WHITE,
                cover(0.0014 - star / 36.0).min(1.0) * dice(3) * (1.0 - down / 0.6),
            );
        }

        let from_moon = (across - 0.115).hypot(down - 0.21);
        color = mix(color, 0xb9b4e8, 0.3 * (-from_moon * 14.0).exp());
        let moon = mix(0xd9d2b6, 0xb3ad9e, noise(across * 55.0, down * 55.0) - 0.3);
        color = mix(color, moon, cover(0.042 - from_moon));

        let from_peak = ((across + 0.045).abs() - 0.022).max(0.0);
        let slope =
            0.61 + 0.3 * (1.0 - (-from_peak * 4.6).exp()) + 0.004 * noise(across * 90.0, 0.0);
        let snow_line = 0.655 + 0.035 * noise(across * 75.0, 3.0);
        let rock =
            mix(mix(0x252356, 0x53386f, (down - 0.68) / 0.25), 0x8f8bc0, cover(snow_line - down));
        color = mix(color, rock, cover(down - slope));

        for (level, shade) in [(0.85, 0x241f4c), (0.9, 0x171538), (0.95, 0x0c0c22)] {
            let ridge = level
                - 0.05 * noise(across * 7.0, level * 40.0)
                - 0.006 * noise(across * 60.0, 1.0);
            color = mix(color, shade, cover(down - ridge - 0.02));
        }
        (color, 1.0)
    })
}

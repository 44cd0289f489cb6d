//! Pixels to draw on, which nothing can overrun.

use crate::sprite::Sprite;
use crate::theme::{blend, mix};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) const fn middle(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(crate) const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// An area of this size with the same middle.
    pub(crate) const fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    pub(crate) fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// Rows of `0xRRGGBB`.
pub(crate) struct Canvas<'a> {
    pub(crate) pixels: &'a mut [u32],
    pub(crate) width: usize,
}

impl Canvas<'_> {
    pub(crate) fn area(&self) -> Area {
        Area::new(0, 0, self.width as i32, (self.pixels.len() / self.width) as i32)
    }

    /// The visible part of each row of `area`, with that part's column and row within `area`.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = (usize, usize, &mut [u32])> {
        let all = self.area();
        let (left, top) = (area.x.clamp(0, all.width), area.y.clamp(0, all.height));
        let (right, bottom) =
            (area.right().clamp(left, all.width), area.bottom().clamp(top, all.height));
        let rows = self.pixels.chunks_exact_mut(self.width).zip(0..bottom).skip(top as usize);
        let rows = rows.filter(move |_| left < right);
        rows.map(move |(row, y)| {
            (
                (left - area.x) as usize,
                (y - area.y) as usize,
                &mut row[left as usize..right as usize],
            )
        })
    }

    pub(crate) fn fill(&mut self, area: Area, color: u32) {
        self.rows(area).for_each(|(.., row)| row.fill(color));
    }

    /// Fills everything but `hole`, which is about to be covered.
    pub(crate) fn gradient(&mut self, hole: Area, top: u32, bottom: u32) {
        let all = self.area();
        let left = hole.x.clamp(0, all.width);
        let right = hole.right().clamp(left, all.width) as usize;
        for (_, y, row) in self.rows(all) {
            let color = mix(top, bottom, y as f32 / all.height as f32);
            let is_holed = (hole.y..hole.bottom()).contains(&(y as i32));
            row[..if is_holed { left as usize } else { right }].fill(color);
            row[right..].fill(color);
        }
    }

    pub(crate) fn tint(&mut self, area: Area, color: u32, alpha: f32) {
        let part = (alpha.clamp(0.0, 1.0) * 256.0) as u16;
        // A fade has long ends that no eye could see.
        if part < 3 {
            return;
        }
        let added: [u16; 16] =
            std::array::from_fn(|byte| u16::from(color.to_ne_bytes()[byte % 4]) * part);
        for (.., row) in self.rows(area) {
            // It is `blend` by bytes, which any x86 multiplies eight at a time.
            let (fours, rest) = row.as_chunks_mut::<4>();
            for bytes in bytemuck::cast_slice_mut::<_, [u8; 16]>(fours) {
                *bytes = std::array::from_fn(|at| {
                    ((u16::from(bytes[at]) * (256 - part) + added[at]) >> 8) as u8
                });
            }
            rest.iter_mut().for_each(|it| *it = blend(*it, color, part.into()));
        }
    }

    /// The edge of `area`, `thickness` pixels wide.
    pub(crate) fn outline(&mut self, area: Area, thickness: i32, color: u32) {
        self.fill(Area { height: thickness, ..area }, color);
        self.fill(Area { y: area.bottom() - thickness, height: thickness, ..area }, color);
        self.fill(Area { width: thickness, ..area }, color);
        self.fill(Area { x: area.right() - thickness, width: thickness, ..area }, color);
    }

    /// A rectangle with round corners; with a radius of half its side, a disc.
    pub(crate) fn round(&mut self, area: Area, radius: i32, color: u32, alpha: f32) {
        let radius = radius.min(area.width / 2).min(area.height / 2).max(0);
        let middle = Area { y: area.y + radius, height: area.height - 2 * radius, ..area };
        let cap = |y| Area::new(area.x + radius, y, area.width - 2 * radius, radius);
        for part in [middle, cap(area.y), cap(middle.bottom())] {
            if alpha >= 1.0 { self.fill(part, color) } else { self.tint(part, color, alpha) }
        }
        for (is_left, is_top) in [(true, true), (false, true), (true, false), (false, false)] {
            let x = if is_left { area.x } else { area.right() - radius };
            let y = if is_top { area.y } else { middle.bottom() };
            let from_centre = |at: usize, is_first| {
                if is_first { radius as f32 - at as f32 - 0.5 } else { at as f32 + 0.5 }
            };
            for (left, down, row) in self.rows(Area::new(x, y, radius, radius)) {
                for (across, pixel) in (left..).zip(row) {
                    let distance = (from_centre(across, is_left).powi(2)
                        + from_centre(down, is_top).powi(2))
                    .sqrt();
                    *pixel = mix(*pixel, color, (radius as f32 + 0.5 - distance).min(1.0) * alpha);
                }
            }
        }
    }

    /// A line with round ends, between the middles of two pixels.
    pub(crate) fn stroke(
        &mut self,
        [from, to]: [(f32, f32); 2],
        width: f32,
        color: u32,
        alpha: f32,
    ) {
        let (reach, (dx, dy)) = (width / 2.0 + 0.5, (to.0 - from.0, to.1 - from.1));
        let (left, top) = ((from.0.min(to.0) - reach) as i32, (from.1.min(to.1) - reach) as i32);
        let size = |length: f32| (length.abs() + 2.0 * reach) as i32 + 2;
        let per_length = (dx * dx + dy * dy).max(0.001).recip();
        for (skipped, down, row) in self.rows(Area::new(left, top, size(dx), size(dy))) {
            let y = (top + down as i32) as f32 - from.1;
            for (across, pixel) in (left + skipped as i32..).zip(row) {
                let x = across as f32 - from.0;
                let along = ((x * dx + y * dy) * per_length).clamp(0.0, 1.0);
                let distance = (x - along * dx).powi(2) + (y - along * dy).powi(2);
                if distance < reach * reach {
                    *pixel = mix(*pixel, color, (reach - distance.sqrt()).min(1.0) * alpha);
                }
            }
        }
    }

    pub(crate) fn sprite(&mut self, x: i32, y: i32, sprite: &Sprite) {
        for (left, down, row) in
            self.rows(Area::new(x, y, sprite.width as i32, sprite.height() as i32))
        {
            let source = &sprite.pixels[down * sprite.width + left..][..row.len()];
            let [start, solid, edge, end] =
                sprite.spans[down].map(|x| x.saturating_sub(left).min(row.len()));
            for (under, over) in row[solid..edge].iter_mut().zip(&source[solid..edge]) {
                *under = over & 0xffffff;
            }
            for part in [start..solid, edge..end] {
                for (under, over) in row[part.clone()].iter_mut().zip(&source[part]) {
                    *under = blend(*under, 0, (over >> 24) + (over >> 31)) + (over & 0xffffff);
                }
            }
        }
    }

    /// `color` through a mask of `area`'s size.
    pub(crate) fn stencil(&mut self, area: Area, mask: &[u8], color: u32) {
        for (left, down, row) in self.rows(area) {
            for (pixel, &cover) in row.iter_mut().zip(&mask[down * area.width as usize + left..]) {
                *pixel = blend(*pixel, color, u32::from(cover) + u32::from(cover >> 7));
            }
        }
    }
}

//! A small picture that is drawn once and copied often.

use tiny_skia::Pixmap;

/// Rows of `0xAARRGGBB`, with the colour already multiplied by the alpha.
#[derive(Clone, Debug)]
pub(crate) struct Sprite {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<u32>,
    /// Where each row starts, becomes opaque, stops being opaque, and ends. Only the edges blend.
    pub(crate) spans: Vec<[usize; 4]>,
}

impl Sprite {
    fn new(width: usize, pixels: Vec<u32>) -> Self {
        let span = |row: &[u32]| {
            let start = row.iter().position(|pixel| pixel >> 24 > 0).unwrap_or(width);
            let end = row.iter().rposition(|pixel| pixel >> 24 > 0).map_or(width, |last| last + 1);
            let solid = row.iter().position(|pixel| pixel >> 24 == 255).unwrap_or(end);
            [
                start,
                solid,
                solid + row[solid..].iter().take_while(|&pixel| pixel >> 24 == 255).count(),
                end,
            ]
        };
        Self { width, spans: pixels.chunks(width).map(span).collect(), pixels }
    }

    /// Asks `shade` for the colour and opacity at the middle of each pixel.
    pub(crate) fn shaded(width: i32, height: i32, shade: impl Fn(f32, f32) -> (u32, f32)) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let pixel = |index: i32| {
            let (color, alpha) = shade((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
            ((alpha.clamp(0.0, 1.0) * 255.0).round() as u32) << 24
                | crate::theme::mix(0, color, alpha)
        };
        Self::new(width as usize, (0..width * height).map(pixel).collect())
    }

    pub(crate) fn of(pixmap: &Pixmap) -> Self {
        let pixel = |it: &tiny_skia::PremultipliedColorU8| {
            u32::from_be_bytes([it.alpha(), it.red(), it.green(), it.blue()])
        };
        Self::new(pixmap.width() as usize, pixmap.pixels().iter().map(pixel).collect())
    }

    pub(crate) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub(crate) fn on_black(&self) -> Self {
        Self::new(self.width, self.pixels.iter().map(|pixel| pixel | 255 << 24).collect())
    }

    pub(crate) fn greyed(&self) -> Self {
        let grey = |pixel: &u32| {
            let [alpha, red, green, blue] = pixel.to_be_bytes().map(u32::from);
            alpha << 24 | ((2 * red + 5 * green + blue) / 10 * 0x010101)
        };
        Self::new(self.width, self.pixels.iter().map(grey).collect())
    }

    /// The part from `corner` of `size`, at another size. Each pixel is the average of the area
    /// that it covers, which keeps pixel art crisp when it grows and smooth when it shrinks.
    pub(crate) fn scaled(&self, corner: (f32, f32), size: (f32, f32), to: (i32, i32)) -> Self {
        let spans = |start: f32, length: f32, count: i32, limit: usize| -> Vec<Vec<(usize, f32)>> {
            let step = length / count as f32;
            let span = |index: i32| {
                let (from, to) = (start + index as f32 * step, start + (index + 1) as f32 * step);
                let share = move |at: usize| (to.min(at as f32 + 1.0) - from.max(at as f32)) / step;
                (from as usize..to.ceil() as usize)
                    .map(move |at| (at.min(limit - 1), share(at)))
                    .collect()
            };
            (0..count.max(1)).map(span).collect()
        };
        let columns = spans(corner.0, size.0, to.0, self.width);
        let mut pixels = Vec::new();
        for rows in spans(corner.1, size.1, to.1, self.height()) {
            pixels.extend(columns.iter().map(|columns| {
                let mut sum = [0.5; 4];
                for (&(y, down), &(x, across)) in
                    rows.iter().flat_map(|row| columns.iter().map(move |it| (row, it)))
                {
                    let parts = self.pixels[y * self.width + x].to_be_bytes();
                    sum = std::array::from_fn(|part| {
                        sum[part] + f32::from(parts[part]) * down * across
                    });
                }
                u32::from_be_bytes(sum.map(|part| part as u8))
            }));
        }
        Self::new(columns.len(), pixels)
    }
}

//! A game as a PNG, an SVG or a GIF.

mod gif;
mod svg;

use banmen_app::view::View;
use tiny_skia::{IntSize, Pixmap};

pub use self::gif::gif;
pub use svg::svg;

use crate::Painter;

/// `view` as a PNG file of this size.
pub fn png(painter: &mut Painter, view: &View, (width, height): (u32, u32)) -> Vec<u8> {
    let size = (width.max(1), height.max(1));
    let pixmap = IntSize::from_wh(size.0, size.1)
        .and_then(|it| Pixmap::from_vec(rgba(&painted(painter, view, size)), it));
    pixmap.and_then(|pixmap| pixmap.encode_png().ok()).expect("a painted picture can be encoded")
}

fn painted(painter: &mut Painter, view: &View, (width, height): (u32, u32)) -> Vec<u32> {
    let mut pixels = vec![0; width as usize * height as usize];
    painter.paint(view, &mut pixels, width as usize);
    pixels
}

fn rgba(pixels: &[u32]) -> Vec<u8> {
    pixels.iter().flat_map(|pixel| (pixel << 8 | 255).to_be_bytes()).collect()
}

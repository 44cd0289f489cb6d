//! A user's own tiles and background.

use banmen_blocks::{Piece, Tile};
use tiny_skia::Pixmap;

use crate::sprite::Sprite;

/// The pieces in the order of their tiles.
const ORDER: [Piece; 7] = [Piece::Z, Piece::L, Piece::S, Piece::J, Piece::O, Piece::I, Piece::T];
/// The most pixels that a picture may have.
const LARGEST: u64 = 32 << 20;

/// Seven tiles and a picture behind them.
#[derive(Clone, Debug)]
pub struct Skin {
    tiles: Sprite,
    back: Sprite,
}

/// Why two files are no skin.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SkinError {
    #[error("{file} is not a PNG picture that can be read: {cause}")]
    Unreadable { file: &'static str, cause: String },
    #[error(
        "blocks.png is {width}x{height}, but it must be seven square tiles in a row, such as \
         {}x{height}; the original size is 140x20", 7 * height
    )]
    Tiles { width: usize, height: usize },
    #[error(
        "back.png is {width}x{height}, but it must be ten tiles wide and twenty high: {}x{}, or \
         any size of that shape", 10 * tile, 20 * tile
    )]
    Back { width: usize, height: usize, tile: usize },
}

impl Skin {
    /// Reads the bytes of `blocks.png` and `back.png`.
    pub fn from_pngs(blocks: &[u8], back: &[u8]) -> Result<Self, SkinError> {
        let tiles = decode("blocks.png", blocks)?;
        let tile = tiles.height();
        if tiles.width != 7 * tile {
            return Err(SkinError::Tiles { width: tiles.width, height: tile });
        }
        match decode("back.png", back)? {
            back if back.height().abs_diff(2 * back.width) <= 1 => {
                Ok(Self { tiles, back: back.on_black() })
            }
            back => Err(SkinError::Back { width: back.width, height: back.height(), tile }),
        }
    }

    pub(crate) fn tile(&self, tile: Tile, size: i32) -> Sprite {
        let side = self.tiles.height() as f32;
        let index = ORDER.iter().position(|&piece| Tile::Piece(piece) == tile);
        let sprite =
            self.tiles.scaled((index.unwrap_or(0) as f32 * side, 0.0), (side, side), (size, size));
        if index.is_some() { sprite } else { sprite.greyed() }
    }

    /// The picture, cropped at its middle to the shape of the well.
    pub(crate) fn back(&self, width: i32, height: i32) -> Sprite {
        let whole = (self.back.width as f32, self.back.height() as f32);
        let zoom = (whole.0 / width as f32).min(whole.1 / height as f32);
        let part = (width as f32 * zoom, height as f32 * zoom);
        self.back.scaled(
            ((whole.0 - part.0) / 2.0, (whole.1 - part.1) / 2.0),
            part,
            (width, height),
        )
    }
}

fn decode(file: &'static str, bytes: &[u8]) -> Result<Sprite, SkinError> {
    let side = |at: usize| {
        bytes
            .get(at..at + 4)
            .map_or(0, |it| it.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
    };
    let pixmap = if bytes.starts_with(b"\x89PNG") && side(16) * side(20) > LARGEST {
        Err(format!("it has more than {} million pixels", LARGEST >> 20))
    } else {
        Pixmap::decode_png(bytes).map_err(|error| error.to_string())
    };
    pixmap.map(|pixmap| Sprite::of(&pixmap)).map_err(|cause| SkinError::Unreadable { file, cause })
}

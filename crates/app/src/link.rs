//! A game inside a web address. It stands after the `#`, which a browser sends to no server.
//!
//! ```
//! use banmen_app::{Opener, link};
//!
//! let game: banmen_go::Game = "board_size 9\nplay E5".parse()?;
//! let address = format!("https://example.org/banmen/{}", link::fragment(&game.clone().into())?);
//! let opened = Opener::default().open("link", address.as_bytes())?;
//! assert_eq!(opened.game.to_sheet(), game.to_sheet());
//! # Ok::<(), banmen_sheet::Error>(())
//! ```

use std::borrow::Cow;

use banmen_language::msg;
use banmen_sheet::{Error, limits};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::{deflate, inflate};

use crate::Game;

const MARK: &str = "#sheet=";

/// What to put after a page's address: the mark, and the game's sheet in zlib and base64url.
pub fn fragment(game: &Game) -> Result<String, Error> {
    let sheet = game.to_sheet();
    let packed = || URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(sheet.as_bytes(), 9));
    let packed = (sheet.len() <= limits::LINKED_SHEET_BYTES).then(packed);
    let packed = packed.filter(|it| it.len() <= limits::LINK_BYTES);
    packed.map(|it| format!("{MARK}{it}")).ok_or_else(|| Error::new(msg!("too-large-to-link")))
}

/// Whether `text` is such an address, or its fragment alone.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    !text.contains(char::is_whitespace) && unescaped(text).contains(MARK)
}

fn unescaped(link: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(link).decode_utf8_lossy()
}

pub(crate) fn sheet_in(link: &str) -> Result<String, Error> {
    let damaged = || Error::new(msg!("link-damaged")).help(msg!("link-damaged-help"));
    let (most, sheet) = (limits::LINK_BYTES >> 10, limits::LINKED_SHEET_BYTES >> 20);
    let too_large = || Error::new(msg!("link-too-large", most = most, sheet = sheet));
    // A link is often copied with the sign after it, and a chat program may add a query.
    let (link, is_packed) =
        (unescaped(link), |c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    let packed = link
        .split_once(MARK)
        .and_then(|it| it.1.split(|c| !is_packed(c)).next())
        .unwrap_or_default();
    if packed.len() > limits::LINK_BYTES {
        return Err(too_large());
    }
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    match inflate::decompress_to_vec_zlib_with_limit(&bytes, limits::LINKED_SHEET_BYTES) {
        Ok(sheet) => String::from_utf8(sheet).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

//! A room's link, to be read or photographed.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light squares around a QR code.
const MARGIN: i32 = 2;

/// A link, and the same as a QR code.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Invitation {
    /// The link.
    pub link: String,
    /// Whether each square is dark, row by row, margin included.
    pub code: Vec<Vec<bool>>,
}

impl Invitation {
    pub(crate) fn to(link: &str) -> Self {
        let rows = |code: QrCode| {
            let side = || -MARGIN..code.size() + MARGIN;
            side().map(|y| side().map(|x| code.get_module(x, y)).collect()).collect()
        };
        Self {
            link: link.to_owned(),
            code: QrCode::encode_text(link, QrCodeEcc::Low).map(rows).unwrap_or_default(),
        }
    }
}

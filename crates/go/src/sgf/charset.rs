//! From the bytes of an SGF file to text.
//!
//! This must come before any parsing: in Shift_JIS and GBK the second byte of a character can be
//! a backslash or a bracket.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes by the byte order mark, else the `CA` property, else by the look of the bytes.
pub(super) fn decode(bytes: &[u8]) -> String {
    let encoding = utf16(bytes).unwrap_or_else(|| match (declared(bytes), str::from_utf8(bytes)) {
        // An editor that saves a file as UTF-8 does not know to change `CA`. Text in a two-byte
        // charset can pass for UTF-8 by chance, but hardly ever for its three-byte characters.
        (Some(named), Ok(text)) if !named.is_single_byte() => {
            if text.chars().any(|c| c.len_utf8() > 2) { UTF_8 } else { named }
        }
        (_, Ok(_)) => UTF_8,
        (Some(named), Err(_)) if named != UTF_8 => named,
        (_, Err(_)) => guess(bytes),
    });
    encoding.decode(bytes).0.into_owned()
}

/// UTF-16 without a byte order mark shows in the zero beside each ASCII character.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_ca = |w: &[u8]| !w[0].is_ascii_alphabetic() && w[1..].eq_ignore_ascii_case(b"CA[");
    let value = &bytes[bytes.windows(4).position(is_ca)? + 4..];
    let label = value[..value.iter().position(|&byte| byte == b']')?].to_ascii_lowercase();
    match label.trim_ascii() {
        b"cp932" => Some(SHIFT_JIS),
        b"cp936" => Some(GBK),
        b"cp949" => Some(EUC_KR),
        b"cp950" => Some(BIG5),
        label => Encoding::for_label_no_replacement(label).map(Encoding::output_encoding),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    if good > 2 * bad {
        return UTF_8; // Servers cut names short in the middle of a character.
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let unaided = detector.guess(None, Utf8Detection::Deny);
    // A name or two is too little to go by, and passes for Cyrillic. Accented Latin letters come
    // one at a time, so longer runs of high bytes more likely hold Japanese.
    let has_runs = bytes.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    if unaided.is_single_byte() && has_runs && bad < 40 {
        return detector.guess(Some(b"jp"), Utf8Detection::Deny);
    }
    unaided
}

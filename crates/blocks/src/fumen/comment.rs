//! Comments are stored as JavaScript's `escape` writes them.

/// The most escaped characters that a comment can hold.
const LONGEST: usize = 4095;

/// `text` escaped, and cut between characters if it is too long.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        let before = escaped.len();
        for &mut unit in c.encode_utf16(&mut [0; 2]) {
            match unit {
                _ if c.is_ascii_alphanumeric() || "@*_+-./".contains(c) => escaped.push(c),
                ..0x100 => escaped += &format!("%{unit:02X}"),
                _ => escaped += &format!("%u{unit:04X}"),
            }
        }
        if escaped.len() > LONGEST {
            escaped.truncate(before);
            break;
        }
    }
    escaped
}

/// The text that the ASCII `escaped` stands for. A `%` that begins no escape stands for itself.
pub(super) fn unescape(mut escaped: &[u8]) -> String {
    let hex = |digits: &[u8]| {
        let add = |sum: u16, &digit: &u8| Some(sum << 4 | char::from(digit).to_digit(16)? as u16);
        digits.iter().try_fold(0, add)
    };
    let mut units = Vec::new();
    while let Some(&first) = escaped.first() {
        let read = match escaped {
            [b'%', b'u', digits @ ..] => digits.get(..4).and_then(hex).map(|unit| (unit, 6)),
            [b'%', digits @ ..] => digits.get(..2).and_then(hex).map(|unit| (unit, 3)),
            _ => None,
        };
        let (unit, length) = read.unwrap_or((first.into(), 1));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}

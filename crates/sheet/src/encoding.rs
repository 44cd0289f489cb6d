//! Bytes to text and back, remembering how the file was saved.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, limits};

/// How a file was saved. The default is that of new files: UTF-8, no byte-order mark, LF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flavour {
    encoding: &'static Encoding,
    bom: bool,
    newline: &'static str,
}

impl Default for Flavour {
    fn default() -> Self {
        Self { encoding: UTF_8, bom: false, newline: "\n" }
    }
}

/// Reads UTF-8, UTF-16, Shift_JIS, or the Windows-1252 that Notepad calls ANSI.
pub fn decode(bytes: &[u8]) -> Result<(String, Flavour), Error> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Error::new(format!("it is larger than {} MiB", limits::FILE_BYTES >> 20)));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Old editors end a file with Ctrl-Z, and a power cut can leave zeros there.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if damaged || text.contains('\0') {
        return Err(Error::new("it is not text in an encoding that Banmen reads")
            .help("save it as plain text in UTF-8"));
    }
    let newline = match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(end) if end.starts_with("\r\n") => "\r\n",
        Some(end) if end.starts_with('\r') => "\r",
        _ => "\n",
    };
    Ok((text.to_owned(), Flavour { encoding, bom: mark > 0, newline }))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => match SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) if looks_japanese(&text) => SHIFT_JIS,
            _ => WINDOWS_1252,
        },
    }
}

/// "Müller" is valid Shift_JIS too, but reads as one rare kanji in the middle of a Latin word.
fn looks_japanese(text: &str) -> bool {
    let chars: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    chars.windows(3).any(|near| {
        let in_a_word = near[0].is_ascii_alphabetic() || near[2].is_ascii_alphabetic();
        near[1] == '\u{3000}' || !near[1].is_ascii() && !in_a_word
    })
}

impl Flavour {
    /// `text`, whose lines end in LF, as a whole file of this flavour. Text that the file's
    /// encoding cannot hold turns the file into UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.bom { "\u{feff}" } else { "" };
        self.encode_more(&format!("{mark}{text}"))
            .unwrap_or_else(|| text.replace('\n', self.newline).into_bytes())
    }

    /// `text` as bytes to append to a file of this flavour, if its encoding can hold them.
    pub fn encode_more(self, text: &str) -> Option<Vec<u8>> {
        let text = text.replace('\n', self.newline);
        if self.encoding == UTF_16LE {
            Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
        } else if self.encoding == UTF_16BE {
            Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
        } else {
            let (bytes, _, lossy) = self.encoding.encode(&text);
            (!lossy).then(|| bytes.into_owned())
        }
    }
}

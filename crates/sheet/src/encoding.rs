//! Bytes to text and back, remembering how the file was saved. Every reader decodes here.

use std::fmt;
use std::str::FromStr;

use banmen_language::{Message, msg};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

use crate::text::shorten;
use crate::{Error, limits};

/// A text encoding, such as Shift_JIS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset(&'static Encoding);

/// Reads the names that the web knows, and those of the East Asian code pages.
impl FromStr for Charset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = match name.trim().to_ascii_lowercase().as_str() {
            "cp932" => Some(SHIFT_JIS),
            "cp936" => Some(GBK),
            "cp949" => Some(EUC_KR),
            "cp950" => Some(BIG5),
            "latin-1" => Some(WINDOWS_1252),
            label => Encoding::for_label_no_replacement(label.as_bytes()),
        };
        known.map(Self).ok_or_else(|| {
            Error::new(msg!("no-such-encoding", name = shorten(name, 40)))
                .help(msg!("try-encodings"))
        })
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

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

/// What is known of a file's encoding before its bytes are looked at.
///
/// ```
/// use banmen_sheet::Decoder;
///
/// let name = b"PB[Jo\xe3o Concei\xe7\xe3o]";
/// let guessed = Decoder::declaring(None).decode(name)?;
/// assert_eq!(guessed.text, "PB[João Conceição]");
/// assert!(guessed.note().unwrap().to_string().contains("windows-1252"));
/// # Ok::<(), banmen_sheet::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Decoder {
    is_sheet: bool,
    declared: Option<&'static Encoding>,
    chosen: Option<&'static Encoding>,
}

/// A file as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decoded {
    /// The text, with its own line ends.
    pub text: String,
    /// How to save it as it came.
    pub flavour: Flavour,
    /// The encoding, if it had to be guessed.
    pub guess: Option<Charset>,
    /// Whether some bytes meant nothing in the encoding, and stand as `�`.
    pub is_damaged: bool,
}

/// Reads a sheet: UTF-8, UTF-16, Shift_JIS, or the Windows-1252 that Notepad calls ANSI.
pub fn decode(bytes: &[u8]) -> Result<(String, Flavour), Error> {
    Decoder::SHEET.decode(bytes).map(|decoded| (decoded.text, decoded.flavour))
}

impl Decoder {
    /// For a sheet. One that is not text throughout is refused.
    pub const SHEET: Self = Self { is_sheet: true, declared: None, chosen: None };

    /// For another program's file, which may have declared its encoding.
    pub fn declaring(declared: Option<Charset>) -> Self {
        // A declaration that could be read as ASCII does not stand in UTF-16.
        let declared = declared.map(|charset| charset.0.output_encoding());
        Self { is_sheet: false, declared, chosen: None }
    }

    /// Puts the user's choice, if there is one, in place of a declaration or a guess.
    #[must_use]
    pub fn overruled(self, chosen: Option<Charset>) -> Self {
        Self { chosen: chosen.map(|charset| charset.0), ..self }
    }

    /// Whether a stream that begins with `start` can be cut into lines at its LF bytes.
    pub fn has_byte_lines(self, start: &[u8]) -> bool {
        self.stated(start).is_none_or(|(encoding, _)| encoding.is_ascii_compatible())
    }

    /// A byte-order mark decides; else valid UTF-8 or a named encoding; else a guess.
    pub fn decode(self, bytes: &[u8]) -> Result<Decoded, Error> {
        if bytes.len() > limits::FILE_BYTES {
            return Err(Error::new(msg!("file-too-large", most = limits::FILE_BYTES >> 20)));
        }
        let stated = self.stated(bytes);
        let (encoding, mark) = stated.unwrap_or_else(|| (self.guess(bytes), 0));
        let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
        // Old editors end a file with Ctrl-Z, and a power cut can leave zeros there.
        let text = text.trim_end_matches(['\u{1a}', '\0']);
        if self.is_sheet && (is_damaged || text.contains('\0')) {
            return Err(Error::new(msg!("not-text")).help(msg!("save-as-utf-8")));
        }
        let newline = match text.find(['\r', '\n']).map(|at| &text[at..]) {
            Some(end) if end.starts_with("\r\n") => "\r\n",
            Some(end) if end.starts_with('\r') => "\r",
            _ => "\n",
        };
        Ok(Decoded {
            text: text.to_owned(),
            flavour: Flavour { encoding, bom: mark > 0, newline },
            guess: stated.is_none().then_some(Charset(encoding)),
            is_damaged,
        })
    }

    /// The encoding and the length of its mark, where no guess is needed.
    fn stated(self, bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
        if let Some(marked) = Encoding::for_bom(bytes) {
            return Some(marked);
        }
        let named = self.chosen.or(self.declared.filter(|&declared| declared != UTF_8));
        let encoding = match (bytes, str::from_utf8(bytes), named) {
            (_, _, Some(named)) if named == UTF_16LE || named == UTF_16BE => named,
            ([1..=255, 0, 1..=255, 0, ..], ..) => UTF_16LE,
            ([0, 1..=255, 0, 1..=255, ..], ..) => UTF_16BE,
            // An editor that saves as UTF-8 leaves the declaration as it was. Text in a two-byte
            // encoding can pass for UTF-8 by chance, but hardly ever for its three-byte characters.
            (_, Ok(text), Some(named))
                if !named.is_single_byte() && text.chars().all(|c| c.len_utf8() < 3) =>
            {
                named
            }
            (_, Ok(_), _) => UTF_8,
            (_, Err(_), named) => named?,
        };
        Some((encoding, 0))
    }

    fn guess(self, bytes: &[u8]) -> &'static Encoding {
        if self.is_sheet {
            // Sheets are saved in the encoding that they came in, so this choice cannot change.
            return match SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes) {
                Some(text) if looks_japanese(&text) => SHIFT_JIS,
                _ => WINDOWS_1252,
            };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    }
}

impl Decoded {
    /// What the user should know: that the encoding is a guess, or does not fit every byte.
    pub fn note(&self) -> Option<Message> {
        let name = self.flavour.encoding.name();
        let doubt = match self.guess {
            _ if self.is_damaged => msg!("encoding-damaged", name = name),
            Some(_) => msg!("encoding-guessed", name = name),
            None => return None,
        };
        Some(msg!("encoding-note", doubt = doubt))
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

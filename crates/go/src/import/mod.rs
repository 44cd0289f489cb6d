//! Other programs' files: telling what one is, and reading it.
//!
//! Each reader but SGF's own fills a [`Record`], which is then read as SGF.

mod gib;
mod ngf;
mod record;
mod senseis;
mod showboard;
mod turn;
mod ugf;

use banmen_language::{Message, msg};
use banmen_sheet::text::{lines, unquoted};
use banmen_sheet::{Charset, Decoded, Decoder, Error, Place, limits};

pub use turn::turn_named_in;

use crate::{Game, sgf};
use record::Record;

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: usize = 64 << 10;

/// A notation for Go that is not a sheet.
///
/// ```
/// use banmen_go::Format;
///
/// let text = b"$$W\n$$ +-------+\n$$ | X . . |\n$$ | . . . |\n$$ | . . O |\n$$ +-------+";
/// let format = Format::of(text).unwrap();
/// assert_eq!(format.read("post", text, 1, None)?.game.to_fen(), "fen x2/3/2o w\n");
/// # Ok::<(), banmen_sheet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, and the only one of these that Banmen writes.
    Sgf,
    /// Tygem's records.
    Gib,
    /// WBaduk's and Cyberoro's.
    Ngf,
    /// Pandanet's, and its reviews.
    Ugf,
    /// The `$$` diagrams of Sensei's Library.
    Senseis,
    /// What an engine prints for GTP's `showboard`.
    Showboard,
}

/// One game of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The game, standing at the end of its main line.
    pub game: Game,
    /// Faults that did not stop the reading, such as an illegal move. Each is safe to show.
    pub warnings: Vec<String>,
    /// The same, in any language.
    pub notes: Vec<Message>,
    /// How many games or diagrams the file holds.
    pub games: usize,
    /// Whether Banmen wrote this game.
    pub is_ours: bool,
    /// Whether the file has bytes that are no text, and that writing it back would lose.
    pub is_damaged: bool,
}

/// Whether `bytes` are an SGF file rather than a sheet.
pub fn is_sgf(bytes: &[u8]) -> bool {
    Format::of(bytes) == Some(Format::Sgf)
}

impl Game {
    /// Reads the first game of an SGF file in any encoding. Errors call it `source`.
    pub fn from_sgf(source: &str, bytes: &[u8]) -> Result<Imported, Error> {
        Format::Sgf.read(source, bytes, 1, None)
    }
}

impl Format {
    /// The format of a file, by what it holds. A sheet has none.
    pub fn of(bytes: &[u8]) -> Option<Format> {
        let head = &bytes[..bytes.len().min(HEAD_BYTES)];
        let text = Decoder::declaring(sgf::declared_charset(head)).decode(head).ok()?.text;
        let lines: Vec<&str> = lines(&text).map(unquoted).collect();
        match () {
            () if gib::is_in(&lines) => Some(Format::Gib),
            () if ugf::is_in(&lines) => Some(Format::Ugf),
            () if sgf::is_in(&text) => Some(Format::Sgf),
            () if ngf::is_in(&lines) => Some(Format::Ngf),
            () if senseis::is_in(&lines) => Some(Format::Senseis),
            () => showboard::is_in(&lines).then_some(Format::Showboard),
        }
    }

    /// `SGF` or `Tygem GIB`, for sentences.
    pub fn title(self) -> Message {
        match self {
            Format::Sgf => "SGF".into(),
            Format::Gib => "Tygem GIB".into(),
            Format::Ngf => "WBaduk NGF".into(),
            Format::Ugf => "Pandanet UGF".into(),
            Format::Senseis => msg!("format-senseis"),
            Format::Showboard => msg!("format-showboard"),
        }
    }

    /// The file as text. `charset` overrules its own declaration, and any guess.
    pub fn decoder(self, bytes: &[u8], charset: Option<Charset>) -> Decoder {
        let declared = match self {
            Format::Sgf => sgf::declared_charset(bytes),
            Format::Ugf => ugf::declared_charset(bytes),
            _ => None,
        };
        Decoder::declaring(declared).overruled(charset)
    }

    /// Reads game or diagram `page`, from 1. Errors call the file `source`.
    pub fn read(
        self,
        source: &str,
        bytes: &[u8],
        page: usize,
        charset: Option<Charset>,
    ) -> Result<Imported, Error> {
        let name = |error: Error| match error.place() {
            Some(_) => error,
            None => error.at(Place::new(source, 0, "")),
        };
        let is_cut = self == Format::Sgf && charset.is_none() && bytes.len() <= limits::FILE_BYTES;
        let parts = if is_cut { sgf::parts_by_encoding(bytes) } else { vec![bytes] };
        let decoded = parts.into_iter().map(|part| self.decoder(part, charset).decode(part));
        let decoded: Vec<Decoded> = decoded.collect::<Result<_, _>>().map_err(name)?;
        let whole: String = decoded.iter().map(|part| part.text.as_str()).collect();
        let text = Text { source, text: &whole };
        let mut imported = match self {
            Format::Sgf => sgf::read(source, text.text, page),
            _ if text.lines().nth(limits::MOVES).is_some() => {
                Err(Error::new(msg!("record-too-long", most = limits::MOVES)))
            }
            Format::Senseis => senseis::read(text, page).and_then(Record::into_game),
            Format::Showboard => showboard::read(text, page).and_then(Record::into_game),
            _ if page != 1 => Err(no_page(page, 1)),
            Format::Gib => gib::read(text).and_then(Record::into_game),
            Format::Ngf => ngf::read(text).and_then(Record::into_game),
            Format::Ugf => ugf::read(text).and_then(Record::into_game),
        }
        .map_err(name)?;
        let games = imported.games;
        let others = (games > 1 && page == 1).then(|| msg!("first-of-games", games = games));
        imported
            .notes
            .splice(..0, decoded.iter().find_map(Decoded::note).into_iter().chain(others));
        let warnings = imported.notes.iter().map(Message::to_string).collect();
        Ok(Imported {
            warnings,
            is_damaged: decoded.iter().any(|part| part.is_damaged),
            ..imported
        })
    }
}

pub(crate) fn no_page(page: usize, pages: usize) -> Error {
    Error::new(msg!("no-such-page", page = page, pages = pages))
}

/// A file's text and its name.
#[derive(Clone, Copy)]
struct Text<'a> {
    source: &'a str,
    text: &'a str,
}

/// A line without its blanks and a mail's quoting.
#[derive(Clone, Copy)]
struct Line<'a> {
    source: &'a str,
    number: usize,
    text: &'a str,
}

impl<'a> Text<'a> {
    /// The lines that are not blank.
    fn lines(self) -> impl Iterator<Item = Line<'a>> {
        let line = move |(number, text)| Line { source: self.source, number, text: unquoted(text) };
        (1..).zip(lines(self.text)).map(line).filter(|line| !line.text.is_empty())
    }
}

impl Line<'_> {
    fn error(self, message: Message) -> Error {
        Place::new(self.source, self.number, self.text).error(message)
    }
}

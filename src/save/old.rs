//! What a file holds before it is written over.

use std::path::Path;

use anyhow::Result;
use banmen_app::{Game, Opener, link};
use banmen_blocks::finder::Field;
use banmen_blocks::fumen::Fumen;
use banmen_go::Format;
use banmen_language::{Message, msg};
use banmen_sheet::text::lines;
use banmen_sheet::{Charset, Decoded, Decoder, Sheet, split_log};

use crate::input;

pub(crate) struct OldFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) content: Content,
}

pub(crate) enum Content {
    /// There is no file, or a blank one.
    Nothing,
    /// A sheet, and its last game unless that is only comments.
    Sheet(Decoded, Option<Game>),
    Sgf {
        games: usize,
        is_ours: bool,
        is_damaged: bool,
    },
    /// One fumen. It `is_alone` if no other text stands with it.
    Fumen {
        fumen: Fumen,
        is_alone: bool,
    },
    /// A notation that Banmen reads and does not write, by name.
    Foreign(Message),
    /// It does not open as a game, for this reason.
    Other(Message),
}

impl OldFile {
    pub(crate) fn read(path: &Path, charset: Option<Charset>) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = if path.is_file() { input::read(path)?.1 } else { Vec::new() };
        let content = content(&name, &bytes, charset)
            .unwrap_or_else(|it| Content::Other(it.message().clone()));
        Ok(Self { name, bytes, content })
    }

    /// Whether it is a game that a person or another program wrote. A fumen does not say.
    pub(super) fn is_brought(&self) -> bool {
        let is_stamp = |line: &str| line.starts_with("format ");
        let is_fen = |text: &str| text.starts_with("fen ") && lines(text).count() == 1;
        match &self.content {
            Content::Nothing | Content::Fumen { .. } => false,
            Content::Sheet(Decoded { text, .. }, _) => {
                !(lines(text).any(is_stamp) || is_fen(text) || link::is_link(text))
            }
            Content::Sgf { is_ours, .. } => !is_ours,
            Content::Foreign(_) | Content::Other(_) => Format::of(&self.bytes).is_some(),
        }
    }

    /// Whether `bytes` are UTF-8, where it was in an encoding that no byte-order mark vouched for.
    pub(super) fn is_recoded_in(&self, bytes: &[u8]) -> bool {
        let is_marked = matches!(self.bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        !is_marked && str::from_utf8(&self.bytes).is_err() && str::from_utf8(bytes).is_ok()
    }
}

fn content(
    name: &str,
    bytes: &[u8],
    charset: Option<Charset>,
) -> Result<Content, banmen_sheet::Error> {
    match Format::of(bytes) {
        Some(Format::Sgf) => {
            // The game that is being played may be the second, and the first be damaged.
            let read = |page| Format::Sgf.read(name, bytes, page, charset);
            let file = read(1).or_else(|fault| read(2).map_err(|_| fault))?;
            return Ok(Content::Sgf {
                games: file.games,
                is_ours: file.is_ours,
                is_damaged: file.is_damaged,
            });
        }
        Some(format) => return Ok(Content::Foreign(format.title())),
        None if bytes.trim_ascii().is_empty() => return Ok(Content::Nothing),
        None => {}
    }
    let decoded = Decoder::SHEET.overruled(charset).decode(bytes)?;
    let text = &decoded.text;
    if Fumen::is_in(text) {
        return Ok(Content::Fumen {
            fumen: text.parse()?,
            is_alone: text.split_whitespace().count() == 1,
        });
    } else if Field::is_in(text) {
        return Ok(Content::Foreign(msg!("format-field")));
    } else if Sheet::parse(name, split_log(text).1).is_ok_and(|it| it.entries().is_empty()) {
        Sheet::parse(name, text)?;
        return Ok(Content::Sheet(decoded, None));
    }
    let opened = Opener { is_for_play: true, ..Opener::default() }.open_as(name, bytes, charset)?;
    Ok(Content::Sheet(decoded, Some(opened.game)))
}

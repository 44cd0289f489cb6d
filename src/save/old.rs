//! What a file holds before it is written over.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use banmen_app::{Game, Opener, link};
use banmen_blocks::finder::Field;
use banmen_blocks::fumen::Fumen;
use banmen_go::Format;
use banmen_language::{Message, msg};
use banmen_sheet::text::{lines, same};
use banmen_sheet::{Charset, Decoded, Decoder, Sheet, keep_comments, split_log};

use super::sheet::{game_words, is_command};
use crate::input;

/// How the lines of a sheet begin that someone has added to its moves.
const REMARKS: [&str; 5] = ["comment ", "mark ", "label ", "line ", "arrow "];

const STAMP: &[u8] = b"BANMEN[format ";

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
        /// The first of them that can be read.
        game: Game,
        games: usize,
        is_ours: bool,
        is_damaged: bool,
    },
    /// One fumen. It `is_alone` if no other text stands with it, but for the `address` of a link.
    Fumen { fumen: Fumen, address: String, is_alone: bool },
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

    /// Whether it is a game that a person or another program wrote. A lone fumen does not say.
    pub(super) fn is_brought(&self) -> bool {
        let is_stamp = |line: &str| line.starts_with("format ");
        let is_fen = |text: &str| text.starts_with("fen ") && lines(text).count() == 1;
        match &self.content {
            Content::Nothing | Content::Fumen { is_alone: true, .. } => false,
            Content::Sheet(Decoded { text, .. }, _) => {
                !(lines(text).any(is_stamp) || is_fen(text) || link::is_link(text))
            }
            Content::Sgf { is_ours, .. } => !is_ours,
            Content::Foreign(_) => true,
            Content::Fumen { .. } | Content::Other(_) => self.is_meant_as_a_game(),
        }
    }

    /// Whether it has the look of a record, a sheet or a list of fumens, though it may not open.
    /// Banmen's reports do not: they are markup or tables, or have lines that begin with capitals.
    fn is_meant_as_a_game(&self) -> bool {
        let text = Decoder::SHEET.decode(&self.bytes).map(|it| it.text).unwrap_or_default();
        let filled = || lines(&text).map(str::trim).filter(|line| !line.is_empty());
        let is_sheet_line = |line: &str| {
            let name = line.split([' ', '\t', '\u{3000}', '=', ':']).next().unwrap_or(line);
            !name.starts_with(char::is_uppercase) && game_words().any(|it| same(name, it.name))
        };
        let is_a_list = 2 * filled().filter(|line| Fumen::is_in(line)).count() >= filled().count();
        let is_plain = !text.is_empty() && !text.starts_with(['<', '{', '"']);
        Format::of(&self.bytes).is_some() || is_plain && (is_a_list || filled().any(is_sheet_line))
    }

    /// Whether it holds a game that no report could be: one of Go, a log, or one that was brought.
    pub(super) fn is_no_report(&self) -> bool {
        match &self.content {
            Content::Sgf { .. } | Content::Sheet(_, Some(Game::Go(_))) => true,
            Content::Sheet(it, Some(_)) => self.is_brought() || !split_log(&it.text).0.is_empty(),
            Content::Sheet(_, None) => false,
            _ => self.is_brought(),
        }
    }

    /// Whether it has a comment, a mark or a variation that `bytes` lack.
    pub(super) fn has_remarks_beyond(&self, bytes: &[u8]) -> bool {
        let own = self.content.remarks();
        !own.is_empty() && !content("", bytes, None).is_ok_and(|it| own.is_subset(&it.remarks()))
    }

    /// Whether it draws more than one board to start from. Only the last of them is its game's.
    pub(super) fn has_spare_boards(&self) -> bool {
        let Content::Sheet(decoded, _) = &self.content else { return false };
        let entries = Sheet::parse("", &decoded.text).unwrap_or_default().into_entries();
        let opening = entries.iter().take_while(|it| banmen_go::is_note(it) || !is_command(it));
        opening.filter(|it| it.diagram().is_some()).count() > 1
    }

    /// Whether `bytes` are UTF-8, where it was in an encoding that no byte-order mark vouched for.
    pub(super) fn is_recoded_in(&self, bytes: &[u8]) -> bool {
        let is_marked = matches!(self.bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        !is_marked && str::from_utf8(&self.bytes).is_err() && str::from_utf8(bytes).is_ok()
    }
}

impl Content {
    /// The lines that someone has written about the game, in it or around it.
    fn remarks(&self) -> HashSet<String> {
        let (text, game) = match self {
            Self::Sheet(decoded, Some(game)) => (split_log(&decoded.text).1, game),
            Self::Sgf { game, .. } => ("", game),
            _ => return HashSet::new(),
        };
        let sheet = game.to_sheet();
        let [written, ours] = [text, &sheet].map(|it| keep_comments(it, ""));
        let ours: HashSet<&str> = lines(&ours).collect();
        let around = lines(&written).filter(|line| !ours.contains(line));
        let is_remark = |line: &&str| {
            let is_variation = line.starts_with(' ') && line.trim_start().starts_with("play ");
            is_variation || REMARKS.iter().any(|it| line.trim_start().starts_with(it))
        };
        let within = lines(&sheet).filter(is_remark);
        around.chain(within).map(|line| line.trim().to_owned()).collect()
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
            // Only the game that was played has Banmen's stamp, wherever it is in a collection.
            let is_stamped = bytes.windows(STAMP.len()).any(|it| it == STAMP);
            return Ok(Content::Sgf {
                game: file.game.into(),
                games: file.games,
                is_ours: file.is_ours || file.games > 1 && is_stamped,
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
        let address = text.split_once("115@").and_then(|(it, _)| it.strip_suffix(['v', 'm', 'd']));
        return Ok(Content::Fumen {
            address: address.filter(|it| it.contains("://")).unwrap_or("").trim().to_owned(),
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

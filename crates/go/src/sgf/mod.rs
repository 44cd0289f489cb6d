//! Games as SGF files, read as real programs write them.
//!
//! Reading goes through `find.rs`, `syntax.rs`, `parse.rs` and `read.rs` in turn. Every property
//! but the stones stays in its node as the file spelled it, and the writer changes only those that
//! the game has come to differ from. What SGF has no property for, such as the second komi, is
//! kept as sheet lines in a private one, `BANMEN`.

mod collection;
mod find;
mod header;
mod parse;
mod read;
mod syntax;
mod value;
mod write;

use std::sync::Arc;

use banmen_language::msg;
use banmen_sheet::{Charset, Error, Place};

pub(crate) use collection::SourceFile;
pub(crate) use header::Header;
pub(crate) use read::read_node;
pub(crate) use syntax::{escape, unescape, write_property};
pub(crate) use value::{point_value, read_point, read_points};
pub(crate) use write::{set_property, write_position};

use crate::Imported;
use collection::Collection;
use syntax::Fault;

pub(crate) const PRIVATE: &str = "BANMEN";

/// Whether `text` is an SGF file, rather than something that quotes one.
pub(crate) fn is_in(text: &str) -> bool {
    find::first_game(&tidy(text)).is_some()
}

/// The encoding that the `CA` property names. It must be known before any parsing: in Shift_JIS
/// and GBK the second byte of a character can be a backslash or a bracket.
pub(crate) fn declared_charset(bytes: &[u8]) -> Option<Charset> {
    declarations(bytes).next().map(|(_, charset)| charset)
}

/// Each `CA` that names an encoding, and the byte at which it stands.
fn declarations(bytes: &[u8]) -> impl Iterator<Item = (usize, Charset)> {
    // An `n` before it is the end of Fox's spelled-out line break.
    let is_ca = |w: &[u8]| {
        (!w[0].is_ascii_alphabetic() || w[0] == b'n') && w[1..].eq_ignore_ascii_case(b"CA[")
    };
    bytes.windows(4).enumerate().filter(move |(_, it)| is_ca(it)).filter_map(|(at, _)| {
        let value = &bytes[at + 4..];
        let name = &value[..value.iter().take(40).position(|&byte| byte == b']')?];
        Some((at + 1, str::from_utf8(name).ok()?.parse().ok()?))
    })
}

/// A collection cut wherever a game declares another encoding than the one before, as in files
/// that were joined end to end. In no encoding is `(` or `;` the second byte of a character.
pub(crate) fn parts_by_encoding(bytes: &[u8]) -> Vec<&[u8]> {
    let (mut parts, mut start, mut last) = (Vec::new(), 0, None);
    for (at, charset) in declarations(bytes) {
        if let Some((before, _)) = last.replace((at, charset)).filter(|it| it.1 != charset)
            && let Some(opening) = bytes[before..at].windows(2).rposition(|it| it == b"(;")
        {
            parts.push(&bytes[start..before + opening]);
            start = before + opening;
        }
    }
    parts.push(&bytes[start..]);
    parts
}

/// Reads game `page`, from 1. Errors call the text `source`.
pub(crate) fn read(source: &str, text: &str, page: usize) -> Result<Imported, Error> {
    let text = tidy(text);
    let place = |fault| locate(source, &text, fault);
    let start = find::first_game(&text).or_else(|| find::next_game(&text));
    let start = start.ok_or(Fault::new(0, msg!("sgf-no-game")));
    let mut collection = Collection::new(&text, start.map_err(place)?);
    let start = collection.skip_to(page).map_err(|games| crate::import::no_page(page, games))?;
    let parsed = parse::parse(&text, start).map_err(place)?;
    let (file, games) = collection.around(parsed.end);
    let mut imported = read::read(parsed).map_err(place)?;
    (imported.game.file, imported.games) = (Some(Arc::new(file)), games);
    Ok(imported)
}

/// `text` with LF line ends, and without the `>` marks of a quoted mail.
fn tidy(text: &str) -> String {
    let is_lf_cr = text.contains("\n\r") && !text.contains("\r\n\r");
    let text = text.replace(if is_lf_cr { "\n\r" } else { "\r\n" }, "\n").replace('\r', "\n");
    let first = find::first_game(&text).and_then(|start| text[..start].rsplit('\n').next());
    match first.filter(|before| before.starts_with('>')) {
        Some(_) => {
            text.lines().flat_map(|line| [line.trim_start_matches(['>', ' ']), "\n"]).collect()
        }
        None => text,
    }
}

/// The error for `fault`, showing the stretch of its line that it is in.
fn locate(source: &str, text: &str, fault: Fault) -> Error {
    let (before, after) = text.split_at(fault.offset);
    let lead = before.rsplit('\n').next().unwrap_or_default();
    let lead = &lead[lead.floor_char_boundary(lead.len().saturating_sub(40))..];
    let culprit: String = after.chars().take_while(|&c| c != '\n').take(24).collect();
    let line = before.matches('\n').count() + 1;
    Place::new(source, line, &format!("{lead}{culprit}")).error(fault.message).underline(&culprit)
}

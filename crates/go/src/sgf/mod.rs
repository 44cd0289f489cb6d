//! Games as SGF files, read as real programs write them.
//!
//! Reading goes through `charset.rs`, `syntax.rs`, `parse.rs` and `read.rs` in turn. What SGF has
//! no property for, such as the second komi, is kept as sheet lines in a private one, `BANMEN`.

mod charset;
mod parse;
mod read;
mod syntax;
mod value;
mod write;

use banmen_sheet::{Error, Place, limits};

use crate::Game;
use syntax::Fault;

const PRIVATE: &str = "BANMEN";

/// The first game of an SGF file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The game, standing at the end of its main line.
    pub game: Game,
    /// Faults that did not stop the reading, such as an illegal move. Each is safe to show.
    pub warnings: Vec<String>,
}

/// Whether `bytes` are an SGF file rather than a sheet.
pub fn is_sgf(bytes: &[u8]) -> bool {
    let text = tidy(&charset::decode(&bytes[..bytes.len().min(8 << 10)]));
    syntax::find_game(&text).is_some_and(|start| {
        let before = text[..start].rsplit('\n').next().unwrap_or_default();
        // A sheet may quote SGF in a comment or a player's name.
        !before.contains('#') && !banmen_sheet::text::key(before.trim()).starts_with("player")
    })
}

impl Game {
    /// Reads the first game of an SGF file in any encoding. Errors call it `source`.
    pub fn from_sgf(source: &str, bytes: &[u8]) -> Result<Imported, Error> {
        if bytes.len() > limits::FILE_BYTES {
            let message = format!("it is larger than {} MiB", limits::FILE_BYTES >> 20);
            return Err(Place::new(source, 0, "").error(message));
        }
        let text = tidy(&charset::decode(bytes));
        parse::parse(&text).and_then(read::read).map_err(|fault| locate(source, &text, fault))
    }
}

/// `text` with LF line ends, and without the `>` marks of a quoted mail.
fn tidy(text: &str) -> String {
    let is_lf_cr = text.contains("\n\r") && !text.contains("\r\n\r");
    let text = text.replace(if is_lf_cr { "\n\r" } else { "\r\n" }, "\n").replace('\r', "\n");
    let first = syntax::find_game(&text).and_then(|start| text[..start].rsplit('\n').next());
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

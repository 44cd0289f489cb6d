//! Games as sheets.
//!
//! The lines before the first command may come in any order, and `setup.rs` gathers them. From
//! there on `apply.rs` carries out one line at a time, as it does for the console.

mod apply;
mod diagram;
mod setup;
mod study;
mod words;
mod write;
mod write_notes;

use std::str::FromStr;

use banmen_language::msg;
use banmen_sheet::{Error, Sheet};

pub use apply::Applied;
pub(crate) use apply::set_term;
pub use words::{WORDS, is_note};

use crate::Game;
use crate::tree::Ending;
use diagram::ShortRows;

impl Game {
    /// Reads a sheet. A later setting wins over an earlier one.
    pub fn from_sheet(sheet: &Sheet) -> Result<Game, Error> {
        read(sheet, ShortRows::Refuse)
    }

    /// The likeliest reading of a sheet whose diagram has lost its spaces: the one that the error
    /// of [`from_sheet`](Self::from_sheet) draws. `None` if the sheet has no such fault, or others.
    pub fn suggested_by(sheet: &Sheet) -> Option<Game> {
        read(sheet, ShortRows::Refuse).err().and_then(|_| read(sheet, ShortRows::Guess).ok())
    }
}

fn read(sheet: &Sheet, short_rows: ShortRows) -> Result<Game, Error> {
    let entries = sheet.entries();
    let first_command = entries.iter().position(words::is_command).unwrap_or(entries.len());
    let (opening, commands) = entries.split_at(first_command);
    let mut game = setup::start(opening, short_rows, !commands.is_empty())?;
    for note in opening.iter().filter(|entry| is_note(entry)) {
        game.apply(note)?;
    }
    for (index, entry) in commands.iter().enumerate() {
        // Marks that the next line replaces are only checked. Under a result they could void it.
        let is_replaced = commands.get(index + 1).is_some_and(|next| next.is("dead"));
        if entry.is("dead") && is_replaced && !matches!(game.ending(), Some(Ending::Recorded(_))) {
            game.named_stones(entry)?;
        } else {
            game.apply(entry)?;
        }
    }
    match commands
        .iter()
        .rfind(|it| it.is("variation"))
        .filter(|_| !game.open_variations.is_empty())
    {
        Some(open) => Err(open.place().error(msg!("variation-unclosed"))),
        None => Ok(game),
    }
}

/// Reads the text of a sheet.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game, Error> {
        Game::from_sheet(&Sheet::parse("sheet", text)?)
    }
}

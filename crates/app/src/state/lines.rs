//! From typed lines to commands.

use banmen_blocks::fumen::Fumen;
use banmen_language::msg;
use banmen_sheet::text::same;
use banmen_sheet::{Entry, Error, Sheet, limits, word};

use super::AppState;
use crate::command::{Command, Play};
use crate::view::Notice;
use crate::{Kind, link, words};

/// How many earlier lines are remembered.
const HISTORY: usize = 100;

#[derive(Default)]
pub(super) struct LineReader {
    /// The lines of a board that is still being typed, and the number of the first.
    rows: String,
    first_row: usize,
    history: Vec<String>,
}

/// Whether `line` is the `new` that begins another game.
pub(crate) fn is_new(line: &str) -> bool {
    same(line.split('#').next().unwrap_or("").trim(), "new")
}

impl AppState {
    /// The lines that have been typed on the screen, oldest first.
    pub(crate) fn history(&self) -> &[String] {
        &self.lines.history
    }

    /// Shows a line in the console as the user's own, and remembers it.
    pub(crate) fn echo(&mut self, line: &str) {
        let history = &mut self.lines.history;
        if !line.trim().is_empty() && history.last().is_none_or(|last| last != line) {
            history.push(line.to_owned());
            history.drain(..history.len().saturating_sub(HISTORY));
        }
        self.clear_notice();
        self.messages.add(&format!("> {line}"), &Notice { is_typed: true, ..Notice::default() });
    }

    /// Carries out a line that was typed on the screen. An empty one ends a board.
    pub(crate) fn type_line(&mut self, line: &str) {
        if let Some(kind) = self.kind().filter(|_| is_new(line)) {
            if let Err(error) = self.make_way() {
                return self.refuse(&error);
            }
            self.give_up();
            self.start_new(kind, Vec::new()).unwrap_or_else(|error| self.refuse(&error));
            return;
        }
        for entry in self.read_line("", 0, line) {
            self.run_entry(&entry).unwrap_or_else(|error| self.refuse(&error));
        }
    }

    /// The entries that `line` completes. The rows of a board wait for the line after them.
    pub(crate) fn read_line(&mut self, source: &str, number: usize, line: &str) -> Vec<Entry> {
        let is_header =
            line.split_whitespace().collect::<String>().to_uppercase().starts_with("AB");
        let LineReader { rows, first_row, .. } = &mut self.lines;
        let is_row = Sheet::is_board_line(line)
            || !rows.is_empty() && (is_header || line.trim_start().starts_with('#'));
        if is_row && rows.len() < limits::LINE_BYTES {
            *first_row = if rows.is_empty() { number } else { *first_row };
            *rows += &format!("{line}\n");
            return Vec::new();
        }
        let board = Sheet::parse_from(source, *first_row, &std::mem::take(rows));
        let is_loading = ["load", "open"].iter().any(|it| line.trim_start().starts_with(it));
        let line = match (Fumen::is_in(line)
            || link::is_link(line) && !line.trim().starts_with('#'))
            && !is_loading
        {
            true => Entry::flag("load", line.trim()).map(|entry| Sheet::from_iter([entry])),
            false => Sheet::parse_from(source, number, line),
        };
        let sheets = [board, line].map(|sheet| sheet.map_err(|error| self.refuse(&error)));
        sheets.into_iter().flatten().flat_map(Sheet::into_entries).collect()
    }

    pub(crate) fn run_entry(&mut self, entry: &Entry) -> Result<(), Error> {
        let command = Command::read(entry);
        let is_sheets = Kind::knows(entry) || matches!(command, Ok(Command::Line(_)));
        let redoes = self.study().is_some() && command == Ok(Play::Redo.into());
        if is_sheets && !redoes && !words::all(self.kind()).any(|word| entry.is(word.name)) {
            return Err(match Kind::of_line(entry) {
                Some(other) => entry
                    .error(msg!("word-is-for", name = entry.name(), game = other.title()))
                    .help(msg!("word-is-for-help", game = other.name())),
                None => word::unknown(entry, words::typed(self.kind())),
            });
        }
        // An error that has no line of its own is this line's.
        command.and_then(|command| self.run(command)).map_err(|error| match error.place() {
            Some(place) if !error.is_in_flag() && place.line() > 0 => error,
            _ => error.at(entry.place().clone()),
        })
    }
}

//! Lines joined into entries.

use std::sync::Arc;

use banmen_language::msg;

use crate::scan::{Line, scan, split_beside};
use crate::text::{fold, lines, nearest};
use crate::{Diagram, Entry, Error, FORMAT, Place, Row, Word, limits};

/// The entries of a sheet, in order. `format` and `new` have been acted on and are not among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    entries: Vec<Entry>,
}

impl Sheet {
    /// Reads `text`. Errors call it `source`.
    pub fn parse(source: &str, text: &str) -> Result<Self, Error> {
        Self::parse_from(source, 1, text)
    }

    /// Reads `text`, whose first line is line `first` of `source`.
    pub fn parse_from(source: &str, first: usize, text: &str) -> Result<Self, Error> {
        let source: Arc<str> = source.into();
        if lines(text).nth(limits::MOVES).is_some() {
            let message = msg!("too-many-lines", most = limits::MOVES);
            return Err(Place::new(source, 0, "").error(message));
        }
        let mut reader = Reader::default();
        for (index, line) in lines(text).enumerate() {
            let place = Place::new(Arc::clone(&source), first + index, line);
            if line.len() > limits::LINE_BYTES {
                let most = limits::LINE_BYTES >> 10;
                return Err(place.error(msg!("line-too-long", most = most)));
            }
            if let Line::Pair { name, value } = scan(split_beside(line).1).0 {
                reader.beside.push(Entry::at(place.clone(), name, &value)?);
            }
            reader.read(scan(line).0, place)?;
        }
        reader.close_board()?;
        Ok(Self { entries: reader.entries })
    }

    /// Whether `line` begins a board or could be a further line of one. A console holds such
    /// lines back until the board is whole.
    pub fn is_board_line(line: &str) -> bool {
        match scan(line).0 {
            Line::Pair { name, value } => value.is_empty() && crate::text::same(name, "board"),
            Line::Row { .. } | Line::OpenRow | Line::Ruler => true,
            Line::Blank | Line::Section | Line::Fence => false,
        }
    }

    /// The entries.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries, to rearrange.
    pub fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    /// The last entry called `name`.
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.is(name))
    }

    /// Removes and returns a title above the sheet, and the talk around a code fence or a quoted
    /// sheet. A line that begins with one of `words`, or with a slip for one, is never taken for that.
    pub fn remove_prose(&mut self, words: &[Word]) -> Vec<Entry> {
        let is_quoted = |entry: &Entry| entry.place().text().trim_start().starts_with('>');
        let is_in_a_mail = self.entries.iter().any(is_quoted);
        let is_prose = |entry: &Entry| {
            // Too many ordinary words are one slip from a name of three letters: Bob, Hey, Not.
            let names =
                words.iter().map(|word| word.name).filter(|it| it.len() > 3 || entry.is(it));
            (entry.maybe_prose || is_in_a_mail && !is_quoted(entry))
                && nearest(entry.name(), names).is_none()
        };
        if self.entries.iter().take(limits::PROSE_LINES).all(is_prose) {
            return Vec::new();
        }
        self.entries.extract_if(.., |entry| is_prose(entry)).take(limits::PROSE_LINES).collect()
    }
}

impl FromIterator<Entry> for Sheet {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Self { entries: entries.into_iter().collect() }
    }
}

#[derive(Default)]
struct Reader {
    entries: Vec<Entry>,
    /// The `board` whose rows are being read.
    board: Option<(Entry, Diagram)>,
    /// The lines beside its rows, which count as coming after it.
    beside: Vec<Entry>,
    fences: usize,
    fen_cells: usize,
    /// A line that is no title has been read.
    begun: bool,
}

impl Reader {
    fn read(&mut self, line: Line<'_>, place: Place) -> Result<(), Error> {
        match line {
            Line::Blank | Line::Section | Line::Ruler => Ok(()),
            Line::Fence => {
                if self.fences == 0 {
                    self.entries.iter_mut().for_each(|entry| entry.maybe_prose = true);
                }
                self.fences += 1;
                Ok(())
            }
            Line::OpenRow => Err(place.error(msg!("row-unclosed")).help(msg!("row-unclosed-help"))),
            Line::Row { label, cells } => {
                let (_, diagram) = match &mut self.board {
                    Some(board) => board,
                    none => {
                        none.insert((Entry::at(place.clone(), "board", "")?, Diagram::default()))
                    }
                };
                diagram.push(Row { label, cells, place })
            }
            Line::Pair { name, value } => self.read_pair(name, &value, place),
        }
    }

    fn read_pair(&mut self, name: &str, value: &str, place: Place) -> Result<(), Error> {
        let letters = || fold(&format!("{name} {value}")).chars().collect::<Vec<_>>();
        if self.board.as_mut().is_some_and(|(_, diagram)| diagram.take_header(&letters())) {
            return Ok(());
        }
        self.close_board()?;
        let mut entry = Entry::at(place, name, value)?;
        let rows = entry.diagram().into_iter().flat_map(|fen| &fen.rows);
        self.fen_cells += rows.map(|row| row.cells.len().max(16)).sum::<usize>();
        if self.fen_cells > limits::FEN_CELLS {
            let most = limits::FEN_CELLS >> 20;
            return Err(entry.error(msg!("fens-too-large", most = most)));
        }
        self.begun |= !looks_like_a_title(&entry);
        entry.maybe_prose = !self.begun || self.fences > 0 && self.fences.is_multiple_of(2);
        if entry.is("format") {
            return check_format(&entry);
        } else if entry.is("new") && value.is_empty() {
            self.entries.clear();
        } else if entry.is("board") {
            entry.bare().map_err(|error| error.help(msg!("board-size-help")))?;
            self.board = Some((entry, Diagram::default()));
        } else {
            self.entries.push(entry);
        }
        Ok(())
    }

    fn close_board(&mut self) -> Result<(), Error> {
        let Some((entry, mut diagram)) = self.board.take() else { return Ok(()) };
        if diagram.rows.is_empty() {
            return Err(entry.error(msg!("board-empty")).help(msg!("board-empty-help")));
        }
        diagram.close_up();
        self.begun = true;
        self.entries.push(Entry { diagram: Some(Box::new(diagram)), ..entry });
        self.entries.append(&mut self.beside);
        Ok(())
    }
}

/// A title begins with a capital or in another script, and has no `name=value` shape.
fn looks_like_a_title(entry: &Entry) -> bool {
    let name = fold(entry.name());
    !name.starts_with(|c: char| c.is_ascii_lowercase())
        && !name.contains('_')
        && !entry.place().text().contains('=')
        && entry.number().is_err()
}

fn check_format(entry: &Entry) -> Result<(), Error> {
    match entry.whole(1..=u32::MAX).map_err(|_| entry.needs(msg!("needs-version")))? {
        ..=FORMAT => Ok(()),
        newer => Err(entry
            .error(msg!("newer-format", newer = newer, format = FORMAT))
            .help(msg!("newer-format-help"))),
    }
}

//! What a typed line does.

use banmen_blocks::fumen::Fumen;
use banmen_sheet::text::same;
use banmen_sheet::{Entry, Error, Sheet, word};

use super::help::help;
use crate::desk::Desk;
use crate::session::Session;
use crate::words::{self, CONSOLE, PREFERENCES};
use crate::{Effect, Kind, Purpose, Source};

/// The block settings that a game cannot change once it has begun.
const FIXED: [&str; 9] =
    ["rule", "mode", "width", "height", "seed", "dealt", "combo", "back_to_back", "goal"];

/// Whether `line` is the `new` that begins another game.
pub(super) fn is_new(line: &str) -> bool {
    same(line.split('#').next().unwrap_or("").trim(), "new")
}

impl Desk {
    /// Carries out a line that was typed over a game.
    pub(crate) fn type_line(&mut self, line: &str) {
        if let Some(kind) = self.session.kind().filter(|_| is_new(line)) {
            self.give_up();
            return self.start_new(kind, &[]);
        }
        let entries = self.read_line("", 0, line);
        self.run_all(&entries);
    }

    /// Carries out a board that has been typed up to its last row.
    pub(crate) fn end_board(&mut self) {
        let entries = self.read_line("", 0, "");
        self.run_all(&entries);
    }

    /// The entries that `line` completes. The rows of a board wait for the line after them.
    pub(super) fn read_line(&mut self, source: &str, number: usize, line: &str) -> Vec<Entry> {
        let is_header =
            line.split_whitespace().collect::<String>().to_uppercase().starts_with("AB");
        let (rows, first) = &mut self.board_lines;
        let is_row = Sheet::is_board_line(line)
            || !rows.is_empty() && (is_header || line.trim_start().starts_with('#'));
        if is_row && rows.len() < banmen_sheet::limits::LINE_BYTES {
            *first = if rows.is_empty() { number } else { *first };
            *rows += &format!("{line}\n");
            return Vec::new();
        }
        let board = Sheet::parse_from(source, *first, &std::mem::take(rows));
        let line = match Fumen::is_in(line) && !line.trim_start().starts_with("load") {
            true => Entry::flag("load", line.trim()).map(|entry| Sheet::from_iter([entry])),
            false => Sheet::parse_from(source, number, line),
        };
        let sheets = [board, line].map(|sheet| sheet.map_err(|error| self.out.warn(error)));
        sheets.into_iter().flatten().flat_map(Sheet::into_entries).collect()
    }

    fn run_all(&mut self, entries: &[Entry]) {
        for entry in entries {
            if let Err(error) = self.run(entry) {
                self.out.warn(error);
            }
        }
    }

    pub(super) fn run(&mut self, entry: &Entry) -> Result<(), Error> {
        let kind = self.session.kind();
        if let Some(word) = words::find(CONSOLE, entry) {
            return self.run_command(word.name, entry);
        } else if words::find(PREFERENCES, entry).is_some() {
            return self.settings.apply(entry);
        } else if entry.is("engine") {
            return Err(entry
                .error("an engine cannot be defined here")
                .help("put this line in your settings, or use --engine"));
        } else if entry.is("game") {
            return self.choose_game(entry);
        } else if !words::all(kind).any(|word| entry.is(word.name)) {
            return Err(match Kind::of_line(entry) {
                Some(other) => entry
                    .error(format!("`{}` is for {}", entry.name(), other.title()))
                    .help(format!("`game {}` starts a game of that", other.name())),
                None => word::unknown(entry, words::all(kind)),
            });
        }
        match &mut self.session {
            Session::None => Err(no_game(entry)),
            Session::Go(session) => session.apply(entry, &mut self.out),
            Session::Blocks(session)
                if session.game.stats().pieces == 0 && FIXED.iter().any(|it| entry.is(it)) =>
            {
                let game = banmen_blocks::Game::from_entries(
                    session.game.setup().clone(),
                    std::slice::from_ref(entry),
                )?;
                self.give_up();
                self.take_over(game.into(), self.origin.clone());
                Ok(())
            }
            Session::Blocks(session) => {
                session.apply(entry, &mut self.out)?;
                self.settings.apply_preferences(std::slice::from_ref(entry))
            }
        }
    }

    fn choose_game(&mut self, entry: &Entry) -> Result<(), Error> {
        if let Some(kind) =
            Kind::of(std::slice::from_ref(entry))?.filter(|&it| Some(it) != self.session.kind())
        {
            self.start_new(kind, &[]);
        }
        Ok(())
    }

    fn run_command(&mut self, name: &str, entry: &Entry) -> Result<(), Error> {
        let file = || {
            Some(entry.text().into())
                .filter(|_| !entry.text().is_empty())
                .ok_or_else(|| entry.wants("a file's name"))
        };
        if !matches!(name, "help" | "save" | "load") {
            entry.bare()?;
        }
        let (kind, out) = (self.session.kind(), &mut self.out);
        match (name, &mut self.session) {
            ("quit", _) => self.quit(),
            ("help", _) => out.say(help(entry, kind, !out.is_line_console)?),
            ("load", _) => out.effects.push(Effect::Load(Source::File(file()?), Purpose::Play)),
            (_, Session::None) => return Err(no_game(entry)),
            ("save", session) => {
                let path = file()?;
                out.effects.extend(
                    session.game().map(|game| Effect::Save(path, game, self.origin.sheet.clone())),
                );
            }
            ("genmove", Session::Go(session)) => session.ask_for_move(out),
            ("genmove", Session::Blocks(session)) => session.ask_for_move(&self.settings.bot, out),
            ("score", Session::Go(session)) => session.ask_for_count(out),
            ("score", Session::Blocks(session)) => out.say(session.figures()),
            (_, Session::Go(session)) => out.print(session.game.diagram()),
            (_, Session::Blocks(session)) if out.is_line_console => out.print(session.picture()),
            (_, Session::Blocks(session)) => out.print(session.game.board().to_string()),
        }
        Ok(())
    }
}

fn no_game(entry: &Entry) -> Error {
    entry.error("there is no game yet").help("begin with `game go`, `game blocks` or `load FILE`")
}

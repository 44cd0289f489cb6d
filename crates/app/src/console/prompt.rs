//! `banmen console`: a game played line by line, whose output is a sheet of it.

use std::path::PathBuf;

use banmen_sheet::{Entry, Error, Sheet};

use super::commands::is_new;
use super::complete;
use crate::desk::Desk;
use crate::session::Session;
use crate::words::{self, CONSOLE, PREFERENCES};
use crate::{Effect, Host, Kind, Opened, Purpose, Reply, Settings};

/// The line console. Its host prints each [`Effect::Log`], and answers questions before it returns.
pub struct Prompt {
    desk: Desk,
    host: Box<dyn Host>,
    /// Whether a person types the lines, and so should see each setting take effect at once.
    is_person: bool,
    /// The settings of a game that has had no move. They may come in any order.
    opening: Option<Vec<Entry>>,
    lines: usize,
    has_faults: bool,
    has_quit: bool,
}

impl Prompt {
    /// A console with no game yet. A person's games draw their seeds from `person`; those of a
    /// pipe, which gives none, have seed 0 as a file's do.
    pub fn new(settings: Settings, person: Option<u64>, host: Box<dyn Host>) -> Self {
        let mut desk = Desk { settings, entropy: person, ..Desk::default() };
        desk.out.is_line_console = true;
        let (is_person, opening) = (person.is_some(), Some(Vec::new()));
        Self { desk, host, is_person, opening, lines: 0, has_faults: false, has_quit: false }
    }

    /// Plays on from a file. A computer whose turn it is moves now.
    pub fn open(&mut self, opened: Opened) {
        self.desk.begin(opened, Purpose::Play);
        self.settle(true);
    }

    /// Takes one line.
    pub fn line(&mut self, line: &str) {
        self.lines += 1;
        let (source, number) =
            if self.is_person { ("", 0) } else { ("standard input", self.lines) };
        for entry in self.desk.read_line(source, number, line) {
            if !self.has_quit
                && let Err(error) = self.take(&entry)
            {
                self.desk.out.warn(error);
            }
        }
        if is_new(line) {
            self.desk.close_session();
            self.opening = Some(Vec::new());
        }
        let is_nudge = self.is_person && line.trim().is_empty();
        self.settle(is_nudge);
    }

    /// The input has ended. Says whether every line worked.
    pub fn finish(mut self) -> bool {
        if !self.has_quit {
            self.line("");
            self.begin();
            self.settle(true);
        }
        self.desk.close_session();
        self.settle(false);
        !self.has_faults
    }

    /// Whether `quit` has been typed.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The game being played, if that is settled.
    pub fn kind(&self) -> Option<Kind> {
        self.desk.session.kind()
    }

    /// Where the last word of `line` starts, and what it could become in a game of `kind`.
    pub fn complete(kind: Option<Kind>, line: &str) -> (usize, Vec<&'static str>) {
        complete(kind, line)
    }

    fn take(&mut self, entry: &Entry) -> Result<(), Error> {
        let is_move = Kind::ALL.iter().any(|kind| kind.is_move(entry));
        let is_aside = words::find(PREFERENCES, entry).is_some()
            || ["help", "load", "engine"].iter().any(|it| entry.is(it));
        let is_command = words::find(CONSOLE, entry).is_some();
        self.desk.occupied.take_if(|_| !entry.is("save"));
        if let Some(opening) = self.opening.as_mut().filter(|_| !is_aside) {
            if !is_move && !is_command {
                return self.gather(entry);
            }
            if is_move && Kind::of(opening)?.is_none() {
                opening.extend(
                    Kind::of_line(entry).map(|it| Entry::flag("game", it.name())).transpose()?,
                );
            }
            self.begin();
        }
        self.settle(is_move && !entry.is("undo"));
        self.desk.run(entry)?;
        self.settle(
            is_move || entry.is("genmove") || self.is_person && entry.name().starts_with("com"),
        );
        if self.is_person
            && (is_move || entry.is("genmove"))
            && let Session::Blocks(session) = &self.desk.session
        {
            self.desk.out.print(session.picture());
        }
        Ok(())
    }

    fn gather(&mut self, entry: &Entry) -> Result<(), Error> {
        if !words::all(None).any(|word| entry.is(word.name)) {
            return Err(banmen_sheet::word::unknown(entry, words::all(self.kind())));
        }
        let mut opening = self.opening.clone().unwrap_or_default();
        opening.retain(|old| !old.is(entry.name()));
        opening.push(entry.clone());
        if self.is_person && Kind::of(&opening)?.is_some() {
            self.start(opening.clone())?;
        }
        self.opening = Some(opening);
        if self.is_person && matches!(&self.desk.session, Session::Go(it) if it.is_computers_turn())
        {
            self.desk.out.say("An empty line lets the computer play.");
        }
        Ok(())
    }

    /// Starts the game that a pipe's settings describe, less any line that is wrong.
    fn begin(&mut self) {
        let is_flagged = Kind::of(&self.desk.settings.flags).is_ok_and(|kind| kind.is_some());
        let Some(mut opening) = self.opening.take_if(|it| is_flagged || !it.is_empty()) else {
            return;
        };
        while self.kind().is_none()
            && let Err(error) = self.start(opening.clone())
        {
            let before = opening.len();
            opening.retain(|entry| error.place() != Some(entry.place()));
            self.desk.out.warn(error);
            if opening.len() == before || opening.is_empty() {
                self.opening = Some(Vec::new());
                return;
            }
        }
    }

    fn start(&mut self, opening: Vec<Entry>) -> Result<(), Error> {
        let (flags, opener) = (self.desk.settings.flags.clone(), self.desk.settings.opener());
        let opener = crate::Opener { flags, is_for_play: false, ..opener };
        self.desk.begin(opener.sheet(Sheet::from_iter(opening))?, Purpose::Play);
        self.desk.route = None;
        Ok(())
    }

    /// Carries out the effects. The computer plays only if it `may_play`, so that it waits for the
    /// rest of the settings.
    fn settle(&mut self, may_play: bool) {
        loop {
            if self.desk.route.take().is_some() || may_play && self.kind().is_some() {
                self.opening = None;
            }
            if may_play && self.desk.out.effects.is_empty() {
                self.desk.keep_up();
            }
            let effects = std::mem::take(&mut self.desk.out.effects);
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                self.has_faults |= matches!(effect, Effect::Warn(_));
                self.has_quit |= matches!(effect, Effect::Quit);
                if matches!(effect, Effect::Record(_) | Effect::ReadScores) {
                    continue;
                }
                match self.host.perform(effect) {
                    Some(Reply::Occupied(path)) => self.confirm(path),
                    Some(reply) => self.desk.hear(reply),
                    None => {}
                }
            }
        }
    }

    /// A script means what it says. A person is asked, and agrees by saying it again.
    fn confirm(&mut self, path: PathBuf) {
        let name = path.display().to_string();
        if self.desk.occupied.replace(path) == self.desk.occupied || !self.is_person {
            self.desk.replace();
        } else {
            self.desk.out.say(format!("{name} holds another game. Save again to replace it."));
        }
    }
}

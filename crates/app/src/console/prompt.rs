//! `banmen console`: a game played line by line, whose output is a sheet of it.

use banmen_language::msg;
use banmen_sheet::{Entry, Error, Sheet, word};

use super::complete;
use crate::command::{Command, Play, entry};
use crate::settings::replaces;
use crate::state::{AppState, Front, Route, is_new};
use crate::words::{self, PREFERENCES};
use crate::{Effect, Host, Kind, Opened, Opener, Purpose, Settings};

/// The line console. Its host prints each [`Effect::Log`], and answers questions before it returns.
pub struct Prompt {
    state: AppState,
    host: Box<dyn Host>,
    /// The settings of a game that has had no move. They may come in any order.
    opening: Option<Vec<Entry>>,
    /// Whether the computer has yet to take its turn in a record that a script has opened.
    is_move_owed: bool,
    lines: usize,
    has_faults: bool,
    has_quit: bool,
}

impl Prompt {
    /// A console with no game yet. A person's games draw their seeds from `person`; those of a
    /// pipe, which gives none, have seed 0 as a file's do.
    pub fn new(settings: Settings, person: Option<u64>, host: Box<dyn Host>) -> Self {
        let front = if person.is_some() { Front::Prompt } else { Front::Pipe };
        let (state, opening) = (AppState::new(settings, person, front), Some(Vec::new()));
        Self {
            state,
            host,
            opening,
            is_move_owed: false,
            lines: 0,
            has_faults: false,
            has_quit: false,
        }
    }

    /// Plays on from a file. A computer whose turn it is moves now, unless a script has opened a
    /// record of Go: it then waits for the first line that is no setting, note or `save`.
    pub fn open(&mut self, opened: Opened) {
        self.state.begin(opened, Purpose::Play);
        self.is_move_owed =
            !self.is_person() && self.state.go().is_some_and(|it| it.game().is_from_record());
        self.settle(!self.is_move_owed);
    }

    /// Takes one line.
    pub fn line(&mut self, line: &str) {
        self.lines += 1;
        let (source, number) =
            if self.is_person() { ("", 0) } else { ("standard input", self.lines) };
        for entry in self.state.read_line(source, number, line) {
            if !self.has_quit {
                self.take(&entry).unwrap_or_else(|error| self.state.refuse(&error));
            }
        }
        if is_new(line) {
            self.state.close_session();
            (self.opening, self.is_move_owed) = (Some(Vec::new()), false);
        }
        let is_nudge = self.is_person() && line.trim().is_empty();
        self.settle(is_nudge);
    }

    /// The input has ended. Says whether every line worked.
    pub fn finish(mut self) -> bool {
        if !self.has_quit {
            self.line("");
            self.begin();
            self.settle(true);
        }
        self.state.close_session();
        self.settle(false);
        !self.has_faults
    }

    /// Whether `quit` has been typed.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The game being played, if that is settled.
    pub fn kind(&self) -> Option<Kind> {
        self.state.kind()
    }

    /// Where the last word of `line` starts, and what it could become in a game of `kind`.
    pub fn complete(kind: Option<Kind>, line: &str) -> (usize, Vec<&'static str>) {
        complete(kind, line)
    }

    /// A person should see each setting take effect at once.
    fn is_person(&self) -> bool {
        self.state.front() == Front::Prompt
    }

    fn take(&mut self, line: &Entry) -> Result<(), Error> {
        let command = Command::read(line)?;
        let is_move = Kind::ALL.iter().any(|kind| kind.is_move(line));
        let is_setting = matches!(command, Command::Line(_)) && !is_move;
        let needs_no_game = match command {
            Command::Line(_) => words::find(PREFERENCES, line).is_some() || line.is("engine"),
            Command::Help(_) | Command::Load(_) | Command::Set(_) | Command::Default(_) => true,
            _ => false,
        };
        if !matches!(command, Command::Save(_) | Command::Replace) {
            self.state.forget_occupied();
            if !is_setting && std::mem::take(&mut self.is_move_owed) {
                self.settle(true);
            }
        }
        if let Some(opening) = self.opening.as_mut().filter(|_| !needs_no_game) {
            if is_setting {
                return self.gather(line);
            } else if is_move && Kind::of(opening)?.is_none() {
                opening.extend(Kind::of_line(line).map(|kind| entry("game", kind.name())));
            }
            self.begin();
        }
        self.settle(is_move && command != Play::Undo.into());
        self.state.run_entry(line)?;
        let has_moved = is_move || command == Play::Genmove.into();
        let is_seating = self.is_person() && (line.is("com_black") || line.is("com_white"));
        self.settle(has_moved || is_seating);
        if has_moved && self.is_person() && self.kind() == Some(Kind::Blocks) {
            self.state.show()?;
        }
        Ok(())
    }

    fn gather(&mut self, line: &Entry) -> Result<(), Error> {
        if !words::all(None).any(|word| line.is(word.name)) {
            return Err(word::unknown(line, words::typed(self.kind())));
        }
        let mut opening = self.opening.clone().unwrap_or_default();
        opening.retain(|old| !replaces(line, old));
        opening.push(line.clone());
        if self.is_person() && Kind::of(&opening)?.is_some() {
            self.start(opening.clone())?;
        }
        self.opening = Some(opening);
        if self.is_person() && self.state.go().is_some_and(|it| it.is_computers_turn()) {
            self.state.say(&msg!("empty-line-plays"));
        }
        Ok(())
    }

    /// Starts the game that a pipe's settings describe, less any line that is wrong.
    fn begin(&mut self) {
        let is_flagged = Kind::of(&self.state.settings().flags).is_ok_and(|kind| kind.is_some());
        let Some(mut opening) = self.opening.take_if(|it| is_flagged || !it.is_empty()) else {
            return;
        };
        while self.kind().is_none()
            && let Err(error) = self.start(opening.clone())
        {
            let before = opening.len();
            opening.retain(|entry| error.place() != Some(entry.place()));
            self.state.refuse(&error);
            if opening.len() == before || opening.is_empty() {
                self.opening = Some(Vec::new());
                return;
            }
        }
    }

    fn start(&mut self, opening: Vec<Entry>) -> Result<(), Error> {
        let settings = self.state.settings();
        let opener =
            Opener { flags: settings.flags.clone(), is_for_play: false, ..settings.opener() };
        self.state.begin(opener.sheet(Sheet::from_iter(opening))?, Purpose::Play);
        self.state.take_routes();
        Ok(())
    }

    /// Carries out the effects. The computer plays only if it `may_play`, so that it waits for the
    /// rest of the settings.
    fn settle(&mut self, may_play: bool) {
        loop {
            self.state.take_routes().into_iter().for_each(|route| self.follow(&route));
            if may_play && self.kind().is_some() {
                self.opening = None;
            }
            let mut effects = self.state.take_effects();
            if may_play && effects.is_empty() {
                self.state.sync();
                effects = self.state.take_effects();
            }
            if effects.is_empty() {
                return;
            }
            effects.into_iter().for_each(|effect| self.perform(effect));
        }
    }

    fn follow(&mut self, route: &Route) {
        match route {
            Route::NewGame => self.opening = None,
            Route::Title => self.opening = Some(Vec::new()),
            Route::Game | Route::Done(_) => {}
            _ => {
                self.state.end_replay();
                self.state.say(&msg!("no-screen"));
            }
        }
    }

    /// The line console keeps no records, and a script changes no stored setting.
    fn perform(&mut self, effect: Effect) {
        self.has_faults |= matches!(effect, Effect::Warn(_));
        self.has_quit |= matches!(effect, Effect::Quit);
        match effect {
            Effect::Record(_) | Effect::ReadScores => {}
            Effect::Set(_) | Effect::Unset(_) if !self.is_person() => {}
            effect => self.host.perform(effect).into_iter().for_each(|it| self.state.hear(it)),
        }
    }
}

//! Opening, saving and the clipboard.

use std::path::{Path, PathBuf};

use banmen_blocks::fumen::Fumen;
use banmen_go::Format;
use banmen_language::{Message, msg};
use banmen_sheet::Error;
use banmen_sheet::text::shorten;

use super::run::no_game;
use super::{AppState, Front, Route};
use crate::command::{Notation, Page, entry};
use crate::open::Origin;
use crate::session::Session;
use crate::{Effect, Folder, Game, Kind, Opened, Purpose, Record, Request, Source, link};

/// The extensions of files that a game can be saved back to.
const WRITABLE: [&str; 3] = ["txt", "sgf", "fumen"];
const PICTURES: [&str; 3] = ["png", "svg", "gif"];

fn has_one_of(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|its| extensions.iter().any(|it| its.eq_ignore_ascii_case(it)))
}

#[derive(Default)]
pub(super) struct Files {
    pub(super) origin: Origin,
    /// Where the game was last read from or saved to.
    pub(super) path: Option<PathBuf>,
    /// The file that is being saved.
    saving: Option<PathBuf>,
    /// The file that the user is being asked about.
    occupied: Option<PathBuf>,
    folder: Folder,
    /// Whether the game has changed since it was read.
    pub(super) is_changed: bool,
    /// Its unsaved study from an earlier run, while that is on offer.
    pub(super) draft: Option<banmen_go::Game>,
    /// Whether the host knows that the record is its unsaved study.
    pub(super) is_drafted: bool,
    /// The other games of its collection that have unsaved changes, each with its file.
    pub(super) carried: Vec<(PathBuf, usize)>,
    /// The indexes of its problems that have been solved.
    pub(super) solved: Vec<usize>,
    /// Whether the host is watching a file.
    is_watched: bool,
}

impl Files {
    fn is_sgf(&self) -> bool {
        banmen_go::is_sgf(&self.origin.bytes)
    }

    /// Whether `path` has the name of the file that the game came from.
    fn is_origin(&self, path: &Path) -> bool {
        self.origin.path.as_ref().is_some_and(|origin| origin.file_name() == path.file_name())
    }

    /// What is wrong with saving to `path`, which the user knows as `name`.
    fn conflict(&self, path: &Path, name: String) -> Message {
        match self.path.as_deref() == Some(path) {
            true => msg!("replace-changed", name = name),
            false => msg!("replace-about", name = name),
        }
    }
}

impl AppState {
    pub(crate) fn folder(&self) -> &Folder {
        &self.files.folder
    }

    /// Why the user is being asked before a file is replaced.
    pub(crate) fn why_occupied(&self) -> Message {
        let path = self.files.occupied.as_deref().unwrap_or(Path::new(""));
        let name = shorten(&path.file_name().unwrap_or_default().to_string_lossy(), 40);
        self.files.conflict(path, name)
    }

    /// Another game begins. The file of a game of Go is watched, for an editor may be open on it.
    pub(super) fn begin_file(&mut self, origin: Origin, kind: Kind) {
        self.effects.push(Effect::Begin(origin.bytes.clone()));
        let watched = origin.path.clone().filter(|_| kind == Kind::Go && self.front.has_screen());
        if std::mem::replace(&mut self.files.is_watched, watched.is_some()) || watched.is_some() {
            self.effects.push(Effect::Watch(watched));
        }
        let files = &mut self.files;
        (files.path, files.occupied, files.is_changed) = (origin.path.clone(), None, false);
        (files.origin, files.solved, files.carried) = (origin, Vec::new(), Vec::new());
    }

    /// Shows what an editor has saved, unless that would lose what was done here.
    pub(super) fn hear_edited(&mut self, mut opened: Opened) {
        let Some(session) = self.session().filter(|it| it.kind() == Kind::Go) else { return };
        let name = self.files.origin.path.as_deref().and_then(Path::file_name).unwrap_or_default();
        let name = shorten(&name.to_string_lossy(), 40);
        if session.has_unsaved() {
            return self.say(&msg!("edited-but-kept", name = name));
        }
        let place = self.study().map(|it| it.game().address_of(it.game().step()));
        (opened.is_for_study, opened.origin.page) =
            (place.is_some(), Some(opened.origin.page.unwrap_or(0)));
        self.give_up();
        self.begin(opened, Purpose::Play);
        if let Some(place) = place.filter(|_| self.study().is_some_and(|it| !it.is_problem())) {
            // The step may be gone, and the study then stands where it opened.
            _ = self.apply(&entry("goto", place));
        }
        self.say(&msg!("edited", name = name));
    }

    /// Lists the game's own folder, or else the one that was listed last.
    pub(super) fn list_folder(&mut self) {
        let own = self.files.path.as_deref().and_then(Path::parent);
        self.effects.push(Effect::ListFolder(own.unwrap_or(&self.files.folder.path).to_owned()));
    }

    pub(super) fn hear_folder(&mut self, folder: Folder) {
        self.files.folder = folder;
    }

    pub(super) fn load(&mut self, path: PathBuf) {
        self.effects.push(Effect::Load(Source::File(path), Purpose::Play));
    }

    /// Plays on from pasted text.
    pub(crate) fn load_text(&mut self, text: &str) {
        match self.settings.opener().open(self.label("pasted-text"), text.as_bytes()) {
            Ok(opened) => self.begin(opened, Purpose::Play),
            Err(error) => self.refuse(&error),
        }
    }

    pub(super) fn game_to_save(&self) -> Result<Game, Error> {
        if self.replay.is_some() {
            return Err(Error::new(msg!("replay-not-saved")));
        }
        Ok(self.session().ok_or_else(no_game)?.game())
    }

    pub(super) fn offer_to_save(&mut self) -> Result<(), Error> {
        let usual = match self.game_to_save()? {
            _ if !self.front.has_screen() => {
                return Err(Error::new(msg!("needs", name = "save", what = msg!("needs-file"))));
            }
            Game::Go(_) => "game.sgf",
            Game::Blocks(_) => "game.txt",
        };
        let is_foreign = Format::of(&self.files.origin.bytes).is_some_and(|it| it != Format::Sgf);
        let is_writable = |name: &Path| {
            (name.extension().is_none() || has_one_of(name, &WRITABLE))
                && !(is_foreign && self.files.is_origin(name))
        };
        let name = match self.files.path.as_deref().and_then(Path::file_name).map(Path::new) {
            Some(own) if is_writable(own) => own.to_owned(),
            Some(own) => own.with_extension(Path::new(usual).extension().unwrap_or_default()),
            None => usual.into(),
        };
        self.list_folder();
        self.routes.push(Route::Filled(Page::Save, name.to_string_lossy().into_owned()));
        Ok(())
    }

    pub(super) fn save(&mut self, path: PathBuf) -> Result<(), Error> {
        let (game, sheet) = (self.game_to_save()?, self.files.origin.sheet.clone());
        self.files.saving = Some(path.clone());
        self.effects.push(Effect::Save(path, game, sheet));
        Ok(())
    }

    pub(super) fn replace(&mut self) -> Result<(), Error> {
        let path =
            self.files.occupied.take().ok_or_else(|| Error::new(msg!("nothing-to-replace")))?;
        let (game, sheet) = (self.game_to_save()?, self.files.origin.sheet.clone());
        self.files.saving = Some(path.clone());
        self.effects.push(Effect::Replace(path, game, sheet));
        self.routes.push(Route::Done(Page::Replace));
        Ok(())
    }

    /// A script means what it says, unless the record that it opened has changed under it.
    /// A person at the line console agrees by saying it again.
    pub(super) fn hear_occupied(&mut self, path: PathBuf) {
        let name = path.display().to_string();
        let is_changed = self.files.is_sgf() && self.files.origin.path.as_ref() == Some(&path);
        let why = self.files.conflict(&path, name.clone());
        let is_again = self.files.occupied.replace(path) == self.files.occupied;
        match self.front {
            Front::Terminal | Front::Window => self.routes.push(Route::Page(Page::Replace)),
            Front::Prompt if !is_again => self.say(&msg!("save-again", why = why)),
            Front::Pipe if is_changed => self.warn(&msg!("changed-since-opened", name = name)),
            Front::Prompt | Front::Pipe => _ = self.replace(),
        }
    }

    pub(crate) fn forget_occupied(&mut self) {
        self.files.occupied = None;
    }

    pub(super) fn hear_saved(&mut self, message: &Message) {
        let saved = self.files.saving.take();
        if !saved.as_deref().is_some_and(|path| has_one_of(path, &PICTURES)) {
            self.note_saved(saved);
        }
        self.routes.push(Route::Done(Page::Save));
        self.say(message);
    }

    /// The game is in a file now: `saved`, if that is known.
    fn note_saved(&mut self, saved: Option<PathBuf>) {
        let is_in_place = saved.as_deref().is_some_and(|path| self.files.is_origin(path));
        if is_in_place || saved.as_deref().is_some_and(|path| has_one_of(path, &["sgf"])) {
            let outdate = |(path, page)| Effect::Record(Record::Draft(path, page));
            self.effects.extend(self.files.carried.drain(..).map(outdate));
        }
        self.files.path = saved.or(self.files.path.take());
        let is_a_record = is_in_place || self.files.is_sgf();
        match &mut self.session {
            Some(Session::Go(session)) => session.saved(is_a_record, &mut self.events),
            Some(Session::Study(session)) => session.saved(&mut self.events),
            _ => {}
        }
    }

    pub(super) fn copy(&mut self, notation: Notation) -> Result<(), Error> {
        let game = match &self.replay {
            Some(replay) if notation == Notation::Link => replay.whole(),
            Some(replay) => replay.shown(),
            None => self.session().ok_or_else(no_game)?.game(),
        };
        let (text, done) = match (notation, &game) {
            (Notation::Sheet, _) => (game.to_sheet(), msg!("copied-sheet")),
            (Notation::Link, _) => (
                self.address.clone().unwrap_or_default() + &link::fragment(&game)?,
                msg!("copied-link"),
            ),
            (Notation::Fumen, Game::Blocks(game)) => {
                (Fumen::of_game(game)?.to_string(), msg!("copied-fumen"))
            }
            (Notation::Sgf, Game::Go(game)) => (game.to_sgf(), msg!("copied-sgf")),
            (Notation::Fumen, _) => return Err(Error::new(msg!("fumen-is-for-blocks"))),
            (Notation::Sgf, _) => return Err(Error::new(msg!("sgf-is-for-go"))),
        };
        if self.front.has_screen() {
            self.effects.push(Effect::Request(Request::Copy(text)));
            self.say(&done);
        } else {
            self.report(&text);
        }
        Ok(())
    }

    pub(super) fn paste(&mut self) {
        match self.front {
            Front::Window => self.effects.push(Effect::Request(Request::Paste)),
            _ => self.say(&msg!("paste-in-terminal")),
        }
    }
}

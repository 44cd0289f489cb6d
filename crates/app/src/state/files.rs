//! Opening, saving and the clipboard.

use std::path::{Path, PathBuf};

use banmen_blocks::fumen::Fumen;
use banmen_language::{Message, msg};
use banmen_sheet::Error;

use super::run::no_game;
use super::{AppState, Front, Route};
use crate::command::{Notation, Page};
use crate::open::Origin;
use crate::session::Session;
use crate::{Effect, Folder, Game, Purpose, Request, Source};

/// The extensions of files that a game can be saved back to.
const WRITABLE: [&str; 3] = ["txt", "sgf", "fumen"];

#[derive(Default)]
pub(super) struct Files {
    pub(super) origin: Origin,
    /// Where the game was last read from or saved to.
    path: Option<PathBuf>,
    /// The file that is being saved.
    saving: Option<PathBuf>,
    /// The file that the user is being asked about.
    occupied: Option<PathBuf>,
    folder: Folder,
}

impl Files {
    pub(super) fn begin(&mut self, origin: Origin) {
        (self.path, self.occupied, self.origin) = (origin.path.clone(), None, origin);
    }

    fn is_sgf(&self) -> bool {
        banmen_go::is_sgf(&self.origin.bytes)
    }
}

impl AppState {
    pub(crate) fn folder(&self) -> &Folder {
        &self.files.folder
    }

    pub(crate) fn occupied(&self) -> Option<&Path> {
        self.files.occupied.as_deref()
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
        let is_writable = |name: &Path| {
            name.extension()
                .is_none_or(|its| WRITABLE.iter().any(|it| its.eq_ignore_ascii_case(it)))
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
        let is_again = self.files.occupied.replace(path) == self.files.occupied;
        match self.front {
            Front::Terminal | Front::Window => self.routes.push(Route::Page(Page::Replace)),
            Front::Prompt if !is_again => self.say(&msg!("save-again", name = name)),
            Front::Pipe if is_changed => self.warn(&msg!("changed-since-opened", name = name)),
            Front::Prompt | Front::Pipe => _ = self.replace(),
        }
    }

    pub(crate) fn forget_occupied(&mut self) {
        self.files.occupied = None;
    }

    pub(super) fn hear_saved(&mut self, message: &Message) {
        self.files.path = self.files.saving.take().or(self.files.path.take());
        if let Some(Session::Go(session)) = self.session.as_mut().filter(|_| self.files.is_sgf()) {
            session.keep_record();
        }
        self.routes.push(Route::Done(Page::Save));
        self.say(message);
    }

    pub(super) fn copy(&mut self, notation: Notation) -> Result<(), Error> {
        let game = match &self.replay {
            Some(replay) => replay.shown(),
            None => self.session().ok_or_else(no_game)?.game(),
        };
        let (text, done) = match (notation, &game) {
            (Notation::Sheet, _) => (game.to_sheet(), msg!("copied-sheet")),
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

//! Going to the study screen and back, and from one game of a collection to another.

use std::path::PathBuf;

use banmen_go::Format;
use banmen_language::msg;
use banmen_sheet::{Entry, Error};

use super::run::no_game;
use super::{AppState, Route};
use crate::command::{Page, Study, Watch, entry};
use crate::problems::PROBLEMS;
use crate::session::{Session, StudySession};
use crate::{Effect, Game, Kind, Opened, Opener, Purpose, Record};

/// The paces that faster and slower go through, in milliseconds a move.
const PACES: [u64; 8] = [0, 100, 300, 600, 1000, 2000, 4000, 8000];

impl AppState {
    pub(super) fn run_study(&mut self, study: Study) -> Result<(), Error> {
        match study {
            Study::Review | Study::NextMistake | Study::PreviousMistake
                if self.replay.is_some() || self.blocks().is_some() =>
            {
                self.coach(&study)
            }
            Study::Promote if self.study().is_none() => self.apply(&entry("promote", "")),
            Study::Delete if self.study().is_none() => self.apply(&entry("delete", "")),
            Study::Game(index) => self.turn_to_game(Some(index)),
            Study::NextGame => self.turn_to_game(Some(self.page() + 1)),
            Study::PreviousGame => self.turn_to_game(self.page().checked_sub(1)),
            Study::EditComment => self.open_study().map(|()| self.routes.push(Route::Comment)),
            Study::Restore | Study::Discard => {
                let draft = self.files.draft.take().ok_or_else(|| Error::new(msg!("no-draft")))?;
                match &mut self.session {
                    Some(Session::Study(it)) if study == Study::Restore => {
                        it.restore(draft, &mut self.events)
                    }
                    _ => self.effects.extend(
                        self.own_game()
                            .map(|(path, page)| Effect::Record(Record::Draft(path, page))),
                    ),
                }
                Ok(())
            }
            study => {
                self.open_study()?;
                let Some(Session::Study(session)) = &mut self.session else { return Ok(()) };
                session.study(study, &mut self.events)
            }
        }
    }

    /// Goes from a game of Go to the study of it, at the same move.
    pub(super) fn open_study(&mut self) -> Result<(), Error> {
        match self.session().ok_or_else(no_game)? {
            Session::Study(_) => Ok(()),
            Session::Blocks(_) => Err(Error::new(msg!("study-is-for-go"))),
            Session::Go(_) if !self.front.has_screen() => Err(Error::new(msg!("no-screen"))),
            Session::Go(session) => {
                let game = session.game().clone();
                self.enter_study(game, false);
                Ok(())
            }
        }
    }

    pub(super) fn enter_study(&mut self, game: banmen_go::Game, continues: bool) {
        self.close_session();
        self.files.draft = None;
        let session = StudySession::new(game, continues, &mut self.events);
        self.session = Some(Session::Study(session.into()));
        self.routes.push(Route::NewGame);
        self.dispatch();
    }

    /// A record opens at its start, and a diagram or a sheet where it stands. A collection of games
    /// opens as their list.
    pub(super) fn begin_study(&mut self, mut game: banmen_go::Game, purpose: Purpose) {
        let origin = &self.files.origin;
        let is_record = Format::of(&origin.bytes).is_some_and(|it| it != Format::Senseis);
        if purpose == Purpose::Replay || is_record {
            game.seek(0);
        }
        let has_choice = origin.games > 1 && origin.page.is_none();
        self.enter_study(game, purpose == Purpose::Continue);
        if has_choice && self.study().is_some_and(|it| !it.is_problem()) {
            self.routes.push(Route::Page(Page::Games));
        }
        let own = self.own_game().filter(|it| !self.files.carried.contains(it));
        self.effects.extend(own.map(|(path, page)| Effect::FindDraft(path, page)));
        if purpose == Purpose::Continue {
            self.say(&msg!("draft-continued"));
        }
    }

    /// The file that the game would be saved to, and its index there.
    fn own_game(&self) -> Option<(PathBuf, usize)> {
        Some((self.files.path.clone()?, self.page()))
    }

    pub(super) fn mark_draft(&mut self) {
        if !std::mem::replace(&mut self.files.is_drafted, true) {
            self.effects.extend(
                self.own_game().map(|(path, page)| Effect::Record(Record::Draft(path, page))),
            );
        }
    }

    /// One that the file already holds is no news.
    pub(super) fn hear_draft(&mut self, draft: Game) {
        let (Game::Go(draft), Some(session)) = (draft, self.study()) else { return };
        let [theirs, ours] = [&*draft, session.game()].map(|game| {
            let mut game = game.clone();
            game.seek(0);
            game.to_sheet()
        });
        if theirs != ours {
            self.files.draft = Some(*draft);
            self.routes.push(Route::Page(Page::Restore));
        }
    }

    pub(crate) fn is_solved(&self, index: usize) -> bool {
        self.files.solved.contains(&index)
    }

    pub(super) fn open_problems(&mut self) -> Result<(), Error> {
        if !self.front.has_screen() {
            return Err(Error::new(msg!("no-screen")));
        }
        self.begin(Opener::default().open("", PROBLEMS.as_bytes())?, Purpose::Replay);
        Ok(())
    }

    /// In someone else's record, the user takes the side to move and the computer the other.
    pub(super) fn play_on(&mut self) -> Result<(), Error> {
        let mut game = self.study().ok_or_else(no_game)?.game().clone();
        if game.is_from_record() {
            let turn = game.turn();
            (game.settings.com[turn], game.settings.com[!turn]) = (false, true);
            game.settings.clock = None;
        }
        self.enter(Opened { is_seeded: true, ..Game::from(game).into() }, Purpose::Play);
        Ok(())
    }

    pub(super) fn change_pace(&mut self, watch: &Watch) {
        let pace = self.settings.pace;
        self.settings.pace = match watch {
            Watch::Faster => PACES.into_iter().rfind(|&it| it < pace),
            _ => PACES.into_iter().find(|&it| it > pace),
        }
        .unwrap_or(pace);
        self.say(&msg!("pace-is", seconds = self.settings.pace as f64 / 1000.0));
    }

    /// The index of the game that is open, and how many its file has.
    pub(crate) fn place_in_collection(&self) -> (usize, usize) {
        (self.page(), self.files.origin.games.max(1))
    }

    fn page(&self) -> usize {
        self.files.origin.page.unwrap_or(0)
    }

    /// What has been changed in one game goes along with the others, to be saved with them.
    fn turn_to_game(&mut self, index: Option<usize>) -> Result<(), Error> {
        self.open_study()?;
        let index = index.filter(|&it| it < self.place_in_collection().1);
        let index = index.ok_or_else(|| {
            Error::new(msg!("no-other-game", count = self.place_in_collection().1))
        })?;
        let Some(Session::Study(earlier)) = &self.session else { return Ok(()) };
        let own = self.own_game();
        let origin = &mut self.files.origin;
        if self.files.is_changed && banmen_go::is_sgf(&origin.bytes) {
            let text = earlier.game().to_sgf_in_place();
            (origin.bytes, origin.charset) = (text.into_bytes().into(), None);
            self.files.carried.extend(own);
        }
        let opener =
            Opener { kind: Some(Kind::Go), page: Some(index + 1), ..self.settings.opener() };
        let Game::Go(game) = opener.open_as("", &origin.bytes, origin.charset)?.game else {
            return Ok(());
        };
        (origin.page, self.files.is_changed) = (Some(index), false);
        let mut earlier = self.session.take();
        earlier.iter_mut().for_each(|it| it.close(&mut self.events));
        self.begin_study(*game, Purpose::Play);
        if let (Some(Session::Study(session)), Some(Session::Study(earlier))) =
            (&mut self.session, earlier)
        {
            session.follow(&earlier);
        }
        Ok(())
    }

    /// Whether `entry` is a line that, typed on a screen, opens the study.
    pub(super) fn opens_study(&self, entry: &Entry) -> bool {
        entry.is("study") && self.front.has_screen() && self.go().is_some()
    }
}

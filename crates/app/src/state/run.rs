//! What each command does.

use banmen_language::msg;
use banmen_sheet::{Entry, Error};

use super::{AppState, Route};
use crate::command::{Command, Page, Play, Watch};
use crate::console::help;
use crate::open::HANDLING;
use crate::session::Session;
use crate::settings::SIZES;
use crate::words::{self, PREFERENCES};
use crate::{Effect, Kind, Request};

/// The block settings that a game cannot change once it has begun.
const FIXED: [&str; 10] =
    ["duel", "rule", "mode", "width", "height", "seed", "dealt", "combo", "back_to_back", "goal"];

pub(super) fn no_game() -> Error {
    Error::new(msg!("no-game")).help(msg!("no-game-help"))
}

impl AppState {
    pub(crate) fn run(&mut self, command: Command) -> Result<(), Error> {
        let outcome = self.carry_out(command);
        self.dispatch();
        outcome
    }

    /// Runs only the clock of what is on show. A session that cannot be paused goes on.
    pub(crate) fn attend(&mut self, shows_game: bool, shows_replay: bool) {
        if self.session().is_some_and(|session| session.is_paused() == shows_game) {
            let routes = self.routes.len();
            _ = self.play(if shows_game { Play::Resume } else { Play::Pause });
            self.dispatch();
            self.routes.truncate(routes);
        }
        self.replay.iter_mut().for_each(|replay| replay.set_covered(!shows_replay));
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Error> {
        let Some(command) = self.screen_for_room(command)? else { return Ok(()) };
        match command {
            Command::Friend(friend) => self.befriend(friend)?,
            Command::Line(entry) => self.apply(&entry)?,
            Command::Play(play) => match (&mut self.replay, play) {
                (Some(replay), Play::Pause) => replay.pause_or_run(),
                (_, play) => self.play(play)?,
            },
            Command::Watch(watch) => self.watch(watch)?,
            Command::Study(study) => self.run_study(study)?,
            Command::Begin(begin) => self.start(begin)?,
            Command::Restart => self.restart()?,
            Command::Leave => self.leave(),
            Command::Quit if self.is_in_page() => self.leave(),
            Command::Quit => {
                self.leave_room(false);
                self.close_session();
                self.effects.push(Effect::Quit);
            }
            Command::Show => self.show()?,
            Command::Score => self.score()?,
            Command::Help(topic) => {
                let text = help(&topic, self.kind(), self.front.has_screen(), self.language())?;
                self.report(&text);
            }
            Command::Close => self.routes.push(Route::Back),
            Command::Console => self.routes.push(Route::Console),
            Command::Settings(set) => self.routes.push(Route::Settings(set)),
            Command::TryKeys => self.routes.push(Route::TryKeys),
            Command::Bind(set, index) => self.routes.push(Route::Bind(set, index)),
            Command::Set(entry) => {
                self.set_for_now(&entry)?;
                self.sound_sample(&entry);
                self.effects.push(Effect::Set(format!("{entry}\n")));
            }
            Command::Default(entry) => self.set_for_now(&entry)?,
            Command::NewGo(entry) => self.fill_in(entry)?,
            Command::AddEngine { .. } | Command::Open(Page::NewEngine) if self.is_in_page() => {
                return Err(Error::new(msg!("page-has-no-engines")));
            }
            Command::Open(Page::Open) | Command::GetNetwork if self.is_in_page() => {
                self.effects.push(Effect::Request(Request::PickFile))
            }
            Command::AddEngine { name, command } => self.add_engine(&name, &command)?,
            Command::Open(page) => self.open_page(page)?,
            Command::GetNetwork => self.get_network(),
            Command::TestEngine(name) => self.test_engine(name),
            Command::EditEngine(name) => self.routes.push(Route::Filled(Page::NewEngine, name)),
            Command::RemoveEngine(name) => self.remove_engine(&name)?,
            Command::Load(path) => self.load(path),
            Command::Save(path) => self.save(path)?,
            Command::Replace => self.replace()?,
            Command::Folder(path) => self.effects.push(Effect::ListFolder(path)),
            Command::FileName(name) => {
                self.game_to_save()?;
                self.routes.push(Route::Filled(Page::Save, name));
            }
            Command::Copy(notation) => self.copy(notation)?,
            Command::Paste => self.paste(),
            Command::Export if self.is_in_page() => {
                self.effects.push(Effect::Request(Request::Export))
            }
            Command::Export => return Err(Error::new(msg!("export-is-for-page"))),
        }
        Ok(())
    }

    fn play(&mut self, play: Play) -> Result<(), Error> {
        match self.session.as_mut().ok_or_else(no_game)? {
            Session::Blocks(session) => {
                session.run(play, self.now, &self.settings.bot, &mut self.events)
            }
            Session::Go(session) => session.run(play, &mut self.events),
            Session::Study(session) => session.run(play, self.now, &mut self.events),
        }
    }

    fn watch(&mut self, watch: Watch) -> Result<(), Error> {
        match (&mut self.replay, &mut self.session, &watch) {
            (Some(replay), _, Watch::TakeOver) => {
                let (game, origin) = (replay.shown(), replay.origin().clone());
                self.take_over(game, origin);
            }
            (Some(replay), ..) => replay.run(&watch),
            (_, Some(Session::Go(_) | Session::Study(_)), Watch::Faster | Watch::Slower) => {
                self.change_pace(&watch);
            }
            (_, Some(Session::Study(_)), Watch::TakeOver) => self.play_on()?,
            (_, Some(Session::Study(session)), _) => session.watch(&watch),
            _ => return Err(Error::new(msg!("no-replay")).help(msg!("no-replay-help"))),
        }
        Ok(())
    }

    /// Carries out a line of a sheet.
    pub(super) fn apply(&mut self, entry: &Entry) -> Result<(), Error> {
        if words::find(PREFERENCES, entry).is_some() {
            return self.settings.apply(entry).map(|()| self.sound_sample(entry));
        } else if entry.is("engine") {
            return Err(engine_refusal(entry));
        } else if self.apply_pattern(entry)? {
            return Ok(());
        } else if self.opens_study(entry) {
            return self.open_study();
        } else if entry.is("game") {
            let kind = Kind::of(std::slice::from_ref(entry))?.filter(|&it| Some(it) != self.kind());
            return kind.map_or(Ok(()), |kind| self.start_new(kind, Vec::new()));
        }
        match self.session.as_mut().ok_or_else(no_game)? {
            Session::Go(session) => session.apply(entry, &mut self.events),
            Session::Study(session) => session.apply(entry, &mut self.events),
            Session::Blocks(session)
                if session.game().stats().pieces == 0
                    && (FIXED.iter().chain(&SIZES).any(|it| entry.is(it))
                        || banmen_blocks::changes_a_rule(entry)) =>
            {
                let setup = session.game().setup().clone();
                let game = banmen_blocks::Game::from_entries(setup, std::slice::from_ref(entry))?;
                self.give_up();
                self.take_over(game.into(), self.files.origin.clone());
                Ok(())
            }
            Session::Blocks(session) => {
                session.apply(entry, &mut self.events)?;
                self.settings.apply_preferences(std::slice::from_ref(entry))
            }
        }
    }

    fn set_for_now(&mut self, entry: &Entry) -> Result<(), Error> {
        if entry.is("engine") {
            return Err(engine_refusal(entry));
        }
        self.settings.apply(entry)?;
        if let Some(Session::Blocks(session)) = &mut self.session
            && HANDLING.iter().any(|name| entry.is(name))
        {
            session.use_handling(self.settings.handling);
        }
        Ok(())
    }

    fn open_page(&mut self, page: Page) -> Result<(), Error> {
        match page {
            Page::Scores(_) | Page::Openers | Page::Drills => self.effects.push(Effect::ReadScores),
            Page::Records => self.effects.extend([Effect::ListRecords, Effect::CountGames]),
            Page::Progress(None) => self.effects.push(Effect::CountGames),
            Page::Open => self.list_folder(),
            Page::Save => return self.offer_to_save(),
            Page::Queue if self.blocks().is_none() => return Err(no_game()),
            Page::Details | Page::Games | Page::Find => self.open_study()?,
            _ => {}
        }
        self.routes.push(Route::Page(page));
        Ok(())
    }

    pub(crate) fn show(&mut self) -> Result<(), Error> {
        let text = match self.session().ok_or_else(no_game)? {
            Session::Go(session) => session.game().diagram(),
            Session::Study(session) => session.game().diagram(),
            Session::Blocks(session) if self.front.has_screen() => {
                session.game().board().to_string()
            }
            Session::Blocks(session) => session.picture(self.talk_language()),
        };
        if self.front.has_screen() {
            self.report(&text);
        } else {
            self.effects.push(Effect::Log(text));
        }
        Ok(())
    }

    fn score(&mut self) -> Result<(), Error> {
        let language = self.talk_language();
        match self.session.as_mut().ok_or_else(no_game)? {
            Session::Go(session) => session.count(&mut self.events),
            Session::Study(session) if session.game().dead().is_some() => {
                let report = session.game().score().report().text(language);
                self.report(&report);
            }
            Session::Study(_) => self.play(Play::Chances)?,
            Session::Blocks(session) => {
                let figures = session.figures(language);
                self.say(&figures.into());
            }
        }
        Ok(())
    }
}

fn engine_refusal(entry: &Entry) -> Error {
    entry.error(msg!("engine-not-here")).help(msg!("engine-not-here-help"))
}

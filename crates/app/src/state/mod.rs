//! All that the app knows, apart from its screens. Only commands, time and replies change it;
//! a scene can only read it.

mod engines;
mod files;
mod games;
mod lines;
mod messages;
mod network;
mod news;
mod recorder;
mod room;
mod run;
mod sounds;
mod study;
mod training;

use banmen_language::{Language, Message};
use banmen_sheet::Entry;

pub(crate) use engines::EngineTest;
use files::Files;
use lines::LineReader;
pub(crate) use lines::is_new;
use messages::Messages;
use network::NetworkState;
use recorder::Recorder;
use room::Rooms;

use crate::command::Page;
use crate::event::{Event, Events};
use crate::keymap::KeySet;
use crate::session::{BlocksSession, GoSession, Listener, ReplaySession, Session, StudySession};
use crate::{Dial, Effect, Kind, Progress, Reply, Scores, Settings};

/// Who is on the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Front {
    #[default]
    Terminal,
    Window,
    /// A person at the line console.
    Prompt,
    /// A script at the line console.
    Pipe,
}

impl Front {
    pub(crate) fn has_screen(self) -> bool {
        matches!(self, Self::Terminal | Self::Window)
    }
}

/// A change of scene.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    Title,
    /// To the game that has just begun.
    NewGame,
    /// Back to the game, from whatever lies over it.
    Game,
    Replay,
    Page(Page),
    /// To a page, with this in its first field.
    Filled(Page, String),
    /// To the form for Go, unless the page on top has a row of it.
    Form,
    /// Back from this page, if it is open.
    Done(Page),
    Settings(Option<KeySet>),
    TryKeys,
    Bind(KeySet, usize),
    Console,
    Comment,
    Back,
}

#[derive(Default)]
pub(crate) struct AppState {
    now: u64,
    front: Front,
    has_key_releases: bool,
    /// The address of the web page that it is in, if it is in one.
    address: Option<String>,
    settings: Settings,
    /// The language that the host was last told of.
    spoken: Language,
    /// Where the seeds of live games come from; `None` gives every game seed 0.
    entropy: Option<u64>,
    /// The last number that was drawn for training or for a queue.
    rolls: u64,
    session: Option<Session>,
    replay: Option<ReplaySession>,
    /// What has been filled in for a new game of Go.
    go_form: Vec<Entry>,
    engine_tests: Vec<(String, EngineTest)>,
    network: NetworkState,
    rooms: Rooms,
    scores: Scores,
    records: Vec<String>,
    progress: Option<Box<Progress>>,
    has_unfinished: bool,
    files: Files,
    lines: LineReader,
    events: Events,
    listener: Listener,
    recorder: Recorder,
    messages: Messages,
    effects: Vec<Effect>,
    routes: Vec<Route>,
}

impl AppState {
    pub(crate) fn new(settings: Settings, entropy: Option<u64>, front: Front) -> Self {
        let network = NetworkState { told: settings.network.clone(), fetched: None };
        Self { spoken: settings.language(), network, settings, entropy, front, ..Self::default() }
    }

    /// Runs every clock that is not paused up to `now`, whichever scene is on top.
    pub(crate) fn advance(&mut self, now: u64) {
        self.now = now.max(self.now);
        self.mind_the_line();
        match &mut self.session {
            Some(Session::Blocks(session)) => session.advance(self.now, &mut self.events),
            Some(Session::Go(session)) => session.advance(self.now, &mut self.events),
            Some(Session::Study(session)) => session.advance(self.now, self.settings.pace),
            None => {}
        }
        self.replay.iter_mut().for_each(|replay| replay.advance(self.now));
        self.dispatch();
    }

    /// Sets the engines to work on whatever the position calls for, and listens to the game.
    pub(crate) fn sync(&mut self) {
        match &mut self.session {
            Some(Session::Go(session)) => session.sync(&self.settings, &mut self.events),
            Some(Session::Study(session)) => {
                session.sync(self.settings.analyst(), &mut self.events)
            }
            _ => {}
        }
        self.listen();
        self.tend_room();
        self.dispatch();
    }

    /// When a clock next changes something.
    pub(crate) fn deadline(&self) -> Option<u64> {
        let is_smooth = self.front == Front::Window && self.settings.has_effects;
        let game = self.session().and_then(|session| match session {
            Session::Blocks(session) => session.deadline(is_smooth),
            Session::Go(session) => session.deadline(self.settings.pace),
            Session::Study(session) => session.deadline(self.settings.pace),
        });
        let replay = self.replay().and_then(|replay| replay.deadline(self.now, is_smooth));
        game.into_iter().chain(replay).chain(self.room_deadline()).min()
    }

    pub(crate) fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Answer(id, answer) => {
                let answer = answer.map_err(Message::from);
                let answer = match &mut self.replay {
                    Some(replay) => replay.hear(id, answer, &mut self.events),
                    None => Some(answer),
                };
                if let Some(answer) = answer.and_then(|it| self.hear_engine_test(id, it)) {
                    self.session
                        .iter_mut()
                        .for_each(|it| it.hear(id, answer.clone(), &mut self.events));
                }
            }
            Reply::Opened(opened, purpose) => self.begin(*opened, purpose),
            Reply::Draft(opened) => self.hear_draft(opened.game),
            Reply::Edited(opened) => self.hear_edited(*opened),
            Reply::Exchange(exchange) => {
                if let Some(Session::Go(session)) = &mut self.session {
                    session.overhear(&exchange);
                }
            }
            Reply::Network(download) => self.hear_download(download),
            Reply::Dialled(dialled) => self.hear_dialled(dialled),
            Reply::Scores(scores) => self.scores = scores,
            Reply::Records(names) => self.records = names,
            Reply::Progress(progress) => self.progress = Some(progress),
            Reply::HasUnfinished(has) => self.has_unfinished = has,
            Reply::Folder(folder) => self.hear_folder(folder),
            Reply::Occupied(path) => self.hear_occupied(path),
            Reply::Saved(message) => self.hear_saved(&message),
            Reply::Told(message) => self.say(&message),
            Reply::Done(text) => self.hear_saved(&text.into()),
            Reply::Refused(error) => self.refuse(&error),
            Reply::Failed(text) => self.warn(&text.into()),
        }
        self.dispatch();
    }

    /// Hands each event to those that it concerns.
    fn dispatch(&mut self) {
        if std::mem::replace(&mut self.spoken, self.settings.language()) != self.spoken {
            self.effects.push(Effect::Speak(self.spoken));
        }
        self.tell_network();
        for event in self.events.take() {
            self.recorder.hear(&event, &mut self.effects);
            match event {
                Event::Asked(id, question) => self.effects.push(Effect::Ask(id, question)),
                Event::Cancelled(id) => self.effects.push(Effect::Cancel(id)),
                Event::Began { .. } => self.listener = Listener::default(),
                Event::Cued(cue) => self.sound(cue),
                Event::Sent(text) if self.visit().is_some_and(|it| it.is_open()) => {
                    self.dial(Dial::Send(text))
                }
                Event::Paused => self.routes.push(Route::Page(Page::Paused)),
                Event::Resumed => self.routes.push(Route::Game),
                Event::Wrote(_) => self.files.is_changed = true,
                Event::Finished(false) if self.study().is_some() => self.mark_draft(),
                Event::Finished(true) | Event::Closed => self.files.is_drafted = false,
                Event::Solved => self.files.solved.push(self.place_in_collection().0),
                Event::Changed(_) => self.clear_notice(),
                Event::Said(message) => self.say(&message),
                Event::Reported(message) => self.report(&message.text(self.talk_language())),
                Event::Failed(message) => self.warn(&message),
                _ => {}
            }
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn take_routes(&mut self) -> Vec<Route> {
        std::mem::take(&mut self.routes)
    }

    pub(crate) fn use_window(&mut self) {
        self.front = Front::Window;
    }

    pub(crate) fn use_page(&mut self, address: String) {
        (self.front, self.address) = (Front::Window, Some(address));
    }

    pub(crate) fn use_touch(&mut self, is_touch: bool) {
        self.settings.look.is_touch = is_touch;
    }

    pub(crate) fn expect_key_releases(&mut self) {
        self.has_key_releases = true;
    }
}

/// What scenes read.
impl AppState {
    pub(crate) fn now(&self) -> u64 {
        self.now
    }

    pub(crate) fn front(&self) -> Front {
        self.front
    }

    pub(crate) fn is_in_page(&self) -> bool {
        self.address.is_some()
    }

    pub(crate) fn is_touch(&self) -> bool {
        self.settings.look.is_touch
    }

    pub(crate) fn has_key_releases(&self) -> bool {
        self.has_key_releases
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn language(&self) -> Language {
        self.settings.language()
    }

    /// The message with this id, which is one line and has no arguments.
    pub(crate) fn label(&self, id: &str) -> &'static str {
        self.language().label(id)
    }

    pub(crate) fn text(&self, message: &Message) -> String {
        message.text(self.language())
    }

    pub(crate) fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub(crate) fn kind(&self) -> Option<Kind> {
        self.session().map(Session::kind)
    }

    pub(crate) fn blocks(&self) -> Option<&BlocksSession> {
        if let Some(Session::Blocks(session)) = &self.session { Some(session) } else { None }
    }

    pub(crate) fn go(&self) -> Option<&GoSession> {
        if let Some(Session::Go(session)) = &self.session { Some(session) } else { None }
    }

    pub(crate) fn study(&self) -> Option<&StudySession> {
        if let Some(Session::Study(session)) = &self.session { Some(session) } else { None }
    }

    pub(crate) fn replay(&self) -> Option<&ReplaySession> {
        self.replay.as_ref()
    }

    /// The keys of what is being watched or played, or else of the next block game.
    pub(crate) fn key_set(&self) -> KeySet {
        match (&self.replay, &self.session) {
            (Some(_), _) => KeySet::Replay,
            (_, Some(Session::Go(_))) => KeySet::Go,
            (_, Some(Session::Study(_))) => KeySet::Study,
            (_, Some(Session::Blocks(session))) if session.is_at_one_keyboard() => KeySet::Duel,
            (_, Some(Session::Blocks(session))) => KeySet::of(session.game().rule()),
            (_, None) => KeySet::of(self.settings.rule()),
        }
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    pub(crate) fn records(&self) -> &[String] {
        &self.records
    }

    /// There is none until the records have been counted.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.progress.as_deref()
    }

    pub(crate) fn has_unfinished(&self) -> bool {
        self.has_unfinished
    }

    pub(crate) fn messages(&self) -> &Messages {
        &self.messages
    }
}

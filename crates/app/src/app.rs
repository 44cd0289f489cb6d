//! The app: inputs in, a view and effects out.

use banmen_blocks::fumen::Fumen;
use banmen_language::msg;
use banmen_room::Address;

use crate::command::{Command, Friend, Notation, Page, Play};
use crate::scene::{Order, Scenes};
use crate::state::{AppState, Front, Route};
use crate::view::View;
use crate::{Code, Effect, Gesture, Input, Key, Opened, Purpose, Settings, Stroke, Target};

/// Waking this long after the deadline means that the process, or the machine, was stopped.
const STALL_MS: u64 = 1500;
/// A message in a running block game outlasts keys for this long.
const NOTICE_MS: u64 = 3000;

/// Banmen's screens. Times are milliseconds from any fixed moment.
pub struct App {
    state: AppState,
    scenes: Scenes,
    /// Control and Alt, while they are down.
    modifiers: Vec<Code>,
    /// When the present message appeared.
    notice_at: u64,
    has_started: bool,
}

impl App {
    /// Starts at the menu. The seeds of live games are drawn from `entropy`.
    pub fn new(settings: Settings, entropy: u64) -> Self {
        let (state, scenes) =
            (AppState::new(settings, Some(entropy), Front::Terminal), Scenes::new());
        let mut app =
            Self { state, scenes, modifiers: Vec::new(), notice_at: 0, has_started: false };
        app.report_mistakes();
        app
    }

    /// Goes straight to a game.
    pub fn open(&mut self, opened: Opened, purpose: Purpose) {
        self.state.begin(opened, purpose);
        self.follow_routes();
        self.report_mistakes();
    }

    /// Goes on to train the diagram that is open, or with none to the list of openers.
    pub fn train(&mut self) -> Result<(), banmen_sheet::Error> {
        self.state.train_this().map(|()| self.follow_routes())
    }

    /// Goes to the room at `link`. If that is new, its game is `opened`, or else versus.
    pub fn join(&mut self, link: &str, opened: Option<Opened>) -> Result<(), banmen_sheet::Error> {
        self.state.join(link, opened.map(|it| it.game)).map(|()| self.follow_routes())
    }

    /// Takes one input, and returns what the host should do about it.
    pub fn update(&mut self, now: u64, input: Input) -> Vec<Effect> {
        if !std::mem::replace(&mut self.has_started, true) && self.state.session().is_none() {
            self.state.find_unfinished();
        }
        if self.next_deadline().is_some_and(|deadline| now > deadline + STALL_MS) {
            self.take(Input::Interrupted);
        }
        let notice = self.state.messages().notice.clone();
        let is_read = !self.scenes.shows_well() || now > self.notice_at + NOTICE_MS;
        if is_read
            && (input.pressed().is_some() || matches!(input, Input::Pointer(_, Gesture::Click)))
        {
            self.state.clear_notice();
        }
        self.state.advance(now);
        self.take(input);
        // A clock that the input has started runs from now, and a bot that it has freed moves.
        self.state.advance(now);
        self.state.sync();
        self.follow_routes();
        if self.state.messages().notice != notice {
            self.notice_at = now;
        }
        self.state.take_effects()
    }

    /// What to show.
    pub fn view(&self) -> View {
        self.scenes.view(&self.state)
    }

    /// When something next changes by itself. Until then only an input can change the view.
    pub fn next_deadline(&self) -> Option<u64> {
        self.state.deadline().into_iter().chain(self.scenes.deadline()).min()
    }

    pub(crate) fn is_held_for_play(&self, modifier: Code) -> bool {
        self.modifiers.contains(&modifier) && self.is_game_key(modifier)
    }

    pub(crate) fn is_game_key(&self, code: Code) -> bool {
        let bound = |set| self.state.settings().keys.command(set, code.into());
        let command = self.scenes.keys_in_play(&self.state).and_then(bound);
        matches!(command, Some(Command::Play(Play::Act(_) | Play::Second(..))))
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Close => self.quit(),
            Input::Reply(reply) => self.state.hear(reply),
            Input::KeysRelease => self.state.expect_key_releases(),
            Input::InWindow => self.state.use_window(),
            Input::InPage(address) => self.state.use_page(address),
            Input::ByTouch(is_touch) => self.state.use_touch(is_touch),
            Input::Line(line) => self.state.type_line(&line),
            Input::Dropped(path) => self.obey([Command::Load(path).into()]),
            Input::Paste(text)
                if !self.scenes.shows_console()
                    && !self.scenes.shows_comment()
                    && is_a_game(&text) =>
            {
                self.state.load_text(&text);
            }
            Input::Paste(text)
                if text.parse::<Address>().is_ok() && !self.view().has_text_field() =>
            {
                self.obey([Command::Friend(Friend::Join(text)).into()])
            }
            Input::Paste(_)
                if self.scenes.shows_well()
                    || self.state.session().is_none() && !self.view().has_text_field() =>
            {
                self.state.say(&msg!("pasted-no-game"))
            }
            Input::Pointer(Target::Hint(index), Gesture::Click) => {
                let hint = self.view().hints.into_iter().nth(index);
                hint.into_iter().for_each(|hint| self.take_key(hint.key, Stroke::Tap));
            }
            Input::Key(key, stroke) => self.take_key(key, stroke),
            input => {
                self.modifiers.retain(|_| !matches!(input, Input::Interrupted));
                let orders = self.scenes.read(&input, &self.state);
                self.obey(orders);
            }
        }
        self.follow_routes();
    }

    fn take_key(&mut self, mut key: Key, stroke: Stroke) {
        if matches!(key.code, Code::Control | Code::Alt) {
            self.modifiers.retain(|&down| down != key.code);
            self.modifiers
                .extend(matches!(stroke, Stroke::Press | Stroke::Repeat).then_some(key.code));
        }
        if key.ctrl && self.is_held_for_play(Code::Control) {
            key = key.code.into();
        }
        let (input, is_window) = (Input::Key(key, stroke), self.state.front() == Front::Window);
        let orders = match input.pressed().filter(|key| key.ctrl).map(|key| key.code) {
            Some(Code::Char('c')) if is_window => vec![Command::Copy(Notation::Sheet).into()],
            Some(Code::Char('c')) => return self.quit(),
            Some(Code::Char('v')) if is_window => vec![Command::Paste.into()],
            _ => self.scenes.read(&input, &self.state),
        };
        let is_one_letter = !key.ctrl && matches!(key.code, Code::Char(c) if c != ' ');
        if is_one_letter
            && !self.state.is_in_page()
            && orders == [Command::Quit.into()]
            && self.scenes.asks_before_quitting(&self.state)
        {
            return self.obey([Command::Open(Page::Quit).into()]);
        }
        self.obey(orders);
    }

    /// A comment that is being written is kept first.
    fn quit(&mut self) {
        if self.scenes.shows_comment() {
            let orders = self.scenes.read(&Input::Close, &self.state);
            self.obey(orders);
        }
        self.obey([Command::Quit.into()]);
    }

    /// A command that fails stops those after it.
    fn obey(&mut self, orders: impl IntoIterator<Item = Order>) {
        for order in orders {
            match order {
                Order::Run(command) => {
                    if let Err(error) = self.state.run(command) {
                        return self.state.refuse(&error);
                    }
                }
                Order::Type(line) => {
                    if !line.is_empty() {
                        self.state.echo(&line);
                    }
                    self.state.type_line(&line);
                }
                Order::Say(message) => self.state.say(&message),
                Order::List(text) => self.state.report(&text),
            }
            self.follow_routes();
        }
    }

    /// The one place where the scene changes.
    fn follow_routes(&mut self) {
        for route in self.state.take_routes() {
            self.scenes.go(route, &self.state);
        }
        if let Some(route) = self.scenes.due_route(&self.state) {
            self.scenes.go(route, &self.state);
        }
        if self.state.replay().is_some() && !self.scenes.has_replay() {
            self.state.end_replay();
            if self.state.session().is_none() {
                self.state.find_unfinished();
                self.scenes.go(Route::Title, &self.state);
            }
        }
        self.state.attend(self.scenes.shows_game(), self.scenes.shows_replay());
    }

    fn report_mistakes(&mut self) {
        if let Some(mistake) = self.state.settings().mistakes().first().cloned() {
            self.state.refuse(&mistake);
        }
    }
}

fn is_a_game(text: &str) -> bool {
    Fumen::is_in(text)
        || crate::link::is_link(text)
        || banmen_go::Format::of(text.as_bytes()).is_some()
        || text.trim().contains(['\n', '\r'])
}

#[cfg(test)]
mod tests;

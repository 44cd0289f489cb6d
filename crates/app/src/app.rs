//! The app: inputs in, a view and effects out.

use banmen_blocks::fumen::Fumen;
use banmen_fsm::{Machine, Next};

use crate::desk::{Desk, Route};
use crate::scene::{Blocks, Console, Go, Menu, Page, Replay, Scene};
use crate::session::Session;
use crate::view::View;
use crate::{Effect, Gesture, Input, Key, Kind, Opened, Purpose, Settings, Source, Stroke, Target};

/// Waking this long after the deadline means that the process, or the machine, was stopped.
const STALL_MS: u64 = 1500;
/// A message in a running block game outlasts keys for this long.
const NOTICE_MS: u64 = 3000;

/// Banmen's screens. Times are milliseconds from any fixed moment.
pub struct App {
    desk: Desk,
    scenes: Machine<Scene>,
    /// When the present message appeared.
    notice_at: u64,
}

impl App {
    /// Starts at the menu. The seeds of live games are drawn from `entropy`.
    pub fn new(settings: Settings, entropy: u64) -> Self {
        let mut desk = Desk { settings, entropy: Some(entropy), ..Desk::default() };
        desk.out.effects.push(Effect::FindUnfinished);
        let scenes = Machine::start(Menu::new(Page::Title), &mut desk);
        let mut app = Self { desk, scenes, notice_at: 0 };
        app.report_mistakes();
        app
    }

    /// Goes straight to a game.
    pub fn open(&mut self, opened: Opened, purpose: Purpose) {
        self.desk.out.effects.retain(|effect| !matches!(effect, Effect::FindUnfinished));
        self.desk.begin(opened, purpose);
        self.follow_route();
        self.report_mistakes();
    }

    /// Takes one input, and returns what the host should do about it.
    pub fn update(&mut self, now: u64, input: Input) -> Vec<Effect> {
        if self.next_deadline().is_some_and(|deadline| now > deadline + STALL_MS) {
            self.step(Input::Interrupted);
        }
        self.desk.now = now.max(self.desk.now);
        let notice = self.desk.out.notice.clone();
        let is_racing = matches!(self.scenes.current(), Scene::Blocks(_));
        let is_read = !is_racing || self.desk.now > self.notice_at + NOTICE_MS;
        if is_read
            && (input.pressed().is_some() || matches!(input, Input::Pointer(_, Gesture::Click)))
        {
            self.desk.out.notice = None;
        }
        self.step(input);
        if self.desk.out.notice != notice {
            self.notice_at = self.desk.now;
        }
        std::mem::take(&mut self.desk.out.effects)
    }

    /// What to show.
    pub fn view(&self) -> View {
        let (look, notice) = (self.desk.settings.look, self.desk.out.notice.clone());
        let mut view = View { look, notice, ..View::default() };
        self.scenes.stack().for_each(|scene| scene.show(&self.desk, &mut view));
        view
    }

    /// When something next changes by itself. Until then only an input can change the view.
    pub fn next_deadline(&self) -> Option<u64> {
        self.scenes.current().deadline(&self.desk)
    }

    pub(crate) fn is_held_for_play(&self, modifier: crate::Code) -> bool {
        matches!(&self.desk.session, Session::Blocks(it) if it.controls.is_down(modifier))
    }

    fn step(&mut self, input: Input) {
        let input = self.handle_everywhere(input);
        self.follow_route();
        let scene = std::mem::discriminant(self.scenes.current());
        self.scenes.update(&mut self.desk, &input);
        // A scene that has just come to the top starts its clock at once.
        if self.follow_route() || scene != std::mem::discriminant(self.scenes.current()) {
            self.scenes.update(&mut self.desk, &Input::Time);
        }
        self.desk.keep_up();
    }

    /// Deals with what means the same in every scene, and returns what is left for the top one.
    fn handle_everywhere(&mut self, input: Input) -> Input {
        let is_typing = matches!(self.scenes.current(), Scene::Console(_));
        match input {
            Input::Close => self.desk.quit(),
            Input::Key(key, Stroke::Press | Stroke::Tap) if key == Key::ctrl('c') => {
                self.desk.quit()
            }
            Input::Reply(reply) => self.desk.hear(reply),
            Input::KeysRelease => self.desk.keys_release = true,
            Input::InWindow => self.desk.is_window = true,
            Input::Dropped(path) => {
                self.desk.out.effects.push(Effect::Load(Source::File(path), Purpose::Play));
            }
            Input::Paste(text) if !is_typing && is_a_game(&text) => {
                let opened = self.desk.settings.opener().open("the pasted text", text.as_bytes());
                self.desk.begin_or_warn(opened);
            }
            Input::Pointer(Target::Hint(index), Gesture::Click) => {
                let hint = self.view().hints.into_iter().nth(index);
                return hint.map_or(Input::Time, |hint| Input::Key(hint.key, Stroke::Tap));
            }
            input => return input,
        }
        Input::Time
    }

    fn follow_route(&mut self) -> bool {
        let Some(route) = self.desk.route.take() else { return false };
        let was_typing = matches!(self.scenes.current(), Scene::Console(console) if console.stays)
            && !matches!(route, Route::Replace);
        let next = match (route, self.desk.session.kind()) {
            (Route::Replay(game, origin), _) => Next::push(Replay::new(game, origin)),
            (Route::Replace, _) => Next::push(Menu::new(Page::Replace)),
            (Route::Session, Some(Kind::Blocks)) => Next::reset(Blocks::default()),
            (Route::Session, Some(Kind::Go)) => Next::reset(Go),
            _ => Next::reset(Menu::new(Page::Title)),
        };
        self.scenes.apply(next, &mut self.desk);
        if was_typing && !matches!(self.desk.session, Session::None) {
            self.scenes.apply(Next::push(Console::default()), &mut self.desk);
        }
        true
    }

    fn report_mistakes(&mut self) {
        if let Some(mistake) = self.desk.settings.mistakes().first() {
            self.desk.out.warn(mistake);
        }
    }
}

fn is_a_game(text: &str) -> bool {
    Fumen::is_in(text)
        || banmen_go::Format::of(text.as_bytes()).is_some()
        || text.trim().contains(['\n', '\r'])
}

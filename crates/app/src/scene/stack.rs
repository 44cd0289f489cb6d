//! The scenes that are open, one over another, and how each route changes them.

use std::mem::discriminant;

use banmen_blocks::Rule;
use banmen_fsm::{Machine, Next};

use super::{
    Blocks, Comment, Console, Cue, Go, Menu, Order, Orders, Replay, Scene, Settings, Study, touch,
};
use crate::command::Page;
use crate::keymap::KeySet;
use crate::state::{AppState, Route};
use crate::view::{Look, View};
use crate::visit::Visit;
use crate::{Input, Kind};

pub(crate) struct Scenes(Machine<Scene>);

impl Scenes {
    pub(crate) fn new() -> Self {
        Self(Machine::start(Menu::new(Page::Title, 0), &mut Orders::default()))
    }

    /// What the top scene makes of `input`.
    pub(crate) fn read(&mut self, input: &Input, state: &AppState) -> Vec<Order> {
        let mut orders = Orders::default();
        self.0.update(&mut orders, Cue { input, state });
        orders.0
    }

    /// A menu hides the menus beneath it, but not the game.
    pub(crate) fn view(&self, state: &AppState) -> View {
        let look = Look { language: state.language(), ..state.settings().look };
        let mut view = View { look, notice: state.messages().notice.clone(), ..View::default() };
        if let Some(alert) = state.visit().and_then(Visit::alert).map(|it| state.text(&it)) {
            let notice = view.notice.get_or_insert_default();
            if notice.text != alert {
                notice.text = format!("{alert} {}", notice.text).trim_end().to_owned();
            }
        }
        let is_seen = |scene: &&Scene| {
            std::ptr::eq(*scene, self.0.current())
                || !matches!(scene, Scene::Menu(_) | Scene::Settings(_))
        };
        self.0.stack().filter(is_seen).for_each(|scene| scene.show(state, &mut view));
        if state.is_touch() {
            let is_steered = view.dialog.as_ref().is_none_or(|it| it.selected.is_none());
            touch::adapt(&mut view, self.keys_in_play(state).filter(|_| is_steered), state);
        }
        view.adapt_mistakes();
        view
    }

    pub(crate) fn deadline(&self) -> Option<u64> {
        if let Scene::Settings(settings) = self.0.current() { settings.deadline() } else { None }
    }

    /// The console stays open when another game begins, and gives way to any other screen.
    pub(crate) fn go(&mut self, route: Route, state: &AppState) {
        let was_typing = self.shows_console();
        if was_typing && !matches!(route, Route::Done(_) | Route::Back | Route::Console) {
            self.apply(Next::pop());
        }
        match route {
            Route::Title => self.apply(Next::reset(Menu::new(Page::Title, state.now()))),
            Route::NewGame => {
                self.apply(match state.kind() {
                    _ if state.study().is_some() => Next::reset(Study::default()),
                    Some(Kind::Go) => Next::reset(Go::default()),
                    _ => Next::reset(Blocks::default()),
                });
                if was_typing {
                    self.go(Route::Console, state);
                }
            }
            Route::Game => _ = self.return_to(is_game),
            Route::Replay if self.return_to(|it| matches!(it, Scene::Replay(_))) => {}
            Route::Replay => self.apply(Next::push(Replay)),
            Route::Console if was_typing => {}
            Route::Console => self.apply(Next::push(Console::default())),
            Route::Comment if self.shows_comment() => {}
            Route::Comment => self.apply(Next::push(Comment::new(state))),
            Route::Page(page) => self.open(page, None, state),
            Route::Filled(page, text) => self.open(page, Some(&text), state),
            Route::Form if is_page(self.0.current(), Page::Friend) => {}
            Route::Form => self.open(Page::NewGo, None, state),
            Route::Done(page) => {
                if self.return_to(|it| is_page(it, page)) {
                    self.apply(Next::pop());
                }
            }
            Route::Back if self.0.stack().count() > 1 => self.apply(Next::pop()),
            Route::Back => {}
            Route::Settings(set) => self.settings(state, |it| it.show_keys(set, state)),
            Route::TryKeys => self.settings(state, |it| it.try_keys(state)),
            Route::Bind(set, index) => self.settings(state, |it| it.await_key(set, index, state)),
        }
    }

    /// The results stand over a block game for as long as it is over. The classic game has its
    /// status bar instead. A room's page stands over a game that has yet to begin.
    pub(crate) fn due_route(&self, state: &AppState) -> Option<Route> {
        if state.visit().is_some_and(Visit::is_waiting) {
            return self.shows_game().then_some(Route::Page(Page::Room));
        }
        let has_results = state.blocks().is_some_and(|it| match state.room_game() {
            Some(visit) => !visit.is_playing(),
            None => it.is_over() && (it.game().rule() != Rule::Classic || it.rounds().is_some()),
        });
        match has_results {
            true => self.shows_well().then_some(Route::Page(Page::Results)),
            false => is_page(self.0.current(), Page::Results).then_some(Route::Back),
        }
    }

    /// The keys that move a piece here, or will again after a pause.
    pub(crate) fn keys_in_play(&self, state: &AppState) -> Option<KeySet> {
        match self.0.current() {
            Scene::Blocks(_) => Some(state.key_set()),
            Scene::Menu(menu) => {
                matches!(menu.page(), Page::Paused | Page::Results).then(|| state.key_set())
            }
            Scene::Settings(settings) => settings.keys_in_play(),
            _ => None,
        }
    }

    /// From a menu, a game in which nothing has been played yet is not worth the question.
    pub(crate) fn asks_before_quitting(&self, state: &AppState) -> bool {
        let is_in_progress = state
            .session()
            .is_some_and(|it| !it.is_over() && (it.has_begun() || self.shows_game()));
        (is_in_progress || state.visit().is_some()) && !is_page(self.0.current(), Page::Quit)
    }

    pub(crate) fn shows_game(&self) -> bool {
        is_game(self.0.current())
    }

    pub(crate) fn shows_well(&self) -> bool {
        matches!(self.0.current(), Scene::Blocks(_))
    }

    pub(crate) fn shows_console(&self) -> bool {
        matches!(self.0.current(), Scene::Console(_))
    }

    pub(crate) fn shows_comment(&self) -> bool {
        matches!(self.0.current(), Scene::Comment(_))
    }

    pub(crate) fn shows_replay(&self) -> bool {
        matches!(self.0.current(), Scene::Replay(_))
    }

    pub(crate) fn has_replay(&self) -> bool {
        self.0.stack().any(|scene| matches!(scene, Scene::Replay(_)))
    }

    fn open(&mut self, page: Page, text: Option<&str>, state: &AppState) {
        if !self.return_to(|scene| is_page(scene, page)) {
            self.apply(Next::push(Menu::new(page, state.now())));
        }
        if let Scene::Menu(menu) = self.0.current_mut() {
            menu.turn_to(page, text, state);
        }
    }

    fn settings(&mut self, state: &AppState, change: impl FnOnce(&mut Settings)) {
        if !self.return_to(|scene| matches!(scene, Scene::Settings(_))) {
            self.apply(Next::push(Settings::new(state)));
        }
        if let Scene::Settings(settings) = self.0.current_mut() {
            change(settings);
        }
    }

    /// Closes the scenes over one that `is_wanted`, and says whether there is one.
    fn return_to(&mut self, is_wanted: impl Fn(&Scene) -> bool) -> bool {
        let above = self.0.stack().rev().position(is_wanted);
        (0..above.unwrap_or(0)).for_each(|_| self.apply(Next::pop()));
        above.is_some()
    }

    fn apply(&mut self, next: Next<Scene>) {
        self.0.apply(next, &mut Orders::default());
    }
}

fn is_game(scene: &Scene) -> bool {
    matches!(scene, Scene::Blocks(_) | Scene::Go(_) | Scene::Study(_))
}

fn is_page(scene: &Scene, page: Page) -> bool {
    matches!(scene, Scene::Menu(menu) if discriminant(&menu.page()) == discriminant(&page))
}

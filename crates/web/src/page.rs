//! What the browser calls, with each thing that happens.

use std::cell::OnceCell;

use banmen_app::view::View;
use banmen_app::{
    App, Code, Dialled, Download, Driver, Gesture, Input, Key, Opener, Purpose, Reply, Request,
    Settings, Stroke, Target, link,
};
use banmen_blocks::fumen::Fumen;
use banmen_language::{Language, Message, msg};
use banmen_sheet::{Error, limits};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::glue::Glue;
use crate::host::{Browser, Chore};
use crate::keys::{self, Keyboard, Press};
use crate::outline;
use crate::pointer::Pointer;

thread_local! {
    /// Whom a panic is told to.
    static GLUE: OnceCell<Glue> = const { OnceCell::new() };
}

/// Banmen, in a page. After any call, [`timeout`](Self::timeout) and the picture may have changed.
#[wasm_bindgen]
pub struct Page {
    driver: Driver,
    browser: Browser,
    opener: Opener,
    keyboard: Keyboard,
    pointer: Pointer,
    /// The pad's buttons that are down.
    held: Vec<(String, Key)>,
    pixels: Vec<u32>,
    pixel_ratio: f32,
}

#[wasm_bindgen]
impl Page {
    /// `settings` is that file's text, `locale` the browser's language, and `address` the page's own.
    #[wasm_bindgen(constructor)]
    pub fn new(glue: Glue, settings: &str, locale: &str, address: String, entropy: u32) -> Self {
        GLUE.with(|cell| _ = cell.set(glue.clone()));
        std::panic::set_hook(Box::new(|panic| {
            GLUE.with(|it| it.get().into_iter().for_each(|it| it.fail(&panic.to_string())))
        }));
        let mut settings = Settings::read("settings.txt", settings);
        settings.set_locale(Language::of_locale(locale).unwrap_or_default());
        settings.set_time_zone(|unix| {
            -60 * js_sys::Date::new(&(1000.0 * unix as f64).into()).get_timezone_offset() as i32
        });
        glue.use_network(settings.network().is_some());
        let (browser, opener) = (Browser::new(glue, settings.language()), settings.opener());
        let driver = Driver::new(App::new(settings, entropy.into()), Box::new(browser.clone()));
        let (keyboard, pointer, held, pixels) = Default::default();
        let mut page =
            Self { driver, browser, opener, keyboard, pointer, held, pixels, pixel_ratio: 1.0 };
        page.take([Input::KeysRelease, Input::InPage(address)]);
        page
    }

    /// The milliseconds until it wants a [`tick`](Self::tick), if it wants one.
    pub fn timeout(&self) -> Option<f64> {
        self.driver.timeout().map(|ms| ms as f64)
    }

    /// Time has passed, or the store has answered.
    pub fn tick(&mut self) {
        self.take(self.browser.take_replies().into_iter().map(Input::Reply).chain([Input::Time]));
    }

    /// Paints, and returns where in its memory the rows of red, green, blue and alpha are.
    pub fn paint(&mut self, width: usize, height: usize, pixel_ratio: f32) -> usize {
        let mut painter = self.browser.painter();
        self.pixel_ratio = pixel_ratio;
        self.pixels.resize(width * height, 0);
        painter.set_pixel_ratio(pixel_ratio);
        painter.paint(&self.view(), &mut self.pixels, width);
        self.pixels.iter_mut().for_each(|pixel| *pixel = (*pixel << 8 | 255).swap_bytes());
        self.pixels.as_ptr().expose_provenance()
    }

    /// The same view as words, in JSON.
    pub fn outline(&self) -> String {
        outline::of(&self.view()).to_string()
    }

    /// Where the last picture has a text cursor, if it has one.
    pub fn caret(&self) -> Option<Vec<f32>> {
        self.browser
            .painter()
            .caret()
            .map(|(x, y)| [x, y].map(|it| it as f32 / self.pixel_ratio).into())
    }

    /// Whether the last picture lacks characters that the whole font has.
    pub fn wants_font(&self) -> bool {
        self.browser.painter().wants_font()
    }

    /// Gives it that font, for good.
    pub fn use_font(&mut self, file: Vec<u8>) {
        self.browser.painter().use_font(file.leak());
    }

    /// A key goes down. Says whether it is Banmen's, rather than the browser's.
    pub fn key_down(&mut self, code: &str, key: &str, is_repeat: bool, modifiers: &str) -> bool {
        let press = Press { code, key, is_repeat, modifiers };
        let input = self.keyboard.press(press, |modifier| self.driver.is_held_for_play(modifier));
        if self.driver.is_game_key(Code::Char(';')) {
            self.keyboard.forget_semicolon();
        }
        let is_ours = input.is_some();
        self.take(input);
        is_ours
    }

    /// A key comes up.
    pub fn key_up(&mut self, code: &str) {
        let input = self.keyboard.release(code);
        self.take(input);
    }

    /// A text field has finished `text`, or is still composing it.
    pub fn text(&mut self, text: String, is_composing: bool) {
        self.take([if is_composing { Input::Composing(text) } else { Input::Text(text) }]);
    }

    /// Text has been pasted.
    pub fn paste(&mut self, text: String) {
        self.take([Input::Paste(text)]);
    }

    /// Fingers have come into use, or gone out of it.
    pub fn use_touch(&mut self, is_touch: bool) {
        self.take([Input::ByTouch(is_touch)]);
    }

    /// A mouse button or a finger goes down on the picture, at this place in the browser's pixels.
    pub fn pointer_down(&mut self, x: f32, y: f32, is_main: bool) {
        let (view, gesture) =
            (self.driver.view(), if is_main { Gesture::Click } else { Gesture::OtherClick });
        let input = self.pointer.down(
            self.target(x, y),
            y,
            gesture,
            view.look.is_touch && view.dialog.is_some(),
        );
        self.take(input);
    }

    /// Says whether the move has changed anything.
    pub fn pointer_move(&mut self, x: f32, y: f32) -> bool {
        let input = self.pointer.moved(self.target(x, y), y);
        let has_changed = input.is_some();
        self.take(input);
        has_changed
    }

    /// It comes up.
    pub fn pointer_up(&mut self) {
        let input = self.pointer.up();
        self.take(input);
    }

    /// The wheel has turned by so many notches.
    pub fn wheel(&mut self, notches: i32) {
        self.take([Input::Wheel(notches)]);
    }

    /// The outline's item or hint of this index has been chosen.
    pub fn choose(&mut self, index: usize, is_hint: bool) {
        let target = if is_hint { Target::Hint(index) } else { Target::Item(index) };
        self.take([Input::Pointer(target, Gesture::Click)]);
    }

    /// The pad's button for this action goes down, or comes up.
    pub fn pad(&mut self, action: &str, is_down: bool) {
        let released = Vec::from_iter(self.held.extract_if(.., |(name, _)| name == action));
        self.take(released.into_iter().map(|(_, key)| Input::Key(key, Stroke::Release)));
        let button = self.driver.view().pad.into_iter().find(|it| is_down && it.0.name() == action);
        self.held.extend(button.iter().map(|it| (action.to_owned(), it.1.key)));
        self.take(button.map(|it| Input::Key(it.1.key, Stroke::Press)));
    }

    /// The page is hidden, or has lost the focus.
    pub fn interrupt(&mut self) {
        (self.keyboard, self.held) = Default::default();
        self.take([Input::Interrupted]);
    }

    /// Opens what follows the `#` of an address.
    pub fn open_link(&mut self, fragment: &str) {
        let address = format!("banmen/{fragment}");
        let opened = match link::is_link(&address) || Fumen::is_in(&address) {
            true => self.opener.open("", address.as_bytes()),
            false => Err(Error::new(msg!("link-unknown"))),
        };
        self.reply(
            opened.map_or_else(Reply::Refused, |it| Reply::Opened(it.into(), Purpose::Play)),
        );
    }

    /// Whether a file of this `size` may be read. If not, the user is told so.
    pub fn admits(&mut self, name: &str, size: f64) -> bool {
        let most = if is_archive(name) { limits::EXPORT_BYTES } else { limits::FILE_BYTES };
        if size > most as f64 {
            self.reply(Reply::Refused(Error::new(msg!(
                "larger-than-read",
                name = name,
                most = most >> 20
            ))));
        }
        size <= most as f64
    }

    /// Opens a game, or imports an export.
    pub fn open_file(&mut self, name: String, bytes: Vec<u8>) {
        if is_archive(&name) {
            return self.browser.add(Chore::Import(name, bytes));
        }
        let opened = self.opener.open(&name, &bytes).map(|opened| opened.with_path(name.into()));
        self.reply(
            opened.map_or_else(Reply::Refused, |it| Reply::Opened(it.into(), Purpose::Play)),
        );
    }

    /// The Go network of this name has been read and kept, unless there is a `fault`.
    pub fn network_read(&mut self, name: String, fault: Option<String>) {
        self.reply(Reply::Network(fault.map_or(Download::Done(name), Download::Failed)));
    }

    /// Goes to the room at `link`.
    pub fn join(&mut self, link: String) {
        self.take([Input::Paste(link)]);
    }

    /// The connection of this `id` has had the WebSocket `event` of this name. An `open` brings the secret.
    pub fn dialled(&mut self, id: f64, event: &str, text: String) {
        self.reply(Reply::Dialled(match event {
            "open" => Dialled::Opened(id as u64, text),
            "message" => Dialled::Text(id as u64, text),
            _ => Dialled::Closed(id as u64, text),
        }));
    }

    /// A worker's answer, in JSON.
    pub fn answer(&mut self, id: f64, answer: &str) {
        let answer = serde_json::from_str(answer).unwrap_or_else(|error| Err(error.to_string()));
        self.reply(Reply::Answer(id as u64, answer));
    }

    /// The words of the message with this id.
    pub fn words(&self, id: &str) -> String {
        Message::new(id.to_owned()).text(self.browser.language())
    }

    /// Tells the user of something that went wrong in the browser.
    pub fn warn(&mut self, text: String) {
        self.reply(Reply::Failed(text));
    }
}

impl Page {
    fn view(&self) -> View {
        let mut view = self.driver.view();
        keys::rename_chords(&mut view);
        view
    }

    fn reply(&mut self, reply: Reply) {
        self.take([Input::Reply(reply)]);
    }

    /// Requests are served at once, since a browser grants them only during the user's own event.
    fn take(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.driver.input(input);
            self.driver.settle();
            match self.driver.take_request() {
                Some(Request::Copy(text)) => self.browser.glue().copy(&text),
                Some(Request::PickFile) => self.browser.glue().pick_file(),
                Some(Request::Export) => self.browser.add(Chore::Export),
                _ => {}
            }
        }
    }

    fn target(&self, x: f32, y: f32) -> Target {
        self.browser.painter().target((x * self.pixel_ratio) as i32, (y * self.pixel_ratio) as i32)
    }
}

fn is_archive(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

//! Events on Windows, where crossterm reads the console's own records.

use std::io::{self, IsTerminal};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use banmen_app::{Code, Gesture, Input, Key, Mailbox, Stroke};
use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::Event;

pub(crate) fn has_keyboard() -> bool {
    io::stdin().is_terminal()
}

pub(crate) fn prepare() -> io::Result<()> {
    // Asking also switches escape codes on.
    #[cfg(windows)]
    let _ = crossterm::ansi_support::supports_ansi();
    crossterm::execute!(io::stdout(), event::EnableMouseCapture)
}

pub(crate) struct Events(mpsc::Sender<Event>, mpsc::Receiver<Event>);

impl Events {
    pub(crate) fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        _ = sender.send(Event::Input(Input::KeysRelease));
        let reader = sender.clone();
        std::thread::Builder::new().spawn(move || {
            let mut down = Vec::new();
            while let Ok(read) = event::read() {
                convert(read, &mut down).into_iter().for_each(|event| _ = reader.send(event));
            }
            _ = reader.send(Event::Input(Input::Close));
        })?;
        Ok(Self(sender, receiver))
    }

    pub(crate) fn mailbox(&self) -> Mailbox {
        let sender = self.0.clone();
        Arc::new(move |input| _ = sender.send(Event::Input(input)))
    }

    pub(crate) fn wait(&mut self, patience: Option<Duration>) -> Vec<Event> {
        let first = self.1.recv_timeout(patience.unwrap_or(Duration::MAX)).ok();
        first.into_iter().chain(self.1.try_iter()).collect()
    }

    /// There is no job control here, so nothing asks for this.
    pub(crate) fn stop(&self) {}

    pub(crate) fn end_as_signalled(self) {
        _ = crossterm::execute!(io::stdout(), event::DisableMouseCapture);
    }
}

/// The console reports a repeat as another press, so `down` keeps the keys that are down.
fn convert(read: event::Event, down: &mut Vec<Code>) -> Option<Event> {
    Some(match read {
        event::Event::Resize(..) => Event::Resized,
        event::Event::FocusLost => {
            down.clear();
            Event::Input(Input::Interrupted)
        }
        event::Event::Key(event) => {
            let key = key(event)?;
            let was_down = down.extract_if(.., |code| *code == key.code).count() > 0;
            down.extend((event.kind != KeyEventKind::Release).then_some(key.code));
            let stroke = match event.kind {
                KeyEventKind::Release => Stroke::Release,
                _ if was_down => Stroke::Repeat,
                _ => Stroke::Press,
            };
            Event::Input(Input::Key(key, stroke))
        }
        event::Event::Mouse(mouse) => {
            let gesture = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
                MouseEventKind::Down(MouseButton::Right) => Gesture::OtherClick,
                MouseEventKind::Drag(_) => Gesture::Drag,
                _ => return None,
            };
            Event::Mouse(mouse.column, mouse.row, gesture)
        }
        _ => return None,
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    let code = match event.code {
        KeyCode::Char(c) if event.modifiers == KeyModifiers::CONTROL => {
            return Some(Key::ctrl(c.to_ascii_lowercase()));
        }
        KeyCode::Char(c) => return Some(Key::typing(c)),
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Enter => Code::Enter,
        KeyCode::Tab | KeyCode::BackTab => Code::Tab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Esc => Code::Esc,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        KeyCode::F(number) => Code::F(number),
        _ => return None,
    };
    Some(code.into())
}

//! Which of our keys a window's key is.

use banmen_app::{Code, Key};
use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// The keys that type, and what each types on a US keyboard.
const TYPING: [KeyCode; 48] = {
    use KeyCode::*;
    [
        KeyA,
        KeyB,
        KeyC,
        KeyD,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyI,
        KeyJ,
        KeyK,
        KeyL,
        KeyM,
        KeyN,
        KeyO,
        KeyP,
        KeyQ,
        KeyR,
        KeyS,
        KeyT,
        KeyU,
        KeyV,
        KeyW,
        KeyX,
        KeyY,
        KeyZ,
        Digit0,
        Digit1,
        Digit2,
        Digit3,
        Digit4,
        Digit5,
        Digit6,
        Digit7,
        Digit8,
        Digit9,
        Space,
        Minus,
        Equal,
        BracketLeft,
        BracketRight,
        Backslash,
        Semicolon,
        Quote,
        Backquote,
        Comma,
        Period,
        Slash,
    ]
};
const US: &[u8; 48] = b"abcdefghijklmnopqrstuvwxyz0123456789 -=[]\\;'`,./";

const FUNCTION: [NamedKey; 12] = {
    use NamedKey::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

pub(crate) fn key(event: &KeyEvent, ctrl: bool) -> Option<Key> {
    let place = if let PhysicalKey::Code(place) = event.physical_key { Some(place) } else { None };
    // A dead key and the keys of a compose sequence have no text until the last of them.
    let text = event.text.as_ref().and_then(|text| text.chars().next());
    let with = |code| Key { code, ctrl, text: text.filter(|c| !ctrl && !c.is_control()) };
    if let Some(code) = place.and_then(of_keypad) {
        return Some(with(code));
    }
    let mark = match event.key_without_modifiers() {
        // By its meaning, for Caps Lock is often made into Escape or Control.
        Logical::Named(name) => return of_name(name).map(with),
        Logical::Character(mark) => mark.chars().next(),
        _ => text,
    };
    let on_us_keyboard = TYPING.iter().position(|&key| Some(key) == place).map(|at| US[at].into());
    Some(Key::marked(mark?, on_us_keyboard, text, ctrl))
}

/// The keypad's keys are those that they are without Num Lock.
fn of_keypad(place: KeyCode) -> Option<Code> {
    use KeyCode::*;
    Some(match place {
        Numpad0 => Code::Insert,
        Numpad1 => Code::End,
        Numpad2 => Code::Down,
        Numpad3 => Code::PageDown,
        Numpad4 => Code::Left,
        Numpad5 => Code::Char('5'),
        Numpad6 => Code::Right,
        Numpad7 => Code::Home,
        Numpad8 => Code::Up,
        Numpad9 => Code::PageUp,
        NumpadDecimal => Code::Delete,
        _ => return None,
    })
}

fn of_name(name: NamedKey) -> Option<Code> {
    use NamedKey::*;
    Some(match name {
        Space => Code::Char(' '),
        ArrowLeft => Code::Left,
        ArrowRight => Code::Right,
        ArrowUp => Code::Up,
        ArrowDown => Code::Down,
        Enter => Code::Enter,
        Home => Code::Home,
        End => Code::End,
        PageUp => Code::PageUp,
        PageDown => Code::PageDown,
        Insert => Code::Insert,
        Delete => Code::Delete,
        Tab => Code::Tab,
        Backspace => Code::Backspace,
        Escape => Code::Esc,
        Shift => Code::Shift,
        Control => Code::Control,
        Alt => Code::Alt,
        _ => Code::F(FUNCTION.iter().position(|&key| key == name)? as u8 + 1),
    })
}

//! Game keys by their place on the keyboard, and text by the user's layout.

use banmen_app::{Code, Key};
use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, NamedKey, PhysicalKey};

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

const FUNCTION: [KeyCode; 12] = {
    use KeyCode::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

pub(crate) fn key(event: &KeyEvent, ctrl: bool) -> Option<Key> {
    let text = match &event.logical_key {
        Logical::Character(text) => {
            event.text.as_ref().filter(|_| !ctrl).unwrap_or(text).chars().next()
        }
        Logical::Named(NamedKey::Space) => Some(' '),
        _ => None,
    };
    let by_place =
        if let PhysicalKey::Code(place) = event.physical_key { code(place) } else { None };
    // Caps Lock is often made into Escape or Control.
    let by_meaning = match event.logical_key {
        Logical::Named(NamedKey::Escape) => Some(Code::Esc),
        Logical::Named(NamedKey::Control) => Some(Code::Control),
        Logical::Named(NamedKey::Backspace) => Some(Code::Backspace),
        _ => text.map(|text| Code::Char(text.to_ascii_lowercase())),
    };
    Some(Key {
        code: by_place.or(by_meaning)?,
        ctrl,
        text: text.filter(|c| !ctrl && !c.is_control()),
    })
}

fn code(place: KeyCode) -> Option<Code> {
    use KeyCode::*;
    let among = |keys: &[KeyCode]| keys.iter().position(|&key| key == place);
    Some(match place {
        ArrowLeft | Numpad4 => Code::Left,
        ArrowRight | Numpad6 => Code::Right,
        ArrowUp | Numpad8 => Code::Up,
        ArrowDown | Numpad2 => Code::Down,
        Enter | NumpadEnter => Code::Enter,
        Home | Numpad7 => Code::Home,
        End | Numpad1 => Code::End,
        PageUp | Numpad9 => Code::PageUp,
        PageDown | Numpad3 => Code::PageDown,
        Insert | Numpad0 => Code::Insert,
        Delete | NumpadDecimal => Code::Delete,
        Numpad5 => Code::Char('5'),
        Tab => Code::Tab,
        Backspace => Code::Backspace,
        Escape => Code::Esc,
        ShiftLeft | ShiftRight => Code::Shift,
        ControlLeft | ControlRight => Code::Control,
        AltLeft | AltRight => Code::Alt,
        _ => match among(&TYPING) {
            Some(index) => Code::Char(US[index].into()),
            None => Code::F(among(&FUNCTION)? as u8 + 1),
        },
    })
}

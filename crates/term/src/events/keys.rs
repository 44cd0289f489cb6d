//! Which key a terminal's character or sequence stands for.

use banmen_app::{Code, Key};

use super::Chord;

const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CONTROL: u32 = 4;
/// With Hyper and Meta.
const SUPER: u32 = 8 | 16 | 32;
const CAPS_LOCK: u32 = 64;

/// The keypad's 0 to 9, as the keys that they are without Num Lock.
const KEYPAD: [Code; 10] = {
    use Code::*;
    [Insert, End, Down, PageDown, Left, Char('5'), Right, Home, Up, PageUp]
};

pub(super) fn of_char(c: char) -> Key {
    match c {
        '\r' | '\n' => Code::Enter.into(),
        '\t' => Code::Tab.into(),
        '\x1b' => Code::Esc.into(),
        '\x7f' | '\x08' => Code::Backspace.into(),
        '\0'..' ' => Key::ctrl(char::from(c as u8 + 0x40).to_ascii_lowercase()),
        _ => Key::typing(c),
    }
}

pub(super) fn of_letter(last: u8) -> Option<Code> {
    Some(match last {
        b'A' => Code::Up,
        b'B' => Code::Down,
        b'C' => Code::Right,
        b'D' => Code::Left,
        b'F' => Code::End,
        b'H' => Code::Home,
        b'M' => Code::Enter,
        b'Z' => Code::Tab,
        b'P'..=b'S' => Code::F(last - b'O'),
        _ => return None,
    })
}

/// The key of a sequence that ends in `last`, whose numbers `part` gives by field and part.
/// In the kitty protocol they are `key:shifted:base ; modifiers:event ; text`.
pub(super) fn of_sequence(
    last: u8,
    part: impl Fn(usize, usize) -> Option<u32>,
) -> Option<(Key, Chord)> {
    let modifiers = part(1, 0).unwrap_or(1).saturating_sub(1);
    let ctrl = modifiers & CONTROL != 0;
    let chord = match (modifiers & SUPER, modifiers & ALT) {
        (0, 0) => Chord::None,
        (0, _) => Chord::Alt,
        _ => Chord::Super,
    };
    let (code, text) = match (last, part(0, 0)) {
        (b'u', Some(number @ 57344..=63743)) => of_kitty(number)?,
        (b'u', Some(number @ (..32 | 127))) if number != 0 => {
            (of_char(char::from_u32(number)?).code, None)
        }
        (b'u', Some(number)) => {
            let char_at = |field, index| char::from_u32(part(field, index)?);
            let plain = char::from_u32(number)?;
            let capital =
                (modifiers & (SHIFT | CAPS_LOCK) != 0).then(|| plain.to_ascii_uppercase());
            let text = char_at(2, 0).or(char_at(0, 1)).or(capital).unwrap_or(plain);
            // Text that no key has typed, as from an input method, has the number 0.
            let mark = if number == 0 { text } else { plain };
            return Some((Key::marked(mark, char_at(0, 2), Some(text), ctrl), chord));
        }
        (b'~', Some(number)) => (of_tilde(number)?, None),
        _ => (of_letter(last)?, None),
    };
    Some((Key { code, ctrl, text: text.filter(|_| !ctrl) }, chord))
}

fn of_tilde(number: u32) -> Option<Code> {
    Some(match number {
        1 | 7 => Code::Home,
        2 => Code::Insert,
        3 => Code::Delete,
        4 | 8 => Code::End,
        5 => Code::PageUp,
        6 => Code::PageDown,
        11..=15 => Code::F(number as u8 - 10),
        17..=21 => Code::F(number as u8 - 11),
        23 | 24 => Code::F(number as u8 - 12),
        _ => return None,
    })
}

fn of_kitty(number: u32) -> Option<(Code, Option<char>)> {
    use Code::*;
    let sign = |c| (Char(c), Some(c));
    Some(match number {
        57399..=57408 => (KEYPAD[(number - 57399) as usize], char::from_digit(number - 57399, 10)),
        57409 => (Delete, Some('.')),
        57410..=57413 => sign(['/', '*', '-', '+'][(number - 57410) as usize]),
        57414 => (Enter, None),
        57417..=57427 => {
            let keys =
                [Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete, Char('5')];
            (keys[(number - 57417) as usize], None)
        }
        57441 | 57447 => (Shift, None),
        57442 | 57448 => (Control, None),
        57443 | 57449 => (Alt, None),
        _ => return None,
    })
}

//! From the key records of a Windows console to events. It calls nothing of Windows, so its tests
//! run everywhere.
//!
//! A console gives a paste as keys, with nothing to mark it. Only its speed tells it from typing.

use banmen_app::{Code, Input, Key, Stroke};

use super::held::Held;
use super::{Chord, Event, LONGEST_PASTE};

/// No hands press this many keys at once. The shortest fumen is longer.
const SHORTEST_PASTE: usize = 8;
const ALT_KEY: u16 = 0x12;

/// What a US keyboard types along each row, from the scan code of the row's first key.
const ROWS: [(u16, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1e, "asdfghjkl;'`"),
    (0x2b, "\\zxcvbnm,./"),
];

/// The parts of a `KEY_EVENT_RECORD`.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub(super) is_down: bool,
    pub(super) virtual_key: u16,
    pub(super) scan_code: u16,
    /// What it types, in UTF-16, or 0.
    pub(super) unit: u16,
    pub(super) ctrl: bool,
    pub(super) alt: bool,
}

#[derive(Default)]
pub(super) struct Keyboard(Held);

impl Keyboard {
    /// The events of records that arrived together.
    pub(super) fn read(&mut self, burst: &[Record]) -> Vec<Event> {
        let units: Vec<_> = typed(burst).take(LONGEST_PASTE).collect();
        if units.len() < SHORTEST_PASTE || !may_be_paste(burst) {
            return burst.iter().filter_map(|record| self.event(record)).collect();
        }
        // The keys that asked for the paste come up in the midst of it.
        let releases = burst.iter().filter(|record| !record.is_down && record.typed().is_none());
        let mut events: Vec<_> = releases.filter_map(|record| self.event(record)).collect();
        events.push(Event::Input(Input::Paste(String::from_utf16_lossy(&units))));
        events
    }

    fn event(&mut self, record: &Record) -> Option<Event> {
        let place = record.virtual_key.into();
        let held = self.0.code_at(place);
        let (key, stroke) = match (record.is_down, held) {
            // No key has typed this: it is from an input method.
            (true, _) if place == 0 => (Key::typing(record.text()?), Stroke::Tap),
            (true, None) => (record.key()?, Stroke::Press),
            // The console reports a repeat as another press.
            (true, Some(_)) => (record.key()?, Stroke::Repeat),
            (false, _) => (held?.into(), Stroke::Release),
        };
        let chord = if record.alt && !record.is_altgr() { Chord::Alt } else { Chord::None };
        Event::key(self.0.follow(place, key, stroke), stroke, chord)
    }
}

/// Whether it is worth waiting a moment for more. A key that repeats is no paste.
pub(super) fn may_be_paste(burst: &[Record]) -> bool {
    let mut units = typed(burst);
    units.next().is_some_and(|first| units.any(|unit| unit != first))
}

fn typed(burst: &[Record]) -> impl Iterator<Item = u16> {
    burst.iter().filter_map(Record::typed)
}

impl Record {
    /// A character that the layout lacks is pasted as an Alt code, and comes with Alt's release.
    fn typed(&self) -> Option<u16> {
        (self.unit != 0 && self.is_down != (self.virtual_key == ALT_KEY)).then_some(self.unit)
    }

    fn text(&self) -> Option<char> {
        char::from_u32(self.unit.into()).filter(|c| !c.is_control())
    }

    /// Windows reports AltGr as Control and Alt.
    fn is_altgr(&self) -> bool {
        self.ctrl && self.alt && self.text().is_some()
    }

    fn key(&self) -> Option<Key> {
        let (ctrl, text) = (self.ctrl && !self.is_altgr(), self.text());
        if let Some(code) = named(self.virtual_key) {
            return Some(Key { code, ctrl, text: text.filter(|_| !ctrl) });
        }
        let place = ROWS
            .iter()
            .find_map(|&(first, row)| row.chars().nth(self.scan_code.checked_sub(first)?.into()));
        // A letter's virtual key is the letter on it. Of other keys the console tells only the text.
        let letter = char::from_u32(self.virtual_key.into()).filter(char::is_ascii_uppercase);
        Some(Key::marked(letter.or(text).or(place.filter(|_| ctrl))?, place, text, ctrl))
    }
}

/// The keypad's keys are those that they are without Num Lock.
fn named(virtual_key: u16) -> Option<Code> {
    Some(match virtual_key {
        0x08 => Code::Backspace,
        0x09 => Code::Tab,
        0x0c | 0x65 => Code::Char('5'),
        0x0d => Code::Enter,
        0x10 => Code::Shift,
        0x11 => Code::Control,
        ALT_KEY => Code::Alt,
        0x1b => Code::Esc,
        0x20 => Code::Char(' '),
        0x21 | 0x69 => Code::PageUp,
        0x22 | 0x63 => Code::PageDown,
        0x23 | 0x61 => Code::End,
        0x24 | 0x67 => Code::Home,
        0x25 | 0x64 => Code::Left,
        0x26 | 0x68 => Code::Up,
        0x27 | 0x66 => Code::Right,
        0x28 | 0x62 => Code::Down,
        0x2d | 0x60 => Code::Insert,
        0x2e | 0x6e => Code::Delete,
        0x70..=0x87 => Code::F((virtual_key - 0x6f) as u8),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(virtual_key: u8, scan_code: u16, text: char) -> Record {
        let (virtual_key, unit) = (virtual_key.into(), text as u16);
        Record { is_down: true, virtual_key, scan_code, unit, ..Record::default() }
    }

    fn up(record: Record) -> Record {
        Record { is_down: false, ..record }
    }

    fn taps(text: &str) -> Vec<Record> {
        let keys = text.encode_utf16().map(|unit| Record {
            unit,
            ..down(u8::try_from(unit).unwrap_or(0).to_ascii_uppercase(), 0, '\0')
        });
        keys.flat_map(|key| [key, up(key)]).collect()
    }

    fn read(bursts: &[&[Record]]) -> Vec<String> {
        let mut keyboard = Keyboard::default();
        bursts.iter().flat_map(|burst| keyboard.read(burst)).map(|it| it.describe()).collect()
    }

    #[test]
    fn a_burst_of_text_is_a_paste() {
        assert_eq!(read(&[&taps("v115@vhAAgH\r𠮷")]), [r#"Paste("v115@vhAAgH\r𠮷")"#]);
    }

    #[test]
    fn a_few_keys_at_once_and_a_key_that_repeats_are_keys() {
        assert_eq!(read(&[&taps("zx")]), ["z Press", "z Release", "x Press", "x Release"]);
        assert_eq!(read(&[&[down(b'Z', 0x2c, 'z'); 20]])[..2], ["z Press", "z Repeat"]);
    }

    #[test]
    fn a_paste_loses_no_release() {
        let shift = down(0x10, 0x2a, '\0');
        let keys = read(&[&[shift], &[taps("v115@"), vec![up(shift)], taps("vhAAgH")].concat()]);
        assert_eq!(keys, ["Shift Press", "Shift Release", r#"Paste("v115@vhAAgH")"#]);
    }

    #[test]
    fn a_key_goes_by_its_mark_unless_that_is_not_latin() {
        let (azerty_a, qwertz_umlaut) = (down(b'A', 0x10, 'a'), down(0xc0, 0x27, 'ö'));
        let (russian_ya, russian_be) = (down(b'Z', 0x2c, 'я'), down(0xbc, 0x33, 'б'));
        let keys = read(&[&[azerty_a, qwertz_umlaut, russian_ya, russian_be]]);
        assert_eq!(keys, ["a Press", "ö Press", "z Press", "Comma Press"]);
    }

    #[test]
    fn a_release_has_the_code_of_its_press() {
        let keys = read(&[&[down(0xba, 0x27, ':'), up(down(0xba, 0x27, ';'))]]);
        assert_eq!(keys, [": Press", ": Release"]);
    }

    #[test]
    fn alt_makes_a_chord_and_altgr_types() {
        let alt_x = Record { alt: true, ..down(b'X', 0x2d, 'x') };
        let altgr_q = Record { alt: true, ctrl: true, ..down(b'Q', 0x10, '@') };
        let ctrl_p = Record { ctrl: true, ..down(b'P', 0x19, '\x10') };
        assert_eq!(read(&[&[alt_x, altgr_q, ctrl_p]]), ["Alt-x Press", "@ Press", "Ctrl-p Press"]);
    }
}

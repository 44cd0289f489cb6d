//! From a terminal's bytes to events, however the bytes are split between reads.
//!
//! crossterm's own reader takes an Escape at the end of a read for the Esc key, and so breaks an
//! arrow key that ssh delivers in two parts. This one waits a moment for the rest.

use std::time::Duration;

use banmen_app::{Code, Gesture, Input, Key, Stroke};

use super::held::Held;
use super::{Chord, Event, LONGEST_PASTE, keys};

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 128;

#[derive(Default)]
pub(crate) struct Parser {
    /// The start of a sequence or a character.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    /// Whether the terminal reports releases, by the kitty protocol.
    has_releases: bool,
    held: Held,
    /// Whether the character that has begun came straight after an Escape.
    is_after_escape: bool,
}

impl Parser {
    pub(crate) fn feed(&mut self, bytes: &[u8], events: &mut Vec<Event>) {
        for (at, &byte) in bytes.iter().enumerate() {
            match &mut self.paste {
                Some(paste) => {
                    if paste.len() >= LONGEST_PASTE + PASTE_END.len() {
                        paste.remove(LONGEST_PASTE);
                    }
                    paste.push(byte);
                    if paste.ends_with(PASTE_END) {
                        paste.truncate(paste.len() - PASTE_END.len());
                        self.give_up(events);
                    }
                }
                None => {
                    // A legacy terminal sends Alt and a character in one write, as Escape and it.
                    let is_text = matches!(byte, b' '..=b'~' | 0xc2..) && !b"[O".contains(&byte);
                    if at > 0 && is_text && self.pending == [ESC] {
                        self.pending.clear();
                        self.is_after_escape = true;
                    }
                    self.take(byte, events);
                }
            }
        }
    }

    /// How long to wait for the rest of what has begun.
    pub(crate) fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] if self.paste.is_none() => None,
            [ESC] if !self.has_releases => Some(Duration::from_millis(80)),
            _ => Some(Duration::from_millis(1000)),
        }
    }

    /// Nothing more is coming: a lone Escape was the Esc key.
    pub(crate) fn give_up(&mut self, events: &mut Vec<Event>) {
        self.is_after_escape = false;
        events.extend((std::mem::take(&mut self.pending) == [ESC]).then(|| tap(Code::Esc.into())));
        let text = self.paste.take().map(|paste| String::from_utf8_lossy(&paste).into_owned());
        events.extend(text.map(|text| Event::Input(Input::Paste(text))));
    }

    fn take(&mut self, byte: u8, events: &mut Vec<Event>) {
        let continues = match self.pending[..] {
            [] => true,
            [ESC] => matches!(byte, b'[' | b'O'),
            [ESC, ..] => (0x20..0x7f).contains(&byte) && self.pending.len() < LONGEST_SEQUENCE,
            _ => byte & 0xc0 == 0x80,
        };
        if !continues {
            self.give_up(events);
        }
        self.pending.push(byte);
        let bytes = std::mem::take(&mut self.pending);
        match bytes[..] {
            [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] | [ESC, b'[', .., ..0x40] => {
                self.pending = bytes
            }
            // The Linux console's first function keys.
            [ESC, b'[', b'[', last] => events.push(tap(Code::F(last.wrapping_sub(b'@')).into())),
            [ESC, b'O', last] => events.extend(keys::of_letter(last).map(|code| tap(code.into()))),
            [ESC, b'[', ref fields @ .., last] => {
                self.sequence(&String::from_utf8_lossy(fields), last, events)
            }
            _ => match std::str::from_utf8(&bytes) {
                Ok(text) => {
                    let is_alt = std::mem::take(&mut self.is_after_escape);
                    let chord = if is_alt { Chord::Alt } else { Chord::None };
                    let taps = text.chars().map(keys::of_char);
                    events.extend(taps.filter_map(|key| Event::key(key, Stroke::Tap, chord)));
                }
                Err(error) if error.error_len().is_none() => self.pending = bytes,
                Err(_) => self.is_after_escape = false,
            },
        }
    }

    /// `ESC [ fields last`, where `;` separates fields and `:` their parts.
    fn sequence(&mut self, fields: &str, last: u8, events: &mut Vec<Event>) {
        let part = |field: usize, part: usize| -> Option<u32> {
            fields
                .trim_start_matches(['<', '?'])
                .split(';')
                .nth(field)?
                .split(':')
                .nth(part)?
                .parse()
                .ok()
        };
        match (fields.bytes().next(), last) {
            (None, b'O') => events.push(Event::Input(Input::Interrupted)),
            (_, b'~') if fields == "200" => self.paste = Some(Vec::new()),
            (Some(b'<'), b'M') => events.extend(mouse(part(0, 0), part(1, 0), part(2, 0))),
            (Some(b'?'), b'u') if part(0, 0).is_some_and(|flags| flags & 2 != 0) => {
                self.expect_releases(events)
            }
            (Some(b'<' | b'?' | b'>'), _) => {}
            _ => {
                let Some((mut key, chord)) = keys::of_sequence(last, part) else { return };
                if part(1, 1).is_some() {
                    self.expect_releases(events);
                }
                let stroke = match part(1, 1) {
                    Some(2) => Stroke::Repeat,
                    Some(3) => Stroke::Release,
                    _ if self.has_releases => Stroke::Press,
                    _ => Stroke::Tap,
                };
                if let (b'u', Some(place @ 1..)) = (last, part(0, 2).or(part(0, 0))) {
                    key = self.held.follow(place, key, stroke);
                }
                events.extend(Event::key(key, stroke, chord));
            }
        }
    }

    fn expect_releases(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.has_releases, true) {
            events.push(Event::Input(Input::KeysRelease));
        }
    }
}

fn tap(key: Key) -> Event {
    Event::Input(Input::Key(key, Stroke::Tap))
}

fn mouse(button: Option<u32>, column: Option<u32>, row: Option<u32>) -> Option<Event> {
    let from_zero = |number: Option<u32>| u16::try_from(number?.checked_sub(1)?).ok();
    // The bits for Shift, Alt and Control are of no interest.
    let gesture = match button? & !0b11100 {
        0 => Gesture::Click,
        2 => Gesture::OtherClick,
        32 | 34 => Gesture::Drag,
        35 => Gesture::Hover,
        64 => return Some(Event::Input(Input::Wheel(-1))),
        65 => return Some(Event::Input(Input::Wheel(1))),
        _ => return None,
    };
    Some(Event::Mouse(from_zero(column)?, from_zero(row)?, gesture))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn parse(reads: &[&[u8]]) -> Vec<String> {
        let (mut parser, mut events) = (Parser::default(), Vec::new());
        reads.iter().for_each(|bytes| parser.feed(bytes, &mut events));
        parser.give_up(&mut events);
        events.iter().map(Event::describe).collect()
    }

    #[test]
    fn keys_that_arrive_together_keep_their_order() {
        let keys = parse(&[b"\x1b[Dx\x1bOC \x10\x1b"]);
        assert_eq!(keys, ["Left Tap", "x Tap", "Right Tap", "Space Tap", "Ctrl-p Tap", "Esc Tap"]);
    }

    #[test]
    fn a_sequence_split_anywhere_is_still_one_key() {
        let bytes = "\x1b[1;1:1D碁\x1b[200~a\nb\x1b[201~\x1b[<0;5;3M".as_bytes();
        let whole =
            ["KeysRelease", "Left Press", "碁 Tap", "Paste(\"a\\nb\")", "Mouse(4, 2, Click)"];
        for at in 0..bytes.len() {
            assert_eq!(parse(&[&bytes[..at], &bytes[at..]]), whole);
        }
    }

    #[test]
    fn caps_lock_shift_and_num_lock_change_no_key() {
        let keys = parse(&[b"\x1b[?31u\x1b[122;65;90u\x1b[122:90;2:3u\x1b[1;129D\x1b[57403;129;52u\x1b[57417;1:3uZ"]);
        assert_eq!(
            keys[1..],
            ["z Press", "z Release", "Left Press", "Left Press", "Left Release", "z Tap"]
        );
    }

    #[test]
    fn a_key_goes_by_its_mark_unless_that_is_not_latin() {
        let azerty_a = "\x1b[97::113;1:1;97u";
        let qwertz_umlaut = "\x1b[246::59;1:1;246u";
        let russian_ya = "\x1b[1103::122;1:1;1103u\x1b[1103::122;5:3u";
        let keys = parse(&[azerty_a, qwertz_umlaut, russian_ya].map(str::as_bytes));
        assert_eq!(keys[1..], ["a Press", "ö Press", "z Press", "Ctrl-z Release"]);
    }

    #[test]
    fn a_release_has_the_code_of_its_press() {
        let altgr_q = b"\x1b[113;1:1;64u\x1b[113;1:3u";
        let layout_changes = b"\x1b[97::113;1:1u\x1b[113;1:3u";
        let keys = parse(&[altgr_q, layout_changes]);
        assert_eq!(keys[1..], ["@ Press", "@ Release", "a Press", "a Release"]);
    }

    #[test]
    fn alt_makes_a_chord_and_super_no_key_but_releases_pass() {
        let keys = parse(&[b"\x1b[?31u\x1b[57443;3u\x1b[113;3u\x1b[113;3:3u\x1b[1;9D\x1b[1;9:3D"]);
        assert_eq!(keys[1..], ["Alt Press", "Alt-q Press", "q Release", "Left Release"]);
    }

    #[test]
    fn escape_and_a_character_are_a_chord_only_in_one_read() {
        let keys = parse(&["\x1bqx\x1bé\x1b[1;3D".as_bytes()]);
        assert_eq!(keys, ["Alt-q Tap", "x Tap", "Alt-é Tap", "Alt-Left Tap"]);
        assert_eq!(parse(&[b"\x1b", b"q"]), ["Esc Tap", "q Tap"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_parser_recovers_from_any_bytes(noise in "[\x1b\\[O0-9;:<?u~MAé\x00 ]{0,40}") {
            let events = parse(&[noise.as_bytes(), b"\x1b[201~\x1b[A"]);
            prop_assert!(events.last().unwrap().starts_with("Up"));
        }
    }
}

//! From a terminal's bytes to events, however the bytes are split between reads.
//!
//! crossterm's own reader takes an Escape at the end of a read for the Esc key, and so breaks an
//! arrow key that ssh delivers in two parts. This one waits a moment for the rest.

use std::time::Duration;

use banmen_app::{Code, Gesture, Input, Key, Stroke};

use super::{Event, keys};

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
/// A longer paste is cut short. It is the size of a large game record.
const LONGEST_PASTE: usize = 1 << 20;
const LONGEST_SEQUENCE: usize = 128;

#[derive(Default)]
pub(crate) struct Parser {
    /// The start of a sequence or a character.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    /// Whether the terminal reports releases, by the kitty protocol.
    has_releases: bool,
}

impl Parser {
    pub(crate) fn feed(&mut self, bytes: &[u8], events: &mut Vec<Event>) {
        for &byte in bytes {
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
                None => self.take(byte, events),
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
                Ok(text) => events.extend(text.chars().map(|c| tap(keys::of_char(c)))),
                Err(error) if error.error_len().is_none() => self.pending = bytes,
                Err(_) => {}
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
                let Some(key) = keys::of_sequence(last, part) else { return };
                if part(1, 1).is_some() {
                    self.expect_releases(events);
                }
                let stroke = match part(1, 1) {
                    Some(2) => Stroke::Repeat,
                    Some(3) => Stroke::Release,
                    _ if self.has_releases => Stroke::Press,
                    _ => Stroke::Tap,
                };
                events.push(Event::Input(Input::Key(key, stroke)));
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
        let describe = |event| match event {
            Event::Input(Input::Key(key, stroke)) => format!("{key} {stroke:?}"),
            Event::Input(input) => format!("{input:?}"),
            event => format!("{event:?}"),
        };
        events.into_iter().map(describe).collect()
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

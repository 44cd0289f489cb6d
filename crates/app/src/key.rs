//! Keys, and their names in the settings.

use std::fmt;

use banmen_sheet::text::{fold_char, same};

/// Which key it is, whatever Shift, Caps Lock or Num Lock say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Code {
    /// A letter in lower case, a digit, a sign or the space.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Tab,
    Backspace,
    Delete,
    Insert,
    Esc,
    Home,
    End,
    PageUp,
    PageDown,
    Shift,
    Control,
    Alt,
    /// A function key, from 1.
    F(u8),
}

const NAMES: [(&str, Code); 20] = [
    ("Space", Code::Char(' ')),
    ("Comma", Code::Char(',')),
    ("Hash", Code::Char('#')),
    ("Left", Code::Left),
    ("Right", Code::Right),
    ("Up", Code::Up),
    ("Down", Code::Down),
    ("Enter", Code::Enter),
    ("Tab", Code::Tab),
    ("Backspace", Code::Backspace),
    ("Delete", Code::Delete),
    ("Insert", Code::Insert),
    ("Esc", Code::Esc),
    ("Home", Code::Home),
    ("End", Code::End),
    ("PageUp", Code::PageUp),
    ("PageDown", Code::PageDown),
    ("Shift", Code::Shift),
    ("Control", Code::Control),
    ("Alt", Code::Alt),
];

/// A key, with what it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// The key itself: by what is printed on it, where the front end can tell.
    pub code: Code,
    /// Whether Control is down.
    pub ctrl: bool,
    /// What it types in the user's layout.
    pub text: Option<char>,
}

impl Key {
    /// The key that types `text`.
    pub fn typing(text: char) -> Self {
        // An input method that has been left on sends full-width characters.
        Self {
            code: Code::Char(fold_char(text).to_ascii_lowercase()),
            ctrl: false,
            text: Some(text),
        }
    }

    /// The key that is printed with `mark`, its unshifted character in the user's layout, as it
    /// types `text`. A key of a script other than Latin goes by its `place`: what a US keyboard
    /// has there. A sign that AltGr types on a letter's key is that sign, and not the letter.
    ///
    /// ```
    /// use banmen_app::{Code, Key};
    ///
    /// let at_q = |mark, text| Key::marked(mark, Some('q'), Some(text), false).code;
    /// assert_eq!(at_q('a', 'A'), Code::Char('a'));
    /// assert_eq!(at_q('ä', 'ä'), Code::Char('ä'));
    /// assert_eq!(at_q('й', 'й'), Code::Char('q'));
    /// assert_eq!(at_q('q', '@'), Code::Char('@'));
    /// ```
    pub fn marked(mark: char, place: Option<char>, text: Option<char>, ctrl: bool) -> Self {
        // Unicode's blocks, and not its letters: Thai has tone marks on the keys of letters.
        let is_latin_or_sign =
            matches!(mark, ..'\u{370}' | '\u{1e00}'..'\u{1f00}' | '\u{2000}'..'\u{2c00}');
        let text = text.filter(|c| !ctrl && !c.is_control());
        let sign = text.filter(|c| mark.is_ascii_alphabetic() && !c.is_alphabetic());
        let name = sign.or(place.filter(|_| !is_latin_or_sign)).unwrap_or(mark);
        Self { code: Code::Char(name.to_lowercase().next().unwrap_or(name)), ctrl, text }
    }

    /// `letter` with Control.
    pub const fn ctrl(letter: char) -> Self {
        Self { code: Code::Char(letter), ctrl: true, text: None }
    }

    /// The key as text entry sees it: by what it types, wherever it is on the keyboard.
    pub(crate) fn as_typed(self) -> Self {
        self.text.filter(|_| !self.ctrl).map_or(self, Self::typing)
    }

    /// Reads a name such as `z`, `Space`, `F5` or `Ctrl-p`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let lower = name.to_ascii_lowercase();
        let plain = ["ctrl-", "ctrl+"].iter().find_map(|ctrl| lower.strip_prefix(ctrl));
        let name = plain.unwrap_or(&lower);
        let code = match (name.parse(), NAMES.iter().find(|(known, _)| same(known, name))) {
            (Ok(c), _) => Code::Char(c),
            (_, Some(&(_, code))) => code,
            _ => Code::F(name.strip_prefix('f')?.parse().ok().filter(|n| (1..=24).contains(n))?),
        };
        Some(if plain.is_some() { Self { code, ctrl: true, text: None } } else { code.into() })
    }

    /// The bindings that this key could match, best first. A sign such as `?` goes by what is
    /// typed; a game key goes by its code, even while Control is down for something else.
    pub(crate) fn meanings(self) -> impl Iterator<Item = Self> {
        let sign = self.text.filter(|c| ":?!%<>*\"#|/".contains(*c)).map(Self::typing);
        let with_ctrl = self.ctrl.then_some(Self { text: None, ..self });
        let by_text = self.text.map(|text| Code::Char(text.to_ascii_lowercase()).into());
        [sign, with_ctrl, Some(self.code.into()), by_text].into_iter().flatten()
    }
}

impl From<Code> for Key {
    fn from(code: Code) -> Self {
        Self { code, ctrl: false, text: if let Code::Char(c) = code { Some(c) } else { None } }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.ctrl { "Ctrl-" } else { "" })?;
        match (NAMES.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (_, Code::F(number)) => write!(f, "F{number}"),
            (_, Code::Char(c)) => f.write_str(&banmen_sheet::text::plain(&c.to_string())),
            _ => Ok(()),
        }
    }
}

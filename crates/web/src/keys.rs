//! Which of our keys a browser's is. Its own shortcuts are none of them, so `;` and then a letter
//! stands for Ctrl and that letter.

use std::collections::HashMap;

use banmen_app::view::View;
use banmen_app::{Code, Input, Key, Stroke};

/// The keys of signs, by their `code`, and what each types on a US keyboard.
const SIGNS: [(&str, char); 11] = [
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Backquote", '`'),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];
const NAMED: [(&str, Code); 17] = [
    ("ArrowLeft", Code::Left),
    ("ArrowRight", Code::Right),
    ("ArrowUp", Code::Up),
    ("ArrowDown", Code::Down),
    ("Enter", Code::Enter),
    ("Tab", Code::Tab),
    ("Backspace", Code::Backspace),
    ("Delete", Code::Delete),
    ("Insert", Code::Insert),
    ("Escape", Code::Esc),
    ("Home", Code::Home),
    ("End", Code::End),
    ("PageUp", Code::PageUp),
    ("PageDown", Code::PageDown),
    ("Shift", Code::Shift),
    ("Control", Code::Control),
    ("Alt", Code::Alt),
];
/// The keypad's digits are the keys that they are without Num Lock, as in the window.
const KEYPAD: [Code; 10] = {
    use Code::*;
    [Insert, End, Down, PageDown, Left, Char('5'), Right, Home, Up, PageUp]
};

/// A `keydown` event.
#[derive(Clone, Copy, Default)]
pub(crate) struct Press<'a> {
    pub(crate) code: &'a str,
    pub(crate) key: &'a str,
    pub(crate) is_repeat: bool,
    /// The names of the modifiers that are down, as `getModifierState` has them.
    pub(crate) modifiers: &'a str,
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The keys that are down, by their places. A release has the code of its press.
    down: HashMap<String, Code>,
    follows_semicolon: bool,
}

/// Gives each Ctrl key in `view` the name that it has in a page.
pub(crate) fn rename_chords(view: &mut View) {
    let hints = view.hints.iter_mut().map(|hint| &mut hint.name);
    let listed = view.dialog.iter_mut().flat_map(|dialog| {
        let values = dialog.items.iter_mut().map(|item| &mut item.value);
        values.chain(dialog.facts.iter_mut().map(|fact| &mut fact.1))
    });
    hints.chain(listed).for_each(|name| *name = name.replace("Ctrl-", ";"));
}

impl Keyboard {
    /// `None` leaves the key to the browser.
    pub(crate) fn press(
        &mut self,
        press: Press<'_>,
        is_held_for_play: impl Fn(Code) -> bool,
    ) -> Option<Input> {
        let has = |name| press.modifiers.split(' ').any(|it| it == name);
        let key = key(press, has("Shift"))?;
        let is_chord =
            |name, modifier| has(name) && key.code != modifier && !is_held_for_play(modifier);
        let is_shortcut = has("Meta")
            || !has("AltGraph")
                && (is_chord("Control", Code::Control) || is_chord("Alt", Code::Alt))
            || key.code == Code::Tab && has("Shift");
        let stroke = if press.is_repeat { Stroke::Repeat } else { Stroke::Press };
        (!is_shortcut).then(|| {
            let code = *self.down.entry(press.code.to_owned()).or_insert(key.code);
            let is_chord = self.follows_semicolon && matches!(code, Code::Char('a'..='z'));
            self.follows_semicolon = key.text == Some(';');
            let key =
                if is_chord { Key { code, ctrl: true, text: None } } else { Key { code, ..key } };
            Input::Key(key, stroke)
        })
    }

    /// The `;` that has just been pressed is a game key, and so begins no chord.
    pub(crate) fn forget_semicolon(&mut self) {
        self.follows_semicolon = false;
    }

    pub(crate) fn release(&mut self, place: &str) -> Option<Input> {
        Some(Input::Key(self.down.remove(place)?.into(), Stroke::Release))
    }
}

fn key(Press { code, key, .. }: Press<'_>, is_shifted: bool) -> Option<Key> {
    let typed = key.parse::<char>().ok();
    if let Some(digit) = code.strip_prefix("Numpad").and_then(|it| it.parse::<usize>().ok()) {
        return Some(Key { code: *KEYPAD.get(digit)?, ctrl: false, text: typed });
    }
    let Some(typed) = typed else {
        return NAMED.iter().find(|it| it.0 == key).map(|it| it.1.into());
    };
    let letter =
        ["Key", "Digit"].iter().find_map(|it| code.strip_prefix(it)?.to_lowercase().parse().ok());
    let place = letter.or(SIGNS.iter().find(|it| it.0 == code).map(|it| it.1));
    // A browser does not tell what a shifted sign's key would type alone.
    let mark = place.filter(|_| is_shifted && !typed.is_alphabetic()).unwrap_or(typed);
    Some(Key::marked(mark, place, Some(typed), false))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: &str, key: &str, modifiers: &str) -> Option<String> {
        let input = Keyboard::default()
            .press(Press { code, key, modifiers, is_repeat: false }, |_| false)?;
        let Input::Key(key, _) = input else { return None };
        Some(format!("{key} {}", String::from_iter(key.text)))
    }

    #[test]
    fn a_key_goes_by_its_mark_or_in_another_script_by_its_place() {
        let keys = [
            ("KeyQ", "A", "Shift"),
            ("KeyZ", "я", ""),
            ("Slash", "?", "Shift"),
            ("Numpad4", "4", ""),
        ];
        assert_eq!(
            keys.map(|(code, key, with)| press(code, key, with).unwrap_or_default()),
            ["a A", "z я", "/ ?", "Left 4"]
        );
    }

    #[test]
    fn a_semicolon_stands_for_ctrl_with_the_next_letter_only() {
        let mut keyboard = Keyboard::default();
        let keys = [("Semicolon", ";"), ("KeyP", "p"), ("KeyP", "p")].map(|(code, key)| {
            let input = keyboard.press(Press { code, key, ..Press::default() }, |_| false);
            if let Some(Input::Key(key, _)) = input { key.to_string() } else { String::new() }
        });
        assert_eq!(keys[1..], ["Ctrl-p", "p"]);
    }

    #[test]
    fn the_browser_keeps_its_shortcuts() {
        for (code, key, with) in [
            ("KeyR", "r", "Control"),
            ("ArrowLeft", "ArrowLeft", "Alt"),
            ("KeyL", "l", "Meta"),
            ("F5", "F5", ""),
            ("Tab", "Tab", "Shift"),
        ] {
            assert_eq!(press(code, key, with), None, "{code}");
        }
        assert_eq!(press("KeyQ", "@", "Control Alt AltGraph").as_deref(), Some("@ @"));
    }
}

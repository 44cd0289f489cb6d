//! What a key means with the modifiers that are down: a key, text, a command or nothing.

use std::collections::HashMap;

use banmen_app::{Code, Input, Key, Stroke};
use winit::event::KeyEvent;
use winit::keyboard::{ModifiersState, PhysicalKey};

use crate::keys;

/// The commands of macOS's Command key.
const COMMANDS: [(char, &str); 5] =
    [('c', "copy"), ('v', "paste"), ('q', "quit"), ('o', "open"), ('s', "save")];

pub(crate) struct Keyboard {
    pub(crate) modifiers: ModifiersState,
    /// A release has the code of its press, even if the layout has changed in between.
    down: HashMap<PhysicalKey, Code>,
    is_mac: bool,
}

impl Default for Keyboard {
    fn default() -> Self {
        let is_mac = cfg!(target_os = "macos");
        Self { modifiers: ModifiersState::empty(), down: HashMap::new(), is_mac }
    }
}

impl Keyboard {
    pub(crate) fn read(
        &mut self,
        event: &KeyEvent,
        is_typing: bool,
        is_held_for_play: impl Fn(Code) -> bool,
    ) -> Option<Input> {
        let stroke = match (event.state.is_pressed(), event.repeat) {
            (false, _) => Stroke::Release,
            (true, false) => Stroke::Press,
            (true, true) => Stroke::Repeat,
        };
        let key = keys::key(event, self.modifiers.control_key());
        let key = self.follow(event.physical_key, key, stroke)?;
        let input = self.meaning(key, stroke, is_typing, is_held_for_play)?;
        // A key holds one character, and an accent that does not combine types two.
        let is_text = is_typing && stroke != Stroke::Release && key.text.is_some();
        match (&input, &event.text) {
            (Input::Key(..), Some(text)) if is_text && text.chars().count() > 1 => {
                Some(Input::Text(text.to_string()))
            }
            _ => Some(input),
        }
    }

    /// `key`, with the code that it had when it went down.
    fn follow(&mut self, place: PhysicalKey, key: Option<Key>, stroke: Stroke) -> Option<Key> {
        let code = match stroke {
            Stroke::Release => self.down.remove(&place),
            Stroke::Repeat => self.down.get(&place).copied(),
            Stroke::Press | Stroke::Tap => {
                self.down.insert(place, key?.code);
                None
            }
        };
        code.map_or(key, |code| Some(key.map_or(code.into(), |key| Key { code, ..key })))
    }

    fn meaning(
        &self,
        key: Key,
        stroke: Stroke,
        is_typing: bool,
        is_held_for_play: impl Fn(Code) -> bool,
    ) -> Option<Input> {
        let line = |command: &str| (stroke == Stroke::Press).then(|| Input::Line(command.into()));
        let is_chord = |is_down: bool, modifier| {
            is_down && key.code != modifier && !is_held_for_play(modifier)
        };
        // A Mac has no AltGr: its Option key types signs.
        let is_option_text = self.is_mac && is_typing && key.text.is_some();
        if stroke == Stroke::Release {
            Some(Input::Key(key, stroke))
        } else if self.modifiers.super_key() {
            let command = COMMANDS.iter().find(|(letter, _)| key.code == Code::Char(*letter));
            line(command.filter(|_| self.is_mac)?.1)
        } else if is_chord(self.modifiers.alt_key(), Code::Alt) && !is_option_text {
            None
        } else if is_chord(self.modifiers.shift_key(), Code::Shift)
            && key == Key::from(Code::Insert)
        {
            line("paste")
        } else {
            Some(Input::Key(key, stroke))
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    fn holding(modifiers: ModifiersState, is_mac: bool) -> Keyboard {
        Keyboard { modifiers, is_mac, ..Keyboard::default() }
    }

    fn describe(input: Option<Input>) -> String {
        match input {
            Some(Input::Key(key, stroke)) => format!("{key} {stroke:?}"),
            Some(Input::Line(line)) => format!(":{line}"),
            input => format!("{input:?}"),
        }
    }

    fn press(keyboard: &Keyboard, key: impl Into<Key>) -> String {
        describe(keyboard.meaning(key.into(), Stroke::Press, false, |_| false))
    }

    #[test]
    fn a_chord_is_no_key_but_its_release_is() {
        for modifier in [ModifiersState::ALT, ModifiersState::SUPER] {
            let (keyboard, q) = (holding(modifier, false), Key::typing('q'));
            assert_eq!(press(&keyboard, q), "None");
            assert_eq!(
                describe(keyboard.meaning(q, Stroke::Release, false, |_| false)),
                "q Release"
            );
        }
    }

    #[test]
    fn alt_is_a_key_and_makes_no_chord_while_it_is_held_for_play() {
        let keyboard = holding(ModifiersState::ALT, false);
        assert_eq!(press(&keyboard, Code::Alt), "Alt Press");
        let left = keyboard.meaning(Code::Left.into(), Stroke::Press, false, |it| it == Code::Alt);
        assert_eq!(describe(left), "Left Press");
    }

    #[test]
    fn a_mac_has_its_command_keys_and_types_with_option() {
        let command = holding(ModifiersState::SUPER, true);
        let lines = ['c', 'v', 'q', 'o', 's', 'x'].map(|it| press(&command, Key::typing(it)));
        assert_eq!(lines, [":copy", ":paste", ":quit", ":open", ":save", "None"]);
        let option = holding(ModifiersState::ALT, true);
        let at = option.meaning(Key::typing('@'), Stroke::Press, true, |_| false);
        assert_eq!(describe(at), "@ Press");
    }

    #[test]
    fn shift_insert_pastes() {
        assert_eq!(press(&holding(ModifiersState::SHIFT, false), Code::Insert), ":paste");
        assert_eq!(press(&Keyboard::default(), Code::Insert), "Insert Press");
    }

    #[test]
    fn a_release_has_the_code_of_its_press() {
        let (mut keyboard, place) = (Keyboard::default(), KeyCode::KeyQ.into());
        for released in [Some(Key::typing('q')), None] {
            keyboard.follow(place, Some(Key::typing('a')), Stroke::Press);
            let key = keyboard.follow(place, released, Stroke::Release);
            assert_eq!(key.map(|key| key.code), Some(Code::Char('a')));
        }
    }
}

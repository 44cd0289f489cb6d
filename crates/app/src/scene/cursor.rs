//! Moving through a list by keys or mouse.

use crate::{Code, Gesture, Input, Key, Target};

/// What is done to the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Pick,
    /// Its value goes one step down or up.
    Adjust(i32),
    /// The list is left.
    Back,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor(pub(super) usize);

impl Cursor {
    pub(super) fn follow(&mut self, input: &Input, rows: usize) -> Option<Verb> {
        let last = rows.checked_sub(1)?;
        self.0 = self.0.min(last);
        if let Input::Wheel(notches) = *input {
            self.0 = self.0.saturating_add_signed(notches as isize).min(last);
        } else if let Input::Pointer(target, gesture) = *input {
            let (row, verb) = match (target, gesture) {
                (_, Gesture::OtherClick) => return Some(Verb::Back),
                (Target::Item(row), _) => (row, Verb::Pick),
                (Target::Less(row), _) => (row, Verb::Adjust(-1)),
                (Target::More(row), _) => (row, Verb::Adjust(1)),
                _ => return None,
            };
            self.0 = row.min(last);
            return (gesture == Gesture::Click).then_some(verb);
        }
        let is_press = input.pressed().is_some();
        match direction(input.typed()?) {
            Code::Up => self.0 = self.0.checked_sub(1).unwrap_or(last),
            Code::Down => self.0 = if self.0 == last { 0 } else { self.0 + 1 },
            Code::Home => self.0 = 0,
            Code::End => self.0 = last,
            Code::PageUp => self.0 = self.0.saturating_sub(10),
            Code::PageDown => self.0 = last.min(self.0 + 10),
            Code::Left => return Some(Verb::Adjust(-1)),
            Code::Right => return Some(Verb::Adjust(1)),
            Code::Enter | Code::Char(' ') if is_press => return Some(Verb::Pick),
            Code::Esc if is_press => return Some(Verb::Back),
            _ => {}
        }
        None
    }
}

/// The arrow that a vi or emacs key stands for.
fn direction(key: Key) -> Code {
    match (key.code, key.ctrl) {
        (Code::Char('k'), false) | (Code::Char('p'), true) => Code::Up,
        (Code::Char('j'), false) | (Code::Char('n'), true) => Code::Down,
        (Code::Char('h'), false) | (Code::Char('b'), true) => Code::Left,
        (Code::Char('l'), false) | (Code::Char('f'), true) => Code::Right,
        (code, _) => code,
    }
}

/// The choice that is `step` places from `now`, going round at the ends.
pub(super) fn cycle<T: PartialEq + Clone>(choices: &[T], now: &T, step: i32) -> T {
    let at = choices.iter().position(|choice| choice == now).unwrap_or(0);
    choices[(at as i32 + step).rem_euclid(choices.len() as i32) as usize].clone()
}

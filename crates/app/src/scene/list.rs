//! A list of rows, each with its commands, and moving through it by keys or mouse.

use super::{Order, Orders};
use crate::command::Command;
use crate::view::Item;
use crate::{Code, Gesture, Input, Key, Target};

/// What is done to the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Pick,
    Less,
    More,
    /// The list is left.
    Back,
}

/// Where the text of a row that can be typed in lives.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    /// In the menu's draft of this index, which the page builds its commands from.
    Draft(usize),
    /// In this line of the form for Go. It changes when the user has finished typing.
    GoLine(&'static str),
    /// In the setting of this name, likewise. Only a digit begins it, so that letters stay keys.
    Number(&'static str),
}

#[derive(Default)]
pub(super) struct Row {
    pub(super) item: Item,
    pub(super) note: String,
    pub(super) field: Option<Field>,
    pub(super) pick: Vec<Command>,
    less: Vec<Command>,
    more: Vec<Command>,
}

impl Row {
    pub(super) fn new(label: impl Into<String>) -> Self {
        Self { item: Item { label: label.into(), ..Item::default() }, ..Self::default() }
    }

    /// Adds to what choosing it does.
    pub(super) fn runs(mut self, command: impl Into<Command>) -> Self {
        self.pick.push(command.into());
        self
    }

    pub(super) fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(super) fn value(mut self, value: impl ToString) -> Self {
        self.item.value = value.to_string();
        self
    }

    pub(super) fn field(self, field: Field) -> Self {
        Self { field: Some(field), ..self }
    }

    /// Whether choosing it begins the typing of its value.
    pub(super) fn is_typed_on_pick(&self) -> bool {
        matches!(self.field, Some(Field::GoLine(_) | Field::Number(_))) && self.pick.is_empty()
    }

    /// Whether letters go into it.
    pub(super) fn takes_text(&self) -> bool {
        matches!(self.field, Some(Field::GoLine(_) | Field::Draft(_)))
    }

    /// Left and right run the commands that `set` gives for these two values.
    pub(super) fn steps<T, I>(mut self, [less, more]: [T; 2], set: impl Fn(T) -> I) -> Self
    where
        I: IntoIterator<Item = Command>,
    {
        self.item.is_adjustable = true;
        Self { less: Vec::from_iter(set(less)), more: Vec::from_iter(set(more)), ..self }
    }

    /// Choosing a row that has only a value raises that.
    pub(super) fn obey(self, verb: Verb, orders: &mut Orders) {
        let commands = match verb {
            Verb::Pick if !self.pick.is_empty() => self.pick,
            Verb::Pick | Verb::More => self.more,
            Verb::Less => self.less,
            Verb::Back => vec![Command::Close],
        };
        commands.into_iter().for_each(|command| orders.push(Order::Run(command)));
    }
}

/// The choices before and after `now`, going round at the ends.
pub(super) fn around<T: PartialEq + Clone>(choices: &[T], now: &T) -> [T; 2] {
    let (count, at) = (choices.len(), choices.iter().position(|choice| choice == now));
    [(at.unwrap_or(0) + count - 1) % count, at.map_or(0, |at| (at + 1) % count)]
        .map(|at| choices[at].clone())
}

/// The selected row; and, once a pointer has moved that, the row that the list stays scrolled to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor(pub(super) usize, pub(super) Option<usize>);

impl Cursor {
    pub(super) fn follow(&mut self, input: &Input, rows: usize) -> Option<Verb> {
        let last = rows.checked_sub(1)?;
        self.0 = self.0.min(last);
        if let Input::Wheel(notches) = *input {
            let from = self.1.take().unwrap_or(self.0);
            self.0 = from.saturating_add_signed(notches as isize).min(last);
        } else if let Input::Pointer(target, gesture) = *input {
            let (row, verb) = match (target, gesture) {
                (_, Gesture::OtherClick) => return Some(Verb::Back),
                (Target::Item(row), _) => (row, Verb::Pick),
                (Target::Less(row), _) => (row, Verb::Less),
                (Target::More(row), _) => (row, Verb::More),
                _ => return None,
            };
            *self = Self(row.min(last), self.1.or(Some(self.0)));
            return (gesture == Gesture::Click).then_some(verb);
        }
        let is_press = input.pressed().is_some();
        match direction(input.typed()?) {
            Code::Up => self.0 = self.0.checked_sub(1).unwrap_or(last),
            Code::Down | Code::Tab => self.0 = if self.0 == last { 0 } else { self.0 + 1 },
            Code::Home => self.0 = 0,
            Code::End => self.0 = last,
            Code::PageUp => self.0 = self.0.saturating_sub(10),
            Code::PageDown => self.0 = last.min(self.0 + 10),
            Code::Left => return Some(Verb::Less),
            Code::Right => return Some(Verb::More),
            Code::Enter | Code::Char(' ') if is_press => return Some(Verb::Pick),
            Code::Esc if is_press => return Some(Verb::Back),
            _ => return None,
        }
        self.1 = None;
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

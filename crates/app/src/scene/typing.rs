//! A row's value while it is being typed. It takes effect when the typing ends.

use super::Orders;
use super::editor::Editor;
use super::list::{Field, Row};
use crate::command::{Command, entry};
use crate::state::AppState;
use crate::view::{Hint, Item};
use crate::{Code, Gesture, Input};

#[derive(Default)]
pub(super) struct Typing(Option<(Field, Editor)>);

impl Typing {
    /// Whether `input` went into the value of `row`. Leaving the row accepts it.
    pub(super) fn take(&mut self, input: &Input, row: &Row, orders: &mut Orders) -> bool {
        let is_digit =
            || input.typed().and_then(|key| key.text).is_some_and(|c| c.is_numeric() || c == '.');
        let begins = |field: &Field| match field {
            Field::GoLine(_) => Editor::is_text(input),
            Field::Number(_) => Editor::is_text(input) && (is_digit() || input.typed().is_none()),
            Field::Draft(_) => false,
        };
        if self.0.is_none() {
            self.0 = row.field.filter(begins).map(|field| (field, Editor::default()));
        }
        let Some((field, editor)) = &mut self.0 else { return false };
        let key = input.typed().map(|key| key.code);
        let leaves = matches!(key, Some(Code::Up | Code::Down | Code::Tab))
            || matches!(input, Input::Pointer(_, Gesture::Click));
        if leaves || key == Some(Code::Enter) && input.pressed().is_some() {
            match (*field, editor.text().trim()) {
                (Field::GoLine(name), text) => orders.run(Command::NewGo(entry(name, text))),
                (Field::Number(name), text) if !text.is_empty() => {
                    orders.run(Command::Set(entry(name, text)))
                }
                _ => {}
            }
        } else if key != Some(Code::Esc) {
            editor.take(input);
            return true;
        }
        self.0 = None;
        !leaves
    }

    /// Begins to type in `row`, if that is what choosing it does, and says whether it is.
    pub(super) fn begin(&mut self, row: &Row) -> bool {
        self.0 = row.field.filter(|_| row.is_typed_on_pick()).map(|field| match field {
            Field::Number(_) => (field, Editor::default()),
            _ => (field, Editor::new(&row.item.value)),
        });
        self.is_on()
    }

    pub(super) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Puts what has been typed into the selected `item`, and returns the hints for it.
    pub(super) fn show(&self, item: &mut Item, state: &AppState) -> Option<Vec<Hint>> {
        self.0.as_ref()?.1.show(item);
        let hints = [(Code::Enter, "hint-accept"), (Code::Esc, "hint-cancel")];
        Some(hints.map(|(code, label)| Hint::new(code, state.label(label))).into())
    }
}

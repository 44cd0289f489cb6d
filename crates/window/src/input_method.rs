//! The system's input method. It withholds keys while it composes, so it runs only in text fields.

use banmen_app::Input;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::Ime;
use winit::window::Window;

#[derive(Default)]
pub(crate) struct InputMethod {
    is_allowed: bool,
    /// Where the system has been told that the caret's foot is.
    caret: Option<(i32, i32)>,
    is_composing: bool,
}

impl InputMethod {
    pub(crate) fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    /// Tells the system only of changes, for it answers each with an event.
    pub(crate) fn follow(&mut self, window: &Window, has_field: bool, caret: Option<(i32, i32)>) {
        if self.is_allowed != has_field {
            (self.is_allowed, self.caret) = (has_field, None);
            window.set_ime_allowed(has_field);
        }
        if let Some((x, y)) = caret.filter(|_| has_field && caret != self.caret) {
            self.caret = caret;
            window.set_ime_cursor_area(PhysicalPosition::new(x, y), PhysicalSize::new(1, 1));
        }
    }

    pub(crate) fn read(&mut self, event: Ime) -> Option<Input> {
        let draft = match event {
            Ime::Commit(text) => return Some(Input::Text(text)),
            Ime::Preedit(text, _) => text,
            Ime::Disabled => String::new(),
            // It has started afresh, and must be told again.
            Ime::Enabled => {
                self.caret = None;
                return Some(Input::Time);
            }
        };
        let was_composing = std::mem::replace(&mut self.is_composing, !draft.is_empty());
        (was_composing || self.is_composing).then_some(Input::Composing(draft))
    }
}

#[test]
fn a_draft_is_withdrawn_once_when_the_input_method_stops() {
    let mut method = InputMethod::default();
    let events =
        [Ime::Preedit("ご".into(), None), Ime::Commit("碁".into()), Ime::Disabled, Ime::Disabled];
    let inputs: Vec<_> = events.into_iter().filter_map(|event| method.read(event)).collect();
    assert_eq!(format!("{inputs:?}"), r#"[Composing("ご"), Text("碁"), Composing("")]"#);
}

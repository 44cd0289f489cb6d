//! The mouse and fingers, as the app's gestures.

use banmen_app::{Gesture, Input, Target};

/// A finger scrolls a menu by a row for each so many of the browser's pixels.
const ROW: f32 = 32.0;

#[derive(Default)]
pub(crate) struct Pointer {
    last: Option<Target>,
    down: Option<Down>,
}

enum Down {
    /// It has clicked, and drags.
    Dragging,
    /// A finger on a menu, at this height. It chooses when it lifts, unless it has scrolled.
    OnMenu { y: f32, has_scrolled: bool },
}

impl Pointer {
    pub(crate) fn down(
        &mut self,
        target: Target,
        y: f32,
        gesture: Gesture,
        scrolls: bool,
    ) -> Option<Input> {
        self.last = Some(target);
        self.down =
            Some(if scrolls { Down::OnMenu { y, has_scrolled: false } } else { Down::Dragging });
        (!scrolls).then_some(Input::Pointer(target, gesture))
    }

    /// Moving within one target tells the app nothing.
    pub(crate) fn moved(&mut self, target: Target, to: f32) -> Option<Input> {
        if let Some(Down::OnMenu { y, has_scrolled }) = &mut self.down {
            let rows = ((*y - to) / ROW) as i32;
            (*y, *has_scrolled) = (*y - rows as f32 * ROW, *has_scrolled || rows != 0);
            return (rows != 0).then_some(Input::Wheel(rows));
        }
        let gesture = if self.down.is_some() { Gesture::Drag } else { Gesture::Hover };
        (self.last.replace(target) != Some(target)).then_some(Input::Pointer(target, gesture))
    }

    pub(crate) fn up(&mut self) -> Option<Input> {
        let is_tap = matches!(self.down.take(), Some(Down::OnMenu { has_scrolled: false, .. }));
        Some(Input::Pointer(self.last.filter(|_| is_tap)?, Gesture::Click))
    }
}

#[test]
fn a_finger_that_scrolls_a_menu_chooses_nothing() {
    let (mut pointer, row) = (Pointer::default(), Target::Item(1));
    assert!(pointer.down(row, 100.0, Gesture::Click, true).or(pointer.moved(row, 90.0)).is_none());
    assert!(matches!(pointer.up(), Some(Input::Pointer(Target::Item(1), Gesture::Click))));
    pointer.down(row, 100.0, Gesture::Click, true);
    assert!(matches!(pointer.moved(row, 30.0), Some(Input::Wheel(2))));
    assert!(pointer.up().is_none());
}

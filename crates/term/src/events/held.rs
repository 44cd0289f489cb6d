//! The keys that are down, so that a release has the code of its press even if the layout or a
//! modifier has changed in between.

use std::collections::BTreeMap;

use banmen_app::{Code, Key, Stroke};

/// Each key's code, by a number for its place on the keyboard.
#[derive(Default)]
pub(super) struct Held(BTreeMap<u32, Code>);

impl Held {
    /// `key`, with the code that it had when it went down.
    pub(super) fn follow(&mut self, place: u32, key: Key, stroke: Stroke) -> Key {
        let code = match stroke {
            Stroke::Press => {
                self.0.insert(place, key.code);
                None
            }
            Stroke::Repeat => self.0.get(&place).copied(),
            Stroke::Release => self.0.remove(&place),
            Stroke::Tap => None,
        };
        Key { code: code.unwrap_or(key.code), ..key }
    }

    #[cfg(any(windows, test))]
    pub(super) fn code_at(&self, place: u32) -> Option<Code> {
        self.0.get(&place).copied()
    }
}

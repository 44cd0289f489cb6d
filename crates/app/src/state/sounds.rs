//! Whether there is sound, and how loud.

use banmen_sheet::Entry;
use banmen_sound::Cue;

use super::{AppState, Front};
use crate::Effect;
use crate::session::Listener;

impl AppState {
    /// Has the session report what can be heard since the last time.
    pub(super) fn listen(&mut self) {
        match self.session.as_ref().filter(|_| self.has_sound()) {
            Some(session) => self.listener.follow(session, &self.scores, &mut self.events),
            None => self.listener = Listener::default(),
        }
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        if self.has_sound() {
            self.effects.push(Effect::Sound(cue, self.settings.volume));
        }
    }

    /// Lets the user hear what the setting `entry` has done, if it concerns sound.
    pub(super) fn sound_sample(&mut self, entry: &Entry) {
        if entry.is("sound") || entry.is("volume") {
            self.sound(Cue::Sample);
        }
    }

    fn has_sound(&self) -> bool {
        let is_wanted = self.settings.has_sound.unwrap_or(self.front == Front::Window);
        is_wanted && self.settings.volume > 0 && self.front.has_screen()
    }
}

//! The rows of the settings screen for sound and colours.

use super::list::{Row, around};
use crate::command::{Command, entry};
use crate::state::{AppState, Front};

const VOLUME_STEP: u8 = 10;

pub(super) fn rows(state: &AppState) -> [Row; 3] {
    let (settings, row) = (state.settings(), |label| Row::new(state.label(label)));
    let set = |name: &str, value: String| [Command::Set(entry(name, value))];
    let switch = |is_on| state.label(if is_on { "on" } else { "off" });
    let sound = settings.has_sound.map_or_else(
        || match state.front() {
            Front::Window => state.label("sound-auto-on"),
            _ => state.label("sound-auto-off"),
        },
        switch,
    );
    let sounds = around(&[None, Some(true), Some(false)], &settings.has_sound);
    let (volume, is_color_blind) = (settings.volume, settings.look.color_blind);
    let volumes = [volume.saturating_sub(VOLUME_STEP), (volume + VOLUME_STEP).min(100)];
    [
        row("sound")
            .value(sound)
            .steps(sounds, |it| set("sound", it.map_or("auto".to_owned(), |it| it.to_string()))),
        row("volume")
            .value(format!("{volume}%"))
            .steps(volumes, |it| set("volume", it.to_string())),
        row("colour-blind")
            .value(switch(is_color_blind))
            .steps([!is_color_blind; 2], |it| set("color_blind", it.to_string())),
    ]
}

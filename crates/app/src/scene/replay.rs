//! The scene in which a block game is watched.

use banmen_fsm::{Context, Next, State};

use super::{Cue, Replay, hints};
use crate::command::{Command, Notation, Page, Play, Study, Watch};
use crate::keymap::KeySet;
use crate::state::AppState;
use crate::view::{Hint, View};
use crate::{Code, Gesture, Input, Target};

/// A replay has no menu to share it from.
const SHARE: Code = Code::Char('s');

impl State for Replay {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        let (orders, Some(replay)) = (cx.owner, state.replay()) else { return Next::stay() };
        let command =
            input.typed().and_then(|key| state.settings().keys.command(KeySet::Replay, key));
        let repeats = matches!(command, Some(Command::Watch(watch)) if !matches!(watch, Watch::Faster | Watch::Slower | Watch::TakeOver));
        match (input, command) {
            (_, Some(command)) if repeats || input.pressed().is_some() => {
                orders.run(command.clone())
            }
            _ if state.is_in_page() && input.pressed().is_some_and(|key| key.code == SHARE) => {
                orders.run(Command::Copy(Notation::Link))
            }
            (Input::Wheel(..0), _) => orders.run(Watch::Back),
            (Input::Wheel(_), _) => orders.run(Watch::Forward),
            (Input::Interrupted, _) if replay.is_running() => orders.run(Play::Pause),
            (&Input::Pointer(Target::Timeline(part), Gesture::Click | Gesture::Drag), _) => {
                orders.run(Watch::Seek(100.0 * f64::from(part)));
            }
            _ if input.pressed().is_some_and(|key| key.code == Code::Esc) => {
                orders.run(Command::Close)
            }
            _ => {}
        }
        Next::stay()
    }
}

pub(super) fn show(state: &AppState, view: &mut View) {
    let Some(replay) = state.replay() else { return };
    view.stage = replay.stage(state.settings().has_effects, state.language());
    view.timeline = Some(replay.progress());
    view.timeline_marks = replay.marks();
    let (coach, take_over) = match replay.has_review() {
        true => ((Study::NextMistake.into(), "hint-next-mistake-short"), "hint-try-again"),
        false => ((Study::Review.into(), "hint-coach"), "hint-take-over"),
    };
    let commands = [
        Some((Play::Pause.into(), if replay.is_running() { "hint-pause" } else { "hint-run" })),
        Some((Watch::Forward.into(), "hint-step")),
        Some(coach),
        Some((Watch::TakeOver.into(), take_over)),
        // The marks of a review need its room.
        (!replay.has_review()).then_some((Watch::Faster.into(), "hint-faster")),
        Some((Page::Keys.into(), "hint-keys")),
    ];
    view.hints = hints(state, &Vec::from_iter(commands.into_iter().flatten()));
    view.hints.extend(state.is_in_page().then(|| Hint::new(SHARE, state.label("hint-share"))));
    if let Some(hint) = view.hints.iter_mut().find(|hint| hint.key == Code::Right.into()) {
        "←→".clone_into(&mut hint.name);
    }
    view.hints.push(Hint::new(Code::Esc, state.label("hint-leave")));
}

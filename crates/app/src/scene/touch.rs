//! Hints as buttons, for a player who has no keys.

use banmen_blocks::{Action, Mode};

use crate::Code;
use crate::command::{Command, Page, Play};
use crate::keymap::KeySet;
use crate::state::AppState;
use crate::view::{Hint, View};

/// The pad's buttons, and the ids of their names.
const PAD: [(Action, &str); 8] = [
    (Action::Left, "key-left"),
    (Action::Right, "key-right"),
    (Action::Down, "key-soft-drop"),
    (Action::Drop, "key-hard-drop"),
    (Action::Ccw, "key-ccw"),
    (Action::Cw, "key-cw"),
    (Action::Flip, "key-180"),
    (Action::Hold, "key-hold"),
];

/// Gives `view` a pad if the keys of `steering` move a piece, and leaves the hints that a finger needs.
pub(super) fn adapt(view: &mut View, steering: Option<KeySet>, state: &AppState) {
    let (keys, session) =
        (&state.settings().keys, state.blocks().filter(|_| view.dialog.is_none()));
    let is_hands_off = session.is_some_and(|it| it.is_editing() || it.game().mode() == Mode::Watch)
        || state.room_game().is_some_and(|it| it.seat().is_none());
    let button = |(action, label)| {
        let key = keys.first_key(steering.filter(|_| !is_hands_off)?, &Play::Act(action).into())?;
        Some((action, Hint::new(key, state.label(label))))
    };
    view.pad = PAD.into_iter().filter_map(button).collect();

    let command = |hint: &Hint| keys.command(state.key_set(), hint.key);
    let (has_dialog, is_typing) = (view.dialog.is_some(), view.has_text_field());
    let as_buttons = |hint: Hint| match (hint.key.code, command(&hint)) {
        (Code::Esc, _) => vec![hint],
        // A menu's rows, and the cells to paint, are touched themselves.
        (Code::Enter, _) if is_typing => vec![hint],
        _ if has_dialog && view.console.is_none() => Vec::new(),
        // So is a long comment.
        _ if hint.label == state.label("hint-scroll") => Vec::new(),
        (Code::Right | Code::Char(' '), _) if is_hands_off => Vec::new(),
        (_, Some(Command::Play(Play::Act(_)) | Command::Open(Page::Keys)))
            if !is_typing && !is_hands_off =>
        {
            Vec::new()
        }
        (Code::Right, _) => [(Code::Left, "key-back"), (Code::Right, "key-forward")]
            .map(|(code, label)| Hint::new(code, state.label(label)))
            .into(),
        _ => vec![hint],
    };
    let mut hints =
        Vec::from_iter(std::mem::take(&mut view.hints).into_iter().flat_map(as_buttons));
    if session.is_some_and(|it| it.waits_for_player() || it.is_over() && !it.is_in_room())
        && steering.is_some()
    {
        hints.push(Hint::new(Code::Char(' '), state.label("start")));
    }
    // The way out comes first, where it is never scrolled out of sight.
    hints.sort_by_key(|it| it.key.code != Code::Esc && command(it) != Some(&Play::Pause.into()));
    view.hints = hints;
}

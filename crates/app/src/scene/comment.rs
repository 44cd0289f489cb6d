//! The scene in which a comment is written. Leaving it keeps what was written, which undo takes back.

use banmen_fsm::{Context, Next, State};

use super::Cue;
use super::editor::Editor;
use crate::command::{Command, Page, Study};
use crate::state::AppState;
use crate::view::{Dialog, Hint, View};
use crate::{Code, Input};

pub(crate) struct Comment(Editor);

impl State for Comment {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        let key = input.pressed();
        let bound = key.and_then(|key| state.settings().keys.command(state.key_set(), key));
        let leaves = bound.filter(|it| matches!(it, Command::Open(Page::Save) | Command::Quit));
        let leaves = leaves.filter(|_| !Editor::is_text(input));
        if matches!(input, Input::Close)
            || leaves.is_some()
            || key.is_some_and(|it| it.code == Code::Esc)
        {
            cx.owner.run(Command::Close);
            cx.owner.run(Study::Rewrite(self.0.text()));
            leaves.into_iter().for_each(|command| cx.owner.run(command.clone()));
        } else {
            self.0.take(input);
        }
        Next::stay()
    }
}

impl Comment {
    pub(super) fn new(state: &AppState) -> Self {
        Self(Editor::of_lines(state.study().map_or("", |it| it.game().comment().trim_end())))
    }

    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        view.dialog = Some(Dialog {
            title: state.label("edit-comment").to_owned(),
            text: Some(self.0.halves()),
            is_roomy: true,
            takes_text: true,
            ..Dialog::default()
        });
        let hints = [(Code::Esc, "hint-done"), (Code::Enter, "hint-new-line")];
        view.hints = hints.map(|(code, label)| Hint::new(code, state.label(label))).into();
    }
}

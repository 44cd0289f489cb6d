//! The scene in which lines are typed over a game.

use banmen_fsm::{Context, Next, State};
use banmen_sheet::text::lines;

use super::editor::Editor;
use super::{Cue, Order, Orders};
use crate::command::Command;
use crate::console::complete;
use crate::state::AppState;
use crate::view::{self, Hint, Notice, View};
use crate::{Code, Input, Key};

/// The lines that Page Up and Page Down scroll by.
const PAGE: usize = 5;

#[derive(Default)]
pub(crate) struct Console {
    editor: Editor,
    /// How far back in the history the line on show is.
    recalled: usize,
    /// How many of the latest lines are scrolled out of sight.
    scroll: usize,
}

impl State for Console {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        match (input, input.typed().map(Key::as_typed)) {
            (Input::Paste(text), _) if text.contains(['\n', '\r']) => {
                for line in lines(text) {
                    self.editor.insert(line);
                    self.enter(cx.owner);
                }
                cx.owner.push(Order::Type(String::new()));
            }
            (_, Some(key)) if self.press(key, state, cx.owner) => {}
            _ => _ = self.editor.take(input),
        }
        Next::stay()
    }
}

impl Console {
    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        let transcript = &state.messages().transcript;
        let welcome =
            Notice { text: state.label("console-welcome").to_owned(), ..Notice::default() };
        let shown = transcript.iter().take(transcript.len().saturating_sub(self.scroll));
        let lines = [welcome].into_iter().chain(shown.cloned()).collect();
        (view.console, view.notice) =
            (Some(view::Console { lines, typed: self.editor.halves() }), None);
        let hints = [
            (Code::Enter, "hint-enter"),
            (Code::Tab, "hint-complete"),
            (Code::Up, "hint-history"),
            (Code::PageUp, "hint-scroll"),
            (Code::Esc, "hint-close"),
        ];
        view.hints = hints.map(|(code, label)| Hint::new(code, state.label(label))).into();
    }

    fn enter(&mut self, orders: &mut Orders) {
        orders.push(Order::Type(std::mem::take(self).editor.text()));
    }

    /// Whether `key` is the console's own, and not the editor's.
    fn press(&mut self, key: Key, state: &AppState, orders: &mut Orders) -> bool {
        match (key.code, key.ctrl) {
            (Code::Enter, _) => self.enter(orders),
            (Code::Esc, _) => {
                orders.push(Order::Type(String::new()));
                orders.run(Command::Close);
            }
            (Code::PageUp, _) => {
                self.scroll = (self.scroll + PAGE).min(state.messages().transcript.len());
            }
            (Code::PageDown, _) => self.scroll = self.scroll.saturating_sub(PAGE),
            (Code::Up, _) | (Code::Char('p'), true) => {
                self.recall(self.recalled + 1, state.history())
            }
            (Code::Down, _) | (Code::Char('n'), true) => {
                self.recall(self.recalled.saturating_sub(1), state.history());
            }
            (Code::Tab, _) => {
                let (start, words) = complete(state.kind(), &self.editor.halves().0);
                if words.len() > 1 {
                    orders.push(Order::List(words.join("  ")));
                }
                self.editor.complete(start, &words);
            }
            _ => return false,
        }
        true
    }

    fn recall(&mut self, back: usize, history: &[String]) {
        if back != self.recalled && back <= history.len() {
            self.editor = Editor::new(history.get(history.len() - back).map_or("", String::as_str));
            self.recalled = back;
        }
    }
}

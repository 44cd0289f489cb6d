//! The scene in which sheet lines are typed over a game.

use banmen_fsm::{Context, Next, State};
use banmen_sheet::text::lines;

use crate::console::complete;
use crate::desk::Desk;
use crate::view::{self, Hint, View};
use crate::{Code, Input, Key};

/// The lines that Page Up and Page Down scroll by.
const PAGE: usize = 5;

pub(crate) struct Console {
    /// Whether it stays open after a line.
    pub(crate) stays: bool,
    /// How many of the latest lines are scrolled out of sight.
    scroll: usize,
}

impl Default for Console {
    fn default() -> Self {
        Self { stays: true, scroll: 0 }
    }
}

impl Console {
    /// A console that closes as soon as a line works.
    pub(super) fn for_one_line() -> Self {
        Self { stays: false, ..Self::default() }
    }

    pub(super) fn show(&self, desk: &Desk, view: &mut View) {
        let shown = desk.out.transcript.len().saturating_sub(self.scroll);
        let lines = desk.out.transcript.iter().take(shown).cloned().collect();
        (view.console, view.notice) =
            (Some(view::Console { lines, typed: desk.editor.halves() }), None);
        view.hints = vec![
            Hint::new(Code::Enter, "run"),
            Hint::new(Code::Tab, "complete"),
            Hint::new(Code::Up, "history"),
            Hint::new(Code::PageUp, "scroll"),
            Hint::new(Code::Esc, "close"),
        ];
    }

    fn enter_line(&mut self, desk: &mut Desk) -> bool {
        let line = desk.editor.take();
        (self.scroll, desk.out.notice) = (0, None);
        desk.out.echo(&format!("> {line}"), false);
        desk.type_line(&line);
        self.stays || desk.out.notice.as_ref().is_some_and(|notice| notice.is_fault)
    }

    fn press(&mut self, key: Key, desk: &mut Desk) -> bool {
        match key.code {
            Code::Esc => return false,
            Code::Enter => return self.enter_line(desk),
            Code::PageUp => {
                self.scroll = (self.scroll + PAGE).min(desk.out.transcript.len().saturating_sub(1))
            }
            Code::PageDown => self.scroll = self.scroll.saturating_sub(PAGE),
            Code::Tab => {
                let (start, words) = complete(desk.session.kind(), &desk.editor.halves().0);
                if words.len() > 1 {
                    desk.out.echo(&words.join("  "), false);
                }
                desk.editor.complete(start, &words);
            }
            _ => desk.editor.edit(key),
        }
        true
    }
}

impl State for Console {
    fn enter(&mut self, cx: Context<Self>) -> Next<Self> {
        if cx.owner.out.transcript.is_empty() {
            cx.owner.out.echo(
                "Any line of a sheet works here. `help` lists them; `save FILE` saves.",
                false,
            );
        }
        Next::stay()
    }

    fn execute(&mut self, cx: Context<Self>, input: &Input) -> Next<Self> {
        let desk = cx.owner;
        if let Input::Paste(text) = input {
            let is_several = text.contains(['\n', '\r']);
            for line in lines(text) {
                desk.editor.insert(line);
                _ = is_several && self.enter_line(desk);
            }
            desk.end_board();
        }
        if input.typed().is_none_or(|key| self.press(key.as_typed(), desk)) {
            return Next::stay();
        }
        desk.editor.set("");
        desk.out.notice = None;
        desk.end_board();
        Next::pop()
    }
}

//! The scene that shows a page of choices, or a form.

use banmen_fsm::{Context, Next, State};

use super::editor::Editor;
use super::list::{Cursor, Field, Row, Verb};
use super::typing::Typing;
use super::{Cue, Orders, pages};
use crate::command::{Command, Page, Play};
use crate::state::AppState;
use crate::view::{Dialog, Hint, View};
use crate::visit::Visit;
use crate::{Code, Input, Key};

/// Keys that were meant for a game that has just ended are ignored for this long, and Space always.
const SETTLE_MS: u64 = 400;
/// So are fingers, for this long, since the menu appears where the pad was.
const TOUCH_SETTLE_MS: u64 = 900;

pub(crate) struct Menu {
    page: Page,
    cursor: Cursor,
    opened_at: u64,
    drafts: [Editor; 2],
    /// Whether the first draft is still as it was offered, so that typing replaces it.
    is_offered: bool,
    typing: Typing,
}

impl State for Menu {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        let (orders, mut rows) = (cx.owner, self.rows(state));
        self.cursor.0 = self.cursor.0.min(rows.len() - 1);
        let is_early = state.now() < self.opened_at + SETTLE_MS;
        let is_stray = |key: Key| key.code == Code::Char(' ') || is_early;
        let is_stray_finger = self.page == Page::Results
            && state.is_touch()
            && matches!(input, Input::Pointer(..))
            && state.now() < self.opened_at + TOUCH_SETTLE_MS;
        if is_stray_finger
            || self.typing.take(input, &rows[self.cursor.0], orders)
            || self.type_draft(input, &rows)
        {
            return Next::stay();
        } else if let Some(command) = input.pressed().and_then(|key| self.shortcut(key, state)) {
            orders.run(command);
        } else if self.page != Page::Results || !input.typed().is_some_and(is_stray) {
            let Some(verb) = self.cursor.follow(input, rows.len()) else { return Next::stay() };
            if verb != Verb::Back || !self.holds_room(state) {
                self.obey(verb, rows.swap_remove(self.cursor.0), input, orders);
            }
        }
        Next::stay()
    }
}

impl Menu {
    pub(super) fn new(page: Page, opened_at: u64) -> Self {
        let (cursor, drafts) = (Cursor::default(), Default::default());
        Self { page, cursor, opened_at, drafts, is_offered: false, typing: Typing::default() }
    }

    pub(super) fn page(&self) -> Page {
        self.page
    }

    /// The same page with other particulars, and perhaps with `text` in its first field.
    pub(super) fn turn_to(&mut self, page: Page, text: Option<&str>, state: &AppState) {
        self.page = page;
        if let Some(text) = text {
            (self.drafts[0], self.is_offered) = (Editor::new(text), true);
        } else if page == Page::Games {
            self.cursor.0 = state.place_in_collection().0;
        }
    }

    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        let mut rows = self.rows(state);
        let selected = self.cursor.0.min(rows.len() - 1);
        let row = &mut rows[selected];
        if let Some(Field::Draft(index)) = row.field {
            self.drafts[index].show(&mut row.item);
        }
        view.hints =
            self.typing.show(&mut row.item, state).unwrap_or_else(|| self.hints(row, state));
        view.invitation = state
            .visit()
            .filter(|it| self.page == Page::Room && !it.is_shut())
            .map(|it| it.invitation.clone());
        view.report = pages::report(self.page, state);
        let (dialog, note) = (pages::dialog(self.page, state), std::mem::take(&mut row.note));
        view.dialog = Some(Dialog {
            scrolled_to: self.cursor.1,
            takes_text: row.takes_text() || self.typing.is_on() || self.is_browsing(),
            note: if note.is_empty() { dialog.note } else { note },
            items: rows.into_iter().map(|row| row.item).collect(),
            selected: Some(selected),
            ..dialog
        });
    }

    fn rows(&self, state: &AppState) -> Vec<Row> {
        pages::rows(self.page, state, &self.drafts.each_ref().map(Editor::text))
    }

    /// Whether going back would mean leaving a room, which only its row does.
    fn holds_room(&self, state: &AppState) -> bool {
        let is_waiting = self.page == Page::Room && state.visit().is_some_and(Visit::is_waiting);
        is_waiting || self.page == Page::Results && state.visit().is_some()
    }

    /// Among files, whatever is typed goes to the name.
    fn is_browsing(&self) -> bool {
        matches!(self.page, Page::Open | Page::Save)
    }

    fn hints(&self, row: &Row, state: &AppState) -> Vec<Hint> {
        let hint = |code: Code, label| Hint::new(code, state.label(label));
        let hints = [
            Some(hint(Code::Down, "hint-move").named("↑↓")),
            Some(hint(
                Code::Enter,
                if row.is_typed_on_pick() { "hint-type" } else { "hint-choose" },
            )),
            row.item.is_adjustable.then(|| hint(Code::Right, "hint-change").named("←→")),
            (self.page != Page::Title && !self.holds_room(state))
                .then(|| hint(Code::Esc, "hint-back")),
            (!row.takes_text() && !self.is_browsing() && !state.is_in_page())
                .then(|| hint(Code::Char('q'), "hint-quit")),
        ];
        hints.into_iter().flatten().collect()
    }

    /// Whether `input` went into a draft.
    fn type_draft(&mut self, input: &Input, rows: &[Row]) -> bool {
        let is_erasing = input.typed().is_some_and(|key| key.code == Code::Backspace);
        if self.is_browsing() && (Editor::is_text(input) || is_erasing) {
            self.cursor.0 = 0;
        }
        let Some(Field::Draft(index)) = rows[self.cursor.0].field else { return false };
        if self.is_offered && Editor::is_text(input) {
            self.drafts[0] = Editor::default();
        }
        let is_taken = self.drafts[index].take(input);
        self.is_offered &= !is_taken;
        is_taken
    }

    fn obey(&mut self, verb: Verb, row: Row, input: &Input, orders: &mut Orders) {
        match (verb, row.field, self.page) {
            (Verb::Back, _, Page::Results) => orders.run(Command::Leave),
            (Verb::Pick, ..) if self.typing.begin(&row) => {}
            // A click only puts the cursor in the field.
            (Verb::Pick, Some(Field::Draft(_)), _) if input.typed().is_none() => {
                self.is_offered = false
            }
            (Verb::Pick, Some(Field::Draft(_)), _) if row.pick.is_empty() => self.cursor.0 += 1,
            // A name is finished, so a phone's keyboard can go.
            (Verb::Pick, Some(Field::Draft(1)), Page::Room | Page::Friend) => {
                self.cursor.0 = 0;
                row.obey(verb, orders);
            }
            (Verb::Pick, ..) if matches!(row.pick[..], [Command::Folder(_)]) => {
                // A name to save under holds in any folder; what was typed to find one is spent.
                if self.page == Page::Open || row.field.is_some() {
                    self.drafts[0] = Editor::default();
                }
                self.cursor.0 = 0;
                row.obey(verb, orders);
            }
            _ => row.obey(verb, orders),
        }
    }

    /// The game's own keys go on working over it.
    fn shortcut(&self, key: Key, state: &AppState) -> Option<Command> {
        let command = match (key.code, self.page) {
            (Code::Char('q'), _) if state.is_in_page() => return None,
            (Code::Char('q'), _) => return Some(Command::Quit),
            (Code::Char('y'), Page::Quit) if !key.ctrl => return Some(Command::Quit),
            (Code::Char('n'), Page::Quit) if !key.ctrl => return Some(Command::Close),
            _ => state.settings().keys.command(state.key_set(), key)?,
        };
        let can_undo = state.blocks().is_some_and(|session| session.allows_help());
        match (command, self.page) {
            (Command::Open(Page::Chat), Page::Room | Page::Results) if state.visit().is_some() => {
                Some(command.clone())
            }
            (Command::Open(Page::Keys), Page::Keys) => Some(Command::Close),
            (Command::Play(Play::Pause), Page::Paused) => Some(Play::Resume.into()),
            (Command::Play(Play::Undo), Page::Results) if can_undo => Some(command.clone()),
            (
                Command::Restart | Command::Open(Page::Save) | Command::Copy(_),
                Page::Paused | Page::Results,
            )
            | (Command::Open(Page::Keys | Page::Open) | Command::Console | Command::Quit, _) => {
                Some(command.clone())
            }
            _ => None,
        }
    }
}

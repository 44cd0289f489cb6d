//! What each menu offers.

mod files;
mod go;
mod modes;
mod play;
pub(super) mod room;
mod scores;
mod study;
mod training;

use super::list::Row;
use crate::command::{Command, Friend, Notation, Page, Study};
use crate::keymap::KeySet;
use crate::state::AppState;
use crate::view::{Dialog, Report};

/// A page's heading and figures, and the note for rows that have none.
pub(super) fn dialog(page: Page, state: &AppState) -> Dialog {
    let titled = |title| Dialog { title: state.label(title).to_owned(), ..Dialog::default() };
    let noted = |title, note| Dialog { note: state.label(note).to_owned(), ..titled(title) };
    match page {
        Page::Title => Dialog::default(),
        Page::Modes => titled("modes"),
        Page::ModeOptions => titled("mode-options"),
        Page::Progress(page) => scores::progress_dialog(page.unwrap_or(0), state),
        Page::Drills => noted("drills", "drills-about"),
        Page::Openers => noted("openers", "openers-about"),
        Page::NewGo => noted("go", "new-go-about"),
        Page::Scores(_) => noted("best-scores", "best-scores-about"),
        Page::Records => Dialog { is_roomy: true, ..noted("recent-games", "recent-games-about") },
        Page::Friend => titled("play-a-friend"),
        Page::Room => room::dialog(state),
        Page::Chat => room::chat_dialog(state),
        Page::Paused if state.room_game().is_some_and(|it| it.is_running()) => {
            noted("menu", "game-goes-on")
        }
        Page::Paused if state.study().is_some() => noted("study", "study-about"),
        Page::Paused if state.go().is_some() => titled("go"),
        Page::Paused if state.blocks().is_some_and(|it| it.pause_costs_rank()) => {
            noted("paused", "pause-costs-rank")
        }
        Page::Paused => titled("paused"),
        Page::Results => play::results_dialog(state),
        Page::Keys if state.key_set() == KeySet::Go => noted("keys", "keys-about-go"),
        Page::Keys if state.key_set() == KeySet::Study => noted("keys", "keys-about-study"),
        Page::Keys => noted("keys", "keys-about"),
        Page::Queue => noted("queue", "queue-about"),
        Page::GoSettings => titled("go-settings"),
        Page::NewEngine => titled("add-engine"),
        Page::Details => Dialog { is_roomy: true, ..titled("details") },
        Page::Games => Dialog { is_roomy: true, ..titled("games") },
        Page::Restore => noted("restore-title", "restore-about"),
        Page::Find => noted("find", "find-note"),
        Page::Open => Dialog { note: files::place(state), is_roomy: true, ..titled("open") },
        Page::Save if state.is_in_page() => noted("save", "save-downloads"),
        Page::Save => Dialog { note: files::place(state), is_roomy: true, ..titled("save") },
        Page::Replace => {
            Dialog { note: state.text(&state.why_occupied()), ..titled("replace-title") }
        }
        Page::Quit if state.visit().is_some_and(|it| it.reach.is_some()) => {
            noted("quit-title", "quit-closes-room")
        }
        Page::Quit if state.visit().is_some() => noted("quit-title", "quit-leaves-room"),
        Page::Quit => noted("quit-title", "quit-about"),
    }
}

/// The page of figures that a page is, if it is one.
pub(super) fn report(page: Page, state: &AppState) -> Option<Report> {
    match page {
        Page::Results => state.blocks()?.report(state.scores(), state.language()),
        Page::Progress(page) => state.progress()?.report(page.unwrap_or(0), state.settings()),
        _ => None,
    }
}

/// A page shares links, and cannot quit.
fn share(state: &AppState) -> Option<Row> {
    state.is_in_page().then(|| Row::new(state.label("share")).runs(Command::Copy(Notation::Link)))
}

fn invite(state: &AppState) -> Row {
    Row::new(state.label("invite-friend")).runs(Friend::Invite(None))
}

fn quit(row: Row, state: &AppState) -> Option<Row> {
    (!state.is_in_page()).then(|| row.runs(Command::Quit))
}

/// Fingers have no `:`.
fn console(state: &AppState) -> Option<Row> {
    state.is_touch().then(|| Row::new(state.label("key-console")).runs(Command::Console))
}

/// A row whose label is the message `id`, and whose note is `id-note`.
fn noted(id: &str, state: &AppState) -> Row {
    Row::new(state.label(id)).note(state.label(&format!("{id}-note")))
}

/// A page's rows, of which there is at least one. `drafts` are what has been typed in its fields.
pub(super) fn rows(page: Page, state: &AppState, drafts: &[String; 2]) -> Vec<Row> {
    let row = |label| Row::new(state.label(label));
    let back = row("back").runs(Command::Close);
    match page {
        Page::Title => play::title(state),
        Page::Modes => modes::modes(state),
        Page::ModeOptions => modes::options(state).chain([back]).collect(),
        Page::Progress(page) => scores::progress(page.unwrap_or(0), state).chain([back]).collect(),
        Page::Drills => training::drills(state).chain([back]).collect(),
        Page::Openers => training::openers(state).chain([back]).collect(),
        Page::NewGo => go::new_game(state),
        Page::Scores(table) => scores::best(table, state),
        Page::Records => scores::recent(state).chain([back]).collect(),
        Page::Friend => room::ways(drafts, state),
        Page::Room => room::room(&drafts[1], state),
        Page::Chat => room::chat(&drafts[0], state),
        Page::Paused if let Some(status) = state.room_game().and_then(|it| it.status.as_ref()) => {
            room::menu(status, state)
        }
        Page::Results if state.room_game().is_some() => room::results(state),
        Page::Paused => {
            state.study().map_or_else(|| play::paused(state), |it| study::menu(it, state))
        }
        Page::Results => match state.blocks().and_then(|it| it.round()) {
            Some(round) => training::results(&round.subject, state),
            None => play::results(state),
        },
        Page::Keys => play::keys(state),
        Page::Queue => play::queue(&drafts[0], state),
        Page::GoSettings => go::settings(state).chain([back]).collect(),
        Page::NewEngine => go::new_engine(drafts, state),
        Page::Details => study::details(state).chain([back]).collect(),
        Page::Games => study::games(state),
        Page::Restore => vec![
            row("restore-them").runs(Command::Close).runs(Study::Restore),
            row("not-now").runs(Command::Close),
            row("discard-them").runs(Command::Close).runs(Study::Discard),
        ],
        Page::Find => study::find(&drafts[0], state),
        Page::Open => files::open(&drafts[0], state),
        Page::Save => files::save(&drafts[0], state),
        Page::Replace => {
            vec![row("keep-it").runs(Command::Close), row("replace-it").runs(Command::Replace)]
        }
        Page::Quit => {
            vec![row("keep-playing").runs(Command::Close), row("quit").runs(Command::Quit)]
        }
    }
}

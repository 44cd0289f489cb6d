//! The menu of a study, and its forms and lists.

use banmen_sheet::text::shorten;

use super::go::analyst;
use super::{console, quit, share};
use crate::command::{Command, Notation, Page, Play, Study, Watch};
use crate::scene::list::{Field, Row, around};
use crate::session::StudySession;
use crate::state::AppState;
use crate::view::Tool;

pub(super) fn menu(session: &StudySession, state: &AppState) -> Vec<Row> {
    let row = |label| Row::new(state.label(label));
    let noted = |label: &'static str| row(label).note(state.label(&format!("{label}-note")));
    let does = |row: Row, command: Command| {
        let key = state
            .settings()
            .keys
            .first_key(state.key_set(), &command)
            .filter(|_| !state.is_touch());
        row.value(key.map(|it| it.to_string()).unwrap_or_default()).runs(Play::Resume).runs(command)
    };
    let tool = noted("tool").value(state.text(&session.tool().title())).runs(Play::Resume);
    let review = if session.is_reviewing() { row("stop-review") } else { noted("review-game") };
    let problem = if session.is_problem() { "show-answers" } else { "solve-as-problem" };
    let rows = [
        Some(row("back-to-board").runs(Play::Resume)),
        Some(does(review, Study::Review.into())),
        Some(does(noted("analysis"), Study::Analyse.into())),
        Some(analyst(state)),
        Some(does(noted("try-again"), Study::TryAgain.into())),
        Some(does(noted("play-on"), Watch::TakeOver.into())),
        Some(does(noted("guess-moves"), Study::Guess.into())),
        Some(does(row(problem), Study::Problem.into())),
        Some(tool.steps(around(Tool::ALL, &session.tool()), |it| [Study::Tool(Some(it)).into()])),
        Some(does(row("edit-comment"), Study::EditComment.into())),
        Some(does(row("move-numbers"), Study::Numbers.into())),
        Some(does(noted("find"), Page::Find.into())),
        Some(does(row("promote"), Study::Promote.into())),
        Some(does(row("delete"), Study::Delete.into())),
        Some(does(row("undo-change"), Play::Undo.into())),
        Some(row("details").runs(Page::Details)),
        (state.place_in_collection().1 > 1).then(|| row("games").runs(Page::Games)),
        Some(does(row("save"), Page::Save.into())),
        share(state),
        Some(row("copy-sgf").runs(Command::Copy(Notation::Sgf))),
        Some(row("copy-sheet").runs(Command::Copy(Notation::Sheet))),
        Some(row("open").runs(Page::Open)),
        console(state).or_else(|| Some(row("keys").runs(Page::Keys))),
        Some(row("settings").runs(Page::GoSettings)),
        Some(if state.visit().is_some() {
            row("room").runs(Page::Room)
        } else {
            super::invite(state)
        }),
        Some(row("to-title").runs(Command::Leave)),
        quit(row("quit"), state),
    ];
    rows.into_iter().flatten().collect()
}

/// What is too long for its row is shown whole beneath the list.
pub(super) fn details(state: &AppState) -> impl Iterator<Item = Row> {
    let details = state.study().into_iter().flat_map(StudySession::details);
    details.map(|(name, text)| {
        let row = Row::new(state.label(&format!("detail-{name}"))).value(shorten(text, 36));
        row.note(shorten(text, 400)).runs(Command::Close)
    })
}

pub(super) fn games(state: &AppState) -> Vec<Row> {
    let titles = state.study().map_or(&[][..], |session| session.game().titles());
    let row = |index: usize| {
        let title = titles.get(index).map_or("", String::as_str);
        let standing = if state.is_solved(index) { state.label("solved") } else { "" };
        Row::new(format!("{}  {title}", index + 1)).value(standing).runs(Study::Game(index))
    };
    (0..state.place_in_collection().1).map(row).collect()
}

pub(super) fn find(text: &str, state: &AppState) -> Vec<Row> {
    let finding = |row: Row| row.runs(Play::Resume).runs(Study::Find(text.to_owned()));
    let field = Row::new(state.label("find-text")).field(Field::Draft(0)).value(text);
    vec![finding(field), finding(Row::new(state.label("find")))]
}

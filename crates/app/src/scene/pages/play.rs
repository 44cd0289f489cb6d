//! The title, and the pages around a game.

use banmen_blocks::{Mode, Rule};
use banmen_sheet::text::shorten;

use super::{console, noted, quit, share};
use crate::command::{Begin, Command, Notation, Page, Play, Study, entry};
use crate::scene::list::{Field, Row, around};
use crate::state::AppState;
use crate::view::{Dialog, Role, Well, clock};

pub(super) fn title(state: &AppState) -> Vec<Row> {
    let rule = state.settings().rule();
    let blocks = Row::new(state.label("falling-blocks"))
        .runs(Begin::Blocks)
        .value(rule.name())
        .steps(around(Rule::ALL, &rule), |rule| [Command::Default(entry("rule", rule.name()))])
        .note(state.label(&format!("about-{}", rule.name())));
    let rows = [
        Some(blocks),
        Some(noted("modes-and-drills", state).runs(Page::Modes)),
        Some(noted("go", state).runs(Page::NewGo)),
        state.has_unfinished().then(|| noted("continue", state).runs(Begin::Unfinished)),
        Some(noted("scores-and-replays", state).runs(Page::Scores(None))),
        Some(noted("settings", state).runs(Command::Settings(None))),
        Some(noted("open", state).runs(Page::Open)),
        Some(noted("go-problems", state).runs(Begin::Problems)),
        Some(noted("play-a-friend", state).runs(Page::Friend)),
        quit(noted("quit", state), state),
    ];
    rows.into_iter().flatten().collect()
}

pub(super) fn paused(state: &AppState) -> Vec<Row> {
    let row = |label| Row::new(state.label(label));
    let go = state.go().filter(|session| !session.game().is_over());
    let resign = |side: banmen_go::Color| Command::Line(entry("resign", side.word()));
    let review = || noted("review-game", state).runs(Study::Review);
    let rows = [
        state.go().filter(|_| go.is_none()).map(|_| review()),
        Some(row(if state.go().is_some() { "back-to-board" } else { "resume" }).runs(Play::Resume)),
        go.filter(|it| !it.is_computers_turn())
            .map(|_| row("pass").runs(Play::Pass).runs(Play::Resume)),
        go.map(|_| review()),
        go.map(|it| row("resign-game").runs(resign(it.own_side())).runs(Play::Resume)),
        Some(row("start-again").runs(Command::Restart)),
        state
            .blocks()
            .filter(|it| it.game().mode() == Mode::Practice && it.round().is_none())
            .map(|_| row("train-this").runs(Begin::Training(None))),
        Some(row("save").runs(Page::Save)),
        share(state),
        console(state).or_else(|| Some(row("keys").runs(Page::Keys))),
        Some(row("settings").runs(Command::Settings(None))),
        Some(row("open").runs(Page::Open)),
        Some(row("copy-sheet").runs(Command::Copy(Notation::Sheet))),
        state.blocks().map(|_| row("copy-fumen").runs(Command::Copy(Notation::Fumen))),
        state.go().map(|_| row("copy-sgf").runs(Command::Copy(Notation::Sgf))),
        Some(super::invite(state)),
        Some(row("to-title").runs(Command::Leave)),
        quit(row("quit"), state),
    ];
    rows.into_iter().flatten().collect()
}

pub(super) fn results_dialog(state: &AppState) -> Dialog {
    let Some(session) = state.blocks() else { return Dialog::default() };
    if let Some(round) = session.round() {
        let facts = round.facts(session.game(), state.scores(), state.language());
        return Dialog {
            title: state.text(&session.verdict()),
            facts,
            is_beside: true,
            ..Dialog::default()
        };
    }
    let well = Well::still(session.game(), state.language());
    let main = well.figures().filter(|it| !matches!(it.role, Role::Clock | Role::Level));
    let time = (state.label("fact-time"), clock(session.game().now(), true));
    let remark = session.remark(state.scores()).map(|remark| shorten(&state.text(&remark), 300));
    Dialog {
        title: state.text(&session.verdict()),
        facts: main.map(|it| it.fact.clone()).chain([time]).chain(well.rates.clone()).collect(),
        note: remark.unwrap_or_default(),
        ..Dialog::default()
    }
}

pub(super) fn results(state: &AppState) -> Vec<Row> {
    let is_mid_match = state.blocks().and_then(|it| it.rounds()).is_some_and(|it| !it.is_decided());
    let row = |label| Row::new(state.label(label));
    let rows = [
        Some(row(if is_mid_match { "next-round" } else { "play-again" }).runs(Command::Restart)),
        state
            .blocks()
            .filter(|it| it.allows_help())
            .map(|_| row("undo-last-piece").runs(Play::Undo)),
        Some(row("watch-replay").runs(Begin::Replay(None))),
        state
            .blocks()
            .filter(|it| banmen_blocks_bot::supports(it.game()).is_ok())
            .map(|_| row("coach").runs(Study::Review)),
        state
            .blocks()
            .filter(|it| it.game().mode() != Mode::Practice)
            .map(|_| row("progress").runs(Page::Progress(None))),
        share(state),
        Some(row("to-title").runs(Command::Leave)),
    ];
    rows.into_iter().flatten().collect()
}

pub(super) fn keys(state: &AppState) -> Vec<Row> {
    let bindings = state.settings().keys.bindings(state.key_set()).iter();
    bindings
        .map(|it| Row::new(state.label(it.usual.label)).value(it.key_names()).runs(Command::Close))
        .collect()
}

pub(super) fn queue(pieces: &str, state: &AppState) -> Vec<Row> {
    let row = Row::new(state.label("queue-pieces")).field(Field::Draft(0));
    let deal =
        |row: Row| row.runs(Command::Line(entry("queue", pieces.trim()))).runs(Command::Close);
    let ready = |row| if pieces.trim().is_empty() { row } else { deal(row) };
    vec![ready(row.value(pieces)), ready(Row::new(state.label("queue-deal")))]
}

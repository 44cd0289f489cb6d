//! The form for a new game of Go, and Go's settings.

use banmen_go::{Color, Game, Rule, RuleSet};
use banmen_language::msg;
use banmen_sheet::Entry;
use banmen_sheet::text::shorten;

use crate::command::{Begin, Command, Friend, Page, entry};
use crate::scene::list::{Field, Row, around};
use crate::settings::{GO_LEVELS, GO_LEVELS_WITH_NETWORK};
use crate::state::{AppState, EngineTest};

/// The sizes that left and right go through. Any other can be typed.
const SIZES: [&str; 3] = ["9", "13", "19"];
const CLOCKS: [&str; 7] = [
    "none",
    "absolute 10m",
    "absolute 30m",
    "fischer 3m 5s",
    "fischer 10m 10s",
    "byo-yomi 5m 3x20s",
    "byo-yomi 20m 5x30s",
];
/// The losses that the teacher can be set to speak at; 0 is never.
const LOSSES: [u8; 5] = [0, 3, 5, 10, 20];
const SECONDS: [u64; 6] = [5, 15, 30, 60, 180, 600];

pub(super) fn new_game(state: &AppState) -> Vec<Row> {
    let game = state.formed_go();
    let fill = |name, value: &dyn ToString| [Command::NewGo(entry(name, value.to_string()))];
    let typed = |label, name| Row::new(state.label(label)).field(Field::GoLine(name));
    let komi = |label, name, rule| {
        let (komi, note) = (game.komi(rule), state.label("komi-note"));
        typed(label, name)
            .value(komi)
            .steps([komi - 1.0, komi + 1.0], |it| fill(name, &it))
            .note(note)
    };
    let clock = game.settings.clock.map_or("none".to_owned(), |clock| clock.to_string());
    let most = (2..=9).take_while(|&it| game.size().handicap_points(it).is_some());
    let handicaps: Vec<u16> = [0].into_iter().chain(most).collect();
    vec![
        Row::new(state.label("start")).runs(Begin::Go),
        sized(Row::new(state.label("board")), &game, Command::NewGo)
            .field(Field::GoLine("board_size"))
            .note(state.label("size-note")),
        rule(&game, state, Command::NewGo),
        Row::new(state.label("handicap"))
            .value(game.handicap())
            .steps(around(&handicaps, &game.handicap()), |it| fill("handicap", &it)),
        komi("komi-chinese", "komi_chinese", Rule::Chinese),
        komi("komi-japanese", "komi_japanese", Rule::Japanese),
        typed("clock", "clock")
            .value(&clock)
            .steps(around(&CLOCKS, &clock.as_str()), |it| fill("clock", &it))
            .note(state.label("clock-note")),
        seat(Color::Black, &game, state),
        seat(Color::White, &game, state),
        level(state),
        teacher(state),
        typed("name-of-black", "player_black").value(&game.settings.player.black),
        typed("name-of-white", "player_white").value(&game.settings.player.white),
        Row::new(state.label("invite-friend"))
            .note(state.label(super::room::reach(state)))
            .runs(Friend::Invite(Some(crate::Kind::Go))),
    ]
}

pub(super) fn settings(state: &AppState) -> impl Iterator<Item = Row> {
    let (game, seconds) = (state.usual_go(), state.settings().engine_patience().as_secs());
    let patience = Row::new(state.label("engine-patience"))
        .value(state.text(&msg!("seconds", count = seconds)))
        .steps(around(&SECONDS, &seconds), |it| [Command::Set(entry("engine_patience", it))])
        .note(state.label("engine-patience-note"));
    let engine = |name: &String| {
        let standing = match state.engine_test(name) {
            None => "engine-untested",
            Some(EngineTest::Asked(_)) => "engine-testing",
            Some(EngineTest::Passed) => "engine-passed",
            Some(EngineTest::Failed) => "engine-failed",
        };
        let row = Row::new(shorten(name, 20)).value(state.label(standing));
        let edit = Row::new(format!("  {}", state.label("edit-engine")))
            .note(state.label("edit-engine-note"));
        [
            row.note(state.label("engine-test-note")).runs(Command::TestEngine(name.clone())),
            edit.runs(Command::EditEngine(name.clone())),
        ]
    };
    let usual = [
        sized(Row::new(state.label("board")), &game, Command::Set),
        rule(&game, state, Command::Set),
    ];
    let add = Row::new(state.label("add-engine")).note(state.label("add-engine-note"));
    let rows = usual.map(|row| row.note(state.label("go-default-note"))).into_iter().chain([
        level(state),
        network(state),
        analyst(state),
        teacher(state),
        patience,
    ]);
    let add = (!state.is_in_page()).then(|| add.runs(Page::NewEngine));
    rows.chain(state.settings().engines.iter().flat_map(engine)).chain(add)
}

pub(super) fn new_engine([name, command]: &[String; 2], state: &AppState) -> Vec<Row> {
    let row =
        |label: &str| Row::new(state.label(label)).note(state.label(&format!("{label}-note")));
    let add = Command::AddEngine { name: name.clone(), command: command.clone() };
    let is_known = state.settings().engines.contains(name);
    let remove = is_known.then(|| row("remove-engine").runs(Command::RemoveEngine(name.clone())));
    let rows = [
        row("engine-name").field(Field::Draft(0)).value(name),
        row("engine-command").field(Field::Draft(1)).value(command),
        row("add-and-test").runs(add),
    ];
    rows.into_iter().chain(remove).collect()
}

pub(super) fn sized(row: Row, game: &Game, set: fn(Entry) -> Command) -> Row {
    let (width, height) = (game.size().width(), game.size().height());
    let now = if width == height { width.to_string() } else { game.size().to_string() };
    let sizes = around(&SIZES, &now.as_str());
    row.value(&now).steps(sizes, |it| [set(entry("board_size", it))])
}

fn rule(game: &Game, state: &AppState, set: fn(Entry) -> Command) -> Row {
    let (rules, word) = (game.settings.rule_set(), game.settings.rule_set().word());
    let row = Row::new(state.label("fact-rule")).value(state.text(&rules.title()));
    row.steps(around(RuleSet::WORDS, &word.as_str()), |it| [set(entry("rule", it))])
}

fn level(state: &AppState) -> Row {
    let (most, note) = match state.settings().network() {
        Some(_) => (GO_LEVELS_WITH_NETWORK, state.label("go-level-network-note")),
        None => (GO_LEVELS, state.label("go-level-note")),
    };
    let (levels, now) = (Vec::from_iter(1..=most), state.settings().go_level.min(most));
    let row = Row::new(state.label("go-level")).value(now).note(note);
    row.steps(around(&levels, &now), |it| [Command::Set(entry("go_level", it))])
}

fn network(state: &AppState) -> Row {
    let row = Row::new(state.label("network")).note(state.label("network-note"));
    match (state.network_fetched(), state.settings().network()) {
        (Some(percent), _) => row.value(state.text(&msg!("network-fetched", percent = percent))),
        (None, None) if state.is_in_page() => row
            .value(state.label("open"))
            .note(state.label("network-open-note"))
            .runs(Command::GetNetwork),
        (None, None) => row.value(state.label("network-get")).runs(Command::GetNetwork),
        (None, Some(path)) => row
            .value(shorten(path.rsplit(['/', '\\']).next().unwrap_or(path), 14))
            .steps(["none"; 2], |it| [Command::Set(entry("network", it))])
            .note(state.label("network-chosen-note")),
    }
}

pub(super) fn analyst(state: &AppState) -> Row {
    let engines = state.settings().engines.iter().map(String::as_str);
    let names: Vec<&str> = ["builtin"].into_iter().chain(engines).collect();
    let now = state.settings().analyst();
    let row =
        Row::new(state.label("analyst")).value(shorten(now, 16)).note(state.label("analyst-note"));
    row.steps(around(&names, &now), |it| [Command::Set(entry("analyst", it))])
}

fn teacher(state: &AppState) -> Row {
    let now = state.settings().teacher;
    let value = now.map_or(msg!("off"), |points| msg!("teacher-points", points = points));
    let row = Row::new(state.label("teacher")).value(state.text(&value));
    row.note(state.label("teacher-note"))
        .steps(around(&LOSSES, &now.unwrap_or(0)), |it| [Command::Set(entry("teacher", it))])
}

/// Who plays `color`: a person, or one of the engines.
fn seat(color: Color, game: &Game, state: &AppState) -> Row {
    let engines = state.settings().engines.iter().map(String::as_str);
    let seats: Vec<_> = [None, Some("builtin")].into_iter().chain(engines.map(Some)).collect();
    let now = game.settings.com[color].then_some(game.settings.engine[color].as_str());
    let name = match now {
        None => state.label("person").to_owned(),
        Some("builtin") => state.label("computer").to_owned(),
        Some(engine) => shorten(engine, 16),
    };
    let label = state.label(if color == Color::Black { "plays-black" } else { "plays-white" });
    Row::new(label).value(name).steps(around(&seats, &now), |engine| {
        let fill =
            |name, value: &str| Command::NewGo(entry(&format!("{name}_{}", color.word()), value));
        [fill("com", &engine.is_some().to_string()), fill("engine", engine.unwrap_or("builtin"))]
    })
}

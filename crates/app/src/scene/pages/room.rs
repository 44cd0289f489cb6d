//! Playing a friend: the ways to begin, the room, its chat, and the menus of a game there.

use banmen_blocks::Rule;
use banmen_language::msg;
use banmen_room::wire::{Phase, Seat, Status};

use super::{modes, noted, quit};
use crate::Kind;
use crate::command::{Begin, Command, Friend, Page, Play, Study, entry};
use crate::scene::list::{Field, Row, around};
use crate::state::AppState;
use crate::view::{Dialog, Fact};
use crate::visit::Visit;

pub(super) fn ways([link, name]: &[String; 2], state: &AppState) -> Vec<Row> {
    let invite = |label, kind| {
        Row::new(state.label(label))
            .note(state.label(reach(state)))
            .runs(Friend::Invite(Some(kind)))
    };
    let rule = state.settings().rule();
    let join = noted("join-link", state).field(Field::Draft(0)).value(link);
    let rows = [
        Some(
            invite("falling-blocks", Kind::Blocks)
                .value(rule.name())
                .steps(around(Rule::ALL, &rule), |it| [Command::Default(entry("rule", it.name()))]),
        ),
        Some(super::go::sized(invite("go", Kind::Go), &state.formed_go(), Command::NewGo)),
        Some(modes::first_to(state)),
        Some(noted("set-up-go", state).runs(Page::NewGo)),
        Some(if link.trim().is_empty() {
            join
        } else {
            join.runs(Friend::Join(link.trim().to_owned()))
        }),
        Some(nickname(name, state)),
        (!state.is_touch()).then(|| noted("one-keyboard", state).runs(Begin::Duel)),
    ];
    rows.into_iter().flatten().collect()
}

/// The id of the words for where a new room would be.
pub(super) fn reach(state: &AppState) -> &'static str {
    if state.is_in_page() || state.settings().server.is_some() {
        "invite-on-server"
    } else {
        "invite-here"
    }
}

fn nickname(draft: &str, state: &AppState) -> Row {
    let row = noted("your-name", state).field(Field::Draft(1)).value(&state.settings().nickname);
    let is_new = !draft.trim().is_empty() && draft.trim() != state.settings().nickname;
    if is_new { row.runs(Command::Set(entry("nickname", draft.trim()))) } else { row }
}

pub(super) fn dialog(state: &AppState) -> Dialog {
    let titled = Dialog { title: state.label("room").to_owned(), ..Dialog::default() };
    let Some((visit, status)) = state.visit().and_then(|it| Some((it, it.status.as_ref()?))) else {
        return Dialog { note: state.label("waiting-for-room").to_owned(), ..titled };
    };
    let watchers =
        (status.watchers > 0).then(|| (state.label("watching"), status.watchers.to_string()));
    let facts = terms(status, state)
        .into_iter()
        .chain(Seat::ALL.map(|seat| player(seat, visit, status, state)));
    let is_alone = status.players.iter().flatten().count() < 2 && status.games == 0;
    let usual = if is_alone { msg!("send-the-link") } else { msg!("room-is-set") };
    let note = visit.alert().filter(|_| visit.is_shut()).or(visit.reach.clone()).unwrap_or(usual);
    Dialog {
        facts: facts.chain(watchers).chain(delay(visit, state)).collect(),
        note: state.text(&note),
        ..titled
    }
}

pub(in crate::scene) fn delay(visit: &Visit, state: &AppState) -> Option<Fact> {
    Some((state.label("delay"), format!("{} ms", visit.delay?)))
}

/// What is played, in a line or two.
fn terms(status: &Status, state: &AppState) -> Vec<Fact> {
    if let Some(game) = state.blocks().map(|it| it.game()) {
        let is_changed =
            *game.rules() != game.rule().rules() || !game.board().is_empty() && game.now() == 0;
        let rule = format!("{}{}", game.rule().name(), if is_changed { "*" } else { "" });
        return vec![(
            state.label("falling-blocks"),
            format!("{rule}, {}", state.text(&msg!("room-first-to", count = status.first_to))),
        )];
    }
    let Some(game) = state.go().map(|it| it.game()) else { return Vec::new() };
    let (rules, komi) =
        (game.settings.rule_set().title(), game.komi(game.settings.rule).to_string());
    let board = (
        state.label("go"),
        state.text(&msg!("room-go", size = game.size().to_string(), rules = rules, komi = komi)),
    );
    let stones = game.board().stones().count();
    let label = if stones == game.handicap() as usize { "handicap" } else { "room-stones" };
    let stones =
        (stones > 0 && status.games == 0).then(|| (state.label(label), stones.to_string()));
    let clock = game.settings.clock.map(|it| (state.label("clock"), it.to_string()));
    [board].into_iter().chain(stones).chain(clock).collect()
}

fn player(seat: Seat, visit: &Visit, status: &Status, state: &AppState) -> Fact {
    let labels = if status.first_to == 0 {
        ["plays-black", "plays-white"]
    } else {
        ["player-one", "player-two"]
    };
    let name =
        if status.seat == Some(seat) { state.label("you").to_owned() } else { visit.name_in(seat) };
    let standing = match &status.players[seat.index()] {
        None => msg!("seat-empty"),
        Some(it) if !it.is_here => msg!("seat-away", name = name),
        Some(it) if it.is_ready => msg!("seat-ready", name = name),
        Some(_) if status.is_playing() => name.into(),
        Some(_) => msg!("seat-not-ready", name = name),
    };
    (state.label(labels[seat.index()]), state.text(&standing))
}

/// The row that says ready, for a player between games.
fn ready(state: &AppState) -> Option<Row> {
    let status = state.visit().filter(|it| !it.is_playing() && !it.is_shut())?.status.as_ref()?;
    let is_ready = status.players[status.seat?.index()].as_ref()?.is_ready;
    let label = match status.phase {
        _ if is_ready => "waiting-for-friend",
        Phase::Waiting => "i-am-ready",
        _ if status.won.iter().all(|&won| won < status.first_to) => "next-round",
        _ => "rematch",
    };
    Some(Row::new(state.label(label)).runs(Play::Ready))
}

fn leave(state: &AppState) -> Row {
    Row::new(state.label(if state.is_at_stake() { "resign-and-leave" } else { "leave-room" }))
        .runs(Command::Leave)
}

pub(super) fn room(name: &str, state: &AppState) -> Vec<Row> {
    let row = |label| Row::new(state.label(label));
    let status = state.visit().and_then(|it| it.status.as_ref());
    let is_waiting = status.is_none_or(|it| it.phase == Phase::Waiting);
    let rows = [
        // It keeps the first place, so that an early Enter does nothing else.
        ready(state).or_else(|| {
            Some(if is_waiting {
                let is_watcher = status.is_some_and(|it| it.seat.is_none());
                row(if is_watcher { "you-watch" } else { "waiting-for-friend" })
            } else {
                row("back").runs(Command::Close)
            })
        }),
        Some(row("copy-room-link").runs(Friend::CopyLink)),
        Some(nickname(name, state).note("")),
        Some(row("key-chat").runs(Page::Chat)),
        status
            .filter(|it| is_waiting && it.first_to == 0 && it.seat.is_some())
            .map(|_| row("swap-colours").runs(Friend::Swap)),
        Some(leave(state)),
    ];
    rows.into_iter().flatten().collect()
}

pub(super) fn chat_dialog(state: &AppState) -> Dialog {
    let lines = state.visit().into_iter().flat_map(|it| &it.chat).map(String::as_str);
    Dialog {
        title: state.label("key-chat").to_owned(),
        note: Vec::from_iter(lines.rev()).join("\n"),
        ..Dialog::default()
    }
}

pub(super) fn chat(text: &str, state: &AppState) -> Vec<Row> {
    let row = Row::new(state.label("say")).field(Field::Draft(0)).value(text);
    vec![
        if text.trim().is_empty() { row } else { row.runs(Friend::Say(text.trim().to_owned())) }
            .runs(Command::Close),
    ]
}

pub(super) fn menu(status: &Status, state: &AppState) -> Vec<Row> {
    let row = |label| Row::new(state.label(label));
    let does = |label, command: Command| row(label).runs(command).runs(Play::Resume);
    let seat = status.seat.filter(|_| status.is_playing());
    let go = seat.filter(|_| state.go().is_some());
    let (is_counting, is_asked) =
        (status.phase == Phase::Counting, go.is_some_and(|it| status.asks_undo == Some(!it)));
    let undo = match () {
        () if is_counting => "go-on-playing",
        () if is_asked => "allow-undo",
        () => "ask-undo",
    };
    let rows = [
        (status.phase == Phase::Over).then(|| noted("review-game", state).runs(Study::Review)),
        ready(state).map(|row| row.runs(Play::Resume)),
        Some(row("back-to-board").runs(Play::Resume)),
        go.map(|_| {
            if is_counting {
                does("agree", Friend::Agree.into())
            } else {
                does("pass", Play::Pass.into())
            }
        }),
        go.map(|_| does(undo, Play::Undo.into())),
        is_asked.then(|| does("decline-undo", Friend::Decline.into())),
        go.map(|it| does("resign-game", Command::Line(entry("resign", it.color().word())))),
        seat.filter(|_| go.is_none())
            .map(|_| does("give-up-round", Command::Line(entry("give_up", "")))),
        Some(row("key-chat").runs(Play::Resume).runs(Page::Chat)),
        Some(row("room").runs(Page::Room)),
        Some(row("save").runs(Page::Save)),
        Some(row("settings").runs(Command::Settings(None))),
        Some(leave(state)),
        quit(row("quit"), state),
    ];
    rows.into_iter().flatten().collect()
}

pub(super) fn results(state: &AppState) -> Vec<Row> {
    let row = |label| Row::new(state.label(label));
    let rows = [
        ready(state),
        Some(row("key-chat").runs(Page::Chat)),
        Some(row("watch-replay").runs(Begin::Replay(None))),
        Some(row("room").runs(Page::Room)),
        Some(leave(state)),
    ];
    rows.into_iter().flatten().collect()
}

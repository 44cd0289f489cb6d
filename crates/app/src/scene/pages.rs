//! What each menu offers.

use banmen_blocks::{Mode, Rule};
use banmen_sheet::text::shorten;
use banmen_sheet::write::line;

use crate::Kind;
use crate::desk::Desk;
use crate::drills::DRILLS;
use crate::keymap::KeySet;
use crate::session::Session;
use crate::settings::{BOT_LEVELS, GO_LEVELS};
use crate::view::{Dialog, Item, Well, clock};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Title,
    Modes,
    Drills,
    NewGo,
    Scores(Rule, Mode),
    Records,
    Paused,
    Results,
    /// Whether to save over another game.
    Replace,
    Help(KeySet),
}

/// What a row does.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Nothing,
    Open(Page),
    Back,
    PlayBlocks,
    Mode(Mode),
    Drill(&'static str),
    PlayGo,
    Cycle(Setting),
    Table,
    Record(String),
    Continue,
    Options,
    Console,
    Save,
    Replace,
    Undo,
    Pass,
    Resign,
    Watch,
    Restart,
    Leave,
    Quit,
}

/// A setting's choices, each as the lines that make it, and the one in force.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Setting {
    pub(super) lines: Vec<String>,
    pub(super) now: String,
}

pub(super) struct Row {
    pub(super) item: Item,
    pub(super) choice: Choice,
    pub(super) note: String,
}

const MODES: [(Mode, &str, &str); 8] = [
    (Mode::Marathon, "Marathon", "Faster and faster, until the well is full."),
    (Mode::Sprint, "Sprint", "Forty lines against the clock."),
    (Mode::Ultra, "Ultra", "Two minutes to score."),
    (Mode::Dig, "Dig", "Through eighteen rows of messy garbage."),
    (Mode::Practice, "Practice", "No gravity. Undo, painting and hints."),
    (Mode::Finesse, "Finesse drill", "Each piece to its marks, in fewest keys."),
    (Mode::Versus, "Versus the bot", "Clears send garbage to the other well."),
    (Mode::Watch, "Watch the bot", "See how it builds its spins."),
];

fn row(label: &str, choice: Choice) -> Row {
    Row { item: Item { label: label.to_owned(), ..Item::default() }, choice, note: String::new() }
}

impl Row {
    fn note(self, note: &str) -> Self {
        Self { note: note.to_owned(), ..self }
    }

    fn value(mut self, value: impl ToString) -> Self {
        self.item.value = value.to_string();
        self
    }

    fn adjustable(mut self, value: impl ToString) -> Self {
        self.item.is_adjustable = true;
        self.value(value)
    }
}

impl Page {
    /// Its heading and figures, and the note for rows that have none.
    pub(super) fn dialog(self, desk: &Desk) -> Dialog {
        let titled = |title: &str| Dialog { title: title.to_owned(), ..Dialog::default() };
        let noted = |title, note: &str| Dialog { note: note.to_owned(), ..titled(title) };
        match (self, &desk.session) {
            (Self::Title, _) => titled(""),
            (Self::Modes, _) => titled("Modes"),
            (Self::Drills, _) => noted("Drills", "Any sheet with a `goal` line is a drill."),
            (Self::NewGo, _) => noted("Go", "`banmen go FILE` plays from any position."),
            (Self::Scores(..), _) => noted("Best scores", "Choose a score to watch its game."),
            (Self::Records, _) => noted("Recent games", "Choose a game to watch it."),
            (Self::Replace, _) => {
                let name = desk.occupied.as_ref().and_then(|path| path.file_name());
                let name = shorten(&name.unwrap_or_default().to_string_lossy(), 40);
                noted("Replace it?", &format!("{name} holds another game."))
            }
            (Self::Help(KeySet::Go), _) => {
                noted("Keys", "Arrows and Enter, a click or `d4` plays.")
            }
            (Self::Help(_), _) => noted("Keys", "Settings can change any of them."),
            (Self::Results, Session::Blocks(session)) => {
                let Well { mut facts, rates, .. } = Well::of(&session.game);
                facts.retain(|(label, _)| !["Time", "Level"].contains(label));
                facts.push(("Time", clock(session.game.now(), true)));
                facts.extend(rates);
                Dialog { facts, ..noted(session.verdict(), &session.remark(&desk.scores)) }
            }
            (_, Session::Go(_)) => titled("Go"),
            _ => titled("Paused"),
        }
    }

    /// Its rows, of which there is at least one.
    pub(super) fn rows(self, desk: &Desk) -> Vec<Row> {
        let back = row("Back", Choice::Back);
        match self {
            Self::Title => title(desk),
            Self::Modes => modes(desk),
            Self::Drills => DRILLS
                .iter()
                .map(|&(name, sheet)| row(name, Choice::Drill(sheet)))
                .chain([back])
                .collect(),
            Self::NewGo => new_go(desk),
            Self::Scores(rule, mode) => scores(desk, rule, mode),
            Self::Records => {
                let record = |name: &String| {
                    let game = if name.ends_with("go.txt") { "Go" } else { "blocks" };
                    row(&date(name), Choice::Record(name.clone())).value(game)
                };
                desk.records.iter().map(record).chain([back]).collect()
            }
            Self::Paused => paused(desk),
            Self::Replace => vec![row("Keep it", Choice::Back), row("Replace it", Choice::Replace)],
            Self::Results => {
                let can_undo = matches!(&desk.session, Session::Blocks(it) if it.allows_help());
                let rows = [
                    Some(row("Play again", Choice::Restart)),
                    can_undo.then(|| row("Undo the last piece", Choice::Undo)),
                    Some(row("Watch the replay", Choice::Watch)),
                    Some(row("Menu", Choice::Leave)),
                ];
                rows.into_iter().flatten().collect()
            }
            Self::Help(set) => {
                let bindings = desk.settings.keys.bindings(set).iter();
                bindings.map(|it| row(it.label, Choice::Back).value(it.key_names())).collect()
            }
        }
    }
}

fn title(desk: &Desk) -> Vec<Row> {
    let rule = desk.settings.rule();
    let about = match rule {
        Rule::Teteris => "Next piece in the well, and a slow lock.",
        Rule::Classic => "One speed, and an instant lock.",
        _ => "Hold, ghost, spins and combos.",
    };
    let rows = [
        Some(row("Falling blocks", Choice::PlayBlocks).adjustable(rule.name()).note(about)),
        Some(
            row("Modes and drills", Choice::Open(Page::Modes))
                .note("Sprint, ultra, dig, practice, versus."),
        ),
        Some(row("Go", Choice::Open(Page::NewGo)).note("Against an engine, or a friend.")),
        desk.has_unfinished.then(|| {
            row("Continue", Choice::Continue).note("The last game that was left unfinished.")
        }),
        Some(
            row("Scores and replays", Choice::Open(Page::Scores(rule, Mode::Marathon)))
                .note("Every game is kept."),
        ),
        Some(row("Settings", Choice::Options).note("Handling and keys, with a well to try.")),
        Some(row("Quit", Choice::Quit).note("Until next time.")),
    ];
    rows.into_iter().flatten().collect()
}

fn modes(desk: &Desk) -> Vec<Row> {
    let level = BOT_LEVELS[usize::from(desk.settings.bot_level - 1)];
    let mode = |&(mode, label, note): &(Mode, &str, &str)| match row(label, Choice::Mode(mode))
        .note(note)
    {
        row if matches!(mode, Mode::Versus | Mode::Watch) => row.adjustable(level),
        row => row,
    };
    let drills =
        row("Drills", Choice::Open(Page::Drills)).note("T-spins and a perfect clear to solve.");
    MODES.iter().map(mode).chain([drills]).collect()
}

fn new_go(desk: &Desk) -> Vec<Row> {
    let now = |name, usual: &str| {
        desk.settings.default_of(Kind::Go, name).map_or(usual.to_owned(), |it| it.text().to_owned())
    };
    let cycle = |label, names: &[&str], values: Vec<String>, now: String| {
        let lines = |value: &String| names.iter().map(|name| line(name, value)).collect();
        let setting = Setting { lines: values.iter().map(lines).collect(), now: lines(&now) };
        row(label, Choice::Cycle(setting)).adjustable(shorten(&now, 16))
    };
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    let side = |label, name, usual| {
        let is_com =
            desk.settings.default_of(Kind::Go, name).and_then(|it| it.yes().ok()).unwrap_or(usual);
        cycle(label, &[name], words(&["false", "true"]), is_com.to_string()).value(if is_com {
            "computer"
        } else {
            "person"
        })
    };
    let engines = ["builtin".to_owned()].into_iter().chain(desk.settings.engines.clone());
    vec![
        row("Start", Choice::PlayGo),
        cycle("Board", &["board_size"], words(&["9", "13", "19"]), now("board_size", "19")),
        side("Black", "com_black", false),
        side("White", "com_white", true),
        cycle(
            "Engine",
            &["engine_black", "engine_white"],
            engines.collect(),
            now("engine_white", "builtin"),
        ),
        cycle(
            "Level",
            &["go_level"],
            (1..=GO_LEVELS).map(|it| it.to_string()).collect(),
            desk.settings.go_level.to_string(),
        ),
        cycle(
            "Handicap",
            &["handicap"],
            words(&["0", "2", "3", "4", "5", "6", "7", "8", "9"]),
            now("handicap", "0"),
        ),
        cycle("Rule", &["rule"], words(banmen_go::RuleSet::WORDS), now("rule", "chinese")),
    ]
}

fn scores(desk: &Desk, rule: Rule, mode: Mode) -> Vec<Row> {
    let mut rows =
        vec![row("Table", Choice::Table).adjustable(format!("{} {}", rule.name(), mode.name()))];
    for (place, score) in desk.scores.of(rule, mode).enumerate() {
        let figure = if mode.line_target().is_some() {
            clock(score.ms, true)
        } else {
            score.points.to_string()
        };
        let label = format!("{:>2}. {}", place + 1, date(&score.record));
        let note = format!(
            "{} points and {} lines in {}.",
            score.points,
            score.lines,
            clock(score.ms, true)
        );
        rows.push(row(&label, Choice::Record(score.record.clone())).value(figure).note(&note));
    }
    if rows.len() == 1 {
        rows.push(row("No scores here yet", Choice::Nothing));
    }
    rows.push(row("Recent games", Choice::Open(Page::Records)).note("Ranked or not, and Go too."));
    rows
}

fn paused(desk: &Desk) -> Vec<Row> {
    let (set, can_move, can_resign) = match &desk.session {
        Session::Blocks(session) => (KeySet::of(session.game.rule()), false, false),
        Session::Go(it) => {
            (KeySet::Go, !it.game.is_over() && !it.is_computers_turn(), !it.game.is_over())
        }
        Session::None => (KeySet::Modern, false, false),
    };
    let rows = [
        Some(row("Resume", Choice::Back)),
        can_move.then(|| row("Pass", Choice::Pass)),
        can_resign.then(|| row("Resign", Choice::Resign)),
        Some(row("Start again", Choice::Restart)),
        Some(row("Save", Choice::Save)),
        Some(row("Keys", Choice::Open(Page::Help(set)))),
        Some(row("Settings", Choice::Options)),
        Some(row("Menu", Choice::Leave)),
        Some(row("Quit", Choice::Quit)),
    ];
    rows.into_iter().flatten().collect()
}

/// A record's name begins with its time, as `2026-01-31-093000`.
fn date(name: &str) -> String {
    match (name.get(..10), name.get(11..13), name.get(13..15)) {
        (Some(day), Some(hour), Some(minute)) => shorten(&format!("{day} {hour}:{minute} UTC"), 24),
        _ => shorten(name, 24),
    }
}

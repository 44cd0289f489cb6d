//! The settings screen, with a well to try handling and keys in.

use banmen_blocks::{Board, Game, Mode, Rule, Setup};
use banmen_fsm::{Context, Next, State};
use banmen_sheet::write::line;

use super::cursor::{Cursor, Verb, cycle};
use crate::desk::Desk;
use crate::keymap::{Command, KeySet, Keymap};
use crate::session::{Controls, Session};
use crate::view::{Colors, Dialog, Hint, Item, Stage, View, Well};
use crate::{Code, Input, Key, Settings, Stroke};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Try,
    /// A time with its name in the settings, its label, and the step that left and right take.
    Time(&'static str, &'static str, u32),
    Switch(&'static str, &'static str),
    Colors,
    Set,
    Binding(usize),
}

const FIRST_ROWS: [Row; 9] = [
    Row::Try,
    Row::Time("das", "Delay (DAS)", 5),
    Row::Time("arr", "Repeat (ARR)", 1),
    Row::Time("soft_drop", "Soft drop, each row", 5),
    Row::Switch("effects", "Flashes"),
    Row::Switch("bw", "Letters for colours"),
    Row::Switch("cjk_width", "Wide box glyphs"),
    Row::Colors,
    Row::Set,
];

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    List,
    /// The next key is for this binding.
    Binding(usize),
    /// Keys go to the well, whose clock was last read at this time.
    Well(u64),
}

pub(crate) struct Options {
    cursor: Cursor,
    set: KeySet,
    focus: Focus,
    well: Box<Game>,
    controls: Controls,
}

fn time(settings: &Settings, name: &str) -> u32 {
    match name {
        "das" => settings.handling.das,
        "arr" => settings.handling.arr,
        _ => settings.handling.soft_drop,
    }
}

fn is_on(settings: &Settings, name: &str) -> bool {
    match name {
        "effects" => settings.has_effects,
        "bw" => settings.look.bw,
        _ => settings.look.cjk_width,
    }
}

fn colors(settings: &Settings) -> &'static str {
    Colors::NAMED
        .iter()
        .find(|(_, colors)| *colors == settings.look.colors)
        .map_or("auto", |it| it.0)
}

fn well(set: KeySet, desk: &Desk) -> Box<Game> {
    let mut setup = Setup::default();
    setup.rule =
        Rule::ALL.iter().copied().find(|&rule| KeySet::of(rule) == set).unwrap_or_default();
    (setup.mode, setup.seed, setup.handling) = (Mode::Practice, desk.now, desk.settings.handling);
    (setup.board, setup.height) = (Board::new(10), 18);
    Box::new(Game::new(setup).expect("the usual well suits every rule set"))
}

impl Options {
    pub(super) fn new(desk: &Desk) -> Self {
        let set = match &desk.session {
            Session::Blocks(session) => KeySet::of(session.game.rule()),
            Session::Go(_) => KeySet::Go,
            Session::None => KeySet::of(desk.settings.rule()),
        };
        Self {
            cursor: Cursor::default(),
            set,
            focus: Focus::List,
            well: well(set, desk),
            controls: Controls::default(),
        }
    }

    pub(super) fn show(&self, desk: &Desk, view: &mut View) {
        let mut well = Well::of(&self.well);
        (well.is_bare, well.title) = (true, "try it".to_owned());
        well.title.extend(self.well.held().map(|held| format!(", holding {held}")));
        (view.stage, view.timeline) = (Stage::Wells(vec![well]), None);
        let rows = self.rows(desk);
        let row = rows[self.cursor.0.min(rows.len() - 1)];
        let (note, hints) = match (self.focus, row) {
            (Focus::Binding(_), _) => ("Press a key to add it, or to remove it.", vec![]),
            (Focus::List, Row::Binding(_)) => (
                "",
                vec![
                    Hint::new(Code::Enter, "add or remove a key"),
                    Hint::new(Code::Backspace, "usual keys"),
                ],
            ),
            (Focus::List, _) => (
                "",
                vec![
                    Hint::new(Code::Down, "move").named("↑↓"),
                    Hint::new(Code::Right, "change").named("←→"),
                ],
            ),
            (Focus::Well(_), _) => ("", vec![]),
        };
        let try_it = (self.focus == Focus::List).then(|| Hint::new(Code::Tab, "try it"));
        view.hints =
            hints.into_iter().chain(try_it).chain([Hint::new(Code::Esc, "back")]).collect();
        let repeat = if desk.keys_release {
            "Real held keys: these times are in force."
        } else {
            "This terminal reports no key releases, so its own repeat is in force."
        };
        view.dialog = Some(Dialog {
            title: "Settings".to_owned(),
            items: rows.iter().map(|&row| self.item(row, &desk.settings)).collect(),
            selected: Some(self.cursor.0).filter(|_| !matches!(self.focus, Focus::Well(_))),
            note: if note.is_empty() { repeat } else { note }.to_owned(),
            is_beside: true,
            ..Dialog::default()
        });
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        let Focus::Well(clock) = self.focus else { return None };
        Some(clock + self.well.deadline()?.saturating_sub(self.well.now()))
    }

    fn rows(&self, desk: &Desk) -> Vec<Row> {
        let bindings = (0..desk.settings.keys.bindings(self.set).len()).map(Row::Binding);
        let is_terminals = |row: &Row| matches!(row, Row::Colors | Row::Switch("cjk_width", _));
        FIRST_ROWS
            .into_iter()
            .filter(|row| !desk.is_window || !is_terminals(row))
            .chain(bindings)
            .collect()
    }

    fn item(&self, row: Row, settings: &Settings) -> Item {
        let (label, value) = match row {
            Row::Try => ("Try it in the well", String::new()),
            Row::Time(name, label, _) => match time(settings, name) {
                0 if name != "das" => (label, "instant".to_owned()),
                ms => (label, format!("{ms} ms")),
            },
            Row::Switch(name, label) => {
                (label, if is_on(settings, name) { "on" } else { "off" }.to_owned())
            }
            Row::Colors => ("Terminal colours", colors(settings).to_owned()),
            Row::Set => ("Keys for", self.set.name().to_owned()),
            Row::Binding(index) => {
                let binding = &settings.keys.bindings(self.set)[index];
                let is_waiting = self.focus == Focus::Binding(index);
                (binding.label, binding.key_names() + if is_waiting { " ..." } else { "" })
            }
        };
        Item {
            label: label.to_owned(),
            value,
            is_adjustable: !matches!(row, Row::Try | Row::Binding(_)),
        }
    }

    fn adjust(&mut self, row: Row, step: i32, desk: &mut Desk) {
        match row {
            Row::Time(name, _, unit) => {
                let ms = time(&desk.settings, name).saturating_add_signed(step * unit as i32);
                desk.set(line(name, ms.min(1000)));
                self.well.set_handling(desk.settings.handling);
            }
            Row::Switch(name, _) => desk.set(line(name, !is_on(&desk.settings, name))),
            Row::Colors => desk.set(line(
                "colors",
                cycle(&Colors::NAMED.map(|it| it.0), &colors(&desk.settings), step),
            )),
            Row::Set => {
                self.set = cycle(&KeySet::ALL, &self.set, step);
                self.well = well(self.set, desk);
            }
            Row::Try | Row::Binding(_) => {}
        }
    }

    /// Stores every binding that changes, so that the lines can be read in any order.
    fn bind(&self, index: usize, keys: Vec<Key>, desk: &mut Desk) {
        let mut keymap = desk.settings.keys.clone();
        keymap.bind(self.set, index, keys);
        let pairs = keymap.bindings(self.set).iter().zip(desk.settings.keys.bindings(self.set));
        let changed = pairs.filter(|(new, old)| new.keys != old.keys);
        let lines: Vec<String> = changed.map(|(new, _)| new.line(self.set)).collect();
        lines.into_iter().for_each(|line| desk.set(line));
    }

    fn capture(&mut self, index: usize, key: Key, desk: &mut Desk) {
        self.focus = Focus::List;
        let key =
            key.meanings().next().filter(|_| key.code != Code::Control).unwrap_or(key.code.into());
        let mut keys = desk.settings.keys.bindings(self.set)[index].keys.clone();
        match keys.iter().position(|&old| old == key) {
            Some(at) => _ = keys.remove(at),
            None if key.code == Code::Esc => return,
            None => keys.push(key),
        }
        self.bind(index, keys, desk);
    }

    fn play(&mut self, clock: u64, input: &Input, desk: &Desk) {
        self.well.wait(desk.now - clock);
        self.focus = Focus::Well(desk.now);
        let command = input
            .typed()
            .and_then(|key| desk.settings.keys.command(KeySet::of(self.well.rule()), key));
        match (input, command) {
            (&Input::Key(key, Stroke::Release), _) => {
                self.controls.release(key.code, &mut self.well)
            }
            (&Input::Key(key, stroke), Some(Command::Act(action))) => {
                self.controls.press(desk.now, key.code, stroke, action, Some(&mut self.well));
            }
            (
                Input::Interrupted
                | Input::Key(Key { code: Code::Esc | Code::Tab, .. }, Stroke::Press | Stroke::Tap)
                | Input::Pointer(_, crate::Gesture::Click),
                _,
            ) => {
                self.controls.release_all(&mut self.well);
                self.focus = Focus::List;
            }
            _ => {}
        }
        if self.well.ending().is_some() || command == Some(Command::Restart) {
            self.well = well(self.set, desk);
        }
    }
}

impl State for Options {
    fn execute(&mut self, cx: Context<Self>, input: &Input) -> Next<Self> {
        let desk = cx.owner;
        let rows = self.rows(desk);
        match (self.focus, input.pressed()) {
            (Focus::Well(clock), _) => self.play(clock, input, desk),
            (Focus::Binding(index), Some(key)) => self.capture(index, key, desk),
            (Focus::Binding(_), None) => {}
            (Focus::List, key) => match (
                self.cursor.follow(input, rows.len()),
                rows[self.cursor.0],
                key.map(|key| key.code),
            ) {
                (Some(Verb::Back), ..) => return Next::pop(),
                (Some(Verb::Pick), Row::Try, _) | (.., Some(Code::Tab)) => {
                    self.focus = Focus::Well(desk.now)
                }
                (Some(Verb::Pick), Row::Binding(index), _) => self.focus = Focus::Binding(index),
                (Some(Verb::Pick), row, _) => self.adjust(row, 1, desk),
                (Some(Verb::Adjust(step)), row, _) => self.adjust(row, step, desk),
                (_, Row::Binding(index), Some(Code::Backspace | Code::Delete)) => {
                    self.bind(
                        index,
                        Keymap::default().bindings(self.set)[index].keys.clone(),
                        desk,
                    );
                }
                _ => {}
            },
        }
        Next::stay()
    }

    fn exit(&mut self, cx: Context<Self>) {
        if let Session::Blocks(session) = &mut cx.owner.session {
            session.use_handling(&cx.owner.settings);
        }
    }
}

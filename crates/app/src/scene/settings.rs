//! The settings screen, with a well to try handling and keys in.

use banmen_blocks::{Board, Game, Mode, Rule, Setup, Timing};
use banmen_fsm::{Context, Next, State};
use banmen_language::{Language, msg};

use super::list::{Cursor, Field, Row, Verb, around};
use super::typing::Typing;
use super::{Cue, Orders};
use crate::command::{Command, Page, Play, entry};
use crate::keymap::{KeySet, Keymap};
use crate::session::Controls;
use crate::state::{AppState, Front};
use crate::view::{Colors, Dialog, Hint, Stage, View, Well};
use crate::{Code, Gesture, Input, Key, Stroke};

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    List,
    /// The next key is for this binding.
    Binding(usize),
    /// Keys go to the well, whose clock was last read at this time.
    Well(u64),
}

pub(crate) struct Settings {
    cursor: Cursor,
    typing: Typing,
    set: KeySet,
    focus: Focus,
    well: Box<Game>,
    controls: Controls,
}

impl State for Settings {
    fn execute(&mut self, cx: Context<Self>, Cue { input, state }: Cue<'_>) -> Next<Self> {
        match (self.focus, input.pressed()) {
            (Focus::Well(clock), _) => self.play(clock, input, state),
            (Focus::Binding(index), Some(key)) => self.capture(index, key, state, cx.owner),
            (Focus::Binding(_), None) => {}
            (Focus::List, _) if self.types(input, state, cx.owner) => {}
            (Focus::List, key) => match (key.map(|key| key.code), self.selected_binding(state)) {
                (Some(Code::Tab), _) => cx.owner.run(Command::TryKeys),
                (Some(Code::Backspace | Code::Delete), Some(index)) => {
                    let usual = Keymap::default().bindings(self.set)[index].keys.clone();
                    self.bind(index, usual, state, cx.owner);
                }
                _ if matches!(input, Input::Key(..) | Input::Pointer(..) | Input::Wheel(_)) => {
                    let mut rows = self.rows(state);
                    if let Some(verb) = self.cursor.follow(input, rows.len())
                        && (verb != Verb::Pick || !self.typing.begin(&rows[self.cursor.0]))
                    {
                        rows.swap_remove(self.cursor.0).obey(verb, cx.owner);
                    }
                }
                _ => {}
            },
        }
        Next::stay()
    }
}

impl Settings {
    pub(super) fn new(state: &AppState) -> Self {
        let (set, cursor, controls) = (state.key_set(), Cursor::default(), Controls::default());
        Self {
            cursor,
            typing: Typing::default(),
            set,
            focus: Focus::List,
            well: well(set, state),
            controls,
        }
    }

    pub(super) fn show_keys(&mut self, set: Option<KeySet>, state: &AppState) {
        if let Some(set) = set.filter(|&set| set != self.set) {
            (self.set, self.well) = (set, well(set, state));
        }
    }

    pub(super) fn try_keys(&mut self, state: &AppState) {
        self.well.set_handling(state.settings().handling);
        self.focus = Focus::Well(state.now());
    }

    pub(super) fn await_key(&mut self, set: KeySet, index: usize, state: &AppState) {
        self.show_keys(Some(set), state);
        (self.cursor.0, self.focus) = (self.first_rows(state).len() + index, Focus::Binding(index));
    }

    pub(super) fn keys_in_play(&self) -> Option<KeySet> {
        matches!(self.focus, Focus::Well(_)).then(|| KeySet::of(self.well.rule()))
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        let Focus::Well(clock) = self.focus else { return None };
        Some(clock + self.well.deadline()?.saturating_sub(self.well.now()))
    }

    pub(super) fn show(&self, state: &AppState, view: &mut View) {
        let mut well = Well::still(&self.well, state.language());
        let title = self
            .well
            .held()
            .map_or(msg!("try-it"), |it| msg!("try-it-holding", piece = it.letter()));
        (well.is_bare, well.title) = (true, state.text(&title));
        (view.stage, view.timeline) = (Stage::Wells(vec![well]), None);
        let hint = |code: Code, label| Hint::new(code, state.label(label));
        view.hints = match (self.focus, self.selected_binding(state)) {
            (Focus::List, Some(_)) => {
                vec![hint(Code::Enter, "hint-bind"), hint(Code::Backspace, "hint-usual-keys")]
            }
            (Focus::List, None) => {
                vec![
                    hint(Code::Down, "hint-move").named("↑↓"),
                    hint(Code::Right, "hint-change").named("←→"),
                ]
            }
            _ => Vec::new(),
        };
        view.hints.extend((self.focus == Focus::List).then(|| hint(Code::Tab, "try-it")));
        view.hints.push(hint(Code::Esc, "hint-back"));
        let mut items = Vec::from_iter(self.rows(state).into_iter().map(|row| row.item));
        if let Some(hints) = items.get_mut(self.cursor.0).and_then(|it| self.typing.show(it, state))
        {
            view.hints = hints;
        }
        let note = match self.focus {
            Focus::Binding(_) => "press-a-key",
            _ if self.typing.is_on() => "type-a-time",
            _ if state.has_key_releases() => "real-held-keys",
            _ => "no-key-releases",
        };
        view.dialog = Some(Dialog {
            title: state.label("settings").to_owned(),
            items,
            takes_text: self.typing.is_on(),
            scrolled_to: self.cursor.1,
            selected: Some(self.cursor.0).filter(|_| self.keys_in_play().is_none()),
            note: state.label(note).to_owned(),
            is_beside: true,
            ..Dialog::default()
        });
    }

    /// Whether `input` went into a number.
    fn types(&mut self, input: &Input, state: &AppState, orders: &mut Orders) -> bool {
        self.first_rows(state)
            .get(self.cursor.0)
            .is_some_and(|row| self.typing.take(input, row, orders))
    }

    fn rows(&self, state: &AppState) -> Vec<Row> {
        let bindings =
            state.settings().keys.bindings(self.set).iter().enumerate().map(|(index, binding)| {
                let waiting = if self.focus == Focus::Binding(index) { " ..." } else { "" };
                let row =
                    Row::new(state.label(binding.usual.label)).value(binding.key_names() + waiting);
                row.runs(Command::Bind(self.set, index))
            });
        self.first_rows(state).into_iter().chain(bindings).collect()
    }

    /// The rows above the keys.
    fn first_rows(&self, state: &AppState) -> Vec<Row> {
        let (settings, row) = (state.settings(), |label| Row::new(state.label(label)));
        let set = |name: &str, value: &dyn ToString| [Command::Set(entry(name, value.to_string()))];
        let time = |label, timing: Timing, step: f64| {
            let delay = settings.handling.get(timing);
            let (ms, frames) = (delay.ms(), delay.frames());
            let value = match (ms == 0.0, timing) {
                (true, Timing::Arr | Timing::SoftDrop) => state.label("instant").to_owned(),
                (true, Timing::DasCut) => state.label("off").to_owned(),
                _ => format!(
                    "{} ms, {}f",
                    (ms * 10.0).round() / 10.0,
                    (frames * 10.0).round() / 10.0
                ),
            };
            let steps = [((ms / step).ceil() - 1.0).max(0.0), (ms / step).floor() + 1.0];
            let steps = steps.map(|count| (count * step).min(1000.0));
            row(label)
                .value(value)
                .field(Field::Number(timing.name()))
                .steps(steps, |ms| set(timing.name(), &ms))
        };
        let switch = |label, name, is_on: bool| {
            row(label)
                .value(state.label(if is_on { "on" } else { "off" }))
                .steps([!is_on; 2], |it| set(name, &it))
        };
        let colors =
            Colors::NAMED.iter().find(|it| it.1 == settings.look.colors).map_or("auto", |it| it.0);
        let languages: Vec<_> =
            [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).collect();
        let language = settings.chosen_language;
        let is_terminal = state.front() == Front::Terminal;
        let [sound, volume, color_blind] = super::feel::rows(state);
        let rows = [
            Some(row("try-in-the-well").runs(Command::TryKeys)),
            Some(time("das", Timing::Das, 5.0)),
            Some(time("arr", Timing::Arr, 1.0)),
            Some(time("soft-drop", Timing::SoftDrop, 5.0)),
            Some(time("das-cut", Timing::DasCut, 5.0)),
            Some(sound),
            Some(volume),
            Some(switch("flashes", "effects", settings.has_effects)),
            Some(color_blind),
            Some(switch("letters-for-colours", "bw", settings.look.bw)),
            is_terminal.then(|| switch("wide-glyphs", "cjk_width", settings.look.cjk_width)),
            is_terminal.then(|| {
                let choices = around(&Colors::NAMED.map(|it| it.0), &colors);
                row("terminal-colours").value(colors).steps(choices, |it| set("colors", &it))
            }),
            Some(
                row("language")
                    .value(
                        language.map_or(state.label("language-auto"), |it| {
                            it.label("language-own-name")
                        }),
                    )
                    .steps(around(&languages, &language), |it| {
                        set("language", &it.map_or("auto", Language::code))
                    }),
            ),
            Some(row("go-and-engines").runs(Page::GoSettings)),
            Some(
                row("keys-for")
                    .value(self.set.name())
                    .steps(around(&KeySet::ALL, &self.set), |set| [Command::Settings(Some(set))]),
            ),
        ];
        rows.into_iter().flatten().collect()
    }

    fn selected_binding(&self, state: &AppState) -> Option<usize> {
        let index = self.cursor.0.checked_sub(self.first_rows(state).len());
        index.filter(|&index| index < state.settings().keys.bindings(self.set).len())
    }

    /// Stores every binding that changes, so that the lines can be read in any order.
    fn bind(&self, index: usize, keys: Vec<Key>, state: &AppState, orders: &mut Orders) {
        let (old, mut new) = (&state.settings().keys, state.settings().keys.clone());
        new.bind(self.set, index, keys);
        let pairs = new.bindings(self.set).iter().zip(old.bindings(self.set));
        let changed = pairs.filter(|(new, old)| new.keys != old.keys);
        changed.for_each(|(new, _)| orders.run(Command::Set(new.entry(self.set))));
    }

    fn capture(&mut self, index: usize, key: Key, state: &AppState, orders: &mut Orders) {
        self.focus = Focus::List;
        let key =
            key.meanings().next().filter(|_| key.code != Code::Control).unwrap_or(key.code.into());
        let mut keys = state.settings().keys.bindings(self.set)[index].keys.clone();
        match keys.iter().position(|&old| old == key) {
            Some(at) => _ = keys.remove(at),
            None if key.code == Code::Esc => return,
            None => keys.push(key),
        }
        self.bind(index, keys, state, orders);
    }

    /// The well is only a toy: it has no record, so it is no session.
    fn play(&mut self, clock: u64, input: &Input, state: &AppState) {
        self.well.wait(state.now() - clock);
        self.focus = Focus::Well(state.now());
        let keys = &state.settings().keys;
        let command = input.typed().and_then(|key| keys.command(KeySet::of(self.well.rule()), key));
        let leaves = input.pressed().is_some_and(|key| matches!(key.code, Code::Esc | Code::Tab))
            || matches!(input, Input::Interrupted | Input::Pointer(_, Gesture::Click));
        match (input, command) {
            (&Input::Key(key, Stroke::Release), _) => {
                self.controls.release(key.code, &mut self.well)
            }
            (&Input::Key(key, stroke), Some(&Command::Play(Play::Act(action)))) => {
                self.controls.press(state.now(), key.code, stroke, action, Some(&mut self.well));
            }
            _ if leaves => {
                self.controls.release_all(&mut self.well);
                self.focus = Focus::List;
            }
            _ => {}
        }
        if self.well.ending().is_some() || command == Some(&Command::Restart) {
            self.well = well(self.set, state);
        }
    }
}

fn well(set: KeySet, state: &AppState) -> Box<Game> {
    let mut setup = Setup::default();
    setup.rule =
        Rule::ALL.iter().copied().find(|&rule| KeySet::of(rule) == set).unwrap_or_default();
    (setup.mode, setup.seed, setup.handling) =
        (Mode::Practice, state.now(), state.settings().handling);
    (setup.board, setup.height) = (Board::new(10), 18);
    Box::new(Game::new(setup).expect("the usual well suits every rule set"))
}

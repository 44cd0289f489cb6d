//! The order of hooks, and the stated rules.

use banmen_fsm::{Context, Event, Machine, Next, State, States, machine};

#[derive(Default)]
struct Log(Vec<String>);

impl Log {
    fn take(&mut self) -> String {
        std::mem::take(&mut self.0).join(", ")
    }
}

machine! {
    type Owner = Log;
    type Input<'a> = &'a str;
    const DEPTH = 1;
    const OBSERVER = |log, event: Event| log.0.push(event.to_string());

    #[derive(Clone, Debug, PartialEq)]
    enum Scene {
        Menu => Menu | Play | Loading | Spin | Muted | back | pop,
        Loading => Play,
        Spin => Spin,
        Play { score: u32 } => Menu | push Pause,
        Pause => pop | push Pause | reset Menu,
        Quit,
        _ => Quit,
    }

    #[derive(Clone, Debug, PartialEq)]
    enum Sound {
        Loud => Muted | Menu,
        Muted,
    }
}

impl State for Menu {
    fn execute(&mut self, cx: Context<Self>, input: &str) -> Next<Self> {
        cx.owner.0.push(format!("menu is {}", cx.global().name()));
        match input {
            "again" => Next::to(Menu),
            "play" | "both" => Next::to(Play { score: 0 }),
            "quietly" => Next::to(Play { score: 0 }).and(Muted),
            "load" => Next::to(Loading),
            "spin" => Next::to(Spin),
            "back" => Next::back(),
            "pop" => Next::pop(),
            _ => Next::stay(),
        }
    }
}

impl State for Loading {
    fn enter(&mut self, _: Context<Self>) -> Next<Self> {
        Next::to(Play { score: 7 })
    }
}

impl State for Spin {
    fn enter(&mut self, _: Context<Self>) -> Next<Self> {
        Next::to(Spin)
    }
}

impl State for Play {
    fn execute(&mut self, _: Context<Self>, input: &str) -> Next<Self> {
        self.score += 1;
        if input == "pause" { Next::push(Pause) } else { Next::to(Menu) }
    }

    fn exit(&mut self, cx: Context<Self>) {
        cx.owner.0.push(format!("scored {}", self.score));
    }
}

impl State for Pause {
    fn execute(&mut self, mut cx: Context<Self>, input: &str) -> Next<Self> {
        if let ("cheat", Some(Scene::Play(play))) = (input, cx.below.iter_mut().next_back()) {
            play.score = 99;
        }
        match input {
            "pause" => Next::push(Pause),
            "leave" => Next::reset(Menu),
            _ => Next::pop(),
        }
    }
}

impl State for Loud {
    fn execute(&mut self, cx: Context<Self>, input: &str) -> Next<Self> {
        match (input, cx.current()) {
            ("mute", _) => Next::to(Muted),
            ("both", Scene::Menu(_)) => Next::to(Menu),
            _ => Next::stay(),
        }
    }
}

impl State for Quit {}
impl State for Muted {}

/// The machine after `inputs`, and what the last of them logged.
fn after(inputs: &[&str]) -> (Machine<Scene>, String) {
    let mut log = Log::default();
    let mut machine = Machine::<Scene>::start_in(Menu, Loud, &mut log);
    for input in inputs {
        log.take();
        machine.update(&mut log, input);
    }
    (machine, log.take())
}

#[test]
fn the_first_states_enter() {
    let (machine, log) = after(&[]);
    assert_eq!(log, "enter Loud, enter Menu");
    assert_eq!(machine.previous(), None);
}

#[test]
fn a_change_exits_then_enters_and_records_the_previous_state() {
    let (machine, log) = after(&["play", "menu"]);
    assert_eq!(log, "exit Play, scored 1, enter Menu");
    assert_eq!(machine.previous(), Some(&Play { score: 1 }.into()));
}

#[test]
fn going_back_restores_the_data() {
    let (machine, _) = after(&["load", "menu", "back"]);
    assert_eq!(machine.current(), &Play { score: 8 }.into());
    assert_eq!(machine.previous(), Some(&Menu.into()));
}

#[test]
fn a_change_to_the_same_state_runs_both_hooks() {
    assert_eq!(after(&["again"]).1, "menu is Loud, exit Menu, enter Menu");
}

#[test]
fn a_change_asked_for_in_enter_happens_at_once() {
    let log = "menu is Loud, exit Menu, enter Loading, exit Loading, enter Play";
    assert_eq!(after(&["load"]).1, log);
}

#[test]
fn an_endless_chain_is_cut_short() {
    assert!(after(&["spin"]).1.ends_with("refused: enter hooks keep changing the state"));
}

#[test]
fn the_current_state_sees_a_switch_of_the_global_state() {
    assert_eq!(after(&["mute"]).1, "exit Loud, enter Muted, menu is Muted");
}

#[test]
fn the_global_state_wins_when_both_would_change() {
    assert_eq!(after(&["both"]).1, "exit Menu, enter Menu");
}

#[test]
fn one_request_switches_the_global_state_first() {
    let log = "menu is Loud, exit Loud, enter Muted, exit Menu, enter Play";
    assert_eq!(after(&["quietly"]).1, log);
}

#[test]
fn a_covered_state_neither_exits_nor_enters_again() {
    assert_eq!(after(&["play", "pause"]).1, "enter Pause");
    let (machine, log) = after(&["play", "pause", "resume"]);
    assert_eq!(log, "exit Pause");
    assert_eq!(machine.stack().collect::<Vec<_>>(), [&Play { score: 1 }.into()]);
}

#[test]
fn a_state_can_change_the_one_beneath() {
    assert_eq!(after(&["play", "pause", "cheat"]).0.current(), &Play { score: 99 }.into());
}

#[test]
fn a_reset_exits_from_the_top_down() {
    assert_eq!(after(&["play", "pause", "leave"]).1, "exit Pause, exit Play, scored 1, enter Menu");
}

#[test]
fn what_cannot_be_done_is_refused() {
    assert_eq!(after(&["back"]).1, "menu is Loud, refused: there is no previous state");
    assert_eq!(after(&["pop"]).1, "menu is Loud, refused: there is no state beneath");
    assert_eq!(after(&["play", "pause", "pause"]).1, "refused: the stack is full");
}

#[test]
fn a_change_can_come_from_outside() {
    let (mut machine, mut log) = (after(&[]).0, Log::default());
    machine.apply(Next::to(Quit), &mut log);
    assert_eq!(log.take(), "exit Menu, enter Quit");
}

#[test]
fn the_diagram_has_every_kind_of_edge() {
    let lines: Vec<_> = Scene::MERMAID.lines().map(str::trim).collect();
    for line in ["Loading --> Play", "Pause --> Menu: reset", "Quit", "any --> Quit", "Muted"] {
        assert!(lines.contains(&line), "{line} is missing from\n{}", Scene::MERMAID);
    }
}

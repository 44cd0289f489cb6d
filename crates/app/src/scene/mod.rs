//! The screens. A scene reads the app's state, turns input into commands, and says what to show.

mod blocks;
mod board;
mod comment;
mod console;
mod editor;
mod feel;
mod go;
mod list;
mod menu;
mod pages;
mod replay;
mod settings;
mod stack;
mod study;
mod touch;
mod typing;

use banmen_fsm::machine;
use banmen_language::Message;

use blocks::Blocks;
use comment::Comment;
use console::Console;
use go::Go;
use menu::Menu;
use settings::Settings;
pub(crate) use stack::Scenes;
use study::Study;

use crate::Input;
use crate::command::Command;
use crate::state::AppState;
use crate::view::{Hint, View};

machine! {
    type Owner = Orders;
    type Input<'a> = Cue<'a>;
    // No page is open twice, and there are fewer than this.
    const DEPTH = 32;

    pub(crate) enum Scene {
        Menu { .. },
        Blocks { .. },
        Go { .. },
        Study { .. },
        Replay,
        Console { .. },
        Comment { .. },
        Settings { .. },
        _ => reset Menu | reset Blocks | reset Go | reset Study | push Menu | push Replay
            | push Console | push Comment | push Settings | pop,
    }
}

/// What a scene is given.
#[derive(Clone, Copy)]
pub(crate) struct Cue<'a> {
    input: &'a Input,
    state: &'a AppState,
}

/// What a scene makes of an input.
#[derive(Debug, PartialEq)]
pub(crate) enum Order {
    Run(Command),
    /// A line as it was typed. An empty one ends a board.
    Type(String),
    /// Why a key does nothing now.
    Say(Message),
    /// Completions, for the console to show.
    List(String),
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

#[derive(Default)]
pub(crate) struct Orders(Vec<Order>);

impl Orders {
    fn run(&mut self, command: impl Into<Command>) {
        self.0.push(Order::Run(command.into()));
    }

    fn push(&mut self, order: Order) {
        self.0.push(order);
    }
}

impl Scene {
    /// Adds itself to `view`, over the scenes beneath it.
    fn show(&self, state: &AppState, view: &mut View) {
        match self {
            Self::Menu(menu) => menu.show(state, view),
            Self::Blocks(blocks) => blocks.show(state, view),
            Self::Go(go) => go.show(state, view),
            Self::Study(study) => study.show(state, view),
            Self::Replay(_) => replay::show(state, view),
            Self::Console(console) => console.show(state, view),
            Self::Comment(comment) => comment.show(state, view),
            Self::Settings(settings) => settings.show(state, view),
        }
    }
}

/// Hints for those of `commands` that have a key, each with the id of its label.
fn hints(state: &AppState, commands: &[(Command, &str)]) -> Vec<Hint> {
    let (keys, set) = (&state.settings().keys, state.key_set());
    let hint = |(command, label): &(Command, &str)| {
        Some(Hint::new(keys.first_key(set, command)?, state.label(label)))
    };
    commands.iter().filter_map(hint).collect()
}

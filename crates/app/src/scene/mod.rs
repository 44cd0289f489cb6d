//! The screens, as a state machine with a stack.

mod blocks;
mod console;
mod cursor;
mod go;
mod menu;
mod options;
mod pages;
mod replay;

use banmen_fsm::machine;

pub(crate) use blocks::Blocks;
pub(crate) use console::Console;
pub(crate) use menu::Menu;
pub(crate) use options::Options;
pub(crate) use pages::Page;
pub(crate) use replay::Replay;

use crate::Input;
use crate::desk::Desk;
use crate::keymap::{Command, KeySet};
use crate::view::{Hint, View};

machine! {
    type Owner = Desk;
    type Input<'a> = &'a Input;
    const DEPTH = 6;

    pub(crate) enum Scene {
        Menu { .. } => push Options | pop,
        Blocks { .. },
        Go,
        Replay { .. } => pop,
        Console { .. } => pop,
        Options { .. } => pop,
        _ => reset Menu | reset Blocks | reset Go | push Menu | push Replay | push Console,
    }
}

impl Scene {
    /// Adds itself to `view`, over the scenes beneath it.
    pub(crate) fn show(&self, desk: &Desk, view: &mut View) {
        (view.dialog, view.console) = (None, None);
        match self {
            Self::Menu(menu) => menu.show(desk, view),
            Self::Blocks(_) => blocks::show(desk, view),
            Self::Go(_) => go::show(desk, view),
            Self::Replay(replay) => replay.show(desk, view),
            Self::Console(console) => console.show(desk, view),
            Self::Options(options) => options.show(desk, view),
        }
    }

    pub(crate) fn deadline(&self, desk: &Desk) -> Option<u64> {
        match self {
            Self::Blocks(_) => blocks::deadline(desk),
            Self::Replay(replay) => replay.deadline(desk),
            Self::Options(options) => options.deadline(),
            Self::Menu(_) | Self::Go(_) | Self::Console(_) => None,
        }
    }
}

/// Hints for those of `commands` that have a key.
fn hints(desk: &Desk, set: KeySet, commands: &[(Command, &'static str)]) -> Vec<Hint> {
    let hint =
        |&(command, label)| Some(Hint::new(desk.settings.keys.first_key(set, command)?, label));
    commands.iter().filter_map(hint).collect()
}

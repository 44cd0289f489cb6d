//! Everything that Banmen's front ends share: scenes, menus, keys, the console and settings.
//!
//! This crate does no I/O. An [`App`] takes [`Input`] and the time, and gives back a
//! [`View`](view::View) to draw and [`Effect`]s for a [`Host`] to carry out.
//!
//! ```
//! use banmen_app::view::Stage;
//! use banmen_app::{App, Code, Input, Key, Settings, Stroke};
//!
//! let mut app = App::new(Settings::default(), 7);
//! app.update(0, Input::Key(Key::from(Code::Enter), Stroke::Tap));
//! assert!(matches!(app.view().stage, Stage::Wells(_)));
//! assert_eq!(app.next_deadline(), Some(1000));
//! ```
//!
//! Begin with `app.rs`. A `scene/` turns input into a `command/`, which `state/` hands to a
//! `session/`; its events become the record and messages, and the scene says what to show.

mod app;
pub mod coaching;
mod command;
mod console;
mod dial;
mod drills;
mod driver;
mod effect;
mod event;
mod game;
mod input;
mod key;
mod keymap;
pub mod link;
mod open;
mod opponent;
mod problems;
mod progress;
mod scene;
mod scores;
mod session;
mod settings;
mod solutions;
mod state;
mod talk;
mod training;
pub mod view;
mod visit;
pub mod words;

pub use app::App;
pub use banmen_sound::Cue;
pub use console::Prompt;
pub use dial::{Dial, Dialled};
pub use driver::{Driver, Host, Mailbox};
pub use effect::{
    Answer, Download, Effect, Effort, Exchange, Folder, GoAdvice, Purpose, Question, Record, Reply,
    Request, Source,
};
pub use game::{Game, Kind};
pub use input::{Gesture, Input, Stroke, Target};
pub use key::{Code, Key};
pub use open::{Opened, Opener};
pub use progress::{Played, Progress};
pub use scores::{Score, Scores};
pub use settings::Settings;
pub use solutions::Solutions;
pub use training::Attempt;

/// The scenes, as a Mermaid diagram.
pub const SCENES: &str = <scene::Scene as banmen_fsm::States>::MERMAID;

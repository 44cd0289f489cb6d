//! The rules of Go, with a game tree, Chinese and Japanese counting, SGF and Banmen sheets.
//!
//! Nothing here reads a clock or a file.
//!
//! ```
//! use banmen_go::{Game, Move, Rule};
//!
//! let mut game: Game = "komi 0.5\nfen 1xo2/1xo2/1xo2/1xo2/2o2".parse()?;
//! game.play(Move::Play(game.coordinates().point("B1")?))?;
//! assert_eq!(game.score().count(Rule::Chinese).outcome().to_string(), "W+5.5");
//! assert!(game.to_sgf().contains(";B[be]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Begin with `game/mod.rs`. The rules of play are in `position.rs`, the counts in `count/`, the
//! two notations in `sheet/` and `sgf/`, and other programs' files in `import/`.

mod analysis;
#[cfg(feature = "serde")]
mod as_sheet;
mod board;
mod clock;
mod color;
mod coordinates;
mod count;
mod game;
mod grid;
mod illegal;
mod import;
mod json;
mod outcome;
mod point;
mod position;
mod problem;
mod rule;
mod rule_set;
mod settings;
mod sgf;
mod sheet;
mod size;
mod tree;

pub use analysis::{Analysis, Candidate, Outlook};
pub use board::Board;
pub use clock::{BadClock, TimeControl, TimeLeft};
pub use color::{ByColor, Color};
pub use coordinates::{BadPoint, Coordinates, RowOrder};
pub use count::{Count, Score, Tally};
pub use game::{Address, Event, Game, Mark, Markup, Step, Twig};
pub use grid::Grid;
pub use illegal::Illegal;
pub use import::{Format, Imported, is_sgf, turn_named_in};
pub use outcome::Outcome;
pub use point::{Move, Point};
pub use rule::Rule;
pub use rule_set::RuleSet;
pub use settings::Settings;
pub use sheet::{Applied, WORDS, is_note};
pub use size::{BadSize, Size};

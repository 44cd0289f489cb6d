//! `banmen score`: a Go position counted both ways.

use std::io::IsTerminal;

use anyhow::Result;
use banmen_go::Game;
use banmen_language::{Language, Message, msg};
use banmen_sheet::Entry;

use crate::input::Input;
use crate::network::NetworkFile;
use crate::output::{self, Report};
use crate::speech;

/// Counts a Go position the Chinese way and the Japanese way
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen score game.sgf                        the engine finds the dead stones
  banmen score game.txt --dead D4,E5 --komi 6.5
  banmen score game.sgf --dead none --format json

Every sheet setting is also a flag; --help lists them.")]
pub(crate) struct Args {
    /// `auto`, `none`, or one stone of each dead chain [default: the file's own marks, else auto]
    #[arg(long, value_name = "auto|none|D4,E5")]
    dead: Option<String>,
    /// What to print
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut game = self.input.go()?;
        match self.dead.as_deref() {
            None if game.dead().is_some() => {}
            Some(stones) if !stones.eq_ignore_ascii_case("auto") => {
                game.apply(&Entry::flag("dead", stones)?)?;
            }
            _ => {
                let network = NetworkFile::chosen(&self.input.flags.entries()?)?.load()?;
                game.set_dead(&banmen_go_bot::dead_stones_with(&game, network.as_ref()));
            }
        }
        Ok(output::print(match self.format {
            Report::Text => text(&game),
            Report::Json => format!("{}\n", game.score().to_json()),
        })?)
    }
}

/// The board and both counts, and the game's own result if that was not a count.
/// What a pipe gets is the same in every language.
fn text(game: &Game) -> String {
    let language =
        if std::io::stdout().is_terminal() { speech::language() } else { Language::English };
    let score = game.score();
    let other =
        game.outcome().map(|it| it.to_string()).filter(|it| *it != score.outcome().to_string());
    let note = other.map(|outcome| msg!("game-itself-ended", result = outcome));
    format!(
        "{}{}\n",
        game.diagram(),
        Message::lines([score.report()].into_iter().chain(note)).text(language)
    )
}

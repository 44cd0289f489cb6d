//! `banmen show`: a file in another form.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use banmen_app::{Game, Opened, Settings};

use crate::export::Format;
use crate::input::{self, Input};
use crate::output;
use crate::save::Saver;
use crate::speech::tr;

/// Applies FILE and prints it, in any format
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen show game.sgf                  an SGF file as a sheet
  banmen show game.txt -o game.gif      the game played through
  banmen show 'v115@vhAAgH' --format json

Every sheet setting is also a flag; --help lists them.")]
pub(crate) struct Args {
    /// What to print [default: as OUT's extension says, else sheet]
    #[arg(long, value_name = "F", ignore_case = true)]
    format: Option<Format>,
    /// Leaves the history out
    #[arg(long)]
    position: bool,
    /// Writes to a file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let named = self.out.as_deref().and_then(Format::of_name);
        let format = self.format.or(named).unwrap_or(Format::Sheet);
        let (source, bytes) = input::read(&self.input.file)?;
        let mut opened = self.input.open_file(None, &source, &bytes)?;
        if self.position && format != Format::Json {
            leave_history_out(&mut opened)?;
        }
        let mut settings = Settings::default();
        let is_picture = matches!(format, Format::Png | Format::Gif);
        if is_picture && self.out.is_none() && std::io::stdout().is_terminal() {
            bail!(tr!("picture-on-terminal"));
        } else if is_picture || format == Format::Svg {
            settings.overrule(&self.input.flags.entries()?)?;
        }
        let Some(out) = self.out.filter(|out| out != Path::new("-")) else {
            return Ok(output::print(format.write(&opened, &settings)?)?);
        };
        if self.position && banmen_go::is_sgf(&bytes) && input::is_same_file(&self.input.file, &out)
        {
            bail!(tr!("position-drops-moves", source = source));
        }
        let mut saver = Saver::new(self.input.encoding.charset, &settings, true);
        saver.begin(&bytes);
        saver.export(&out, format, &opened)
    }
}

fn leave_history_out(opened: &mut Opened) -> Result<()> {
    opened.fumen = None;
    match &mut opened.game {
        Game::Blocks(game) if game.steps().is_empty() && game.now() == 0 => {}
        Game::Blocks(game) => **game = banmen_blocks::Game::new(game.position())?,
        Game::Go(game) => **game = game.to_position_sheet().parse()?,
    }
    Ok(())
}

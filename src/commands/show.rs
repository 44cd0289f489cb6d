//! `banmen show`: a file in another form.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use banmen_app::view::View;
use banmen_app::{Game, Opened, Settings};
use banmen_blocks::fumen::Fumen;
use banmen_paint::{Painter, picture};
use clap::ValueEnum;

use crate::input::Input;
use crate::{output, skin};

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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Sheet,
    Fen,
    Json,
    Sgf,
    Fumen,
    Png,
    Svg,
    Gif,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let named = || Format::from_str(self.out.as_deref()?.extension()?.to_str()?, true).ok();
        let format = self.format.or_else(named).unwrap_or(Format::Sheet);
        let mut opened = self.input.open(None)?;
        if self.position && format != Format::Json {
            leave_history_out(&mut opened)?;
        }
        let bytes = match format {
            Format::Png => self.paint(&opened.game, format)?,
            Format::Gif => self.paint(&opened.into_whole(), format)?,
            _ => write(&opened, format)?.into_bytes(),
        };
        match self.out.filter(|out| out != Path::new("-")) {
            Some(out) => output::write_file(&out, &bytes),
            None => Ok(output::print(bytes)?),
        }
    }

    fn paint(&self, game: &Game, format: Format) -> Result<Vec<u8>> {
        if self.out.is_none() && std::io::stdout().is_terminal() {
            bail!("a picture cannot be printed on a terminal\nhelp: name a file with -o");
        }
        let mut settings = Settings::default();
        settings.overrule(&self.input.flags.entries()?)?;
        let (mut painter, view) = (skin::painter(settings.skin())?, View::of(game));
        Ok(match format {
            Format::Gif => picture::gif(&mut painter, game),
            _ => picture::png(&mut painter, &view, Painter::natural_size(&view)),
        })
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

fn write(opened: &Opened, format: Format) -> Result<String> {
    Ok(match (format, &opened.game, &opened.fumen) {
        (Format::Svg, game, _) => picture::svg(&View::of(game)),
        (Format::Fen, Game::Blocks(game), _) => game.board().fen(),
        (Format::Fen, Game::Go(game), _) => game.to_fen(),
        (Format::Json, Game::Blocks(game), Some((fumen, page))) => {
            format!("{}\n", fumen.pages()[*page].to_json(game, fumen.pages().len()))
        }
        (Format::Json, Game::Blocks(game), None) => format!("{}\n", game.to_json()),
        (Format::Json, Game::Go(game), _) => format!("{}\n", game.to_json()),
        (Format::Sgf, Game::Go(game), _) => game.to_sgf(),
        (Format::Sgf, ..) => bail!("SGF is for Go, and this is falling blocks; try fumen"),
        (Format::Fumen, _, Some((fumen, _))) => format!("{fumen}\n"),
        (Format::Fumen, Game::Blocks(game), None) => format!("{}\n", Fumen::of_game(game)?),
        (Format::Fumen, ..) => bail!("a fumen is for falling blocks, and this is Go; try sgf"),
        (_, game, _) => game.to_sheet(),
    })
}

//! `banmen show`: a file in another form.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use banmen_app::{Game, Opened, Settings};
use banmen_language::{Message, msg};
use banmen_sheet::{keep_comments, split_log};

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
        let pages = opened.fumen.as_ref().map_or(1, |(fumen, _)| fumen.pages().len());
        let is_in_place =
            self.out.as_ref().is_some_and(|out| input::is_same_file(&self.input.file, out));
        let has_all = !self.position && matches!(format, Format::Fumen | Format::Gif)
            || format == Format::Json;
        if pages > 1 && self.input.page.is_none() && !has_all && !is_in_place {
            output::notes([msg!("left-out-pages", pages = pages)]);
        }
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
        if self.position && is_in_place && banmen_go::is_sgf(&bytes) {
            bail!(tr!("position-drops-moves", source = source));
        }
        let mut saver = Saver::new(self.input.encoding.charset, &settings, true);
        saver.begin(&bytes);
        output::notes(saver.export(&out, format, &opened)?);
        if format.is_a_game() && !is_in_place {
            output::notes(left_out_of_sheet(&source, opened.sheet()));
        }
        Ok(())
    }
}

/// What a file that is made from the game of `sheet` does not have.
fn left_out_of_sheet(source: &str, sheet: &str) -> impl Iterator<Item = Message> {
    let (earlier, last) = split_log(sheet);
    let has_comments = keep_comments(last, "").contains(['#', '＃']);
    let games = (!earlier.is_empty()).then(|| msg!("left-out-games", source = source));
    games.into_iter().chain(has_comments.then(|| msg!("left-out-comments", source = source)))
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

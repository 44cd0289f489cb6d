//! `banmen review`: every move of a game, as an analyst judges it.

mod blocks;
mod diagram;
mod graph;
mod html;
mod json;
mod judge;
mod sgf;
mod text;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use banmen_app::{Effort, Game};
use banmen_language::Language;
use clap::ValueEnum;

use crate::analyst::{Amount, Analyst};
use crate::engines::{self, EngineFlags};
use crate::input::{self, Input};
use crate::network::NetworkFile;
use crate::replace::has_place;
use crate::save::{Saver, write_report};
use crate::speech::{self, tr};
use crate::{export, output, progress, settings};
use judge::Review;

/// Judges every move of a game of either kind, and finds the mistakes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen review game.sgf                       the mistakes, and each player's mean loss
  banmen review sprint.txt                     misdrops, missed spins and finesse faults
  banmen review game.sgf -o game.html          a page with a graph and diagrams
  banmen review game.sgf --analyst katago --visits 200 -o reviewed.sgf

Every sheet setting is also a flag; --help lists them.")]
pub(crate) struct Args {
    /// `builtin`, or an engine with kata-analyze or lz-analyze [default: builtin with a network, else katago if it is installed]
    #[arg(long, value_name = "NAME")]
    analyst: Option<String>,
    /// The visits or playouts for each position [default: about a third of a second's worth]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// What to print [default: as OUT's extension says, else text]
    #[arg(long, value_name = "F", ignore_case = true)]
    format: Option<Format>,
    /// Writes to a file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
    #[command(flatten)]
    engines: EngineFlags,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Sgf,
    #[value(alias = "htm")]
    Html,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let out = self.out.as_deref().filter(|out| *out != Path::new("-"));
        let named = out.and_then(|it| Format::from_str(it.extension()?.to_str()?, true).ok());
        let format = self.format.or(named).unwrap_or(Format::Text);
        let (source, bytes) = input::read(&self.input.file)?;
        let mut opened = self.input.open_file(None, &source, &bytes)?;
        let game = match &mut opened.game {
            Game::Go(game) => game,
            Game::Blocks(_) => return self.run_blocks(opened.into_whole(), &source, format, out),
        };
        if judge::count_moves(game) == 0 {
            bail!(tr!("review-no-moves", name = source));
        }
        if let Some(out) = out {
            self.check_out(out, format == Format::Sgf && banmen_go::is_sgf(&bytes))?;
        }

        let mut settings = settings::read();
        settings.overrule(&self.input.flags.entries()?)?;
        let commands = self.engines.commands(&opened.engines)?;
        settings.engines = engines::offered(&commands);
        let name = self.analyst.as_deref().or(self.engines.sole()).unwrap_or(settings.analyst());
        let mut analyst = Analyst::new(name, commands, settings.engine_patience());
        analyst.network = NetworkFile::new(settings.network());
        let review = self.review(game, name, analyst)?;

        let is_read_here = out.is_none() && std::io::stdout().is_terminal();
        let report = match format {
            Format::Text if is_read_here => text::write(&review, speech::language()),
            Format::Text => text::write(&review, Language::English),
            Format::Json => format!("{}\n", json::write(&review)),
            Format::Html => html::write(&review, speech::language()),
            Format::Sgf => {
                **game = sgf::annotated(&review, speech::language())?;
                game.to_sgf()
            }
        };
        match out {
            None => Ok(output::print(report)?),
            Some(out) if format == Format::Sgf => {
                let mut saver = Saver::new(self.input.encoding.charset, &settings, true);
                saver.begin(&bytes);
                saver.export(out, export::Format::Sgf, &opened).map(output::notes)
            }
            Some(out) => write_report(out, &report),
        }
    }

    fn run_blocks(
        &self,
        game: Game,
        source: &str,
        format: Format,
        out: Option<&Path>,
    ) -> Result<()> {
        let Game::Blocks(game) = game else { unreachable!("it was opened as a block game") };
        if !matches!(format, Format::Text | Format::Json) {
            bail!(tr!("review-blocks-forms"));
        } else if game.stats().pieces == 0 {
            bail!(tr!("review-no-moves", name = source));
        }
        out.into_iter().try_for_each(|out| self.check_out(out, false))?;
        let is_read_here = out.is_none() && std::io::stdout().is_terminal();
        let review = blocks::review(&game)?;
        let report = match format {
            Format::Json => format!("{}\n", blocks::json(&review)),
            _ => blocks::text(
                &game,
                &review,
                if is_read_here { speech::language() } else { Language::English },
            ),
        };
        out.map_or_else(|| Ok(output::print(&report)?), |out| write_report(out, &report))
    }

    /// A review takes minutes, so what would stop it from being written is said first.
    fn check_out(&self, out: &Path, keeps_the_game: bool) -> Result<()> {
        let name = out.display().to_string();
        if !keeps_the_game && input::is_same_file(&self.input.file, out) {
            bail!(tr!("review-over-game", name = name));
        } else if !has_place(out) {
            bail!(tr!("review-no-place", name = name));
        }
        Ok(())
    }

    fn review(&self, game: &banmen_go::Game, name: &str, mut analyst: Analyst) -> Result<Review> {
        let amount = self.visits.map_or(Amount::For(Effort::Review), Amount::Visits);
        let bar = progress::bar(judge::count_moves(game) as u64, "{pos}/{len}");
        bar.set_message(name.to_owned());
        Review::of(game, name, |position| {
            let analysis = analyst.analyse(position, amount, &AtomicBool::new(false), drop)?;
            bar.set_position(position.move_count() as u64);
            Ok(analysis.expect("nothing stops it"))
        })
    }
}

//! `banmen solve`: perfect clears.

mod question;

use std::thread::available_parallelism;

use anyhow::{Result, bail};
use banmen_blocks::fumen::Fumen;
use banmen_blocks::{Game, Piece};
use banmen_blocks_bot::solve::{Chance, Pattern, Search, played};
use serde_json::json;

use self::question::{Flags, Question};
use super::perft::threads;
use crate::input::Input;
use crate::{output, progress};

/// The steps of the progress bar.
const STEPS: f64 = 10_000.0;
/// The columns that the list of failing queues fills.
const COLUMNS: usize = 80;

/// Finds a perfect clear, or the chance of one over many queues
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen solve opener.txt --pattern '*p4'        the chance, and the queues that fail
  banmen solve opener.txt --queue TIOS           a solution, as a sheet that replays
  echo 'queue IOLJSZTIOLJ' | banmen solve - --format fumen

In a pattern, `T` is that piece, `[IOJ]` or `[^TS]` one of a set, `*` any one, `*p4` every ordered
choice of four different pieces and `*!` every order of all seven. A comma joins the parts, and `;`
joins whole patterns. FILE may also be solution-finder's field.txt, or a fumen with its options.")]
pub(crate) struct Args {
    #[command(flatten)]
    flags: Flags,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    threads: Option<u16>,
    /// What to print
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "sheet")]
    Text,
    Json,
    Fumen,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let Question { game, puzzle, pattern } = Question::read(&self.flags, &self.input)?;
        let bar = progress::bar(STEPS as u64, "{percent}%");
        let advance = |part: f64| bar.set_position((part * STEPS) as u64);
        let mut search = Search::new(
            self.threads
                .map_or_else(|| available_parallelism().map_or(1, usize::from), usize::from),
        );
        search.progress = &advance;
        let text = if pattern.size() == 1 {
            let queue = pattern.queue(0);
            let solution = puzzle
                .solve(&queue, &search)?
                .and_then(|placements| played(&game, &queue, &placements));
            self.solution(&queue, solution)?
        } else if self.format == Format::Fumen {
            bail!(output::BadFlag(format!(
                "--format fumen shows the solution of one queue, and the pattern has {}",
                pattern.size()
            )));
        } else {
            self.chance(&pattern, &puzzle.chance(&pattern, &search)?)
        };
        bar.finish_and_clear();
        Ok(output::print(text)?)
    }

    fn solution(&self, queue: &[Piece], solution: Option<Game>) -> Result<String> {
        Ok(match (self.format, solution) {
            (Format::Text, Some(game)) => game.to_string(),
            (Format::Text, None) => format!("# {} has no perfect clear\n", letters(queue)),
            (Format::Fumen, Some(game)) => format!("{}\n", Fumen::of_game(&game)?),
            (Format::Fumen, None) => bail!("{} has no perfect clear", letters(queue)),
            (Format::Json, solution) => {
                let failing = Vec::from_iter(solution.is_none().then(|| letters(queue)));
                let sheet = solution.map(|game| game.to_string());
                format!(
                    "{}\n",
                    json!({ "solved": 1 - failing.len(), "total": 1, "failing": failing, "sheet": sheet })
                )
            }
        })
    }

    fn chance(&self, pattern: &Pattern, chance: &Chance) -> String {
        let Chance { solved, total, .. } = *chance;
        let failing: Vec<String> =
            chance.failing.iter().map(|&number| letters(&pattern.queue(number))).collect();
        if self.format == Format::Json {
            return format!(
                "{}\n",
                json!({ "solved": solved, "total": total, "failing": failing })
            );
        }
        let mut text =
            format!("{solved} of {total} queues, {:.2}%\n", 100.0 * solved as f64 / total as f64);
        if solved > 0 && solved < total {
            text += "These fail:\n";
            text.extend(
                failing
                    .chunks((COLUMNS / (pattern.pieces() + 1)).max(1))
                    .map(|line| line.join(" ") + "\n"),
            );
        }
        text
    }
}

fn letters(queue: &[Piece]) -> String {
    queue.iter().map(|piece| piece.letter()).collect()
}

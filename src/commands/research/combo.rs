//! `banmen combo`: the longest run of clears.

use anyhow::{Result, bail};
use serde_json::json;

use super::effort::Effort;
use super::question::{Flags, Question};
use super::report::{Out, Report, Table};
use super::{counted, letters};
use crate::input::Input;
use crate::output::BadFlag;

/// Finds the longest combo that one queue can make
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen combo four-wide.txt --queue TOLJISZ             the combo, as a sheet that replays
  banmen combo four-wide.txt --queue TOLJISZ --format fumen

Every piece must clear a row, from the first one on.")]
pub(crate) struct Args {
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    out: Out,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.out.check(self.flags.files().chain([&self.input.file]))?;
        // A combo has no ceiling, so a fumen's or a field's number of rows says nothing.
        let Question { game, terms, pattern, .. } =
            Question::read(&self.flags, Some(u32::MAX), &self.input)?;
        if pattern.size() > 1 {
            bail!(BadFlag(format!(
                "a combo is for one queue, and the pattern has {}",
                pattern.size()
            )));
        }
        let (queue, mut board) = (pattern.queue(0), game.board().clone());
        board.clear_rows();
        let placements = self.effort.run(&pattern, |search| terms.combo(&board, &queue, search))?;
        let mut report = Report::new("Combo".into(), 1);
        let summary =
            format!("{} makes {} in a row", letters(&queue), counted(placements.len(), "clear"));
        report.figures = json!({ "clears": placements.len() });
        let rows = (1..).zip(&placements).map(|(number, it): (usize, _)| {
            std::iter::once(number.to_string())
                .chain(it.to_string().split(' ').map(String::from))
                .collect()
        });
        report.table = Table::new(["number", "piece", "facing", "x", "y"], rows);
        report.play(terms.played(&game, &queue, &placements), &placements, summary.clone());
        (report.summary, report.is_summed_up) = (vec![summary], true);
        self.out.write(self.flags.describe(&game, &pattern), report)
    }
}

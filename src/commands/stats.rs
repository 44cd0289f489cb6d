//! `banmen stats`: the player's progress, from the stored records.

use anyhow::Result;
use banmen_app::view::{Chart, Report, Table};
use banmen_app::{Played, Progress, Settings};
use banmen_language::msg;
use banmen_sheet::Entry;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::{history, output, progress, settings, table};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The most columns of a graph.
const GRAPH: usize = 40;

/// Prints your progress at falling blocks, from the stored records
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen stats                              graphs, averages and your record against the bot
  banmen stats --format csv > games.csv     a row for each game")]
pub(crate) struct Args {
    /// What to print
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The language of the text: auto, en or ja
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Csv,
    Json,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut settings = settings::read();
        self.language.iter().try_for_each(|it| settings.apply(&Entry::flag("language", it)?))?;
        let bar = progress::bar(0, "{pos}/{len}");
        let history = history::count(|done, all| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        });
        drop(bar);
        output::notes(history.unreadable.iter().map(|name| msg!("record-unreadable", name = name)));
        let games = history.games.iter().filter_map(|game| game.to_json(&settings));
        Ok(output::print(match self.format {
            Format::Text => text(&history.progress, &settings),
            Format::Csv => table::csv([Played::fields()].into_iter().chain(games.map(cells))),
            Format::Json => format!("{}\n", json!({ "games": Vec::from_iter(games) })),
        })?)
    }
}

fn cells(game: Value) -> Vec<String> {
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        value => value.to_string(),
    };
    game.as_object().into_iter().flat_map(|fields| fields.values().map(cell)).collect()
}

fn text(progress: &Progress, settings: &Settings) -> String {
    let reports = (0..progress.pages()).filter_map(|index| progress.report(index, settings));
    // The record in versus is the same on every page.
    let pages = Vec::from_iter(
        reports.enumerate().map(|(index, it)| page(&it, if index == 0 { usize::MAX } else { 1 })),
    );
    if pages.is_empty() {
        format!("{}\n", settings.language().label("progress-none"))
    } else {
        pages.join("\n")
    }
}

fn page(report: &Report, tables: usize) -> String {
    let widest = report.charts.iter().map(|chart| chart.title.width()).max().unwrap_or(0);
    let graph = |it: &Chart| {
        format!("  {}{}  {}  {}\n", it.title, padding(&it.title, widest), bars(it), it.figure)
    };
    let graphs: String = report.charts.iter().map(graph).collect();
    let tables: String = report.tables.iter().take(tables).map(rows).collect();
    format!("{}: {}\n{graphs}{tables}", report.title, report.caption)
}

fn bars(chart: &Chart) -> String {
    let columns = chart.heights.len().min(GRAPH);
    let heights =
        (0..columns).filter_map(|at| chart.height_at(at as f32 / (columns - 1).max(1) as f32));
    heights.map(|height| BARS[((height * 7.0).round() as usize).min(7)]).collect()
}

fn rows(table: &Table) -> String {
    let widths = table.widths(str::width);
    let row = |cells: &Vec<String>| {
        let figures = cells
            .iter()
            .zip(&widths)
            .skip(1)
            .map(|(it, &width)| format!("  {}{it}", padding(it, width)));
        format!("  {}{}{}\n", cells[0], padding(&cells[0], widths[0]), String::from_iter(figures))
    };
    format!("\n{}", String::from_iter([&table.heading].into_iter().chain(&table.rows).map(row)))
}

fn padding(text: &str, width: usize) -> String {
    " ".repeat(width - text.width())
}

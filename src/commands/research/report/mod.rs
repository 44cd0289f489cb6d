//! An answer, and the forms that it can be written in.

mod html;
mod text;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use banmen_blocks::fumen::Fumen;
use banmen_blocks::{Board, Game, Placed};
use banmen_blocks_bot::solve::Build;
use clap::ValueEnum;
use serde_json::{Value, json};

use super::{letters, percent};
use crate::replace::has_place;
use crate::save::write_report;
use crate::{export, input, output, table};

#[derive(clap::Args)]
pub(super) struct Out {
    /// What to print [default: as OUT's extension says, else text]
    #[arg(long, value_name = "F", ignore_case = true)]
    format: Option<Format>,
    /// Writes to a file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[value(alias = "sheet")]
    Text,
    Json,
    Csv,
    Fumen,
    #[value(alias = "htm")]
    Html,
}

pub(super) struct Report<'a> {
    title: String,
    /// How many queues there are.
    total: usize,
    /// What was asked.
    asked: String,
    pub summary: Vec<String>,
    /// An object, to which the pictures and the sheet are added.
    pub figures: Value,
    pub pictures: Vec<Picture>,
    pub failing: Vec<String>,
    pub table: Table<'a>,
    /// The answer for a single queue: its game, or the words for there being none.
    played: Option<Result<Game, String>>,
    /// Whether the summary stands above that game.
    pub is_summed_up: bool,
}

pub(super) struct Picture {
    pub build: Build,
    pub name: Option<String>,
    /// How many queues can play it.
    pub queues: Option<usize>,
}

/// Its rows are made only if it is written.
pub(super) struct Table<'a>(Box<dyn Iterator<Item = Vec<String>> + 'a>);

impl<'a> Table<'a> {
    pub(super) fn new<'h>(
        head: impl IntoIterator<Item = &'h str>,
        rows: impl IntoIterator<Item = Vec<String>, IntoIter: 'a>,
    ) -> Self {
        let head: Vec<String> = head.into_iter().map(String::from).collect();
        Self(Box::new(std::iter::once(head).chain(rows)))
    }
}

impl Picture {
    pub(super) fn new(build: Build, queues: Option<usize>) -> Self {
        Self { build, name: None, queues }
    }

    /// It is empty for a drawing that is too tall for a fumen.
    pub(super) fn fumen(&self) -> String {
        let fumen = Fumen::of_boards([(self.build.drawing(), String::new())]);
        fumen.map(|it| it.to_string()).unwrap_or_default()
    }

    fn json(&self) -> Value {
        let mut json = json!({ "rows": self.build.drawing().letters() });
        self.queues.into_iter().for_each(|queues| json["queues"] = queues.into());
        json["pieces"] = letters(&self.build.pieces()).into();
        self.name.iter().for_each(|name| json["name"] = name.clone().into());
        json
    }
}

impl Report<'_> {
    pub(super) fn new(title: String, total: usize) -> Self {
        let (asked, summary, pictures, failing) = Default::default();
        let (figures, table) = (json!({}), Table(Box::new(std::iter::empty())));
        Self {
            title,
            total,
            asked,
            summary,
            figures,
            pictures,
            failing,
            table,
            played: None,
            is_summed_up: false,
        }
    }

    /// Makes it the answer for one queue: `game`, which has made `placements`, or else these words.
    pub(super) fn play(&mut self, game: Option<Game>, placements: &[Placed], or_else: String) {
        let build = game.as_ref().filter(|_| !placements.is_empty());
        let build = build.and_then(|game| Build::played(&game.setup().board, placements).ok());
        self.pictures.extend(build.map(|build| Picture::new(build, None)));
        self.played = Some(game.ok_or(or_else));
    }

    /// Each picture's board, with a name and a figure to go with it.
    fn captioned(&self) -> impl Iterator<Item = (Board, [String; 2])> {
        (1..).zip(&self.pictures).map(|(number, it): (usize, _)| {
            let name = it
                .name
                .clone()
                .unwrap_or_else(|| format!("#{number} {}", letters(&it.build.pieces())));
            let figure = it.queues.map(|count| format!("{} ({count})", percent(count, self.total)));
            (it.build.drawing(), [name, figure.unwrap_or_default()])
        })
    }

    fn json(mut self) -> String {
        if self.figures.get("count").is_some() || self.figures.get("each").is_some() {
            self.figures["solutions"] = self.pictures.iter().map(Picture::json).collect();
        }
        if let Some(played) = self.played {
            self.figures["sheet"] = played.ok().map(|game| game.to_string()).into();
        }
        format!("{}\n", self.figures)
    }

    fn fumen(&self) -> Result<String> {
        let page = |(board, caption): (Board, [String; 2])| {
            (board, caption.join(" ").trim().replace('#', "No."))
        };
        let fumen = match &self.played {
            Some(Ok(game)) => Fumen::of_game(game)?,
            Some(Err(words)) => bail!("{words}"),
            None if self.pictures.is_empty() => bail!("there is no solution to put in a fumen"),
            None => Fumen::of_boards(self.captioned().map(page))?,
        };
        Ok(format!("{fumen}\n"))
    }
}

impl Out {
    fn file(&self) -> Option<&Path> {
        self.out.as_deref().filter(|out| *out != Path::new("-"))
    }

    pub(super) fn format(&self) -> Format {
        let named =
            self.file().and_then(|it| Format::from_str(it.extension()?.to_str()?, true).ok());
        self.format.or(named).unwrap_or(Format::Text)
    }

    /// A search can take long, so what would stop its answer from being written is said first.
    pub(super) fn check<'a>(&self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        let Some(out) = self.file() else { return Ok(()) };
        if inputs.into_iter().any(|it| input::is_same_file(it, out)) {
            bail!("{} holds the question, so the answer is not written over it", out.display());
        } else if self.format.is_none()
            && export::Format::of_name(out)
                .is_some_and(|it| !it.is_a_game() && it != export::Format::Json)
        {
            bail!(output::BadFlag(format!(
                "{} names a picture; for pictures of solutions, write an .html file",
                out.display()
            )));
        } else if !has_place(out) {
            bail!(
                "{} cannot be written: it is a folder, or its folder is not there",
                out.display()
            );
        }
        Ok(())
    }

    pub(super) fn write(&self, asked: String, report: Report) -> Result<()> {
        let report = Report { asked, ..report };
        let is_coloured = self.file().is_none()
            && anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        let summary = report.summary.join("\n");
        let text = match self.format() {
            Format::Text => text::write(&report, is_coloured),
            Format::Json => report.json(),
            Format::Csv => table::csv(report.table.0),
            Format::Fumen => report.fumen()?,
            Format::Html => html::write(&report),
        };
        match self.file() {
            Some(out) => write_report(out, &text).map(|()| output::tell(summary)),
            None if is_coloured => Ok(anstream::stdout().write_all(text.as_bytes())?),
            None => Ok(output::print(text)?),
        }
    }
}

//! `banmen setup`: the builds that fill an area.

use anyhow::{Result, bail};
use banmen_blocks::fumen::Fumen;
use banmen_blocks::{Piece, Tile};
use banmen_blocks_bot::solve::Area;
use banmen_sheet::text::{fold, lines};
use serde_json::json;

use super::effort::Effort;
use super::question::{Flags, Question};
use super::report::{Out, Picture, Report, Table};
use super::{counted, letters};
use crate::input::Input;

/// The colours that stand for `*` and `+` while a diagram is read.
const FILL: Tile = Tile::Piece(Piece::I);
const MARGIN: Tile = Tile::Piece(Piece::O);

/// Finds the ways to build a shape from a stock of pieces
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen setup shape.txt --pattern '[^T]!'
  banmen setup 'v115@9gzhFezhFezhFezhPeAgH' --fill I -p '*p4' --no-holes

In the diagram, `*` is a cell that must be filled and `+` one that may be:
  |+++++.....|
  |+**++.....|
  |+***+XXXXX|
The pattern is a stock, in no order. Only pieces that cover a `*` are placed.")]
pub(crate) struct Args {
    /// Leaves no empty cell under a filled one
    #[arg(long)]
    no_holes: bool,
    /// The colour that stands for `*`, as in a fumen
    #[arg(long, value_name = "LETTER", value_parser = tile)]
    fill: Option<Tile>,
    /// The colour that stands for `+`
    #[arg(long, value_name = "LETTER", value_parser = tile, requires = "fill")]
    margin: Option<Tile>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    out: Out,
    #[command(flatten)]
    input: Input,
}

fn tile(text: &str) -> Result<Tile, &'static str> {
    text.parse()
        .ok()
        .and_then(Tile::from_letter)
        .ok_or("a colour is one of I, O, T, S, Z, J, L and X")
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.out.check(self.flags.files().chain([&self.input.file]))?;
        let (source, mut text) = self.input.encoding.read_text(&self.input.file)?;
        let (fill, margin) = match self.fill {
            Some(fill) => (fill, self.margin),
            None if Fumen::is_in(&text) => {
                bail!(
                    "a fumen has no `*`: say with --fill and --margin which colours stand for `*` and `+`"
                )
            }
            None => {
                text = with_colours(&text);
                (FILL, Some(MARGIN))
            }
        };
        // No row has to clear, so a fumen's or a field's number of them says nothing.
        let Question { game, terms, pattern, .. } =
            Question::of_text(&self.flags, Some(u32::MAX), &self.input, &source, &text)?;
        if !game.board().rows().flatten().any(|&tile| tile == Some(fill)) {
            let sign = self.fill.map_or('*', Tile::letter);
            bail!("there is nothing to fill: the diagram has no `{sign}`");
        }
        let area = Area::new(game.board(), fill, margin)?;
        let area = if self.no_holes { area.without_holes() } else { area };
        let builds = self.effort.run(&pattern, |search| terms.setups(&area, &pattern, search))?;

        let mut report = Report::new("Set-ups".into(), pattern.size());
        report.summary.push(counted(builds.len(), "set-up"));
        report.figures = json!({ "count": builds.len() });
        report.pictures = builds.iter().map(|build| Picture::new(build.clone(), None)).collect();
        let rows = (1..).zip(builds).map(|(number, build): (usize, _)| {
            let (pieces, rows) = (letters(&build.pieces()), build.drawing().letters().join("/"));
            vec![number.to_string(), pieces, rows, Picture::new(build, None).fumen()]
        });
        report.table = Table::new(["number", "pieces", "rows", "fumen"], rows);
        self.out.write(self.flags.describe(&game, &pattern), report)
    }
}

/// `text` as a sheet or a field that has colours in place of `*` and `+`.
fn with_colours(text: &str) -> String {
    let first =
        lines(text).map(str::trim).find(|it| !it.is_empty() && !it.starts_with('#')).unwrap_or("");
    // For a set-up, solution-finder's field need not begin with its number of rows.
    let lacks_rows = first.starts_with(['_', '*', '.', 'X']) && text.contains('_');
    let is_field = lacks_rows || first.parse::<u8>().is_ok();
    let coloured = lines(text).map(|line| coloured(line, is_field) + "\n");
    lacks_rows.then(|| "4\n".to_owned()).into_iter().chain(coloured).collect()
}

/// If `line` draws cells, it with `*` and `+` as colours, and every other tile grey.
///
/// In solution-finder's field, where `_` is the empty cell, `.` is a cell that may be filled.
fn coloured(line: &str, is_field: bool) -> String {
    let folded = fold(line);
    let (code, comment) = folded.split_at(folded.find('#').unwrap_or(folded.len()));
    let is_fen = code.trim_start().get(..4).is_some_and(|it| it.eq_ignore_ascii_case("fen "));
    let (name, cells) =
        code.split_at(if is_fen { code.len() - code.trim_start().len() + 4 } else { 0 });
    let is_cell = |sign: char| "*+._".contains(sign) || Tile::from_letter(sign).is_some();
    let is_row = |sign: char| {
        is_cell(sign) || sign.is_whitespace() || sign.is_ascii_digit() || "|/".contains(sign)
    };
    if !cells.chars().all(is_row) {
        return line.to_owned();
    }
    let colour = |sign: char| match sign {
        '*' => FILL.letter(),
        '+' => MARGIN.letter(),
        '.' if is_field => MARGIN.letter(),
        sign => Tile::from_letter(sign).map_or(sign, |_| Tile::Grey.letter()),
    };
    format!("{name}{}{comment}", cells.chars().map(colour).collect::<String>())
}

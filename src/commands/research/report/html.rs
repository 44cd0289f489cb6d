//! An answer as one page of pictures.

use banmen_app::view::hue;
use banmen_blocks::{Board, Piece, Rule, Tile};
use banmen_language::Language;

use super::Report;
use crate::html::{escape, page};

const STYLE: &str = include_str!("page.css");

pub(super) fn write(report: &Report) -> String {
    let tiles = Piece::ALL.map(Tile::Piece).into_iter().chain([Tile::Grey]);
    let colours = tiles
        .map(|it| format!(".{} {{ fill: #{:06x}; }}\n", it.letter(), hue(Rule::Modern, it).rgb));
    let style = STYLE.to_owned() + &String::from_iter(colours);
    let height = report.captioned().map(|(board, _)| board.stack_height()).max().unwrap_or(0);
    let mut body: String =
        report.summary.iter().map(|it| format!("<p>{}</p>\n", escape(it))).collect();
    body.insert_str(0, &format!("<p class=\"quiet\">{}</p>\n", escape(&report.asked)));
    body += "<div class=\"cards\">\n";
    for ((board, [name, figure]), picture) in report.captioned().zip(&report.pictures) {
        body += &format!(
            "<figure class=\"card\">{}<figcaption><b>{}</b> <span class=\"quiet\">{figure}</span><code>{}</code></figcaption></figure>\n",
            svg(&board, height),
            escape(&name),
            escape(&picture.fumen())
        );
    }
    body += "</div>";
    if !report.failing.is_empty() {
        let (count, queues) = (report.failing.len(), report.failing.join(" "));
        body += &format!(
            "<details><summary>The {count} that fail</summary><p class=\"queues\">{queues}</p></details>"
        );
    }
    if let Some(Ok(game)) = &report.played {
        body += &format!("<pre class=\"card\">{}</pre>", escape(&game.to_string()));
    }
    page(Language::English, &escape(&report.title), &style, &body)
}

fn svg(board: &Board, height: usize) -> String {
    let mut paths = std::collections::BTreeMap::<char, String>::new();
    for (y, row) in board.rows().enumerate() {
        for (x, tile) in row.iter().enumerate().filter_map(|(x, tile)| Some((x, (*tile)?))) {
            *paths.entry(tile.letter()).or_default() += &format!("M{x} {}h1v1h-1z", height - y);
        }
    }
    let paths: String = paths
        .iter()
        .map(|(letter, path)| format!("<path class=\"{letter}\" d=\"{path}\"/>"))
        .collect();
    let (width, rows) = (board.width(), board.letters().join(" "));
    format!(
        "<svg viewBox=\"0 0 {width} {}\" role=\"img\" aria-label=\"{rows}\">{paths}</svg>",
        height + 1
    )
}

//! An answer for a terminal, or for a text file.

use anstyle::{Ansi256Color, Style};
use banmen_app::view::hue;
use banmen_blocks::{Board, Rule, Tile};
use banmen_sheet::text::{plain, shorten};
use banmen_sheet::write::comment;
use unicode_width::UnicodeWidthStr;

use super::Report;

/// The columns that diagrams and queues fill.
const COLUMNS: usize = 80;
/// The columns of one diagram, with the gap after it.
const PLACE: usize = 26;
const SHORT_LIST: usize = 6;

pub(super) fn write(report: &Report, is_coloured: bool) -> String {
    let summary = report.summary.join("\n") + "\n";
    match &report.played {
        Some(Ok(game)) if report.is_summed_up => return comment(&summary) + &game.to_string(),
        Some(Ok(game)) => return game.to_string(),
        Some(Err(words)) => return comment(words),
        None => {}
    }
    let mut text = match report.pictures.len() {
        0 => summary.clone(),
        _ => format!("{}\n{summary}", plain(&report.asked)),
    };
    for shelf in Vec::from_iter(report.captioned()).chunks(COLUMNS / PLACE) {
        text.push('\n');
        let height = shelf.iter().map(|(board, _)| board.stack_height()).max().unwrap_or(0);
        let captions = (0..2).map(|part| {
            String::from_iter(
                shelf.iter().map(|(_, it)| padded(&shorten(&plain(&it[part]), PLACE - 3))),
            )
        });
        let rows = (0..height)
            .rev()
            .map(|y| shelf.iter().map(|(it, _)| row(it, y, is_coloured)).collect());
        let lines = captions.chain(rows).filter(|line| !line.trim().is_empty());
        text.extend(lines.map(|line| format!("{}\n", line.trim_end())));
    }
    // After a long list, the figures should also be what is left on the screen.
    if report.pictures.len() > SHORT_LIST {
        text += &format!("\n{summary}");
    }
    if let Some(first) = report.failing.first().filter(|_| report.pictures.is_empty()) {
        text += "These fail:\n";
        let lines = report.failing.chunks((COLUMNS / (first.len() + 1)).max(1));
        text.extend(lines.map(|line| line.join(" ") + "\n"));
    }
    text
}

fn padded(text: &str) -> String {
    text.to_owned() + &" ".repeat(PLACE.saturating_sub(text.width()))
}

fn row(board: &Board, y: usize, is_coloured: bool) -> String {
    let tiles = (0..board.width()).map(|x| board.get((x as i32, y as i32)));
    if !is_coloured {
        return padded(&format!(
            "|{}|",
            String::from_iter(tiles.map(|it| it.map_or('.', Tile::letter)))
        ));
    }
    let cell = |tile: Option<Tile>| {
        let Some(tile) = tile else { return ". ".to_owned() };
        let colour = cube(hue(Rule::Modern, tile).rgb);
        let style =
            Style::new().bg_color(Some(colour.into())).fg_color(Some(Ansi256Color(16).into()));
        format!("{style}{} {style:#}", if tile == Tile::Grey { ' ' } else { tile.letter() })
    };
    format!("|{}|{}", String::from_iter(tiles.map(cell)), " ".repeat(PLACE - 2 - 2 * board.width()))
}

/// The nearest colour of the cube that every terminal of 256 colours has.
fn cube(rgb: u32) -> Ansi256Color {
    let [_, red, green, blue] = rgb.to_be_bytes().map(|level| level.saturating_sub(35) / 40);
    Ansi256Color(16 + 36 * red + 6 * green + blue)
}

//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a line for each move on a 19x19 board.

use banmen_language::msg;
use banmen_sheet::Error;

use super::record::{Record, komi, number};
use super::{Line, Text};
use crate::{Color, Move, Size};

/// What `GRLT` stands for. The first two are followed by the margin.
const RESULTS: [(&str, &str); 6] =
    [("0", "B+"), ("1", "W+"), ("3", "B+R"), ("4", "W+R"), ("7", "B+T"), ("8", "W+T")];

pub(super) fn is_in(lines: &[&str]) -> bool {
    lines.iter().any(|&line| line == "\\HS" || line == "\\GS")
}

pub(super) fn read(text: Text) -> Result<Record, Error> {
    let mut record = Record::new(Size::default());
    read_header(text, &mut record)?;
    let mut is_closed = false;
    for line in text.lines() {
        match line.text.split_whitespace().take(6).collect::<Vec<_>>()[..] {
            ["INI", _, _, stones, ..] if record.board.is_empty() => {
                record.set_handicap(number(stones, msg!("the-handicap"), line)?, line)?;
            }
            ["STO", _, _, color @ ("1" | "2"), x, y] => {
                let point = record
                    .point(number(x, msg!("a-column"), line)?, number(y, msg!("a-row"), line)?);
                let point = point.ok_or_else(|| line.error(msg!("move-off-board")))?;
                let color = if color == "1" { Color::Black } else { Color::White };
                record.play(color, Move::Play(point), line)?;
            }
            ["STO", ..] => {
                let error = line.error(msg!("move-unreadable"));
                return Err(error.help(msg!("gib-move-help")));
            }
            ["SKI", ..] => record.play(record.turn(), Move::Pass, line)?,
            ["\\GE"] => is_closed = true,
            ["\\HS"] if is_closed => {
                return Err(line.error(msg!("second-game")).help(msg!("one-at-a-time")));
            }
            _ => {}
        }
    }
    if !is_closed {
        record.warnings.push(msg!("gib-cut-short"));
    }
    Ok(record)
}

fn read_header(text: Text, record: &mut Record) -> Result<(), Error> {
    let value = |key: &str| {
        text.lines().take_while(|line| line.text != "\\GS").find_map(|line| {
            let value = line.text.strip_prefix("\\[")?.strip_prefix(key)?.strip_prefix('=')?;
            Some((value.strip_suffix("\\]").unwrap_or(value), line))
        })
    };
    let item = |list: &str, key: &str| -> Option<(&str, Line)> {
        let (items, line) = value(list)?;
        Some((items.split(',').find_map(|item| item.trim().strip_prefix(key))?, line))
    };
    let fact = |main: &str, tag: &str| item("GAMEINFOMAIN", main).or_else(|| item("GAMETAG", tag));

    for (key, color) in [("GAMEBLACKNAME", Color::Black), ("GAMEWHITENAME", Color::White)] {
        let player = value(key).map_or("", |(player, _)| player.trim());
        let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((player, ""));
        record.set_player(color, name, rank);
    }
    for (key, property) in [("GAMENAME", "GN"), ("GAMEPLACE", "PC"), ("GAMECOMMENT", "GC")] {
        record.set(property, value(key).map_or("", |(text, _)| text));
    }
    record
        .set_date(item("GAMETAG", "C").or_else(|| value("GAMEDATE")).map_or("", |(date, _)| date));
    // The file names no rules. These are the server's.
    record.set("RU", "Korean");
    if let Some((tenths, line)) = fact("GONGJE:", "G").or_else(|| value("GAMEGONGJE")) {
        record.set_komi(komi(tenths, line)? / 10.0);
    }
    let code = fact("GRLT:", "W").map_or("", |(code, _)| code);
    if let Some((_, result)) = RESULTS.into_iter().find(|&(it, _)| it == code) {
        let tenths = fact("ZIPSU:", "Z").and_then(|(tenths, _)| tenths.parse::<u32>().ok());
        let margin = tenths.filter(|_| result.ends_with('+')).map(|it| f64::from(it) / 10.0);
        record.set("RE", result.to_owned() + &margin.map(|it| it.to_string()).unwrap_or_default());
    }
    Ok(())
}

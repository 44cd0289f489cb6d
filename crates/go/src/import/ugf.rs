//! Pandanet's UGF and UGI: sections of `Key=value` lines, moves, and a review.

use banmen_language::msg;
use banmen_sheet::{Charset, Error};

use super::record::{Record, board_size, komi, number};
use super::{Line, Text};
use crate::{Color, Move, Size};

pub(super) fn is_in(lines: &[&str]) -> bool {
    let has = |start: &str| lines.iter().any(|line| line.starts_with(start));
    has("[Header]") && (has("Ver=UGF") || has("Hdcp=") || has("Size=") && has("[Data]"))
}

/// The encoding that the `Lang` line names.
pub(super) fn declared_charset(bytes: &[u8]) -> Option<Charset> {
    let mut lines = bytes.split(|&byte| byte == b'\n' || byte == b'\r');
    let name = str::from_utf8(lines.find_map(|line| line.strip_prefix(b"Lang="))?).ok()?;
    match name.trim().to_ascii_uppercase().as_str() {
        "EUC" => "euc-jp",
        "GB" => "gbk",
        _ => name,
    }
    .parse()
    .ok()
}

/// The lines from `[name]` to the next section.
fn section<'a>(text: Text<'a>, name: &'a str) -> impl Iterator<Item = Line<'a>> {
    let is_heading = |line: &Line| {
        let name = line.text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        name.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic()))
    };
    let rest = text.lines().skip_while(move |line| line.text != name).skip(1);
    rest.take_while(move |line| !is_heading(line) && !line.text.starts_with("```"))
}

pub(super) fn read(text: Text) -> Result<Record, Error> {
    let value = |key: &str| {
        section(text, "[Header]")
            .find_map(|line| Some((line.text.strip_prefix(key)?.strip_prefix('=')?.trim(), line)))
    };
    let field = |key: &str, index| {
        value(key).and_then(|(fields, _)| fields.split(',').nth(index)).unwrap_or("").trim()
    };
    let size = value("Size").map_or(Ok(Size::default()), |(size, line)| board_size(size, line))?;
    let mut record = Record::new(size);
    record.set_player(Color::Black, field("PlayerB", 0), field("PlayerB", 1));
    record.set_player(Color::White, field("PlayerW", 0), field("PlayerW", 1));
    record.set("GN", Some(field("Title", 0)).filter(|it| it.parse::<u64>().is_err()).unwrap_or(""));
    record.set("EV", field("Title", 1));
    for (key, property) in [("Place", "PC"), ("Copyright", "CP"), ("Comment", "GC")] {
        record.set(property, value(key).map_or("", |(text, _)| text));
    }
    record.set_date(field("Date", 0));
    let rules = crate::RuleSet::nearest_to(field("Rule", 0));
    record.set("RU", rules.map_or_else(|| field("Rule", 0).to_owned(), |it| it.sgf_name()));
    record.set("RE", result(field("Winner", 0), field("Winner", 1)));

    let counts_from_the_top = field("CoordinateType", 0) == "JPN";
    for line in section(text, "[Data]") {
        read_step(line, counts_from_the_top, &mut record)?;
    }
    if let Some((_, line)) = value("Hdcp") {
        if !field("Hdcp", 1).is_empty() {
            record.set_komi(komi(field("Hdcp", 1), line)?);
        }
        match number(field("Hdcp", 0), msg!("the-handicap"), line)? {
            0u16 => {}
            stones => record.set("HA", stones),
        }
    }
    read_review(text, &mut record);
    Ok(record)
}

/// A line such as `QP,B1,1,0`. Move 0 is a stone of the handicap, and a pass is off the board.
fn read_step(line: Line, counts_from_the_top: bool, record: &mut Record) -> Result<(), Error> {
    let unreadable = || line.error(msg!("move-unreadable")).help(msg!("ugf-move-help"));
    let [point, color, count] = line.text.split(',').take(3).map(str::trim).collect::<Vec<_>>()[..]
    else {
        return Err(unreadable());
    };
    let (&[x @ b'A'..=b'Z', y @ b'A'..=b'Z'], Some(color)) =
        (point.as_bytes(), color.get(..1).and_then(Color::parse))
    else {
        return Err(unreadable());
    };
    let (x, y, height) = (i64::from(x - b'A'), i64::from(y - b'A'), record.board.size().height());
    let point = record.point(x, if counts_from_the_top { y } else { i64::from(height) - 1 - y });
    match (number::<u32>(count, msg!("the-move-number"), line)?, point) {
        (0, Some(point)) => record.board.set(point, Some(color)),
        (0, None) => return Err(line.error(msg!("handicap-off-board"))),
        (_, point) => record.play(color, point.map_or(Move::Pass, Move::Play), line)?,
    }
    Ok(())
}

/// The review's nodes count from 1 at the empty board, and go on into its variations.
fn read_review(text: Text, record: &mut Record) {
    let mut comments = std::collections::BTreeMap::<usize, String>::new();
    let mut node = 0;
    for line in section(text, "[ReviewComment]") {
        match line.text.strip_prefix(".Comment,") {
            Some(number) => node = number.trim().parse().unwrap_or(0),
            None => comments.entry(node).or_default().extend([line.text, "\n"]),
        }
    }
    let nodes = section(text, "[ReviewNode]").count();
    for (node, comment) in comments {
        record.annotate(node.saturating_sub(1), "C", comment.trim_end());
    }
    // The node after the last move holds the count.
    if nodes > record.moves() + 2 {
        record.warnings.push(msg!("ugf-variations"));
    }
}

fn result(winner: &str, how: &str) -> String {
    let margin = how.parse::<f64>().ok().filter(|points| *points > 0.0 && points.is_finite());
    let how = match how {
        "C" | "R" => "R".to_owned(),
        "T" | "F" => how.to_owned(),
        _ => margin.map(|points| points.to_string()).unwrap_or_default(),
    };
    match winner {
        "B" | "W" => format!("{winner}+{how}"),
        "D" => "0".to_owned(),
        _ => String::new(),
    }
}

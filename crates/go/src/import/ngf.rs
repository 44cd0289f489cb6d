//! WBaduk's and Cyberoro's NGF: a header whose lines are known by their places, then the moves.

use banmen_language::msg;
use banmen_sheet::Error;

use super::record::{Record, board_size, komi, number};
use super::{Line, Text};
use crate::{Color, Move, Size};

/// The header's lines, in the newer kind or the older.
struct Header<'a> {
    title: &'a str,
    size: Line<'a>,
    white: &'a str,
    black: &'a str,
    site: &'a str,
    handicap: Line<'a>,
    komi: Line<'a>,
    date: String,
    result: &'a str,
    moves: &'a str,
}

pub(super) fn is_in(lines: &[&str]) -> bool {
    let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    let has_header = filled.len() >= 12 && filled[1].parse::<Size>().is_ok() && is_date(filled[8]);
    has_header || filled.iter().any(|line| line.starts_with("PMAB") && read_move(line).is_some())
}

pub(super) fn read(text: Text) -> Result<Record, Error> {
    let lines: Vec<Line> = text.lines().collect();
    let first_move = lines.iter().position(|line| read_move(line.text).is_some());
    let (top, body) = lines.split_at(first_move.unwrap_or(lines.len()));
    let older = older_header(top, body);
    let is_older = older.is_some();
    let header = older
        .or_else(|| newer_header(top))
        .ok_or_else(|| Error::new(msg!("ngf-no-header")).help(msg!("ngf-no-header-help")))?;

    let mut record = Record::new(board_size(header.size.text, header.size)?);
    let stones = number(header.handicap.text, msg!("the-handicap"), header.handicap)?;
    record.set_handicap(stones, header.handicap)?;
    let komi = komi(header.komi.text, header.komi)?;
    record.set_komi(if stones == 0 && komi.fract() == 0.0 { komi + 0.5 } else { komi });
    for (color, player) in [(Color::Black, header.black), (Color::White, header.white)] {
        let ranked = player.rsplit_once(char::is_whitespace).filter(|(_, rank)| is_rank(rank));
        let (name, rank) = ranked.unwrap_or((player, ""));
        record.set_player(color, name, rank);
    }
    record.set("GN", header.title);
    record.set("PC", header.site);
    record.set_date(&header.date);
    // The file names no rules. These are the server's.
    record.set("RU", "Korean");
    match result(header.result) {
        Some(result) => record.set("RE", result),
        None => record.set("GC", header.result),
    }
    if is_older {
        record.warnings.push(msg!("ngf-older"));
    }

    for &line in body.iter().filter(|line| line.text.starts_with("PM")) {
        let (color, x, y) = read_move(line.text)
            .ok_or_else(|| line.error(msg!("move-unreadable")).help(msg!("ngf-move-help")))?;
        record.play(color, record.point(x, y).map_or(Move::Pass, Move::Play), line)?;
    }
    if let Some(due) = header.moves.parse::<usize>().ok().filter(|&due| due > record.moves()) {
        let found = record.moves();
        record.warnings.push(msg!("ngf-cut-short", found = found, due = due));
    }
    Ok(record)
}

/// The title and the site may be blank, so the lines are counted from the size and from the date.
fn newer_header<'a>(lines: &[Line<'a>]) -> Option<Header<'a>> {
    let date = lines.iter().rposition(|line| is_date(line.text))?;
    let size = lines[..date].iter().position(|line| line.text.parse::<Size>().is_ok())?;
    let [size_line, white, black, ref site @ .., handicap, _, komi] = lines[size..date] else {
        return None;
    };
    let (day, after) =
        (lines[date].text, |lines_on| lines.get(date + lines_on).map_or("", |it: &Line| it.text));
    Some(Header {
        title: size.checked_sub(1).map_or("", |title| lines[title].text),
        size: size_line,
        white: white.text,
        black: black.text,
        site: site.first().map_or("", |line| line.text),
        handicap,
        komi,
        date: format!("{}-{}-{}", &day[..4], &day[4..6], &day[6..8]),
        result: after(2),
        moves: after(3),
    })
}

/// Eleven lines that begin with `GI`. The result is in a note on the last move.
fn older_header<'a>(lines: &[Line<'a>], body: &[Line<'a>]) -> Option<Header<'a>> {
    let marked =
        |line: &Line<'a>| Some(Line { text: line.text.strip_prefix("GI")?.trim(), ..*line });
    let lines: Vec<Line> = lines.iter().filter_map(marked).collect();
    let [title, white, black, _, _, date, size, handicap, _, komi, moves] = lines[..] else {
        return None;
    };
    let last_note =
        body.last().and_then(|line| line.text.strip_suffix("[EndTxt]")?.split_once(']'));
    Some(Header {
        title: title.text,
        size,
        white: white.text,
        black: black.text,
        site: "",
        handicap,
        komi,
        date: date.text.to_owned(),
        result: last_note.map_or("", |(_, note)| note),
        moves: moves.text,
    })
}

fn is_date(line: &str) -> bool {
    line.bytes().take_while(u8::is_ascii_digit).count() == 8
}

fn is_rank(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) || word.ends_with(['段', '级', '級', '단', '급'])
}

/// The colour, and the column and row from 0. A pass is off the board.
fn read_move(line: &str) -> Option<(Color, i64, i64)> {
    let [b'P', b'M', _, _, color @ (b'B' | b'W'), x @ b'A'..=b'Z', y @ b'A'..=b'Z', ..] =
        *line.as_bytes()
    else {
        return None;
    };
    let index = |letter: u8| i64::from(letter) - i64::from(b'B');
    Some((if color == b'B' { Color::Black } else { Color::White }, index(x), index(y)))
}

/// A result in English, Korean, Chinese or Japanese words, as SGF writes it.
fn result(words: &str) -> Option<String> {
    let words = words.to_lowercase();
    let place = |names: &[&str]| names.iter().filter_map(|name| words.find(name)).min();
    let has = |names: &[&str]| place(names).is_some();
    let named = [
        (place(&["black", "흑", "黑", "黒"]), Color::Black),
        (place(&["white", "백", "白"]), Color::White),
    ];
    let (_, named) = named.into_iter().filter(|(place, _)| place.is_some()).min()?;
    let winner =
        match (has(&["win", "won", "승", "胜", "勝"]), has(&["los", "resign", "패", "负", "負"]))
        {
            (true, _) => named,
            (false, true) => !named,
            (false, false) => return None,
        };
    let how = if has(&["resign", "불계", "中盘", "中盤", "中押"]) {
        "R".to_owned()
    } else if has(&["time", "시간", "时", "時"]) {
        "T".to_owned()
    } else {
        let mut numbers = words.split(|c: char| !c.is_ascii_digit() && c != '.');
        let whole = numbers.find_map(|number| number.parse::<f64>().ok());
        let half = has(&["반", "半"]).then_some(0.5);
        // A margin in Chinese stones is left out rather than taken for points.
        let margin = whole.into_iter().chain(half).reduce(|a, b| a + b).filter(|_| !has(&["子"]));
        margin.map(|margin| margin.to_string()).unwrap_or_default()
    };
    Some(format!("{}+{how}", winner.initial()))
}

//! What one line is, taken by itself.

use crate::text::{fold_char, is_invisible, unquoted};

/// A line without its comment.
pub(crate) enum Line<'a> {
    Blank,
    /// `[Section]`.
    Section,
    /// The start or end of a Markdown code block.
    Fence,
    /// `--+-----+`.
    Ruler,
    /// ` 3|..x..|`, or a column header.
    Row {
        label: Option<u32>,
        cells: Vec<char>,
    },
    /// A row whose closing bar is missing.
    OpenRow,
    /// `name value`.
    Pair {
        name: &'a str,
        value: String,
    },
}

/// The terminal's large board has two lines to a row. The second stands between two of these, and
/// only completes the picture.
const HALF_ROW: char = '¦';

/// Splits a line into its meaning and its comment, which keeps its `#`.
pub(crate) fn scan(line: &str) -> (Line<'_>, &str) {
    let line = split_beside(line).0;
    let (body, comment) = split_comment(line);
    let kind = if body.is_empty() || body.starts_with(HALF_ROW) {
        Line::Blank
    } else if body.starts_with("```") || body.starts_with("~~~") {
        Line::Fence
    } else if body.starts_with('[') && body.ends_with(']') {
        Line::Section
    } else if body.chars().all(is_ruler) {
        Line::Ruler
    } else if let Some(row) = row(body) {
        row
    } else {
        return pair(line);
    };
    (kind, comment)
}

/// A row or a ruler, and the line that stands beside it, as on the terminal's Go screen. Its name
/// has a letter that no cell is drawn with.
pub(crate) fn split_beside(line: &str) -> (&str, &str) {
    let line = unquoted(line);
    let rest = match line
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ')
        .strip_prefix(is_bar)
    {
        Some(cells) => cells.split_once(is_bar).map(|(_, rest)| rest),
        None if let Some(cells) = line.strip_prefix(HALF_ROW) => {
            cells.split_once(HALF_ROW).map(|(_, rest)| rest)
        }
        None => line.strip_prefix("--+").map(|ruler| ruler.trim_start_matches(['-', '+'])),
    };
    let is_line = |rest: &&str| {
        let name = rest.split_whitespace().next().unwrap_or("");
        rest.starts_with(' ')
            && name.chars().all(|c| c.is_ascii_lowercase() || c == '_')
            && name.contains(|c| !"iotszjlxg_".contains(c))
    };
    rest.filter(is_line)
        .map_or((line, ""), |rest| (line[..line.len() - rest.len()].trim_end(), rest))
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '｜' | '│' | '┃')
}

fn is_ruler(c: char) -> bool {
    matches!(fold_char(c), '-' | '+' | '=' | ' ' | '─' | '━' | '┌'..='╋' | '╭'..='╰')
}

fn split_comment(text: &str) -> (&str, &str) {
    let mut after_space = true;
    for (at, c) in text.char_indices() {
        if after_space && fold_char(c) == '#' {
            return (text[..at].trim_end_matches(is_space), &text[at..]);
        }
        after_space = c.is_whitespace();
    }
    (text, "")
}

fn row(body: &str) -> Option<Line<'static>> {
    let is_label =
        |text: &str| text.chars().map(fold_char).all(|c| c.is_ascii_digit() || is_space(c));
    let (label, rest) = body.split_once(is_bar).filter(|(label, _)| is_label(label))?;
    let Some((cells, _)) = rest.rsplit_once(is_bar).filter(|(_, after)| is_label(after)) else {
        return Some(Line::OpenRow);
    };
    let label = crate::text::fold(label).trim().parse().ok();
    let cells = cells.chars().filter(|&c| !is_invisible(c)).map(fold_char).collect();
    Some(Line::Row { label, cells })
}

fn pair(line: &str) -> (Line<'_>, &str) {
    let is_sign = |c| matches!(fold_char(c), '=' | ':');
    let end = line.find(|c: char| c.is_whitespace() || is_sign(c)).unwrap_or(line.len());
    let (name, rest) = line.split_at(end);
    let rest = rest.trim_start_matches(is_space);
    let signed = rest.strip_prefix(is_sign);
    let value = signed.unwrap_or(rest).trim_start_matches(is_space);
    let (value, comment) = unquote(value).unwrap_or_else(|| {
        // In `name=#1` no space comes before the `#`.
        let glued = signed.is_some_and(|after| after.starts_with('#'));
        let (_, comment) = split_comment(if glued { value.trim_start_matches('#') } else { value });
        (value[..value.len() - comment.len()].trim_end_matches(is_space).to_owned(), comment)
    });
    (Line::Pair { name, value }, comment)
}

/// The quotes that close a value which opens with `open`.
pub(crate) fn closers(open: char) -> Option<&'static [char]> {
    match open {
        '"' => Some(&['"']),
        '\'' => Some(&['\'']),
        '“' | '”' | '„' => Some(&['”', '“']),
        '‘' => Some(&['’']),
        _ => None,
    }
}

/// Reads a value that is quoted as a whole. The only escapes are `\"`, `\\` and `\u{1b}`, so
/// `"C:\new"` is the path that it looks like.
fn unquote(text: &str) -> Option<(String, &str)> {
    let mut chars = text.chars();
    let closers = closers(chars.next()?)?;
    let mut value = String::new();
    loop {
        let c = chars.next()?;
        let rest = chars.as_str();
        if closers.contains(&c) {
            let (extra, comment) = split_comment(rest);
            return extra.chars().all(is_space).then_some((value, comment));
        }
        match escape(rest).filter(|_| c == '\\') {
            Some((escaped, rest)) => {
                value.push(escaped);
                chars = rest.chars();
            }
            None => value.push(c),
        }
    }
}

fn escape(text: &str) -> Option<(char, &str)> {
    if let Some(rest) = text.strip_prefix(['"', '\\']) {
        return Some((text.chars().next()?, rest));
    }
    let digits = text.strip_prefix("u{")?;
    let end = digits.bytes().take(7).position(|byte| byte == b'}')?;
    let c = char::from_u32(u32::from_str_radix(&digits[..end], 16).ok()?)?;
    Some((c, &digits[end + 1..]))
}

//! Characters as people type them, and as a terminal may safely show them.

/// The ASCII twin of a full-width or typographic character; any other character as it is.
pub fn fold_char(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// `text` with ASCII twins in place of full-width characters, and without invisible ones.
pub fn fold(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(fold_char).collect()
}

/// The form in which names and keywords are compared: no case, `_` or `-`.
///
/// ```
/// assert_eq!(banmen_sheet::text::key("Board-Size"), banmen_sheet::text::key("board_size"));
/// ```
pub fn key(name: &str) -> String {
    key_chars(name).collect()
}

/// Whether two names or keywords have the same [`key`].
pub fn same(a: &str, b: &str) -> bool {
    // A long record asks this many times for each line, and the first letter nearly always settles it.
    match (a.as_bytes().first(), b.as_bytes().first()) {
        (Some(a), Some(b))
            if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && !a.eq_ignore_ascii_case(b) =>
        {
            false
        }
        _ => key_chars(a).eq(key_chars(b)),
    }
}

fn key_chars(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .map(fold_char)
        .filter(|&c| !matches!(c, '_' | '-') && !is_invisible(c))
        .map(|c| c.to_ascii_lowercase())
}

/// Marks that take no room and that pasting leaves behind.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

/// Characters that would move a terminal's cursor, start an escape code or reorder a line.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` as one line that is safe to show: line breaks and tabs become spaces, and other
/// control characters become `�`.
pub fn plain(text: &str) -> String {
    let safe = |c| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if is_unsafe(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// The same as [`plain`], cut to `most` characters.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => plain(&text[..end]) + "…",
        None => plain(text),
    }
}

/// The lines of `text`, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, tail) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
        rest = tail.strip_prefix("\r\n").or_else(|| tail.get(1..)).unwrap_or("");
        Some(line)
    })
}

/// `line` without the blanks around it and the `>` marks of a quoted mail.
pub fn unquoted(line: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || is_invisible(c);
    line.trim_start_matches(|c| is_blank(c) || c == '>').trim_end_matches(is_blank)
}

/// The candidate that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: Vec<char> = key_chars(typed).take(40).collect();
    let allowed = (typed.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|name| key_chars(name).count().abs_diff(typed.len()) <= allowed)
        .map(|name| (edit_distance(&typed, &key_chars(name).collect::<Vec<_>>()), name))
        .filter(|&(distance, _)| distance <= allowed && distance < typed.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// Insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut cost = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            cost[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let change = cost[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                let swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
                let swap = if swapped { cost[i - 2][j - 2] + 1 } else { change };
                change.min(swap).min(cost[i - 1][j] + 1).min(cost[i][j - 1] + 1)
            };
        }
    }
    cost[a.len()][b.len()]
}

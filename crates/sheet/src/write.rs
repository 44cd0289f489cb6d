//! The pieces that a game's writer puts a sheet together from.

use std::borrow::Cow;
use std::fmt::Display;

use banmen_language::{Message, msg};

use crate::scan::closers;
use crate::text::{fold_char, is_invisible, is_unsafe, lines, plain};

/// The first lines of a stored sheet of `game`.
pub fn heading(game: &str) -> String {
    format!("format {}\ngame {game}\n", crate::FORMAT)
}

/// Whether `text` begins as a [`heading`] does. Whatever follows a name in such a text is that
/// line's value, even if it looks like another notation.
pub fn has_heading(text: &str) -> bool {
    let version = text.trim_start_matches('\u{feff}').strip_prefix("format ");
    version.is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
}

/// `name value` and a line end. Whatever the value holds, this is one line and reads back unchanged.
///
/// ```
/// assert_eq!(banmen_sheet::write::line("player_black", "bot #2"), "player_black \"bot #2\"\n");
/// ```
pub fn line(name: &str, value: impl Display) -> String {
    format!("{name} {}\n", quote(&value.to_string()))
}

/// `text` as `#` lines, which are safe to show and mean nothing to the reader.
pub fn comment(text: &str) -> String {
    lines(text).map(|line| format!("# {}", plain(line)).trim_end().to_owned() + "\n").collect()
}

/// `value`, in quotes if it would not read back unchanged without them.
pub fn quote(value: &str) -> Cow<'_, str> {
    let is_edge = |c: char| c.is_whitespace() || is_invisible(c);
    let opens_badly = |c| is_edge(c) || closers(c).is_some() || matches!(fold_char(c), '=' | ':');
    let bare = !value.is_empty()
        && !value.starts_with(opens_badly)
        && !value.ends_with(is_edge)
        && !value.contains(is_unsafe)
        && !value.split(char::is_whitespace).any(|word| word.starts_with(['#', '＃']));
    if bare {
        return value.into();
    }
    let mut quoted = String::from('"');
    for c in value.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if is_unsafe(c) => quoted.extend(c.escape_unicode()),
            _ => quoted.push(c),
        }
    }
    (quoted + "\"").into()
}

/// Rows of cells, top first and `.` for empty, as the value of a `fen`.
pub fn fen<S: AsRef<str>>(rows: &[S]) -> String {
    let pack = |row: &S| -> String {
        let cells: Vec<char> = row.as_ref().chars().collect();
        cells
            .chunk_by(|a, b| (*a == '.') == (*b == '.'))
            .map(|run| if run[0] == '.' { run.len().to_string() } else { run.iter().collect() })
            .collect()
    };
    rows.iter().map(pack).collect::<Vec<_>>().join("/")
}

/// "a, b or c".
pub fn either(names: &[&str]) -> String {
    one_of(names).to_string()
}

/// The same, in any language.
pub fn one_of(names: &[&str]) -> Message {
    match names {
        [others @ .., last] if !others.is_empty() => {
            msg!("either", others = others.join(", "), last = *last)
        }
        _ => names.concat().into(),
    }
}

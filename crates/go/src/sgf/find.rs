//! Finding a game in whatever it was sent with.

use banmen_sheet::text::{fold, key, unquoted};
use banmen_sheet::write::has_heading;
use banmen_sheet::{Sheet, word};

use super::syntax::{property_name, skip_blanks};

/// How the names of the sheet lines that hold free text begin.
const FREE_TEXT: [&str; 7] = ["comment", "player", "engine", "result", "skin", "save", "load"];

/// Where the next game in `text` opens: at `(;`, or at `(` and a property.
pub(super) fn next_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(offset, _)| offset).find(|&offset| {
        let rest = skip_blanks(&text[offset + 1..]);
        match rest.strip_prefix(';').map(skip_blanks) {
            Some(rest) => rest.starts_with([';', '(', ')']) || property_name(rest).is_some(),
            None => property_name(rest).is_some_and(|name| !name.contains(char::is_lowercase)),
        }
    })
}

/// Where the first game opens that is not a quotation in a sheet.
pub(super) fn first_game(text: &str) -> Option<usize> {
    let mut is_sheet = None;
    let mut line_start = 0;
    loop {
        let start = line_start + next_game(&text[line_start..])?;
        let before = fold(unquoted(text[line_start..start].rsplit('\n').next().unwrap_or("")));
        let rest = text[start..].split('\n').next().unwrap_or("");
        let is_in_a_value = FREE_TEXT.iter().any(|name| key(&before).starts_with(name))
            || has_heading(text) && !before.is_empty();
        let is_in_a_comment = before.starts_with('#') || format!("{before} ").contains(" # ");
        let is_in_a_sentence = !before.is_empty() && rest.contains(')');
        let is_quoted = is_in_a_value
            || is_in_a_comment
            || is_in_a_sentence && *is_sheet.get_or_insert_with(|| text.lines().any(is_sheet_line));
        if !is_quoted {
            return Some(start);
        }
        line_start = start + rest.len();
    }
}

/// Whether `line` is one that Banmen might have written.
fn is_sheet_line(line: &str) -> bool {
    let mut words = unquoted(line).split([' ', '=', ':']).filter(|word| !word.is_empty());
    let name = words.next().filter(|name| name.starts_with(|c: char| c.is_ascii_lowercase()));
    let mut known = crate::WORDS.iter().chain(word::COMMON).map(|word| word.name).chain(["queue"]);
    line.contains('|') && Sheet::is_board_line(line)
        || name.is_some_and(|name| known.any(|it| key(it) == key(name))) && words.count() <= 2
}

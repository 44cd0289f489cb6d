//! Finding a fumen in whatever it was pasted with.

use banmen_sheet::text::{fold, lines};
use banmen_sheet::{Error, limits};

use super::digits::{Digits, value_of};

/// The text from the first mark such as `v115@` on, unless that stands in a sheet's comment.
pub(super) fn mark(text: &str) -> Option<&str> {
    let ends = text.match_indices('@').chain(text.match_indices("%40")).map(|(at, _)| at);
    let is_mark = |&start: &usize| {
        matches!(text.as_bytes()[start..], [letter, a, b, c, ..]
            if b"vmdVMD".contains(&letter) && [a, b, c].iter().all(u8::is_ascii_digit))
    };
    let start = ends.filter_map(|end| end.checked_sub(4)).filter(is_mark).min()?;
    let before = fold(text[..start].rsplit(['\n', '\r']).next().unwrap_or(""));
    let before = before.trim_start().to_ascii_lowercase();
    let is_noted = ["#", "comment", "player"].iter().any(|name| before.starts_with(name));
    let is_noted = is_noted || before.contains(" # ");
    (!is_noted && !before.ends_with(|c: char| c.is_ascii_alphanumeric())).then(|| &text[start..])
}

/// The version, and the digits that follow it.
pub(super) fn digits(text: &str) -> Result<(&str, Digits), Error> {
    let text = mark(text).ok_or_else(|| Error::new("a fumen begins with `v115@`"))?;
    if text.len() > limits::FUMEN_BYTES {
        return Err(Error::new(format!(
            "a fumen can be at most {} MiB",
            limits::FUMEN_BYTES >> 20
        )));
    } else if lines(text).skip(1).any(|line| mark(line).is_some()) {
        return Err(Error::new("there is more than one fumen here").help("give one at a time"));
    }
    let data = unwrap(text).replace("%40", "@").replace("%3F", "?");
    let data = data.replace("%2B", "+").replace("%2F", "/");
    let data = data.split(['&', '#', ']', '"']).next().unwrap_or("");
    let data = data.trim_end_matches(|c: char| ")]>\"'`.,;!*_|”’」。".contains(c));
    let digit = |(c, place): (char, u32)| match value_of(c) {
        Some(value) => Ok((value as u8, place)),
        None => Err(Error::new(format!("character {place} of this fumen is `{c}`"))
            .help("a fumen holds only letters, digits, `+`, `/` and `?`: copy it again")),
    };
    let digits = data.chars().zip(1..).skip(5).filter(|&(c, _)| c != '?').map(digit);
    Ok((&text[1..4], Digits::new(digits.collect::<Result<_, _>>()?)))
}

/// The first word of `text`, joined with the lines that mail has wrapped it onto.
fn unwrap(text: &str) -> String {
    /// Mail is not wrapped narrower than this.
    const WRAPPED: usize = 40;
    let mut data = String::new();
    for line in lines(text).map(fold) {
        let line = line.trim_start_matches(['>', ' ', '\t']);
        let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let is_alone = rest.trim().is_empty();
        let letters = word.trim_end_matches(['.', ',', '!']).as_bytes();
        let is_prose = letters.len() > 2 && letters[1..].iter().all(u8::is_ascii_lowercase);
        if !data.is_empty() && (!is_alone || is_prose || word.starts_with(['`', '-', '#'])) {
            break;
        }
        let is_first = data.is_empty();
        data += word;
        if !is_alone || word.len() < WRAPPED && !is_first && !word.ends_with('?') {
            break;
        }
    }
    data
}

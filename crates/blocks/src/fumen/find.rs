//! Finding a fumen in whatever it was pasted with.

use std::collections::HashSet;

use banmen_language::msg;
use banmen_sheet::text::{fold, lines};
use banmen_sheet::write::has_heading;
use banmen_sheet::{Error, limits};

use super::digits::{Digits, value_of};

/// How web addresses and HTML spell a fumen's own characters, in lower case.
const ESCAPES: [(char, &[&str]); 4] = [
    ('@', &["%40", "&#64;", "&#x40;", "&commat;"]),
    ('?', &["%3f", "&#63;", "&#x3f;", "&quest;"]),
    ('+', &["%2b", "&#43;", "&#x2b;", "&plus;"]),
    ('/', &["%2f", "&#47;", "&#x2f;", "&sol;"]),
];

/// Where each mark such as `v115@` begins, unless it stands in a sheet's comment or value.
pub(super) fn marks(text: &str) -> impl Iterator<Item = usize> {
    let mut next_line = 0;
    text.split_inclusive(['\n', '\r']).flat_map(move |line| {
        let offset = next_line;
        next_line += line.len();
        let mut starts = line
            .match_indices(['@', '%', '&'])
            .filter_map(|(end, _)| {
                let start = end.checked_sub(4)?;
                let (letter, version) = line.get(start..end)?.split_at_checked(1)?;
                let is_mark = "vmdVMD".contains(letter)
                    && version.bytes().all(|digit| digit.is_ascii_digit())
                    && matches!(unescaped(&line[end..]), Some(('@', _)));
                (is_mark && !line[..start].ends_with(|c: char| c.is_ascii_alphanumeric()))
                    .then_some(start)
            })
            .peekable();
        let comment = match starts.peek() {
            Some(_) if has_heading(text) => {
                line.find(' ').unwrap_or(line.len()).min(comment_start(line))
            }
            Some(_) => comment_start(line),
            None => 0,
        };
        starts.take_while(move |&start| start < comment).map(move |start| offset + start)
    })
}

/// Where the comment of a sheet's line begins, or else its length.
fn comment_start(line: &str) -> usize {
    let words = fold(line).trim_start().to_ascii_lowercase();
    if ["#", "comment", "player"].iter().any(|name| words.starts_with(name)) {
        return 0;
    }
    let is_alone = |&(at, sign): &(usize, &str)| {
        line[..at].ends_with(char::is_whitespace)
            && line[at + sign.len()..].starts_with(char::is_whitespace)
    };
    line.match_indices(['#', '＃']).find(is_alone).map_or(line.len(), |(at, _)| at)
}

/// The text from each mark to the next. A link often shows its own address, so repeats are left out.
pub(super) fn each(text: &str) -> Vec<&str> {
    let starts: Vec<usize> = marks(text).collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let mut seen = HashSet::new();
    let all = starts.iter().zip(ends).map(|(&start, end)| {
        // What leads up to a mark on a later line, such as an address, is no part of this fumen.
        let span = &text[start..end];
        span.rfind(['\n', '\r']).filter(|_| end < text.len()).map_or(span, |at| &span[..at])
    });
    all.filter(|span| seen.insert(data(span)[1..].replace('?', ""))).collect()
}

/// The first character of `text`, and what follows it.
fn unescaped(text: &str) -> Option<(char, &str)> {
    let spellings = ESCAPES.iter().flat_map(|&(c, all)| all.iter().map(move |it| (c, *it)));
    let escape =
        spellings.take_while(|_| text.starts_with(['%', '&'])).find_map(|(c, spelling)| {
            let (head, rest) = text.split_at_checked(spelling.len())?;
            head.eq_ignore_ascii_case(spelling).then_some((c, rest))
        });
    let mut chars = text.chars();
    escape.or_else(|| Some((chars.next()?, chars.as_str())))
}

/// The fumen that `text` begins with, less the escapes in it and the punctuation after it.
fn data(text: &str) -> String {
    let (word, mut data) = (unwrap(text), String::new());
    let mut rest = word.as_str();
    while let Some((c, after)) = unescaped(rest).filter(|&(c, _)| !"&#]\"'<>".contains(c)) {
        data.push(c);
        rest = after;
    }
    data.trim_end_matches(|c: char| ")`.,;!*_|”’」。".contains(c)).to_owned()
}

/// The version, and the digits that follow it.
pub(super) fn digits(text: &str) -> Result<(&str, Digits), Error> {
    let start = marks(text).next().ok_or_else(|| Error::new(msg!("fumen-start")))?;
    if text.len() - start > limits::FUMEN_BYTES {
        return Err(Error::new(msg!("fumen-too-large", most = limits::FUMEN_BYTES >> 20)));
    }
    let [text] = each(text)[..] else {
        return Err(Error::new(msg!("several-fumens")).help(msg!("one-at-a-time")));
    };
    let data = data(text);
    let digit = |(c, place): (char, u32)| match value_of(c) {
        Some(value) => Ok((value as u8, place)),
        None => Err(Error::new(msg!("fumen-character", place = place, c = c))
            .help(msg!("fumen-character-help"))),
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

//! The console's help and completion, made from the table of words.

use banmen_sheet::text::{key, same};
use banmen_sheet::{Entry, Error, Word, word};

use crate::Kind;
use crate::view::wrap;
use crate::words::{self, PARTS};

/// The names alone when room is short; else a line for each. With a name, all about that one.
pub(super) fn help(entry: &Entry, kind: Option<Kind>, is_brief: bool) -> Result<String, Error> {
    if !entry.text().is_empty() {
        let found: Vec<String> =
            words::all(kind).filter(|it| same(it.name, entry.text())).map(describe).collect();
        let unknown =
            || Ok(word::unknown(&Entry::flag(entry.text(), "")?, words::all(kind)).brief());
        return if found.is_empty() { Err(entry.error(unknown()?)) } else { Ok(found.join("\n")) };
    }
    let is_other_game = |words: &[Word]| {
        Kind::ALL.iter().any(|it| it.words() == words && kind.is_some_and(|kind| kind != *it))
    };
    let mut lines = Vec::new();
    for (heading, words) in PARTS.into_iter().filter(|(_, words)| !is_other_game(words)) {
        if is_brief {
            let names: Vec<&str> = words.iter().map(|word| word.name).collect();
            lines.extend(wrap(&format!("{heading}: {}", names.join(" ")), 76.0, |line| {
                line.len() as f32
            }));
        } else {
            lines.push(heading.to_owned());
            lines.extend(
                words
                    .iter()
                    .map(|it| format!("  {:<24} {}", format!("{} {}", it.name, it.value), it.help)),
            );
        }
    }
    Ok(lines.join("\n") + "\n`help NAME` says more about one.")
}

fn describe(word: &Word) -> String {
    let mut text =
        format!("{}: {}.", format!("{} {}", word.name, word.value).trim_end(), word.help);
    if !word.choices.is_empty() && !word.value.contains('|') {
        text += &format!("\n  One of: {}.", word.choices.join(", "));
    }
    if !word.default.is_empty() {
        text += &format!("\n  Default: {}.", word.default);
    }
    text
}

/// Where the last word of `line` starts, and what it could become.
pub(crate) fn complete(kind: Option<Kind>, line: &str) -> (usize, Vec<&'static str>) {
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let mut found: Vec<&str> = match line[..start].split_whitespace().collect::<Vec<_>>()[..] {
        [] | ["help"] => words::all(kind).map(|word| word.name).collect(),
        [name] => words::all(kind)
            .filter(|it| same(it.name, name))
            .flat_map(|it| it.choices)
            .copied()
            .collect(),
        _ => Vec::new(),
    };
    found.retain(|word| key(word).starts_with(&key(&line[start..])));
    found.sort_unstable();
    found.dedup();
    (start, found)
}

//! The console's help and completion, made from the table of words.

use banmen_language::{Language, msg};
use banmen_sheet::text::{key, same};
use banmen_sheet::{Error, Word, word};
use unicode_width::UnicodeWidthStr;

use crate::Kind;
use crate::command::entry;
use crate::view::wrap;
use crate::words::{self, Part};

/// The names alone when room is short; else a line for each. With a `topic`, all about that one.
pub(crate) fn help(
    topic: &str,
    kind: Option<Kind>,
    is_brief: bool,
    language: Language,
) -> Result<String, Error> {
    let parts = Part::ALL.into_iter().filter(|part| part.suits(kind));
    let mut lines = Vec::new();
    if !topic.is_empty() {
        for part in parts {
            let found = part.words().filter(|word| same(word.name, topic));
            lines.extend(found.map(|word| describe(part, word, language)));
        }
        return match lines.is_empty() {
            true => Err(word::unknown(&entry(topic, ""), words::typed(kind))),
            false => Ok(lines.join("\n")),
        };
    }
    for part in parts {
        if is_brief {
            let names: Vec<&str> = part.words().map(|word| word.name).collect();
            let line = format!("{}: {}", part.heading(language), names.join(" "));
            lines.extend(wrap(&line, 76.0, |line| line.width() as f32));
        } else {
            lines.push(part.heading(language).to_owned());
            lines.extend(
                part.words()
                    .map(|word| format!("  {:<24} {}", usage(word), part.help(word, language))),
            );
        }
    }
    lines.push(language.label("help-more").to_owned());
    Ok(lines.join("\n"))
}

fn usage(word: &Word) -> String {
    format!("{} {}", word.name, word.value).trim_end().to_owned()
}

fn describe(part: Part, word: &Word, language: Language) -> String {
    let has_choices = !word.choices.is_empty() && !word.value.contains('|');
    let lines = [
        Some(msg!("help-word", usage = usage(word), help = part.help(word, language))),
        has_choices.then(|| msg!("help-choices", choices = word.choices.join(", "))),
        (!word.default.is_empty())
            .then(|| msg!("help-default", value = part.default(word, language))),
    ];
    Vec::from_iter(lines.iter().flatten().map(|line| line.text(language))).join("\n  ")
}

/// Where the last word of `line` starts, and what it could become.
pub(crate) fn complete(kind: Option<Kind>, line: &str) -> (usize, Vec<&'static str>) {
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let mut found: Vec<&str> = match line[..start].split_whitespace().collect::<Vec<_>>()[..] {
        [] | ["help"] => words::typed(kind).map(|word| word.name).collect(),
        [name] => words::typed(kind)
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

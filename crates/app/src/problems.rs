//! The Go problems that come with Banmen.

use banmen_language::Language;

pub(crate) const PROBLEMS: &str = include_str!("../problems/problems.sgf");

/// The ids of their prompts. A record is the same in every language, so it holds the English.
const PROMPTS: [&str; 4] = ["black-to-live", "black-to-kill", "white-to-live", "white-to-kill"];

pub(crate) fn translated(comment: &str, language: Language) -> &str {
    let prompt = PROMPTS.iter().find(|id| Language::English.label(id) == comment.trim());
    prompt.map_or(comment, |id| language.label(id))
}

//! Saving over a sheet without losing what its author wrote around the game.

use std::collections::{HashMap, HashSet};

use crate::Word;
use crate::anchor::{Anchor, Positions, is_move};
use crate::scan::{Line, scan};
use crate::text::{lines, plain, same, unquoted};

/// What was written above and beside one line.
#[derive(Default)]
struct Notes {
    above: Vec<String>,
    beside: String,
}

/// `new` with the comments, `[Section]` lines and `engine` lines of `old`, each near the line
/// that it was written by. Earlier games, above a `new` line, are kept as they are.
///
/// ```
/// let saved = banmen_sheet::keep_comments("# my idea\nkomi 5  # fair?\n", "komi 6\nplay D4\n");
/// assert_eq!(saved, "# my idea\nkomi 6  # fair?\nplay D4\n");
/// ```
pub fn keep_comments(old: &str, new: &str) -> String {
    keep_lines(old, new, &[])
}

/// The earlier games of a log, down to its last `new` line; and the game that it opens as.
pub fn split_log(text: &str) -> (&str, &str) {
    let is_new = |line: &&str| matches!(scan(line).0, Line::Pair { name, value } if same(name, "new") && value.is_empty());
    let Some(line) = lines(text).filter(is_new).last() else { return ("", text) };
    let rest = &text[line.as_ptr().addr() - text.as_ptr().addr() + line.len()..];
    let last = rest.strip_prefix("\r\n").or_else(|| rest.get(1..)).unwrap_or("");
    text.split_at(text.len() - last.len())
}

/// The same as [`keep_comments`], and it also keeps the lines that begin with one of `words`.
pub fn keep_lines(old: &str, new: &str, words: &[Word]) -> String {
    let (earlier, old) = split_log(old);
    let old: Vec<&str> = lines(old).collect();
    let new: Vec<&str> = lines(new).collect();
    let mut positions = Positions::new();
    let anchors = positions.anchors(&new);
    let old = old.iter().copied().zip(positions.anchors(&old));
    let (mut notes, last) = gather(old, &new, &anchors.iter().flatten().collect(), words);

    let mut saved: Vec<String> = lines(earlier).map(Into::into).collect();
    for (line, anchor) in new.iter().zip(&anchors) {
        let Notes { above, beside } =
            anchor.as_ref().and_then(|at| notes.remove(at)).unwrap_or_default();
        saved.extend(above);
        saved.push(if beside.is_empty() {
            (*line).to_owned()
        } else {
            format!("{line}  {beside}")
        });
    }
    saved.into_iter().chain(last).map(|line| line + "\n").collect()
}

/// The notes of `old` by the line that they belong to, and those that come after every such line.
fn gather<'a>(
    old: impl Iterator<Item = (&'a str, Option<Anchor>)>,
    new: &[&str],
    kept: &HashSet<&Anchor>,
    words: &[Word],
) -> (HashMap<Anchor, Notes>, Vec<String>) {
    let written: HashSet<&str> = new.iter().flat_map(|line| [line.trim(), scan(line).1]).collect();
    let mut notes = HashMap::new();
    let mut above = Vec::new();
    let mut has_moves = false;
    for (line, anchor) in old {
        let (kind, comment) = scan(line);
        has_moves |= is_move(line);
        let is_among_moves = has_moves && matches!(kind, Line::Pair { .. });
        let is_kept_whole = match kind {
            Line::Pair { name, .. } => {
                same(name, "engine") || words.iter().any(|word| same(name, word.name))
            }
            kind => matches!(kind, Line::Section),
        };
        let note = if is_kept_whole { unquoted(line) } else { comment };
        let note = if written.contains(note) { String::new() } else { plain(note) };
        match anchor.filter(|anchor| kept.contains(anchor) && !is_kept_whole) {
            // A stored file begins with its `format` line, so nothing goes above that.
            Some(anchor) if anchor.name != "format" => {
                // Only a comment can stand among the rows of a board.
                let fits =
                    |note: &mut String| !anchor.name.starts_with('|') || note.starts_with('#');
                let above = above.extract_if(.., fits).collect();
                notes.insert(anchor, Notes { above, beside: note });
            }
            _ if note.is_empty() => {}
            // A remark on a line that has gone from among the moves would seem to be about the next.
            _ if is_among_moves && !is_kept_whole => {
                let quoted = format!("# {}", plain(unquoted(line)));
                above.extend(Some(quoted).filter(|it| !written.contains(it.as_str())));
            }
            _ => above.push(note),
        }
    }
    (notes, above)
}

//! Saving over a sheet without losing what its author wrote around the game.

use std::collections::{HashMap, HashSet};

use crate::scan::{Line, scan};
use crate::text::{key, lines, plain};

/// The third `play` is `("play", 2)`: the same line in the old text and the new.
type Anchor = (String, usize);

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
    let old: Vec<&str> = lines(old).collect();
    let is_new =
        |line: &&str| matches!(scan(line).0, Line::Pair { name, .. } if key(name) == "new");
    let (earlier, old) = old.split_at(old.iter().rposition(is_new).map_or(0, |at| at + 1));
    let new: Vec<&str> = lines(new).collect();
    let anchors = anchors(&new);
    let (mut notes, last) = gather(old, &new, &anchors.iter().flatten().collect());

    let mut saved: Vec<String> = earlier.iter().map(|&line| line.to_owned()).collect();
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

fn anchors(lines: &[&str]) -> Vec<Option<Anchor>> {
    let mut seen: HashMap<String, usize> = HashMap::new();
    let anchor = |line: &&str| {
        let name = match scan(line).0 {
            Line::Pair { name, .. } => key(name),
            Line::Row { label: Some(label), .. } => format!("|{label}"),
            _ => return None,
        };
        let count = seen.entry(name.clone()).or_default();
        *count += 1;
        Some((name, *count - 1))
    };
    lines.iter().map(anchor).collect()
}

/// The notes of `old` by the line that they belong to, and those that come after every such line.
fn gather(
    old: &[&str],
    new: &[&str],
    kept: &HashSet<&Anchor>,
) -> (HashMap<Anchor, Notes>, Vec<String>) {
    let written: HashSet<&str> = new.iter().flat_map(|line| [line.trim(), scan(line).1]).collect();
    let mut notes = HashMap::new();
    let mut above = Vec::new();
    for (line, anchor) in old.iter().zip(anchors(old)) {
        let (kind, comment) = scan(line);
        let is_kept_whole = match kind {
            Line::Pair { name, .. } => key(name) == "engine",
            kind => matches!(kind, Line::Section),
        };
        let note = if is_kept_whole { line.trim() } else { comment };
        let note = if written.contains(note) { String::new() } else { plain(note) };
        match anchor.filter(|anchor| kept.contains(anchor) && !is_kept_whole) {
            // A stored file begins with its `format` line, so nothing goes above that.
            Some(anchor) if anchor.0 != "format" => {
                notes.insert(anchor, Notes { above: std::mem::take(&mut above), beside: note });
            }
            _ if note.is_empty() => {}
            _ => above.push(note),
        }
    }
    (notes, above)
}

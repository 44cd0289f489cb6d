//! Telling that a line of one sheet is the same as a line of another, by the moves that lead to it.

use std::collections::HashMap;

use crate::scan::{Line, scan};
use crate::text::key;

/// The lines that steer a falling piece, and that `undo` takes back with its `drop`.
const STEERING: [&str; 10] =
    ["left", "right", "down", "cw", "ccw", "flip", "hold", "wait", "press", "release"];

/// The second `mark` after C3 and D4 is the same line in any sheet of the game, whatever
/// variations have been put around it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Anchor {
    position: usize,
    /// A row of a board is `|` and its label. The move that reaches `position` has no name.
    pub(crate) name: String,
    count: usize,
}

/// Numbers the positions of the sheets that it is shown, alike in all of them. The start is 0.
pub(crate) struct Positions {
    before: Vec<usize>,
    after: HashMap<(usize, String), usize>,
}

impl Positions {
    pub(crate) fn new() -> Self {
        Self { before: vec![0], after: HashMap::new() }
    }

    /// A line that is only a comment has no anchor, nor has a piece that is taken back.
    pub(crate) fn anchors(&mut self, lines: &[&str]) -> Vec<Option<Anchor>> {
        let mut anchors: Vec<Option<Anchor>> = Vec::new();
        // The steps that open variations replace; and the lines of each piece, the falling one last.
        let (mut here, mut replaced, mut pieces) = (0, Vec::new(), vec![Vec::new()]);
        for (index, line) in lines.iter().enumerate() {
            let Some((mut name, value)) = name_and_value(line) else {
                anchors.push(None);
                continue;
            };
            let step = step(&name, &value);
            if name == "drop" || STEERING.contains(&name.as_str()) {
                pieces.last_mut().into_iter().for_each(|falling| falling.push(index));
            }
            if let Some(step) = step {
                pieces.extend(step.is_empty().then(Vec::new));
                (here, name) = (self.reach(here, step), String::new());
            }
            anchors.push(Some(Anchor { position: here, name: name.clone(), count: 0 }));
            match name.as_str() {
                "variation" => {
                    replaced.push(here);
                    here = self.before[here];
                }
                "end" => here = replaced.pop().unwrap_or(here),
                "undo" => {
                    here = self.before[here];
                    let undone = pieces.split_off(pieces.len().saturating_sub(2));
                    undone.into_iter().flatten().for_each(|index| anchors[index] = None);
                    pieces.push(Vec::new());
                }
                _ => {}
            }
        }
        let mut seen: HashMap<Anchor, usize> = HashMap::new();
        for anchor in anchors.iter_mut().flatten() {
            anchor.count = *seen.entry(anchor.clone()).and_modify(|it| *it += 1).or_default();
        }
        anchors
    }

    fn reach(&mut self, from: usize, step: String) -> usize {
        *self.after.entry((from, step)).or_insert_with(|| {
            self.before.push(from);
            self.before.len() - 1
        })
    }
}

/// Whether `line` plays a stone or moves a piece.
pub(crate) fn is_move(line: &str) -> bool {
    name_and_value(line)
        .is_some_and(|(name, value)| step(&name, &value).is_some() || STEERING.contains(&&*name))
}

fn name_and_value(line: &str) -> Option<(String, String)> {
    match scan(line).0 {
        Line::Pair { name, value } => Some((key(name), value)),
        Line::Row { label: Some(label), .. } => Some((format!("|{label}"), String::new())),
        _ => None,
    }
}

/// What tells a move from the others that could be made there. One locked piece is like another.
fn step(name: &str, value: &str) -> Option<String> {
    match name {
        "play" | "force" => value.split_whitespace().last().map(key),
        "pass" | "resign" => Some(name.to_owned()),
        "drop" | "redo" => Some(String::new()),
        _ => None,
    }
}

//! The part of the tree around the present step, laid out to be drawn.

use super::Step;
use crate::tree::NodeId;
use crate::{Color, Game};

/// The first column moves on by this many steps at a time, so that the picture stays still.
const STRIDE: usize = 6;
/// The most continuations of one step that are laid out, and the most rows in all.
const WAYS: usize = 8;
const ROWS: usize = 32;

/// One step in a picture of the tree. Play runs along a row, and variations hang below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Twig {
    /// Which step it is.
    pub step: Step,
    /// Its column, from 0.
    pub column: usize,
    /// Its row, from 0.
    pub row: usize,
    /// The row of the step before it, in the column before; `None` at the start of the game.
    pub parent_row: Option<usize>,
    /// Who moves in it, if anyone does.
    pub mover: Option<Color>,
    /// Whether it has a comment.
    pub has_comment: bool,
    /// Whether it is the present step, or leads to it.
    pub is_on_path: bool,
    /// Whether it is the present step.
    pub is_here: bool,
}

impl Game {
    /// The steps in `columns` columns around this one. The work does not grow with the tree.
    pub fn outline(&self, columns: usize) -> Vec<Twig> {
        let first = self.depth().saturating_sub(columns / 4) / STRIDE * STRIDE;
        let is_on_path = |id: NodeId, column| self.path.get(first + column) == Some(&id);
        // The lowest row that is taken in each column, which a later variation must pass beneath.
        let mut lowest = vec![None; columns];
        let (mut twigs, mut waiting) =
            (Vec::new(), vec![(self.path[first], 0, (first > 0).then_some(0))]);
        while let Some((start, from, mut parent_row)) = waiting.pop() {
            let line: Vec<NodeId> = self.tree.main_line(start).take(columns - from).collect();
            let above = lowest[from.max(1) - 1..from + line.len()].iter().flatten().max();
            let row: usize = above.map_or(0, |row| row + 1);
            if row >= ROWS && !is_on_path(start, from) {
                continue;
            }
            lowest[from.max(1) - 1] = Some(row);
            for (column, id) in (from..).zip(line) {
                let node = &self.tree[id];
                twigs.push(Twig {
                    step: Step(id),
                    column,
                    row,
                    parent_row: parent_row.replace(row),
                    mover: node.played.map(|(color, _)| color),
                    has_comment: !node.comment.is_empty(),
                    is_on_path: is_on_path(id, column),
                    is_here: id == self.here(),
                });
                lowest[column] = Some(row);
                let taken = self.path.get(first + column + 1).filter(|_| is_on_path(id, column));
                let late =
                    taken.filter(|it| !node.children.iter().take(WAYS).any(|child| child == *it));
                let others = node
                    .children
                    .iter()
                    .take(WAYS)
                    .skip(1)
                    .chain(late)
                    .filter(|_| column + 1 < columns);
                waiting.extend(others.rev().map(|&child| (child, column + 1, Some(row))));
            }
        }
        twigs
    }
}

//! Walking through the record without changing it.

use crate::{Color, Game, Move};

impl Game {
    /// The comment on this position. Its lines end in `\n`, and it holds no other control code.
    pub fn comment(&self) -> &str {
        &self.node().comment
    }

    /// The move that opens each continuation from here, main line first; `None` for a step that
    /// has no move.
    pub fn variations(&self) -> Vec<Option<(Color, Move)>> {
        self.node().children.iter().map(|&id| self.tree[id].played).collect()
    }

    /// Whether the record branches anywhere.
    pub fn has_variations(&self) -> bool {
        self.tree.has_variations()
    }

    /// Whether this position lies on the main line, up to its result.
    pub fn is_on_main_line(&self) -> bool {
        self.path.windows(2).all(|pair| {
            let parent = &self.tree[pair[0]];
            parent.children.first() == Some(&pair[1]) && !parent.keeps_ending
        })
    }

    /// How many steps lead here from the start. A step is a move, an edit or a comment.
    pub fn depth(&self) -> usize {
        self.path.len() - 1
    }

    /// How many steps follow, taking the first continuation each time.
    pub fn steps_ahead(&self) -> usize {
        self.tree.main_line(self.here()).count() - 1
    }

    /// Goes one step back, keeping the record, and says whether there was one.
    pub fn back(&mut self) -> bool {
        if self.depth() == 0 {
            return false;
        }
        self.is_played_on = false;
        self.path.pop();
        self.position.retreat();
        self.on_main_line = self.on_main_line.min(self.path.len());
        true
    }

    /// Goes one step along a continuation, 0 being the main one, and says whether it exists.
    pub fn forward(&mut self, variation: usize) -> bool {
        self.node().children.get(variation).copied().map(|child| self.enter(child)).is_some()
    }

    /// Goes back or along the main continuation until `depth` steps lead here, or the record ends.
    pub fn seek(&mut self, depth: usize) {
        while self.depth() > depth && self.back() {}
        while self.depth() < depth && self.forward(0) {}
    }

    /// Which continuation of the step before this one is, and how many that step has.
    pub fn variation(&self) -> (usize, usize) {
        let [.., parent, here] = self.path[..] else { return (0, 1) };
        let siblings = &self.tree[parent].children;
        (siblings.iter().position(|&id| id == here).unwrap_or(0), siblings.len())
    }
}

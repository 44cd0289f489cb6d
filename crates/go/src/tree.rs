//! The record of a game, variations included.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::board::Placement;
use crate::{ByColor, Color, Move, Point};

/// How a game ended, if not by being counted here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// This player gave up.
    Resigned(Color),
    /// A result as a file states it, such as `W+T`.
    Recorded(String),
}

/// An SGF property: a name and its values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Property {
    pub name: String,
    /// As the file spells them, escapes included: only a program that knows the property can
    /// tell what an escaped `:` means.
    pub values: Vec<String>,
}

impl Property {
    pub(crate) fn new(name: &str, value: String) -> Property {
        Property { name: name.to_owned(), values: vec![value] }
    }

    /// Whether SGF defines it to hold one piece of free text.
    pub(crate) fn is_text(&self) -> bool {
        const TEXTS: [&str; 23] = [
            "C", "N", "AN", "AP", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC",
            "PW", "RE", "RO", "RU", "SO", "US", "WR", "WT",
        ];
        TEXTS.contains(&self.name.as_str())
    }
}

/// One step of a game. Its edits come first, then its move, then `turn`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub edits: Vec<Placement>,
    pub played: Option<(Color, Move)>,
    pub turn: Option<Color>,
    /// Prisoner counts that replace the running ones.
    pub captures: ByColor<Option<u32>>,
    /// The stones agreed to be dead, in reading order.
    pub dead: Option<Vec<Point>>,
    pub ending: Option<Ending>,
    /// The `C` among the properties, made safe to show.
    pub comment: String,
    /// What an SGF file said here besides its stones, as it said it.
    pub properties: Vec<Property>,
    /// Whether it came from a file. Play never removes such a node, or puts another before it.
    pub is_kept: bool,
    /// Whether `ending` came from a file too. What is played after it is then a variation.
    pub keeps_ending: bool,
    /// The root is its own parent.
    pub parent: NodeId,
    /// The first one continues the main line.
    pub children: Vec<NodeId>,
}

impl Node {
    /// Whether there is anything here for `undo` to take back.
    pub(crate) fn changes_position(&self) -> bool {
        self.played.is_some() || !self.is_only_a_move()
    }

    /// Whether the position is left to the move, if there is one.
    pub(crate) fn is_only_a_move(&self) -> bool {
        self.edits.is_empty() && self.turn.is_none() && self.captures == ByColor::default()
    }

    /// Drops the dead stones, and the territory marks that a file gave with them.
    pub(crate) fn forget_territory(&mut self) {
        self.dead = None;
        self.properties.retain(|property| !matches!(property.name.as_str(), "TB" | "TW"));
    }
}

/// A node's place in its [`Tree`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(usize);

/// Nodes in one flat list, so that no depth of nesting needs recursion, even to drop it.
/// Copies share the nodes that neither has changed.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Vec<Arc<Node>>,
}

impl Tree {
    pub(crate) const ROOT: NodeId = NodeId(0);

    pub(crate) fn new(root: Node) -> Tree {
        Tree { nodes: vec![Arc::new(root)] }
    }

    /// Makes `node` the last child of `parent`.
    pub(crate) fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Arc::new(Node { parent, ..node }));
        self[parent].children.push(id);
        id
    }

    /// Cuts off a `leaf`.
    pub(crate) fn remove(&mut self, parent: NodeId, leaf: NodeId) {
        self[parent].children.retain(|&child| child != leaf);
        if leaf.0 + 1 == self.nodes.len() {
            self.nodes.pop();
        }
    }

    /// Puts `child` before the other children of `parent` that came from no file.
    pub(crate) fn promote(&mut self, parent: NodeId, child: NodeId) {
        let kept = self[parent].children.iter().take_while(|&&id| self[id].is_kept).count();
        let played = &mut self[parent].children[kept..];
        if let Some(place) = played.iter().position(|&other| other == child) {
            played[..=place].rotate_right(1);
        }
    }

    /// Marks every node and ending as a file's. A count after a pass is an ending too.
    pub(crate) fn keep(&mut self) {
        let is_counted = |node: &Node| {
            matches!(node.played, Some((_, Move::Pass)))
                && node.dead.is_some()
                && node.children.is_empty()
        };
        let ends = |node: &Node| node.ending.is_some() || is_counted(node);
        for node in self.nodes.iter_mut().filter(|it| !it.is_kept || ends(it)).map(Arc::make_mut) {
            node.is_kept = true;
            node.keeps_ending |= ends(node);
        }
    }

    /// Whether any step or ending is a file's.
    pub(crate) fn keeps_any(&self) -> bool {
        let root = &self[Tree::ROOT];
        root.keeps_ending || root.children.iter().any(|&id| self[id].is_kept)
    }

    /// Whether `id` has been given out, though its node may have been cut off since.
    pub(crate) fn has(&self, id: NodeId) -> bool {
        id.0 < self.nodes.len()
    }

    /// `from` and all that follows it, each node before its children and those in their order.
    pub(crate) fn walk(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![from];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|&id| waiting.extend(self[id].children.iter().rev()))
        })
    }

    /// `from`, its first child, that one's first child, and so on.
    pub(crate) fn main_line(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(from), |&id| self[id].children.first().copied())
    }

    pub(crate) fn goes_on_after_a_result(&self) -> bool {
        self.nodes.iter().any(|node| node.keeps_ending && !node.children.is_empty())
    }

    /// Makes what was played on after a file's result a variation, which repeats the last step.
    pub(crate) fn branch_at_results(&mut self) {
        for parent in (0..self.nodes.len()).map(NodeId) {
            for last in self[parent].children.clone() {
                let Node { ref edits, played, turn, captures, ref children, .. } = self[last];
                if !self[last].keeps_ending || children.is_empty() {
                    continue;
                }
                let again =
                    Node { edits: edits.clone(), played, turn, captures, ..Node::default() };
                let fork = if again.changes_position() { self.add(parent, again) } else { parent };
                let children = std::mem::take(&mut self[last].children);
                children.iter().for_each(|&child| self[child].parent = fork);
                self[fork].children.extend(children);
            }
        }
    }

    pub(crate) fn has_variations(&self) -> bool {
        let forks = |node: &Node| node.children.len() > usize::from(!node.keeps_ending);
        self.main_line(Tree::ROOT).any(|id| forks(&self[id]))
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        Arc::make_mut(&mut self.nodes[id.0])
    }
}

//! A record as a problem: which of its lines are right, and where on the board it lies.

use crate::tree::{Node, NodeId, Tree};
use crate::{Color, Game, Point, turn_named_in};

/// What collections of problems write at the end of a right answer, and of a wrong one.
const RIGHT: [&str; 5] = ["correct", "正解", "正确", "正確", "정해"];
const WRONG: [&str; 7] = ["incorrect", "not correct", "wrong", "fail", "不正", "失敗", "失败"];
/// The empty lines that are shown beyond a problem's stones.
const MARGIN: u8 = 2;
/// More steps than this are a game.
const LONGEST_ANSWER: usize = 30;

impl Game {
    /// Whether it is a problem: stones are set up, and the record either says which lines are right,
    /// or says who is to play and has a short answer.
    pub fn is_problem(&self) -> bool {
        let start =
            self.tree.main_line(Tree::ROOT).take_while(|&id| self.tree[id].played.is_none());
        let has_white =
            start.flat_map(|id| &self.tree[id].edits).any(|it| it.1 == Some(Color::White));
        let is_posed = || {
            let answer = self.tree.main_line(Tree::ROOT).take(LONGEST_ANSWER + 2).count() - 1;
            (1..=LONGEST_ANSWER).contains(&answer)
                && self.tree[Tree::ROOT].comment.lines().any(|it| turn_named_in(it).is_some())
        };
        has_white
            && (self.has_right_answer(Tree::ROOT)
                || is_posed()
                || self.tree.walk(Tree::ROOT).any(|id| has(&self.tree[id], "WV")))
    }

    /// Whether the present step ends a right answer, or comes after the end of one.
    pub fn is_solved(&self) -> bool {
        self.path.iter().any(|&id| self.says_right(id))
            || self.node().children.is_empty() && self.is_right()
    }

    /// Whether the present step lies on a right answer. Where the record marks only wrong ones, the
    /// others are right; where it marks none, the main line is.
    pub fn is_right(&self) -> bool {
        if self.has_right_answer(Tree::ROOT) {
            self.path.iter().any(|&id| self.says_right(id)) || self.has_right_answer(self.here())
        } else if self.tree.walk(Tree::ROOT).any(|id| self.says_wrong(id)) {
            let mut waiting = vec![self.here()];
            let mut sound = std::iter::from_fn(|| {
                waiting.pop().inspect(|&id| {
                    waiting
                        .extend(self.tree[id].children.iter().filter(|&&it| !self.says_wrong(it)))
                })
            });
            !self.path.iter().any(|&id| self.says_wrong(id))
                && sound.any(|id| self.tree[id].children.is_empty())
        } else {
            self.is_on_main_line()
        }
    }

    /// The top left and bottom right of the part of the board that the whole tree uses, with a
    /// margin, and with any edge that is near.
    pub fn extent(&self) -> [Point; 2] {
        let points = self.tree.walk(Tree::ROOT).flat_map(|id| {
            let node = &self.tree[id];
            node.edits.iter().map(|edit| edit.0).chain(node.played.and_then(|(_, mv)| mv.point()))
        });
        let points: Vec<Point> = points.collect();
        let span = |along: fn(&Point) -> u8, side: u8| {
            let low = points.iter().map(along).min().unwrap_or(0).saturating_sub(MARGIN);
            let high = points.iter().map(along).max().unwrap_or(side) + MARGIN;
            (
                if low <= MARGIN { 0 } else { low },
                if high + MARGIN + 1 >= side { side - 1 } else { high },
            )
        };
        let (across, down) =
            (span(|it| it.x, self.size().width()), span(|it| it.y, self.size().height()));
        [Point::new(across.0, down.0), Point::new(across.1, down.1)]
    }

    fn has_right_answer(&self, from: NodeId) -> bool {
        self.tree.walk(from).any(|id| self.says_right(id))
    }

    /// In a commentary "correct" can stand anywhere, so only a comment that begins so counts.
    fn says_right(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let is_tesuji = node.children.is_empty() && has(node, "TE");
        let is_said = node.comment.contains("RIGHT") || begins_with(node, &RIGHT) || is_tesuji;
        node.played.is_some() && is_said && !self.says_wrong(id)
    }

    fn says_wrong(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        node.played.is_some() && (has(node, "WV") || begins_with(node, &WRONG))
    }
}

fn has(node: &Node, name: &str) -> bool {
    node.properties.iter().any(|it| it.name == name)
}

/// Whether its comment or its name does.
fn begins_with(node: &Node, words: &[&str]) -> bool {
    let names = node.properties.iter().filter(|it| it.name == "N").flat_map(|it| &it.values);
    names.chain([&node.comment]).any(|text| {
        let text = text.to_lowercase();
        words.iter().any(|word| text.trim_start_matches(['+', ' ']).starts_with(word))
    })
}

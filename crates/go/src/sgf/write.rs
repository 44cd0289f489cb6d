//! A game as an SGF file.

use std::collections::BTreeMap;

use super::PRIVATE;
use super::syntax::{escape, unescape, write_property};
use super::value::point_value;
use crate::tree::{Node, NodeId, Property, Tree};
use crate::{Color, Game, Point, Rule, Score, Settings};

impl Game {
    /// The whole record in UTF-8, with its variations, its comments, and any properties and
    /// further games of the file that it came from.
    pub fn to_sgf(&self) -> String {
        let mut game = self.clone();
        game.seek(0);
        game.seek(usize::MAX);
        let score = game.dead().map(|_| game.score());
        score.iter().for_each(|score| game.mark_territory(score));
        // The count is the result only if two passes ended the game.
        let counted = score.filter(|_| game.is_over() && game.node().ending.is_none());
        let mut out = String::from("(;");
        game.write_header(counted.as_ref(), &mut out);
        write_tree(&game.tree, &mut out);
        out + ")\n" + &self.other_games
    }

    /// Says which stones are dead in SGF's way: they stand in the opponent's territory.
    fn mark_territory(&mut self, score: &Score) {
        let is_marked = self.node().properties.iter().any(|p| p.name == "TB" || p.name == "TW");
        if is_marked {
            return;
        }
        for color in Color::ALL {
            let is_owned = |&point: &Point| match self.board().get(point) {
                Some(stone) => stone != color && score.dead().contains(&point),
                None => score.official().territory[point] == Some(color),
            };
            let mut values: Vec<_> =
                self.size().points().filter(is_owned).map(point_value).collect();
            values.resize(values.len().max(1), String::new());
            let name = format!("T{}", color.initial());
            self.node_mut().properties.push(Property { name, values });
        }
    }

    fn write_header(&mut self, counted: Option<&Score>, out: &mut String) {
        let (size, rule) = (self.size(), self.settings.rule);
        let root = &mut self.tree[Tree::ROOT].properties;
        let named_rule = root.extract_if(.., |p| p.name == "RU").flat_map(|p| p.values).last();
        let named_rule = named_rule.map(|name| unescape(&name));
        let named_rule =
            named_rule.filter(|name| Rule::nearest_to(name).unwrap_or_default() == rule);
        if !root.iter().any(|property| property.name == "AP") {
            let values = vec![format!("Banmen:{}", env!("CARGO_PKG_VERSION"))];
            root.insert(0, Property { name: "AP".into(), values });
        }
        let mut put = |name, text: String| {
            if !text.is_empty() {
                write_property(out, name, &[escape(&text.replace('\n', " "))]);
            }
        };
        put("GM", "1".into());
        put("FF", "4".into());
        put("CA", "UTF-8".into());
        let (width, height) = (size.width(), size.height());
        put("SZ", if width == height { width.to_string() } else { format!("{width}:{height}") });
        put("RU", named_rule.unwrap_or_else(|| rule.to_string()));
        put("KM", self.komi(rule).to_string());
        if self.handicap > 0 {
            put("HA", self.handicap.to_string());
        }
        put("PB", self.settings.player.black.clone());
        put("PW", self.settings.player.white.clone());
        let outcome = counted.map(Score::outcome).or_else(|| self.outcome());
        put("RE", outcome.map(|outcome| outcome.to_string()).unwrap_or_default());
        out.push('\n');
        let mut lines = self.private_lines(counted);
        lines.extend(prisoner_lines(&self.tree[Tree::ROOT]));
        write_property(out, PRIVATE, &lines.iter().map(|line| escape(line)).collect::<Vec<_>>());
    }

    /// What the standard properties leave unsaid.
    fn private_lines(&self, counted: Option<&Score>) -> Vec<String> {
        let (settings, usual) = (&self.settings, Settings::default());
        let other = settings.rule.other();
        let mut lines = vec![format!("komi_{} {}", other.word(), self.komi(other))];
        if let Some(score) = counted {
            let result =
                |rule: Rule| format!("counted {} {}", rule.word(), score.count(rule).outcome());
            lines.extend(Rule::ALL.map(result));
        }
        if settings.rows != usual.rows {
            lines.push(format!("rows {}", settings.rows.word()));
        }
        for color in Color::ALL {
            if settings.com[color] != usual.com[color] {
                lines.push(format!("com_{} {}", color.word(), settings.com[color]));
            }
            if settings.engine[color] != usual.engine[color] {
                lines.push(format!("engine_{} {}", color.word(), settings.engine[color]));
            }
        }
        lines.extend(settings.seed.map(|seed| format!("seed {seed}")));
        lines
    }
}

enum Next {
    Node(NodeId),
    Text(&'static str),
}

/// Writes the root's properties and everything after them, without recursion.
fn write_tree(tree: &Tree, out: &mut String) {
    let mut stack = vec![Next::Node(Tree::ROOT)];
    let mut line_start = out.len();
    while let Some(next) = stack.pop() {
        match next {
            Next::Text(text) => out.push_str(text),
            Next::Node(id) => {
                if id != Tree::ROOT {
                    if out.len() - line_start > 70 {
                        out.push('\n');
                        line_start = out.len();
                    }
                    out.push(';');
                    write_property(out, PRIVATE, &prisoner_lines(&tree[id]));
                }
                write_node(&tree[id], out);
                match tree[id].children[..] {
                    [only] => stack.push(Next::Node(only)),
                    ref children => {
                        stack.extend(children.iter().rev().flat_map(|&child| {
                            [Next::Text(")"), Next::Node(child), Next::Text("(")]
                        }))
                    }
                }
            }
        }
    }
}

fn prisoner_lines(node: &Node) -> Vec<String> {
    let line =
        |color: Color| Some(format!("captured_by_{} {}", color.word(), node.captures[color]?));
    Color::ALL.into_iter().filter_map(line).collect()
}

fn write_node(node: &Node, out: &mut String) {
    let edits: BTreeMap<Point, Option<Color>> = node.edits.iter().copied().collect();
    for (name, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        let points = edits.iter().filter(|&(_, &put)| put == stone);
        write_property(out, name, &points.map(|(&p, _)| point_value(p)).collect::<Vec<_>>());
    }
    if let Some((color, mv)) = node.played {
        write_property(out, color.initial(), &[mv.point().map(point_value).unwrap_or_default()]);
    }
    write_property(out, "PL", node.turn.map(Color::initial).as_slice());
    if let Some(comment) = node.comment.strip_suffix('\n') {
        write_property(out, "C", &[escape(comment)]);
    }
    for Property { name, values } in &node.properties {
        write_property(out, name, values);
    }
}

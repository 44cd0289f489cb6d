//! A game as an SGF file.

use std::collections::BTreeMap;

use super::PRIVATE;
use super::header::{Header, Spelling};
use super::syntax::{escape, write_property};
use super::value::{fox_komi, point_value};
use crate::clock::seconds;
use crate::tree::{Node, NodeId, Property, Tree};
use crate::{Color, Game, Outcome, Point, Rule, Score, Settings, TimeControl};

/// The properties that stand on a file's first line, in their order.
const FIRST_LINE: [&str; 10] = ["GM", "FF", "CA", "SZ", "RU", "KM", "HA", "PB", "PW", "RE"];

impl Game {
    /// The whole record in UTF-8, with its variations, its comments, and any properties and
    /// further games of the file that it came from.
    pub fn to_sgf(&self) -> String {
        let mut game = self.clone();
        game.dead().map(|_| game.score()).iter().for_each(|score| game.mark_territory(score));
        let mut game = game.to_write();
        game.seek(usize::MAX);
        let score = game.dead().map(|_| game.score());
        score.iter().for_each(|score| game.mark_territory(score));
        // The count is the result only if two passes ended the game.
        let counted = score.filter(|_| game.is_over() && game.node().ending.is_none());
        let (changes, lines) = game.header_changes(counted.as_ref());
        changes.into_iter().for_each(|(name, text)| set_property(&mut game.tree, name, &text));
        game.node_mut().ending = None;
        let mut out = self.file.as_ref().map(|file| file.earlier.clone()).unwrap_or_default();
        out += "(;";
        write_tree(&mut game.tree, lines, &mut out);
        out + ")\n" + self.file.as_ref().map_or("", |file| &file.later)
    }

    /// The same as [`to_sgf`](Self::to_sgf), between whatever its file had above and below the games.
    pub fn to_sgf_in_place(&self) -> String {
        let (above, below) = self.file.as_ref().map_or(("", ""), |it| (&it.above, &it.below));
        [above, &self.to_sgf(), below].concat()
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

    /// The properties that the record lacks or has wrong, and the private lines of its root.
    /// Rules and komi that were only assumed are left unsaid.
    fn header_changes(
        &self,
        counted: Option<&Score>,
    ) -> (Vec<(&'static str, String)>, Vec<String>) {
        let (size, rules, mut said) =
            (self.size(), self.settings.rule_set(), Header::of(&self.tree));
        let mut changes = vec![("GM", "1".to_owned()), ("FF", "4".into()), ("CA", "UTF-8".into())];
        let mut put =
            |name, is_due: bool, text: String| changes.extend(is_due.then_some((name, text)));
        let (width, height) = (size.width(), size.height());
        let sides = if width == height { width.to_string() } else { format!("{width}:{height}") };
        put("SZ", said.get("SZ").is_none() || said.size() != Ok(size), sides);
        put("AP", said.get("AP").is_none(), format!("Banmen:{}", env!("CARGO_PKG_VERSION")));
        put("RU", !self.assumes_rules() && said.rules() != Some(rules), rules.sgf_name());
        put("HA", said.handicap(size) != self.handicap, self.handicap.to_string());
        for (name, color) in [("PB", Color::Black), ("PW", Color::White)] {
            let player = &self.settings.player[color];
            put(name, said.player(color) != *player, player.replace('\n', " "));
        }
        if let Some(TimeControl { main_ms, overtime }) = self.settings.clock {
            put("TM", said.main_time() != Some(main_ms), seconds(main_ms));
            let text = overtime.sgf_value().unwrap_or_else(|| "none".to_owned());
            put("OT", said.overtime() != Some(overtime), text);
        }
        let outcome = counted.map(Score::outcome).or_else(|| self.outcome());
        if let Some(outcome) =
            outcome.filter(|it| said.ending().map(Outcome::from).as_ref() != Some(it))
        {
            put("RE", true, outcome.to_string());
        }

        let (komi, said_komi) = (self.komi(rules.counting()), said.komi(size));
        let has_komi = said_komi.is_some() || !self.assumes_komi();
        let other = rules.counting().other();
        let stated =
            self.settings.komi(other).or((!self.is_from_record()).then(|| self.komi(other)));
        let implied = Some(komi).filter(|_| has_komi && self.assumes_rules());
        let needs_other = stated != implied || fox_komi(komi).is_some();
        let reads_rightly = said_komi.is_some_and(|said| {
            let is_kept = said.spelling == Spelling::Plain
                || said.spelling == Spelling::Guessed && !needs_other;
            said.points == komi && is_kept
        });
        put("KM", has_komi && !reads_rightly, komi.to_string());

        let mut lines = vec![format!("format {}", banmen_sheet::FORMAT)];
        lines.extend(needs_other.then(|| format!("komi_{} {}", other.word(), self.komi(other))));
        let is_clock_off = self.settings.clock.is_none() && said.clock().is_some();
        lines.extend(is_clock_off.then(|| "clock none".to_owned()));
        lines.extend(self.private_lines(counted));
        (changes, lines)
    }

    /// What the standard properties leave unsaid.
    fn private_lines(&self, counted: Option<&Score>) -> Vec<String> {
        let (settings, usual) = (&self.settings, Settings::default());
        let mut lines = Vec::new();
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

/// Changes the first `name` on the main line, or else adds one to the root.
pub(crate) fn set_property(tree: &mut Tree, name: &str, text: &str) {
    let place = |id: NodeId| Some((id, tree[id].properties.iter().position(|it| it.name == name)?));
    let (found, property) =
        (tree.main_line(Tree::ROOT).find_map(place), Property::new(name, escape(text)));
    match found {
        Some((id, index)) => tree[id].properties[index] = property,
        None => tree[Tree::ROOT].properties.push(property),
    }
}

enum Next {
    Node(NodeId),
    Text(&'static str),
}

/// Writes the root's properties and everything after them, without recursion.
fn write_tree(tree: &mut Tree, root_lines: Vec<String>, out: &mut String) {
    for name in FIRST_LINE {
        for property in tree[Tree::ROOT].properties.extract_if(.., |it| it.name == name) {
            write_property(out, name, &property.values);
        }
    }
    write_private(&mut tree[Tree::ROOT], root_lines, out);
    out.push('\n');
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
                    write_private(&mut tree[id], Vec::new(), out);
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

/// Writes `lines`, the node's prisoners, a variation's result, and the lines of a later release.
fn write_private(node: &mut Node, mut lines: Vec<String>, out: &mut String) {
    let prisoners =
        |color: Color| Some(format!("captured_by_{} {}", color.word(), node.captures[color]?));
    lines.extend(Color::ALL.into_iter().filter_map(prisoners));
    let ending = node.ending.take().filter(|_| node.children.is_empty());
    lines.extend(ending.map(|ending| format!("result {}", Outcome::from(ending))));
    let unknown = node.properties.extract_if(.., |it| it.name == PRIVATE).flat_map(|it| it.values);
    let values: Vec<String> = lines.iter().map(|line| escape(line)).chain(unknown).collect();
    write_property(out, PRIVATE, &values);
}

fn write_node(node: &Node, out: &mut String) {
    write_position(node, out);
    for Property { name, values } in &node.properties {
        write_property(out, name, values);
    }
}

/// The properties by which `node` changes the stones and the turn.
pub(crate) fn write_position(node: &Node, out: &mut String) {
    let edits: BTreeMap<Point, Option<Color>> = node.edits.iter().copied().collect();
    for (name, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        let points = edits.iter().filter(|&(_, &put)| put == stone);
        write_property(out, name, &points.map(|(&p, _)| point_value(p)).collect::<Vec<_>>());
    }
    if let Some((color, mv)) = node.played {
        write_property(out, color.initial(), &[mv.point().map(point_value).unwrap_or_default()]);
    }
    write_property(out, "PL", node.turn.map(Color::initial).as_slice());
}

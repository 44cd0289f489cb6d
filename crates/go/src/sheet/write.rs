//! A game as a sheet.

use banmen_sheet::write::{fen, heading, line};

use super::diagram;
use super::write_notes::notes;
use crate::game::Step;
use crate::sgf::{PRIVATE, escape, write_position, write_property};
use crate::tree::{Ending, Node, NodeId, Property, Tree};
use crate::{Board, ByColor, Color, Game, Move, Rule};

/// Variations within variations are indented, up to this many levels.
const DEEPEST: usize = 8;

/// What is left to write of the tree.
enum Task {
    /// Whatever follows the present step.
    GoOn,
    /// This step, in place of the present one.
    Variation(NodeId),
    /// The end of a variation of this step.
    End(NodeId),
}

impl Game {
    /// The settings, the starting board, the whole tree with its notes, and the board as it
    /// stands. It holds all that an SGF file of this game would.
    pub fn to_sheet(&self) -> String {
        let mut replay = self.to_write();
        replay.drop_what_the_settings_say();
        let mut text = heading("go") + &replay.start() + &replay.tree_lines();
        if replay.here() != self.here() {
            replay.go_to(self.step());
            text += &line("goto", replay.address_of(self.step()));
        }
        text
    }

    /// The same, as the start of a log: the lines that are added to it leave a file's moves and
    /// result in place, as they do in this game.
    pub fn to_log(&self) -> String {
        self.to_sheet() + if self.tree.keeps_any() { "keep_moves\n" } else { "" }
    }

    /// The settings and the board as it stands, without the moves that led to it.
    pub fn to_position_sheet(&self) -> String {
        let turn = line("turn", self.turn().word());
        let time = |color| Some(self.time_left_line(color, self.noted_time(color)?));
        let times: String = Color::ALL.into_iter().filter_map(time).collect();
        heading("go") + &self.terms() + &self.diagram() + &turn + &times + &self.dead_line()
    }

    /// The board on one line, such as `fen 3/1x1/3 w`, with its line end.
    pub fn to_fen(&self) -> String {
        let turn = if self.turn() == Color::White { " w" } else { "" };
        format!("fen {}{turn}\n", fen(&self.board().rows()))
    }

    /// The `board` line and the rows under it.
    pub fn diagram(&self) -> String {
        diagram::draw(self.board(), self.settings.rows)
    }

    /// The line that plays a move, such as `play black D4`, with its line end.
    pub fn move_line(&self, color: Color, mv: Move) -> String {
        match mv {
            Move::Play(point) => {
                format!("play {} {}\n", color.word(), self.coordinates().name(point))
            }
            Move::Pass => line("pass", color.word()),
        }
    }

    /// The line that marks the dead stones, with its line end; nothing if none were ever marked.
    pub fn dead_line(&self) -> String {
        match self.dead() {
            None => String::new(),
            Some([]) => line("dead", "none"),
            Some(stones) => line("dead", self.coordinates().names(stones)),
        }
    }

    /// The settings of the present position. A record's assumed rules and komi are left unsaid.
    fn terms(&self) -> String {
        let (settings, size, board) = (&self.settings, self.size(), self.board());
        let mut text = match size.width() == size.height() {
            true => line("board_size", size.width()),
            false => line("board_size", size),
        };
        if self.is_from_record() {
            text += &line("record", true);
        }
        if !self.assumes_rules() {
            text += &line("rule", settings.rule_set().word());
        }
        for rule in Rule::ALL
            .into_iter()
            .filter(|&it| !self.is_from_record() || settings.komi(it).is_some())
        {
            text += &line(&format!("komi_{}", rule.word()), self.komi(rule));
        }
        if self.handicap > 0 {
            text += &line("handicap", self.handicap);
        }
        let belies_handicap = self.handicap >= 2
            && board.count(Color::White) == 0
            && board.count(Color::Black) != usize::from(self.handicap);
        for color in Color::ALL {
            let named = |name| format!("{name}_{}", color.word());
            text += &line(&named("com"), settings.com[color]);
            if settings.engine[color] != "builtin" {
                text += &line(&named("engine"), &settings.engine[color]);
            }
            if !settings.player[color].is_empty() {
                text += &line(&named("player"), &settings.player[color]);
            }
            if self.captures() != ByColor::default() || belies_handicap {
                text += &line(&named("captured_by"), self.captures()[color]);
            }
        }
        if let Some(clock) = settings.clock {
            text += &line("clock", clock);
        }
        if let Some(seed) = settings.seed {
            text += &line("seed", seed);
        }
        text
    }

    /// The lines of the root, at which it stands. What no opening line can say follows as SGF.
    fn start(&self) -> String {
        let (root, mut drawn) = (self.node(), self.clone());
        let mut rest = Node { played: root.played, ..Node::default() };
        drawn.rewrite(|node| node.played = None);
        let is_drawable = root.edits.iter().all(|edit| edit.1.is_some())
            && drawn.board().smothered_stone().is_none();
        if !is_drawable || root.played.is_some() {
            drawn.rewrite(|node| {
                (rest.edits, rest.turn) = (std::mem::take(&mut node.edits), node.turn.take())
            });
        }
        let says_turn = drawn.node().turn.is_some() || !self.is_from_record();
        let turn = if says_turn { line("turn", drawn.turn().word()) } else { String::new() };
        drawn.terms() + &drawn.diagram() + &turn + &as_sgf(&rest) + &self.notes()
    }

    /// Every step after the root. It ends at the end of the main line, and draws that board.
    fn tree_lines(&mut self) -> String {
        let (mut text, mut tasks, mut nesting) = (String::new(), vec![Task::GoOn], 0);
        while let Some(task) = tasks.pop() {
            let indent = |nesting: usize| "  ".repeat(nesting.min(DEEPEST));
            let lines = match (task, &self.node().children.clone()[..]) {
                (Task::GoOn, [])
                    if nesting == 0
                        && self.depth() > 0
                        && self.board().smothered_stone().is_none() =>
                {
                    self.diagram() + &self.closing()
                }
                (Task::GoOn, []) => self.closing(),
                (Task::GoOn, &[first, ref others @ ..]) => {
                    tasks.push(Task::GoOn);
                    tasks.extend(
                        others
                            .iter()
                            .rev()
                            .flat_map(|&it| [Task::End(first), Task::GoOn, Task::Variation(it)]),
                    );
                    self.enter_and_tell(first)
                }
                (Task::Variation(step), _) => {
                    text += &format!("{}variation\n", indent(nesting));
                    nesting += 1;
                    self.back();
                    self.enter_and_tell(step)
                }
                (Task::End(replaced), _) => {
                    nesting -= 1;
                    self.go_to(Step(replaced));
                    "end\n".to_owned()
                }
            };
            text.extend(lines.lines().map(|line| format!("{}{line}\n", indent(nesting))));
        }
        text
    }

    /// Goes on to `step`, and returns the lines that do the same.
    fn enter_and_tell(&mut self, step: NodeId) -> String {
        let (parent, node) = (self.node(), &self.tree[step]);
        let mut earlier =
            parent.children.iter().take_while(|&&it| it != step).map(|&it| &self.tree[it]);
        let text = match node.played {
            Some((color, mv))
                if node.is_only_a_move() && !earlier.any(|it| it.played == node.played) =>
            {
                let play = self.move_line(color, mv);
                if self.check(color, mv).is_ok() { play } else { play.replacen("play", "force", 1) }
            }
            _ => match self.edit_lines(node) {
                Some(lines)
                    if !lines.is_empty()
                        && parent.played.is_some()
                        && parent.children[0] == step =>
                {
                    lines
                }
                lines => "step\n".to_owned() + &lines.unwrap_or_else(|| as_sgf(node)),
            },
        };
        self.enter(step);
        text + &self.notes()
    }

    /// The lines that make the changes of `node`, if it has no move and each of them is a change.
    fn edit_lines(&self, node: &Node) -> Option<String> {
        let mut board: Board = self.board().clone();
        node.edits.iter().for_each(|&(point, stone)| board.set(point, stone));
        let is_same = |color| node.captures[color] == Some(self.captures()[color]);
        let is_plain = node.played.is_none()
            && self.board().changes_to(&board).len() == node.edits.len()
            && (node.edits.is_empty() || board.smothered_stone().is_none())
            && node.turn != Some(self.turn())
            && !Color::ALL.into_iter().any(is_same);
        let stones = (!node.edits.is_empty()).then(|| diagram::draw(&board, self.settings.rows));
        let turn = node.turn.map(|turn| line("turn", turn.word()));
        let captures = Color::ALL
            .map(|it| node.captures[it].map(|n| line(&format!("captured_by_{}", it.word()), n)));
        is_plain.then(|| [stones, turn].into_iter().chain(captures).flatten().collect())
    }

    /// The dead stones come first, because marking them drops a file's own marks of territory.
    fn notes(&self) -> String {
        let has_territory =
            self.node().properties.iter().any(|it| it.name == "TB" || it.name == "TW");
        let dead = if has_territory { self.dead_line() } else { String::new() };
        dead + &notes(self.node(), self.depth() == 0, self.coordinates())
    }

    /// Takes out of the root the properties that writing SGF would make again, just as they are.
    fn drop_what_the_settings_say(&mut self) {
        let (settings, last) = (&self.settings, self.tree.main_line(Tree::ROOT).last());
        let result = last.and_then(|id| self.tree[id].ending.clone()).map(crate::Outcome::from);
        let said = [
            ("GM", "1".to_owned()),
            (
                "SZ",
                if self.size().width() == self.size().height() {
                    self.size().width().to_string()
                } else {
                    String::new()
                },
            ),
            (
                "RU",
                if self.assumes_rules() { String::new() } else { settings.rule_set().sgf_name() },
            ),
            ("KM", settings.komi(settings.rule).map(|it| it.to_string()).unwrap_or_default()),
            ("HA", if self.handicap > 0 { self.handicap.to_string() } else { String::new() }),
            ("PB", escape(&settings.player.black)),
            ("PW", escape(&settings.player.white)),
            ("RE", result.map(|it| escape(&it.to_string())).unwrap_or_default()),
        ];
        let is_said = |Property { name, values }: &Property| {
            ["FF", "CA"].contains(&name.as_str())
                || said.iter().any(|(its, value)| {
                    its == name && !value.is_empty() && *values == [value.clone()]
                })
        };
        self.node_mut().properties.retain(|property| !is_said(property));
    }

    fn closing(&self) -> String {
        self.dead_line()
            + &match self.ending() {
                Some(Ending::Resigned(loser)) => line("resign", loser.word()),
                Some(Ending::Recorded(text)) => line("result", text),
                None => String::new(),
            }
    }
}

/// The `sgf` line that makes the changes of `node`, if it has any.
fn as_sgf(node: &Node) -> String {
    let mut text = String::new();
    write_position(node, &mut text);
    let prisoners =
        |color: Color| Some(format!("captured_by_{} {}", color.word(), node.captures[color]?));
    write_property(
        &mut text,
        PRIVATE,
        &Vec::from_iter(Color::ALL.into_iter().filter_map(prisoners)),
    );
    if text.is_empty() { text } else { line("sgf", text) }
}

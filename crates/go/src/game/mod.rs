//! A game: its settings, its record, and the position that is being looked at.

mod edit;
mod event;
mod navigate;
mod notes;
mod outline;
mod study;
mod time;

use std::sync::Arc;

use banmen_sheet::limits;

pub use event::Event;
pub(crate) use notes::DETAILS;
pub use notes::{Mark, Markup};
pub use outline::Twig;
pub use study::{Address, Step};
pub(crate) use time::time_properties;

use crate::position::Position;
use crate::sgf::SourceFile;
use crate::tree::{Ending, Node, NodeId, Tree};
use crate::{
    Board, ByColor, Color, Coordinates, Illegal, Move, Outcome, Rule, RuleSet, Score, Settings,
    Size,
};

/// A game of Go with all its variations, standing at one of its positions.
///
/// What came from a file stays as it is, and moves that leave it are a variation. Among the rest,
/// playing or editing puts the line that leads here first.
#[derive(Clone, Debug)]
pub struct Game {
    /// The rule set, komi, players and so on.
    pub settings: Settings,
    pub(crate) handicap: u16,
    pub(crate) tree: Tree,
    /// What is needed to write back the SGF file that it came from.
    pub(crate) file: Option<Arc<SourceFile>>,
    /// Whether play came to this node, so that a file's result here does not hold.
    is_played_on: bool,
    /// The nodes from the root to the present one.
    pub(crate) path: Vec<NodeId>,
    /// How much of `path` has been put as near to the main line as it may be.
    on_main_line: usize,
    pub(crate) position: Position,
    /// For each `variation` line that has not had its `end`, the step that it stands in place of.
    pub(crate) open_variations: Vec<NodeId>,
    /// Whether a `study` line has said that it is being studied, and not played.
    pub(crate) is_study: bool,
    /// Whether a `keep_moves` line has said that it is being played on, whatever its tree holds.
    pub(crate) is_in_play: bool,
    /// What has happened, while someone listens.
    events: Option<Vec<Event>>,
}

impl Game {
    /// An empty board with Black to play, under the default settings.
    pub fn new(size: Size) -> Game {
        Game::at_root(size, Settings::default(), 0, Tree::new(Node::default()))
    }

    /// A game that starts from `board`, of which `handicap` black stones are a handicap.
    /// With a handicap of two or more White plays first.
    pub fn from_board(board: &Board, handicap: u16) -> Result<Game, Illegal> {
        if let Some(stone) = board.smothered_stone() {
            return Err(Illegal::NoLiberty(stone));
        }
        Ok(Game::starting_from(board, handicap))
    }

    pub(crate) fn starting_from(board: &Board, handicap: u16) -> Game {
        let root = Node { edits: Board::new(board.size()).changes_to(board), ..Node::default() };
        Game::at_root(board.size(), Settings::default(), handicap, Tree::new(root))
    }

    pub(crate) fn at_root(size: Size, settings: Settings, handicap: u16, tree: Tree) -> Game {
        let mut position = Position::new(size);
        position.state.turn = if handicap < 2 { Color::Black } else { Color::White };
        position.advance(&tree[Tree::ROOT]);
        let (path, file, is_played_on) = (vec![Tree::ROOT], None, false);
        Game {
            settings,
            handicap,
            tree,
            file,
            is_played_on,
            path,
            on_main_line: 1,
            position,
            open_variations: Vec::new(),
            is_study: false,
            is_in_play: false,
            events: None,
        }
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.board().size()
    }

    /// The names that this game gives its points.
    pub fn coordinates(&self) -> Coordinates {
        Coordinates { size: self.size(), rows: self.settings.rows }
    }

    /// Who plays next.
    pub fn turn(&self) -> Color {
        self.position.state.turn
    }

    /// How many handicap stones Black was given.
    pub fn handicap(&self) -> u16 {
        self.handicap
    }

    /// The komi for one way of counting: as stated, or else the usual one.
    pub fn komi(&self, rule: Rule) -> f64 {
        self.settings.komi(rule).unwrap_or_else(|| rule.usual_komi(self.handicap))
    }

    /// Whether it came from another program's file, perhaps by way of a sheet.
    pub fn is_from_record(&self) -> bool {
        self.file.is_some() || self.settings.is_record
    }

    /// Whether the game is from a record that names no rules, and none have been chosen since.
    pub fn assumes_rules(&self) -> bool {
        let Settings { rule, named_rules, .. } = self.settings;
        self.is_from_record() && named_rules.is_none() && rule == Rule::default()
    }

    /// The same for the komi of the official count.
    pub fn assumes_komi(&self) -> bool {
        self.is_from_record() && self.settings.komi(self.settings.rule).is_none()
    }

    /// What White is given for the handicap stones in one way of counting.
    pub fn compensation(&self, rule: Rule) -> u16 {
        let own = Some(self.settings.rule_set()).filter(|rules| rules.counting() == rule);
        own.unwrap_or(RuleSet::from(rule)).compensation(self.handicap)
    }

    /// How many stones each player has captured.
    pub fn captures(&self) -> ByColor<u32> {
        self.position.state.captures
    }

    /// How many moves led here, passes included.
    pub fn move_count(&self) -> usize {
        self.position.state.moves
    }

    /// The move that led here, unless the board has been edited since.
    pub fn last_move(&self) -> Option<(Color, Move)> {
        self.position.state.last_move
    }

    /// The board as it was first set up or last edited, and the moves since then.
    /// This is what an engine must be told.
    pub fn history(&self) -> (Board, Vec<(Color, Move)>) {
        let edited = self.path.iter().rposition(|&id| !self.tree[id].edits.is_empty()).unwrap_or(0);
        let mut position = Position::new(self.size());
        self.path[..edited].iter().for_each(|&id| position.advance(&self.tree[id]));
        let mut board = position.board;
        for &(point, stone) in &self.tree[self.path[edited]].edits {
            board.set(point, stone);
        }
        (board, self.path[edited..].iter().filter_map(|&id| self.tree[id].played).collect())
    }

    /// Whether `color` may play `mv` now. It need not be that player's turn.
    pub fn check(&self, color: Color, mv: Move) -> Result<(), Illegal> {
        if let Some(&Ending::Resigned(loser)) = self.ending() {
            return Err(Illegal::Resigned(loser));
        }
        self.check_length()?;
        let rules = self.settings.rule_set();
        mv.point().map_or(Ok(()), |point| self.position.check(rules, color, point))
    }

    /// Plays `mv` for the player whose turn it is.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.play_as(self.turn(), mv)
    }

    /// Plays `mv` for `color`, in turn or not.
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<(), Illegal> {
        self.check(color, mv)?;
        self.force(color, mv)
    }

    /// Carries out a move as a record must, even if it is a ko, a suicide or on a stone.
    pub fn force(&mut self, color: Color, mv: Move) -> Result<(), Illegal> {
        self.check_length()?;
        if let Some(point) = mv.point().filter(|&point| !self.size().contains(point)) {
            return Err(Illegal::OffBoard(point));
        }
        let played = Some((color, mv));
        let same = |&id: &NodeId| self.tree[id].played == played && self.tree[id].is_only_a_move();
        match self.node().children.iter().copied().find(same) {
            Some(known) => self.enter(known),
            None => self.extend(Node { played, ..Node::default() }),
        }
        self.is_played_on = true;
        self.make_main_line();
        self.report(Event::Played(color, mv));
        Ok(())
    }

    /// Ends the game as a loss for `color`.
    pub fn resign(&mut self, color: Color) {
        self.end_with(Ending::Resigned(color));
        self.report(Event::Resigned(color));
    }

    /// Takes back a resignation, or else the latest move or edit, and says whether there was one.
    /// A step that came from no file, and that nothing follows, leaves the record.
    pub fn undo(&mut self) -> bool {
        if let Some(Ending::Resigned(_)) = self.ending() {
            self.clear_ending();
            let node = self.node();
            if self.depth() > 0 && !node.is_kept && !node.changes_position() {
                self.take_back();
            }
        } else {
            let changes = |&id: &NodeId| self.tree[id].changes_position();
            let Some(latest) = self.path[1..].iter().rposition(changes) else { return false };
            while self.depth() > latest {
                self.take_back();
            }
        }
        self.is_played_on = true;
        self.report(Event::Undone);
        true
    }

    /// From now on treats the record as a file's: `undo` only steps back over its moves, and its
    /// main line and result stay. A game that was read from SGF is so already.
    pub fn keep_record(&mut self) {
        self.is_played_on &= self.ending().is_none();
        self.tree.keep();
        // With no move to repeat, play after the result cannot be made a variation.
        if self.is_blank() {
            self.pin_result();
        }
    }

    /// A copy at its start, in which what was played after a file's result is a variation.
    pub(crate) fn to_write(&self) -> Game {
        let mut game = Game { is_played_on: false, ..self.clone() };
        game.seek(0);
        game.tree.branch_at_results();
        game
    }

    /// Whether both players have passed, one has resigned, or the record states a result.
    pub fn is_over(&self) -> bool {
        self.position.state.passes >= 2 || self.ending().is_some()
    }

    /// How the game ended. After two passes there is no outcome until the dead stones are set.
    pub fn outcome(&self) -> Option<Outcome> {
        let counted = || (self.is_over() && self.dead().is_some()).then(|| self.score().outcome());
        self.ending().cloned().map(Outcome::from).or_else(counted)
    }

    /// Both counts of the board as it stands, less the stones that are marked dead.
    pub fn score(&self) -> Score {
        Score::new(self, self.dead().unwrap_or_default())
    }

    /// How the game ends at this node, if it does.
    pub(crate) fn ending(&self) -> Option<&Ending> {
        let node = self.node();
        node.ending.as_ref().filter(|_| !(node.keeps_ending && self.is_played_on))
    }

    /// Only a `result` line, given where a file's own result holds, replaces that one.
    pub(crate) fn end_with(&mut self, ending: Ending) {
        let corrects = matches!(ending, Ending::Recorded(_)) && self.ending().is_some();
        if !self.node().children.is_empty() || self.node().keeps_ending && !corrects {
            self.extend(Node::default());
        }
        self.node_mut().ending = Some(ending);
        self.make_main_line();
    }

    fn clear_ending(&mut self) {
        if !self.node().keeps_ending {
            self.node_mut().ending = None;
        }
    }

    fn take_back(&mut self) {
        let left = self.here();
        self.back();
        if self.tree[left].children.is_empty() && !self.tree[left].is_kept {
            self.tree.remove(self.here(), left);
        }
    }

    /// Whether the record holds nothing but its start.
    pub(crate) fn is_blank(&self) -> bool {
        self.tree[Tree::ROOT].children.is_empty()
    }

    pub(crate) fn node(&self) -> &Node {
        &self.tree[self.here()]
    }

    /// The present node, for changes that leave the position alone.
    pub(crate) fn node_mut(&mut self) -> &mut Node {
        let here = self.here();
        &mut self.tree[here]
    }

    pub(crate) fn here(&self) -> NodeId {
        self.path[self.depth()]
    }

    pub(crate) fn check_length(&self) -> Result<(), Illegal> {
        if self.depth() < limits::GO_STEPS { Ok(()) } else { Err(Illegal::TooLong) }
    }

    pub(crate) fn enter(&mut self, child: NodeId) {
        self.is_played_on = false;
        self.path.push(child);
        self.position.advance(&self.tree[child]);
    }

    /// Adds `node` after the present one and goes there. A game that goes on has not ended.
    fn extend(&mut self, node: Node) {
        self.clear_ending();
        let child = self.tree.add(self.here(), node);
        self.enter(child);
    }

    fn make_main_line(&mut self) {
        if !self.open_variations.is_empty() {
            return;
        }
        for pair in self.path[self.on_main_line - 1..].windows(2) {
            self.tree.promote(pair[0], pair[1]);
        }
        self.on_main_line = self.path.len();
    }
}

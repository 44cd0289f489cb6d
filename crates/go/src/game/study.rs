//! Finding one's way in the tree, and changing its shape.

use std::fmt;
use std::str::FromStr;

use banmen_sheet::text::fold;

use crate::tree::{Node, NodeId, Tree};
use crate::{Color, Game, Move, Outcome};

/// One step of one game's tree. It means nothing in another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step(pub(crate) NodeId);

/// Where a step is, as a sheet's `goto` line has it: `57 40/2` is 57 steps in, taking the second
/// continuation as the 40th and the first everywhere else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    depth: usize,
    /// Each depth at which it leaves the first continuation, and the index that it takes.
    turns: Vec<(usize, usize)>,
}

impl Address {
    /// The depth at which it leaves the main line, if it does.
    pub fn first_turn(&self) -> Option<usize> {
        self.turns.first().map(|turn| turn.0)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.depth)?;
        self.turns.iter().try_for_each(|(depth, index)| write!(f, " {depth}/{}", index + 1))
    }
}

impl FromStr for Address {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = fold(text);
        let turn = |word: &str| {
            let (depth, way) = word.split_once('/')?;
            Some((depth.parse().ok()?, way.parse::<usize>().ok()?.checked_sub(1)?))
        };
        let mut words = text.split_whitespace();
        let depth = words.next().and_then(|it| it.parse().ok()).ok_or(())?;
        let mut turns: Vec<_> = words.map(turn).collect::<Option<_>>().ok_or(())?;
        turns.sort_unstable();
        Ok(Self { depth, turns })
    }
}

impl Game {
    /// The present step.
    pub fn step(&self) -> Step {
        Step(self.here())
    }

    /// Whether `step` is, or once was, one of this game's.
    pub fn has_had(&self, step: Step) -> bool {
        self.tree.has(step.0)
    }

    /// Whether `step` is in the tree.
    pub fn has_step(&self, step: Step) -> bool {
        self.path_to(step).is_some()
    }

    /// The steps from the start to here and on along the first continuations, with their moves.
    pub fn line(&self) -> Vec<(Step, Option<(Color, Move)>)> {
        let ids = self.path.iter().copied().chain(self.tree.main_line(self.here()).skip(1));
        ids.map(|id| (Step(id), self.tree[id].played)).collect()
    }

    /// How many steps the whole tree has, besides its start.
    pub fn step_count(&self) -> usize {
        self.tree.walk(Tree::ROOT).count() - 1
    }

    /// The same position, with only the moves and edits that lead to it. It is cheap to make,
    /// however large the tree.
    pub fn line_only(&self) -> Game {
        self.line_to(self.step())
    }

    /// The same, for the position at `step`.
    pub fn line_to(&self, step: Step) -> Game {
        let bare = |id: NodeId| {
            let Node { ref edits, played, turn, captures, .. } = self.tree[id];
            let times = self.tree[id].properties.iter().filter(|it| it.is_time_left());
            let properties = times.cloned().collect();
            Node { edits: edits.clone(), played, turn, captures, properties, ..Node::default() }
        };
        let (settings, tree) = (self.settings.clone(), Tree::new(bare(Tree::ROOT)));
        let mut game = Game::at_root(self.size(), settings, self.handicap, tree);
        self.path_to(step).unwrap_or_default().into_iter().for_each(|id| game.extend(bare(id)));
        game
    }

    /// Where `step` is.
    pub fn address_of(&self, step: Step) -> Address {
        let path = self.path_to(step).unwrap_or_default();
        let index =
            |id: &NodeId| self.tree[self.tree[*id].parent].children.iter().position(|it| it == id);
        let turns = (1..).zip(path.iter().filter_map(index)).filter(|&(_, index)| index > 0);
        Address { depth: path.len(), turns: turns.collect() }
    }

    /// The step at `address`, if there is one.
    pub fn step_at(&self, address: &Address) -> Option<Step> {
        let next = |id: NodeId, depth| {
            let turn = address.turns.binary_search_by_key(&depth, |turn| turn.0);
            self.tree[id].children.get(turn.map_or(0, |at| address.turns[at].1)).copied()
        };
        (1..=address.depth).try_fold(Tree::ROOT, next).map(Step)
    }

    /// Goes to `step`, and says whether it is in the tree.
    pub fn go_to(&mut self, step: Step) -> bool {
        let Some(path) = self.path_to(step) else { return false };
        let shared = path.iter().zip(&self.path[1..]).take_while(|(a, b)| a == b).count();
        self.seek(shared);
        path[shared..].iter().for_each(|&id| self.enter(id));
        true
    }

    /// The next step after this one, going round the whole tree, that plays on the point `wanted`
    /// or has those words in its comment.
    pub fn find(&self, wanted: &str) -> Option<Step> {
        let (point, words) = (self.coordinates().point(wanted).ok(), wanted.to_lowercase());
        let is_it = |&id: &NodeId| match point {
            Some(point) => self.tree[id].played.is_some_and(|(_, mv)| mv == Move::Play(point)),
            None => self.tree[id].comment.to_lowercase().contains(&words),
        };
        let later = self.tree.walk(Tree::ROOT).skip_while(|&id| id != self.here()).skip(1);
        later.chain(self.tree.walk(Tree::ROOT)).find(is_it).map(Step)
    }

    /// Whether it is for looking at rather than playing on: a record of moves, a tree with
    /// variations or comments, or a sheet that says `study`.
    pub fn is_for_study(&self) -> bool {
        let has_notes =
            || self.tree.main_line(Tree::ROOT).skip(1).any(|id| !self.tree[id].comment.is_empty());
        let has_moves = || self.tree.main_line(Tree::ROOT).any(|id| self.tree[id].played.is_some());
        let is_record = || self.is_from_record() && has_moves();
        self.is_study || !self.is_in_play && (is_record() || self.has_variations() || has_notes())
    }

    /// Whether a `study` line has said that it is being studied.
    pub fn is_being_studied(&self) -> bool {
        self.is_study
    }

    /// What each game of the SGF file that it came from is called, in a line that is safe to show.
    pub fn titles(&self) -> &[String] {
        self.file.as_ref().map_or(&[], |file| &file.titles)
    }

    /// From now on it is saved where `other` would be: among the other games of that one's file.
    pub fn take_place_of(&mut self, other: &Game) {
        self.file.clone_from(&other.file);
    }

    /// Does what a `study` line does, or takes it back. A study's tree gets the shape that its sheet
    /// has, so that an address means the same in both.
    pub fn set_studied(&mut self, is_studied: bool) {
        self.is_study = is_studied;
        if is_studied {
            self.keep_record();
        }
        if is_studied && self.tree.goes_on_after_a_result() {
            let here = self.step();
            self.seek(0);
            self.tree.branch_at_results();
            self.keep_record();
            self.go_to(here);
        }
    }

    /// Makes the line that leads here the main one, whatever came from a file.
    pub(crate) fn promote(&mut self) {
        self.pin_result();
        for pair in self.path.windows(2) {
            if let Some(place @ 1..) =
                self.tree[pair[0]].children.iter().position(|&it| it == pair[1])
            {
                self.tree[pair[0]].children[..=place].rotate_right(1);
            }
            self.tree[pair[1]].is_kept = true;
        }
    }

    /// Cuts off the present step and all that follows it, and says whether that is not the start.
    pub(crate) fn delete(&mut self) -> bool {
        self.pin_result();
        let cut = self.here();
        let has_stepped_back = self.back();
        self.node_mut().children.retain(|&child| child != cut);
        has_stepped_back
    }

    /// A record's result is one of its details, whatever becomes of the moves that led to it.
    pub(super) fn pin_result(&mut self) {
        let last = self.tree.main_line(Tree::ROOT).last().map(|id| &self.tree[id]);
        let ending = last.filter(|it| it.keeps_ending).and_then(|it| it.ending.clone());
        if let Some(ending) = ending.filter(|_| self.recorded_result().is_none()) {
            self.set_detail("RE", &Outcome::from(ending).to_string());
        }
    }

    /// Adds a step that has nothing in it yet, and goes there.
    pub(crate) fn add_step(&mut self) {
        self.extend(Node::default());
    }

    /// The nodes after the root that lead to `step`, unless it has been cut off.
    fn path_to(&self, step: Step) -> Option<Vec<NodeId>> {
        let (mut path, mut id) = (Vec::new(), Some(step.0).filter(|&id| self.tree.has(id))?);
        while id != Tree::ROOT {
            path.push(id);
            id = Some(self.tree[id].parent).filter(|&it| self.tree[it].children.contains(&id))?;
        }
        path.reverse();
        Some(path)
    }
}

//! From a finished search to a move: the favourite, unless it is time to pass.

use banmen_go::{Color, Game, Move, Rule};

use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::ending::Ending;
use crate::playout::policy::exp;
use crate::search::{Findings, Limits, Node, Search};
use crate::{Engine, komi};

/// A neutral point is filled in place of a useless favourite if its value is at most this much less.
const TOLERANCE: f32 = 0.1;
/// The same for a move in a fight that is still open, in place of a pass.
const PERSISTENCE: f32 = 0.03;

/// A position that has been searched.
pub(crate) struct Turn<'a> {
    pub engine: &'a Engine,
    pub game: &'a Game,
    pub color: Color,
    pub board: &'a Board,
    pub root: &'a Node,
    /// For a second, short search.
    pub limits: Limits<'a>,
}

impl Turn<'_> {
    pub(crate) fn choose(&self, findings: &Findings, dice: &mut Dice) -> Vertex {
        let Some(favourite) = self.root.favourite() else { return Vertex::NONE };
        let ownership = findings.ownership();
        let best_stone = self.most_visited(|vertex| vertex != Vertex::NONE).unwrap_or(favourite);
        let is_bare = 4 * self.board.empties().len() > 3 * self.game.size().area();
        let is_offered = self.game.last_move() == Some((!self.color, Move::Pass));
        if is_bare && !is_offered || !Ending::is_near(self.board, &ownership) {
            let best = if is_bare { best_stone } else { self.fight_on(favourite, |_| true) };
            return self.whim(dice).unwrap_or(best).vertex;
        }
        let ending = Ending::new(self.game, &ownership);
        let must_capture = !self.game.settings.rule_set().removes_dead_stones();
        if (self.engine.cleans_up || must_capture) && ending.has_dead(!self.color) {
            return best_stone.vertex;
        }
        // In a count of area it costs nothing to go on until the dead stones are beyond dispute.
        if self.game.settings.rule == Rule::Chinese && ending.has_doubtful_dead(!self.color) {
            return self.fight_on(favourite, |_| true).vertex;
        }
        let open = ending.open_points(self.board);
        let best_open = self.most_visited(|vertex| open.contains(&vertex));
        let can_accept = is_offered && ending.is_closed(&open) && ending.is_won_by(self.color);
        let is_idle = ending.is_settled(favourite.vertex);
        if best_open.is_some() && !can_accept && !is_idle {
            return favourite.vertex;
        }
        // The favourite may be a defence, or only a way to pass the time. To tell which, see what
        // the opponent could do with a free move.
        let threats = self.after_a_pass(dice).ownership();
        let then = Ending::new(self.game, &threats);
        let is_quiet = ending.holds_for(self.color, &threats)
            && (is_idle || ending.holds_for(!self.color, &threats));
        match best_open {
            _ if can_accept && then.is_won_by(self.color) && (is_quiet || best_open.is_none()) => {
                Vertex::NONE
            }
            None if is_quiet => Vertex::NONE,
            Some(open) if is_quiet && is_idle && open.value() > favourite.value() - TOLERANCE => {
                open.vertex
            }
            _ => self.fight_on(favourite, |vertex| !then.is_settled(vertex)).vertex,
        }
    }

    /// The favourite. But a player who is far ahead or behind sees little in any move, so a pass
    /// gives way to a stone that `fits` and is about as good.
    fn fight_on<'n>(&'n self, favourite: &'n Node, fits: impl Fn(Vertex) -> bool) -> &'n Node {
        if favourite.vertex != Vertex::NONE {
            return favourite;
        }
        let stone = self.most_visited(|vertex| vertex != Vertex::NONE && fits(vertex));
        let is_as_good =
            |stone: &&Node| stone.visits() > 0 && stone.value() > favourite.value() - PERSISTENCE;
        stone.filter(is_as_good).unwrap_or(favourite)
    }

    fn most_visited(&self, fits: impl Fn(Vertex) -> bool) -> Option<&Node> {
        let children = self.root.children().iter().filter(|child| fits(child.vertex));
        children.rev().max_by_key(|child| child.visits())
    }

    fn after_a_pass(&self, dice: &mut Dice) -> Findings {
        let mut board = self.board.clone();
        board.play(Vertex::NONE);
        let komi = komi::in_area(self.game, !self.color);
        let limits = Limits { is_thrifty: false, ..self.limits };
        let search = Search::new(&board, komi, &self.engine.knowledge, limits);
        search.run(&mut Node::default(), |_| true, 1, dice)
    }

    /// At a low level, now and then: a move that merely looks natural.
    fn whim(&self, dice: &mut Dice) -> Option<&Node> {
        let (level, children) = (self.engine.level, self.root.children());
        let appeal = |child: &Node| match child.vertex {
            Vertex::NONE => 0.0,
            _ => exp(level.taste() * child.log_prior),
        };
        (dice.fraction() < level.whimsy())
            .then(|| &children[dice.weighted(&children.iter().map(appeal).collect::<Vec<_>>())])
    }
}

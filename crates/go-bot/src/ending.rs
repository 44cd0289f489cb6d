//! Whether a game is over, judged by comparing the count with the playouts.

use banmen_go::{Color, Game, Point, Rule, Score};

use crate::board::{Board, Side, Vertex};
use crate::dead::doomed;
use crate::playout::look::Look;
use crate::prior::features::Ownership;
use crate::shape::CLASSES_OF;
use crate::tactics::SelfAtari;

/// A point is safely a player's if it is theirs by this much, where 1 is in every playout.
const SAFE: f32 = 0.45;
/// A stone that is lost by this much would be called dead by any judge.
const PLAIN: f32 = 0.85;

/// The count that two passes would bring, and how far the playouts agree with it.
pub(crate) struct Ending<'a> {
    game: &'a Game,
    ownership: &'a Ownership,
    score: Score,
}

impl<'a> Ending<'a> {
    pub(crate) fn new(game: &'a Game, ownership: &'a Ownership) -> Ending<'a> {
        Ending { game, ownership, score: Score::new(game, &doomed(game.board(), ownership)) }
    }

    /// Whether the playouts have made up their minds about most of the board. Until then the
    /// count means nothing.
    pub(crate) fn is_near(board: &Board, ownership: &Ownership) -> bool {
        let unsure = board.empties().iter().filter(|&&empty| ownership[empty].abs() < SAFE).count();
        unsure <= 4 + board.size.area() / 12
    }

    /// Whose `point` is by the count of area.
    fn owner(&self, point: Point) -> Option<Color> {
        self.score.count(Rule::Chinese).territory[point].or(self.game.board().get(point))
    }

    fn is_safe(&self, point: Point) -> bool {
        let sign = self.owner(point).map_or(0, |owner| Side::from(owner).sign());
        sign as f32 * self.ownership[Vertex::at(point)] > SAFE
    }

    /// Whether `vertex` lies in somebody's safe territory, where a move gains nothing.
    pub(crate) fn is_settled(&self, vertex: Vertex) -> bool {
        vertex == Vertex::NONE || self.is_safe(vertex.point())
    }

    /// The points that belong to nobody yet and that the player to move can safely take.
    pub(crate) fn open_points(&self, board: &Board) -> Vec<Vertex> {
        let is_open = |&empty: &Vertex| {
            let look = Look::at(board, empty, &CLASSES_OF);
            self.owner(empty.point()).is_none()
                && !look.is_barred
                && look.self_atari(board) == SelfAtari::No
        };
        board.empties().iter().copied().filter(is_open).collect()
    }

    /// Whether all that the count gives to `color` is safely theirs by another `ownership`.
    pub(crate) fn holds_for(&self, color: Color, ownership: &Ownership) -> bool {
        let mut owned = self.game.size().points().filter(|&point| self.owner(point) == Some(color));
        owned.all(|point| Side::from(color).sign() as f32 * ownership[Vertex::at(point)] > SAFE)
    }

    /// Whether `color` wins by the count, and owes none of that to points that are in doubt.
    pub(crate) fn is_won_by(&self, color: Color) -> bool {
        let is_doubtful = |&point: &Point| self.owner(point) == Some(color) && !self.is_safe(point);
        let doubtful = self.game.size().points().filter(is_doubtful).count() as f64;
        f64::from(Side::from(color).sign()) * self.score.official().margin() > 2.0 * doubtful
    }

    /// Whether the `open` points are mere neutral ones, and hide no territory with a gap in its wall.
    pub(crate) fn is_closed(&self, open: &[Vertex]) -> bool {
        let owned = open.iter().filter(|&&point| self.ownership[point].abs() > 0.9).count();
        owned < 3 && open.len() <= self.game.size().area() / 10
    }

    /// Whether `color` has a dead stone that an opponent or a referee might call alive.
    pub(crate) fn has_doubtful_dead(&self, color: Color) -> bool {
        self.dead(color).any(|stone| self.ownership[Vertex::at(stone)].abs() < PLAIN)
    }

    pub(crate) fn has_dead(&self, color: Color) -> bool {
        self.dead(color).next().is_some()
    }

    fn dead(&self, color: Color) -> impl Iterator<Item = Point> {
        let dead = self.score.dead().iter().copied();
        dead.filter(move |&stone| self.game.board().get(stone) == Some(color))
    }
}

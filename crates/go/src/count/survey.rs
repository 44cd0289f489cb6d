//! Who surrounds what, once the dead stones are off the board.

use crate::grid::components;
use crate::{Board, ByColor, Color, Grid, Point, Size};

pub(super) struct Survey<'a> {
    /// The board with its dead stones.
    pub board: &'a Board,
    /// The board without them.
    pub living: Board,
    /// The points of the empty areas that only one colour borders.
    pub enclosed: Grid<Option<Color>>,
    /// Gaps in each player's walls that the opponent cannot get through.
    pub gates: ByColor<Grid<bool>>,
    /// The enclosed points, and the nooks that lie behind gates: all room for eyes.
    pub sheltered: Grid<Option<Color>>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(board: &'a Board, dead: &[Point]) -> Survey<'a> {
        let size = board.size();
        let mut living = board.clone();
        dead.iter().for_each(|&stone| living.set(stone, None));
        let gates = ByColor::from_fn(|color| {
            Grid::from_fn(size, |point| {
                board.get(point).is_none() && is_gate(&living, color, point)
            })
        });
        let enclosed = reached_by_one(&living, |_, _| false);
        let behind_gates = reached_by_one(&living, |color, point| gates[!color][point]);
        let sheltered = Grid::from_fn(size, |point| enclosed[point].or(behind_gates[point]));
        Survey { board, living, enclosed, gates, sheltered }
    }

    pub(super) fn size(&self) -> Size {
        self.board.size()
    }

    /// Whether both players can get to this empty point.
    pub(super) fn is_neutral(&self, point: Point) -> bool {
        self.living.get(point).is_none() && self.sheltered[point].is_none()
    }
}

/// The empty points that just one colour can walk to. A walk ends on a point that `stops` it.
fn reached_by_one(living: &Board, stops: impl Fn(Color, Point) -> bool) -> Grid<Option<Color>> {
    let size = living.size();
    let reach = ByColor::from_fn(|color| {
        let open = |point| living.get(point).map_or(!stops(color, point), |stone| stone == color);
        let mut reach = Grid::filled(size, false);
        for area in components(size, open) {
            if area.iter().any(|&point| living.get(point).is_some()) {
                area.iter().flat_map(|&point| size.neighbors(point)).for_each(|p| reach[p] = true);
            }
        }
        reach
    });
    Grid::from_fn(size, |point| match (living.get(point), reach.black[point], reach.white[point]) {
        (None, true, false) => Some(Color::Black),
        (None, false, true) => Some(Color::White),
        _ => None,
    })
}

/// Whether `color` can always stop the opponent from pushing through `point`.
///
/// ```text
///  x x      . x        Either the gap is two points long, so that a push is blocked at the
///  * .      . * .      second, or no opponent is near enough to support a wedge. The edge of
///  x x      . x        the board is as good a doorpost as a stone.
/// ```
fn is_gate(living: &Board, color: Color, point: Point) -> bool {
    let size = living.size();
    let is_post = |at: Option<Point>| at.is_none_or(|at| living.get(at) == Some(color));
    [(1, 0), (0, 1)].into_iter().any(|(dx, dy)| {
        let posts = |at| [size.step(at, dx, dy), size.step(at, -dx, -dy)];
        let is_gap = |at| posts(at) != [None, None] && posts(at).into_iter().all(is_post);
        let is_free = |at: Point| living.get(at) != Some(!color);
        let along = [size.step(point, dy, dx), size.step(point, -dy, -dx)];
        let is_long = along.into_iter().flatten().any(|next| is_free(next) && is_gap(next));
        let is_quiet = along.into_iter().all(|next| next.is_some_and(is_free))
            && along
                .into_iter()
                .flatten()
                .any(|next| posts(next).into_iter().flatten().all(is_free));
        is_gap(point) && (is_long || is_quiet)
    })
}

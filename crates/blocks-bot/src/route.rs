//! The keys that bring a piece to its place, found with the plain rules.

use std::collections::HashSet;

use banmen_blocks::{Action, Board, Game, Piece, Placed, Rules, Spin};

use crate::moves::MoveSet;

/// A placement, and how to play it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where the piece locks.
    pub placed: Placed,
    /// The spin that it locks as.
    pub spin: Spin,
    /// The moves from where the piece in play is now. They begin with `Hold` if that is needed, and end with `Drop`.
    pub actions: Vec<Action>,
}

/// How to lock a piece on the cells of `placed`, or `None` if no piece at hand can get there.
///
/// It arrives with `spin` if it can, and otherwise as it must. It makes a half turn only if that is needed.
pub fn route(game: &Game, placed: Placed, spin: Spin) -> Option<Move> {
    let is_near = (0..game.width() as i32).contains(&placed.x) && (0..1000).contains(&placed.y);
    let by = |set| is_near.then(|| Routes::at_hand(game, set, placed.piece))??.to(placed, spin);
    match by(MoveSet::default()) {
        Some(plain) if plain.spin == spin => Some(plain),
        plain => match by(MoveSet::ALL) {
            Some(any) if any.spin == spin || plain.is_none() => Some(any),
            _ => plain,
        },
    }
}

/// Every position that one piece can reach, simplest first.
pub(crate) struct Routes<'a> {
    board: &'a Board,
    holds: bool,
    stops: Vec<Stop>,
}

#[derive(Clone, Copy)]
struct Stop {
    placed: Placed,
    spin: Spin,
    /// The stop before, and the move from there with its count.
    from: Option<(usize, Action, usize)>,
}

impl<'a> Routes<'a> {
    /// For the piece in play if it is a `piece`, or else for the one that `hold` would bring.
    pub(crate) fn at_hand(game: &'a Game, set: MoveSet, piece: Piece) -> Option<Self> {
        let (board, in_play) = (game.board(), game.piece()?);
        if in_play.piece == piece {
            return Some(Self::new(game.rules(), set, board, in_play, false));
        }
        let comes = game.can_hold() && game.held().or(game.previews().next()) == Some(piece);
        let start = game.entry_of(piece).filter(|_| comes)?;
        Some(Self::new(game.rules(), set, board, start, true))
    }

    pub(crate) fn new(
        rules: &Rules,
        set: MoveSet,
        board: &'a Board,
        start: Placed,
        holds: bool,
    ) -> Self {
        let mut stops = vec![Stop { placed: start, spin: Spin::None, from: None }];
        let mut seen = HashSet::from([(start, Spin::None)]);
        // Stopping in mid-air is hard for a person, so it is tried only when all else has been.
        let (mut explored, mut lowered) = (0, 0);
        while lowered < stops.len() {
            let is_easy = explored < stops.len();
            let counter = if is_easy { &mut explored } else { &mut lowered };
            let (index, at) = (*counter, stops[*counter].placed);
            *counter += 1;
            let mut visit = |action, count, to: Option<(Placed, Spin)>| {
                if let Some((placed, spin)) = to.filter(|&to| board.fits(to.0) && seen.insert(to)) {
                    stops.push(Stop { placed, spin, from: Some((index, action, count)) });
                }
            };
            if is_easy {
                for &(action, quarters) in set.turns(rules) {
                    visit(action, 1, rules.turn(board, at, quarters));
                }
                visit(Action::Left, 1, Some((at.moved(-1, 0), Spin::None)));
                visit(Action::Right, 1, Some((at.moved(1, 0), Spin::None)));
                let landing = board.landing(at);
                visit(
                    Action::Down,
                    (at.y - landing.y) as usize,
                    (landing != at && !set.hard_drop_only).then_some((landing, Spin::None)),
                );
            } else if !set.hard_drop_only {
                visit(Action::Down, 1, Some((at.moved(0, -1), Spin::None)));
            }
        }
        Self { board, holds, stops }
    }

    /// What `Drop` does at each stop.
    pub(crate) fn locks(&self) -> impl Iterator<Item = (Placed, Spin)> {
        self.stops.iter().map(|stop| {
            let landing = self.board.landing(stop.placed);
            (landing, if landing == stop.placed { stop.spin } else { Spin::None })
        })
    }

    pub(crate) fn to(&self, target: Placed, wanted: Spin) -> Option<Move> {
        let ends =
            || self.locks().enumerate().filter(|(_, (placed, _))| placed.covers_same(target));
        let (mut index, (placed, spin)) =
            ends().find(|(_, (_, spin))| *spin == wanted).or_else(|| ends().next())?;
        let mut actions = vec![Action::Drop];
        while let Some((before, action, count)) = self.stops[index].from {
            actions.extend(std::iter::repeat_n(action, count));
            index = before;
        }
        actions.extend(self.holds.then_some(Action::Hold));
        actions.reverse();
        Some(Move { placed, spin, actions })
    }
}

#[cfg(test)]
mod tests {
    use banmen_blocks::Orientation::{North, South};

    use super::*;

    fn keys(sheet: &str, placed: Placed, spin: Spin) -> Option<Vec<Action>> {
        let game: Game = sheet.parse().expect("it is a game");
        route(&game, placed, spin).map(|found| found.actions)
    }

    #[test]
    fn a_half_turn_is_made_only_when_it_is_needed_and_allowed() {
        let upside_down = Placed { piece: Piece::T, facing: South, x: 4, y: 1 };
        let plain = keys("queue T", upside_down, Spin::None);
        assert_eq!(plain, Some(vec![Action::Cw, Action::Cw, Action::Drop]));

        // Nothing but this kick leads under the roof.
        let sheet = "queue T\nfen XXXXXXXXX1/X3XXXXXX/X3XXXXXX\nkick T north south 0,-2";
        let sealed = Placed { piece: Piece::T, facing: North, x: 2, y: 0 };
        assert!(keys(sheet, sealed, Spin::None).is_some_and(|it| it.contains(&Action::Flip)));
        assert_eq!(keys(&format!("{sheet}\nrotate_180 false"), sealed, Spin::None), None);
    }
}

//! TBP cannot name a rule set, so a bot may choose a placement that only `modern` can reach.

use banmen_blocks::{Game, Orientation, Placed, Setup, Spin};
use banmen_blocks_bot::{Move, route};

/// The resting place nearest to `placed` that can be reached in `game`, if only its rules keep the piece from `placed`.
pub(super) fn substitute(game: &Game, placed: Placed) -> Option<Move> {
    // The protocol's own rules: the same position under `modern`, with the piece where that starts it.
    let (mut usual, Setup { board, queue, held, .. }) = (Setup::default(), game.position());
    (usual.board, usual.queue, usual.held) = (board, queue, held);
    let usual = Game::new(usual).ok().filter(|usual| usual.rules() != game.rules())?;
    route(&usual, placed, Spin::None)?;

    let (board, top) = (game.board(), game.board().stack_height() as i32 + 2);
    let mut places: Vec<Placed> = (0..=top)
        .flat_map(|y| (0..game.width() as i32).map(move |x| (x, y)))
        .flat_map(|(x, y)| Orientation::ALL.map(|facing| Placed { facing, x, y, ..placed }))
        .filter(|&it| board.fits(it) && board.landing(it) == it)
        .collect();
    places.sort_by_key(|&it| distance(it, placed));
    places.into_iter().find_map(|it| route(game, it, Spin::None))
}

/// The steps from each cell of `from` to the nearest of `to`, added up.
fn distance(from: Placed, to: Placed) -> u32 {
    let steps = |(x, y): (i32, i32)| to.cells().map(|it| x.abs_diff(it.0) + y.abs_diff(it.1));
    from.cells().into_iter().filter_map(|cell| steps(cell).into_iter().min()).sum()
}

#[cfg(test)]
mod tests {
    #![allow(clippy::unwrap_used)]

    use banmen_blocks::Piece;

    use super::*;

    /// The slot of a T-spin triple, which only a kick reaches.
    fn game(rules: &str) -> Game {
        let rows = "XX8/X9/X1XXXXXXXX/X2XXXXXXX/X1XXXXXXXX";
        format!("{rules}\nqueue TT\nfen {rows}").parse().unwrap()
    }

    #[test]
    fn only_a_placement_that_modern_reaches_gets_a_substitute() {
        let slot = Placed { piece: Piece::T, facing: Orientation::East, x: 1, y: 1 };
        let kickless = game("rule modern\nkicks none");
        assert!(route(&kickless, slot, Spin::Full).is_none());
        let played = substitute(&kickless, slot).unwrap().placed;
        assert!(played.piece == Piece::T && played.x <= 2 && played.y == 3, "{played}");
        assert_eq!(substitute(&kickless, slot.moved(0, 9)), None);
        assert_eq!(substitute(&game("rule modern"), slot), None);
    }
}

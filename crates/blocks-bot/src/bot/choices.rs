//! The placements that can still be reached from where the piece in play is.

use std::collections::HashSet;

use banmen_blocks::{Game, Piece, Spin};

use super::ROWS;
use crate::moves::{MoveSet, Spot};
use crate::route::{Move, Routes};

pub(super) struct Choices<'a> {
    /// For each piece at hand.
    routes: Vec<Routes<'a>>,
    spots: HashSet<Spot>,
}

impl<'a> Choices<'a> {
    pub(super) fn of(game: &'a Game, set: MoveSet) -> Self {
        let at_hand = |piece| Routes::at_hand(game, set, piece);
        let routes: Vec<Routes> = Piece::ALL.into_iter().filter_map(at_hand).collect();
        let spots = (routes.iter().flat_map(Routes::locks))
            .filter_map(|(placed, spin)| Spot::of(placed, spin, ROWS as u32))
            .collect();
        Self { routes, spots }
    }

    pub(super) fn has(&self, spot: Spot) -> bool {
        self.spots.contains(&spot)
    }

    /// The way to `spot`, or to the lowest placement if every one loses.
    pub(super) fn route(&self, spot: Option<Spot>) -> Option<Move> {
        let locks = self.routes.iter().flat_map(Routes::locks);
        let lowest = || locks.min_by_key(|(placed, _)| placed.y).map(|it| (it.0, Spin::None));
        let (placed, spin) = spot.map(|spot| (spot.placed(), spot.spin)).or_else(lowest)?;
        self.routes.iter().find_map(|routes| routes.to(placed, spin))
    }
}

//! One set of weights against another.

use std::sync::atomic::AtomicBool;

use banmen_go::{Color, Game, Size};

use super::Weights;
use crate::{Budget, Choice};

/// Plays a game with `playouts` a move for each player, and says whether Black won. The game is
/// called when both players agree that it is decided.
pub fn duel(players: [(&Weights, u32); 2], size: Size, seed: u64) -> bool {
    let mut engines =
        players.map(|(weights, playouts)| (weights.engine(seed), Budget::playouts(playouts)));
    let (mut game, mut chances) = (Game::new(size), [0.5; 2]);
    while !game.is_over() && game.move_count() < 2 * size.area() {
        let color = game.turn();
        let (engine, budget) = &mut engines[color as usize];
        let verdict = engine.think(&game, *budget, &AtomicBool::new(false));
        let chance = verdict.winning_chance;
        chances[color as usize] = if color == Color::Black { chance } else { 1.0 - chance };
        let is_decided = (chances[0] + chances[1] - 1.0).abs() > 0.72;
        if is_decided || verdict.choice == Choice::Resign || game.play(verdict.best).is_err() {
            break;
        }
    }
    chances[0] + chances[1] > 1.0
}

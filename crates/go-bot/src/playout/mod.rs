//! Playouts: quick games to the very end, whose average says who is ahead and who owns what.

pub(crate) mod light;
pub(crate) mod look;
pub(crate) mod policy;
pub(crate) mod reason;
pub(crate) mod replies;
mod temper;

use crate::board::{Board, Vertex};
use crate::dice::Dice;
use policy::Policy;
use replies::Replies;

/// A playout with more moves than this for each point of the board is going round in circles.
pub(crate) const MOVES_PER_POINT: usize = 3;

impl Policy {
    /// Plays until both sides pass or one has `rout` more stones, and adds the moves to `moves`.
    #[inline(always)]
    pub(crate) fn play_out(
        &self,
        board: &mut Board,
        rout: i32,
        dice: &mut Dice,
        moves: &mut Vec<Vertex>,
    ) {
        let mut replies = Replies::new();
        let mut has_passed = false;
        for _ in 0..MOVES_PER_POINT * board.size.area() {
            let vertex = self.choose(board, &mut replies, dice);
            let is_free_pass = board.is_free_pass(vertex);
            if is_free_pass && has_passed || board.status.stone_lead.abs() >= rout {
                break;
            }
            has_passed = is_free_pass;
            board.play(vertex);
            moves.push(vertex);
        }
    }
}

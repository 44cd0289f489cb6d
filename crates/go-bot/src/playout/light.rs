//! Playouts of random moves that only spare their own eyes: the usual measure of a board's speed.

use super::MOVES_PER_POINT;
use crate::board::{Board, Vertex};
use crate::dice::Dice;
use crate::shape::{CLASSES_OF, Class, Classes};

/// Plays until both sides pass, and returns the number of moves.
pub(crate) fn play_out(board: &mut Board, dice: &mut Dice) -> usize {
    let (classes, most) = (&*CLASSES_OF, MOVES_PER_POINT * board.size.area());
    let mut has_passed = false;
    for moves in 1..most {
        let vertex = choose(board, classes, dice);
        if vertex == Vertex::NONE && has_passed {
            return moves;
        }
        has_passed = vertex == Vertex::NONE;
        board.play(vertex);
    }
    most
}

#[inline(always)]
fn choose(board: &Board, classes: &Classes, dice: &mut Dice) -> Vertex {
    let empties = board.empties();
    let mut place = dice.below(empties.len());
    for _ in 0..empties.len() {
        let vertex = empties[place];
        let around = board.around(vertex);
        if around.open().any_at_all()
            || !classes.shape(around, board.status.turn).is(Class::EYE) & board.is_legal(vertex)
        {
            return vertex;
        }
        place = if place + 1 == empties.len() { 0 } else { place + 1 };
    }
    Vertex::NONE
}

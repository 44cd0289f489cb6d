//! Reading ladders: lines in which every move of the attacker is an atari.

use crate::board::{Board, Vertex};

/// How many positions one question may cost. After that the chain is taken to escape.
const PATIENCE: u32 = 200;

/// Boards to read on, kept from one question to the next.
#[derive(Default)]
pub(crate) struct Ladders {
    /// Boxed, since a board is too large to move in and out of a list.
    #[allow(clippy::vec_box)]
    spare: Vec<Box<Board>>,
    patience: u32,
}

impl Ladders {
    /// Whether the player to move catches the chain on `prey` by giving atari on `vertex`.
    pub(crate) fn catches(&mut self, board: &Board, prey: Vertex, vertex: Vertex) -> bool {
        self.patience = PATIENCE;
        self.attack(board, prey, vertex)
    }

    /// Whether a stone that the player to move puts on `vertex` can be caught.
    pub(crate) fn is_caught(&mut self, board: &Board, vertex: Vertex) -> bool {
        self.patience = PATIENCE;
        !self.flee(board, vertex, vertex)
    }

    fn attack(&mut self, board: &Board, prey: Vertex, vertex: Vertex) -> bool {
        let other = board.chain(board.head(prey)).other_liberty(vertex);
        let is_open = board.around(other).open().degree() > 2 && !other.touches(vertex);
        if self.patience == 0 || is_open || !board.is_legal(vertex) {
            return false;
        }
        self.after(board, vertex, |ladders, board| {
            let head = board.head(prey);
            if board.chain(head).liberties() > 1 {
                return false;
            }
            let mut escapes = false;
            board.weak_neighbors(head, 1, |hunter| {
                escapes = escapes || ladders.flee(board, prey, board.chain(hunter).last_liberty());
            });
            !escapes && !ladders.flee(board, prey, other)
        })
    }

    /// Whether playing on `vertex` saves `prey`.
    fn flee(&mut self, board: &Board, prey: Vertex, vertex: Vertex) -> bool {
        board.is_legal(vertex)
            && self.after(board, vertex, |ladders, board| {
                let chain = board.chain(board.head(prey));
                match chain.liberties() {
                    1 => false,
                    2 => !chain.both_liberties().iter().any(|&at| ladders.attack(board, prey, at)),
                    _ => true,
                }
            })
    }

    fn after(
        &mut self,
        board: &Board,
        vertex: Vertex,
        ask: impl FnOnce(&mut Self, &Board) -> bool,
    ) -> bool {
        self.patience = self.patience.saturating_sub(1);
        let mut next = self.spare.pop().unwrap_or_else(|| Box::new(board.clone()));
        next.copy_from(board);
        next.play(vertex);
        let answer = ask(self, &next);
        self.spare.push(next);
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn a_ladder_works_unless_a_stone_stands_in_its_path() {
        let (board, at) = position("9/2x6/1xo6/1x7/9/9/9/9/9");
        assert!(Ladders::default().catches(&board, at("C7"), at("D7")));
        let (board, at) = position("9/2x6/1xo6/1x7/9/9/5o3/9/9");
        assert!(!Ladders::default().catches(&board, at("C7"), at("D7")));
    }
}

//! Reading out whether a shut-in chain can be taken.
//!
//! A seki stands only while both players hold back, and a race is won only in the right order;
//! playouts know neither for sure. So a fight in a small closed space is read out exactly, by
//! depth-first proof-number search. Nobody has a ko threat, and either player may pass. The attacker
//! wins by owning the chain's point after two passes: a capture that costs the attacker's own group
//! is no win.
//!
//! A group in a corner or on an edge is seldom walled in all the way: the first line is open to the
//! attacker's territory. Such a space is closed with a fence of points where only the attacker plays.

use std::collections::HashMap;

use crate::board::{Board, ByVertex, Side, Vertex};
use crate::playout::look::Look;
use crate::shape::CLASSES_OF;

/// A space with more empty points than this is not read.
const MOST_EMPTY: usize = 14;
/// Nor is one with more points in all, since a position's key has a bit for each.
const MOST_POINTS: usize = u128::BITS as usize;
/// A chain with so few liberties is part of any fight beside it.
const WEAK: u32 = 3;
/// A capture of so many stones ends the fight, since it leaves room for two eyes.
const DECISIVE: usize = 7;

/// How many positions must still be read to show that the player to move wins, and loses.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Effort {
    win: u32,
    loss: u32,
}

impl Effort {
    const NEVER: u32 = 1 << 28;
    const UNREAD: Effort = Effort { win: 1, loss: 1 };
    const WON: Effort = Effort { win: 0, loss: Effort::NEVER };
    const LOST: Effort = Effort { win: Effort::NEVER, loss: 0 };
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// The stones of the player to move, and of the other.
    stones: [u128; 2],
    is_attackers_turn: bool,
    ko: u16,
    passes: u8,
}

pub(super) struct Siege {
    /// Where the players may move.
    points: Vec<Vertex>,
    /// How many of them the defender may use. The rest are the fence.
    inside: usize,
    /// The defender's stones just outside them.
    walls: Vec<Vertex>,
    target: Vertex,
    attacker: Side,
    known: HashMap<Key, Effort>,
    line: Vec<Key>,
    patience: u32,
}

impl Siege {
    /// The attack on the chain at `target`, if its space is small enough.
    /// The space ends at chains that are `firm` and have liberties to spare; if that leaves it too
    /// large, also at the empty points that are the attacker's `territory`.
    pub(super) fn new(
        board: &Board,
        target: Vertex,
        firm: impl Fn(Vertex) -> bool,
        territory: impl Fn(Vertex) -> bool,
    ) -> Option<Siege> {
        let defender =
            [Side::Black, Side::White].into_iter().find(|&side| board.has(side, target))?;
        let is_wall = |at| firm(at) && board.chain(board.head(at)).liberties() > WEAK;
        let is_small = |points: &Vec<Vertex>| {
            points.iter().filter(|&&point| board.is_empty(point)).count() <= MOST_EMPTY
        };
        let is_fence = |at: Vertex| {
            board.is_empty(at) && territory(at) && !board.around(at).stones(defender).any_at_all()
        };
        let space = |ends_at: &dyn Fn(Vertex) -> bool| {
            let fits = |at| !ends_at(at) && (board.is_empty(at) || !is_wall(at));
            Some(flood(board, target, fits)).filter(is_small)
        };
        let mut points = space(&|_| false).or_else(|| space(&is_fence))?;
        let inside = points.len();
        for index in 0..inside {
            for next in points[index].neighbors() {
                // Behind a stone of the attacker's, a fence would only take its liberties.
                let is_exit = !board.has(!defender, points[index]) && board.is_empty(next);
                if is_exit && !points.contains(&next) {
                    points.push(next);
                }
            }
        }
        (points.len() <= MOST_POINTS).then(|| Siege {
            walls: (points[..inside].iter().flat_map(|point| point.neighbors()))
                .filter(|&at| board.has(defender, at) && is_wall(at))
                .collect(),
            points,
            inside,
            target,
            attacker: !defender,
            known: HashMap::new(),
            line: Vec::new(),
            patience: 0,
        })
    }

    /// Whether the player to move wins, unless that is still open after `patience` positions. Those
    /// that it opens are taken off `patience`.
    pub(super) fn is_won(&mut self, board: &Board, patience: &mut u32) -> Option<bool> {
        let bound = Effort { win: Effort::NEVER, loss: Effort::NEVER };
        self.patience = *patience;
        let effort = self.read(board, self.key(board, 0), bound);
        *patience = self.patience;
        (effort.win == 0 || effort.loss == 0).then_some(effort.win == 0)
    }

    /// Reads on from a position until one of its efforts reaches its `bound`.
    fn read(&mut self, board: &Board, key: Key, bound: Effort) -> Effort {
        self.patience = self.patience.saturating_sub(1);
        self.line.push(key);
        let mut next = Box::new(board.clone());
        let mut options = self.options(board, key, &mut next);
        let effort = loop {
            options.sort_by_key(|option| option.2.loss);
            let (vertex, after, best) = options[0];
            let wins = options.iter().map(|option| option.2.win);
            let loss = wins.fold(0, |sum, win| Effort::NEVER.min(sum + win));
            if best.loss >= bound.win || loss >= bound.loss || self.patience == 0 {
                break Effort { win: best.loss, loss };
            }
            // Staying a little longer with the best move saves going back and forth.
            let second = options.get(1).map_or(Effort::NEVER, |option| option.2.loss);
            let loss_bound = bound.win.min(second + second / 2 + 1);
            next.copy_from(board);
            next.play(vertex);
            let bound = Effort { win: bound.loss - loss + best.win, loss: loss_bound };
            options[0].2 = self.read(&next, after, bound);
        };
        self.line.pop();
        self.known.insert(key, effort);
        effort
    }

    /// A pass and each move that repeats no position of the line, with what is known of them.
    fn options(&self, board: &Board, key: Key, next: &mut Board) -> Vec<(Vertex, Key, Effort)> {
        let is_open =
            |&at: &Vertex| board.is_empty(at) && !Look::at(board, at, &CLASSES_OF).is_barred;
        let (inside, fence) = self.points.split_at(self.inside);
        let is_block = |&&at: &&Vertex| {
            key.is_attackers_turn && board.around(at).stones(!self.attacker).any_at_all()
        };
        let points = inside.iter().chain(fence.iter().filter(is_block)).copied();
        let moves = [Vertex::NONE].into_iter().chain(points.filter(is_open));
        let option = |vertex| {
            next.copy_from(board);
            next.play(vertex);
            let after = self.key(next, if board.is_free_pass(vertex) { key.passes + 1 } else { 0 });
            let effort = match self.winner(board, next, after.passes) {
                Some(winner) if winner == next.status.turn => Effort::WON,
                Some(_) => Effort::LOST,
                None => self.known.get(&after).copied().unwrap_or(Effort::UNREAD),
            };
            (vertex == Vertex::NONE || !self.line.contains(&after))
                .then_some((vertex, after, effort))
        };
        moves.filter_map(option).collect()
    }

    /// Who has won, if the move from `before` to `board` has ended the fight.
    fn winner(&self, before: &Board, board: &Board, passes: u8) -> Option<Side> {
        let defender = !self.attacker;
        let is_joined = |&wall: &Vertex| board.head(wall) == board.head(self.target);
        // A capture elsewhere in a large space decides nothing for this chain.
        let liberties = |board: &Board| board.chain(board.head(self.target)).liberties();
        let is_concerned = || match (board.has(defender, self.target), before.status.turn) {
            (true, mover) => mover == defender && liberties(board) >= liberties(before) + 2,
            (false, mover) => mover == self.attacker || !self.is_taken(board),
        };
        if board.empties().len() + 1 >= before.empties().len() + DECISIVE && is_concerned() {
            Some(before.status.turn)
        } else if board.has(defender, self.target) && self.walls.iter().any(is_joined) {
            Some(defender)
        } else {
            (passes == 2).then(|| if self.is_taken(board) { self.attacker } else { defender })
        }
    }

    fn key(&self, board: &Board, passes: u8) -> Key {
        let turn = board.status.turn;
        let stones = [turn, !turn].map(|side| {
            self.points.iter().fold(0, |all, &point| all << 1 | u128::from(board.has(side, point)))
        });
        Key { stones, is_attackers_turn: turn == self.attacker, ko: board.status.ko.0, passes }
    }

    /// Whether the target's point is the attacker's as the board stands.
    fn is_taken(&self, board: &Board) -> bool {
        let is_reached = || {
            let area = flood(board, self.target, |at| board.is_empty(at));
            area.iter().any(|&at| board.around(at).stones(!self.attacker).any_at_all())
        };
        board.has(self.attacker, self.target) || board.is_empty(self.target) && !is_reached()
    }
}

/// `start`, and the points of the board that it leads to over points that `fit`.
fn flood(board: &Board, start: Vertex, fits: impl Fn(Vertex) -> bool) -> Vec<Vertex> {
    let (mut points, mut seen, mut done) = (vec![start], ByVertex::filled(false), 0);
    seen[start] = true;
    while let Some(point) = points.get(done) {
        for next in point.neighbors() {
            if board.has_point(next) && !std::mem::replace(&mut seen[next], true) && fits(next) {
                points.push(next);
            }
        }
        done += 1;
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    /// Whether the player to move loses the fight over the white chain on `stone`.
    fn is_lost(fen: &str, stone: &str) -> bool {
        let (board, at) = position(fen);
        let is_firm = |vertex| board.chain(board.head(vertex)).size() > 8;
        let is_wall = |vertex| board.has(Side::Black, vertex) && is_firm(vertex);
        let siege = Siege::new(&board, at(stone), is_wall, |_| false);
        siege.and_then(|mut siege| siege.is_won(&board, &mut 6_000)) == Some(false)
    }

    #[test]
    fn four_in_a_row_live_and_three_die() {
        assert!(is_lost("o4ox1/oooooox1/xxxxxxx1/8", "A4"));
        assert!(!is_lost("oo3ox1/oooooox1/xxxxxxx1/8", "A4"));
    }

    #[test]
    fn a_seki_holds_and_a_bent_four_in_the_corner_does_not() {
        assert!(is_lost("o1xxx1ox1/ooooooox1/xxxxxxxx1/9", "A4"));
        assert!(!is_lost("xx1ox1/xooox1/1oxxx1/oox3/xxx3/6", "B5"));
    }

    #[test]
    fn a_killed_group_stays_dead_though_it_moves_first() {
        assert!(is_lost("oo1x1ox1/oooooox1/xxxxxxx1/8 w", "A4"));
        assert!(!is_lost("oo3ox1/oooooox1/xxxxxxx1/8 w", "A4"));
    }

    #[test]
    fn a_group_that_is_open_on_the_first_line_is_read_behind_a_fence() {
        let (board, at) = position("9/1xoooox2/1xxxxxx2/9/9/9 w");
        let is_wall = |vertex| board.has(Side::Black, vertex);
        assert!(Siege::new(&board, at("C5"), is_wall, |_| false).is_none());
        let mut siege = Siege::new(&board, at("C5"), is_wall, |_| true).unwrap();
        assert_eq!(siege.is_won(&board, &mut 6_000), Some(false));
    }

    #[test]
    fn a_stone_in_the_open_is_not_read() {
        assert!(!is_lost("9/9/4o4/9/9", "E3"));
    }
}

//! The moves that the latest move calls for.

use super::reason::{Reason, Reply};
use crate::board::{Board, Chain, STEPS, Side, Vertex, most};
use crate::tactics::is_first;

/// A list of tactical replies. They are empty points but may be illegal, and may come twice.
pub(crate) struct Replies {
    list: [Reply; Replies::MOST],
    count: usize,
}

impl Replies {
    pub(crate) const MOST: usize = 16;

    pub(crate) fn new() -> Replies {
        Replies { list: [Reply::default(); Replies::MOST], count: 0 }
    }

    #[inline(always)]
    pub(crate) fn tactical(&self) -> &[Reply] {
        &self.list[..self.count % Replies::MOST]
    }

    /// The point in one of the eight directions from the latest move. It may not be empty.
    #[inline(always)]
    pub(crate) fn beside(board: &Board, direction: usize) -> Reply {
        let vertex = board.status.last.step(STEPS[direction]);
        Reply { vertex, exit: Vertex::NONE, reason: Reason::BESIDE.case(direction as u32 / 4) }
    }

    /// The empty points around the latest move and the tactical replies, with their exact reasons.
    pub(crate) fn all(&self, board: &Board) -> impl Iterator<Item = (Vertex, Reason)> {
        let beside =
            (0..8).map(|d| Replies::beside(board, d)).filter(|it| board.is_empty(it.vertex));
        let replies = beside.chain(self.tactical().iter().copied());
        replies.filter_map(|reply| Some((reply.vertex, reply.exact_reason(board)?)))
    }

    #[inline(always)]
    fn push_if(&mut self, condition: bool, reply: Reply) {
        self.list[self.count % Replies::MOST] = reply;
        self.count += usize::from(condition & (self.count < Replies::MOST - 1));
    }

    #[inline(always)]
    fn add(&mut self, vertex: Vertex, reason: Reason) {
        self.push_if(true, Reply { vertex, exit: Vertex::NONE, reason });
    }

    #[inline(always)]
    fn add_run(&mut self, exit: Vertex, reason: Reason) {
        self.push_if(true, Reply { vertex: exit, exit, reason });
    }

    #[inline(always)]
    fn add_ataris(&mut self, prey: Chain, reason: Reason) {
        let [a, b] = prey.both_liberties();
        self.push_if(true, Reply { vertex: a, exit: b, reason });
        self.push_if(true, Reply { vertex: b, exit: a, reason });
    }

    /// Lists the tactical replies for the player to move. After a pass `last` is off the board,
    /// where there is no chain and no empty point.
    #[inline(always)]
    pub(crate) fn find(&mut self, board: &Board) {
        self.count = 0;
        let (side, last) = (board.status.turn, board.status.last);
        let chain = board.chain(board.head(last));
        match chain.liberties() {
            1 => self.add(chain.last_liberty(), Reason::CAPTURE.sized(chain)),
            2 => self.add_ataris(chain, Reason::CHASE.sized(chain)),
            _ => {}
        }
        self.defend(board, side, last);
        self.spoil_eye(board, side, last);
        self.follow_up(board, side);
    }

    #[inline(always)]
    fn defend(&mut self, board: &Board, side: Side, last: Vertex) {
        let (own, heads) = (board.around(last).stones(side), board.heads_around(last));
        let is_weak = |d: usize| {
            u8::from(own.has(d) & (board.chain(heads[d]).liberties() <= 2) & is_first(heads, d))
                << d
        };
        let mut weak = is_weak(0) | is_weak(1) | is_weak(2) | is_weak(3);
        while weak != 0 {
            self.defend_chain(board, heads[weak.trailing_zeros() as usize % 4]);
            weak &= weak - 1;
        }
    }

    #[inline(always)]
    fn defend_chain(&mut self, board: &Board, head: Vertex) {
        let chain = board.chain(head);
        if chain.liberties() == 1 {
            self.add_run(chain.last_liberty(), Reason::RUN.sized(chain));
            return board.weak_neighbors(head, 1, |hunter| {
                self.add(board.chain(hunter).last_liberty(), Reason::CAPTURE_BACK.sized(chain));
            });
        }
        for exit in chain.both_liberties() {
            self.add_run(exit, Reason::EXTEND.sized(chain));
        }
        let last = board.head(board.status.last);
        board.weak_neighbors(head, 2, |hunter| match board.chain(hunter) {
            rival if rival.liberties() == 1 => self.add(rival.last_liberty(), Reason::RELIEVE),
            rival if hunter != last || chain.size() > 1 => self.add_ataris(rival, Reason::RACE),
            _ => {}
        });
    }

    #[inline(always)]
    fn spoil_eye(&mut self, board: &Board, side: Side, last: Vertex) {
        let snug = |d: usize| {
            let (around, is_empty) = board.beside(last, d);
            u16::from(is_empty & around.is_snug(side)) * last.step(STEPS[d]).0
        };
        let start = Vertex(most(snug));
        if start != Vertex::NONE
            && let Some(vital) = board.vital_point(side, start)
        {
            self.add(vital, Reason::NAKADE);
        }
    }

    #[inline(always)]
    fn follow_up(&mut self, board: &Board, side: Side) {
        let (earlier, ko) = (board.status.before_last, board.status.earlier_kos[1]);
        self.push_if(
            board.is_empty(ko),
            Reply { vertex: ko, exit: Vertex::NONE, reason: Reason::KO },
        );
        let (theirs, heads) = (board.around(earlier).stones(!side), board.heads_around(earlier));
        let prey = |d: usize| {
            u16::from(theirs.has(d) & (board.chain(heads[d]).liberties() == 1)) * heads[d].0
        };
        let head = Vertex(most(prey));
        if head != Vertex::NONE {
            let chain = board.chain(head);
            self.add(chain.last_liberty(), Reason::FOLLOW_UP.sized(chain));
        }
    }
}

//! The moves that the latest move calls for, each with its reason.

use crate::board::{Around, Board, Chain, STEPS, Side, Vertex, most};
use crate::shape::{Class, Classes};
use crate::tactics::is_first;

/// Why a move is worth a look. Some reasons take several numbers, one for each case.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Reason(pub u8);

impl Reason {
    /// It touches the latest move; then the same for a diagonal.
    pub(crate) const BESIDE: Reason = Reason(0);
    /// It captures the latest move: one stone, or more.
    pub(crate) const CAPTURE: Reason = Reason(2);
    /// It ataris the latest move, by size and by the 1, 2 or more liberties that running gives.
    pub(crate) const CHASE: Reason = Reason(4);
    /// It runs from an atari, by size and by the 2, 3 or more liberties that this gives.
    pub(crate) const RUN: Reason = Reason(10);
    /// It answers an atari by capturing, by the size of the chain that it saves.
    pub(crate) const CAPTURE_BACK: Reason = Reason(16);
    /// It extends a chain that is down to two liberties, by size and by getting 2, 3 or more.
    pub(crate) const EXTEND: Reason = Reason(18);
    /// It captures a neighbour of such a chain.
    pub(crate) const RELIEVE: Reason = Reason(24);
    /// It ataris a neighbour of such a chain, by the 1, 2 or more liberties that running gives.
    pub(crate) const RACE: Reason = Reason(25);
    /// It takes the vital point of an eye.
    pub(crate) const NAKADE: Reason = Reason(28);
    /// It carries out the threat of the mover's previous move: on one stone, or more.
    pub(crate) const FOLLOW_UP: Reason = Reason(29);
    /// It takes a ko back.
    pub(crate) const KO: Reason = Reason(31);
    pub(crate) const COUNT: usize = 32;

    #[inline(always)]
    fn case(self, case: u32) -> Reason {
        Reason(self.0 + case as u8)
    }

    /// The case for one stone, or for several.
    #[inline(always)]
    fn sized(self, chain: Chain) -> Reason {
        self.case(u32::from(chain.size() > 1))
    }

    /// The case for `fewest` liberties, one more, or more still.
    #[inline(always)]
    fn getting(self, liberties: u32, fewest: u32) -> Reason {
        self.case(2 * (liberties.clamp(fewest, fewest + 2) - fewest))
    }
}

/// A list of replies. A point may come more than once.
pub(crate) struct Replies {
    list: [(Vertex, Reason); Replies::MOST],
    count: usize,
}

impl Replies {
    pub(crate) const MOST: usize = 32;

    pub(crate) fn new() -> Replies {
        Replies { list: [Default::default(); Replies::MOST], count: 0 }
    }

    #[inline(always)]
    pub(crate) fn all(&self) -> &[(Vertex, Reason)] {
        &self.list[..self.count % Replies::MOST]
    }

    #[inline(always)]
    fn add_if(&mut self, condition: bool, vertex: Vertex, reason: Reason) {
        self.list[self.count % Replies::MOST] = (vertex, reason);
        self.count += usize::from(condition & (self.count < Replies::MOST - 1));
    }

    #[inline(always)]
    fn add(&mut self, vertex: Vertex, reason: Reason) {
        self.add_if(true, vertex, reason);
    }

    /// Lists the replies for the player to move. They are empty points, but may be illegal.
    #[inline]
    pub(crate) fn find(&mut self, board: &Board, classes: &Classes) {
        self.count = 0;
        let (side, last) = (board.status.turn, board.status.last);
        if last != Vertex::NONE {
            let empty = board.around(last).holding(Around::EMPTY);
            for (d, step) in STEPS.into_iter().enumerate() {
                self.add_if(empty.has(d), last.step(step), Reason::BESIDE.case(d as u32 / 4));
            }
            self.attack(board, side, board.chain(board.head(last)));
            self.defend(board, side, last);
            self.spoil_eye(board, side, last, classes);
        }
        self.follow_up(board, side);
    }

    #[inline(always)]
    fn attack(&mut self, board: &Board, side: Side, chain: Chain) {
        match chain.liberties() {
            1 => self.add(chain.last_liberty(), Reason::CAPTURE.sized(chain)),
            2 => {
                let [a, b] = chain.both_liberties();
                for (atari, exit) in [(a, b), (b, a)] {
                    let liberties = liberties_on_running(board, !side, exit);
                    self.add(atari, Reason::CHASE.sized(chain).getting(liberties, 1));
                }
            }
            _ => {}
        }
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
            self.defend_chain(board, side, heads[weak.trailing_zeros() as usize % 4]);
            weak &= weak - 1;
        }
    }

    fn defend_chain(&mut self, board: &Board, side: Side, head: Vertex) {
        let chain = board.chain(head);
        if chain.liberties() == 1 {
            let exit = chain.last_liberty();
            let liberties = board.liberties_after(side, exit);
            self.add_if(liberties > 1, exit, Reason::RUN.sized(chain).getting(liberties, 2));
            return board.weak_neighbors(head, 1, |hunter| {
                self.add(board.chain(hunter).last_liberty(), Reason::CAPTURE_BACK.sized(chain));
            });
        }
        for exit in chain.both_liberties() {
            let liberties = board.liberties_after(side, exit);
            self.add_if(liberties > 1, exit, Reason::EXTEND.sized(chain).getting(liberties, 2));
        }
        let last = board.head(board.status.last);
        board.weak_neighbors(head, 2, |hunter| match board.chain(hunter) {
            rival if rival.liberties() == 1 => self.add(rival.last_liberty(), Reason::RELIEVE),
            rival if hunter != last || chain.size() > 1 => {
                let [a, b] = rival.both_liberties();
                for (atari, exit) in [(a, b), (b, a)] {
                    let liberties = liberties_on_running(board, !side, exit);
                    self.add(atari, Reason::RACE.case(liberties.clamp(1, 3) - 1));
                }
            }
            _ => {}
        });
    }

    #[inline(always)]
    fn spoil_eye(&mut self, board: &Board, side: Side, last: Vertex, classes: &Classes) {
        let open = board.around(last).open();
        let snug = |d: usize| {
            let next = last.step(STEPS[d]);
            u16::from(open.has(d) & classes.shape(board.around(next), side).is(Class::SNUG))
                * next.0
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
        self.add_if(board.is_empty(ko), ko, Reason::KO);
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

/// The liberties that `side` gets by running to `exit` after an atari on its other liberty.
#[inline(always)]
fn liberties_on_running(board: &Board, side: Side, exit: Vertex) -> u32 {
    board.liberties_after(side, exit).saturating_sub(1)
}

//! Reasons to reply to a move.

use crate::board::{Board, Chain, Vertex};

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
    pub(super) fn case(self, case: u32) -> Reason {
        Reason(self.0 + case as u8)
    }

    /// The case for one stone, or for several.
    #[inline(always)]
    pub(super) fn sized(self, chain: Chain) -> Reason {
        self.case(u32::from(chain.size() > 1))
    }

    /// What a [`Reply`] with this reason can turn out to be, from the fewest liberties to the most.
    #[inline(always)]
    pub(super) fn cases(self) -> [Reason; 3] {
        let is = |first: Reason| self == first || self == first.case(1);
        let step = match is(Reason::CHASE) || is(Reason::RUN) || is(Reason::EXTEND) {
            true => 2,
            false => u32::from(self == Reason::RACE),
        };
        [self, self.case(step), self.case(2 * step)]
    }
}

/// A move with a reason, whose case is not worked out until it is needed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reply {
    pub vertex: Vertex,
    /// Where the chain in question would run to; `NONE` if the reason has no such cases.
    pub exit: Vertex,
    pub reason: Reason,
}

impl Reply {
    /// The exact reason; `None` if this runs straight into another atari.
    #[inline(always)]
    pub(crate) fn exact_reason(self, board: &Board) -> Option<Reason> {
        if self.exit == Vertex::NONE {
            return Some(self.reason);
        }
        // After an atari the runner has one liberty fewer, which is why its cases start at 1.
        let is_own = self.exit == self.vertex;
        let runner = if is_own { board.status.turn } else { !board.status.turn };
        let liberties = board.liberties_after(runner, self.exit);
        (!is_own || liberties > 1).then(|| self.reason.cases()[liberties.clamp(2, 4) as usize - 2])
    }
}

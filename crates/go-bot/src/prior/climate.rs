//! The wider view of a move: how the stones and the ground around it are faring, and how far the
//! nearest stones are.

use super::features::{Ownership, WINDOW};
use crate::board::{Board, ByVertex, STEPS, Vertex};

/// Stones are the mover's or the opponent's, and dying, in doubt or safe.
const KINDS: usize = 6;
/// Where each group of inputs starts: the stones of each kind in the window and beside the move,
/// the doubt and the mover's share in the window, and the distances.
const NEAR: usize = 0;
const BESIDE: usize = NEAR + 4 * KINDS;
const DOUBT: usize = BESIDE + 2 * KINDS;
const SHARE: usize = DOUBT + 8;
const ROOM: usize = SHARE + 8;
pub(super) const INPUTS: usize = ROOM + (FARTHEST * FARTHEST) as usize;

const FARTHEST: u8 = 6;
/// A chain of so many stones is a large one.
const LARGE: u32 = 4;

pub(super) struct Climate {
    /// A byte for each kind of stone, which is 1 if the point has one; then the doubt about its
    /// owner and the mover's share of it, each up to 8. The window's bytes are summed all at once.
    points: ByVertex<u64>,
    /// A bit for the kind of the stone here and the size of its chain.
    chains: ByVertex<u16>,
    /// The steps to the nearest stone of the mover's, and of the opponent's.
    steps: ByVertex<[u8; 2]>,
}

impl Climate {
    /// It must be used on boards of one size.
    pub(super) fn new() -> Climate {
        Climate {
            points: ByVertex::filled(4 << 56),
            chains: ByVertex::filled(0),
            steps: ByVertex::filled([FARTHEST; 2]),
        }
    }

    #[inline(always)]
    pub(super) fn survey(&mut self, board: &Board, vertices: &[Vertex], ownership: &Ownership) {
        let turn = board.status.turn;
        for &vertex in vertices {
            let share = ownership[vertex] * turn.sign() as f32;
            let (is_own, is_theirs) = (board.has(turn, vertex), board.has(!turn, vertex));
            let hold = if is_own { share } else { -share };
            let kind = 3 * u32::from(is_theirs) + u32::from(hold > -0.25) + u32::from(hold > 0.55);
            let is_large = board.chain(board.head(vertex)).size() >= LARGE;
            self.chains[vertex] = u16::from(is_own | is_theirs) << (2 * kind + u32::from(is_large));
            self.points[vertex] = u64::from(is_own | is_theirs) << (8 * kind)
                | u64::from((8.5 - 8.0 * share * share) as u8) << 48
                | u64::from((4.5 + 4.0 * share) as u8) << 56;
            self.steps[vertex] = [is_own, is_theirs].map(|is_here| FARTHEST * u8::from(!is_here));
            self.approach(vertex, [STEPS[0], STEPS[3]]);
        }
        vertices.iter().rev().for_each(|&vertex| self.approach(vertex, [STEPS[1], STEPS[2]]));
    }

    #[inline(always)]
    fn approach(&mut self, vertex: Vertex, from: [i16; 2]) {
        let [a, b] = [self.steps[vertex.step(from[0])], self.steps[vertex.step(from[1])]];
        let [own, theirs] = self.steps[vertex];
        self.steps[vertex] = [own.min(a[0].min(b[0]) + 1), theirs.min(a[1].min(b[1]) + 1)];
    }

    /// Calls `add_if` with each input of a move on `vertex` and whether it is on.
    #[inline(always)]
    pub(super) fn inputs(&self, vertex: Vertex, mut add_if: impl FnMut(bool, usize)) {
        let sums: u64 = WINDOW.iter().map(|&(step, _)| self.points[vertex.step(step)]).sum();
        let sums = sums.to_le_bytes().map(usize::from);
        for (kind, &count) in sums[..KINDS].iter().enumerate() {
            add_if(count > 0, NEAR + 4 * kind + (count | 1).ilog2().min(3) as usize);
        }
        let mut beside = vertex.neighbors().iter().fold(0, |all, &next| all | self.chains[next]);
        while beside != 0 {
            add_if(true, BESIDE + beside.trailing_zeros() as usize);
            beside &= beside - 1;
        }
        add_if(true, DOUBT + (sums[6] / WINDOW.len()).min(7));
        add_if(true, SHARE + (sums[7] / WINDOW.len()).min(7));
        let [own, theirs] = self.steps[vertex];
        add_if(true, ROOM + usize::from((own - 1) * FARTHEST + theirs - 1));
    }
}

//! What the board knows of a chain, in one word.

use super::Vertex;

/// A chain's size and its exact liberties: their number, their sum and the sum of their squares.
///
/// ```text
///  63       40 39    20 19  10 9     0
///  | squares  |  sum   | size | count |
/// ```
///
/// Adding or taking a liberty is one addition, and the sums name the liberties when there are one
/// or two, which is when tactics ask. The squares may overflow while there are more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chain(u64);

impl Chain {
    /// What a stone adds to its chain.
    pub(super) const STONE: Chain = Chain(1 << 10);

    /// What a liberty adds to its chain.
    #[inline(always)]
    pub(super) fn liberty(vertex: Vertex) -> Chain {
        static WORDS: [u64; super::VERTICES] = {
            let mut words = [0; super::VERTICES];
            let mut v = 0;
            while v < words.len() as u64 {
                words[v as usize] = (v * v) << 40 | v << 20 | 1;
                v += 1;
            }
            words
        };
        Chain(WORDS[vertex.index()])
    }

    #[inline(always)]
    pub(super) fn add_if(&mut self, condition: bool, part: Chain) {
        self.0 = self.0.wrapping_add(std::hint::select_unpredictable(condition, part.0, 0));
    }

    #[inline(always)]
    pub(super) fn negated(self) -> Chain {
        Chain(self.0.wrapping_neg())
    }

    #[inline(always)]
    pub(crate) fn liberties(self) -> u32 {
        self.0 as u32 & 1023
    }

    #[inline(always)]
    pub(crate) fn size(self) -> u32 {
        self.0 as u32 >> 10 & 1023
    }

    /// The liberty of a chain in atari.
    #[inline(always)]
    pub(crate) fn last_liberty(self) -> Vertex {
        debug_assert_eq!(self.liberties(), 1);
        Vertex(self.sum())
    }

    /// The liberty besides `known` of a chain that has two.
    #[inline(always)]
    pub(crate) fn other_liberty(self, known: Vertex) -> Vertex {
        debug_assert_eq!(self.liberties(), 2);
        Vertex(self.sum() - known.0)
    }

    /// The liberties of a chain that has two, from (a - b)² = 2(a² + b²) - (a + b)².
    #[inline(always)]
    pub(crate) fn both_liberties(self) -> [Vertex; 2] {
        let (sum, squares) = (i32::from(self.sum()), (self.0 >> 40) as i32);
        let first = Vertex((sum - ((2 * squares - sum * sum) as f32).sqrt() as i32) as u16 / 2);
        [first, self.other_liberty(first)]
    }

    #[inline(always)]
    fn sum(self) -> u16 {
        (self.0 >> 20) as u16
    }
}

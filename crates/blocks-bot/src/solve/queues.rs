//! What a group of queues allows, as one bit for each queue.
//!
//! With hold, some `k` pieces can be the first `k` played exactly when they are the queue's first
//! `k + 1` less one. So an order of play suits a queue if each of its beginnings does, and only the
//! *hand* that has been played matters: how many there are of each piece.

use banmen_blocks::Piece;

/// How many there are of each piece.
pub(super) type Counts = [u8; 7];

/// When hold may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Never,
    Always,
    /// The queue begins with the held piece, and the one after it must be played first.
    AfterFirst,
}

impl Hold {
    /// How much of a queue can take part in a clear of `pieces`.
    pub(super) fn reach(self, pieces: usize) -> usize {
        pieces + usize::from(self != Self::Never)
    }
}

pub(super) fn counts(pieces: &[Piece]) -> Counts {
    let mut counts = [0; 7];
    pieces.iter().for_each(|&piece| counts[piece as usize] += 1);
    counts
}

/// Queues whose usable pieces have the same counts.
pub(super) struct Queues {
    /// What one more of each piece adds to the number of a hand.
    pub strides: [usize; 7],
    /// Words in a set of queues.
    pub words: usize,
    /// For each hand, the queues in which it can be the first pieces played.
    allowing: Vec<u64>,
}

impl Queues {
    /// For `size` queues, which [`add`](Self::add) must then be given.
    pub(super) fn new(counts: Counts, size: usize) -> Self {
        let mut hands = 1;
        let strides = counts.map(|count| {
            let stride = hands;
            hands *= usize::from(count) + 1;
            stride
        });
        let words = size.div_ceil(64);
        Self { strides, words, allowing: vec![0; hands * words] }
    }

    pub(super) fn add(&mut self, index: usize, queue: &[Piece], hold: Hold) {
        let mut allow =
            |hand: usize| self.allowing[hand * self.words + index / 64] |= 1 << (index % 64);
        let mut hand = 0;
        for (dealt, &piece) in queue.iter().enumerate() {
            hand += self.strides[piece as usize];
            if hold != Hold::AfterFirst || dealt > 0 {
                allow(hand);
            }
            if hold != Hold::Never {
                queue[..dealt].iter().for_each(|&held| allow(hand - self.strides[held as usize]));
            }
        }
    }

    #[inline(always)]
    pub(super) fn allowing(&self, hand: usize) -> &[u64] {
        &self.allowing[hand * self.words..][..self.words]
    }
}

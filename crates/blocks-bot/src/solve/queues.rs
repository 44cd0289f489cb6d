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

/// What one more of each piece adds to the number of a hand, and how many hands lie within `counts`.
pub(super) fn strides(counts: Counts) -> ([usize; 7], usize) {
    let mut hands = 1;
    let strides = counts.map(|count| {
        let stride = hands;
        hands *= usize::from(count) + 1;
        stride
    });
    (strides, hands)
}

/// The bits of `set`, lowest first.
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(word, &bits)| {
        let nonzero = |bits: u64| (bits != 0).then_some(bits);
        std::iter::successors(nonzero(bits), move |bits| nonzero(bits & (bits - 1)))
            .map(move |bits| 64 * word + bits.trailing_zeros() as usize)
    })
}

/// The queues that are in both sets.
pub(super) fn both(one: &[u64], other: &[u64]) -> Vec<u64> {
    one.iter().zip(other).map(|(one, other)| one & other).collect()
}

pub(super) fn is_empty(set: &[u64]) -> bool {
    set.iter().all(|&bits| bits == 0)
}

/// Some queues, and the hands within some counts that each allows.
pub(super) struct Queues {
    counts: Counts,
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
        let ((strides, hands), words) = (strides(counts), size.div_ceil(64));
        Self { counts, strides, words, allowing: vec![0; hands * words] }
    }

    pub(super) fn add(&mut self, index: usize, queue: &[Piece], hold: Hold) {
        let mut allow =
            |hand: usize| self.allowing[hand * self.words + index / 64] |= 1 << (index % 64);
        let (mut hand, mut left, mut is_hold_free) = (0, self.counts, hold != Hold::Never);
        for (dealt, &piece) in queue.iter().enumerate() {
            // A piece beyond the counts must stay in hold for good.
            if left[piece as usize] == 0 {
                if std::mem::take(&mut is_hold_free) {
                    continue;
                }
                return;
            }
            left[piece as usize] -= 1;
            hand += self.strides[piece as usize];
            if hold != Hold::AfterFirst || dealt > 0 {
                allow(hand);
            }
            if is_hold_free {
                queue[..dealt].iter().for_each(|&held| allow(hand - self.strides[held as usize]));
            }
        }
    }

    #[inline(always)]
    pub(super) fn allowing(&self, hand: usize) -> &[u64] {
        &self.allowing[hand * self.words..][..self.words]
    }

    /// `hand` with one more of `piece`, if that is within the counts.
    pub(super) fn with(&self, hand: usize, piece: Piece) -> Option<usize> {
        let (stride, most) =
            (self.strides[piece as usize], usize::from(self.counts[piece as usize]));
        (hand / stride % (most + 1) < most).then_some(hand + stride)
    }

    /// The set of `size` queues.
    pub(super) fn all(size: usize) -> Vec<u64> {
        (0..size)
            .step_by(64)
            .map(|first| u64::MAX >> 64usize.saturating_sub(size - first))
            .collect()
    }
}

//! Where pieces come from: the sheet's queue first, then the randomiser.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::dice::Dice;
use crate::rules::Randomiser;
use crate::{Piece, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    /// Shared, so that a long queue is not copied with each snapshot.
    given: Arc<[Piece]>,
    given_dealt: usize,
    /// What the randomiser has drawn ahead, to fill the previews.
    drawn: VecDeque<Piece>,
    randomiser: Randomiser,
    /// How many pieces are settled ahead.
    ahead: usize,
    /// What is left of the bag after `drawn`.
    bag: Vec<Piece>,
    dice: Dice,
    /// How many pieces the randomiser has drawn in all.
    pub(crate) draws: u32,
}

/// How far the older rule sets draw ahead, though they show less. Stored positions count on it.
const AHEAD: usize = 5;

impl Dealer {
    pub(crate) fn new(rules: &Rules, seed: u64, skip: u32, queue: &[Piece]) -> Self {
        let mut dealer = Self {
            given: Arc::default(),
            given_dealt: 0,
            drawn: VecDeque::new(),
            randomiser: rules.parts().randomiser,
            ahead: if rules.is_guideline() { rules.previews() } else { AHEAD },
            bag: Vec::new(),
            dice: Dice::new(seed),
            draws: 0,
        };
        for _ in 0..skip {
            dealer.draw();
        }
        dealer.give(queue);
        dealer
    }

    /// Replaces what is left of the sheet's queue.
    pub(crate) fn give(&mut self, queue: &[Piece]) {
        (self.given, self.given_dealt) = (queue.into(), 0);
        self.draw_ahead();
    }

    pub(crate) fn deal(&mut self) -> Piece {
        let piece = match self.given().first().copied() {
            Some(piece) => {
                self.given_dealt += 1;
                piece
            }
            None => self.drawn.pop_front().unwrap_or_else(|| self.draw()),
        };
        self.draw_ahead();
        piece
    }

    /// What is left of the sheet's queue.
    pub(crate) fn given(&self) -> &[Piece] {
        &self.given[self.given_dealt..]
    }

    /// Every piece that is settled, next first.
    pub(crate) fn coming(&self) -> impl Iterator<Item = Piece> {
        self.given().iter().chain(&self.drawn).copied()
    }

    /// What the bag holds after the previews, when the pieces there come from a bag.
    pub(crate) fn bag(&self) -> Option<&[Piece]> {
        let is_next = self.given().len() + self.drawn.len() == self.ahead;
        let bag = if self.bag.is_empty() { &Piece::ALL[..] } else { &self.bag };
        (is_next && self.randomiser == Randomiser::Bag).then_some(bag)
    }

    fn draw_ahead(&mut self) {
        while self.given().len() + self.drawn.len() < self.ahead {
            let piece = self.draw();
            self.drawn.push_back(piece);
        }
    }

    fn draw(&mut self) -> Piece {
        self.draws += 1;
        let sets = match self.randomiser {
            Randomiser::Random => return Piece::ALL[self.dice.below(7)],
            Randomiser::Bag => 1,
            Randomiser::DoubleBag => 2,
        };
        if self.bag.is_empty() {
            self.bag.extend([Piece::ALL; 2].iter().take(sets).flatten());
        }
        self.bag.remove(self.dice.below(self.bag.len()))
    }
}

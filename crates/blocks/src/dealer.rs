//! Where pieces come from: the sheet's queue first, then the randomiser.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::dice::Dice;
use crate::{Piece, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    /// Shared, so that a long queue is not copied with each snapshot.
    given: Arc<[Piece]>,
    given_dealt: usize,
    /// What the randomiser has drawn ahead, to fill the previews.
    drawn: VecDeque<Piece>,
    /// What is left of the bag after `drawn`; `None` when pieces are uniformly random.
    bag: Option<Vec<Piece>>,
    dice: Dice,
    /// How many pieces the randomiser has drawn in all.
    pub(crate) draws: u32,
}

/// The most pieces that any rule set shows ahead.
const AHEAD: usize = 5;

impl Dealer {
    pub(crate) fn new(rule: Rule, seed: u64, skip: u32, queue: &[Piece]) -> Self {
        let bag = (rule == Rule::Modern).then(Vec::new);
        let (given, drawn, dice) = (Arc::default(), VecDeque::new(), Dice::new(seed));
        let mut dealer = Self { given, given_dealt: 0, drawn, bag, dice, draws: 0 };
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
        let is_next = self.given().len() + self.drawn.len() == AHEAD;
        let bag = self.bag.as_deref().filter(|_| is_next)?;
        Some(if bag.is_empty() { &Piece::ALL } else { bag })
    }

    fn draw_ahead(&mut self) {
        while self.given().len() + self.drawn.len() < AHEAD {
            let piece = self.draw();
            self.drawn.push_back(piece);
        }
    }

    fn draw(&mut self) -> Piece {
        self.draws += 1;
        let Some(bag) = &mut self.bag else { return Piece::ALL[self.dice.below(7)] };
        if bag.is_empty() {
            bag.extend(Piece::ALL);
        }
        bag.remove(self.dice.below(bag.len()))
    }
}

//! Which choices of pieces are worth playing.

use banmen_blocks::{Goal, Piece};
use rustc_hash::FxHashMap;

use super::last_piece;
use crate::solve::queues::{Queues, both, is_empty};

/// For each hand, the open queues that allow it and can go on to play the goal's piece last.
pub(super) struct Hands<'a> {
    pub queues: &'a Queues,
    goal: Goal,
    going_on: FxHashMap<usize, Vec<u64>>,
}

impl<'a> Hands<'a> {
    pub(super) fn new(queues: &'a Queues, open: &[u64], goal: Goal, pieces: usize) -> Self {
        let mut hands = Self { queues, goal, going_on: FxHashMap::default() };
        hands.explore(0, open, open.to_vec(), pieces);
        hands
    }

    fn explore(&mut self, hand: usize, open: &[u64], here: Vec<u64>, left: usize) {
        let mut onward = vec![if left == 0 { u64::MAX } else { 0 }; here.len()];
        for (_, next) in self.choices(hand, left).filter(|_| !is_empty(&here)) {
            if !self.going_on.contains_key(&next) {
                self.explore(next, open, both(open, self.queues.allowing(next)), left - 1);
            }
            onward.iter_mut().zip(&self.going_on[&next]).for_each(|(all, one)| *all |= one);
        }
        self.going_on.insert(hand, both(&here, &onward));
    }

    /// Each piece that can be played when so many are `left`, with the hand that it makes.
    fn choices(&self, hand: usize, left: usize) -> impl Iterator<Item = (Piece, usize)> + use<'a> {
        let (last, queues) = (last_piece(self.goal), self.queues);
        let fits = move |&piece: &Piece| left > 1 || left == 1 && last.is_none_or(|it| it == piece);
        Piece::ALL.into_iter().filter(fits).filter_map(move |it| Some((it, queues.with(hand, it)?)))
    }

    /// The same, but only where some queue can go on from both hands.
    pub(super) fn after(&self, hand: usize, left: usize) -> impl Iterator<Item = (Piece, usize)> {
        self.choices(hand, left).filter(move |(_, next)| {
            let sets = self.going_on.get(&hand).zip(self.going_on.get(next));
            sets.is_some_and(|(here, there)| {
                here.iter().zip(there).any(|(one, other)| one & other != 0)
            })
        })
    }
}

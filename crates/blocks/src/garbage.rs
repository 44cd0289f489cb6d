//! Grey rows that rise from below: an opponent's attack, and the mess of a dig.

use std::collections::VecDeque;

use crate::dice::Dice;
use crate::{Board, Tile};

/// The most rows that rise after one lock.
const MOST_AT_ONCE: u32 = 8;

/// Attacks that wait to rise, oldest first, each as its rows and its hole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Waiting(VecDeque<(u32, usize)>);

impl Waiting {
    pub(crate) fn add(&mut self, rows: u32, hole: usize) {
        self.0.extend((rows > 0).then_some((rows, hole)));
    }

    pub(crate) fn attacks(&self) -> impl Iterator<Item = (u32, usize)> {
        self.0.iter().copied()
    }

    /// Cancels what it can of `attack`, and returns the rest.
    pub(crate) fn cancel(&mut self, attack: u32) -> u32 {
        attack - (0..attack).map_while(|_| self.take_row()).count() as u32
    }

    pub(crate) fn rise(&mut self, board: &mut Board) {
        for hole in (0..MOST_AT_ONCE).map_while(|_| self.take_row()) {
            rise(board, hole);
        }
    }

    fn take_row(&mut self) -> Option<usize> {
        let (rows, hole) = self.0.pop_front()?;
        if rows > 1 {
            self.0.push_front((rows - 1, hole));
        }
        Some(hole)
    }
}

/// The garbage of a dig: no two holes are above one another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mess {
    dice: Dice,
    hole: usize,
    unseen: u32,
    /// How many of the board's bottom rows are this garbage.
    pub(crate) showing: usize,
}

impl Mess {
    pub(crate) fn new(seed: u64, rows: u32) -> Self {
        Self { dice: Dice::new(!seed), hole: 0, unseen: rows, showing: 0 }
    }

    pub(crate) fn top_up(&mut self, board: &mut Board, most: usize) {
        while self.unseen > 0 && self.showing < most {
            self.hole = (self.hole + 1 + self.dice.below(board.width() - 1)) % board.width();
            rise(board, self.hole);
            (self.unseen, self.showing) = (self.unseen - 1, self.showing + 1);
        }
    }
}

fn rise(board: &mut Board, hole: usize) {
    board.rise(|x| (x != hole).then_some(Tile::Grey));
}

//! Grey rows that rise from below: an opponent's attack, and a mode's own.

use std::collections::VecDeque;

use crate::dice::Dice;
use crate::{Board, Micros, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Packet {
    rows: u32,
    hole: usize,
    /// When it may first rise.
    ripe_at: Micros,
}

/// Attacks that wait to rise, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Waiting(VecDeque<Packet>);

impl Waiting {
    pub(crate) fn add(&mut self, rows: u32, hole: usize, ripe_at: Micros) {
        self.0.extend((rows > 0).then_some(Packet { rows, hole, ripe_at }));
    }

    pub(crate) fn attacks(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn rows(&self) -> u32 {
        self.0.iter().fold(0, |sum, packet| sum.saturating_add(packet.rows))
    }

    /// Cancels what it can of `attack`, and returns the rest.
    pub(crate) fn cancel(&mut self, attack: u32) -> u32 {
        attack - (0..attack).map_while(|_| self.take_row(Micros::MAX)).count() as u32
    }

    pub(crate) fn rise(&mut self, board: &mut Board, most: u32, now: Micros) {
        for hole in (0..most).map_while(|_| self.take_row(now)) {
            rise(board, hole);
        }
    }

    fn take_row(&mut self, now: Micros) -> Option<usize> {
        let packet = self.0.front_mut().filter(|packet| packet.ripe_at <= now)?;
        packet.rows -= 1;
        let Packet { rows, hole, .. } = *packet;
        self.0.drain(..usize::from(rows == 0));
        Some(hole)
    }
}

/// Where the holes of a mode's own garbage are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holes {
    dice: Dice,
    last: Option<usize>,
    /// The percentage of rows at which the hole moves.
    messiness: usize,
}

impl Holes {
    pub(crate) fn new(seed: u64, messiness: u32) -> Self {
        Self { dice: Dice::new(!seed), last: None, messiness: messiness as usize }
    }

    pub(crate) fn next(&mut self, width: usize) -> usize {
        // Stored games count on there being no roll when every hole moves.
        let mut stays = || self.messiness < 100 && self.dice.below(100) >= self.messiness;
        let kept = self.last.filter(|_| stays());
        let moved = || (self.last.unwrap_or(0) + 1 + self.dice.below(width - 1)) % width;
        let hole = kept.unwrap_or_else(moved);
        *self.last.insert(hole)
    }
}

/// The garbage of a dig.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mess {
    unseen: u32,
    /// How many of the board's bottom rows are this garbage.
    pub(crate) showing: usize,
}

impl Mess {
    pub(crate) fn new(rows: u32) -> Self {
        Self { unseen: rows, showing: 0 }
    }

    pub(crate) fn top_up(&mut self, board: &mut Board, holes: &mut Holes, most: usize) {
        while self.unseen > 0 && self.showing < most {
            rise(board, holes.next(board.width()));
            (self.unseen, self.showing) = (self.unseen - 1, self.showing + 1);
        }
    }
}

fn rise(board: &mut Board, hole: usize) {
    board.rise(|x| (x != hole).then_some(Tile::Grey));
}

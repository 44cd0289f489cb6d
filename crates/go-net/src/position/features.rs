//! A position in the terms that the networks take: version 7 of KataGo's inputs.
//!
//! Planes 7, 8, 20 and 21, and the numbers 11 to 13 and 15 to 17, are for rules and phases of play
//! that Banmen does not have, and stay zero.

use banmen_go::{Color, Point, Size};

use super::board::Board;
use super::ladder::Ladders;
use super::{Bits, Ko, Position, Step, area, hash, sign};
use crate::forward::{Feature, Inputs};
use crate::model::{GLOBALS, PLANES};

/// The planes. Some are the first of several.
mod plane {
    /// The player's stones, then the opponent's.
    pub(super) const STONES: usize = 1;
    /// Stones with one, two and three liberties.
    pub(super) const LIBERTIES: usize = 3;
    pub(super) const BANS: usize = 6;
    /// The last five moves, the latest first.
    pub(super) const MOVES: usize = 9;
    /// Stones caught in a ladder now, one move ago and two.
    pub(super) const CAUGHT: usize = 14;
    pub(super) const LADDER_MOVES: usize = 17;
    /// The player's area, then the opponent's.
    pub(super) const AREA: usize = 18;
}

/// The numbers.
mod global {
    /// Which of the last five moves were passes.
    pub(super) const PASSES: usize = 0;
    pub(super) const KOMI: usize = 5;
    /// Whether there is a superko rule, then which.
    pub(super) const KO: usize = 6;
    pub(super) const SUICIDE: usize = 8;
    pub(super) const TERRITORY: usize = 9;
    pub(super) const NOTHING_IN_SEKI: usize = 10;
    pub(super) const PASS_ENDS: usize = 14;
    pub(super) const PARITY: usize = 18;
}

const MOVES_SHOWN: usize = 5;
const BOARDS_REMEMBERED: usize = 2048;

/// One of eight ways to turn a board: 1 flips the rows, 2 the columns, and 4 swaps the two.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry(pub u8);

impl Symmetry {
    /// A board that is not square is only flipped.
    pub(crate) fn apply(self, size: Size, point: Point) -> Point {
        let y = if self.0 & 1 == 0 { point.y } else { size.height() - 1 - point.y };
        let x = if self.0 & 2 == 0 { point.x } else { size.width() - 1 - point.x };
        let swaps = self.0 & 4 != 0 && size.width() == size.height();
        if swaps { Point::new(y, x) } else { Point::new(x, y) }
    }
}

/// The ladders of boards that were seen lately. A leaf needs its parent's and grandparent's too.
#[derive(Default)]
pub(crate) struct LadderMemory(Vec<Option<(u64, Ladders)>>);

impl LadderMemory {
    fn of(&mut self, board: &Board) -> Ladders {
        self.0.resize(BOARDS_REMEMBERED, None);
        let key = hash(board);
        let slot = &mut self.0[key as usize % BOARDS_REMEMBERED];
        slot.take_if(|(known, _)| *known != key);
        slot.get_or_insert_with(|| (key, Ladders::of(board))).1
    }
}

impl Position {
    pub(crate) fn inputs(&self, bans: Bits, view: Symmetry, memory: &mut LadderMemory) -> Inputs {
        let Step { board, turn, .. } = self.now;
        let (mut planes, mut globals) = ([Bits::NONE; PLANES], self.terms());
        for (side, color) in [turn, !turn].into_iter().enumerate() {
            planes[plane::STONES + side] = board.stones(color);
            for chain in board.short_chains(color, board.stones(color), 3) {
                if let Some(spare) = (board.liberties(chain).count() as usize).checked_sub(1) {
                    planes[plane::LIBERTIES + spare] |= chain;
                }
            }
        }
        planes[plane::BANS] = bans;

        let shown = self.moves_shown();
        for (age, step) in self.steps().take(shown).enumerate() {
            match step.last {
                Some((_, Some(spot))) => planes[plane::MOVES + age] = Bits::one(spot),
                _ => globals[global::PASSES + age] = 1.0,
            }
        }
        globals[global::PASS_ENDS] = f32::from(shown > 0 && self.now.passes == 1);

        for age in 0..3 {
            let ladders = memory.of(&self.steps().nth(age.min(shown)).unwrap_or(&self.now).board);
            planes[plane::CAUGHT + age] = ladders.caught;
            if age == 0 {
                planes[plane::LADDER_MOVES] = ladders.ataris[!turn as usize];
            }
        }
        if self.rules.counts_area {
            let areas = area::with_sure_captures(&board, self.rules.allows_suicide);
            planes[plane::AREA] = areas[turn as usize];
            planes[plane::AREA + 1] = areas[!turn as usize];
        }

        let ones = (0..).zip(planes).flat_map(|(plane, bits)| {
            let points = bits.spots().map(|spot| view.apply(self.size(), spot.point()));
            points.map(move |Point { x, y }| Feature { plane, x, y })
        });
        Inputs { features: ones.collect(), globals }
    }

    /// Now, and then back through the game.
    fn steps(&self) -> impl Iterator<Item = &Step> {
        [&self.now].into_iter().chain(self.earlier.iter().rev())
    }

    /// A network that sees a pass expects a second one to count every stone as alive. Where dead
    /// stones are removed by agreement, it must not see that pass.
    fn moves_shown(&self) -> usize {
        let is_offered = self.now.passes == 1 && self.rules.counts_area && self.rules.removes_dead;
        if is_offered || self.is_over() {
            return 0;
        }
        let movers = [!self.now.turn, self.now.turn].into_iter().cycle();
        let is_in_turn =
            |(step, mover): &(&Step, Color)| step.last.is_some_and(|it| it.0 == *mover);
        self.steps().zip(movers).take(MOVES_SHOWN).take_while(is_in_turn).count()
    }

    /// The numbers that tell the rules and the komi.
    fn terms(&self) -> [f32; GLOBALS] {
        let (mut globals, area) = ([0.0; GLOBALS], self.size().area() as f32);
        let komi = (-sign(self.now.turn) * self.now.komi).clamp(-area - 20.0, area + 20.0);
        globals[global::KOMI] = komi / 20.0;
        [globals[global::KO], globals[global::KO + 1]] = match self.rules.ko {
            Ko::Simple => [0.0, 0.0],
            Ko::Positional => [1.0, 0.5],
            Ko::Situational => [1.0, -0.5],
        };
        globals[global::SUICIDE] = f32::from(self.rules.allows_suicide);
        if self.rules.counts_area {
            // A triangle wave that rises through each komi at which a full board can be drawn.
            let phase = (komi - area + 0.5).rem_euclid(2.0);
            globals[global::PARITY] = 0.5 - (phase - 1.0).abs();
        } else {
            (globals[global::TERRITORY], globals[global::NOTHING_IN_SEKI]) = (1.0, 1.0);
        }
        globals
    }
}

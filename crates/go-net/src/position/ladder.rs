//! Which chains die in a ladder, by the definition that the networks were trained on: every move of
//! the hunter is an atari, and the prey wins any ko but a double one.

use banmen_go::Color;

use super::bits::{Bits, Spot};
use super::board::Board;

/// A reading that takes more moves than this finds no ladder.
const MOST_MOVES: u32 = 25_000;

#[derive(Clone, Copy, Default)]
pub(crate) struct Ladders {
    /// The stones that are caught, if the hunter moves first against two liberties.
    pub caught: Bits,
    /// By the prey's colour, the ataris that catch a chain of two liberties.
    pub ataris: [Bits; 2],
}

impl Ladders {
    pub(crate) fn of(board: &Board) -> Ladders {
        let mut ladders = Ladders::default();
        let area = (board.empty | board.stones(Color::Black) | board.stones(Color::White)).count();
        for prey in Color::ALL {
            let is_caught = |board: Board, chain: Bits| {
                let mut reading = Reading { prey, moves_left: MOST_MOVES };
                !reading.escapes(&board.without_ko(), chain, area * 3 / 2) && reading.moves_left > 0
            };
            for chain in board.short_chains(prey, board.stones(prey), 2) {
                let liberties = board.liberties(chain);
                let works = |&spot: &Spot| {
                    board.try_move(!prey, spot).is_some_and(|after| is_caught(after, chain))
                };
                let ataris: Bits = match liberties.count() {
                    2 => liberties.spots().filter(works).collect(),
                    _ => Bits::NONE,
                };
                ladders.ataris[prey as usize] |= ataris;
                if !ataris.is_empty() || liberties.count() == 1 && is_caught(*board, chain) {
                    ladders.caught |= chain;
                }
            }
        }
        ladders
    }
}

struct Reading {
    prey: Color,
    moves_left: u32,
}

impl Reading {
    fn play(&mut self, board: &Board, color: Color, spot: Spot) -> Option<Board> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        board.try_move(color, spot)
    }

    /// The points where the prey could capture a chain that touches `chain`.
    fn captures(&self, board: &Board, chain: Bits) -> Bits {
        let hunters = chain.around() - board.empty.around_twice();
        let in_atari = board.short_chains(!self.prey, hunters, 1);
        board.liberties(in_atari.fold(Bits::NONE, |all, it| all | it))
    }

    /// The prey is to move. A line that runs out of `depth` is going in circles, and it is caught.
    fn escapes(&mut self, board: &Board, chain: Bits, depth: u32) -> bool {
        let liberties = board.liberties(chain);
        if depth == 0 {
            return false;
        } else if liberties.count() >= 2 || board.ko.is_some() {
            return true;
        }
        let captures = self.captures(board, chain);
        captures.spots().chain((liberties - captures).spots()).any(|spot| {
            self.play(board, self.prey, spot).is_some_and(|after| {
                !self.catches(&after, chain.flood(after.stones(self.prey)), depth - 1)
            })
        })
    }

    /// The hunter is to move.
    fn catches(&mut self, board: &Board, chain: Bits, depth: u32) -> bool {
        let liberties = board.liberties(chain);
        let mut spots = liberties.spots();
        let (Some(first), Some(second), 1..) = (spots.next(), spots.next(), depth) else {
            return true;
        };
        if spots.next().is_some() {
            return false;
        }
        let room = |spot| board.liberties(Bits::one(spot)).count();
        let (first, second) =
            if room(second) > room(first) { (second, first) } else { (first, second) };
        if room(first) == 0 && self.is_double_ko(board, chain, [first, second]) {
            return true;
        }
        // An atari is hopeless if it leaves the prey a step to three liberties.
        let are_apart = !Bits::one(first).around().has(second);
        [(first, second), (second, first)].into_iter().any(|(atari, way_out)| {
            !(are_apart && room(way_out) >= 3)
                && (self.play(board, !self.prey, atari))
                    .is_some_and(|after| !self.escapes(&after, chain, depth - 1))
        })
    }

    /// Whether both liberties are kos that the hunter can take, and filling either is no help.
    fn is_double_ko(&self, board: &Board, chain: Bits, liberties: [Spot; 2]) -> bool {
        let is_hopeless = |spot| {
            let filled = board.after(self.prey, spot);
            board.after(!self.prey, spot).ko.is_some()
                && filled.liberties(Bits::one(spot).flood(filled.stones(self.prey))).count() <= 2
        };
        liberties.into_iter().all(is_hopeless) && self.captures(board, chain).is_empty()
    }
}

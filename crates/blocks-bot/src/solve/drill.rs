//! Positions to practise on, each made by solving it.

use banmen_blocks::{Board, Game, Goal, Mode, Piece, Placed, Setup, Tile};
use rand_xoshiro::Xoshiro256PlusPlus as Dice;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Error, Puzzle, Search, Terms, Ways};
use crate::moves::{MoveSet, WIDTH};

/// Under rules in which this many random positions have no solution, there is taken to be none.
const TRIES: usize = 400;
/// The pieces of a perfect clear of four rows.
const CLEAR_PIECES: usize = 10;

/// A kind of position, with how many pieces it takes to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drill {
    /// The last pieces of a perfect clear, from 1 to 10.
    PerfectClear(usize),
    /// A T-spin double that cannot be made with fewer, from 2 to 4.
    Spin(usize),
    /// A well four wide, in which each of 1 to 14 pieces must clear a row.
    FourWide(usize),
}

impl Drill {
    /// A position of this kind under the rules and the seed of `setup`, with no need of a half
    /// turn; and the game in which it has been solved.
    pub fn make(self, mut setup: Setup) -> Result<Option<(Setup, Game)>, Error> {
        (setup.mode, setup.held, setup.piece, setup.goal) = (Mode::Practice, None, None, None);
        (setup.board, setup.height) = (Board::new(WIDTH), crate::well::HEIGHT);
        let Ok(empty) = Game::new(setup) else { return Ok(None) };
        let terms = Terms::new(&empty, MoveSet::default(), true)?;
        let mut maker = Maker { dice: Dice::seed_from_u64(empty.setup().seed), empty, terms };
        Ok((0..TRIES).find_map(|_| match self {
            Self::PerfectClear(pieces) => maker.perfect_clear(pieces.clamp(1, CLEAR_PIECES)),
            Self::Spin(pieces) => maker.spin(pieces.clamp(2, 4)),
            Self::FourWide(pieces) => maker.four_wide(pieces.clamp(1, 14)),
        }))
    }
}

struct Maker {
    dice: Dice,
    empty: Game,
    terms: Terms,
}

impl Maker {
    fn perfect_clear(&mut self, pieces: usize) -> Option<(Setup, Game)> {
        let mut queue = bags(&mut self.dice, CLEAR_PIECES + 1);
        queue.truncate(CLEAR_PIECES + 1);
        let puzzle = Puzzle::under(self.terms.clone(), self.empty.board(), Some(4)).ok()?;
        let placements = puzzle.solve(&queue, &Search::new(1)).ok()??;
        let (built, left) = placements.split_at(placements.len().checked_sub(pieces)?);
        let game = self.terms.played(&self.empty, &queue, built)?;
        let mut setup = self.start(game.board().clone(), game.queue(), Some(Goal::PerfectClear));
        setup.held = game.held();
        self.solved(setup, left)
    }

    fn spin(&mut self, pieces: usize) -> Option<(Setup, Game)> {
        // Two full rows but for a shaft, with a ragged hollow around its top.
        let (shaft, mut board) = (self.below(WIDTH), Board::new(WIDTH));
        let (left, right) =
            (shaft.saturating_sub(1 + self.below(pieces)), shaft + 1 + self.below(pieces));
        for x in (0..WIDTH).filter(|&x| x != shaft) {
            let height =
                if (left..=right).contains(&x) { self.below(2) } else { 2 + self.below(2) };
            (0..height).for_each(|y| board.set((x as i32, y as i32), Some(Tile::Grey)));
        }
        let mut queue = bags(&mut self.dice, pieces);
        queue.retain(|&piece| piece != Piece::T);
        queue.truncate(pieces);
        queue.insert(pieces - self.below(2), Piece::T);
        let (goal, pattern) = (Goal::TSpinDouble, queue[..].into());
        let ways =
            self.terms.reach(&board, (goal, None), &pattern, Ways::Enough, &Search::new(1)).ok()?;
        let build = &ways.solutions().first().filter(|it| it.build.pieces().len() == pieces)?.build;
        let setup = self.start(board, queue, Some(goal));
        let solved =
            self.terms.built(&Game::new(setup.clone()).ok()?, &setup.queue, build, Some(goal))?;
        Some((setup, solved))
    }

    fn four_wide(&mut self, pieces: usize) -> Option<(Setup, Game)> {
        const RESIDUES: [[(i32, i32); 3]; 3] =
            [[(0, 0), (1, 0), (2, 0)], [(0, 0), (1, 0), (0, 1)], [(0, 0), (0, 1), (1, 1)]];
        let (mut board, is_mirrored) = (Board::new(WIDTH), self.below(2) == 1);
        let walls = (0..pieces as i32 + 2).flat_map(|y| [0, 1, 2, 7, 8, 9].map(|x| (x, y)));
        let residue =
            RESIDUES[self.below(3)].map(|(x, y)| (if is_mirrored { 6 - x } else { 3 + x }, y));
        walls.chain(residue).for_each(|cell| board.set(cell, Some(Tile::Grey)));
        let mut queue = bags(&mut self.dice, pieces + 1);
        queue.truncate(pieces + 1);
        let combo = self.terms.combo(&board, &queue, &Search::new(1)).ok()?;
        self.solved(self.start(board, queue, None), combo.get(..pieces)?)
    }

    fn start(&self, board: Board, queue: Vec<Piece>, goal: Option<Goal>) -> Setup {
        let mut setup = self.empty.setup().clone();
        (setup.board, setup.queue, setup.goal) = (board, queue, goal);
        setup
    }

    fn solved(&self, setup: Setup, placements: &[Placed]) -> Option<(Setup, Game)> {
        let solved =
            self.terms.played(&Game::new(setup.clone()).ok()?, &setup.queue, placements)?;
        Some((setup, solved))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }
}

/// Whole bags that hold at least so many `pieces`.
pub(super) fn bags(dice: &mut Dice, pieces: usize) -> Vec<Piece> {
    let bag = |_| {
        let mut bag = Piece::ALL;
        (1..7).for_each(|last| bag.swap(last, dice.next_u32() as usize % (last + 1)));
        bag
    };
    (0..pieces.div_ceil(7)).flat_map(bag).collect()
}

#[cfg(test)]
mod tests {
    #![allow(clippy::unwrap_used)]

    use banmen_blocks::{Ending, Rule};

    use super::*;

    #[test]
    fn each_drill_is_solved_by_its_own_answer_with_as_many_pieces_as_it_says() {
        let clears = (2..=10).map(|pieces| (Drill::PerfectClear(pieces), pieces));
        let spins = (2..=4).map(|pieces| (Drill::Spin(pieces), pieces));
        let wides = [3, 8, 14].map(|pieces| (Drill::FourWide(pieces), pieces));
        for (drill, pieces) in clears.chain(spins).chain(wides) {
            for seed in 0..4 {
                let mut setup = Setup::default();
                (setup.seed, setup.rule) = (seed, [Rule::Modern, Rule::League][seed as usize % 2]);
                let (setup, answer) =
                    drill.make(setup).unwrap().unwrap_or_else(|| panic!("{drill:?}"));
                let mut game = Game::new(setup).unwrap();
                for (_, step) in answer.steps() {
                    game.take(step.clone()).unwrap();
                }
                let is_solved = match drill {
                    Drill::FourWide(_) => game.stats().combo as usize == pieces,
                    _ => game.ending() == Some(Ending::Solved),
                };
                assert!(is_solved && game.stats().pieces as usize == pieces, "{drill:?}\n{game}");
            }
        }
    }
}

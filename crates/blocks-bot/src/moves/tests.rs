//! The move generator beside the plain rules, on random boards.

use std::collections::HashMap;

use banmen_blocks::{Board, Piece, Placed, Rule, Spin, Tile};
use fearless_simd::Level;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Reach, Spot, Word};
use crate::route::Routes;
use crate::{perft, well};

/// Boards up to `tallest`, from nearly empty to nearly solid.
fn boards(count: usize, tallest: u32) -> impl Iterator<Item = Board> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(tallest.into());
    (0..count).map(move |_| {
        let (height, density) = (dice.next_u32() % (tallest + 1), 5 + dice.next_u32() % 55);
        let mut board = Board::new(10);
        for cell in (0..height as i32).flat_map(|y| (0..10).map(move |x| (x, y))) {
            board.set(cell, (dice.next_u32() % 100 < density).then_some(Tile::Grey));
        }
        board
    })
}

/// Each placement that the rules allow, with its best spin.
fn plain(board: &Board, piece: Piece) -> HashMap<Spot, (Placed, Spin)> {
    let mut found = HashMap::new();
    let start = Rule::Modern.spawn(piece, 10, 20);
    if board.fits(start) {
        let start = start.moved(0, -i32::from(board.fits(start.moved(0, -1))));
        for (placed, spin) in Routes::new(board, start, false).locks() {
            let spot = Spot::of(placed, Spin::None, 64).expect("it is in the well");
            let best = &mut found.entry(spot).or_insert((placed, spin)).1;
            *best = spin.max(*best);
        }
    }
    found
}

fn plain_perft(board: &Board, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let after = |&(placed, _): &(Placed, Spin)| {
        let mut board = board.clone();
        board.put(placed);
        board.clear_rows();
        plain_perft(&board, rest)
    };
    plain(board, piece).values().map(after).sum()
}

fn agrees<W: Word>(tallest: u32) {
    let mut spins = [0; 3];
    for board in boards(300, tallest) {
        for piece in Piece::ALL {
            let mut spots = Vec::new();
            Reach::new(W::default()).spots(&well::field(&board), piece, &mut spots);
            let plain = plain(&board, piece);
            assert_eq!(spots.len(), plain.len(), "{piece} on {}", board.fen());
            for spot in spots {
                let twin = plain.get(&Spot { spin: Spin::None, ..spot });
                let is_same = twin.is_some_and(|&(placed, spin)| {
                    placed.covers_same(spot.placed()) && spin == spot.spin
                });
                assert!(is_same, "{spot:?} on {}", board.fen());
                spins[spot.spin as usize] += 1;
            }
        }
    }
    assert!(spins.iter().all(|&count| count > 50), "too few spins were tested: {spins:?}");
}

#[test]
fn placements_and_spins_are_those_of_the_rules() {
    agrees::<u32>(24);
    agrees::<u64>(30);
}

/// Every instruction set that this CPU has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [None];
    [Level::baseline(), best].into_iter().chain(older.into_iter().flatten()).collect()
}

#[test]
fn every_instruction_set_counts_as_the_rules_do() {
    for (number, board) in boards(49, 19).enumerate() {
        let queue = [Piece::ALL[number % 7], Piece::ALL[number / 7 % 7]];
        let expected = plain_perft(&board, &queue);
        for level in levels() {
            assert_eq!(
                perft::count(level, well::field(&board), &queue, 1),
                expected,
                "{queue:?} on {}",
                board.fen()
            );
        }
    }
}

#[test]
fn the_empty_board_has_its_published_counts() {
    let queue = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S];
    for (depth, nodes) in [1, 17, 153, 5_266, 188_374, 3_497_187].into_iter().enumerate() {
        for (threads, level) in (1..).zip(levels()) {
            assert_eq!(perft::count(level, Default::default(), &queue[..depth], threads), nodes);
        }
    }
}

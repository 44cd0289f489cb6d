//! The move generator beside the plain rules, on random boards and random kick tables.

use std::collections::HashMap;

use banmen_blocks::{Board, Game, Orientation, Piece, Placed, Rule, Rules, Spin, Tile};
use fearless_simd::Level;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{MoveSet, Moves, Reach, Spot, TALLEST_KICK, Word};
use crate::perft::{self, Node};
use crate::route::Routes;
use crate::{Unsupported, well};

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

fn rules(lines: &str) -> Rules {
    format!("game blocks\n{lines}").parse::<Game>().expect("they are rules").rules().clone()
}

/// Rules with every kick, the spins, the entrance and the set of moves drawn at random.
fn random_moves(seed: u64) -> Moves {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |end: i32| (dice.next_u32() % end as u32) as i32;
    let (wide, tall) = ([1, 2, 3, 9][below(4) as usize], 1 + below(TALLEST_KICK));
    let mut lines = format!(
        "rule {}\nspins {}\n",
        ["modern", "league"][below(2) as usize],
        ["none", "t-spins", "all-mini", "all"][below(4) as usize]
    );
    for piece in Piece::ALL {
        for (from, quarters) in
            Orientation::ALL.into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)])
        {
            let kicks: String = (0..below(9))
                .map(|_| (below(2 * wide + 1) - wide, below(2 * tall + 1) - tall))
                .filter(|&kick| kick != (0, 0))
                .map(|(x, y)| format!(" {x},{y}"))
                .collect();
            let kicks = if kicks.is_empty() { " none" } else { &kicks };
            lines += &format!("kick {piece} {from} {}{kicks}\n", from.turned(quarters));
        }
    }
    let set = MoveSet { half_turns: below(2) == 0, hard_drop_only: below(4) == 0 };
    Moves::new(&rules(&lines), set).expect("its kicks are short enough")
}

/// Both presets and all spins, each with every set of moves.
fn usual_moves() -> impl Iterator<Item = Moves> {
    ["rule modern", "rule league", "rule league\nspins all"].into_iter().flat_map(|lines| {
        (0..4).map(|bits| {
            let set = MoveSet { half_turns: bits & 1 == 1, hard_drop_only: bits & 2 == 2 };
            Moves::new(&rules(lines), set).expect("the presets are supported")
        })
    })
}

/// Each placement that the rules allow, with its best spin.
fn plain(
    moves: &Moves,
    board: &Board,
    piece: Piece,
    follows_clear: bool,
) -> HashMap<Spot, (Placed, Spin)> {
    let mut found = HashMap::new();
    if let Some(start) = moves.rules().entry(board, piece, well::HEIGHT, follows_clear) {
        for (placed, spin) in Routes::new(moves.rules(), moves.set(), board, start, false).locks() {
            let spot = Spot::of(placed, Spin::None, 64).expect("it is in the well");
            let best = &mut found.entry(spot).or_insert((placed, spin)).1;
            *best = spin.max(*best);
        }
    }
    found
}

fn plain_perft(moves: &Moves, board: &Board, queue: &[Piece], follows_clear: bool) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let after = |&(placed, _): &(Placed, Spin)| {
        let mut board = board.clone();
        board.put(placed);
        let clears = !board.full_rows().is_empty();
        board.clear_rows();
        plain_perft(moves, &board, rest, clears)
    };
    plain(moves, board, piece, follows_clear).values().map(after).sum()
}

/// Compares every piece on `board`, in both sizes of word, and counts each kind of spin.
fn compare(moves: &Moves, board: &Board, follows_clear: bool, spins: &mut [u32; 3]) {
    fn fast<W: Word>(moves: &Moves, board: &Board, piece: Piece, follows_clear: bool) -> Vec<Spot> {
        let mut spots = Vec::new();
        Reach::new(W::default()).spots(
            moves,
            &well::field(board),
            piece,
            follows_clear,
            &mut spots,
        );
        spots
    }
    for piece in Piece::ALL {
        let what = || format!("{piece} with {:?} on {}", moves.set(), board.fen());
        let spots = fast::<u64>(moves, board, piece, follows_clear);
        assert_eq!(spots, fast::<u32>(moves, board, piece, follows_clear), "{}", what());
        let plain = plain(moves, board, piece, follows_clear);
        assert_eq!(spots.len(), plain.len(), "{}", what());
        for spot in spots {
            let twin = plain.get(&Spot { spin: Spin::None, ..spot });
            let is_same = twin.is_some_and(|&(placed, spin)| {
                placed.covers_same(spot.placed()) && spin == spot.spin
            });
            assert!(is_same, "{spot:?}: {}", what());
            spins[spot.spin as usize] += 1;
        }
    }
}

#[test]
fn placements_and_spins_are_those_of_the_rules() {
    let mut spins = [0; 3];
    let all_moves: Vec<Moves> = usual_moves().collect();
    for (number, (board, moves)) in boards(240, 30).zip(all_moves.iter().cycle()).enumerate() {
        compare(moves, &board, number % 5 < 3, &mut spins);
    }
    assert!(spins.iter().all(|&count| count > 50), "too few spins were tested: {spins:?}");
}

#[test]
fn so_they_are_under_random_kicks() {
    let mut spins = [0; 3];
    for (seed, board) in (0..).zip(boards(100, 29)) {
        compare(&random_moves(seed), &board, seed % 2 == 0, &mut spins);
    }
    assert!(spins.iter().all(|&count| count > 50), "too few spins were tested: {spins:?}");
}

#[test]
fn a_kick_that_is_too_tall_is_refused_by_name_if_it_would_be_used() {
    let rules = rules("kick L north south 0,-7");
    let refusal = Unsupported::Kick(Piece::L, Orientation::North, Orientation::South);
    assert_eq!(Moves::new(&rules, MoveSet::ALL).err(), Some(refusal));
    assert!(refusal.to_string().contains("`kick L north south`"));
    assert!(Moves::new(&rules, MoveSet::default()).is_ok());
}

#[test]
fn the_presets_start_from_the_sky_on_most_stacks() {
    for (rule, expected) in [(Rule::Modern, [13, 16]), (Rule::League, [13, 18])] {
        let moves = Moves::new(&rule.rules(), MoveSet::ALL).expect("it is supported");
        assert_eq!([16, 32].map(|rows| moves.low_stack(rows)), expected.map(Some));
    }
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
    let all_moves = usual_moves().chain((0..16).map(random_moves));
    for ((number, board), moves) in boards(28, 22).enumerate().zip(all_moves) {
        let queue = [Piece::ALL[number % 7], Piece::ALL[number * 2 / 3 % 7]];
        let expected = plain_perft(&moves, &board, &queue, false);
        let root = Node { field: well::field(&board), follows_clear: false };
        for level in levels() {
            assert_eq!(
                perft::count(level, &moves, root, &queue, 1),
                expected,
                "{queue:?} with {:?} on {}, under\n{}",
                moves.set(),
                board.fen(),
                moves.rules()
            );
        }
    }
}

#[test]
fn the_empty_board_has_its_published_counts() {
    let queue = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::S];
    for (depth, nodes) in [1, 17, 153, 5_266, 188_374, 3_497_187].into_iter().enumerate() {
        for (threads, level) in (1..).zip(levels()) {
            assert_eq!(
                perft::count(level, well::modern(), Node::default(), &queue[..depth], threads),
                nodes
            );
        }
    }
}

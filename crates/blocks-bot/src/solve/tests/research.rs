use std::collections::{BTreeMap, BTreeSet};

use banmen_blocks::{Board, Goal, Tile};

use super::super::orders::meets;
use super::super::part::{Cells, Part};
use super::*;

const OPENER: &str = "XXXXX4X/XXXXXX3X/XXXXXXX2X/XXXXXX3X";
const HARD_DROP: MoveSet = MoveSet { half_turns: false, hard_drop_only: true };

fn game(fen: &str) -> Game {
    format!("game blocks\nfen {fen}").parse().unwrap()
}

fn board(fen: &str) -> Board {
    game(fen).board().clone()
}

fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}

fn usual() -> Terms {
    terms("", MoveSet::default())
}

fn list(fen: &str, text: &str) -> Listing {
    Puzzle::new(&game(fen), None, true).unwrap().list(&pattern(text), &Search::new(2)).unwrap()
}

fn tally(marks: Vec<[bool; 7]>) -> [usize; 7] {
    Piece::ALL.map(|piece| marks.iter().filter(|it| it[piece as usize]).count())
}

/// The obvious twin: plays `queue` in every way, and gives the parts of each that ends in `goal`.
fn every_way(
    terms: &Terms,
    stack: Cells,
    ceiling: u32,
    goal: Goal,
    queue: &[Piece],
) -> BTreeSet<Vec<Part>> {
    let (mut ways, mut open) = (BTreeSet::new(), vec![(stack, queue.to_vec(), Vec::new())]);
    while let Some((filled, queue, parts)) = open.pop() {
        let at_hand = match (terms.hold, parts.is_empty()) {
            (Hold::Never, _) => 0..1,
            (Hold::AfterFirst, true) => 1..2,
            _ => 0..2,
        };
        for index in at_hand.filter(|&index| index < queue.len()) {
            let (mut rest, mut spots) = (queue.clone(), Vec::new());
            Reach::new(0).spots(
                &terms.moves,
                &filled.swept(),
                rest.remove(index),
                false,
                &mut spots,
            );
            for spot in spots {
                let part = Part::of(spot, filled.full());
                if part.cells().height() <= ceiling {
                    let mut parts = [&parts[..], &[part]].concat();
                    parts.sort();
                    ways.extend(meets(goal, filled.swept(), spot).then(|| parts.clone()));
                    open.push((filled.with(part.cells()), rest.clone(), parts));
                }
            }
        }
    }
    ways
}

fn by_parts(solutions: &[Solution]) -> BTreeMap<Vec<Part>, Vec<u32>> {
    solutions.iter().map(|it| (it.build.parts.clone(), it.queues.clone())).collect()
}

#[test]
fn an_opener_has_its_known_solutions_and_leaves() {
    let mut listing = list(OPENER, "*p4");
    assert_eq!((listing.solutions().len(), listing.failing().len()), (18, 840 - 514));
    assert_eq!(tally(listing.leaves()), [66, 148, 64, 144, 114, 138, 78]);
    assert_eq!((listing.keep_fewest(&Search::new(2)), listing.solutions().len()), (16, 16));
    assert_eq!(listing.failing().len(), 840 - 514);
}

#[test]
fn lists_and_covers_agree_with_playing_every_way() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    let (pattern, search, mut found) =
        (pattern("[TJL]p2,[SZIO]p2;[JLI]p2,[TJLO]p2"), Search::new(2), 0);
    for round in 0..27 {
        let (field, lines) = half_built(&mut dice, [4, 6, 8][round % 3], 3);
        let hold = [Hold::Always, Hold::Never, Hold::AfterFirst][round / 3 % 3];
        let set = [MoveSet::default(), MoveSet::ALL, HARD_DROP][round / 9];
        let puzzle = Puzzle { field, lines, terms: Terms { hold, ..terms("rule league", set) } };
        let mut wanted = BTreeMap::<_, Vec<u32>>::new();
        for number in 0..pattern.size() {
            let ways = every_way(
                &puzzle.terms,
                puzzle.stack(),
                lines,
                Goal::PerfectClear,
                &pattern.queue(number),
            );
            let whole = ways.into_iter().filter(|parts| parts.len() == puzzle.pieces(lines));
            whole.for_each(|parts| wanted.entry(parts).or_default().push(number as u32));
        }
        assert_eq!(
            by_parts(puzzle.list(&pattern, &search).unwrap().solutions()),
            wanted,
            "{round}"
        );
        assert_eq!(
            by_parts(&puzzle.played_out(lines, &pattern, &search).unwrap()),
            wanted,
            "{round}"
        );
        found += wanted.len();
    }
    assert!(found > 15, "only {found} solutions, which tests too little");
}

#[test]
fn goals_agree_with_playing_every_way() {
    let (pattern, search) = (pattern("[TIJS]p3"), Search::new(2));
    for (fen, goal) in [
        ("XXX3XXXX/XXXX1XXXXX", Goal::TSpinDouble),
        ("XX6XX/XXXX1XXXXX", Goal::TSpinSingle),
        ("XXXX4XX/XXXXXX2XX/XXXXXXX1XX", Goal::TSpinSingle),
        ("XXXXXXXX2/XXX3XXXX/XXXX1XXXXX", Goal::TSpinDouble),
        ("XXXXXX4/XXX3XXXX/XXXX1XXXXX", Goal::TSpinDouble),
        ("XXXXX5/XXXXXXXXX1/XXXXXXXXX1/XXXXXXXXX1", Goal::Quad),
    ] {
        let (terms, stack) = (usual(), Cells::of(&board(fen), |_| true).unwrap());
        let mut wanted = BTreeMap::<_, Vec<u32>>::new();
        for number in 0..pattern.size() {
            let ways = every_way(&terms, stack, 5, goal, &pattern.queue(number));
            let fewest = ways.iter().map(Vec::len).min();
            let shortest = ways.into_iter().filter(|parts| Some(parts.len()) == fewest);
            shortest.for_each(|parts| wanted.entry(parts).or_default().push(number as u32));
        }
        let reach =
            |ways| terms.reach(&board(fen), (goal, Some(5)), &pattern, ways, &search).unwrap();
        let (all, enough) = (reach(Ways::All), reach(Ways::Enough));
        assert!(!wanted.is_empty(), "{fen}");
        assert_eq!(by_parts(all.solutions()), wanted, "{fen}");
        assert_eq!(enough.failing(), all.failing(), "{fen}");
        let Solution { build, queues } = &enough.solutions()[0];
        let played =
            terms.built(&game(fen), &pattern.queue(queues[0] as usize), build, Some(goal)).unwrap();
        let lock = played.last_lock().unwrap();
        assert!(goal.is_met_by(lock.placed.piece, lock.clear), "{played}");
    }
}

#[test]
fn a_save_counts_the_spare_piece_and_the_rest_of_the_bag() {
    let all = list(OPENER, "*p4");
    let solved = |save: &str| {
        let mut listing = all.clone();
        listing.keep_saving(&save.parse().unwrap());
        840 - listing.failing().len()
    };
    let without_t = all.solutions().iter().filter(|it| !it.build.pieces().contains(&Piece::T));
    let queues: BTreeSet<u32> = without_t.flat_map(|it| it.queues.clone()).collect();
    assert_eq!((solved("T"), tally(all.saves())[Piece::T as usize]), (queues.len(), queues.len()));
    assert!(solved("T") > tally(all.leaves())[Piece::T as usize]);
    assert_eq!((solved("T || !t"), solved("T&&^T"), solved("TT")), (514, 0, 0));
    assert_eq!(solved("TI"), solved("I && T"));
    assert!(["", "T||", "(T)", "X"].iter().all(|text| text.parse::<Save>().is_err()));
}

#[test]
fn the_set_cover_is_the_smallest_there_is() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(5);
    for round in 0..300 {
        let columns = 6 + round % 9;
        let mut row =
            || (0..2 + round % 3).fold(0u32, |bits, _| bits | 1 << (dice.next_u32() % columns));
        let masks: Vec<u32> = (0..5 + round / 6).map(|_| row()).collect();
        let covers = |choice: &u32| masks.iter().all(|mask| mask & choice != 0);
        let least = (0..1 << columns).filter(covers).map(u32::count_ones).min().unwrap() as usize;
        let rows =
            || masks.iter().map(|mask| (0..columns).filter(|it| mask >> it & 1 == 1).collect());
        for is_stopped in [false, true] {
            let search = Search { stop: &|| is_stopped, ..Search::new(1) };
            let (chosen, bound) = fewest::cover(rows().collect(), columns as usize, &search);
            assert!(covers(&chosen.iter().map(|it| 1 << it).sum()), "{masks:?}");
            assert!(
                bound <= least && (is_stopped || (chosen.len(), bound) == (least, least)),
                "{masks:?}"
            );
        }
    }
}

#[test]
fn a_drawing_and_its_mirror_are_covered() {
    let build = Build::drawn(&board("LLL5SS/LOO4SST/JOO3ZZTT/JJJ4ZZT")).unwrap();
    assert_eq!(build.mirrored().mirrored(), build);
    let each =
        usual().cover(&[build.mirrored(), build], None, &pattern("*p7"), &Search::new(2)).unwrap();
    assert_eq!([each[0].len(), each[1].len()], [1624; 2]);
    assert_eq!(each.concat().into_iter().collect::<BTreeSet<_>>().len(), 2780);
}

#[test]
fn a_drawing_may_part_in_any_way_and_around_a_row_that_clears() {
    let served = |fen, text| {
        let build = Build::drawn(&board(fen)).unwrap();
        usual().cover(&[build], None, &pattern(text), &Search::new(1)).unwrap()[0].len()
    };
    assert_eq!(served("LLLL6/LLLL6", "LL"), 1);
    assert_eq!(served("OO8/XXXXXXIIII/OOXXXXXXX1", "[IO]!"), 2);
    assert_eq!(served("OO8/XXXXXXIIII/OOXXXXXXX1", "O"), 0);
    let shapeless = Error::Shapeless { piece: Piece::T, x: 5, y: 0 };
    assert_eq!(Build::drawn(&board("1T8/TTT2T4")), Err(shapeless));
}

#[test]
fn set_ups_are_counted_with_and_without_holes() {
    let tiles = (Tile::Piece(Piece::I), Some(Tile::Piece(Piece::O)));
    let area = Area::new(&board("OOOOO5/OIIOO5/OIIIO5"), tiles.0, tiles.1).unwrap();
    let count = |area| usual().setups(&area, &pattern("[TLJSZ]!"), &Search::new(2)).unwrap().len();
    assert_eq!((count(area.clone()), count(area.without_holes())), (100, 35));
}

#[test]
fn the_longest_combo_replays() {
    let game = game(&format!("{}/XXXXXX1XXX", ["XXX4XXX"; 9].join("/")));
    for (text, clears) in [("TOLJISZ", 7), ("OO", 0)] {
        let queue = pattern(text).queue(0);
        let placements = usual().combo(game.board(), &queue, &Search::new(1)).unwrap();
        let played = usual().played(&game, &queue, &placements).unwrap();
        assert_eq!(placements.len(), clears);
        assert_eq!(played.last_lock().map_or(0, |lock| lock.clear.combo as usize + 1), clears);
    }
}

#[test]
fn half_turns_and_hard_drops_change_the_chance() {
    let solved = |set| {
        let puzzle = Puzzle::under(terms("", set), &board("XXXXX3XX/XXXXXX3X/XXXX5X/XXXX5X"), None);
        puzzle.unwrap().chance(&pattern("*p5"), &Search::new(2)).unwrap().solved
    };
    assert_eq!([MoveSet::default(), MoveSet::ALL, HARD_DROP].map(solved), [1024, 1054, 0]);
}

#[test]
fn the_outlook_knows_only_what_the_player_sees() {
    let of = |seed: u64| {
        let sheet = format!(
            "seed {seed}\npreviews 0\nheld I\nqueue T\nfen XXX5XX/XXX4XXX/XXX3XXXX/XXX4XXX"
        );
        outlook(&sheet.parse().unwrap(), &Search::new(1)).unwrap()
    };
    let chance = chance("fen XXX5XX/XXX4XXX/XXX3XXXX/XXX4XXX", 4, "I,T,*p3", true).unwrap();
    assert_eq!(((of(1).solved, of(1).total), of(1).count), (chance, Some(of(1).plans.len())));
    assert_eq!(of(1), of(2));
}

#[test]
fn work_past_a_limit_is_refused() {
    let puzzle = Puzzle::new(&"game blocks".parse().unwrap(), Some(20), true).unwrap();
    assert_eq!(puzzle.list(&pattern("*p7"), &Search::new(1)).err(), Some(Error::Pieces(50)));
}

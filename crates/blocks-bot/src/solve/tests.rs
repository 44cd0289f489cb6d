#![allow(clippy::unwrap_used)]

use std::sync::atomic::AtomicBool;

use banmen_blocks::{Action, Game, Piece, Spin};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;
use crate::moves::Reach;
use crate::route;

fn chance(
    sheet: &str,
    lines: u32,
    pattern: &str,
    with_hold: bool,
) -> Result<(usize, usize), Error> {
    let puzzle = Puzzle::new(&sheet.parse().unwrap(), Some(lines), with_hold)?;
    puzzle
        .chance(&pattern.parse().unwrap(), &Search::new(2))
        .map(|chance| (chance.solved, chance.total))
}

#[test]
fn known_openers_have_their_published_chances() {
    let opener = "fen XXX5XX/XXX4XXX/XXX3XXXX/XXX4XXX";
    assert_eq!(chance(opener, 4, "[I],*p4", true), Ok((711, 840)));
    assert_eq!(chance(&format!("held I\n{opener}"), 4, "*p4", true), Ok((711, 840)));
    assert_eq!(chance(opener, 4, "*p4", false), Ok((132, 840)));
    assert_eq!(chance("fen XXXXXX4/XXXXXX4/XXXXXX4/XXXXXX4", 4, "*p5", true), Ok((1776, 2520)));
    assert_eq!(chance("game blocks", 2, "[IOJL]p3,*p3", true), Ok((1188, 5040)));
}

#[test]
fn a_clear_of_fewer_lines_counts() {
    assert_eq!(chance("game blocks", 4, "OOOOO", false), Ok((1, 1)));
}

#[test]
fn an_impossible_question_is_explained() {
    assert_eq!(chance("fen X9", 4, "*p7", true), Err(Error::Cells { empty: 39, lines: 4 }));
    assert_eq!(
        chance("fen X9/X9/XX8", 2, "*p7", true),
        Err(Error::TooHigh { height: 3, lines: 2 })
    );
    assert_eq!(
        chance("game blocks", 4, "*p4", true),
        Err(Error::ShortQueue { needed: 5, given: 4 })
    );
}

#[test]
fn a_stopped_search_gives_no_answer() {
    let puzzle = Puzzle::new(&"game blocks".parse().unwrap(), None, true).unwrap();
    let search = Search { stop: &|| true, ..Search::new(2) };
    assert_eq!(puzzle.chance(&"*p7,[IO]!,T,S".parse().unwrap(), &search), Err(Error::Stopped));
}

/// Some rows with pieces dropped into them at random, until `pieces` more would fill them.
fn half_built(dice: &mut Xoshiro256PlusPlus, mut lines: u32, pieces: u32) -> (Field<u64>, u32) {
    let (mut field, start) = (Field::<u64>::default(), lines);
    while lines * 10 - field.cells() > 4 * pieces {
        let mut spots = Vec::new();
        Reach::new(0).spots(
            crate::well::modern(),
            &field,
            Piece::ALL[dice.next_u32() as usize % 7],
            false,
            &mut spots,
        );
        spots.retain(|spot| u32::from(spot.y) + spot.shape().height <= lines);
        let holes = |spot: &Spot| {
            spot.after(field)
                .0
                .iter()
                .map(|it| 64 - it.trailing_zeros() - it.count_ones())
                .sum::<u32>()
        };
        spots.sort_by_key(|spot| {
            (holes(spot), usize::from(spot.x) + spot.shape().width + usize::from(spot.y) / 2)
        });
        match spots.first().filter(|spot| holes(spot) <= 1) {
            Some(spot) => {
                lines -= field.lock(spot.shape(), spot.x.into(), spot.y.into()).count_ones()
            }
            None => (field, lines) = (Field::default(), start),
        }
    }
    (field, lines)
}

#[test]
fn tiling_agrees_with_playing_every_way() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(7);
    let pattern: Pattern = "[TIJS]p2,[ZLO]p2,T".parse().unwrap();
    let mut solved = 0;
    for round in 0..45 {
        let (field, lines) = half_built(&mut dice, [4, 6, 8][round % 3], 4);
        let hold = [Hold::Always, Hold::Never, Hold::AfterFirst][round / 3 % 3];
        let puzzle = Puzzle { field, lines, hold, held: None };
        let heights = puzzle.heights(&pattern).unwrap();
        let fails = |&number: &usize| {
            heights.iter().all(|&height| {
                forward::solve(&field, height, &pattern.queue(number), hold, &|| false).is_none()
            })
        };
        let chance = puzzle.chance(&pattern, &Search::new(1 + round % 2)).unwrap();
        assert_eq!(
            chance.failing,
            (0..pattern.size()).filter(fails).collect::<Vec<_>>(),
            "{puzzle:?}"
        );
        solved += chance.solved;
    }
    assert!(solved > 50, "only {solved} queues had a solution, which tests too little");
}

#[test]
fn following_the_hints_empties_the_board() {
    let tall = format!("fen {}", ["XXX4XXX"; 10].join("/"));
    for sheet in (0..20).map(|seed| format!("game blocks\nseed {seed}")).chain([tall]) {
        let mut game: Game = sheet.parse().unwrap();
        if game.setup().seed % 2 == 1 {
            game.play(Action::Hold);
        }
        while game.stats().pieces == 0 || !game.board().is_empty() {
            let Ok(Prospect::On { next, .. }) = prospect(&game, &AtomicBool::new(false)) else {
                panic!("{game}")
            };
            assert_eq!(route(&game, next.placed, Spin::None).as_ref(), Some(&next));
            next.actions.iter().for_each(|&action| game.play(action));
        }
        assert!(game.stats().pieces <= 10);
    }
}

#[test]
fn the_hint_says_when_it_is_off() {
    let game = "queue SZS\nfen XXXXXX4/XXXXXX4".parse().unwrap();
    let puzzle = Puzzle::new(&game, Some(2), true).unwrap();
    assert_eq!(puzzle.solve(&game.queue(), &Search::new(1)), Ok(None));
    assert_eq!(prospect(&"fen X9".parse().unwrap(), &AtomicBool::new(false)), Ok(Prospect::Off));
}

#[test]
fn patterns_read_as_solution_finder_writes_them() {
    let size =
        |text: &str| text.parse::<Pattern>().map(|pattern| (pattern.size(), pattern.pieces()));
    assert_eq!(size("*p4"), Ok((840, 4)));
    assert_eq!(size(" t, [iojl]P3 ,*"), Ok((168, 5)));
    assert_eq!(size("[^T]!"), Ok((720, 6)));
    assert_eq!(size("TIO"), Ok((1, 3)));
    assert_eq!(size("'T,*p3; I,*p3;'"), Ok((420, 4)));
    assert_eq!(size("# both; or neither\r\nT,*p3\r\n\r\nI,*p3  # held; *p7"), Ok((420, 4)));
    assert_eq!(size("*p2;T,*"), Ok((43, 2)));
    assert_eq!("#Q=[S](Z)I*JOT".parse::<Pattern>(), "S,Z,I,*,J,O,T".parse());
    assert_eq!("T,[OI]p2".parse::<Pattern>().unwrap().queue(1), [Piece::T, Piece::O, Piece::I]);
    for (text, words) in [
        ("*p7,*p7", "25401600 queues"),
        ("*p8", "1 to 7"),
        ("T,[IO", "not closed"),
        ("[II]", "once"),
        ("", "looks like"),
        ("# nothing", "looks like"),
        ("T,I\nS", "line 2: joined patterns must be of one length"),
        ("*p7,*p3;*p3,*p7", "at most 2000000"),
    ] {
        assert!(size(text).unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn any_text_is_a_pattern_or_an_error() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let letters: Vec<char> = "**[[]]^!pp,,0379TIOsz;;#\n é＊\u{1b}".chars().collect();
    for _ in 0..20_000 {
        let text: String = (0..dice.next_u32() % 9)
            .map(|_| letters[dice.next_u32() as usize % letters.len()])
            .collect();
        match text.parse::<Pattern>() {
            Ok(pattern) => assert_eq!(pattern.queue(pattern.size() - 1).len(), pattern.pieces()),
            Err(error) => assert!(!error.to_string().contains('\u{1b}')),
        }
    }
}

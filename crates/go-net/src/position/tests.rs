use banmen_go::{Point, RuleSet};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::ladder::Ladders;
use super::*;

fn game(sheet: &str) -> Game {
    sheet.parse().unwrap()
}

fn position(sheet: &str) -> Position {
    let game = game(sheet);
    Position::new(&game, game.turn())
}

fn names(sheet: &str, bits: Bits) -> String {
    game(sheet).coordinates().names(&bits.spots().map(Spot::point).collect::<Vec<_>>())
}

/// Tiny boards repeat themselves often, and a long one crosses the words of a set.
#[test]
fn moves_and_their_legality_agree_with_the_rules_crate() {
    let (mut dice, mut superkos) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for size in ["2", "3x2", "3", "4", "19x2", "2x19"] {
        for rules in RuleSet::WORDS {
            let mut game = game(&format!("board_size {size}\nrule {rules}"));
            let mut position = Position::new(&game, game.turn());
            for _ in 0..150 {
                let is_legal = |&point: &Point| game.check(game.turn(), Move::Play(point)).is_ok();
                let legal: Vec<Point> = game.size().points().filter(is_legal).collect();
                let bans = position.bans();
                let ours: Vec<Point> = position.legal(bans).spots().map(Spot::point).collect();
                assert_eq!(ours, legal, "{}", game.to_sheet());
                superkos += usize::from(!bans.is_empty() && position.now.board.ko.is_none());

                let point = legal.get(dice.next_u32() as usize % (legal.len() + 1)).copied();
                game.play(point.map_or(Move::Pass, Move::Play)).unwrap();
                position.play(point.map(Spot::of));
                assert!(position.now.board.has_same_stones(&Board::of(game.board())));
            }
            assert_eq!(position, Position::new(&game, game.turn()));
        }
    }
    assert!(superkos > 50, "{superkos}");
}

#[test]
fn a_ladder_works_until_a_stone_breaks_it() {
    let ladders = |sheet: &str| {
        let Ladders { caught, ataris } = Ladders::of(&position(sheet).now.board);
        [names(sheet, caught), names(sheet, ataris[Color::White as usize])]
    };
    assert_eq!(ladders("fen 9/2xx5/1xo6/9/9/9/9/9/9"), ["C7", "C6"]);
    assert_eq!(ladders("fen 9/1x7/xo7/x8/9/9/9/9/9")[0], "B7");
    assert_eq!(ladders("fen 9/2xx5/1xo6/9/9/9/6oo1/9/9"), ["", ""]);
}

#[test]
fn a_stone_is_surely_captured_only_inside_a_group_with_two_eyes() {
    let black =
        |sheet: &str| area::with_sure_captures(&position(sheet).now.board, false)[0].count();
    assert_eq!(black("fen 1xo1x2/xxxxx2/7/5o1"), 10);
    assert_eq!(black("fen xxo1x2/xxxxx2/7/5o1"), 8);
}

#[test]
fn the_final_count_is_the_rules_crates() {
    let stones = "fen 2xxo2/o1xxo2/2xxooo/xxxxo2/2xxo2/2xxooo/2xxo2\ncaptured_by_white 3";
    for rules in ["chinese", "japanese", "tromp-taylor"] {
        let game = game(&format!("rule {rules}\n{stones}\nplay B1\npass\npass"));
        let dead = if rules == "tromp-taylor" { vec![] } else { vec![Point::new(0, 1)] };
        let black_owns = |spot: Spot| if spot.point().x < 4 { 1.0 } else { -1.0 };
        let lead = Position::new(&game, game.turn()).final_lead(black_owns);
        assert_eq!(f64::from(lead), banmen_go::Score::new(&game, &dead).official().margin());
    }
}

#[test]
fn only_a_later_position_of_the_same_game_has_moves_since() {
    let old = position("board_size 9\nplay E5");
    let since = |sheet: &str| position(sheet).moves_since(&old).map(|moves| moves.len());
    assert_eq!(since("board_size 9\nplay E5\nplay C3\npass"), Some(2));
    assert_eq!(since("board_size 9\nkomi 3\nplay E5\nplay C3"), None);
    assert_eq!(since("board_size 9\nplay E5\nplay black C3"), None);
    assert_eq!(since("board_size 9"), None);
}

#[test]
fn a_transposition_has_the_same_key() {
    let key = |moves: &str| position(&format!("board_size 9\n{moves}")).key(Bits::NONE);
    assert_eq!(key("play E5\nplay C3\nplay G7"), key("play G7\nplay C3\nplay E5"));
    assert_ne!(key("play E5\nplay C3\nplay G7"), key("play G7\nplay E5\nplay C3"));
}

//! The Chinese and Japanese counts.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Color, Rule};
use common::game;

/// Black's and White's territory.
fn territory(sheet: &str, rule: Rule) -> [u32; 2] {
    Color::ALL.map(|color| game(sheet).score().count(rule).tally[color].territory)
}

#[test]
fn both_counts_show_their_working() {
    let sheet = "komi 0.5\ncaptured_by_white 2\nboard\n|..xo...|\n|o.xo...|\n|..xo...|\n|..xo...|\n|..xo...|\ndead A4";
    let expected = "Dead stones: A4
Chinese count (official): W+5.5
  Black: 5 stones + 10 territory = 15
  White: 5 stones + 15 territory + 0.5 komi = 20.5
Japanese count: W+6.5
  Black: 10 territory + 1 prisoner = 11
  White: 15 territory + 2 prisoners + 0.5 komi = 17.5
White wins by 5.5.";
    assert_eq!(game(sheet).score().to_string(), expected);
}

#[test]
fn it_says_when_the_winners_differ() {
    let score = game("komi_chinese 0.5\nkomi_japanese -0.5\nfen 2xo2/2xo2/2xo2/2xo2").score();
    assert!(score.winners_differ() && score.to_string().contains("The winners differ"));
}

#[test]
fn only_the_chinese_count_pays_for_handicap_stones() {
    let score = game("board_size 9\nhandicap 3").score();
    assert_eq!(Rule::ALL.map(|rule| score.count(rule).compensation), [3, 0]);
}

#[test]
fn eyes_in_seki_are_not_japanese_territory() {
    let seki = "board
        |.o.x.xo..|
        |oooxxxo..|
        |xxxoooo..|
        |..xxxo...|
        |....xo...|
        |....xo...|";
    assert_eq!(territory(seki, Rule::Chinese), [11, 16]);
    assert_eq!(territory(seki, Rule::Japanese), [10, 15]);
    assert_eq!(game(seki).score().seki().len(), 9);
}

#[test]
fn false_eyes_that_must_be_filled_are_not_japanese_territory() {
    let chain = "board
        |...x.xx.xo...|
        |...xxooxxo...|
        |...xooooooo..|
        |...xo........|";
    assert_eq!(territory(chain, Rule::Chinese)[0], 14);
    assert_eq!(territory(chain, Rule::Japanese)[0], 12);
}

#[test]
fn a_large_eye_counts_only_if_it_can_become_two() {
    let with = |top: &str, dead: &str| {
        let sheet = format!("board\n|{top}|\n|xxxxxxxo|\n|oooooooo|\n|........|\ndead {dead}");
        territory(&sheet, Rule::Japanese)[0]
    };
    assert_eq!(with(".oooo.xo", "B4"), 6);
    assert_eq!(with(".oo.xxxo", "B4"), 0);
}

#[test]
fn a_lone_dead_stone_does_not_spoil_an_eye_of_seven_points() {
    let sheet = "board
        |xxxxxo|
        |x..xxo|
        |x.o.xo|
        |xx..xo|
        |xxxxxo|
        |oooooo|
        |......|
        dead C5";
    assert_eq!(territory(sheet, Rule::Japanese)[0], 7);
}

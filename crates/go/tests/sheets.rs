//! Go in sheets.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Applied, Color, Game, Rule};
use banmen_sheet::{Entry, Sheet};
use common::{game, picture, refusal};

const COLLAPSED: &str =
    "board\n|ABCDEFGHJ|\n1| |\n2| |\n3| x x |\n4| |\n5| o |\n6| |\n7| |\n8| |\n9| |";

#[test]
fn row_labels_name_the_rows_and_leave_the_picture_alone() {
    assert_eq!(picture(&game("board\n1|x..|\n2|...|\nplay C1")), "x.x/...");
    assert_eq!(picture(&game("board\n2|x..|\n1|...|\nplay C1")), "x../..x");
    assert_eq!(picture(&game("board\n|x..|\n|...|\nrows top-down\nplay C1")), "x.x/...");
}

#[test]
fn a_top_down_diagram_reaches_sgf_the_same_way_up() {
    assert!(game("board\n1|.x.|\n2|...|\n3|o..|").to_sgf().contains("AB[ba]AW[ac]"));
}

#[test]
fn a_missing_row_is_noticed_by_its_label() {
    assert!(refusal("board\n1|x..|\n2|...|\n4|...|").contains("labelled 4, where 3 is due"));
    assert!(refusal("board\n4|x..|\n2|...|\n1|...|").contains("labelled 4, where 3 is due"));
}

#[test]
fn collapsed_spaces_get_a_suggestion() {
    assert!(refusal(COLLAPSED).contains(" 3|..x...x..|\n 4|.........|\n 5|....o....|"));
    let suggested = Game::suggested_by(&Sheet::parse("", COLLAPSED).unwrap()).unwrap();
    assert_eq!(suggested.to_fen(), "fen 9/9/2x3x2/9/4o4/9/9/9/9\n");
}

#[test]
fn collapsed_rows_without_a_header_are_not_taken_for_a_narrow_board() {
    let bare = "board\n| |\n| |\n| x x |\n| |\n| |\n| |\n| x x |\n| |\n| |";
    assert!(refusal(bare).contains("spaces"));
}

#[test]
fn an_impossible_diagram_names_the_point() {
    assert!(
        refusal("board\n|xo.|\n|o..|\n|...|").contains("line 2: the chain at A3 has no liberty")
    );
}

#[test]
fn a_handicap_stands_on_the_standard_points_unless_it_is_drawn() {
    let standard = game("board_size 7\nhandicap 2");
    assert_eq!(standard.to_fen(), "fen 7/7/4x2/7/2x4/7/7 w\n");
    assert_eq!(standard.komi(Rule::Chinese), 0.5);
    assert_eq!(game("handicap 2\nfen xx1/3/3").to_fen(), "fen xx1/3/3 w\n");
    assert!(refusal("handicap 3\nfen xx1/3/3").contains("has 2 black stones"));
}

#[test]
fn a_handicap_game_keeps_its_compensation_as_a_position() {
    let original = game("board_size 7\nhandicap 2\npass\nplay A1");
    assert_eq!(game(&original.to_position_sheet()).score(), original.score());
}

#[test]
fn a_later_setting_wins() {
    assert_eq!(game("fen x2/3/3 w\nturn black").turn(), Color::Black);
    assert_eq!(game("turn black\nfen x2/3/3 w").turn(), Color::White);
    assert_eq!(game("komi_chinese 1\nkomi 2").komi(Rule::Chinese), 2.0);
}

#[test]
fn the_size_can_change_until_the_first_move() {
    let mut game = game("handicap 4");
    let mut apply = |name, value| game.apply(&Entry::flag(name, value).unwrap());
    assert_eq!(apply("board_size", "9"), Ok(Applied::Restarted));
    assert_eq!(apply("play", "E5"), Ok(Applied::Position));
    assert!(apply("board_size", "13").unwrap_err().brief().contains("`new`"));
    assert_eq!(game.to_fen(), "fen 9/9/2x3x2/9/4o4/9/2x3x2/9/9\n");
}

#[test]
fn a_dead_mark_needs_a_stone() {
    assert!(refusal("fen x2/3/3\ndead A1").contains("no stone on A1"));
}

//! The rules of play, and the game tree.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Board, Color, Game, Move, Point, Size};
use common::{game, picture, refusal};

const KO: &str = "fen 1xo2/xo1o1/1xo2/5/5\n";

fn legal_positions(side: usize) -> usize {
    let size = Size::new(side, side).unwrap();
    let is_legal = |&number: &usize| {
        let (mut board, mut digits) = (Board::new(size), number);
        for point in size.points() {
            board.set(point, Color::ALL.get(digits % 3).copied());
            digits /= 3;
        }
        Game::from_board(&board, 0).is_ok()
    };
    (0..3usize.pow(size.area() as u32)).filter(is_legal).count()
}

#[test]
fn the_small_boards_have_the_known_numbers_of_legal_positions() {
    assert_eq!((legal_positions(2), legal_positions(3)), (57, 12_675));
}

#[test]
fn filling_the_last_liberty_captures() {
    let game = game("fen xo1/1x1/3\nplay C3");
    assert_eq!((picture(&game).as_str(), game.captures().black), ("x.x/.x./...", 1));
}

#[test]
fn suicide_is_refused() {
    assert!(refusal("fen 1o1/o2/3\nplay A3").contains("A3 would be suicide"));
}

#[test]
fn a_ko_can_be_retaken_only_after_a_move_elsewhere() {
    assert!(refusal(&format!("{KO}play C4\nplay B4")).contains("ko"));
    assert_eq!(game(&format!("{KO}play C4\nplay E1\nplay A1\nplay B4")).captures().white, 1);
}

#[test]
fn only_chinese_rules_forbid_a_longer_cycle() {
    let cycle = "board_size 2\nplay A1\nplay B2\nplay B1\nplay A2\nplay A1\nplay B1\nplay A1";
    assert!(refusal(cycle).contains("superko"));
    assert_eq!(picture(&game(&format!("rule japanese\n{cycle}"))), "../x.");
}

#[test]
fn undo_puts_captured_stones_back() {
    assert_eq!(game(&format!("{KO}play C4\nundo")).to_json(), game(KO).to_json());
}

#[test]
fn playing_from_an_earlier_position_keeps_the_old_line_as_a_variation() {
    let mut game = game("board_size 3\nplay A1\nplay B1\nplay C1");
    game.seek(1);
    game.play(Move::Play(Point::new(1, 1))).unwrap();
    game.back();
    assert_eq!(game.variations().len(), 2);
    assert!(game.forward(1));
    assert_eq!((game.variation(), game.steps_ahead()), ((1, 2), 1));
    game.seek(usize::MAX);
    assert_eq!(picture(&game), ".../.../xox");
}

#[test]
fn an_edit_may_not_smother_a_chain() {
    let mut game = game("fen xo1/3/3");
    assert!(game.place(Point::new(0, 1), Some(Color::White)).is_err());
    assert_eq!(picture(&game), "xo./.../...");
}

#[test]
fn the_history_starts_at_the_latest_edit() {
    let (board, moves) = game("board_size 3\nplay A1\nfen o2/3/3\nplay B2").history();
    assert_eq!(board.rows(), ["o..", "...", "..."]);
    assert_eq!(moves, [(Color::White, Move::Play(Point::new(1, 1)))]);
}

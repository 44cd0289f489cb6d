//! The GTP server, as a controller sees it.
#![allow(clippy::unwrap_used)]

use banmen_go_bot::gtp::Server;
use banmen_go_bot::{Budget, Engine, Level};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const RECORD: &str = "(;SZ[5]KM[0.5]AB[aa]RE[B+R];W[bb];B[cc];W[dd])";

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let server = Server::new(Engine::new(Level::FULL, 1, 1), Some(Budget::playouts(30)));
    let mut server = server.with_opener(|name| (name == "a.sgf").then(|| RECORD.into()));
    let mut output = Vec::new();
    server.serve(input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap().split_terminator("\n\n").map(Into::into).collect()
}

fn last(input: &str) -> String {
    replies(input).pop().unwrap()
}

#[test]
fn ids_comments_tabs_and_blank_lines_follow_the_protocol() {
    let input = "\n  # nothing\r\n7\tprotocol_version # why\r\nNAME\n8 quit\nname\n";
    assert_eq!(replies(input), ["=7 2", "? unknown command", "=8"]);
}

#[test]
fn every_listed_command_is_known() {
    let listed = last("list_commands");
    assert!(listed.lines().count() > 20);
    for name in listed[2..].lines() {
        assert_eq!(last(&format!("known_command {name}")), "= true");
    }
}

#[test]
fn a_rectangle_is_the_same_however_a_controller_writes_it() {
    let board = last("boardsize 9x13\nshowboard");
    assert_ne!(board, last("boardsize 9\nshowboard"));
    for size in ["boardsize 9 13", "boardsize 9:13", "rectangular_boardsize 9 13"] {
        assert_eq!(last(&format!("{size}\nshowboard")), board, "{size}");
    }
    assert_eq!(last("boardsize 9 26"), "? unacceptable size");
}

#[test]
fn rules_in_json_may_have_spaces() {
    let suicide = "boardsize 5\nplay b A1\nplay w A2\nplay w B2\nplay w C1\nplay b B1";
    for (is_allowed, reply) in [(true, "="), (false, "? illegal move")] {
        let rules = format!(r#"{{"ko": "SIMPLE", "scoring": "AREA", "suicide": {is_allowed}}}"#);
        assert_eq!(last(&format!("kata-set-rules {rules}\n{suicide}")), reply);
    }
}

#[test]
fn the_fixed_error_texts_are_used() {
    assert_eq!(last("boardsize 26"), "? unacceptable size");
    assert_eq!(last("play b A1\nplay w a1"), "? illegal move");
    assert_eq!(last("fixed_handicap 2\nundo"), "? cannot undo");
    assert_eq!(last("loadsgf b.sgf"), "? cannot load file");
}

#[test]
fn handicaps_need_an_empty_board_and_distinct_points() {
    assert_eq!(last("fixed_handicap 3"), "= D4 Q16 D16");
    assert_eq!(last("play b A1\nfixed_handicap 2"), "? board not empty");
    assert_eq!(last("set_free_handicap A1 A1"), "? bad vertex list");
    assert_eq!(last("place_free_handicap 12").split(' ').count(), 13);
}

#[test]
fn a_record_loads_up_to_the_named_move_and_can_be_played_on() {
    assert_eq!(last("loadsgf a.sgf 2"), "= black");
    assert!(last("loadsgf a.sgf 2\nshowboard").contains(" 5|x....|\n 4|.o...|\n 3|.....|"));
    assert_eq!(last("loadsgf a.sgf\nplay b A1"), "=");
}

#[test]
fn reg_genmove_leaves_the_board_alone() {
    let replies = replies("boardsize 5\nshowboard\nreg_genmove b\nshowboard\nreg_genmove b");
    assert_eq!((&replies[1], &replies[2]), (&replies[3], &replies[4]));
}

#[test]
fn a_finished_game_is_scored_without_its_dead_stones() {
    let walls: String = (1..=7).map(|row| format!("play b C{row}\nplay w D{row}\n")).collect();
    let game = format!("boardsize 7\nkomi 0.5\n{walls}play w A1\n");
    assert_eq!(last(&format!("{game}final_status_list dead")), "= A1");
    assert_eq!(last(&format!("{game}final_score")), "= W+7.5");
}

#[test]
fn an_endless_line_gets_one_reply() {
    assert_eq!(
        replies(format!("name{}\nname", "x".repeat(200_000))),
        ["? line too long", "= Banmen"]
    );
}

fn any_line() -> impl Strategy<Value = String> {
    let names: Vec<String> = last("list_commands")[2..].lines().map(Into::into).collect();
    let words =
        "b w A1 b2 C3 pass Z99 0 1 2 3 -1 1e39 1e30 nan dead a.sgf byoyomi japanese \u{1b} 碁";
    let word = prop::sample::select(words.split(' ').collect::<Vec<_>>());
    let name = prop::sample::select(names).prop_filter("goes on", |name| name != "quit");
    (name, prop::collection::vec(word, 0..4))
        .prop_map(|(name, words)| format!("{name} {}\n", words.join(" ")))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_command_gets_one_well_formed_reply(lines in prop::collection::vec(any_line(), 1..60)) {
        let replies = replies(format!("boardsize 3\n{}", lines.concat()));
        prop_assert_eq!(replies.len(), lines.len() + 1);
        for reply in replies {
            prop_assert!(reply.starts_with(['=', '?']) && !reply.contains('\x1b'), "{}", reply);
        }
    }
}

//! SGF as real programs write it.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Game, Rule, is_sgf};
use banmen_sheet::limits;
use common::{game, picture, sgf};

fn refusal(text: &str) -> String {
    Game::from_sgf("a.sgf", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn comments_variations_and_unknown_properties_are_kept() {
    let written =
        sgf(r"(;SZ[5]XY[a\:b];B[aa]C[one \] two](;W[bb]TR[aa])(;W[cc]))(;SZ[9])").to_sgf();
    for part in [r"XY[a\:b]", r"C[one \] two]", "(;W[bb]TR[aa])(;W[cc])", "(;SZ[9])"] {
        assert!(written.contains(part), "{part} is not in {written}");
    }
}

#[test]
fn komi_belongs_to_the_named_rule_or_else_to_both() {
    let komi = |text| Rule::ALL.map(|rule| sgf(text).komi(rule));
    assert_eq!(komi("(;RU[Japanese]KM[3])"), [7.5, 3.0]);
    assert_eq!(komi("(;KM[3,5])"), [3.5, 3.5]);
    assert_eq!(komi("(;KM[375]AP[foxwq])"), [7.5, 7.5]);
    assert_eq!(komi("(KO[黒6目半];B[aa])"), [6.5, 6.5]);
}

#[test]
fn both_results_survive() {
    let original = game("komi_chinese 3.5\nfen 1x1oo/1xo2/oxo2\npass\npass\ndead A1");
    assert_eq!(sgf(&original.to_sgf()).score(), original.score());
    assert!(original.to_sgf().contains(&format!("RE[{}]", original.score().outcome())));
}

#[test]
fn odd_spellings_read_like_the_plain_one() {
    for text in [
        "(;SZ[3]AB[aa][ba];W[cc];B[])",
        "(AB[aa:ba]SiZe[3];White[cc];B[tt])",
        "My game\r\n```\r\n( ; SZ [3] AB [aa] [ba]\r\n;W[C1];B[ ])\r\n```",
        "> (;SZ[3]AB[aa][ba]\n> ;W[cc](;B[dd]))",
        "(;SZ[3]C[a bare ] here];AB[aa][ba];W[cc];B[]) rubbish",
    ] {
        assert!(is_sgf(text.as_bytes()), "{text}");
        assert_eq!((picture(&sgf(text)).as_str(), sgf(text).move_count()), ("xx./.../..o", 2));
    }
}

#[test]
fn shift_jis_is_decoded_before_its_backslash_bytes_are_read() {
    let imported = Game::from_sgf("", b"(;PB[\x8e\x52\x93\x63\x83\x5c]PW[b];B[aa])").unwrap();
    assert_eq!(imported.game.settings.player.black, "山田ソ");
}

#[test]
fn an_illegal_move_is_played_with_a_warning_and_survives_as_a_sheet() {
    let imported = Game::from_sgf("", b"(;SZ[3];B[aa];W[aa])").unwrap();
    assert_eq!(imported.warnings, ["move 2 is played as recorded, though A3 is occupied"]);
    assert_eq!(game(&imported.game.to_sheet()).to_json(), imported.game.to_json());
}

#[test]
fn faults_are_placed() {
    assert!(refusal("(;SZ[9]\n;B[zz])").starts_with("a.sgf, line 2: B[zz] is no point"));
    assert!(refusal("(;SZ[9];B[aa]);W[bb])").contains("a ) too many"));
    assert!(refusal("(;GM[4])").contains("not a game of Go"));
}

#[test]
fn a_sheet_that_quotes_sgf_is_not_sgf() {
    assert!(!is_sgf(b"# from (;GM[1];B[aa])\nboard_size 9"));
}

#[test]
fn deep_nesting_needs_no_stack_and_has_a_limit() {
    let nested = |depth| format!("(;SZ[9]{}{})", "(;B[]".repeat(depth), ")".repeat(depth));
    assert_eq!(sgf(&sgf(&nested(50_000)).to_sgf()).move_count(), 50_000);
    assert!(refusal(&nested(limits::GO_STEPS + 1)).contains("at most"));
}

#[test]
fn a_move_in_the_first_node_is_a_move_in_the_sheet() {
    let original = sgf("(;SZ[5]AW[cc]B[aa];W[bb])");
    assert_eq!(game(&original.to_sheet()).to_json(), original.to_json());
}

#[test]
fn a_lone_opening_bracket_is_written_so_that_it_reads_back() {
    let written = game("board_size 5\nplay A1\nsgf XY[a\\[][b]\ncomment [sic\nplay B1").to_sgf();
    assert!(written.contains(r"C[\[sic]"), "{written}");
    assert_eq!(sgf(&written).move_count(), 2);
}

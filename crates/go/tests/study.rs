//! A study as a sheet, and moving about in it.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Game, Mark, Point};
use common::{game, refusal, sgf};

const STUDY: &str = "board_size 9
comment Before the board, a note is the start's
play E5
comment \"The usual # start\"
play C3
mark triangle C3 D3
label D4 A: or B
variation
  play G3
  play G4
  variation
    pass
  end
end
play G7
arrow A1 B2";

fn flat(game: &Game) -> String {
    game.to_sgf()
        .replace('\n', "")
        .replace(concat!("AP[Banmen:", env!("CARGO_PKG_VERSION"), "]"), "")
}

#[test]
fn a_study_holds_notes_and_variations() {
    let tree = r"C[Before the board, a note is the start's];B[ee]C[The usual # start](;W[cg]TR[cg][dg]LB[df:A\: or B];B[gc]AR[ai:bh])(;W[gg](;B[gf])(;B[])))";
    assert!(flat(&game(STUDY)).ends_with(tree), "{}", flat(&game(STUDY)));
    assert!(flat(&game(&game(STUDY).to_sheet())).ends_with(tree));
}

#[test]
fn a_sheet_opens_where_it_stood() {
    let mut study = game(&format!("{STUDY}\ngoto 3 2/2 3/2"));
    assert_eq!(game(&study.to_sheet()).to_json(), study.to_json());
    assert!(study.go_to(study.find("c3").unwrap()));
    assert_eq!(study.markup().marks[0], (Point::new(2, 6), Mark::Triangle));
    assert_eq!(study.address_of(study.find("USUAL").unwrap()).to_string(), "1");
}

#[test]
fn promote_and_delete_change_the_tree() {
    assert!(
        flat(&game(&format!("{STUDY}\ngoto 3 2/2 3/2\npromote")))
            .contains("(;W[gg](;B[])(;B[gf]))(;W[cg]")
    );
    assert!(
        flat(&game(&format!("{STUDY}\ngoto 2\ndelete"))).ends_with("start];W[gg](;B[gf])(;B[]))")
    );
}

#[test]
fn rubbing_out_one_point_of_a_rectangle_leaves_the_others() {
    let mut study = sgf("(;SZ[9]TR[aa:ba]LB[aa:x][cc:y]LN[cc:aa])");
    study.apply(&banmen_sheet::Entry::flag("mark", "none A9").unwrap()).unwrap();
    assert!(flat(&study).ends_with("TR[ba]LB[cc:y])"), "{}", flat(&study));
}

#[test]
fn a_variation_that_is_not_closed_or_opened_is_refused_with_its_line() {
    assert!(refusal("play A1\nvariation\nplay B1").contains("line 2"));
    assert!(refusal("play A1\nend").contains("no `variation`"));
}

#[test]
fn no_two_twigs_share_a_place_and_the_present_one_is_among_them() {
    let wide: String =
        (0..19).map(|x| format!("(;W[{0}b](;B[{0}c])(;B[{0}d]))", char::from(b'a' + x))).collect();
    let mut study = sgf(&format!("(;B[aa]{wide})"));
    study.go_to(study.find("T16").unwrap());
    let twigs = study.outline(12);
    let places: std::collections::HashSet<_> = twigs.iter().map(|it| (it.column, it.row)).collect();
    assert_eq!((places.len(), twigs.iter().filter(|it| it.is_here).count()), (twigs.len(), 1));
}

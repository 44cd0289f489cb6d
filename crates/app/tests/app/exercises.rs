//! Problems, and guessing the next move.

use banmen_app::Code;
use banmen_go::{Mark, Point};

use super::Rig;

const PROBLEM: &str = "(;AB[ab][bb]AW[cb][db]C[Black to live]\
    (;B[ba];W[da];B[ca]C[RIGHT])(;B[ca];W[ba]C[Too slow.]))";

#[test]
fn a_problem_hides_its_answer_and_shows_its_corner() {
    let mut rig = Rig::playing(PROBLEM);
    let goban = rig.tap(Code::End).goban();
    assert_eq!((goban.part, goban.last), ([Point::new(0, 0), Point::new(5, 3)], None));
    assert!(goban.study.unwrap().twigs.is_empty() && goban.spots[Point::new(1, 0)].next.is_none());
    assert!(!rig.line("problem").goban().study.unwrap().twigs.is_empty());
}

#[test]
fn each_try_is_answered_from_the_tree_and_called_right_or_wrong() {
    let mut rig = Rig::playing(PROBLEM);
    let goban = rig.types("c19\n").goban();
    assert_eq!((&*goban.status, &*goban.note), ("Wrong", "Too slow.\n"));
    assert!(rig.tap(Code::Backspace).types("a19\n").goban().status.starts_with("Wrong: not"));
    assert_eq!(rig.types("!").goban().hint, Some(Point::new(1, 0)));
    assert_eq!(
        (&*rig.types("b19\n").goban().status, &*rig.fact("Move")),
        ("Black to play", "2 (D19)")
    );
    assert_eq!(rig.types("c19\n").goban().status, "Right!");
    assert_eq!(rig.record(), "");
}

#[test]
fn following_the_hints_solves_each_problem_that_comes_with_banmen() {
    let mut rig = Rig::menu("language ja");
    rig.line("problems");
    for number in 1..=12 {
        assert!(rig.goban().note.contains('先') && rig.fact("問題").contains(&number.to_string()));
        while rig.goban().status != "正解!" {
            let goban = rig.types("!").goban();
            rig.line(&format!("choose {}", goban.coordinates.name(goban.hint.unwrap())));
        }
        rig.types("]");
    }
}

#[test]
fn a_wrong_guess_narrows_the_board_and_a_right_one_goes_on() {
    let mut rig = Rig::playing("(;SZ[9];B[gc];W[cg])");
    let dim = rig.line("guess").types("c7\n").goban().markup.marks;
    assert!(dim.len() == 27 && dim.iter().all(|it| it.0.x < 3 && it.1 == Mark::Dim));
    assert_eq!(rig.types("g7\nc3\n").fact("First try"), "1 of 2");
    assert_eq!((&*rig.fact("Move"), &*rig.record()), ("2 (C3)", ""));
}

#[test]
fn answers_are_known_however_a_collection_marks_them() {
    for (wrong, right) in [
        ("", "N[Correct]"),
        ("WV[]", ""),
        ("C[Wrong, not the RIGHT point]", "C[正解]"),
        ("C[失敗]", ""),
    ] {
        let mut rig =
            Rig::playing(&format!("(;AB[ab]AW[cb]C[White to kill](;W[aa]{wrong})(;W[ba]{right}))"));
        assert_eq!(rig.goban().terms[0].line, "turn white");
        assert_eq!(rig.types("a19\n").goban().status, "Wrong", "{wrong}");
        assert_eq!(rig.tap(Code::Backspace).types("b19\n").goban().status, "Right!", "{wrong}");
    }
}

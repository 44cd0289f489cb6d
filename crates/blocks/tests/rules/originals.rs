use banmen_blocks::Ending;

use super::{cells, centre, game, refusal, rows};

#[test]
fn a_teteris_piece_starts_on_row_two_and_turns_about_its_pivot() {
    assert_eq!(cells("rule teteris; queue L"), [(5, 16), (5, 17), (6, 17), (7, 17)]);
    assert_eq!(cells("rule teteris; queue L; cw"), [(4, 17), (5, 15), (5, 16), (5, 17)]);
}

#[test]
fn a_teteris_piece_with_two_states_toggles_either_way() {
    for piece in ["I", "S", "Z"] {
        let after = |moves| cells(&format!("rule teteris; queue {piece}; {moves}"));
        assert_eq!(after("cw"), after("ccw"));
        assert_eq!(after("cw 2"), after("wait 0"));
        assert_ne!(after("cw"), after("wait 0"));
    }
}

#[test]
fn teteris_has_no_drop_hold_or_flip() {
    assert_eq!(cells("rule teteris; queue TI; drop; hold; flip"), cells("rule teteris; queue TI"));
}

#[test]
fn teteris_speeds_up_by_a_hundredth_every_three_seconds() {
    let fallen = |ms| 97 - centre(&format!("rule teteris; height 100; queue T; wait {ms}")).1;
    assert_eq!(
        [fallen(999), fallen(1000), fallen(3989), fallen(3990), fallen(55425)],
        [0, 1, 3, 4, 60]
    );
}

#[test]
fn a_teteris_piece_locks_a_second_after_a_blocked_fall_unless_it_moves() {
    let locked = |moves| {
        game(&format!("rule teteris; gravity 0; queue OT; down 20; {moves}")).stats().pieces
    };
    assert_eq!(locked("wait 999"), 0);
    assert_eq!(locked("wait 600; down; wait 400"), 1);
    assert_eq!(locked("wait 900; cw; wait 5000"), 0);
}

#[test]
fn full_teteris_rows_flash_before_they_go() {
    let sheet = "rule teteris; gravity 0; queue OT; |XXXXX..XXX|; down 20; wait 1599";
    assert!(game(sheet).is_clearing() && game(sheet).piece().is_none());
    assert_eq!(rows(&format!("{sheet}; wait 1")), [".....OO..."]);
    assert_eq!(game(&format!("{sheet}; wait 1")).stats().score, 1);
}

#[test]
fn warp_slips_a_piece_diagonally_into_a_gap() {
    let sheet = "rule teteris; gravity 0; queue I; |...X......|; |..........|; |XXXXXXXX.X|; down 15; left; down";
    assert_eq!(cells(&format!("warp true; {sheet}"))[0], (3, 1));
    assert_eq!(cells(sheet)[0], (4, 1));
}

#[test]
fn a_well_too_narrow_for_a_new_piece_is_refused() {
    assert!(refusal("rule teteris; width 4").contains("line 2: the well's width must be from 5"));
}

#[test]
fn the_classic_o_wobbles_about_its_corner() {
    assert_eq!(cells("rule classic; queue O; cw"), [(4, 17), (4, 18), (5, 17), (5, 18)]);
}

#[test]
fn a_classic_piece_locks_at_once_and_the_fall_clock_runs_on() {
    assert_eq!(rows("rule classic; queue IT; wait 200; down 19"), ["...IIII..."]);
    assert_eq!(centre("rule classic; queue IT; wait 200; down 19; wait 50"), (4, 17));
}

#[test]
fn classic_scores_double_with_each_row() {
    let score = |full| {
        game(&format!("rule classic; queue I; {}cw; down 17", "|XXXX.XXXXX|; ".repeat(full)))
            .stats()
            .score
    };
    assert_eq!([1, 2, 3, 4].map(score), [100, 200, 400, 800]);
}

#[test]
fn each_rule_set_ends_when_it_is_left_alone() {
    for rule in ["modern", "teteris", "classic"] {
        assert_eq!(game(&format!("rule {rule}; wait 3600000")).ending(), Some(Ending::ToppedOut));
    }
}

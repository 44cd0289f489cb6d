use super::{centre, game};

fn column(moves: &str) -> i32 {
    centre(&format!("queue TTT; width 21; das 100; arr 10; {moves}")).0 - 10
}

#[test]
fn a_held_key_moves_once_waits_and_then_repeats() {
    assert_eq!(
        ["0", "99", "100", "120"].map(|ms| column(&format!("press left; wait {ms}"))),
        [-1, -1, -2, -4]
    );
    assert_eq!(column("press left; wait 110; release left; wait 100"), -3);
}

#[test]
fn a_repeat_of_zero_slides_to_the_wall() {
    assert_eq!(column("arr 0; press right; wait 100"), 9);
}

#[test]
fn turning_holding_or_soft_dropping_does_not_stop_the_slide() {
    for other in ["cw", "down", "press down"] {
        assert_eq!(column(&format!("press left; wait 105; {other}; wait 20")), -4, "{other}");
    }
    assert_eq!(column("press left; wait 105; hold; wait 20"), -2);
}

#[test]
fn the_newer_direction_wins_and_the_older_resumes() {
    assert_eq!(column("press left; wait 100; press right; wait 110"), -2 + 3);
    assert_eq!(
        column("press left; wait 100; press right; wait 50; release right; wait 20"),
        -2 + 1 - 2
    );
}

#[test]
fn the_charge_is_kept_between_pieces() {
    assert_eq!(column("arr 0; press left; wait 100; drop"), -9);
}

#[test]
fn soft_drop_has_its_own_speed_and_never_locks() {
    assert_eq!(centre("queue T; soft_drop 50; press down; wait 149").1, 16);
    let instant = game("queue TI; soft_drop 0; press down; wait 499");
    assert_eq!((instant.piece().unwrap().y, instant.stats().pieces), (0, 0));
}

#[test]
fn instant_soft_drop_does_not_pour_classic_pieces_in() {
    assert_eq!(game("rule classic; soft_drop 0; press down; wait 100").stats().pieces, 0);
}

#[test]
fn a_key_held_against_a_wall_needs_no_wake_ups() {
    assert_eq!(game("mode practice; press left; wait 1000").deadline(), None);
}

#[test]
fn fractions_add_up_and_frames_are_sixtieths_of_a_second() {
    let after = |handling: &str, ms| column(&format!("{handling}; press left; wait {ms}"));
    assert_eq!([200, 201].map(|ms| after("arr 16.7", ms)), [-7, -8]);
    assert_eq!([116, 117].map(|ms| after("das 7f", ms)), [-1, -2]);
    assert_eq!(game("das ８ｆ; arr 1,5ms").handling(), game("das 133.333; arr 1.5").handling());
    for bad in ["-1", "61000", "3601f", "nan", "1e3", "fast", ""] {
        assert!(super::refusal(&format!("arr {bad}")).contains("`8f`"), "{bad}");
    }
}

#[test]
fn the_cut_delay_rests_a_held_key_after_a_turn_and_for_a_new_piece() {
    let turned = |ms| column(&format!("das_cut 50; press left; wait 105; cw; wait {ms}"));
    assert_eq!([49, 50].map(turned), [-2, -3]);
    let dropped = |ms| column(&format!("arr 0; das_cut 50; press left; wait 100; drop; wait {ms}"));
    assert_eq!([49, 50].map(dropped), [0, -9]);
}

#[test]
fn a_record_keeps_fractions_that_change_on_the_way() {
    let played =
        game("arr 1f; press left; wait 190; das_cut 2.5; arr 3; soft_drop 0.25; cw; wait 40");
    assert_eq!(played.to_string().parse::<banmen_blocks::Game>().unwrap(), played);
    assert!(played.is_ranked());
}

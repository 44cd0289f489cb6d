//! Rules that a sheet has changed.

use banmen_blocks::{Game, Piece, Rule, Spin};

fn read(lines: &str) -> Result<Game, banmen_sheet::Error> {
    lines.replace("; ", "\n").parse()
}

fn game(lines: &str) -> Game {
    read(lines).unwrap()
}

const LEAGUE: &str = "kicks srs-plus; spins all-mini; attack_mini 0 1 2 10; attack_spin 2 4 6 10; \
    attack_combo multiply; attack_perfect plus 5; attack_dig 1; attack_rise 180 0.008; surge 4; \
    garbage_delay 333; garbage_opening 14; entry high";

#[test]
fn a_record_carries_just_what_differs_from_its_preset() {
    assert_eq!(game(LEAGUE).rules().to_string(), LEAGUE.replace("; ", "\n") + "\n");
    let league = game(&format!("rule league; {LEAGUE}"));
    assert!(
        *league.rules() == Rule::League.rules()
            && league.is_ranked()
            && !game("previews 1").is_ranked()
    );
}

#[test]
fn every_part_is_written_as_it_was_read() {
    let lines = "kicks none; kick IT north east -1,0 0,2; kick O west east 0,-1; rotate_180 false; spins all; \
        attack_plain 1 2 3 4; attack_back_to_back 2; attack_combo 0 1 5; attack_perfect only 7; garbage_cap 4; \
        previews 7; holding always; lock_delay 900; lock_resets 3; randomiser double-bag; clear_delay 100; entry_delay 50";
    let played = game(&format!("{lines}; back_to_back 3; drop; wait 60; hold"));
    assert_eq!(played.rules().to_string(), lines.replace("; ", "\n") + "\n");
    assert_eq!(played.to_string().parse::<Game>().unwrap(), played);
}

#[test]
fn kicks_read_as_they_are_published_and_in_any_order() {
    let plain = game("kicks none; kick JL north east -1,0 -1,1");
    for text in [
        "kick jl 0 R (0, 0) (−1, 0) (-1,+1); kicks none",
        "kicks none; kick J N→E -1 0 -1 1;L 0>R -1,0, -1,1",
    ] {
        assert_eq!(game(text).rules(), plain.rules(), "{text}");
    }
}

#[test]
fn a_written_kick_is_the_one_that_is_tried() {
    let x = |lines: &str| {
        game(&format!("{lines}; gravity 0; queue T; cw; left 9; ccw")).piece().unwrap().x
    };
    assert_eq!([x("kicks srs"), x("kicks none"), x("kick T east north 3,0")], [1, 0, 3]);
}

#[test]
fn which_spins_count_is_a_line() {
    let spin = |spins| {
        let lines = format!(
            "spins {spins}; queue S; fen L9/LLLL2LLLL/LLL2LLLLL; piece S east 3 2; cw; drop"
        );
        game(&lines).last_lock().unwrap().clear.spin
    };
    assert_eq!(["t-spins", "all-mini", "all"].map(spin), [Spin::None, Spin::Mini, Spin::Full]);
}

#[test]
fn hold_previews_and_delays_follow_their_lines() {
    let in_play = |lines: &str| game(&format!("queue IOT; {lines}")).piece().map(|it| it.piece);
    let held =
        ["never", "once", "always"].map(|how| in_play(&format!("holding {how}; hold; hold")));
    assert_eq!(held, [Piece::I, Piece::O, Piece::I].map(Some));
    assert_eq!(
        [in_play("entry_delay 99; drop; wait 98"), in_play("entry_delay 99; drop; wait 99")],
        [None, Some(Piece::O)]
    );
    assert_eq!(in_play("lock_delay 100; down 30; wait 100"), Some(Piece::O));
    assert_eq!(game("previews 0").previews().count(), 0);
}

#[test]
fn previews_change_what_is_seen_and_not_what_is_dealt() {
    let dealt = |previews| {
        game(&format!("previews {previews}; seed 4; drop; drop; drop; drop")).board().clone()
    };
    assert!(dealt(0) == dealt(5) && dealt(7) == dealt(5));
}

#[test]
fn a_rule_that_makes_no_sense_is_refused_with_its_line() {
    for wrong in [
        "kick T north north 1,0",
        "kick T north up 1,0",
        "kick Q north east 1,0",
        "kick T north east 1",
        "kick T north east",
        "kick T north east 1,0 0,0",
        "kick T north east 40,0",
        "kick",
        "kicks ars",
        "attack_plain 0 1 2",
        "attack_combo lots",
        "attack_perfect 10",
        "attack_rise 180 0.0005",
        "previews 8",
        "garbage_cap 0",
        "lock_delay 0",
        "spins all; rule classic",
    ] {
        let error = read(&format!("seed 1; {wrong}")).unwrap_err();
        assert_eq!(error.place().map(|it| it.line()), Some(2), "{wrong}");
    }
}

#[test]
fn players_own_words_are_read_and_lines_that_contradict_are_refused() {
    let read = |sheet: &str| sheet.parse::<banmen_blocks::Game>();
    let own = read("goal TSD\nspins all-mini+\nrandomiser 14-bag\nholding off");
    assert_eq!(
        own.unwrap(),
        read("goal t-spin-double\nspins all-mini\nrandomiser double-bag\nholding never").unwrap()
    );
    assert!(read("spins none\ngoal tsd").unwrap_err().to_string().contains("no spin counts"));
    assert!(read("held T\nholding never").unwrap_err().to_string().contains("there is no hold"));
}

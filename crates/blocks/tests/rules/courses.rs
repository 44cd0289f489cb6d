//! Modes of any size, and versus with both of its wells.

use banmen_blocks::{Action, Course, Ending, Game, Replay};

use super::{game, refusal, rows};

fn holes(sheet: &str) -> Vec<usize> {
    rows(sheet).iter().map(|row| row.find('.').unwrap()).collect()
}

#[test]
fn a_sprint_ends_at_its_own_length_and_still_ranks() {
    let sprint = "mode sprint; sprint_lines 2; queue II; fen XXX4XXX/XXX4XXX; drop";
    assert_eq!(
        [sprint, &format!("{sprint}; drop")].map(|it| game(it).ending()),
        [None, Some(Ending::Finished)]
    );
    assert!(game("mode sprint; sprint_lines 2").is_ranked());
    assert!(refusal("sprint_lines 0").contains("1 to 10000"));
}

#[test]
fn only_the_sizes_of_its_own_mode_are_part_of_a_game() {
    assert_eq!(game("mode ultra; sprint_lines 2; messiness 5"), game("mode ultra"));
    for sheet in [
        "mode sprint; sprint_lines 100",
        "mode dig; messiness 0",
        "mode survival; survival_rate 90; messiness 30",
    ] {
        let course = game(sheet).course();
        assert_eq!(game(sheet).to_string().parse::<Game>().unwrap().course(), course);
        assert_eq!(Course::named(&course.to_string()), Some(course));
    }
    assert_eq!(["sprint-0", "ultra-5", "dig-5-101", "sprint-4-4"].map(Course::named), [None; 4]);
}

#[test]
fn messiness_is_how_often_the_hole_moves() {
    assert_eq!(holes("mode cheese; cheese_rows 3").len(), 3);
    let moves = |messiness| {
        let holes = holes(&format!(
            "mode cheese; height 200; cheese_rows 100; seed 3; messiness {messiness}"
        ));
        holes.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!([moves(0), moves(100)], [0, 99]);
    assert!((20..40).contains(&moves(30)), "{}", moves(30));
}

#[test]
fn survival_sends_garbage_at_its_rate_and_stalling_loses() {
    let survival = "mode survival; survival_rate 120; gravity 60000";
    assert_eq!(
        [499, 500, 1500].map(|ms| game(&format!("{survival}; wait {ms}")).waiting_garbage()),
        [0, 1, 3]
    );
    assert_eq!(rows(&format!("{survival}; queue I; wait 1500; drop")).len(), 4);
    let stalled = game(&format!("{survival}; wait 60000"));
    assert_eq!((stalled.ending(), stalled.now()), (Some(Ending::ToppedOut), 10_000));
}

const VERSUS: &str = "mode versus\nqueue IOT\nwait 300\ndrop\nwait 300\ndrop\nrival wait 200; left 3; drop\nrival wait 300; drop\n";

#[test]
fn a_versus_sheet_holds_both_wells() {
    let both: Game = VERSUS.parse().unwrap();
    assert_eq!(both.rival().unwrap().board().letters(), ["....OO....", "IIIIOO...."]);
    assert_eq!(both.to_string().parse::<Game>().unwrap(), both);
    assert_eq!(both.to_json()["rival"]["pieces"], 2);
}

#[test]
fn a_replay_and_an_undo_take_the_rival_back_too() {
    let mut both: Game = VERSUS.parse().unwrap();
    let mut replay = Replay::new(both.clone());
    let pieces = [199, 200, 600, 250, 0].map(|ms| {
        replay.seek(ms);
        replay.shown().rival().unwrap().stats().pieces
    });
    assert_eq!(pieces, [0, 1, 2, 1, 0]);
    both.undo();
    both.play(Action::Left);
    assert_eq!((both.rival().unwrap().stats().pieces, both.rival().unwrap().now()), (1, 300));
}

#[test]
fn a_rival_makes_only_moves_and_only_in_versus() {
    assert!(refusal("rival drop").contains("only `mode versus`"));
    for line in ["rival rival drop", "rival undo", "rival", "rival left -1"] {
        assert!(refusal(&format!("mode versus; {line}")).contains("line 2"), "{line}");
    }
}

use banmen_blocks::finesse::{Key, shortest};
use banmen_blocks::{Action, Ending, Replay};

use super::{centre, game, rows};

#[test]
fn a_sprint_ends_at_forty_lines_and_stops_its_clock() {
    let lines = |count| {
        game(&format!(
            "mode sprint; width 4; queue {}; {}wait 5",
            "I".repeat(41),
            "wait 7; drop; ".repeat(count)
        ))
    };
    assert_eq!(lines(39).ending(), None);
    assert_eq!((lines(40).ending(), lines(40).now()), (Some(Ending::Finished), 280));
}

#[test]
fn ultra_ends_at_two_minutes_exactly() {
    let game = game("mode ultra; gravity 0; wait 500000");
    assert_eq!((game.ending(), game.now()), (Some(Ending::Finished), 120_000));
}

#[test]
fn a_dig_starts_with_holes_that_never_line_up() {
    let holes: Vec<_> = rows("mode dig; seed 3").iter().map(|row| row.find('.').unwrap()).collect();
    assert_eq!(holes.len(), 10);
    assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn practice_waits_for_the_drop() {
    assert_eq!(game("mode practice; down 30; wait 99999").stats().pieces, 0);
}

#[test]
fn a_drill_is_solved_by_its_goal_or_missed_with_its_last_piece() {
    let drill = "goal perfect-clear; queue I; |XXX....XXX|";
    assert_eq!(game(&format!("{drill}; drop")).ending(), Some(Ending::Solved));
    assert_eq!(game(&format!("{drill}; left; drop")).ending(), Some(Ending::Missed));
}

#[test]
fn spare_keys_are_a_finesse_fault_but_taps_to_the_wall_are_one_key() {
    let faults = |moves| game(&format!("queue O; {moves}; drop")).stats().finesse_faults;
    assert_eq!(
        ["left 3", "left 4", "left 4; right", "cw", "left 3; down"].map(faults),
        [1, 0, 0, 1, 0]
    );
}

#[test]
fn the_finesse_drill_repeats_a_piece_until_it_is_placed_well() {
    let mut game = game("mode finesse; seed 5");
    let target = game.target().unwrap();
    [Action::Left, Action::Right, Action::Left, Action::Right, Action::Drop]
        .into_iter()
        .for_each(|it| game.play(it));
    assert_eq!(game.target(), Some(target));
    for key in shortest(10, target) {
        match key {
            Key::Tap(action) => game.play(action),
            Key::Slide(action) => (0..9).for_each(|_| game.play(action)),
        }
    }
    game.play(Action::Drop);
    assert_ne!(game.target().unwrap().piece, target.piece);
    assert_eq!((game.stats().finesse_faults, game.board().is_empty()), (1, true));
}

#[test]
fn undo_takes_back_a_piece_and_redo_plays_it_again() {
    let two = "queue IOT; left; drop; wait 40; right; drop";
    assert_eq!(rows(&format!("{two}; left; undo")), ["..IIII...."]);
    assert_eq!(centre(&format!("{two}; undo")), (4, 19));
    assert_eq!(rows(&format!("{two}; undo; undo; left; redo; redo")), rows(two));
    assert_eq!(rows(&format!("{two}; undo; drop; redo")), rows("queue IOT; left; drop; drop"));
}

#[test]
fn undo_reaches_far_back_in_a_long_game() {
    let drops =
        |count| format!("width 4; queue {}; {}", "I".repeat(201), "wait 1; drop; ".repeat(count));
    assert_eq!(game(&(drops(200) + &"undo; ".repeat(163))), game(&drops(37)));
}

#[test]
fn a_piece_of_many_moves_can_be_undone_and_redone_many_times() {
    for lock in ["", "drop; "] {
        let piece = format!("queue T; {}{lock}", "left 1000; right 1000; ".repeat(50));
        assert!(game(&(piece.clone() + &"undo; left; redo; ".repeat(10_000))) == game(&piece));
    }
}

#[test]
fn moves_that_wait_for_a_redo_count_toward_the_limit() {
    assert!(super::refusal(&"left 1000; undo; ".repeat(2002)).contains("at most 2000000 moves"));
}

#[test]
fn only_the_usual_rules_with_no_undo_rank() {
    assert!(game("mode sprint; seed 4; das 80; press left; drop").is_ranked());
    for sheet in ["drop; undo", "width 12", "queue I", "drop; gravity 0", "paint 0 0 X", "unranked"]
    {
        assert!(!game(sheet).is_ranked(), "{sheet}");
    }
}

#[test]
fn a_replay_steps_by_piece_and_seeks_by_time() {
    let mut replay = Replay::new(game("queue IOT; wait 100; drop; wait 200; drop; wait 50"));
    replay.seek(320);
    assert_eq!(replay.shown().stats().pieces, 2);
    replay.previous_piece();
    replay.previous_piece();
    assert_eq!((replay.position(), replay.shown().stats().pieces), (100, 1));
    replay.next_piece();
    assert_eq!(replay.position(), 300);
}

//! Keys, chords and typed names.

use banmen_app::{Code, Effect, Input, Key, Purpose, Question, Request};

use super::Rig;

#[test]
fn hint_restart_and_pause_can_be_typed() {
    let mut rig = Rig::playing("mode practice; queue IO");
    assert!(matches!(rig.types(" :hint\n").question().1, Question::BlockMove { .. }));
    assert_eq!(rig.types("restart\n").well().facts[0].1, "0");
    assert_eq!(rig.types("pause\n").dialog().title, "Paused");
    assert!(rig.types(":resume\n").app.view().dialog.is_none());
}

#[test]
fn a_hint_that_is_typed_in_a_ranked_game_costs_its_rank() {
    assert!(!Rig::playing("rule modern").line("hint").types(" ").recorded_blocks().is_ranked());
}

#[test]
fn a_replay_takes_typed_commands_and_a_game_says_that_it_is_none() {
    let mut rig = Rig::opening("(;SZ[3];B[aa]C[one];W[bb]C[two])", Purpose::Replay);
    assert_eq!(rig.line("to_end").line("back").goban().note.trim(), "one");
    assert!(rig.line("take_over").line("back").notice().contains("no replay"));
    assert!(rig.line("solve").notice().contains("is for falling blocks"));
}

#[test]
fn one_letter_asks_before_it_quits_a_game_in_progress() {
    let mut rig = Rig::playing("rule modern");
    assert_eq!((&*rig.types(" q").dialog().title, rig.app.next_deadline()), ("Quit?", None));
    assert!(!rig.types("\n").has_quit() && rig.app.next_deadline().is_some());
    assert!(!rig.types("pq").has_quit() && rig.types("q").has_quit());
    assert!(Rig::menu("").types("q").has_quit());
    assert!(Rig::playing("rule modern").tap(Key::ctrl('c')).has_quit());
}

#[test]
fn with_control_bound_to_rotate_c_still_holds() {
    let mut rig = Rig::menu("key modern ccw z Control");
    rig.types("\n").press(Code::Control).press(Key::ctrl('c')).press(Key::ctrl('s'));
    assert!(
        rig.well().hold.unwrap().0.is_some() && !rig.has_quit() && rig.app.view().dialog.is_none()
    );
    assert!(rig.release(Code::Control).tap(Key::ctrl('c')).has_quit());
}

#[test]
fn a_window_copies_and_pastes_by_the_usual_chords() {
    let mut rig = Rig::playing("queue I; drop");
    rig.send(Input::InWindow).press(Key::ctrl('c')).press(Key::ctrl('v'));
    assert!(rig.copied().contains("|...IIII...|") && !rig.has_quit());
    assert!(matches!(rig.effects.last(), Some(Effect::Request(Request::Paste))));
}

#[test]
fn the_menu_copies_each_game_in_its_own_notation() {
    assert!(
        Rig::playing("queue I")
            .types("p")
            .choose("Copy as a fumen")
            .types("\n")
            .copied()
            .starts_with("v115@")
    );
    let mut go = Rig::playing("com_white no; play D4");
    assert!(go.tap(Code::Esc).choose("Copy as SGF").types("\n").copied().contains(";B[dp]"));
}

#[test]
fn the_language_changes_at_once_and_the_record_does_not() {
    let records = ["en", "ja"].map(|code| {
        let mut rig = Rig::playing("com_white no; board_size 5");
        let status =
            rig.line(&format!("language {code}")).types("c3\n").line("resign").goban().status;
        (status, rig.record())
    });
    assert_eq!([&records[0].0, &records[1].0], ["Black wins by resignation", "黒中押し勝ち"]);
    assert_eq!(records[0].1, records[1].1);
}

#[test]
fn no_typed_line_defines_an_engine() {
    let mut rig = Rig::playing("board_size 5");
    for line in [
        "engine a touch x",
        "set engine a touch x",
        "default engine a touch x",
        "add_engine a touch x",
    ] {
        assert!(rig.line(line).app.view().notice.unwrap().is_fault, "{line}");
    }
    assert!(!rig.effects.iter().any(|it| matches!(it, Effect::DefineEngine(..) | Effect::Set(_))));
}

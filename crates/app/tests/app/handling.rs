//! The faults of handling that players of other games report.

use banmen_app::{Code, Effect, Game, Input, Key, Stroke};
use proptest::prelude::*;

use super::Rig;

const SPACE: Code = Code::Char(' ');

fn wide_well() -> Rig {
    Rig::playing("queue OOOOOO; width 42; das 100; arr 10")
}

#[test]
fn turning_holding_or_soft_dropping_does_not_stop_the_slide() {
    for other in [Code::Up, Code::Char('c'), Code::Down] {
        let mut rig = wide_well();
        rig.press(Code::Left).wait(100).press(other).release(other).wait(400);
        assert_eq!(rig.piece().0, 0, "{other:?}");
    }
}

#[test]
fn the_newer_direction_wins_and_the_older_resumes() {
    let mut rig = wide_well();
    assert_eq!(rig.press(Code::Left).wait(100).press(Code::Right).wait(110).piece().0, 21);
    assert_eq!(rig.release(Code::Right).wait(30).piece().0, 18);
}

#[test]
fn the_charge_is_kept_between_pieces_and_through_a_countdown() {
    assert_eq!(wide_well().press(Code::Left).wait(100).press(SPACE).wait(50).piece().0, 15);
    let mut sprint = Rig::playing("mode sprint; queue O; das 100; arr 0");
    assert_eq!(sprint.press(Code::Left).wait(1600).piece().0, 0);
}

#[test]
fn a_key_let_go_during_a_pause_or_out_of_focus_does_not_stay_down() {
    for pause in [Input::Key(Key::typing('p'), Stroke::Press), Input::Interrupted] {
        let mut rig = wide_well();
        rig.press(Code::Left).wait(50).send(pause).wait(500).types("p").wait(500);
        assert_eq!(rig.piece().0, 19);
    }
}

#[test]
fn a_modifier_changes_no_key_and_loses_no_release() {
    let mut rig = Rig::playing("rule teteris; gravity 0; width 42; queue O");
    rig.press(Key::typing('H')).release(Key::typing('h')).wait(500);
    rig.press(Code::Left).release(Key { ctrl: true, ..Code::Left.into() }).wait(500);
    rig.press(Key::ctrl('b')).release(Key::typing('b')).wait(500);
    assert_eq!(rig.piece().0, 18);
}

#[test]
fn two_keys_for_one_action_hold_it_until_both_are_up() {
    let mut rig = Rig::playing("rule teteris; gravity 0; width 42; queue O");
    rig.press(Code::Left).press(Key::typing('h')).release(Code::Left).wait(1000);
    assert_eq!(rig.piece().0, 0);
}

#[test]
fn a_held_drop_key_drops_one_piece() {
    for stroke in [Stroke::Repeat, Stroke::Tap] {
        let mut rig = wide_well();
        rig.send(Input::Key(
            SPACE.into(),
            if stroke == Stroke::Tap { stroke } else { Stroke::Press },
        ));
        for _ in 0..20 {
            rig.wait(33).send(Input::Key(SPACE.into(), stroke));
        }
        assert_eq!(rig.recorded_blocks().stats().pieces, 1, "{stroke:?}");
    }
}

#[test]
fn drops_that_arrive_together_all_count() {
    assert_eq!(wide_well().types("   ").recorded_blocks().stats().pieces, 3);
}

#[test]
fn a_drop_meant_for_a_piece_that_has_just_locked_spares_the_next() {
    let mut rig = Rig::playing("queue OO; soft_drop 0");
    rig.press(Code::Down).release(Code::Down).wait(550).press(SPACE);
    assert_eq!(rig.recorded_blocks().stats().pieces, 1);
    assert_eq!(rig.wait(200).press(SPACE).recorded_blocks().stats().pieces, 2);
}

#[test]
fn movement_does_not_depend_on_how_often_the_app_is_woken() {
    let (mut often, mut seldom) = (wide_well(), wide_well());
    often.press(Code::Right).wait(175);
    seldom.press(Code::Right).now = 175;
    assert_eq!(seldom.send(Input::Time).piece(), often.piece());
}

#[test]
fn time_does_not_jump_after_a_suspend() {
    let mut rig = wide_well();
    let before = rig.wait(100).piece();
    rig.now += 3_600_000;
    assert_eq!(rig.send(Input::Time).dialog().title, "Paused");
    assert_eq!(rig.types("p").piece(), before);
}

proptest! {
    #![proptest_config(super::proptest_config(64))]

    #[test]
    fn presses_and_releases_recorded_and_replayed_give_the_same_game(
        sheet in prop::sample::select(&["rule modern", "mode practice", "rule teteris; warp true", "level 19"][..]),
        strokes in prop::collection::vec((0..11_usize, any::<bool>(), 0..200_u64), 0..200),
    ) {
        let keys = [Code::Left, Code::Right, Code::Down, Code::Up].into_iter().chain(" zacuyg".chars().map(Code::Char));
        let keys: Vec<Code> = keys.collect();
        let mut rig = Rig::playing(&format!("{sheet}; seed 3; height 60"));
        rig.tap(Code::Left);
        for (key, is_down, ms) in strokes {
            prop_assume!(rig.app.view().dialog.is_none());
            if is_down { rig.press(keys[key]) } else { rig.release(keys[key]) }.wait(ms);
        }
        rig.types(":save x\n");
        let Some(Effect::Save(_, Game::Blocks(played), _)) = rig.effects.last() else { panic!("not saved") };
        prop_assert_eq!(&rig.recorded_blocks(), &**played);
    }
}

//! Versus: both wells, rounds, and the bot's speed.

use banmen_app::view::{Stage, Well};
use banmen_app::{Answer, Code, Purpose, Question};
use banmen_blocks::Action;

use super::Rig;

fn wells(rig: &Rig) -> Vec<Well> {
    if let Stage::Wells(wells) = rig.app.view().stage { wells } else { panic!("no wells") }
}

/// The bot drops its piece where it is.
fn bot_drops(rig: &mut Rig) -> &mut Rig {
    let Question::BlockMove { game, .. } = rig.question().1 else {
        panic!("the bot was not asked")
    };
    let plan = (game.piece().unwrap(), vec![Action::Drop]);
    rig.answer(Ok(Answer::Placement(Some(plan))))
}

fn top_out(rig: &mut Rig) -> &mut Rig {
    rig.wait(1500);
    while rig.app.view().dialog.is_none() {
        rig.wait(200).types(" ");
    }
    rig.wait(500)
}

#[test]
fn in_versus_attack_crosses_to_the_other_well() {
    let mut rig = Rig::playing("mode versus; queue IO; fen XXX4XXX");
    let Question::BlockMove { game, .. } = rig.wait(1500).question().1 else {
        panic!("the bot was not asked")
    };
    let plan = (game.piece().unwrap(), vec![Action::Drop]);
    assert_eq!(rig.answer(Ok(Answer::Placement(Some(plan)))).wait(2000).well().garbage, 10);
    let Stage::Wells(wells) = rig.types(" ").app.view().stage else { panic!("no wells") };
    assert_eq!((wells[0].garbage, wells[1].garbage), (0, 0));
}

#[test]
fn a_bot_that_fails_loses_with_its_message() {
    let mut rig = Rig::playing("mode versus");
    rig.wait(1500).answer(Err("cc exited".to_owned()));
    assert_eq!((&*rig.dialog().title, &*rig.dialog().note), ("You win", "cc exited"));
}

#[test]
fn the_bot_places_so_many_pieces_a_second() {
    let mut rig = Rig::playing("mode versus; bot_pps 4");
    rig.wait(1500);
    (0..5).for_each(|_| _ = bot_drops(&mut rig).wait(250));
    assert_eq!(wells(&rig)[1].rates[0], ("PPS", "4.00".to_owned()));
    assert_eq!(wells(&rig)[1].title, "easy, 4.0 PPS");
}

#[test]
fn both_sides_show_hold_queue_and_attack() {
    let mut rig = Rig::playing("mode versus; queue IOTSZJ; fen XXX4XXX");
    bot_drops(rig.wait(1500)).wait(1600).types("c");
    let sides = wells(&rig)
        .into_iter()
        .map(|it| (it.hold.unwrap().0.is_some(), it.next.len(), it.facts[0].1.clone()));
    assert_eq!(Vec::from_iter(sides), [(true, 5, "0".to_owned()), (false, 5, "10".to_owned())]);
}

#[test]
fn a_match_goes_on_until_one_side_has_its_rounds() {
    let mut rig = Rig::playing("mode versus; first_to 2");
    let standing = |rig: &Rig| {
        (
            rig.app.view().report.unwrap().headline,
            rig.dialog().title,
            rig.dialog().items[0].label.clone(),
        )
    };
    assert_eq!(
        standing(top_out(&mut rig)),
        ("0-1".into(), "You lose the round".into(), "Next round".into())
    );
    assert_eq!(
        standing(top_out(rig.tap(Code::Enter))),
        ("0-2".into(), "You lose".into(), "Play again".into())
    );
    assert_eq!(standing(top_out(rig.tap(Code::Enter))).0, "0-1");
}

#[test]
fn the_replay_shows_both_wells_and_taking_over_keeps_the_rivals() {
    let mut rig = Rig::playing("mode versus; bot_level 5; seed 4");
    rig.wait(1500);
    (0..3).for_each(|_| _ = bot_drops(&mut rig).wait(500).types(" "));
    let (live, record) = (wells(&rig)[1].clone(), rig.types("p").record());
    assert!(record.contains("against builtin level 5\n"), "{record}");

    let mut rig = Rig::menu("");
    rig.app.open(
        banmen_app::Opener::default().open("record", record.as_bytes()).unwrap(),
        Purpose::Replay,
    );
    let cells = |well: &Well| Vec::from_iter((0..200).map(|at| well.square((at % 10, at / 10))));
    assert_eq!(cells(&wells(rig.send(banmen_app::Input::Time).wait(9000))[1]), cells(&live));
    let Question::BlockMove { game, level, .. } = rig.tap(Code::Enter).wait(1500).question().1
    else {
        panic!("not asked")
    };
    assert_eq!((game.stats().pieces, *level), (3, 5));
}

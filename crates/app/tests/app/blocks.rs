//! Menus, modes, practice and replays of falling blocks.

use banmen_app::view::Square;
use banmen_app::{
    Answer, Code, Effect, Gesture, Input, Purpose, Record, Reply, Score, Scores, Target,
};
use banmen_blocks::Tile;

use super::Rig;

fn score(rig: &Rig) -> Option<&Score> {
    rig.effects.iter().find_map(|it| {
        if let Effect::Record(Record::Rank(score)) = it { Some(score) } else { None }
    })
}

fn top_out(rig: &mut Rig) {
    while rig.app.view().dialog.is_none() {
        rig.wait(100).types(" ");
    }
}

#[test]
fn enter_on_the_menu_starts_a_game_with_a_seed_of_its_own() {
    let mut rig = Rig::menu("");
    let first = rig.types("\n ").recorded_blocks().setup().seed;
    let second = rig.wait(100).types("r ").recorded_blocks().setup().seed;
    assert!(first != 0 && second != first);
}

#[test]
fn menus_and_pauses_need_no_wake_ups() {
    let mut rig = Rig::menu("");
    assert_eq!(rig.app.next_deadline(), None);
    assert!(rig.types("\n").app.next_deadline().is_some());
    for key in ["p", "?", ":"] {
        assert_eq!(rig.types(key).app.next_deadline(), None);
        rig.tap(Code::Esc);
    }
}

#[test]
fn a_click_chooses_an_item_and_a_click_on_a_hint_presses_its_key() {
    let mut rig = Rig::menu("");
    assert_eq!(rig.send(Input::Pointer(Target::Item(1), Gesture::Click)).dialog().title, "Modes");
    let back = rig.app.view().hints.iter().position(|hint| hint.label == "back").unwrap();
    assert_eq!(rig.send(Input::Pointer(Target::Hint(back), Gesture::Click)).dialog().title, "");
}

#[test]
fn the_classic_game_waits_for_space_and_starts_again_with_it() {
    let mut rig = Rig::playing("rule classic");
    assert_eq!(
        (rig.well().status.unwrap(), rig.app.next_deadline()),
        ("Press Space to start".into(), None)
    );
    assert_eq!(rig.types(" ").wait(600_000).well().banner.unwrap(), "Game over");
    assert!(rig.types(" ").well().banner.is_none() && rig.app.next_deadline().is_some());
}

#[test]
fn a_timed_mode_counts_down_before_its_clock_runs() {
    let mut rig = Rig::playing("mode sprint");
    assert_eq!(rig.well().banner.unwrap(), "3");
    assert!(rig.wait(1734).well().facts.contains(&("Time", "0:00.234".to_owned())));
}

#[test]
fn a_glance_leaves_no_record_and_each_lock_brings_the_record_up_to_date() {
    assert_eq!(Rig::playing("seed 1; level 2").wait(900).types("q").record(), "");
    let mut rig = Rig::playing("queue IO");
    assert_eq!(rig.tap(Code::Left).types(" ").recorded_blocks().board().letters(), ["..IIII...."]);
}

#[test]
fn a_finished_game_ranks_and_shows_its_place() {
    let mut rig = Rig::playing("rule modern; seed 2");
    top_out(&mut rig);
    let table =
        Scores::add("scores", "", &Score::clone(score(&rig).unwrap()).named("x.txt")).unwrap();
    rig.send(Input::Reply(Reply::Scores(Scores::read("scores", &table).unwrap())));
    assert_eq!((&*rig.dialog().title, &*rig.dialog().note), ("Game over", "A new personal best!"));
    assert!(rig.types("r").well().rates.iter().any(|(label, _)| *label == "Best"));
}

#[test]
fn a_game_with_help_or_changed_rules_does_not_rank() {
    for (sheet, keys) in
        [("width 8", ""), ("level 1", " :undo\n"), ("level 1", ":left\n"), ("drop", "")]
    {
        let mut rig = Rig::playing(sheet);
        if !keys.is_empty() {
            rig.types(keys).tap(Code::Esc);
        }
        top_out(&mut rig);
        assert!(score(&rig).is_none() && !rig.recorded_blocks().is_ranked(), "{sheet} {keys}");
    }
}

#[test]
fn the_table_keeps_the_best_ten_and_every_line_that_it_does_not_know() {
    let mut rig = Rig::playing("rule modern");
    top_out(&mut rig);
    let old: String = (1..=10)
        .map(|points| format!("best modern marathon {points} 0 9 {points}.txt\n"))
        .collect();
    let new = Scores::add(
        "scores",
        &format!("# mine\n{old}"),
        &score(&rig).unwrap().clone().named("new.txt"),
    )
    .unwrap();
    assert!(new.starts_with("# mine\nbest modern marathon 2 ") && new.ends_with("new.txt\n"));
    assert!(Scores::add("scores", "format 2\n", score(&rig).unwrap()).is_err());
}

#[test]
fn practice_paints_by_mouse_and_keys_and_retries_from_there() {
    let mut rig = Rig::playing("mode practice; queue T");
    rig.send(Input::Pointer(Target::Cell((2, 0)), Gesture::Click));
    rig.send(Input::Pointer(Target::Cell((3, 0)), Gesture::Drag));
    rig.types("ez\n ").types("r");
    let bottom: Vec<_> = (0..5).map(|x| rig.well().square((x, 0))).collect();
    let (z, grey) = (Square::Locked(Tile::from_letter('Z').unwrap()), Square::Locked(Tile::Grey));
    assert_eq!(bottom, [z, Square::Empty, grey, grey, Square::Empty]);
}

#[test]
fn a_drill_says_when_it_is_solved_and_undo_goes_back_into_it() {
    let mut rig = Rig::playing("mode practice; goal perfect-clear; queue I; fen XXX4XXX");
    assert_eq!(rig.types(" ").dialog().title, "Solved");
    assert_eq!(rig.types("u").piece(), (3, 19));
}

#[test]
fn a_hint_is_marked_unless_the_piece_has_gone() {
    let mut rig = Rig::playing("mode practice; queue II");
    let placed = "queue I; left 3; down 19"
        .replace("; ", "\n")
        .parse::<banmen_blocks::Game>()
        .unwrap()
        .piece()
        .unwrap();
    rig.types("h").answer(Ok(Answer::Placement(Some((placed, Vec::new())))));
    assert!(matches!(rig.well().square((0, 0)), Square::Mark(_)));
    rig.types("h ").answer(Ok(Answer::Placement(Some((placed, Vec::new())))));
    assert_eq!(rig.well().square((0, 0)), Square::Empty);
}

#[test]
fn a_replay_runs_to_the_recorded_score_and_can_be_taken_over() {
    let mut rig =
        Rig::opening("queue IOT; wait 300; drop; wait 300; drop; wait 300", Purpose::Replay);
    assert_eq!((&*rig.wait(5000).well().facts[0].1, rig.app.next_deadline()), ("74", None));
    rig.tap(Code::Left).tap(Code::Left).types("\n").tap(Code::Left).tap(Code::Left).types(" ");
    assert_eq!(rig.recorded_blocks().board().letters(), ["..OO......", "..OO......", "...IIII..."]);
}

#[test]
fn a_pasted_fumen_opens_for_practice() {
    let mut rig = Rig::menu("");
    rig.send(Input::Paste("https://fumen.zui.jp/?v115@bhD8BeD8JeAgH".to_owned()));
    assert_eq!(
        (&*rig.well().title, rig.well().square((0, 0))),
        ("practice", Square::Locked(Tile::Grey))
    );
}

#[test]
fn a_quick_drag_paints_every_cell_on_its_way() {
    use banmen_app::{Gesture, Input, Target};

    let mut rig = Rig::playing("mode practice");
    rig.send(Input::Pointer(Target::Cell((0, 0)), Gesture::Click));
    rig.send(Input::Pointer(Target::Cell((7, 0)), Gesture::Drag));
    assert_eq!(rig.recorded_blocks().board().letters(), ["XXXXXXXX.."]);
}

#[test]
fn the_pace_falls_while_the_player_hesitates() {
    let mut rig = Rig::playing("mode marathon");
    assert_eq!(rig.wait(500).types(" ").well().rates[0].1, "2.00");
    assert_eq!(rig.wait(3600).well().rates[0].1, "0.25");
}

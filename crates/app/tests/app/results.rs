//! Modes of any size, their best scores, and the page of results.

use banmen_app::view::Report;
use banmen_app::{Code, Effect, Input, Record, Reply, Scores};
use banmen_blocks::Action;
use banmen_blocks_bot::{Bot, Level};

use super::Rig;

/// A bot plays the game through the keyboard, at `ms` a piece. `scores` is the file of them.
fn play_out(rig: &mut Rig, ms: u64, scores: &mut String) -> Report {
    let mut bot = Bot::new(1);
    rig.effects.clear();
    while rig.app.view().dialog.is_none() {
        let game: banmen_blocks::Game = rig.wait(ms).line("copy").copied().parse().unwrap();
        for action in bot.choose(&game, Level::new(2), &false.into()).unwrap().unwrap().actions {
            match action {
                Action::Left => rig.tap(Code::Left),
                Action::Right => rig.tap(Code::Right),
                Action::Down => rig.tap(Code::Down),
                Action::Cw => rig.types("x"),
                Action::Ccw => rig.types("z"),
                Action::Flip => rig.types("a"),
                Action::Hold => rig.types("c"),
                _ => rig.types(" "),
            };
        }
    }
    for effect in &rig.effects {
        if let Effect::Record(Record::Rank(score)) = effect {
            *scores = Scores::add("", scores, &score.clone().named("a.txt")).unwrap();
        }
    }
    rig.send(Input::Reply(Reply::Scores(Scores::read("", scores).unwrap())))
        .app
        .view()
        .report
        .unwrap()
}

#[test]
fn a_sprint_leads_with_its_time_and_celebrates_only_a_best() {
    let (mut rig, mut scores) =
        (Rig::playing("mode sprint; sprint_lines 4; seed 1"), String::new());
    let first = play_out(rig.wait(1500), 400, &mut scores);
    let pieces = u64::from(rig.recorded_blocks().stats().pieces);
    let seconds = |ms: u64| format!("{:.3}", (pieces * ms) as f64 / 1000.0);
    assert_eq!(first.headline, format!("0:{:0>6}", seconds(400)));
    assert!(first.is_triumph && scores.contains("best modern sprint-4 "), "{scores}");
    assert_eq!(first.tables[0].rows[0], ["PPS", "2.50"]);
    assert!(first.charts[0].heights.iter().all(|&height| height > 0.99), "a steady pace is level");

    let slower = play_out(rig.wait(500).types("r").wait(1500), 500, &mut scores);
    assert_eq!(
        (slower.is_triumph, slower.caption),
        (false, format!("No. 2 in your best scores, at +{}", seconds(100)))
    );
    let faster = play_out(rig.wait(500).types("r").wait(1500), 300, &mut scores);
    assert_eq!(
        (faster.is_triumph, faster.caption),
        (true, format!("A new personal best! -{}", seconds(100)))
    );
    assert_eq!(
        faster.tables[1].rows[3],
        ["4".to_owned(), faster.headline, format!("-{}", seconds(100))]
    );
    let lines = |row: &Vec<String>| {
        let rows = ["ingle", "ouble", "riple", "uad"].iter().position(|it| row[0].ends_with(it));
        rows.map_or(0, |rows| (rows as u32 + 1) * row[1].parse::<u32>().unwrap())
    };
    assert_eq!(
        faster.tables[2].rows.iter().map(lines).sum::<u32>(),
        rig.recorded_blocks().stats().lines
    );
}

#[test]
fn a_timed_game_that_goes_on_after_a_pause_does_not_rank() {
    let (mut rig, mut scores) =
        (Rig::playing("mode sprint; sprint_lines 1; seed 1"), String::new());
    assert_eq!(rig.wait(1600).types("p").dialog().note, "If you go on, this game will not rank.");
    let report = play_out(rig.types("p"), 300, &mut scores);
    assert_eq!((&*report.caption, &*scores), ("A timed game that was paused does not rank.", ""));
    assert!(!rig.recorded_blocks().is_ranked());
}

#[test]
fn a_pause_costs_nothing_in_a_countdown_or_a_marathon() {
    assert!(
        Rig::playing("mode sprint")
            .wait(500)
            .types("pp")
            .wait(2000)
            .types(" ")
            .recorded_blocks()
            .is_ranked()
    );
    assert!(Rig::playing("mode marathon").wait(500).types("pp ").recorded_blocks().is_ranked());
}

#[test]
fn sizes_and_handling_can_be_typed() {
    let stored = |rig: &Rig| {
        let line = |effect: &Effect| {
            if let Effect::Set(line) = effect { Some(line.clone()) } else { None }
        };
        String::from_iter(rig.effects.iter().filter_map(line))
    };
    let mut rig = Rig::menu("");
    rig.line("settings")
        .choose("Repeat (ARR)")
        .types("16.7\n")
        .choose("Delay (DAS)")
        .types("\n8f\n");
    assert_eq!(
        (&*rig.dialog().items[1].value, &*rig.dialog().items[2].value),
        ("133.3 ms, 8f", "16.7 ms, 1f")
    );
    assert!(rig.types("9x\n").notice().contains("frames"));
    rig.tap(Code::Right).tap(Code::Esc).line("modes").choose("Sprint").types("25\n");
    assert_eq!(stored(&rig), "arr 16.7\ndas 8f\ndas 135\nsprint_lines 25\n");
    assert!(rig.tap(Code::Enter).well().facts.contains(&("Lines", "0/25".to_owned())));
}

//! What stored games add up to.

use banmen_app::{Input, Opener, Played, Progress, Reply, Settings};

use super::Rig;

fn played(record: &str, sheet: &str) -> Played {
    Played::new(
        record,
        &Opener::default().open(record, sheet.replace("; ", "\n").as_bytes()).unwrap().game,
    )
}

/// Ten pieces, `ms` apart, to left and right by turns.
fn marathon(day: usize, ms: u64) -> Played {
    let moves = format!("wait {ms}; left 3; drop; wait {ms}; right 3; drop; ").repeat(5);
    played(&format!("2026-01-{day:02}-230000-000-blocks.txt"), &format!("game blocks; {moves}"))
}

#[test]
fn averages_are_of_the_last_ten_games_and_of_all() {
    let games = Vec::from_iter((1..=20).map(|day| marathon(day, if day > 10 { 250 } else { 500 })));
    let report = Progress::of(&games).report(0, &Settings::default()).unwrap();
    assert_eq!(report.tables[0].rows[0], ["PPS", "4.00", "3.00"]);
    assert_eq!((&*report.charts[0].figure, report.charts[0].heights.len()), ("best 4.00", 20));
    assert_eq!(report.charts[0].ends, ["2026-01-01", "2026-01-20"]);
}

#[test]
fn drills_and_games_left_at_once_do_not_count() {
    let games = [
        played("a", "game blocks; wait 100; drop"),
        played("b", &format!("mode watch; {}", "wait 9; drop; ".repeat(10))),
    ];
    assert_eq!(Progress::of(&games).report(0, &Settings::default()), None);
}

#[test]
fn it_is_no_larger_for_more_games() {
    let size =
        |count| serde_json::to_vec(&Progress::of(&vec![marathon(1, 500); count])).unwrap().len();
    assert!(size(10_000) < size(200) + 100);
}

#[test]
fn rounds_are_counted_against_each_level_at_any_speed() {
    let (lose, win) = ("drop; ".repeat(20), "rival drop; ".repeat(20));
    let round = |against: &str, moves: &str| {
        played("a", &format!("mode versus; against {against}; {moves}"))
    };
    let games = [
        marathon(1, 500),
        round("builtin level 3", &lose),
        round("builtin level 3 at 2 pps", &win),
        round("builtin level 3", &win),
        round("builtin level 1", &win),
        round("builtin level 1", "drop"),
    ];
    let report = Progress::of(&games).report(0, &Settings::default()).unwrap();
    assert_eq!(report.tables[1].rows, [["beginner", "1-0"], ["steady", "2-1"]]);
}

#[test]
fn the_list_of_games_has_each_ones_mode_and_result_in_local_time() {
    let names = ["2026-01-31-233000-000-blocks.txt", "2026-01-30-010000-000-go.txt"];
    let sprint =
        played(names[0], "mode sprint; sprint_lines 1; queue I; fen XXX4XXX; wait 1234; drop");
    let games = [played(names[1], "board_size 9; play E5; resign white"), sprint];
    let mut settings = Settings::default();
    settings.set_time_zone(|_| 9 * 3600);
    let mut rig = Rig { app: banmen_app::App::new(settings, 1), now: 0, effects: Vec::new() };
    rig.line("records").send(Input::Reply(Reply::Records(names.map(String::from).into())));
    let items = rig.send(Input::Reply(Reply::Progress(Progress::of(&games).into()))).dialog().items;
    let rows = Vec::from_iter(items.iter().map(|it| (&*it.label, &*it.value)));
    assert_eq!(
        rows[..2],
        [("2026-02-01 08:30  sprint 1", "0:01.234"), ("2026-01-30 10:00  Go 9x9", "B+R")]
    );
}

//! `banmen stats`, and the count that it keeps.

use serde_json::{Value, json};

use super::{BANMEN, Home};

const SPRINT: &str = "mode sprint\nsprint_lines 1\nqueue II\nfen XXX4XXX\nwait 500\n";

fn games(home: &Home) -> Vec<Value> {
    let all: Value = serde_json::from_str(&home.prints("stats --format json", "")).unwrap();
    all["games"].as_array().unwrap().clone()
}

#[test]
fn the_records_of_a_release_count() {
    let home = Home::new();
    home.copy("tests/fixtures/format-1/home".as_ref(), ".");
    let games = games(&home);
    assert_eq!(games.len(), 3);
    for game in games {
        let shown = home.json(&format!("records/{}", game["record"].as_str().unwrap()));
        assert_eq!(
            ["mode", "rule", "ms", "pieces", "lines"].map(|it| &game[it]),
            ["mode", "rule", "time", "pieces", "lines"].map(|it| &shown[it])
        );
    }
    assert!(home.prints("stats", "").contains("PPS"));
}

#[test]
fn a_record_that_is_added_changed_or_deleted_is_counted_again() {
    let home = Home::new();
    assert!(
        games(&home).is_empty()
            && home.prints("stats --format csv", "").starts_with("\"time\",\"mode\"")
    );
    home.write("records/a.txt", SPRINT);
    assert_eq!(games(&home)[0]["result"], "unfinished");
    home.write("records/a.txt", format!("{SPRINT}drop\n"));
    home.write("records/b.txt", SPRINT);
    assert_eq!(json!(Vec::from_iter(games(&home).iter().map(|it| &it["lines"]))), json!([1, 0]));
    std::fs::remove_file(home.path("records/a.txt")).unwrap();
    home.write("counted/games.json", "[1,");
    assert_eq!(games(&home).len(), 1);
}

#[test]
fn a_record_that_cannot_be_read_is_named_and_the_rest_count() {
    let home = Home::new();
    home.write("records/a.txt", "game blocks\nwait soon\n");
    home.write("records/=b.txt", "mode versus\nagainst @SUM(A1)\ndrop\n");
    let output = home.run("stats --format csv", "");
    let csv = String::from_utf8(output.stdout).unwrap();
    assert!(csv.ends_with("\"'@SUM(A1)\",\"'=b.txt\"\n") && csv.lines().count() == 2, "{csv}");
    assert!(String::from_utf8(output.stderr).unwrap().contains("a.txt cannot be read"));
}

#[cfg(unix)]
#[test]
fn times_are_local() {
    let home = Home::new();
    home.write("records/2026-01-31-233000-000-blocks.txt", SPRINT);
    let output =
        home.command(BANMEN).args(["stats", "--format", "json"]).env("TZ", "JST-9").output();
    assert!(
        String::from_utf8(output.unwrap().stdout).unwrap().contains("2026-02-01T08:30:00+09:00")
    );
}

#[cfg(unix)]
#[test]
fn the_progress_page_counts_the_game_that_has_just_ended() {
    let home = Home::new();
    home.write("records/2026-01-01-000000-000-blocks.txt", format!("{SPRINT}drop\n"));
    home.prints("stats", "");
    home.write("start.txt", SPRINT);
    super::pty::Pty::banmen(&home, "start.txt")
        .shows("0:00.6")
        .send(" ")
        .shows("Splits")
        .send(":progress\r")
        .shows("2 games");
}

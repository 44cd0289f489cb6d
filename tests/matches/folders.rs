//! Stopping, going on, and sharing a match out.

use std::process::{Command, Stdio};

use super::*;

/// Which of the two passers wins depends on the opening.
const MATCH: &str =
    "match --board-size 9 --komi 0.5 --random-moves 5 --players passer,passer --games 12";

/// The standings without the times, which differ from run to run.
fn untimed(mut standings: Value) -> Value {
    for player in standings["players"].as_array_mut().unwrap() {
        (player["cpu_ms_per_move"], player["cpu_seconds"]) = (Value::Null, Value::Null);
    }
    standings
}

#[test]
fn a_killed_match_goes_on_without_losing_or_repeating_a_game() {
    let bench = Bench::new();
    bench.gtp(
        "slow",
        "echo >> asked; [ -e hurry ] || [ $(wc -l < asked) -lt 4 ] || sleep 600; echo '= pass'",
    );
    let words = "match --board-size 5 --players slow,passer --games 8 --out run";
    let mut runner = bench.command(words).stdout(Stdio::null()).spawn().unwrap();
    wait_until("the fourth game is under way", || bench.read("asked").len() == 4);
    assert!(bench.refusal(words).contains("another `banmen match`"));
    runner.kill().unwrap();
    runner.wait().unwrap();
    bench.write("run/results.jsonl", &(bench.read("run/results.jsonl") + r#"{"game":4,"pla"#));

    bench.write("hurry", "");
    assert_eq!(bench.json(words)["games"], 8);
    let numbers: Vec<Value> =
        bench.records("run").iter().map(|record| record["game"].clone()).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(bench.read("asked").len(), 4 + 5);
}

#[test]
fn a_folder_of_another_match_is_refused_and_left_alone() {
    let bench = Bench::new();
    bench.text(&format!("{MATCH} --out run"));
    let before = bench.read("run/results.jsonl");
    assert!(
        bench
            .refusal(&format!("{MATCH} --out run --move-time 5"))
            .contains("its `move_time_ms` is null, not 5")
    );
    assert!(bench.refusal(&format!("{MATCH} --out run --komi 3")).contains("different match"));
    bench.text(&format!("{MATCH} --out other --seed 1"));
    assert!(bench.refusal("report run other").contains("different match"));
    assert_eq!(bench.read("run/results.jsonl"), before);

    bench.write("mine/games/00001.txt", "precious");
    assert!(bench.refusal(&format!("{MATCH} --out mine")).contains("left alone"));
    bench.write(
        "run/match.json",
        &bench.read("run/match.json").replacen("\"format\": 1", "\"format\": 2", 1),
    );
    assert!(bench.refusal("report run").contains("format 2"));
}

#[test]
fn shards_add_up_to_the_whole_match() {
    let bench = Bench::new();
    let whole = bench.json(&format!("{MATCH} --out whole --jobs 3"));
    for shard in 1..=4 {
        bench.text(&format!("{MATCH} --out part{shard} --shard {shard}/4"));
    }
    assert_eq!(untimed(bench.json("report part1 part2 part3 part4 part1")), untimed(whole));
    assert_eq!(bench.read("part2/games/00011.sgf"), bench.read("whole/games/00011.sgf"));
    assert!(bench.read("whole/games/00011.sgf").contains(";B["));
}

#[test]
#[ignore = "needs GNU parallel"]
fn shards_run_under_gnu_parallel() {
    let bench = Bench::new();
    let mut parallel = Command::new("parallel");
    parallel
        .args(["--quote", BANMEN])
        .args(MATCH.split(' '))
        .args(["--engine", "passer=sh passer.sh"]);
    parallel.args("--out run --shard {}/3 ::: 1 2 3".split(' '));
    let output = parallel
        .current_dir(bench.0.path())
        .env("BANMEN_HOME", bench.path("home"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(untimed(bench.json("report run")), untimed(bench.json(MATCH)));
}

#[test]
fn a_folder_of_format_1_still_opens_and_goes_on() {
    let (bench, stored) = (
        Bench::new(),
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/match"),
    );
    for name in ["match.json", "results.jsonl", "games/00001.txt"] {
        bench.write(&format!("old/{name}"), &fs::read_to_string(stored.join(name)).unwrap());
    }
    assert_eq!(tally(&bench.json("report old"), 0), [1, 1, 0, 0]);
    bench.write("score.txt", &bench.read("old/games/00001.txt"));
    assert!(
        Command::new(BANMEN)
            .arg("score")
            .arg(bench.path("score.txt"))
            .output()
            .unwrap()
            .status
            .success()
    );
    let more = bench
        .json("match --board-size 5 --random-moves 2 --players passer,passer --games 4 --out old");
    assert_eq!((&more["games"], bench.records("old").len()), (&4.into(), 4));
}

#[test]
fn shards_that_share_games_do_not_play_at_once() {
    let bench = Bench::new();
    bench.text(&format!("{MATCH} --out run --shard 1/2"));
    let playing = fs::File::open(bench.path("run/results-1-of-2.jsonl")).unwrap();
    playing.lock().unwrap();
    for shard in ["1/1", "3/4", "2/3"] {
        let refusal = bench.refusal(&format!("{MATCH} --out run --shard {shard}"));
        assert!(refusal.contains("as shard 1/2"), "{refusal}");
    }
    bench.text(&format!("{MATCH} --out run --shard 2/4"));
    drop(playing);
    assert_eq!(bench.json(&format!("{MATCH} --out run"))["games"], 12);
}

#[test]
fn a_folder_of_openings_may_have_a_readme_and_says_what_it_leaves_out() {
    let bench = Bench::new();
    bench.write("book/README.md", "# Openings\n\nfrom the club's games\n");
    bench.write("book/c.sgf", "(;SZ[5];B[cc])(;SZ[5];B[bb])");
    let notes = bench.notes("match --players passer,passer --openings book");
    assert!(notes.contains("only the first is an opening") && !notes.contains("--page"), "{notes}");
}

#[test]
fn a_folder_can_go_on_without_its_test() {
    let bench = Bench::new();
    assert!(bench.json(&format!("{MATCH} --out run --sprt 0,10"))["sprt"].is_object());
    assert_eq!(bench.json("match run --sprt none")["sprt"], Value::Null);
}

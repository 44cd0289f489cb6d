//! `banmen perft`, `solve` and `tbp`.
#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::process::{Command, Stdio};

const OPENER: &str = "board\n|XXXX....XX|\n|XXXX...XXX|\n|XXXX..XXXX|\n|XXXX...XXX|\n";

/// What it prints: its result, or else its refusal.
fn banmen(words: &str, input: &str) -> Result<String, String> {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_banmen"));
    command.args(words.split(' ')).env("BANMEN_HOME", home.path());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(errors) }
}

#[test]
fn perft_counts_the_whole_queue_on_any_number_of_threads() {
    assert_eq!(banmen("perft -", "queue IOLJ").unwrap(), "188374\n");
    assert!(
        banmen("perft - --threads 3 --format json", "queue IOLJ")
            .unwrap()
            .starts_with(r#"{"nodes":188374,"#)
    );
}

#[test]
fn what_the_engine_cannot_do_is_explained() {
    for (words, sheet, why) in [
        ("perft -", "game blocks", "no queue"),
        ("perft -", "rule classic\nqueue T", "only `rule modern`"),
        ("solve -", "width 12\nqueue T", "12 by 20"),
        ("solve - --pattern *p7,*p7", "game blocks", "25401600 queues"),
        ("solve - --pattern *p4 --format fumen", OPENER, "one queue"),
        ("solve - --pattern *p2", OPENER, "needs 3 pieces"),
    ] {
        assert!(banmen(words, sheet).unwrap_err().contains(why), "{words}");
    }
}

#[test]
fn solve_prints_the_chance_and_the_queues_that_fail() {
    let text = banmen("solve - --pattern *p4", OPENER).unwrap();
    let (head, failing) = text.split_once("\nThese fail:\n").unwrap();
    assert_eq!((head, failing.split_whitespace().count()), ("514 of 840 queues, 61.19%", 326));
    let first = &failing[..4];
    assert_eq!(
        banmen(&format!("solve - --queue {first}"), OPENER).unwrap(),
        format!("# {first} has no perfect clear\n")
    );
}

#[test]
fn a_solution_replays_as_a_sheet_and_as_a_fumen() {
    let sheet = banmen("solve -", "queue SZOTIJLZTJI").unwrap();
    let game: banmen_blocks::Game = sheet.parse().unwrap();
    assert!(game.board().is_empty() && game.stats().lines == 4);

    let fumen = banmen("solve - --format fumen", "queue SZOTIJLZTJI").unwrap();
    let page = |number| banmen(&format!("show - --format json --page {number}"), &fumen).unwrap();
    assert!(!page(10).contains(r#""rows":[]"#) && page(11).contains(r#""rows":[]"#));
}

#[test]
fn tbp_keeps_its_complaints_out_of_the_conversation() {
    let replies = banmen("tbp --threads 2 --seed 1", "\nnonsense\n{\"type\":\"rules\"}\n").unwrap();
    assert_eq!(replies.lines().skip(1).collect::<Vec<_>>(), [r#"{"type":"ready"}"#]);
}

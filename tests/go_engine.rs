//! `banmen score` and `banmen gtp`, run as programs.
#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const SEKI: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/go-seki.txt");

fn banmen(arguments: &[&str], input: &str) -> Output {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_banmen"));
    command.args(arguments).env("BANMEN_HOME", home.path()).current_dir(env!("CARGO_MANIFEST_DIR"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &[&str], input: &str) -> String {
    let output = banmen(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn dead(flags: &[&str], sheet: &str) -> Value {
    let printed = printed(&[&["score", "-", "--format", "json"], flags].concat(), sheet);
    serde_json::from_str::<Value>(&printed).unwrap()["dead"].take()
}

#[test]
fn score_takes_dead_stones_from_the_flag_then_the_file_then_the_engine() {
    let sheet = std::fs::read_to_string(SEKI).unwrap();
    let marked = format!("{sheet}dead none\n");
    assert_eq!(dead(&[], &sheet), json!(["B4"]));
    assert_eq!(dead(&[], &marked), json!([]));
    assert_eq!(dead(&["--dead", "auto"], &marked), json!(["B4"]));
    assert_eq!(dead(&["--dead", "b4,A8"], &marked), json!(["B9", "A8", "B8", "C8", "B4"]));
}

#[test]
fn score_refuses_a_dead_mark_on_an_empty_point() {
    let output = banmen(&["score", SEKI, "--dead", "A1"], "");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--dead: there is no stone on A1"));
}

#[test]
fn score_marks_the_official_count() {
    let text = printed(&["score", SEKI, "--rule", "japanese"], "");
    assert!(
        text.contains("Japanese count (official): ") && text.contains("Chinese count: "),
        "{text}"
    );
}

#[test]
fn a_seed_and_a_number_of_playouts_give_the_same_moves() {
    let game = || {
        printed(
            &["gtp", "--seed", "5", "--playouts", "600"],
            "boardsize 9\ngenmove b\ngenmove w\ngenmove b\n",
        )
    };
    assert_eq!(game().matches("= ").count(), 3);
    assert_eq!(game(), game());
}

#[test]
fn loadsgf_reads_files_and_never_the_conversation() {
    let replies = printed(&["gtp"], "loadsgf -\nloadsgf examples\nname\n");
    assert_eq!(replies, "? cannot load file\n\n? cannot load file\n\n= Banmen\n\n");
}

#[test]
fn every_go_example_opens() {
    let examples = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap();
    let is_go =
        |path: &std::path::PathBuf| path.file_name().unwrap().to_string_lossy().starts_with("go-");
    let paths: Vec<_> = examples.map(|entry| entry.unwrap().path()).filter(is_go).collect();
    assert!(paths.len() >= 4);
    for path in paths {
        assert!(
            printed(&["show", path.to_str().unwrap(), "--format", "fen"], "").starts_with("fen ")
        );
    }
}

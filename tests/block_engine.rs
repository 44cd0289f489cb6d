//! `banmen perft`, `solve` and `tbp`.
#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::process::{Command, Stdio};

const OPENER: &str = "board\n|XXXX....XX|\n|XXXX...XXX|\n|XXXX..XXXX|\n|XXXX...XXX|\n";

/// What it prints: its result, or else its refusal.
fn banmen(words: &str, input: &str) -> Result<String, String> {
    with_notes(words, input).map(|(out, _)| out)
}

/// The same, with what it says on standard error beside a result.
fn with_notes(words: &str, input: &str) -> Result<(String, String), String> {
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
    if output.status.success() { Ok((out, errors)) } else { Err(errors) }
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
fn a_very_long_queue_is_refused_by_perft_and_cut_short_by_solve() {
    let sheet = format!("queue {}", "O".repeat(5000));
    assert!(
        banmen("perft -", &sheet).unwrap_err().contains("5000 pieces, and perft counts at most 64")
    );
    assert!(banmen("solve - --format json", &sheet).unwrap().contains(r#""solved":1"#));
}

#[test]
fn every_flag_for_threads_has_the_same_limit() {
    assert_eq!(banmen("gtp --threads 1024", "protocol_version\n").unwrap(), "= 2\n\n");
    for flag in
        ["gtp --threads", "tbp --threads", "perft - --threads", "solve - --threads", "match --jobs"]
    {
        assert!(banmen(&format!("{flag} 1025"), "").unwrap_err().contains("1..=1024"), "{flag}");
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

/// The opener as a fumen with this comment.
fn commented(comment: &str) -> String {
    banmen("show - --format fumen", &format!("comment \"{comment}\"\n{OPENER}")).unwrap()
}

/// Checks the chance that `solve` finds, and its notes, of which there are none if `note` is empty.
#[track_caller]
fn assert_chance(flags: &str, input: &str, chance: &str, note: &str) {
    let (out, notes) = with_notes(format!("solve - {flags}").trim_end(), input).unwrap();
    assert!(out.starts_with(&format!("{chance} queues")), "{out}");
    assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{notes}");
}

#[test]
fn solve_reads_a_field_file_and_a_file_of_patterns() {
    let field = "\u{feff}# opener\r\n4\r\nXXXXX____X\r\nXXXXX___XX\r\nXXXXX__XXX\r\nXXXXX___XX\r\n";
    assert_chance("-p *p4", field, "514 of 840", "");
    assert_chance("-p *p7", field, "514 of 840", "only the first 4 pieces");
    assert_chance("-p [IOJL]p3,*p3", "2", "1188 of 5040", "at most 2 rows");

    let patterns = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&patterns, "\u{feff}# held\r\nT,*p3\r\nI,*p3  # or this\r\nT,[IOJ]!\r\n")
        .unwrap();
    let flags = format!("--patterns-path {}", patterns.path().display());
    assert_chance(&flags, field, "283 of 420", "");
}

#[test]
fn solve_takes_options_from_a_fumens_comment_unless_a_flag_overrules_them() {
    let fumen = commented("4 -p *p3 -H no");
    assert_chance("", &fumen, "36 of 210", "without hold");
    assert_chance("-p *p4 --with-hold", &fumen, "514 of 840", "");
    assert_chance("-p *p4 --lines 4", &commented("2 -pp mine.txt"), "514 of 840", "");
    assert_chance("-p *p4", &commented("2nd try - 61% or so"), "514 of 840", "");
    assert_chance("-p *p4", &commented("#Q=[I](T)SZ"), "514 of 840", "in place of the quiz");
    assert_chance("", &commented("#Q=[S](Z)**"), "16 of 49", "the pattern is");

    let unusual = commented("-p *p4 -d 180");
    assert!(banmen("solve -", &unusual).unwrap_err().contains("`-d 180`"));
    assert_chance("-p *p4 --comment=", &unusual, "514 of 840", "");
}

#[test]
fn solve_locks_the_pages_piece_and_counts_the_rows_that_it_fills() {
    let page = |sheet: &str| banmen("show - --format fumen", sheet).unwrap();
    let upright = page("piece I east 0 2\nfen 1XXX4XX/1XXX3XXX/1XXX2XXXX/1XXX3XXX");
    assert_chance("-p *p4", &upright, "514 of 840", "I is locked");
    let clearing = page("piece I north 1 0\nfen XXXX4XX/XXXX3XXX/XXXX2XXXX/XXXX3XXX/4XXXXXX");
    assert_chance("-p *p4 -c 5", &clearing, "514 of 840", "I is locked");
    let in_the_air = page(&format!("piece I north 1 12\n{OPENER}"));
    assert_chance("-p *p4", &in_the_air, "514 of 840", "not locked");
}

#[test]
fn solve_takes_the_first_of_several_fumens() {
    let text = format!("# v115@vhAAgH\n{}http://fumen.zui.jp/?v115@vhAAgH\n", commented(""));
    assert_chance("-p *p4", &text, "514 of 840", "first of 2");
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

#[test]
fn tbp_takes_its_rules_from_flags_and_refuses_those_that_it_cannot_play() {
    let (replies, notes) =
        with_notes("tbp --rule league --das 5", "{\"type\":\"rules\"}\n").unwrap();
    assert!(replies.ends_with("{\"type\":\"ready\"}\n") && notes.contains("`das` does nothing"));
    for (words, why) in [
        ("tbp --rule classic", "only `rule modern` and `rule league`"),
        ("tbp --kick=T,n,e,0,9", "`kick T north east`"),
        ("tbp -", "standard input carries the protocol"),
    ] {
        assert!(banmen(words, "").unwrap_err().contains(why), "{words}");
    }
}

#[test]
fn perft_takes_the_rules_and_a_choice_of_moves() {
    // The O can be tucked under the ledge, and only the written kick leads the T into the cave.
    let ledge = "queue O\nfen XX8/10/10";
    let cave = "rule league\nqueue T\nfen XXXXXXXXX1/X3XXXXXX/X3XXXXXX\nkick T north south 0,-2";
    let count = |words, sheet| banmen(words, sheet).unwrap().trim().parse::<u32>().unwrap();
    assert_eq!([count("perft -", ledge), count("perft - --hard-drop", ledge)], [11, 9]);
    assert_eq!(count("perft - --half-turns", cave), count("perft -", cave) + 2);
}

//! Engines that misbehave.

use std::process::{Command, Stdio};

use super::*;

const GO: &str = "match --board-size 5 --move-time 1 --grace 300";

/// The summary of two games in which the engine `bad` forfeits both.
fn forfeits(bench: &Bench, words: &str) -> String {
    let summary = bench.text(&format!("{words} --out run"));
    assert_eq!(tally(&bench.json("report run"), 0), [0, 2, 0, 2], "{summary}");
    summary
}

fn go_fault(genmove: &str) -> String {
    let bench = Bench::new();
    bench.gtp("bad", genmove);
    let summary = forfeits(&bench, &format!("{GO} --players bad,passer"));
    assert!(bench.read("run/games/00001.sgf").contains("RE[W+F]"));
    summary
}

#[test]
fn a_go_engine_that_hangs_forfeits() {
    assert!(go_fault("sleep 600").contains("did not answer `genmove black` within 1.3 s"));
}

#[test]
fn a_go_engine_that_dies_forfeits_with_its_last_words() {
    let summary = go_fault(r"printf 'out of \033[2J cheese\n' >&2; exit 3");
    assert!(
        summary.contains("exit status: 3") && summary.contains("out of �[2J cheese"),
        "{summary}"
    );
}

#[test]
fn a_go_engine_that_babbles_forfeits() {
    assert!(go_fault("echo Let me think").contains("`Let me think`"));
    assert!(go_fault("echo '= tengen'").contains("played `tengen`"));
    assert!(go_fault("echo '? no idea'").contains("refused `genmove black`: no idea"));
    go_fault("echo =; yes 'and another thing, which goes on and on and on and on and on'");
    go_fault("cat /dev/zero");
}

#[test]
fn a_go_engine_that_plays_on_a_stone_forfeits() {
    assert!(go_fault("echo '= C3'").contains("played `C3`"));
}

#[test]
fn a_go_engine_that_outruns_its_clock_forfeits() {
    let bench = Bench::new();
    bench.gtp("bad", r#"sleep 0.3; echo "= A$n""#);
    let summary =
        forfeits(&bench, "match --board-size 9 --clock 0.5+0.01 --grace 200 --players bad,passer");
    assert!(summary.contains("ran out of time") || summary.contains("did not answer"), "{summary}");
    assert!(bench.read("run/games/00001-black.log").contains("> time_left black 1 0"));
}

#[test]
fn an_engine_that_has_failed_is_started_again() {
    let bench = Bench::new();
    bench.gtp("flaky", "if [ -e failed ]; then echo '= pass'; else : > failed; exit; fi");
    assert_eq!(
        tally(&bench.json(&format!("{GO} --players flaky,passer --games 4")), 0),
        [2, 2, 0, 1]
    );
}

#[test]
fn a_flood_of_standard_error_does_no_harm() {
    let bench = Bench::new();
    bench.gtp("noisy", "yes 'still thinking' | head -n 20000 >&2; echo '= pass'");
    assert_eq!(tally(&bench.json("match --board-size 5 --players noisy,passer"), 0), [1, 1, 0, 0]);
}

#[test]
fn a_command_that_cannot_start_is_reported_before_any_game() {
    let bench = Bench::new();
    let message = bench
        .refusal(&format!("{GO} --engine lost=no-such-program --players passer,lost --out run"));
    assert!(
        message.contains("lost cannot be started: there is no program `no-such-program`"),
        "{message}"
    );
    assert!(!bench.path("run").exists());
    assert!(
        bench.refusal(&format!("{GO} --players paser,passer")).contains("did you mean passer?")
    );
}

#[test]
fn a_bot_that_hangs_dies_babbles_or_cheats_forfeits() {
    let floating = r#"{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":4,"y":9},"spin":"none"}]}"#;
    for (suggest, words) in [
        ("sleep 600", "did not answer `suggest`"),
        ("exit 1", "ended"),
        ("echo hello", "`hello` is not JSON"),
        (&format!("echo '{floating}'"), "O north 4 9, which cannot be reached"),
    ] {
        let bench = Bench::new();
        bench.tbp("bad", suggest);
        let summary = forfeits(&bench, "match --game blocks --move-time 1 --players bad,builtin");
        assert!(summary.contains(words), "{summary}");
    }
}

#[test]
fn a_bot_with_no_move_is_asked_again_and_then_has_resigned() {
    let bench = Bench::new();
    bench.tbp("blank", r#"echo '{"type":"suggestion","moves":[]}'"#);
    let standings =
        bench.json("match --game blocks --move-time 1 --games 1 --players blank,builtin --out run");
    assert_eq!(tally(&standings, 0), [0, 1, 0, 0]);
    assert!(bench.read("run/games/00001-first.log").matches(r#""suggest""#).count() > 1);
}

#[test]
fn a_bot_that_has_lost_its_way_is_told_the_position_afresh() {
    let bench = Bench::new();
    let flat =
        r#"{"location":{"type":"O","orientation":"north","x":'$((n*2))',"y":0},"spin":"none"}"#;
    let answer = format!(
        r#"echo '{{"type":"suggestion","moves":['"$moves"']}}'; moves=;; *start*) n=$((n+1)); moves='{flat}'"#
    );
    bench.tbp("forgetful", &answer);
    let standings = bench.json("match --queue OOOO --move-time 1 --grace 20000 --move-limit 2 --players forgetful,forgetful --games 1");
    assert_eq!(tally(&standings, 0), [0, 0, 1, 0]);
}

#[test]
fn no_grandchild_outlives_a_runner_that_is_killed() {
    let bench = Bench::new();
    bench.gtp("parent", "sleep 600 & echo $$ $! > processes; wait");
    let mut runner = bench
        .command("match --board-size 5 --players parent,passer")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until("the engine has a child", || bench.read("processes").ends_with('\n'));
    runner.kill().unwrap();
    runner.wait().unwrap();
    for process in bench.read("processes").split_whitespace() {
        let is_running = || match fs::read_to_string(format!("/proc/{process}/stat")) {
            Ok(stat) => !stat.contains(") Z "),
            Err(_) => Command::new("sh")
                .args(["-c", r#"kill -0 "$0""#, process])
                .output()
                .unwrap()
                .status
                .success(),
        };
        wait_until("they have ended", || !is_running());
    }
}

#[test]
fn the_checker_lists_what_an_engine_gets_wrong() {
    let bench = Bench::new();
    let output = bench.run("check --game go passer --wait 1000");
    let listed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        listed.contains(
            "WRONG  a point that is taken is refused\n       It accepted `play white D4`."
        ),
        "{listed}"
    );
    assert!(listed.contains("ok     any komi is accepted"));
}

#[test]
fn the_checker_passes_an_engine_that_plays_only_one_size() {
    let bench = Bench::new();
    let filter = r#"case $line in boardsize*19) ;; boardsize*) line='boardsize 99';; esac"#;
    let script = format!(
        r#"while IFS= read -r line; do {filter}; printf '%s\n' "$line"; [ "$line" != quit ] || break; done | '{BANMEN}' gtp --level 1 --threads 1"#
    );
    bench.write("nineteen.sh", &script);
    assert!(!bench.text("check --game go nineteen --wait 60000").contains("WRONG"));
}

#[test]
fn the_built_in_engines_pass_the_checker() {
    for game in ["go", "blocks"] {
        assert!(
            !Bench::new()
                .text(&format!("check --game {game} builtin --wait 60000"))
                .contains("WRONG")
        );
    }
}

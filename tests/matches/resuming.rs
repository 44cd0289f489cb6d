//! A folder's own match, taken up again without its flags.

use super::*;

fn games(bench: &Bench, words: &str) -> Value {
    let output = bench.bare(&format!("{words} --format json"));
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["games"].clone()
}

/// Leaves the first game of a results file.
fn interrupt(bench: &Bench, results: &str) {
    bench.write(results, bench.read(results).split_inclusive('\n').next().unwrap());
}

#[test]
fn a_folder_goes_on_and_is_extended_with_all_its_terms() {
    let bench = Bench::new();
    bench.write("openings/a.txt", "fen 5/5/2x2/5/5");
    bench.write("openings/b.sgf", "(;SZ[7]KM[3]AW[dd];B[cc]C[a move])");
    bench.text("match openings --players passer,passer --games 6 --clock 60+0.29 --grace 9000 --move-limit 9 --random-moves 1 --sprt -5,5 --seed 4 --out run");
    let third = || bench.read("run/games/00003.txt").parse::<banmen_go::Game>().unwrap().history();
    let (lineup, moves) = (bench.read("run/match.json"), third());
    fs::remove_dir_all(bench.path("openings")).unwrap();
    for words in ["match --out run", "match run"] {
        interrupt(&bench, "run/results.jsonl");
        assert_eq!(games(&bench, words), 6);
        assert_eq!(bench.read("run/match.json"), lineup);
        assert_eq!(third(), moves);
    }
    assert_eq!(games(&bench, "match --out run --games 8"), 8);
    interrupt(&bench, "run/results.jsonl");
    assert_eq!(games(&bench, "match run"), 8);
    assert!(bench.refusal("match run --random-moves 2").contains("`random_moves` is 1, not 2"));
    assert!(bench.refusal("match run --komi 1").contains("leave those flags out: --komi"));
}

#[test]
fn a_shards_folder_goes_on_with_that_shard() {
    let bench = Bench::new();
    bench.text("match --board-size 5 --players passer,passer,passer --gauntlet --games 6 --shard 2/3 --out run");
    interrupt(&bench, "run/results-2-of-3.jsonl");
    assert_eq!(games(&bench, "match run"), 4);
}

#[test]
fn the_commands_of_someone_elses_folder_need_trust() {
    let bench = Bench::new();
    bench.text("match --board-size 5 --players passer,passer --out run");
    let refused = |words| {
        let output = bench.bare(words);
        !output.status.success() && String::from_utf8_lossy(&output.stderr).contains("--trust")
    };
    bench.write("theirs/match.json", &bench.read("run/match.json"));
    assert!(refused("match theirs"));
    assert_eq!(games(&bench, "match theirs --trust"), 2);

    bench.write("other", ": > ran");
    bench.write("run/match.json", &bench.read("run/match.json").replace("passer.sh", "other"));
    assert!(refused("match run") && !bench.path("ran").exists());
}

#[test]
fn a_folder_of_format_1_goes_on_without_its_flags() {
    let bench = Bench::new();
    let stored = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/match");
    for name in ["match.json", "results.jsonl"] {
        bench.write(&format!("old/{name}"), &fs::read_to_string(stored.join(name)).unwrap());
    }
    let signature = bench.records("old")[1]["signature"].clone();
    interrupt(&bench, "old/results.jsonl");
    assert!(bench.notes("match old").contains("give --games"));
    assert_eq!(bench.records("old")[1]["signature"], signature);
    assert_eq!(games(&bench, "match old --games 4"), 4);
}

#[test]
fn a_block_folder_from_before_whole_bags_keeps_its_dealing_and_says_so() {
    let bench = Bench::new();
    let words = "match --game blocks --move-time 1 --grace 20000 --move-limit 1";
    bench.text(&format!("{words} --out new"));
    let mut lineup: Value = serde_json::from_str(&bench.read("new/match.json")).unwrap();
    for name in ["dealing", "games", "go_level", "grace_ms", "start_time_ms"] {
        lineup.as_object_mut().unwrap().remove(name).unwrap();
    }
    bench.write("old/match.json", &lineup.to_string());

    assert!(bench.notes(&format!("{words} --out old")).contains("A new folder has whole bags"));
    assert!(
        bench
            .read("old/games/00001-first.txt")
            .contains("seed 1394040161\ndealt 6\nqueue TSOIJZ\n")
    );
    assert!(bench.text("report old").contains("first bag may be impossible"));
    assert!(!bench.text("report new").contains("first bag"));
    assert!(bench.refusal("report new old").contains("only one of them was dealt whole bags"));
}

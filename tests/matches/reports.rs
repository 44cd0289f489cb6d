//! The figures of folders whose games are written by hand.

use serde_json::json;

use super::*;

/// Makes a folder of games between `a` and `b`, numbered from `first`. For `a`, `W` is a win, `L` a
/// loss and `D` a draw, each unlike any other; `l` is always the same loss; `F` is a forfeit before
/// any move; and `.` is a game that is not in this folder.
fn folder(bench: &Bench, name: &str, first: usize, games: &str) {
    let lineup = json!({
        "format": 1, "game": "go", "players": ["a", "b"], "commands": ["a", "b"], "gauntlet": false,
        "random_moves": 0, "openings": ["game go\nboard_size 9"],
        "sprt": { "elo0": 0, "elo1": 100, "alpha": 0.05, "beta": 0.05 },
    });
    bench.write(&format!("{name}/match.json"), &lineup.to_string());
    let line = |(game, letter): (usize, char)| {
        let side = 1 - game % 2;
        let record = json!({
            "game": game, "players": [side, 1 - side], "result": "", "moves": [0, 0], "cpu_ms": [1, 1],
            "winner": (letter != 'D').then_some(if letter == 'W' { side } else { 1 - side }),
            "ending": if letter == 'F' { "forfeit" } else { "count" },
            "signature": if "Fl".contains(letter) { String::new() } else { format!("{name}{game}") },
        });
        (letter != '.').then(|| format!("{record}\n"))
    };
    let lines: String = (first..).zip(games.chars()).filter_map(line).collect();
    bench.write(&format!("{name}/results.jsonl"), &lines);
}

fn elo(standings: &Value, player: usize) -> [f64; 3] {
    ["elo_low", "elo", "elo_high"].map(|name| standings["players"][player][name].as_f64().unwrap())
}

#[test]
fn every_forfeit_counts() {
    let bench = Bench::new();
    folder(&bench, "run", 1, &("WFFWWWFF".repeat(24) + "WWWWWWFF"));
    let standings = bench.json("report run");
    assert_eq!((tally(&standings, 0), &standings["repeats"]), ([102, 98, 0, 98], &0.into()));
    let [low, middle, high] = elo(&standings, 0);
    assert_eq!([low, middle, high].map(f64::round), [-42.0, 7.0, 56.0]);
    assert_eq!(standings["sprt"]["accepts"], "H0");
}

#[test]
fn repeats_widen_the_interval_and_leave_the_score_alone() {
    let bench = Bench::new();
    folder(&bench, "varied", 1, &"WLLWWWLL".repeat(10));
    folder(&bench, "same", 1, &"WllWWWll".repeat(10));
    let [varied, same] = ["varied", "same"].map(|name| bench.json(&format!("report {name}")));
    assert_eq!((elo(&varied, 0)[1], elo(&same, 0)[1]), (0.0, 0.0));
    assert!(elo(&same, 0)[2] > 2.0 * elo(&varied, 0)[2]);
    assert_eq!((&same["repeats"], &same["sprt"]["accepts"]), (&39.into(), &Value::Null));
}

#[test]
fn games_are_judged_in_pairs_and_one_without_its_return_game_waits() {
    let bench = Bench::new();
    folder(&bench, "run", 1, "WWWDWLDDLWW..WLL");
    let standings = bench.json("report run");
    assert_eq!((tally(&standings, 0), &standings["unpaired"]), ([7, 4, 3, 0], &2.into()));
    assert_eq!(standings["players"][0]["pentanomial"], json!([1, 0, 3, 1, 1]));
    assert_eq!(standings["players"][1]["pentanomial"], json!([1, 1, 3, 0, 1]));
    assert!((elo(&standings, 0)[1] - 400.0 * (6.5f64 / 5.5).log10()).abs() < 1e-9);
    assert!(bench.text("report run").contains("left out of Elo and SPRT: 2"));
}

#[test]
fn the_verdict_follows_the_schedule_whichever_folder_is_named_first() {
    let bench = Bench::new();
    folder(&bench, "z-early", 1, &"W".repeat(40));
    folder(&bench, "a-late", 41, &"L".repeat(40));
    let standings = bench.json("report a-late z-early");
    assert_eq!(standings, bench.json("report z-early a-late"));
    assert_eq!(
        [&standings["sprt"]["accepts"], &standings["sprt"]["at_game"]],
        [&json!("H1"), &json!(24)]
    );
    let ratio = |name| standings["sprt"][name].as_f64().unwrap();
    assert!(ratio("llr_at_verdict") > 2.94 && ratio("llr") < 0.0);
    let text = bench.text("report a-late z-early");
    assert!(text.contains(&format!("at game 24: LLR {:.2},", ratio("llr_at_verdict"))), "{text}");
    assert!(text.contains("rests on 24 games. Over all 80, the LLR is -"), "{text}");
}

#[test]
fn separate_runs_add_up_and_copies_do_not() {
    let bench = Bench::new();
    folder(&bench, "one", 1, &"W".repeat(40));
    folder(&bench, "two", 1, &"L".repeat(40));
    let both = bench.json("report one two");
    assert_eq!((tally(&both, 0), elo(&both, 0)[1]), ([40, 40, 0, 0], 0.0));
    assert_eq!(both["players"][0]["pentanomial"], json!([20, 0, 0, 0, 20]));

    // This copy was taken between the two games of a pair.
    bench.write("copy/match.json", &bench.read("one/match.json"));
    let begun: String = bench.read("one/results.jsonl").split_inclusive('\n').take(5).collect();
    bench.write("copy/results.jsonl", &begun);
    assert_eq!(bench.json("report two one copy ./two"), both);
}

#[test]
#[cfg(target_os = "linux")]
fn two_runs_of_one_command_add_up() {
    let bench = Bench::new();
    for name in ["one", "two"] {
        bench.text(&format!("match --board-size 5 --players passer,passer --games 4 --out {name}"));
    }
    assert_eq!(bench.json("report one two")["games"], 8);
}

#[test]
fn folders_that_disagree_are_not_judged_by_whichever_comes_first() {
    let bench = Bench::new();
    folder(&bench, "one", 1, &"W".repeat(40));
    folder(&bench, "two", 41, "WW");
    bench.write("two/match.json", &bench.read("one/match.json").replace(":100", ":5"));
    assert_eq!(bench.json("report two one")["sprt"], Value::Null);
    assert!(bench.text("report one two").contains("different SPRTs"));

    let swapped = bench.read("one/match.json").replace(r#"["a","b"]"#, r#"["b","a"]"#);
    bench.write("two/match.json", &swapped);
    assert!(bench.refusal("report one two").contains(r#"`players` is ["b","a"], not ["a","b"]"#));
}

#[test]
fn each_player_of_a_round_robin_or_gauntlet_has_its_own_pairs() {
    let bench = Bench::new();
    bench.gtp("quitter", "echo '= resign'");
    let pairs = |words: &str| {
        let standings = bench.json(&format!("match --board-size 5 --games 5 {words}"));
        Value::from_iter((0..3).map(|player| standings["players"][player]["pentanomial"].clone()))
    };
    assert_eq!(
        pairs("--players passer,quitter,passer"),
        json!([[0, 0, 2, 0, 2], [4, 0, 0, 0, 0], [0, 0, 2, 0, 2]])
    );
    assert_eq!(
        pairs("--players passer,quitter,passer --gauntlet"),
        json!([[0, 0, 2, 0, 2], [2, 0, 0, 0, 0], [0, 0, 2, 0, 0]])
    );
}

#[test]
fn jobs_change_no_verdict_and_a_decided_match_plays_no_more() {
    let bench = Bench::new();
    bench.gtp("quitter", "echo '= resign'");
    let words = "match --board-size 13 --players passer,quitter --games 200 --sprt 0,100 --random-moves 6 --jobs 4 --out run";
    let standings = bench.json(words);
    assert_eq!(standings["sprt"]["at_game"], 24);
    assert_eq!(bench.json("report run")["sprt"], standings["sprt"]);
    assert_eq!(bench.json(words)["games"], standings["games"]);
}

#[test]
fn a_result_names_its_winner() {
    let bench = Bench::new();
    bench.gtp("quitter", "echo '= resign'");
    bench.text("match --board-size 5 --players passer,quitter --out run");
    let winners =
        bench.records("run").into_iter().map(|it| json!([it["winner"], it["winner_name"]]));
    assert_eq!(Value::from_iter(winners), json!([[0, "passer"], [1, "passer"]]));
}

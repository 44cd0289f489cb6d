//! Matches that go well.

use super::*;

#[test]
fn a_match_can_be_a_sheet_whose_engines_need_trust() {
    let bench = Bench::new();
    bench.write(
        "night.txt",
        "engine mine sh passer.sh\nplayers mine, passer\nGames: 4\nturn white\nfen 5/1x1o1/5/1x3/5",
    );
    assert!(bench.refusal("match night.txt").contains("--trust"));
    let standings = bench.json("match night.txt --trust --out run");
    assert_eq!((&standings["games"], &standings["repeats"]), (&4.into(), &3.into()));
    let told = bench.read("run/games/00001-white.log");
    let told: Vec<&str> = told
        .lines()
        .filter(|line| line.starts_with("> play") || line.contains("genmove"))
        .collect();
    assert_eq!(
        told[..4],
        ["> play white D4", "> play black B4", "> play black B2", "> genmove white"]
    );

    bench.write("typo.txt", "game go\nplayerz a,b");
    assert!(bench.refusal("match typo.txt").contains("players"));
}

#[test]
fn each_opening_of_a_folder_is_played_from_both_sides() {
    let bench = Bench::new();
    bench.write("openings/a.txt", "fen 5/5/2x2/5/5");
    bench.write("openings/b.sgf", "(;SZ[7]AW[dd])");
    bench.text("match openings --players passer,passer --games 4 --out run");
    let records = bench.records("run");
    let results: Vec<String> =
        records.iter().map(|it| format!("{} {}", it["players"], it["winner"])).collect();
    assert_eq!(results, ["[0,1] 0", "[1,0] 0", "[0,1] 1", "[1,0] 1"]);
}

#[test]
fn both_counts_are_kept_and_their_disagreement_is_told() {
    let bench = Bench::new();
    bench.write("close.txt", "komi_chinese 0.5\nkomi_japanese 5.5\nfen 2xo1/2xo1/2xo1/2xo1/2xo1");
    assert!(
        bench
            .text("match close.txt --players passer,passer --out run")
            .contains("winners differ in 2")
    );
    let counts = &bench.records("run")[0]["counts"];
    assert_eq!(
        [&counts["chinese"], &counts["japanese"], &counts["dead_by"]],
        ["B+4.5", "W+0.5", "engines"]
    );
}

#[test]
fn the_judge_names_the_dead_stones_when_the_engines_disagree() {
    let bench = Bench::new();
    bench.write(
        "hopeful.sh",
        &bench.read("passer.sh").replace("*)", "final_status_list) echo '= D1';; *)"),
    );
    bench.write("end.txt", "fen 3xo2/1o1xo2/3xo2/xxxxooo/3xo2/3xo2/3xo2");
    bench.text("match end.txt --players hopeful,passer --games 1 --out run");
    assert_eq!(bench.records("run")[0]["counts"]["dead_by"], "judge");
    assert!(bench.read("run/games/00001.txt").contains("dead B6\n"));
}

#[test]
fn the_move_limit_ends_a_game() {
    let bench = Bench::new();
    bench.gtp("walker", r#"echo "= A$n""#);
    let standings = bench.json("match --board-size 9 --players walker,passer --move-limit 6");
    assert_eq!((tally(&standings, 0), &standings["at_move_limit"]), ([2, 0, 0, 0], &2.into()));
}

#[test]
fn sprt_stops_a_one_sided_match_early() {
    let bench = Bench::new();
    bench.gtp("quitter", "echo '= resign'");
    let words = "match --board-size 9 --players passer,quitter --games 200 --sprt 0,100";
    let standings = bench.json(&format!("{words} --random-moves 4"));
    assert_eq!((&standings["sprt"]["accepts"], &standings["games"]), (&"H1".into(), &24.into()));
    // The same two games over and over prove nothing.
    assert_eq!(bench.json(words)["sprt"]["accepts"], Value::Null);
}

#[test]
fn a_round_robin_has_every_meeting() {
    let standings = Bench::new().json("match --board-size 5 --players passer,passer,passer");
    assert_eq!(
        (&standings["games"], &standings["players"][2]["name"]),
        (&6.into(), &"passer-3".into())
    );
    assert_eq!(tally(&standings, 2), [2, 2, 0, 0]);
}

#[test]
fn block_games_swap_their_pieces_and_leave_sheets_that_replay() {
    let bench = Bench::new();
    let standings =
        bench.json("match --game blocks --move-time 2 --grace 20000 --move-limit 40 --out run");
    assert_eq!((&standings["games"], &standings["players"][0]["forfeits"]), (&2.into(), &0.into()));
    let well = |name: &str| {
        bench.read(&format!("run/games/{name}.txt")).parse::<banmen_blocks::Game>().unwrap()
    };
    let (first, second, record) =
        (well("00001-first"), well("00001-second"), &bench.records("run")[0]);
    assert_eq!(record["attack"], Value::from([first.stats().attack, second.stats().attack]));
    assert!(first.stats().pieces > 10);
    assert_ne!(first.setup().seed, second.setup().seed);
    assert_eq!(first.setup().seed, well("00002-first").setup().seed);
    assert!(bench.read("run/games/00001-first.log").contains("new_piece"));
}

#[test]
#[ignore = "needs GNU Go"]
fn gnu_go_plays_the_built_in_engine() {
    let bench = Bench::new();
    let standings = bench.json(
        "match --board-size 9 --players builtin,gnugo --move-time 50 --grace 30000 --out run",
    );
    assert_eq!(
        (&standings["games"], tally(&standings, 0)[3], tally(&standings, 1)[3]),
        (&2.into(), 0, 0)
    );
    assert!(bench.records("run").iter().all(|record| record["moves"][0].as_u64() > Some(5)));
    assert!(!bench.text("check --game go gnugo --wait 60000").contains("WRONG"));
}

//! Go under a clock: what engines are told, what is recorded, and losing on time.

use std::sync::atomic::AtomicBool;

use banmen_arena::{GoEngine, GoReply};
use banmen_go::{Color, Game, Move};

use super::*;

/// An engine that passes, and knows no extension of GTP.
const PLAIN: &str = "while read -r word rest; do case $word in
    genmove) echo = pass;; k*-*) echo '? unknown command';; *) echo =;; esac; echo; done";

/// What each of the two engines is told of the time in the first game.
fn told(clock: &str) -> [Vec<String>; 2] {
    let bench = Bench::new();
    bench.write("plain.sh", PLAIN);
    bench.text(&format!("match --board-size 5 --players passer,plain --clock {clock} --out run"));
    ["00001-black", "00001-white"].map(|log| {
        bench.sent("run", log, "").into_iter().filter(|line| line.contains("time")).collect()
    })
}

#[test]
fn an_engine_is_told_the_clock_in_the_best_words_that_it_knows() {
    assert_eq!(told("10m")[0], ["time_settings 600 0 0", "time_left black 600 0"]);
    let [knowing, plain] = told("60+2.5");
    assert_eq!(knowing, ["kata-time_settings fischer 60 2.5", "time_left black 60 0"]);
    assert_eq!(plain[1..], ["time_settings 60 0 0", "time_left white 60 0"]);
    let [knowing, plain] = told("5x30s");
    assert_eq!(knowing, ["kgs-time_settings byoyomi 0 30 5", "time_left black 30 5"]);
    assert_eq!(plain[1..], ["time_settings 0 30 1", "time_left white 30 1"]);
}

#[test]
fn the_records_have_the_clock_and_the_times_and_the_folder_remembers_its_byo_yomi() {
    let bench = Bench::new();
    bench.text("match --board-size 5 --players passer,passer --clock 3x1m --out run");
    bench.text("match --out run --games 4");
    let sgf = bench.read("run/games/00004.sgf").replace('\n', "");
    assert!(sgf.contains("OT[3x60 byo-yomi]") && sgf.contains(";B[]BL[60]OB[3]"), "{sgf}");
    let game: Game = bench.read("run/games/00004.txt").parse().unwrap();
    assert_eq!(game.time_left(Color::White).unwrap().periods, Some(3));
    assert!(bench.refusal("match --out run --clock 4x1m").contains("byo_yomi"));
    bench.text("match --game blocks --clock 9+0.01 --grace 20000 --move-limit 1");
    assert!(bench.refusal("match --game blocks --clock 3x1m").contains("byo-yomi is for Go"));
}

#[test]
fn an_engine_that_uses_up_its_periods_loses_on_time() {
    let bench = Bench::new();
    bench.gtp("slow", "sleep 600");
    bench.text("match --board-size 5 --players slow,passer --clock 2x0.1 --grace 1 --out run");
    let record = &bench.records("run")[0];
    assert_eq!([&record["result"], &record["reason"]], ["W+T", "ran out of time"]);
    assert!(bench.read("run/games/00001.sgf").contains("RE[W+T]"));
}

#[test]
fn an_opening_from_a_timed_record_is_played_on_the_matchs_clock() {
    let bench = Bench::new();
    bench.write("start.sgf", "(;SZ[5]TM[600]C[A note];B[cc]BL[3];W[bb]WL[2])");
    bench.text("match start.sgf --players passer,passer --out untimed");
    assert_eq!(bench.sent("untimed", "00001-black", "time"), [""; 0]);
    bench.text("match start.sgf --players passer,passer --clock 90 --out run");
    assert_eq!(bench.sent("run", "00001-white", "time_left"), ["time_left white 90 0"]);
}

#[test]
fn a_folder_that_kept_only_the_moves_of_a_record_goes_on_with_that_record() {
    let bench = Bench::new();
    bench.write("start.sgf", "(;SZ[5]TM[600]C[A note];B[cc]BL[3])");
    bench.text("match start.sgf --players passer,passer --out run");
    let mut lineup: Value = bench.read("run/match.json").parse().unwrap();
    lineup["openings"][0] = "game go\nboard_size 5\n# A note\nplay black C3\n".into();
    lineup.as_object_mut().unwrap().remove("byo_yomi");
    bench.write("run/match.json", &lineup.to_string());
    bench.text("match start.sgf --players passer,passer --out run --games 4");
    assert_eq!(bench.records("run").len(), 4);
}

#[test]
fn patience_does_not_cut_off_an_engine_that_has_time_and_a_clock_can_be_taken_away() {
    let bench = Bench::new();
    let heard = bench.path("heard");
    bench.write("slow.sh", &format!("tee '{}' | {{ {PLAIN}; }}", heard.display()));
    let command = format!("sh '{}'", bench.path("slow.sh").display());
    let mut engine = GoEngine::start(&command, Duration::from_secs(60)).unwrap();
    let mut ask = |sheet: &str, patience| {
        engine.genmove(&sheet.parse().unwrap(), patience, &AtomicBool::new(false))
    };
    let pass = Ok(GoReply::Play(Move::Pass));
    assert_eq!(ask("clock 10m\ntime_left black 99.9", Duration::ZERO), pass);
    assert_eq!(ask("clock none", Duration::from_secs(60)), pass);
    wait_until("it has heard all", || bench.read("heard").contains("time_settings 0 1 0"));
    assert!(bench.read("heard").contains("time_left black 99 0"));
}

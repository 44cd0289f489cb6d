//! Block matches under rules other than unchanged `modern`.

use banmen_blocks::Game;

use super::{Bench, tally};

const SHORT: &str = "match --game blocks --games 1 --move-time 2 --grace 20000 --out run";

fn first_well(bench: &Bench) -> Game {
    bench.read("run/games/00001-first.txt").parse().unwrap()
}

#[test]
fn the_builtin_bot_is_told_the_rules_and_never_forfeits() {
    for rules in [
        "--rule league",
        "--rule league --kicks none --kick=T,n,e,0,-2 --rotate-180=false --spins all",
        "--holding never --previews 0 --randomiser random",
    ] {
        let bench = Bench::new();
        let standings = bench.json(&format!("{SHORT} --move-limit 12 {rules}"));
        assert_eq!(tally(&standings, 0), [0, 0, 1, 0], "{rules}");
    }
}

#[test]
fn delays_pass_in_the_time_of_the_game() {
    let bench = Bench::new();
    bench.text(&format!("{SHORT} --move-limit 20 --entry-delay 100 --clear-delay 1000"));
    let well = first_well(&bench);
    assert_eq!((well.stats().pieces, well.now() % 1000), (20, 0));
    assert!(well.stats().lines == 0 || well.now() > 20 * 500, "{}", well.now());
    assert!(well.now() >= 20 * 500);
}

#[test]
fn an_outside_bot_is_paid_for_a_spin_that_it_does_not_know_of() {
    let bench = Bench::new();
    let place = r#"{"location":{"type":"S","orientation":"north","x":4,"y":0},"spin":"none"}"#;
    bench.tbp("plain", &format!(r#"echo '{{"type":"suggestion","moves":[{place}]}}'"#));
    bench.write("slot.txt", "rule league\nqueue S\nfen X9/XXXX2XXXX/XXX2XXXXX");
    bench.text("match slot.txt --players plain,plain --games 1 --move-limit 1 --out run");
    let clear = first_well(&bench).last_lock().unwrap().clear;
    assert_eq!((clear.lines, clear.spin), (2, banmen_blocks::Spin::Mini));
}

#[test]
fn openings_must_agree_on_their_rules() {
    let bench = Bench::new();
    bench.write("openings/a.txt", "rule league");
    bench.write("openings/b.txt", "rule modern");
    assert!(bench.refusal("match openings").contains("differ in their rules"));
}

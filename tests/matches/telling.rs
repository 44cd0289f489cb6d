//! What engines are told, and what the user is told of them.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use banmen_arena::{BlocksEngine, GoEngine};
use banmen_blocks::Action;

use super::*;

const PATIENCE: Duration = Duration::from_secs(60);

#[test]
fn a_bot_is_told_a_first_bag_that_is_whole_and_each_round_has_its_own() {
    let bench = Bench::new();
    bench
        .text("match --game blocks --move-time 1 --grace 20000 --move-limit 1 --games 8 --out run");
    let mut queues = HashSet::new();
    for log in ["00001-first", "00001-second", "00003-first", "00005-first", "00007-second"] {
        let start: Value = bench.sent("run", log, r#"{"type":"start""#)[0].parse().unwrap();
        let bag = [&start["queue"], &start["randomizer"]["bag_state"]];
        let mut bag: Vec<&str> =
            bag.iter().flat_map(|it| it.as_array().unwrap()).flat_map(Value::as_str).collect();
        assert!(queues.insert(bag.concat()));
        bag.sort_unstable();
        assert_eq!(bag.concat(), "IJLOSTZ");
    }
}

#[test]
fn a_bot_places_the_piece_in_play_when_hold_is_spent() {
    let mut bot = BlocksEngine::start(&format!("'{BANMEN}' tbp"), PATIENCE).unwrap();
    // The held I would clear the well.
    let sheet = "mode watch\nqueue ISZSZSZ\nfen XXXXXXXXX1/XXXXXXXXX1/XXXXXXXXX1/XXXXXXXXX1\nhold";
    let mut game: banmen_blocks::Game = sheet.parse().unwrap();
    let mut ask = |game: &banmen_blocks::Game| {
        bot.suggest(game, Duration::from_millis(20), PATIENCE, &AtomicBool::new(false)).unwrap()
    };
    let chosen = ask(&game);
    assert_eq!(
        (chosen.placed.piece.letter(), chosen.actions.contains(&Action::Hold)),
        ('S', false)
    );
    // It must not go on believing in the piece that it was told is held.
    for _ in 0..6 {
        ask(&game).actions.into_iter().for_each(|action| game.play(action));
    }
    assert_eq!(game.stats().pieces, 6);
}

#[test]
fn a_bot_is_not_blamed_for_a_place_that_the_piece_has_gone_past() {
    let bench = Bench::new();
    let left = r#"{"location":{"type":"O","orientation":"north","x":0,"y":0},"spin":"none"}"#;
    bench.tbp("left", &format!(r#"echo '{{"type":"suggestion","moves":[{left}]}}'"#));
    let fault = |sheet: &str| {
        let command = format!("sh '{}'", bench.path("left.sh").display());
        let mut bot = BlocksEngine::start(&command, PATIENCE).unwrap();
        let stop = AtomicBool::new(false);
        bot.suggest(&sheet.parse().unwrap(), Duration::ZERO, PATIENCE, &stop).unwrap_err()
    };
    let wall = ["3X6"; 8].join("/");
    let sunk = fault(&format!("queue O\nfen {wall}\ndown 17"));
    assert!(sunk.brief().starts_with("cannot be told that the piece has moved"), "{sunk}");
    assert_eq!(fault("queue OT\nhold").brief(), "chose O north 0 0, but hold is spent");
}

#[test]
fn a_go_engine_is_told_a_komi_that_makes_its_count_ours() {
    let bench = Bench::new();
    let picky = bench.read("passer.sh").replace("*)", "set_free_handicap) echo '? no';; *)");
    bench.write("picky.sh", &picky);
    for (name, sheet, passer, picky) in [
        ("prisoners", "rule japanese\ncaptured_by_black 9\nboard_size 5", "-2.5", "-2.5"),
        ("beside", "handicap 2\nfen 5/1x3/2o2/3x1/5", "2.5", "2.5"),
        ("alone", "handicap 2\nfen 5/1x3/5/3x1/5", "0.5", "2.5"),
    ] {
        bench.write("start.txt", sheet);
        bench.text(&format!("match start.txt --players passer,picky --games 1 --out {name}"));
        for (log, komi) in [("00001-black", passer), ("00001-white", picky)] {
            assert_eq!(bench.sent(name, log, "komi").pop(), Some(format!("komi {komi}")), "{name}");
        }
    }
}

#[test]
fn a_go_engine_is_told_again_when_only_the_rule_changes() {
    let bench = Bench::new();
    let command =
        format!("sh -c 'cd \"$0\"; tee told | sh passer.sh' '{}'", bench.path("").display());
    let mut engine = GoEngine::start(&command, PATIENCE).unwrap();
    for sheet in ["rule chinese", "rule japanese\npass"] {
        let game = format!("board_size 5\nkomi 3\n{sheet}").parse().unwrap();
        engine.genmove(&game, PATIENCE, &AtomicBool::new(false)).unwrap();
    }
    wait_until("it has been told", || bench.read("told").contains("kgs-rules japanese"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_engine_that_thinks_on_its_opponents_turn_is_named() {
    let bench = Bench::new();
    // The opponent's turn lasts until the other has done its sums, however long those take.
    let sums = "until [ -e begun ]; do sleep 0.01; done; i=0; while [ $i -lt 300000 ]; do i=$((i+1)); done";
    bench.gtp("eager", &format!("({sums}; : > done) & echo '= pass'"));
    bench.gtp("calm", ": > begun; until [ -e done ]; do sleep 0.05; done; echo '= pass'");
    let table = bench.text("match --board-size 5 --players eager,calm --games 1 --out run");
    assert!(table.contains("\neager used ") && !table.contains("calm used"), "{table}");
    assert_eq!(bench.json("report run")["players"][1]["ponder_seconds"], 0.0);
}

#[test]
fn the_built_in_engine_plays_at_the_level_of_the_match() {
    let bench = Bench::new();
    bench
        .gtp("spy", "ps -A -ww -o ppid= -o args= | grep \"^ *$PPID \" > siblings; echo '= resign'");
    let words = "match --board-size 5 --players spy,builtin --games 1 --out run";
    assert!(!bench.notes(&format!("{words} --go-level 3")).contains("does nothing"));
    assert!(bench.read("siblings").contains("gtp --threads 1 --level 3"));
    assert!(bench.refusal(words).contains("its `go_level` is 3, not null"));
    assert!(bench.bare("match run").status.success());
}

#[test]
fn a_setting_that_changes_nothing_gets_a_note() {
    let bench = Bench::new();
    let go = "match --board-size 5 --players passer,passer";
    assert_eq!(bench.notes(&format!("{go} --seed 1 --random-moves 1")), "");
    let notes = bench.notes(&format!("{go} --go-level 2 --engine-black passer --seed 1 --bw"));
    for name in ["go_level", "engine_black", "seed", "bw"] {
        assert_eq!(notes.matches(&format!("`{name}` does nothing")).count(), 1, "{notes}");
    }
    let notes = bench
        .notes("match --game blocks --move-time 1 --move-limit 1 --bot-level 2 --random-moves 2");
    for words in ["`bot_level` does", "`random_moves` does", "`builtin` plays itself"] {
        assert!(notes.contains(words), "{notes}");
    }
}

#[test]
fn a_bot_is_promised_a_seven_bag_only_if_there_is_one() {
    let bench = Bench::new();
    for (kind, told) in [("bag", "seven_bag"), ("random", "unknown"), ("double-bag", "unknown")] {
        let terms = "--game blocks --move-time 1 --grace 20000 --move-limit 1";
        bench.text(&format!("match {terms} --randomiser {kind} --out {kind}"));
        let rules: Value =
            bench.sent(kind, "00001-first", r#"{"type":"rules""#)[0].parse().unwrap();
        assert_eq!(rules["randomizer"], told);
    }
}

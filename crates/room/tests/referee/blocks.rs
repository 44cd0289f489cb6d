//! Rounds of falling blocks.

use banmen_blocks::Game;
use banmen_room::wire::{COUNTDOWN_MS, Call, News, Phase};

use super::{ANN, BOB, Rig, WATCHER};

/// The first drop is a perfect clear, which sends ten rows.
const CLEAR: &str = "queue IO; fen XXX4XXX";

fn attacks(rig: &Rig, guest: u64) -> Vec<(u32, usize)> {
    let attack =
        |news| if let News::Attack { rows, hole, .. } = news { Some((rows, hole)) } else { None };
    rig.news(guest).filter_map(attack).collect()
}

/// Both keep in touch for so many seconds, and their clocks run so many milliseconds in each.
fn run(rig: &mut Rig, seconds: u64, clocks: [u64; 2]) {
    for _ in 0..seconds {
        rig.wait(1000).say(ANN, &format!("wait {}", clocks[0]));
        rig.say(BOB, &format!("wait {}", clocks[1]));
    }
}

#[test]
fn the_room_says_what_attack_was_sent_and_a_capture_is_a_record() {
    let mut rig = Rig::playing(CLEAR);
    let [(rows, hole)] = attacks(rig.wait(COUNTDOWN_MS + 90).say(ANN, "wait 90; drop"), BOB)[..]
    else {
        panic!("Bob was not attacked once")
    };
    assert_eq!((rows, attacks(&rig, ANN)), (10, vec![]));
    rig.say(BOB, &format!("garbage {rows} {hole}; left 2"));
    let seen: Game = rig.capture(WATCHER).parse().unwrap();
    assert_eq!((seen.stats().sent, seen.rival().unwrap().waiting_garbage()), (10, 10));
    assert_eq!(rig.status(ANN).phase, Phase::Playing);
}

#[test]
fn both_get_the_same_pieces_under_any_rule_set_and_new_ones_each_round() {
    for rule in ["modern", "league", "teteris", "classic"] {
        let mut rig = Rig::playing(&format!("rule {rule}"));
        let setups = |rig: &Rig| [ANN, BOB].map(|it| rig.capture(it).parse::<Game>().unwrap());
        let [ann, bob] = setups(&rig);
        assert_eq!((ann.rule().name(), ann.setup().seed), (rule, bob.setup().seed));
        rig.say(BOB, "give_up").call(ANN, &Call::Ready, "").call(BOB, &Call::Ready, "");
        assert_ne!(setups(&rig)[0].setup().seed, ann.setup().seed);
    }
}

#[test]
fn a_match_is_first_to_n_and_a_rematch_starts_from_nothing() {
    let mut rig = Rig::playing("");
    for (loser, won) in [(BOB, [1, 0]), (ANN, [1, 1]), (ANN, [1, 2]), (BOB, [1, 0])] {
        let status = rig.say(loser, &"drop; ".repeat(30)).status(WATCHER);
        assert_eq!((status.phase, status.won), (Phase::Over, won));
        rig.call(ANN, &Call::Ready, "").call(BOB, &Call::Ready, "");
    }
}

#[test]
fn a_false_step_loses_the_round_and_everyone_is_told_why() {
    for (steps, why) in [
        ("garbage 1 0", "no such attack was sent"),
        ("rival garbage 20 0", "for the other seat"),
        ("paint 0 0 .", "`paint` is no move in a room"),
        ("undo", "`undo` is no move in a room"),
        ("engine x=rm", "`engine` is no move in a room"),
        ("wait 10001", "ran 10 seconds ahead"),
        ("press sideways", "sideways"),
        (&"left; right; ".repeat(2100), "200 steps a second"),
    ] {
        let mut rig = Rig::playing("");
        let reason = rig.say(ANN, steps).reason(BOB);
        assert!(reason.starts_with("Ann loses the round") && reason.contains(why), "{reason}");
        assert_eq!((rig.reason(ANN), rig.status(ANN).won), (reason, [0, 1]));
        assert!(rig.capture(ANN).parse::<Game>().unwrap().ending().is_some());
    }
}

#[test]
fn a_clock_that_falls_behind_loses_and_a_true_one_does_not() {
    let mut rig = Rig::playing("");
    run(rig.wait(COUNTDOWN_MS), 19, [1000, 500]);
    assert_eq!(rig.status(ANN).phase, Phase::Playing);
    run(&mut rig, 2, [1000, 500]);
    assert!(rig.reason(BOB).contains("Bob loses the round: the game's clock fell 10 seconds"));
}

#[test]
fn an_attack_cannot_be_ignored_or_made_smaller() {
    let mut rig = Rig::playing(CLEAR);
    run(rig.wait(COUNTDOWN_MS).say(ANN, "drop"), 11, [1000; 2]);
    assert!(rig.reason(BOB).contains("Bob loses the round: an attack was not taken"));
    let mut rig = Rig::playing(CLEAR);
    let hole = attacks(rig.say(ANN, "drop"), BOB)[0].1;
    assert!(rig.say(BOB, &format!("garbage 1 {hole}")).reason(BOB).contains("no such attack"));
}

#[test]
fn a_watcher_has_no_well() {
    let mut rig = Rig::playing("");
    assert_eq!(rig.say(WATCHER, "give_up").reason(WATCHER), "you are watching");
    assert_eq!(rig.status(ANN).phase, Phase::Playing);
}

#[test]
fn the_clocks_stand_while_a_player_is_away_and_attacks_wait_for_them() {
    let mut rig = Rig::playing(CLEAR);
    rig.wait(COUNTDOWN_MS).cut(BOB).say(ANN, "drop").wait(59_000).come(4, BOB);
    assert_eq!((attacks(&rig, 4).len(), rig.wait(3000).status(4).phase), (1, Phase::Playing));
}

#[test]
fn a_silent_player_has_dropped_and_loses_the_match_after_a_minute() {
    let mut rig = Rig::playing("");
    rig.wait(3000).call(ANN, &Call::Ping, "").wait(2500);
    assert!(rig.is_closed(BOB) && !rig.status(ANN).has_both());
    assert_eq!(rig.wait(60_000).status(ANN).won, [2, 0]);
    assert!(matches!(rig.come(4, BOB).news(4).next(), Some(News::Game { is_missed: true, .. })));
}
